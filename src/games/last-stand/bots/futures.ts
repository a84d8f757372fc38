// The ways that a wave can go when the standard bot plays everyone. It has no whims and the dice have few outcomes, so
// playouts keep coming back to the same tables. Each table is thought about once, and each fall of its dice is put
// through the rules once; after that a playout only rolls and follows.

import { actionOf } from '../../../engine/bot.ts';
import type { Dice } from '../../../engine/dice/dice.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Position } from '../../../engine/judge.ts';
import { Random } from '../../../engine/random.ts';
import { scratchOf, stageOf } from '../advice/rehearsal.ts';
import type { Action } from '../model/action.ts';
import type { State } from '../model/state.ts';
import type { Content, LastStand } from '../model/types.ts';
import { toAct } from '../rules/decisions.ts';
import { take } from '../rules/game.ts';
import { GameInPlay } from '../rules/in-play.ts';
import { goesOn, playRound } from '../rules/structure.ts';
import { endRound } from '../rules/turn-structure.ts';
import { hasStalled } from './campaign.ts';
import { standard } from './standard.ts';

/** A table at which someone is to decide, or the wave is over. */
export interface Future {
  readonly state: State;
  /** Whether the heroes have survived the wave. Null while it is on. */
  readonly held: boolean | null;
  move: { seat: Seat; action: Action } | undefined;
  /** Where the move leads, as its only item. */
  readonly next: Step[];
}

/** Dice that the rules ask for, and where each outcome that has been met so far leads. */
interface Fork {
  roll(dice: Dice): number;
  readonly next: Step[];
}

type Step = Future | Fork;

/** A table takes a few kilobytes. Forgetting them all changes no result. */
const MOST_TABLES = 30_000;

const tables = new Map<string, Future>();
/** All that a wave leaves as it is, by a number. */
const settings = new Map<string, number>();

export class Futures {
  readonly start: Future;
  readonly #setting: number;
  readonly #context: { content: Content; random: Random };

  constructor({ state, seat, content }: Position<LastStand>, action: Action) {
    if (tables.size > MOST_TABLES) tables.clear();
    const { phase: _phase, units: _units, reserve: _reserve, closingIn: _closingIn, ...setting } = state;
    const key = JSON.stringify(setting);
    this.#setting = settings.get(key) ?? settings.size;
    settings.set(key, this.#setting);
    this.#context = { content, random: new Random('futures') };
    this.start = { state: stageOf(state), held: null, move: { seat, action }, next: [] };
  }

  /** Where one more move leads, with these dice. */
  after(future: Future, dice: Dice): Future {
    const outcomes: number[] = [];
    let ways = future.next;
    for (let step = ways[0]; step; step = ways[must(outcomes.at(-1))]) {
      if ('state' in step) return step;
      outcomes.push(step.roll(dice));
      ways = step.next;
    }

    let way = outcomes.at(-1) ?? 0;
    const rolled = (roll: Fork['roll']): number => {
      if (outcomes.length > 0) return must(outcomes.shift());
      const fork: Fork = { roll, next: [] };
      ways[way] = fork;
      ways = fork.next;
      way = roll(dice);
      return way;
    };
    const reached = this.#play(future, {
      test: (...asked) => rolled((some) => Number(some.test(...asked))) === 1,
      successes: (...asked) => rolled((some) => some.successes(...asked)),
      grade: (...asked) => rolled((some) => some.grade(...asked)),
      face: (...asked) => rolled((some) => some.face(...asked)),
    });
    ways[way] = reached;
    return reached;
  }

  #play(future: Future, dice: Dice): Future {
    future.move ??= this.#moveAt(future.state);
    const state = scratchOf(future.state);
    state.reserve = state.reserve.slice();
    const play = new GameInPlay(state, dice, undefined);
    take(play, future.move.seat, future.move.action);
    const held = proceed(play);
    if (held !== null) return { state, held, move: undefined, next: [] };
    const key = `${this.#setting}${keyOf(state)}`;
    const reached = tables.get(key) ?? { state, held, move: undefined, next: [] };
    tables.set(key, reached);
    return reached;
  }

  #moveAt(state: State): Future['move'] & {} {
    const seat = must(toAct(state)[0]);
    return { seat, action: actionOf(standard, state, seat, this.#context) };
  }
}

/** Goes on to the next decision, or to the wave's result but not to what comes after it. */
function proceed(play: GameInPlay): Future['held'] {
  while (play.state.phase.type !== 'battle') if (!goesOn(play)) return null;
  const battle = play.state.phase;
  for (; !hasStalled(play.state); endRound(play, battle)) {
    const stop = playRound(play, battle);
    if (stop !== 'round over') return stop === 'decision' ? null : stop === 'cleared';
  }
  return false;
}

function keyOf({ phase, units, reserve, closingIn }: State): string {
  const parts = [JSON.stringify([phase, reserve, closingIn])];
  for (const { id, quality, rules, at, wounds, stunned, frozen, hunkered, guarding, activated } of units) {
    const markers = +stunned * 16 + +frozen * 8 + +hunkered * 4 + +guarding * 2 + +activated;
    parts.push(`${id} ${quality}${rules} ${at.x} ${at.y} ${wounds} ${markers}`);
  }
  return parts.join();
}
