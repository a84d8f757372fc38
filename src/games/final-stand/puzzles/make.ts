/** Finds a puzzle: simulates fights, solves their last moments, and keeps one in which a single answer stands out. */

import { Effort } from '../../../engine/effort.ts';
import { must } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { lifeOf } from '../advice/worth.ts';
import { positionOf } from '../bots/endgame.ts';
import type { Action } from '../model/actions.ts';
import { isGang } from '../model/lookups.ts';
import { total } from '../model/piles.ts';
import { type Asked, askedIn, candidates, playsOf } from './answers.ts';
import { explain } from './explain.ts';
import { castFor, simulate, withoutFlair } from './fights.ts';
import { gradeOf, isCloseRace, isGivenAway, kindOf } from './grade.ts';
import { type Motif, motifOf } from './motifs.ts';
import { HARDEST, type Lead, MARGIN, type Puzzle, type PuzzleKind, type Solved } from './puzzle.ts';
import { Solver } from './solver.ts';
import { drawTheme, SUREST, type Theme } from './themes.ts';

// In the solver's steps.
const STEPS_FOR_A_CAST = 6000;
const STEPS_FOR_A_FIGHT = 10;
/** How long it holds out for each thing that it wishes for, and for all of them together. */
const STEPS_FOR_A_GRADE = 60_000;
const STEPS_FOR_VIGOUR = 60_000;
const STEPS_FOR_THE_MOTIF = 100_000;
const STEPS_FOR_THE_KIND = 150_000;
const MOST_STEPS = 3_000_000;

const FIGHTS_FOR_A_CAST = 30;
/** Energy and Chi together. With more, a fighter could Burn 4, and there are too many ways to roll. */
const MOST_LIFE = 4;
const MOST_LIFE_OF_A_GANG = 6;
const MOST_MOVES = 7;
/** Except after the roll, where to pay or not is a real question. Elsewhere one of two is mostly to give in. */
const FEWEST_OPTIONS = 3;
/** Nobody enjoys finding the best way to lose. */
const LEAST_CHANCE = 0.3;
/** Chances that are this close are the same. */
const SAME = 1e-8;

export interface Wishes {
  kind?: PuzzleKind | undefined;
  grade?: number | undefined;
}

interface Traits {
  kind: PuzzleKind;
  grade: number;
  motif: Motif;
  energy: number;
}

interface Moment {
  asked: Asked;
  lead: Lead;
}

interface Find extends Traits, Moment {
  options: Solved[];
  solver: Solver;
}

/** The same seed and wishes give the same puzzle. Whatever is not wished for is drawn, and a wish is met if it can be in time. */
export function makePuzzle(seed: string, wishes: Wishes = {}): Puzzle {
  const random = new Random(`puzzle ${seed}`);
  const { grade = random.between(1, HARDEST) } = wishes;
  const theme = drawTheme(random, grade, wishes.kind);
  const vigour = random.pick(theme.vigour);
  const shortfall = (traits: Traits): number =>
    Math.abs(traits.grade - grade) * STEPS_FOR_A_GRADE +
    (traits.energy < vigour ? STEPS_FOR_VIGOUR : 0) +
    (theme.motifs.includes(traits.motif) ? 0 : STEPS_FOR_THE_MOTIF);
  const effort = new Effort(MOST_STEPS);
  const hasSpent = (steps: number): boolean => !effort.covers(MOST_STEPS - steps);

  let best: Find | undefined;
  const isWanted = (traits: Traits): boolean =>
    (traits.kind === theme.kind || hasSpent(STEPS_FOR_THE_KIND)) && (!best || shortfall(traits) < shortfall(best));
  const willDo = (): boolean => !!best && hasSpent(Math.min(STEPS_FOR_THE_KIND, shortfall(best)));
  while (!effort.isSpent && !willDo()) {
    const sought = hasSpent(STEPS_FOR_THE_KIND) ? SUREST : theme;
    const leastEnergy = hasSpent(STEPS_FOR_VIGOUR) ? 1 : vigour;
    for (best of findsIn(sought, leastEnergy, isWanted, random, effort)) if (willDo()) break;
  }

  const { asked, options, solver, lead, ...found } = must(best, 'a puzzle');
  solver.allow(new Effort(MOST_STEPS));
  const explained = options.map((option) => ({ ...option, ...explain(asked, option, solver) }));
  return {
    seed,
    kind: found.kind,
    grade: found.grade,
    lead,
    state: asked.state,
    seat: asked.me.seat,
    options: explained,
  };
}

