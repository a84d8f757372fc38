import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { inLab } from '../src/cli/threads.ts';
import { BIN } from '../tests/support/serve.ts';
import { atLeast, atMost, type Figure, round } from './figures.ts';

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

function secondsOn(threads: number): number {
  return JSON.parse(
    execFileSync(process.execPath, [BIN, ...FIGHT, '--runs', `${RUNS}`, '--threads', `${threads}`], {
      encoding: 'utf8',
    }),
  ).seconds;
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

export function lab(): Figure[] {
  const [one, two] = [secondsOn(1), secondsOn(2)];
  const [few, many] = [peakAt(RUNS / 3), peakAt((10 * RUNS) / 3)];
  return [
    atLeast(`Two threads (${round(RUNS / two)} fights a second) against one (${round(RUNS / one)})`, one / two, 1.7),
    atMost(`Peak memory at ten times the runs (${round(many)} MB against ${round(few)})`, many / few, 1.2),
  ];
}
