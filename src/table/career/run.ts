import { z } from 'zod';
import { GAME_IDS, MODES } from '../../engine/box.ts';
import { fingerprint } from '../../engine/random.ts';
import { challengeSchema, helpsSchema, MAX_SCORE, MAX_SPARE, resultSchema } from '../model/challenge.ts';
import type { Entry } from '../model/entry.ts';
import { MAX_TITLE } from '../model/limits.ts';
import { seqNumber } from '../model/requests.ts';
import type { Box, Table } from '../model/table.ts';
import { helpsIn } from './helps.ts';

const ID_LENGTH = 20;
const id = z.string().regex(/^[0-9a-f]{1,20}$/);
const words = z.string().max(2 * MAX_TITLE);
const time = z.number().min(0).max(Date.UTC(9999, 0));

export const runSchema = resultSchema.omit({ won: true, helped: true }).extend({
  /** The same in every copy of the game, wherever that has been imported. */
  id,
  /** The same in every run that has its seed. */
  deal: id,
  game: z.enum(GAME_IDS),
  mode: z.enum(MODES),
  hero: words,
  seq: seqNumber,
  began: time,
  /** The time of its last move. */
  played: time,
  /** Null while it goes on. */
  ending: z.object({ result: z.enum(['won', 'lost', 'drawn', 'resigned']), summary: words }).nullable(),
  helps: helpsSchema,
  challenge: challengeSchema.optional(),
});

/** A game as the player's record has it. It outlives the game. */
export type Run = z.infer<typeof runSchema>;

export function dealOf(seed: string): string {
  return fingerprint(seed).slice(0, ID_LENGTH);
}

/** Null for what does not count: practice, and any game that began from a position. */
export function runOf(table: Table, box: Box, entries: readonly Entry[]): Run | null {
  const [setup] = entries;
  if (!box.scoring || table.practice || setup?.kind !== 'setup' || setup.position !== undefined) return null;
  const { game, seq, state, outcome, resigned, challenge, seeds } = table;
  const { mode, hero, level, score, spare } = box.scoring.showing(state);
  const hash = seeds[0]?.hash ?? '';
  const run = runSchema.safeParse({
    id: dealOf(`${game}/${setup.at}/${hash}`),
    deal: hash.slice(0, ID_LENGTH),
    game,
    mode,
    hero,
    level,
    score: Math.min(score, MAX_SCORE),
    spare: Math.min(Math.max(spare, 0), MAX_SPARE),
    seq,
    began: setup.at,
    played: (entries.findLast(({ kind }) => kind === 'action' || kind === 'resign') ?? setup).at,
    ending: outcome && { result: resigned ? 'resigned' : outcome.result, summary: outcome.summary },
    helps: helpsIn(table, box, entries),
    ...(challenge && { challenge }),
  });
  // An imported game may claim any time and any hash.
  return run.data ?? null;
}
