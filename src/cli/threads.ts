import { Piscina } from 'piscina';
import { Lab, type Worker } from '../lab/lab.ts';

export interface LabFlags {
  seed: string;
  threads: number;
}

const BAR_WIDTH = 30;

/** Runs a study on worker threads, with a progress bar on a terminal. `seconds` leaves out the threads' start-up. */
export async function inLab<Report>(
  { seed, threads }: LabFlags,
  study: (lab: Lab) => Promise<Report>,
): Promise<Report & { seed: string; seconds: number }> {
  const filename = new URL('../../dist/lab/job.js', import.meta.url).href;
  const pool = new Piscina({ filename, name: 'doJob', minThreads: threads, maxThreads: threads });
  const workers = Array.from({ length: threads }, (): Worker => (job) => pool.run(job));
  const { stderr } = process;
  try {
    await Promise.all(workers.map((worker) => worker([])));
    const started = performance.now();
    const report = await study(new Lab({ workers, seed, onProgress: stderr.isTTY ? drawBar : undefined }));
    return { ...report, seed, seconds: (performance.now() - started) / 1000 };
  } finally {
    if (stderr.isTTY) stderr.write('\r\x1b[K');
    await pool.destroy();
  }
}

function drawBar(share: number): void {
  process.stderr.write(`\r${'█'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${Math.floor(share * 100)}%`);
}
