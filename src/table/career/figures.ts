// What a career comes to. All of it is worked out from the runs, so two careers merge by their runs alone.
import type { GameId } from '../../engine/box.ts';
import { joinHelps, type Result } from '../model/challenge.ts';
import { dayBefore } from '../model/days.ts';
import type { CareerItem } from './career.ts';
import type { Run } from './run.ts';

export interface Streak {
  current: number;
  longest: number;
}

/** The oldest first. A challenge is a second try if an earlier run had its deal, though that was on another device. */
export function runsIn(items: readonly CareerItem[]): Run[] {
  const dealt = new Set<string>();
  return items
    .filter((item) => item.kind === 'run')
    .sort((a, b) => a.began - b.began)
    .map((run) => {
      const deal = `${run.game}/${run.mode}/${run.deal}`;
      const again = run.challenge && dealt.has(deal);
      dealt.add(deal);
      return again ? { ...run, helps: joinHelps(run.helps, ['again']) } : run;
    });
}

export function memoryIn(items: readonly CareerItem[], game: GameId): object {
  return items.filter((item) => item.kind === 'memory').find(({ id }) => id === game)?.memory ?? {};
}

/** A link can hold any set-up at all, so what is done in one wins no belt and is no best. */
export function isFromLink({ challenge }: Pick<Run, 'challenge'>): boolean {
  return challenge !== undefined && challenge.day === undefined;
}

export function resultOf({ level, score, spare, ending, helps }: Run): Result {
  return { level, score, spare, won: ending?.result === 'won', helped: helps.length > 0 };
}

/** Above 0 if the first is the better of two results at one level. */
export function compareResults(a: Result, b: Result): number {
  return a.score - b.score || Number(a.won) - Number(b.won) || a.spare - b.spare;
}

/** To resign before winning anything is not to have played. */
function wasPlayedOut({ ending, score }: Run): boolean {
  return Boolean(ending) && (ending?.result !== 'resigned' || score > 0);
}

/** The earliest of the best that have ended. */
export function bestOf(runs: readonly Run[]): Run | undefined {
  return runs.filter(wasPlayedOut).sort((a, b) => compareResults(resultOf(b), resultOf(a)))[0];
}

/** Days on which either challenge was played to an end. Today's being still to play breaks nothing. */
export function dailyStreak(runs: readonly Run[], today: string): Streak {
  const days = new Set(
    runs.filter(wasPlayedOut).flatMap(({ challenge }) => (challenge?.day && !challenge.late ? challenge.day : [])),
  );
  const upTo = new Map<string, number>();
  for (const day of [...days].sort()) upTo.set(day, 1 + (upTo.get(dayBefore(day)) ?? 0));
  return { current: upTo.get(today) ?? upTo.get(dayBefore(today)) ?? 0, longest: Math.max(0, ...upTo.values()) };
}

/** Wins in a row without help. A helped win is passed over, and any other ending breaks the streak. */
export function winningStreak(runs: readonly Run[]): Streak {
  const streak = { current: 0, longest: 0 };
  for (const { ending, helps } of runs.toSorted((a, b) => a.played - b.played)) {
    if (ending && ending.result !== 'won') streak.current = 0;
    else if (ending && helps.length === 0) streak.longest = Math.max(streak.longest, ++streak.current);
  }
  return streak;
}
