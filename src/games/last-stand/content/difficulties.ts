import type { DifficultyName } from '../model/input.ts';

export interface Difficulty {
  label: string;
  /** Of the printed budget. */
  percent: number;
  /** The share of campaigns that the standard bot wins alone with a ready-made hero, where it has been measured. */
  winRate: number | null;
}

export const DIFFICULTIES: Record<DifficultyName, Difficulty> = {
  gentle: { label: 'Gentle', percent: 35, winRate: null },
  easy: { label: 'Easy', percent: 50, winRate: null },
  normal: { label: 'Normal', percent: 65, winRate: null },
  printed: { label: 'As printed', percent: 100, winRate: null },
  brutal: { label: 'Brutal', percent: 130, winRate: null },
};
