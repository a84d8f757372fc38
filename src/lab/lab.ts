import { InputError, must } from '../engine/errors.ts';
import type { JobResult, Slice } from './job.ts';
import { addTally, emptyTally, type Tally } from './statistics.ts';
import type { Trial } from './trial.ts';

/** Somewhere for jobs to be done: a thread, a Web Worker, or this very thread. */
export type Worker = (job: Slice[]) => JobResult | Promise<JobResult>;

export interface LabOptions {
  workers: readonly Worker[];
  /** The same seed gives the same results, on any number of workers. */
  seed: string;
  /** From 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** Jobs are sized to take about this long: short enough for progress and cancelling, long beside a message's cost. */
const JOB_MS = 60;

/** Shares runs out among workers and adds up what comes back. */
export class Lab {
  readonly #options: LabOptions;
  #planned = 0;
  #done = 0;

  constructor(options: LabOptions) {
    this.#options = options;
  }

  /** For a study in several stages: how many runs it will make in all, so that progress only moves forward. */
  plan(runs: number): void {
    this.#planned = this.#done + runs;
  }

  /** Run n of this trial is run n of `measureOne`. */
  async measureOne(trial: Trial, runs: number): Promise<Tally> {
    return must((await this.measure([trial], runs, () => ''))[0]);
  }

  /**
   * Plays each trial `runs` times. Trials with the same `streamOf` start from the same seeds, which makes a comparison
   * between them sharper; by default each has its own.
   */
  async measure(
    trials: readonly Trial[],
    runs: number,
    streamOf = (index: number): string => `#${index}`,
  ): Promise<Tally[]> {
    const { workers, seed, signal, onProgress } = this.#options;
    const tallies = trials.map(emptyTally);
    const total = trials.length * runs;
    this.#planned = Math.max(this.#planned, this.#done + total);
    let handedOut = 0;

    const nextJob = (size: number): (Slice & { index: number })[] => {
      const job = [];
      for (const end = Math.min(total, handedOut + size); handedOut < end; ) {
        const [index, from] = [Math.floor(handedOut / runs), handedOut % runs];
        const count = Math.min(runs - from, end - handedOut);
        job.push({ index, trial: must(trials[index]), seed: seed + streamOf(index), from, count });
        handedOut += count;
      }
      return job;
    };

    const keepBusy = async (worker: Worker): Promise<void> => {
      for (let size = 1; handedOut < total; ) {
        signal?.throwIfAborted();
        const job = nextJob(size);
        const started = Date.now();
        const result = await worker(job);
        if ('problem' in result) throw new InputError(result.problem);
        for (const [place, { index, count }] of job.entries()) {
          addTally(must(tallies[index]), must(result.tallies[place]));
          this.#done += count;
        }
        onProgress?.(this.#done / this.#planned);
        size = Math.ceil(size * Math.min(4, JOB_MS / Math.max(1, Date.now() - started)));
      }
    };

    await Promise.all(workers.map(keepBusy)).finally(() => {
      handedOut = total;
    });
    return tallies;
  }
}
