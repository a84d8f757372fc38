import type { Remembering } from '../../../engine/box.ts';
import type { FinalStand } from '../model/game.ts';
import { type Memory, memorySchema } from '../model/memory.ts';
import { loreAfter, mergedLore, withLore } from './computer-gm/lore.ts';
import { beltAfter, withBeltsOpen } from './organiser/preset.ts';

export const memory: Remembering<FinalStand, Memory> = {
  schema: memorySchema,
  after({ story, tournament }, before) {
    if (story) return loreAfter(story, before);
    return tournament ? beltAfter(tournament, before) : before;
  },
  brought(input, remembered) {
    if (input.mode === 'story') return withLore(input, remembered);
    return input.mode === 'tournament' ? withBeltsOpen(input, remembered) : input;
  },
  merged(own, other) {
    const belt = Math.max(own.belt ?? 0, other.belt ?? 0);
    return { ...mergedLore(own, other), ...(belt > 0 && { belt }) };
  },
};
