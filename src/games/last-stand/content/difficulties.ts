import type { DifficultyName } from '../model/input.ts';

export interface Difficulty {
  label: string;
  /** Of the printed budget. */
  percent: number;
  /** The share of 600 campaigns that the standard bot won alone with a ready-made hero: `npm run bench difficulties`. */
  winRate: number;
}

export const DIFFICULTIES: Record<DifficultyName, Difficulty> = {
  gentle: { label: 'Gentle', percent: 35, winRate: 0.81 },
  easy: { label: 'Easy', percent: 50, winRate: 0.66 },
  normal: { label: 'Normal', percent: 65, winRate: 0.52 },
  printed: { label: 'As printed', percent: 100, winRate: 0.28 },
  brutal: { label: 'Brutal', percent: 130, winRate: 0.1 },
};
