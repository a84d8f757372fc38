/** Copies of a fight for the expert to play with, by the real rules. */

import { type Dice, gradeOf } from '../../../engine/dice/dice.ts';
import { type Possibility, possibilities } from '../../../engine/dice/enumerated.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { copyFight } from '../advice/imagined.ts';
import { choosePick, ruleOfThumb } from '../advice/usual-play.ts';
import { lifeOf } from '../advice/worth.ts';
import type { Action } from '../model/actions.ts';
import type { Side } from '../model/fight.ts';
import { fighterOf, fightOf, foeOf, membersOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { answerInFight, askedOf, questionFor, seatsAsked } from '../rules/fighting/answers.ts';

export function copyAfter(state: State, seat: Seat, action: Action, dice: Dice): State {
  const after = copyFight(state);
  answerInFight({ state: after, dice, log: undefined }, fightOf(after), seat, action);
  return after;
}

/** Every state that an action can lead to. */
export function outcomesOf(state: State, seat: Seat, action: Action): Possibility<State>[] {
  return possibilities((dice) => copyAfter(state, seat, action, withToss(dice)));
}

/** A roll-off between two could go on for ever, so it is settled by the fair toss that it amounts to. */
function withToss(dice: Dice): Dice {
  let rolled = 0;
  return {
    test: (need, purpose, roller) => dice.test(need, purpose, roller),
    successes: (count, need, purpose, roller) => dice.successes(count, need, purpose, roller),
    grade: (needs, purpose, roller) => dice.grade(needs, purpose, roller),
    face: (purpose, roller) => (rolled++ % 2 === 0 ? 3 : dice.test(4, purpose, roller) ? 6 : 1),
  };
}

/** Decisions for each character. An ordinary fight takes about 25, and hardly ever 75. */
const LENGTH_ALLOWED = 50;
const LONGEST = 250;
/** No Way has more attacks. Weighing a longer list takes time in proportion to its square. */
const USUAL_ATTACKS = 16;

/** The decisions of play that so many playouts of this fight may take between them. */
export function decisionsFor(state: State, playouts: number): number {
  return playouts * LENGTH_ALLOWED * scaleOf(state);
}

function scaleOf(state: State): number {
  let attacks = USUAL_ATTACKS;
  for (const { sheet } of state.fighters) attacks = Math.max(attacks, sheet.attacks.length);
  return fightOf(state).party.length * (USUAL_ATTACKS / attacks) ** 2;
}

/** The party's life less the opponents'. */
export function lead(state: State): number {
  let sum = 0;
  for (const id of membersOf(fightOf(state), 'party')) sum += lifeOf(fighterOf(state, id));
  for (const id of membersOf(fightOf(state), 'opponents')) sum -= lifeOf(fighterOf(state, id));
  return sum;
}

/** A playout that was cut short goes to whoever is ahead. */
export function winnerOf(state: State): Side {
  return fightOf(state).winner ?? (lead(state) > 0 ? 'party' : 'opponents');
}

/** Plays rules of thumb for everyone, in place, until the fight is over or has gone on too long. Counts the decisions. */
export function playOn(state: State, dice: Dice): number {
  const context = { state, dice, log: undefined };
  const fight = fightOf(state);
  const longest = LONGEST * scaleOf(state);
  let decisions = 0;
  for (; fight.winner === null && decisions < longest; decisions++) {
    const seat = must(seatsAsked(state, fight)[0]);
    const question = must(questionFor(state, fight, seat));
    const asked = askedOf(state, fight, seat, question);
    const action =
      typeof question === 'string'
        ? choosePick(state, fight)
        : ruleOfThumb(state, question, asked, foeOf(state, question, asked));
    answerInFight(context, fight, seat, action);
  }
  return decisions;
}

const LENGTH = 1 << 15;
/** Each roll starts this far after the one before, however many dice that one used. */
const STRIDE = 23;
const TRACK = 4099;

/**
 * Imagined dice that can be wound back, so that rival actions are tried against the same luck and fewer playouts tell
 * them apart. Each kind of roll has a track of its own, which keeps the luck in step when the play differs.
 */
export class RewindableDice implements Dice {
  readonly #faces = new Uint8Array(LENGTH);
  readonly #random: Random;
  #start = 0;
  #actionRolls = 0;
  #partyRolls = 0;
  #otherRolls = 0;

  constructor(random: Random) {
    this.#random = random;
    for (let index = 0; index < LENGTH; index++) this.#faces[index] = 1 + Math.floor(random.fraction() * 6);
  }

  /** Moves to fresh luck. */
  skip(): void {
    this.#start = Math.floor(this.#random.fraction() * LENGTH);
  }

  rewind(): void {
    this.#actionRolls = this.#partyRolls = this.#otherRolls = 0;
  }

  successes(count: number, need: number, purpose: string, roller: string): number {
    const first = this.#next(purpose, roller);
    let successes = 0;
    for (let die = 0; die < count; die++) if (this.#at(first + die) >= need) successes++;
    return successes;
  }

  test(need: number, purpose: string, roller: string): boolean {
    return this.successes(1, need, purpose, roller) === 1;
  }

  grade(needs: readonly number[], purpose: string, roller: string): number {
    return gradeOf(this.face(purpose, roller), needs);
  }

  face(purpose: string, roller: string): number {
    return this.#at(this.#next(purpose, roller));
  }

  #next(purpose: string, roller: string): number {
    if (purpose === 'punch' || purpose === 'kick' || purpose === 'throw') return STRIDE * this.#actionRolls++;
    return roller === 'p1' ? TRACK + STRIDE * this.#partyRolls++ : 2 * TRACK + STRIDE * this.#otherRolls++;
  }

  #at(offset: number): number {
    return this.#faces[(this.#start + offset) & (LENGTH - 1)] ?? 1;
  }
}
