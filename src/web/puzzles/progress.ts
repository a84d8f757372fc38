/** Which puzzle is next, and which have been answered. Only a first answer is rated. */

import type { Puzzle } from '../../games/final-stand/puzzles/index.ts';
import { uiRandom } from '../kit/seed.ts';
import { stored } from '../kit/stored.ts';
import { addToCareer, latestCareer } from '../record/career.ts';
import { gradeFor, type Rating, ratingAfter, ratingIn } from './rating.ts';

const MOST_REMEMBERED = 500;

export interface FirstAnswer {
  /** The puzzle's address. */
  path: string;
  /** An index into its options. Null if the player gave up. */
  option: number | null;
  change: number;
}

export const firstAnswers = stored<FirstAnswer[]>('puzzle-answers', []);
/** The seed of the puzzle that was dealt last. It is dealt again until it is answered, so leaving is no escape. */
const dealt = stored<{ seed: string; grade: number } | null>('puzzle-dealt', null);

export const pathOf = (seed: string, grade: number): string => `puzzles/${grade}/${encodeURIComponent(seed)}`;

export function firstAnswerTo(path: string): FirstAnswer | undefined {
  return firstAnswers.get()?.find((answer) => answer.path === path);
}

export function nextPuzzle(rating: Rating): { seed: string; grade: number } {
  let next = dealt.get();
  while (!next || firstAnswerTo(pathOf(next.seed, next.grade)))
    next = { seed: uiRandom.seed(), grade: gradeFor(rating) };
  dealt.set(next);
  return next;
}

export async function answered(path: string, { grade }: Puzzle, option: number | null): Promise<Rating> {
  if (firstAnswerTo(path)) return ratingIn(await latestCareer());
  const note = (change: number): void => {
    const others = (firstAnswers.get() ?? []).filter((answer) => answer.path !== path);
    firstAnswers.set([...others, { path, option, change }].slice(-MOST_REMEMBERED));
  };
  note(0);
  const before = ratingIn(await latestCareer());
  const after = ratingAfter(before, grade, option === 0, Date.now());
  await addToCareer(after);
  note(after.rating - before.rating);
  return after;
}
