/** The player's rating at puzzles: Elo's, against a fixed rating for each grade. */

import { clamp } from '../../engine/clamp.ts';
import { HARDEST } from '../../games/final-stand/puzzles/index.ts';
import type { CareerItem } from '../../table/career/career.ts';

export type Rating = Extract<CareerItem, { kind: 'puzzles' }>;

const EASIEST = 800;
const GRADE_STEP = 300;
/** The most that one puzzle can move a rating. A newcomer's moves further, so that it soon finds its level. */
const SWING = { provisional: 160, settled: 48 };
const PROVISIONAL_TRIES = 10;

const NEWCOMER: Rating = {
  kind: 'puzzles',
  id: 'final-stand',
  rating: EASIEST,
  streak: 0,
  bestStreak: 0,
  solved: 0,
  tried: 0,
  at: 0,
};

export function ratingIn(career: readonly CareerItem[]): Rating {
  return career.find((item) => item.kind === 'puzzles') ?? NEWCOMER;
}

export function gradeFor({ rating }: Rating): number {
  return clamp(Math.round((rating - EASIEST) / GRADE_STEP) + 1, 1, HARDEST);
}

export function ratingAfter(before: Rating, grade: number, solved: boolean, now: number): Rating {
  const expected = 1 / (1 + 10 ** ((EASIEST + GRADE_STEP * (grade - 1) - before.rating) / 400));
  const swing = before.tried < PROVISIONAL_TRIES ? SWING.provisional : SWING.settled;
  const streak = solved ? before.streak + 1 : 0;
  return {
    ...before,
    rating: Math.round(before.rating + swing * (Number(solved) - expected)),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    solved: before.solved + Number(solved),
    tried: before.tried + 1,
    // The later of two ratings is kept, even if the last came from a clock that runs ahead.
    at: Math.max(now, before.at + 1),
  };
}
