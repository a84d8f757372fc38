import type { BookId, Mode } from '../../engine/box.ts';
import { compareResults } from '../../table/career/figures.ts';
import { dealOf, type Run } from '../../table/career/run.ts';
import type { Result } from '../../table/model/challenge.ts';
import { seedOfDay } from '../../table/model/days.ts';
import type { NewGame } from '../../table/play/opening.ts';
import { dayInWords, MODE_WORDS } from '../record/words.ts';

export const DAILY_MODES = ['tournament', 'siege'] as const;
export type DailyMode = (typeof DAILY_MODES)[number];

/** All that it takes to deal someone a run. */
export interface Deal extends Pick<NewGame, 'preset' | 'input' | 'pack' | 'bots'> {
  mode: Mode;
  seed: string;
  day?: string;
}

export function dealOfDay(mode: DailyMode, day: string): Deal {
  return { mode, day, preset: mode, seed: seedOfDay(day) };
}

export function nameOf({ mode, day }: Pick<Deal, 'mode' | 'day'>): string {
  const { name } = MODE_WORDS[mode];
  return day ? `${name} of ${dayInWords(day)}` : `A friend’s ${name}`;
}

export function bookOf({ mode }: Pick<Deal, 'mode'>): BookId {
  return MODE_WORDS[mode].book;
}

/** The player's tries at a deal, the first first. */
export function triesAt(deal: Deal, runs: readonly Run[]): Run[] {
  const dealt = dealOf(deal.seed);
  return runs.filter((run) => run.deal === dealt && run.mode === deal.mode && run.game === bookOf(deal));
}

export function verdictOn(result: Result, toBeat: Result): string {
  if (result.level < toBeat.level) return 'You played at an easier level, so the two do not compare.';
  const lead = compareResults(result, toBeat);
  if (lead === 0) return 'A dead heat.';
  if (lead < 0) return 'Their score stands.';
  return result.helped ? 'You beat it, with help.' : 'You beat it!';
}
