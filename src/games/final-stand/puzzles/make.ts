/** Finds a puzzle: simulates fights, solves their last moments, and keeps one in which a single answer stands out. */

import { Effort } from '../../../engine/effort.ts';
import { must } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { lifeOf } from '../advice/worth.ts';
import { positionOf } from '../bots/endgame.ts';
import type { Action } from '../model/actions.ts';
import type { Step } from '../model/fight.ts';
import { isGang } from '../model/lookups.ts';
import { total } from '../model/piles.ts';
import { type Asked, askedIn, candidates, playsOf } from './answers.ts';
import { explain } from './explain.ts';
import { castFor, simulate, withoutFlair } from './fights.ts';
import { gradeOf, isCloseRace, isGivenAway, kindOf } from './grade.ts';
import { HARDEST, type Lead, MARGIN, PUZZLE_KINDS, type Puzzle, type PuzzleKind, type Solved } from './puzzle.ts';
import { Solver } from './solver.ts';

// In the solver's steps.
const STEPS_FOR_A_CAST = 6000;
const STEPS_FOR_A_FIGHT = 10;
/** It makes do with a puzzle after this many for each grade that it is out by, and with another kind after this many. */
const STEPS_FOR_A_GRADE = 50_000;
const STEPS_FOR_THE_KIND = 120_000;
const MOST_STEPS = 3_000_000;

const FIGHTS_FOR_A_CAST = 60;
/** Energy and Chi together. With more, a fighter could Burn 4, and there are too many ways to roll. */
const MOST_LIFE = 4;
const MOST_LIFE_OF_A_GANG = 5;
const MOST_MOVES = 7;
/** Except after the roll, where to pay or not is a real question. Elsewhere one of two is mostly to give in. */
const FEWEST_OPTIONS = 3;
/** Nobody enjoys finding the best way to lose. */
const LEAST_CHANCE = 0.3;
/** Chances that are this close are the same. */
const SAME = 1e-8;

/** Clear answers are scarcer in some kinds, and more alike, so those are dealt less often. */
const KINDS_DEALT: readonly PuzzleKind[] = [...PUZZLE_KINDS, 'attack', 'attack', 'defence', 'defence', 'chi'];

const STEPS_OF: Record<PuzzleKind, readonly Step[]> = {
  attack: ['attack'],
  defence: ['defend', 'discard'],
  burn: ['prepare'],
  chi: ['attack', 'defend'],
  initiative: ['stance'],
};

interface Traits {
  kind: PuzzleKind;
  grade: number;
}

export type Wishes = { [Trait in keyof Traits]?: Traits[Trait] | undefined };

interface Find extends Traits {
  asked: Asked;
  options: Solved[];
  lead: Lead;
  solver: Solver;
}

/** The same seed and wishes give the same puzzle. Whatever is not wished for is drawn, and a wish is met if it can be in time. */
export function makePuzzle(seed: string, wishes: Wishes = {}): Puzzle {
  const random = new Random(`puzzle ${seed}`);
  const drawn: Traits = { kind: random.pick(KINDS_DEALT), grade: random.between(1, HARDEST) };
  const { kind = drawn.kind, grade = drawn.grade } = wishes;
  const distance = (traits: Traits): number => Math.abs(traits.grade - grade) + (traits.kind === kind ? 0 : HARDEST);
  const effort = new Effort(MOST_STEPS);
  const hasSpent = (steps: number): boolean => !effort.covers(MOST_STEPS - steps);

  let best: Find | undefined;
  const isWanted = (traits: Traits): boolean =>
    (traits.kind === kind || hasSpent(STEPS_FOR_THE_KIND)) && (!best || distance(traits) < distance(best));
  const willDo = (): boolean => !!best && hasSpent(Math.min(STEPS_FOR_THE_KIND, distance(best) * STEPS_FOR_A_GRADE));
  while (!effort.isSpent && !willDo()) {
    for (best of findsIn(hasSpent(STEPS_FOR_THE_KIND) ? 'attack' : kind, isWanted, random, effort)) if (willDo()) break;
  }

  const { asked, options, solver, ...found } = must(best, 'a puzzle');
  solver.allow(new Effort(MOST_STEPS));
  const explained = options.map((option) => ({ ...option, ...explain(asked, option, solver) }));
  return { seed, ...found, state: asked.state, seat: asked.me.seat, options: explained };
}

/** One pair fights again and again, so that what is solved for one fight serves the rest. */
function* findsIn(
  kind: PuzzleKind,
  isWanted: (traits: Traits) => boolean,
  random: Random,
  whole: Effort,
): Generator<Find> {
  const input = castFor(kind, random);
  const effort = new Effort(STEPS_FOR_A_CAST, whole);
  const solver = new Solver({ effort });
  const check = new Solver({ effort: new Effort(STEPS_FOR_A_CAST, whole), answers: candidates });
  const seen = new Set<string>();
  for (let fight = 0; fight < FIGHTS_FOR_A_CAST && !effort.isSpent; fight++) {
    effort.spend(STEPS_FOR_A_FIGHT);
    for (const { state, lead } of simulate(input, random)) {
      if (!isPromising(askedIn(state), kind) || seen.has(positionOf(state))) continue;
      seen.add(positionOf(state));
      const asked = askedIn(withoutFlair(state));
      const judged = (options: Solved[] | null): Traits | null => {
        const traits = options &&
          standsOut(options) &&
          !isGivenAway(asked, options) && { kind: kindOf(asked, options), grade: gradeOf(asked, options) };
        return traits && isWanted(traits) ? traits : null;
      };
      if (!judged(optionsOf(asked, (action) => solver.glanceAt(asked, action)))) continue;
      const options = optionsOf(asked, (action) => solver.chanceOf(asked, action));
      const traits = judged(options);
      if (!options || !traits || !holdsFor(check, asked, options)) continue;
      yield { ...traits, asked, options, solver, lead: { ...lead, actions: [...lead.actions] } };
    }
  }
}

function isPromising({ bout, me, foe }: Asked, kind: PuzzleKind): boolean {
  if (kind === 'initiative' && !isCloseRace(me, foe)) return false;
  const small = lifeOf(me) <= MOST_LIFE && lifeOf(foe) <= (isGang(foe) ? MOST_LIFE_OF_A_GANG : MOST_LIFE);
  return (
    small &&
    total(me.moves) + total(foe.moves) <= MOST_MOVES &&
    me.side === 'party' &&
    STEPS_OF[kind].includes(bout.step)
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
