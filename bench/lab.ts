import { execFile, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { inLab } from '../src/cli/threads.ts';
import { BIN } from '../tests/support/serve.ts';
import { atMost, type Figure, round } from './figures.ts';

const FIGHT = [
  'simulate',
  'fight',
  'Hunting Tiger Smooth Operator',
  'Burning Mantis Old Master',
  '--bots',
  'random',
  '--seed',
  'bench',
  '--json',
];
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const RUNS = 150_000;

/** Plays trials on every core. */
export async function measure(seed: string, trials, runs: number) {
  const study = async (lab) => ({ tallies: await lab.measure(trials, runs) });
  return (await inLab({ seed, threads: availableParallelism() }, study)).tallies;
}

async function secondsFor(runs: number, threads: number): Promise<number> {
  const command = [BIN, ...FIGHT, '--runs', `${runs}`, '--threads', `${threads}`];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout).seconds;
}

/** The most memory that the whole command holds, in MB. */
function peakAt(runs: number): number {
  const { stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_PEAK, BIN, ...FIGHT, '--runs', `${runs}`, '--threads', '2'],
    { encoding: 'utf8' },
  );
  return Math.max(...stderr.trim().split('\n').map(Number)) / 1024;
}

export async function lab(): Promise<Figure[]> {
  const threads = await secondsFor(RUNS, 2);
  const processes = Math.max(...(await Promise.all([1, 2].map(() => secondsFor(RUNS / 2, 1)))));
  const [few, many] = [peakAt(RUNS / 3), peakAt((10 * RUNS) / 3)];
  return [
    {
      what: `Two threads (${round(RUNS / threads)} fights a second) against two processes (${round(RUNS / processes)})`,
      value: `${round(processes / threads)} ×`,
    },
    atMost(`Peak memory at ten times the runs (${round(many)} MB against ${round(few)})`, many / few, 1.2),
  ];
}
