// The player's record. In code it is a career, since a record is one whole game.
import { z } from 'zod';
import { GAME_IDS, type GameId } from '../../engine/box.ts';
import { conform, same } from '../../engine/json.ts';
import { joinHelps, playerId } from '../model/challenge.ts';
import type { Box } from '../model/table.ts';
import { type Run, runSchema } from './run.ts';

const tally = z.int().min(0).max(1e9);

const puzzlesSchema = z.object({
  rating: z.number().min(-1e6).max(1e6),
  streak: tally,
  bestStreak: tally,
  solved: tally,
  tried: tally,
  /** When it last changed. */
  at: z.number(),
});

export const careerItemSchema = z.discriminatedUnion('kind', [
  runSchema.extend({ kind: z.literal('run') }),
  /** What the player takes from one game to the next: belts, tiers and the stories that were told. */
  z.object({ kind: z.literal('memory'), id: z.enum(GAME_IDS), memory: z.looseObject({}) }),
  /** One of the browsers whose games are this player's. */
  z.object({ kind: z.literal('player'), id: playerId }),
  /** A lesson that has been finished. */
  z.object({ kind: z.literal('lesson'), id: z.string().regex(/^[\w/-]{1,80}$/) }),
  puzzlesSchema.extend({ kind: z.literal('puzzles'), id: z.enum(GAME_IDS) }),
]);

/** Kind and id together say which it is. */
export type CareerItem = z.infer<typeof careerItemSchema>;

/** Items are kept one by one, so that two pages that add to a career do not lose each other's. */
export interface CareerStore {
  items(): Promise<CareerItem[]>;
  /** Replaces any that have the same keys. */
  keep(items: CareerItem[]): Promise<void>;
}

export function keyOf({ kind, id }: CareerItem): string {
  return `${kind}/${id}`;
}

export function withItems(items: readonly CareerItem[], newer: readonly CareerItem[]): CareerItem[] {
  return [...new Map([...items, ...newer].map((item) => [keyOf(item), item])).values()];
}

/** Adds what is new, and loses nothing that was there. Resolves to the number of items that changed. */
export async function mergeCareer(
  store: CareerStore,
  brought: readonly CareerItem[],
  loadBox: (game: GameId) => Promise<Box>,
): Promise<number> {
  const known = new Map((await store.items()).map((item) => [keyOf(item), item]));
  const changed = new Map<string, CareerItem>();
  for (const item of brought) {
    const key = keyOf(item);
    const before = changed.get(key) ?? known.get(key);
    const after = await merged(before, item, loadBox);
    if (!same(before, after)) changed.set(key, after);
  }
  if (changed.size > 0) await store.keep([...changed.values()]);
  return changed.size;
}

async function merged(
  before: CareerItem | undefined,
  item: CareerItem,
  loadBox: (game: GameId) => Promise<Box>,
): Promise<CareerItem> {
  if (item.kind === 'run' && before?.kind === 'run') return { ...furtherOf(before, item), kind: 'run' };
  if (item.kind === 'puzzles' && before?.kind === 'puzzles') {
    const most = (count: 'bestStreak' | 'solved' | 'tried'): number => Math.max(before[count], item[count]);
    const later = item.at >= before.at ? item : before;
    return { ...later, bestStreak: most('bestStreak'), solved: most('solved'), tried: most('tried') };
  }
  const remembering = item.kind === 'memory' && (await loadBox(item.id)).memory;
  if (!remembering) return item;
  const own = remembering.schema.safeParse(before?.kind === 'memory' ? before.memory : {}).data ?? {};
  return { ...item, memory: { ...remembering.merged(own, conform(remembering.schema, item.memory, 'memory')) } };
}

/** Of two accounts of one run, the later that has an ending. Help that either knows of stays. */
export function furtherOf(a: Run, b: Run): Run {
  const lead = Number(a.ending !== null) - Number(b.ending !== null) || a.played - b.played || a.seq - b.seq;
  return { ...(lead >= 0 ? a : b), helps: joinHelps(a.helps, b.helps) };
}
