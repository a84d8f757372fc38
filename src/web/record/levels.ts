// Kept apart from the other words, since it brings both games' content with it.
import type { Mode } from '../../engine/box.ts';
import { BELTS } from '../../games/final-stand/content/index.ts';
import { memorySchema as finalStandMemory, RUNGS } from '../../games/final-stand/model/index.ts';
import { TIERS } from '../../games/last-stand/content/index.ts';
import { LAST_WAVE, memorySchema as lastStandMemory } from '../../games/last-stand/model/index.ts';
import type { CareerItem } from '../../table/career/career.ts';
import { memoryIn } from '../../table/career/figures.ts';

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

/** By the memory, which is what opens the next. 0 for none. */
export function highestWon(career: readonly CareerItem[], mode: 'tournament' | 'siege'): number {
  return mode === 'tournament'
    ? (finalStandMemory.safeParse(memoryIn(career, 'final-stand')).data?.belt ?? 0)
    : (lastStandMemory.safeParse(memoryIn(career, 'last-stand')).data?.tier ?? 0);
}
