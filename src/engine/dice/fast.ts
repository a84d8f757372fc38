import type { Random } from '../random.ts';
import { type Dice, gradeOf } from './dice.ts';

/** Dice for simulation and search: they remember nothing and allocate nothing. */
export class FastDice implements Dice {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  test(need: number): boolean {
    return need <= 1 || (need <= 6 && this.face() >= need);
  }

  successes(count: number, need: number): number {
    let successes = 0;
    for (let die = 0; die < count; die++) if (this.test(need)) successes++;
    return successes;
  }

  grade(needs: readonly number[]): number {
    return gradeOf(this.face(), needs);
  }

  face(): number {
    return Math.floor(this.#random.fraction() * 6) + 1;
  }
}
