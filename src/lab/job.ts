import { IllegalAction, InputError } from '../engine/errors.ts';
import { countLength, emptyTally, type Tally } from './statistics.ts';
import { playTrial, type Trial } from './trial.ts';

/** Some runs of one trial. Run n is always played from the seed `seed/n`, whoever plays it. */
export interface Slice {
  trial: Trial;
  seed: string;
  from: number;
  count: number;
}

/** Bad input comes back as text, because an error loses its kind on the way out of a worker. */
export type JobResult = { tallies: Tally[] } | { problem: string };

export function runSeed(seed: string, run: number): string {
  return `${seed}/${run}`;
}

/** What a worker does. */
export function doJob(slices: readonly Slice[]): JobResult {
  try {
    return { tallies: slices.map(playSlice) };
  } catch (error) {
    if (error instanceof InputError || error instanceof IllegalAction) return { problem: error.message };
    throw error;
  }
}

function playSlice({ trial, seed, from, count }: Slice): Tally {
  const tally = emptyTally();
  for (let run = from; run < from + count; run++) {
    const { won, stalled, length, decisions } = playTrial(trial, runSeed(seed, run));
    tally.runs++;
    tally.decisions += decisions;
    if (won) tally.wins++;
    if (stalled) tally.stalled++;
    countLength(tally, length);
  }
  return tally;
}
