import { must } from '../../engine/errors.ts';
import type { Lab } from '../lab.ts';
import { addTally, emptyTally, type Tally } from '../statistics.ts';
import type { Trial } from '../trial.ts';

export interface Runner<T> {
  entry: T;
  tally: Tally;
}

export interface Race<T> {
  /** An entry is measured over all of these. */
  trialsOf(entry: T): Trial[];
  score(tally: Tally): number;
  /** How many entries run in each heat, and how often each trial is played there. */
  heats: { entries: number; runs: number }[];
}

/**
 * Finds the best of many entries by playing the promising ones more. Each comes back with the tally of its last heat
 * alone, which is free of the luck that got it there. The finalists come first, in order.
 */
export async function race<T>(
  lab: Lab,
  entries: readonly T[],
  { trialsOf, score, heats }: Race<T>,
  name = 'race',
): Promise<Runner<T>[]> {
  let field: Runner<T>[] = entries.map((entry) => ({ entry, tally: emptyTally() }));
  for (const [heat, { entries: size, runs }] of heats.entries()) {
    const runners = field.slice(0, size).map(({ entry }) => ({ entry, tally: emptyTally() }));
    const trials = runners.flatMap(({ entry, tally }) =>
      trialsOf(entry).map((trial, lane) => ({ trial, lane, tally })),
    );
    const tallies = await lab.measure(
      trials.map(({ trial }) => trial),
      runs,
      (index) => `#${name}${heat}.${trials[index]?.lane}`,
    );
    for (const [index, { tally }] of trials.entries()) addTally(tally, must(tallies[index]));
    field = [...runners.sort((a, b) => score(b.tally) - score(a.tally)), ...field.slice(size)];
  }
  return field;
}

export function runsIn(heats: Race<never>['heats'], trialsEach = 1): number {
  return heats.reduce((sum, { entries, runs }) => sum + entries * runs * trialsEach, 0);
}
