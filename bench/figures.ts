import type { Estimate } from '../src/lab/statistics.ts';

export interface Figure {
  what: string;
  value: string;
  /** The target in words, and whether this run met it. */
  target?: [string, boolean];
}

export const round = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
export const share = (value: number) => `${(value * 100).toFixed(1)}%`;

export function atLeast(what: string, value: number, target: number, show = (n: number) => `${round(n)} ×`): Figure {
  return { what, value: show(value), target: [`at least ${show(target)}`, value >= target] };
}

export function atMost(what: string, value: number, target: number, show = (n: number) => `${round(n)} ×`): Figure {
  return { what, value: show(value), target: [`at most ${show(target)}`, value <= target] };
}

export function quantile(values: number[], q: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * q))];
}

/** In milliseconds. On a busy machine the clock would count against long work, which is what gets interrupted. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * How much each of these gets done in a second of processor time, after warming up. Each returns how much it did. They
 * take short turns, so that a change in the machine's speed falls on all alike.
 */
export function perSecond(works: (() => number)[], seconds = 3): number[] {
  const clock = () => process.cpuUsage().user / 1e6;
  const timed = (limit: number) => {
    const tallies = works.map(() => ({ done: 0, spent: 0 }));
    for (let turn = 1; turn <= 10 * limit; turn++)
      for (const [index, tally] of tallies.entries())
        while (tally.spent < turn / 10) {
          const start = clock();
          tally.done += works[index]();
          tally.spent += clock() - start;
        }
    return tallies.map(({ done, spent }) => done / spent);
  };
  timed(seconds);
  return timed(seconds);
}

/** A win rate with its 95% confidence interval. */
export function rate(what: string, { value, low, high }: Estimate, target?: number): Figure {
  const figure = target === undefined ? { what } : atLeast(what, value, target, share);
  return { ...figure, value: `${share(value)} (${(low * 100).toFixed(1)} to ${(high * 100).toFixed(1)})` };
}

/** Has `play` use a bot until forty of its decisions have been timed, in processor time. */
export function thinkingTime(what: string, bot, play: (timedBot) => void): Figure {
  const seconds: number[] = [];
  const timed = (...question) => {
    const start = process.cpuUsage();
    const choice = bot(...question);
    seconds.push(process.cpuUsage(start).user / 1e6);
    return choice;
  };
  while (seconds.length < 40) play(timed);
  return { what, value: `median ${quantile(seconds, 0.5).toFixed(2)} s, longest ${Math.max(...seconds).toFixed(2)} s` };
}
