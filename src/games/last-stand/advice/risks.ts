// The chance of falling before the heroes' next turn. The round is played move by move, for every way that the dice can
// fall; ways that lead to the same table are followed as one. Only where too many are left is a fair sample of them kept.
import { possibilities } from '../../../engine/dice/enumerated.ts';
import { must } from '../../../engine/errors.ts';
import { same } from '../../../engine/json.ts';
import { Random } from '../../../engine/random.ts';
import { BOARD_SIZE } from '../model/measure.ts';
import { findUnit, type State, sideOf, unitOf } from '../model/state.ts';
import { MAX_WOUNDS, type Unit } from '../model/unit.ts';
import { type Move, nextMove, rehearse, scratchOf, stageOf, type Work } from './rehearsal.ts';

/** Chances of how a model stands as the heroes' next turn begins. */
export interface Risk {
  killed: number;
  stunned: number;
  /** Still on its feet, but with more markers than now. */
  wounded: number;
}

export interface Risks {
  /** For everyone on the heroes' side, by id. */
  of: Map<string, Risk>;
  /** Whether every way was followed. Otherwise the figures are estimates. */
  exact: boolean;
}

interface Future {
  state: State;
  chance: number;
}

/** The futures that are followed at once. */
const BREADTH = 40;
/** In a crowd there are fewer, so that no more than about this many moves are thought out in all. */
const MOST_MOVES = 800;
/** One move's dice are followed this much more finely than futures are kept: most finely while the figures may yet be exact. */
const FINENESS = { exact: 8, estimate: 2 };

/** If `first` is made and the heroes then stay as they are. `care` scales the work, and with it the precision. */
export function* risksOf(state: State, first: Move | null, care = 1): Work<Risks> {
  const breadth = Math.ceil(care * Math.min(BREADTH, MOST_MOVES / state.units.length));
  const risks: Risks = {
    of: new Map(sideOf(state, 'heroes').map(({ id }) => [id, { killed: 0, stunned: 0, wounded: 0 }])),
    exact: true,
  };
  const onGuess = (): void => {
    risks.exact = false;
  };
  const random = new Random('risks');
  const watched = [...(first ? [first.unit] : []), ...risks.of.keys()];

  let futures: Future[] = [{ state: stageOf(state), chance: 1 }];
  for (let given = first; futures.length > 0; given = null) {
    const next: Future[] = [];
    const fineness = risks.exact ? FINENESS.exact : FINENESS.estimate;
    for (const future of futures) {
      const move = given ?? nextMove(future.state);
      if (!move) {
        count(risks, state, future);
        continue;
      }
      const ways = possibilities(
        (dice) => {
          const stage = scratchOf(future.state);
          return { stage, goesOn: rehearse(stage, move, dice) };
        },
        { grain: 1 / (fineness * breadth * future.chance), random, onGuess },
      );
      for (const { result, chance } of ways) {
        const way = { state: result.stage, chance: chance * future.chance };
        if (result.goesOn) next.push(way);
        else count(risks, state, way);
      }
      yield;
    }
    futures = next.length > futures.length ? merged(next, watched, state.units) : next;
    if (futures.length > breadth) {
      futures = thinned(futures, breadth, random);
      onGuess();
    }
  }
  return risks;
}

function count(risks: Risks, now: State, { state, chance }: Future): void {
  for (const [id, risk] of risks.of) {
    const unit = findUnit(state, id);
    if (!unit) risk.killed += chance;
    else if (unit.stunned) risk.stunned += chance;
    else if (unit.wounds > unitOf(now, id).wounds) risk.wounded += chance;
  }
}

/** Equal futures as one, in order of how the `watched` fare, so that an even sample has each fate in its true share. */
function merged(futures: readonly Future[], watched: readonly string[], cast: readonly Unit[]): Future[] {
  const sorted = futures
    .map((future) => ({ ...future, marks: marksOf(future.state, watched, cast) }))
    .sort((a, b) => compare(a.marks, b.marks));
  const distinct: typeof sorted = [];
  for (const future of sorted) {
    const last = distinct.at(-1);
    if (last && compare(last.marks, future.marks) === 0 && same(last.state.phase, future.state.phase))
      last.chance += future.chance;
    else distinct.push(future);
  }
  return distinct;
}

const GONE = -1;

/** All that a round can change of its `cast`, as numbers. Nobody joins during one, so the living keep their order. */
function marksOf(state: State, watched: readonly string[], cast: readonly Unit[]): number[] {
  const marks: number[] = [];
  for (const id of watched) {
    const unit = findUnit(state, id);
    marks.push(unit ? unit.wounds + (unit.stunned ? MAX_WOUNDS + 1 : 0) : GONE);
  }
  let place = 0;
  for (const { id } of cast) {
    const unit = state.units[place];
    if (unit?.id === id) place++;
    marks.push(unit?.id === id ? markOf(unit) : GONE);
  }
  return marks;
}

function markOf({ at, wounds, stunned, frozen, hunkered, guarding, activated }: Unit): number {
  const markers = wounds * 32 + +stunned * 16 + +frozen * 8 + +hunkered * 4 + +guarding * 2 + +activated;
  return (markers * BOARD_SIZE + at.y) * BOARD_SIZE + at.x;
}

function compare(a: readonly number[], b: readonly number[]): number {
  for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) return must(a[place]) - must(b[place]);
  return 0;
}

/** Keeps the likely futures as they are, and an evenly spaced sample of the rest, which share their chance between them. */
function thinned(futures: readonly Future[], most: number, random: Random): Future[] {
  let rest = futures.reduce((sum, { chance }) => sum + chance, 0);
  const likely = new Set<Future>();
  for (const future of futures.toSorted((a, b) => b.chance - a.chance)) {
    if (likely.size === most - 1 || future.chance < rest / (most - likely.size)) break;
    likely.add(future);
    rest -= future.chance;
  }
  const share = rest / (most - likely.size);
  let due = random.fraction() * share;
  return futures.flatMap((future) => {
    if (likely.has(future)) return future;
    due -= future.chance;
    if (due >= 0) return [];
    due += share;
    return { ...future, chance: share };
  });
}
