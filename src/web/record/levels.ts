// Kept apart from the other words, since it brings both games' content with it.
import type { Mode } from '../../engine/box.ts';
import { BELTS } from '../../games/final-stand/content/index.ts';
import { RUNGS } from '../../games/final-stand/model/index.ts';
import { TIERS } from '../../games/last-stand/content/index.ts';
import { LAST_WAVE } from '../../games/last-stand/model/index.ts';

/** The names of a mode's belts or tiers, the lowest first. */
export const LEVELS: Partial<Record<Mode, string[]>> = {
  tournament: BELTS.map(({ name }) => `${name} belt`),
  siege: TIERS.map(({ name }) => name),
};

/** The score that wins. */
export const FULL_SCORES: Partial<Record<Mode, number>> = { tournament: RUNGS, siege: LAST_WAVE, stand: LAST_WAVE };

export function levelInWords(mode: Mode, level: number): string | undefined {
  return LEVELS[mode]?.[level - 1];
}
