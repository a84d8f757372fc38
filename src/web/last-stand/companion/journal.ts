import { z } from 'zod';
import type { Report } from '../../../games/last-stand/companion/attempt.ts';
import { type Campaign, campaignSchema, FORMAT } from '../../../games/last-stand/companion/campaign.ts';
import { storedCell } from '../../kit/cell.ts';

/** How the campaign stood after one step, and what that step had to say. */
export interface Page {
  campaign: Campaign;
  report: Report[];
}

const UNDO_DEPTH = 20;

const rollSchema = z.object({
  faces: z.array(z.int()),
  purpose: z.string(),
  roller: z.string(),
  need: z.int().optional(),
});
const journalSchema = z.object({
  format: z.literal(FORMAT),
  pages: z.array(
    z.object({ campaign: campaignSchema, report: z.array(z.object({ text: z.string(), rolls: z.array(rollSchema) })) }),
  ),
});

export const journal = storedCell<unknown>('companion', { format: FORMAT, pages: [] });
export const metric = storedCell('companion.metric', false);
export const ownDice = storedCell('companion.own-dice', false);

/** Null if what this browser holds is damaged, or is from a later Standfast. */
export function pagesOf(stored: unknown): Page[] | null {
  return journalSchema.safeParse(stored).data?.pages ?? null;
}

export function keepPages(pages: Page[]): void {
  journal.set({ format: FORMAT, pages: pages.slice(-UNDO_DEPTH) });
}
