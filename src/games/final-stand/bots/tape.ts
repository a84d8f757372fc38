import { type Dice, gradeOf } from '../../../engine/dice/dice.ts';
import type { Random } from '../../../engine/random.ts';

const LENGTH = 1 << 15;
/** Each roll starts this far after the one before, however many dice that one used. */
const STRIDE = 23;
const TRACK = 4099;

/**
 * Imagined dice that can be wound back, so that rival actions are tried against the same luck and fewer playouts tell
 * them apart. Each kind of roll has a track of its own, which keeps the luck in step when the play differs.
 */
export class Tape implements Dice {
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
