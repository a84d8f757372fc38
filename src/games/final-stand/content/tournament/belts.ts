/** The Tournament's belts. Each keeps the hardships of those before it, and adds one. */
import { must } from '../../../../engine/errors.ts';

export interface Belt {
  name: string;
  /** What is new at this belt. */
  hardship: string;
  /** Energy regained after a match. */
  healing: number;
  /** Added to every price. */
  markup: number;
  /** Added to every opponent. */
  chi: number;
  /** Whether every opponent has an ability. */
  abilities: boolean;
  /** Dice added to every opponent. */
  action: number;
}

const STEPS: (Pick<Belt, 'name' | 'hardship'> & Partial<Belt>)[] = [
  { name: 'White', hardship: 'The Tournament as it has always been.' },
  { name: 'Yellow', hardship: 'Every opponent brings 3 more Chi.', chi: 3 },
  { name: 'Green', hardship: 'Everything in the courtyard costs 1 more Standing.', markup: 1 },
  { name: 'Blue', hardship: 'You heal 3 energy after a bout, not 6.', healing: 3 },
  { name: 'Brown', hardship: 'Every opponent has an ability.', abilities: true },
  { name: 'Black', hardship: 'Every opponent rolls one more die.', action: 1 },
];

const EASIEST = { healing: 6, markup: 0, chi: 0, abilities: false, action: 0 };

export const BELTS: Belt[] = STEPS.map((step, index) => Object.assign({ ...EASIEST }, ...STEPS.slice(0, index), step));

/** Belts count from 1. */
export function beltOf(number: number): Belt {
  return must(BELTS[number - 1]);
}

/** What a year's training gives everyone who enters: energy on top of their own, and Chi in place of it. */
export const TRAINING = { energy: 10, chi: 3 };

/** The most that a player's own fighter may bring: any Way has less, with room for a few evenings' rewards. */
export const WEIGHT_LIMIT = { energy: 32, action: 15, damage: 12 };
