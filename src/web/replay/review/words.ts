import { SPECTATOR } from '../../../engine/game.ts';
import type { Answer, Mistake, Played } from '../../../lab/review/report.ts';
import { reviewedAmong } from '../../../lab/review/subjects.ts';
import type { Replay } from '../sources.ts';

/** By the least share of the chance that each throws away, the gravest first. */
export const GRADES = [
  { name: 'blunder', plural: 'blunders', mark: '??', from: 0.15 },
  { name: 'mistake', plural: 'mistakes', mark: '?', from: 0.07 },
  { name: 'inaccuracy', plural: 'inaccuracies', mark: '?!', from: 0 },
] as const;

export function gradeOf({ loss }: Mistake): (typeof GRADES)[number] {
  return GRADES.find(({ from }) => points(loss) >= points(from)) ?? GRADES[2];
}

export function points(chance: number): number {
  return Math.round(100 * chance);
}

export function inWords({ moments, screens }: Replay, { moment }: Played, { action, label }: Answer): string {
  return label ?? screens.describe(action, screens.box.rules.view(moments[moment - 1]?.state, SPECTATOR));
}

/** The same with its detail, for where that has no line of its own. */
export function inFull(replay: Replay, played: Played, answer: Answer): string {
  return inWords(replay, played, answer) + (answer.detail ? ` (${answer.detail})` : '');
}

/** "Wave 3 · move 41", and who played it if there is any doubt. */
export function whereabouts({ moments, screens: { box } }: Replay, { moment, seat }: Played): string {
  const state = moments[moment - 1]?.state;
  const people = reviewedAmong(box.rules.seats(state));
  const who = people.length > 1 && people.find(({ id }) => id === seat)?.name;
  return [who, box.describe(state).progress, `move ${moment}`].filter(Boolean).join(' · ');
}
