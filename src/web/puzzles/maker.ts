import type { Puzzle } from '../../games/final-stand/puzzles/index.ts';
import { sharedSimulator } from '../simulator/useEstimate.ts';
import { pathOf } from './progress.ts';

let latest: { path: string; puzzle: Promise<Puzzle> } | undefined;

/** Makes it off the page's thread. The last is kept, so the next can be made while the player reads an answer. */
export function puzzleAt(seed: string, grade: number): Promise<Puzzle> {
  const path = pathOf(seed, grade);
  if (latest?.path !== path) latest = { path, puzzle: sharedSimulator().makePuzzle(seed, { grade }) };
  return latest.puzzle;
}
