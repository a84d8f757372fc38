/**
 * Solves a fight of two to its end, by the real rules, with both sides playing their best. Nothing is estimated: each
 * position has a least and a greatest chance, and only when those meet is there an answer.
 */

import type { Effort } from '../../../engine/effort.ts';
import { positionOf } from '../bots/endgame.ts';
import { outcomesOf } from '../bots/playouts.ts';
import type { Action } from '../model/actions.ts';
import { fightOf, isBeforeRoll } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { type Answers, type Asked, askedIn, thriftyAnswers } from './answers.ts';

/** Bounds that are this close have met. */
const PRECISION = 1e-10;
/** A state that is played out costs one step. Going over a known position again costs this much. */
const REVISIT = 1 / 20;

/** On the party's chance of winning. */
interface Bounds {
  least: number;
  most: number;
}

interface Position extends Bounds {
  asked: Asked | null;
  branches: Branch[] | null;
  /** The last sweep that came this way. */
  swept: number;
}

interface Branch extends Bounds {
  action: Action;
  falls: { next: Position; chance: number }[] | null;
}

interface Limits {
  effort: Effort;
  answers?: Answers;
}

const ended = (chance: number): Position => ({ least: chance, most: chance, asked: null, branches: null, swept: 0 });
const ENDS = { party: ended(1), opponents: ended(0) };
const isSolved = ({ least, most }: Bounds): boolean => most - least <= PRECISION;

function chanceFor({ me }: Asked, { least, most }: Bounds): number {
  return me.side === 'party' ? (least + most) / 2 : 1 - (least + most) / 2;
}

export class Solver {
  readonly #positions = new Map<string, Position>();
  #effort: Effort;
  readonly #answers: Answers;
  #sweeps = 0;

  constructor({ effort, answers = thriftyAnswers }: Limits) {
    this.#effort = effort;
    this.#answers = answers;
  }

  /** Lets it go on, with all that it knows. */
  allow(effort: Effort): void {
    this.#effort = effort;
  }

  get size(): number {
    return this.#positions.size;
  }

  /**
   * The chance that whoever is asked wins after this answer, or null if the steps run out. Each sweep looks one round
   * further, so an answer that is already beaten is never followed into the next. Rounds can repeat, and then sweeps go on until the bounds meet.
   */
  chanceOf(asked: Asked, action: Action): number | null {
    const branch: Branch = { least: 0, most: 1, action, falls: null };
    for (let ahead = 0; !isSolved(branch); ahead++) {
      if (this.#effort.isSpent) return null;
      this.#sweeps++;
      this.#follow(asked, branch, ahead);
    }
    return chanceFor(asked, branch);
  }

  /** A quick look, to the end of this round only: halfway between the bounds. It is for choosing what to solve. */
  glanceAt(asked: Asked, action: Action): number {
    const branch: Branch = { least: 0, most: 1, action, falls: null };
    this.#sweeps++;
    this.#follow(asked, branch, 0);
    return chanceFor(asked, branch);
  }

  /** The best answer and its chance, or null if the steps run out. Of equals, it is the plainest. */
  best(state: State): { action: Action; chance: number } | null {
    const position = this.#at(state);
    for (let ahead = 0; !isSolved(position); ahead++) {
      if (this.#effort.isSpent) return null;
      this.#sweeps++;
      this.#sweep(position, ahead);
    }
    const forParty = askedIn(state).me.side === 'party';
    const found = position.branches?.find(({ least, most }) =>
      forParty ? least >= position.least - PRECISION : most <= position.most + PRECISION,
    );
    return found ? { action: found.action, chance: forParty ? position.least : 1 - position.most } : null;
  }

  #at(state: State): Position {
    const { winner } = fightOf(state);
    if (winner) return ENDS[winner];
    const key = positionOf(state);
    let position = this.#positions.get(key);
    if (!position) {
      position = { least: 0, most: 1, asked: askedIn(state), branches: null, swept: 0 };
      this.#positions.set(key, position);
    }
    return position;
  }

  /** `rounds` is how many more it may roll. */
  #sweep(position: Position, rounds: number): void {
    const { asked } = position;
    if (!asked || isSolved(position) || position.swept === this.#sweeps || this.#effort.isSpent) return;
    const opens = isBeforeRoll(asked.bout);
    const ahead = opens && asked.bout.asked === asked.bout.second ? rounds - 1 : rounds;
    if (opens && rounds === 0) return;
    position.swept = this.#sweeps;
    this.#effort.spend(REVISIT);
    position.branches ??= this.#answers(asked).map((action) => ({ least: 0, most: 1, action, falls: null }));

    const forParty = asked.me.side === 'party';
    const better = forParty ? Math.max : Math.min;
    let least = forParty ? position.least : 1;
    let most = forParty ? 0 : position.most;
    for (const branch of position.branches) {
      const beaten = forParty ? branch.most <= least + PRECISION : branch.least >= most - PRECISION;
      if (!beaten) this.#follow(asked, branch, ahead);
      least = better(least, branch.least);
      most = better(most, branch.most);
    }
    position.least = least;
    position.most = most;
  }

  #follow({ state, me }: Asked, branch: Branch, rounds: number): void {
    if (isSolved(branch) || this.#effort.isSpent) return;
    if (!branch.falls) {
      branch.falls = outcomesOf(state, me.seat, branch.action).map(({ result, chance }) => ({
        next: this.#at(result),
        chance,
      }));
      this.#effort.spend(branch.falls.length);
    }
    let least = 0;
    let most = 0;
    for (const { next, chance } of branch.falls) {
      this.#sweep(next, rounds);
      least += chance * next.least;
      most += chance * next.most;
    }
    branch.least = least;
    branch.most = most;
  }
}
