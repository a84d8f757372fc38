/** SPSA, as chess engines use it: each step nudges every weight up or down at random, and moves towards whichever won more. */
import type { Random } from '../../src/engine/random.ts';

export interface Fitting<Name extends string> {
  /** Where each weight starts, and how far it is nudged. */
  search: Record<Name, [start: number, nudge: number]>;
  /** Weights that are numbers of dice. */
  whole: readonly Name[];
  steps: number;
  /** The share of a nudge that one more win moves a weight by. */
  rate: number;
  random: Random;
  /** How much better `up` does than `down`, in fights won. */
  lead(up: Record<Name, number>, down: Record<Name, number>): number;
}

export function fit<Name extends string>({
  search,
  whole,
  steps,
  rate,
  random,
  lead,
}: Fitting<Name>): Record<Name, number> {
  const names = Object.keys(search) as Name[];
  const weightsOf = (weight: (name: Name) => number): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, weight(name)])) as Record<Name, number>;
  const rounded = (weight: (name: Name) => number): Record<Name, number> =>
    weightsOf((name) => Number(weight(name).toFixed(whole.includes(name) ? 0 : 2)));

  const weights = weightsOf((name) => search[name][0]);
  // The steps are noisy, so the answer is the mean of their second half.
  const mean = weightsOf(() => 0);
  for (let step = 0; step < steps; step++) {
    const nudges = weightsOf((name) => search[name][1] * random.pick([1, -1]));
    const gain = lead(
      rounded((name) => weights[name] + nudges[name]),
      rounded((name) => weights[name] - nudges[name]),
    );
    for (const name of names) {
      weights[name] += rate * gain * nudges[name];
      if (step >= steps / 2) mean[name] += weights[name] / (steps / 2);
    }
  }
  return rounded((name) => mean[name]);
}
