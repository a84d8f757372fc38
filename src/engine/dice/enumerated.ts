import { must } from '../errors.ts';
import type { Random } from '../random.ts';
import { chanceOf, type Dice, FACES } from './dice.ts';

export interface Possibility<T> {
  result: T;
  chance: number;
}

/** Where there are too many ways to try them all: one that is rarer than `grain` splits no further, and is rolled on. */
export interface Sampling {
  grain: number;
  random: Random;
  /** Called for each roll that is left to chance, after which the odds are fair but no longer exact. */
  onGuess(): void;
}

/**
 * Runs `play` once for every way that its dice can fall, which gives exact odds from the real rules.
 * `play` must start from the same state each time, and must come to an end whatever is rolled.
 */
export function possibilities<T>(play: (dice: Dice) => T, sampling?: Sampling): Possibility<T>[] {
  const found: Possibility<T>[] = [];
  const untried: number[][] = [[]];
  for (let path = untried.pop(); path; path = untried.pop()) {
    const dice = new BranchingDice(path, untried, sampling);
    found.push({ result: play(dice), chance: dice.chance });
  }
  return found;
}

export function chanceThat<T>(all: readonly Possibility<T>[], holds: (result: T) => boolean): number {
  return all.reduce((sum, { result, chance }) => (holds(result) ? sum + chance : sum), 0);
}

const EVEN = FACES.map(() => 1 / 6);

/** The chance of 0, 1 … `count` successes. */
function successChances(count: number, need: number): number[] {
  const success = chanceOf(need);
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const before = chances;
    chances = [...before, 0].map(
      (chance, successes) => chance * (1 - success) + (before[successes - 1] ?? 0) * success,
    );
  }
  return chances;
}

/** Follows a path of outcomes. Past its end it takes the first possible one, and leaves the others to be tried. */
class BranchingDice implements Dice {
  chance = 1;
  #step = 0;
  readonly #path: number[];
  readonly #untried: number[][];
  readonly #sampling: Sampling | undefined;

  constructor(path: number[], untried: number[][], sampling: Sampling | undefined) {
    this.#path = path;
    this.#untried = untried;
    this.#sampling = sampling;
  }

  test(need: number): boolean {
    const chance = chanceOf(need);
    return this.#branch([1 - chance, chance]) === 1;
  }

  successes(count: number, need: number): number {
    return this.#branch(successChances(count, need));
  }

  grade(needs: readonly number[]): number {
    const chances: number[] = [];
    let left = FACES.length;
    for (const need of needs) {
      const reaching = chanceOf(need) * FACES.length;
      chances.push((left - reaching) / FACES.length);
      left = reaching;
    }
    chances.push(left / FACES.length);
    return this.#branch(chances);
  }

  face(): number {
    return this.#branch(EVEN) + 1;
  }

  #branch(chances: readonly number[]): number {
    if (this.#sampling && this.chance < this.#sampling.grain) return guess(chances, this.#sampling);
    if (this.#step === this.#path.length) {
      const first = chances.findIndex((chance) => chance > 0);
      for (let outcome = first + 1; outcome < chances.length; outcome++) {
        if (chances[outcome]) this.#untried.push([...this.#path, outcome]);
      }
      this.#path.push(first);
    }
    const outcome = must(this.#path[this.#step++]);
    this.chance *= must(chances[outcome]);
    return outcome;
  }
}

function guess(chances: readonly number[], { random, onGuess }: Sampling): number {
  if (!chances.includes(1)) onGuess();
  let left = random.fraction();
  for (const [outcome, chance] of chances.entries()) {
    left -= chance;
    if (left < 0) return outcome;
  }
  return chances.findLastIndex((chance) => chance > 0);
}