/** One pair fights again and again, so that what is solved for one fight serves the rest. */
function* findsIn(
  theme: Theme,
  leastEnergy: number,
  isWanted: (traits: Traits) => boolean,
  random: Random,
  whole: Effort,
): Generator<Find> {
  const effort = new Effort(STEPS_FOR_A_CAST, whole);
  const solver = new Solver({ effort });
  const check = new Solver({ effort: new Effort(STEPS_FOR_A_CAST, whole), answers: candidates });
  effort.spend(FIGHTS_FOR_A_CAST * STEPS_FOR_A_FIGHT);
  for (const { asked, lead } of momentsIn(theme, leastEnergy, random)) {
    if (effort.isSpent) return;
    const judged = (options: Solved[] | null): Traits | null => {
      const traits = options && standsOut(options) && !isGivenAway(asked, options) && traitsOf(asked, options);
      return traits && isWanted(traits) ? traits : null;
    };
    if (!theme.paysLater && !judged(optionsOf(asked, (action) => solver.glanceAt(asked, action)))) continue;
    const options = optionsOf(asked, (action) => solver.chanceOf(asked, action));
    const traits = judged(options);
    if (options && traits && holdsFor(check, asked, options)) yield { ...traits, asked, options, solver, lead };
  }
}

/** The smallest come first, since the larger lead to them, and one that is too large would take all the steps. */
function momentsIn(theme: Theme, leastEnergy: number, random: Random): Moment[] {
  const input = castFor(theme, random);
  const moments = new Map<string, Moment>();
  for (let fight = 0; fight < FIGHTS_FOR_A_CAST; fight++) {
    for (const { state, lead } of simulate(input, random)) {
      if (!isPromising(askedIn(state), theme, leastEnergy) || moments.has(positionOf(state))) continue;
      moments.set(positionOf(state), {
        asked: askedIn(withoutFlair(state)),
        lead: { ...lead, actions: [...lead.actions] },
      });
    }
  }
  const size = ({ asked: { me, foe } }: Moment): number => lifeOf(me) + lifeOf(foe);
  return [...moments.values()].sort((a, b) => size(a) - size(b));
}

function traitsOf(asked: Asked, options: Solved[]): Traits {
  const motif = motifOf(asked, must(options[0]).action);
  return { kind: kindOf(asked, options), grade: gradeOf(asked, options), motif, energy: asked.me.energy };
}

function isPromising({ bout, me, foe }: Asked, { step }: Theme, leastEnergy: number): boolean {
  if (step === 'stance' && !isCloseRace(me, foe)) return false;
  const small = lifeOf(me) <= MOST_LIFE && lifeOf(foe) <= (isGang(foe) ? MOST_LIFE_OF_A_GANG : MOST_LIFE);
  return (
    small &&
    me.energy >= leastEnergy &&
    total(me.moves) + total(foe.moves) <= MOST_MOVES &&
    me.side === 'party' &&
    (bout.step === step || (bout.step === 'discard' && step === 'defend'))
  );
}

function optionsOf(asked: Asked, chanceOf: (action: Action) => number | null): Solved[] | null {
  const plays = playsOf(asked);
  if (plays.length < FEWEST_OPTIONS && asked.bout.step !== 'stance') return null;
  const options: Solved[] = [];
  for (const ways of plays) {
    let withLess = Number.POSITIVE_INFINITY;
    for (const action of ways) {
      const chance = chanceOf(action);
      if (chance === null) return null;
      if (Math.abs(chance - withLess) > SAME) options.push({ action, chance });
      withLess = chance;
    }
  }
  return options.sort((a, b) => b.chance - a.chance);
}

function standsOut([best, next]: Solved[]): boolean {
  return !!best && !!next && best.chance >= LEAST_CHANCE && best.chance - next.chance >= MARGIN + SAME;
}

/** A script that plays on with only the library's `candidates` must come to the same figures. */
function holdsFor(check: Solver, asked: Asked, options: Solved[]): boolean {
  return options.every(({ action, chance }) => Math.abs((check.chanceOf(asked, action) ?? 2) - chance) <= SAME);
}
