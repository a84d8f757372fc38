import { z } from 'zod';
import { GAME_IDS, type GameId } from '../../engine/box.ts';
import { InputError } from '../../engine/errors.ts';
import { conform, isObject, MAX_NESTING, nestsDeeperThan } from '../../engine/json.ts';
import { MAX_SHEET_BYTES } from '../../engine/text/decode.ts';
import { challengeSchema, helpsSchema, playerId } from '../model/challenge.ts';
import { MAX_CHAT, MAX_NAME } from '../model/limits.ts';
import { face, seatId, seedText, seqNumber, title } from '../model/requests.ts';
import type { Box } from '../model/table.ts';
import type { Carried } from '../pictures/carried.ts';
import { botsSchema } from '../play/opening.ts';
import { FORMAT } from './formats.ts';
import { recordOfJournal } from './old-campaign.ts';
import { upgrade } from './upgrade.ts';

const words = z.string().max(2 * MAX_CHAT);
const name = z.string().max(MAX_NAME);
const roll = z.object({
  purpose: words,
  roller: words,
  need: z.number().optional(),
  faces: z.array(face),
  seat: words.optional(),
});
const event = z.looseObject({ type: words, onlyFor: z.array(seatId).optional() });
const entry = z.object({
  seq: seqNumber,
  at: z.number(),
  rulesVersion: seqNumber.optional(),
  dice: z.array(face),
  lines: z.array(z.object({ event, rolls: z.array(roll) })),
  undone: z.boolean().optional(),
});

const laterEntry = z.discriminatedUnion('kind', [
  entry.extend({
    kind: z.literal('action'),
    seat: seatId,
    action: z.unknown().optional(),
    by: name.nullable(),
    reason: words.optional(),
    private: z.boolean().optional(),
    declaredAt: seqNumber.optional(),
    typed: z.array(seqNumber).optional(),
  }),
  entry.extend({ kind: z.literal('undo'), by: name, to: seqNumber }),
  entry.extend({ kind: z.literal('resign'), by: name }),
  entry.extend({
    kind: z.literal('chat'),
    by: name,
    text: words,
    whisper: z.object({ to: name, members: z.array(name).max(2) }).optional(),
  }),
  entry.extend({ kind: z.literal('notice'), text: words }),
]);

export const recordSchema = z.object({
  format: z.literal(FORMAT),
  game: z.enum(GAME_IDS),
  shapesVersion: seqNumber,
  /** The latest that any entry was played under. */
  rulesVersion: seqNumber,
  title,
  over: z.boolean(),
  /** The seed that the game ended on. */
  seed: words.optional(),
  /** Set for a game with known dice, which has this seed alone. */
  declaredSeed: seedText.optional(),
  /** Every seed's hash, and the text of each earlier one that has been shown. */
  seeds: z.array(z.object({ from: seqNumber, hash: words, text: words.optional() })).min(1),
  pack: z.string().max(MAX_SHEET_BYTES).optional(),
  bots: botsSchema,
  /** Set where another seat's secrets are left out, or the game was itself imported unverified. */
  partial: z.boolean().optional(),
  practice: z.literal(true).optional(),
  player: playerId.optional(),
  challenge: challengeSchema.optional(),
  /** Help that its entries do not show, such as a hint. */
  helps: helpsSchema.optional(),
  setup: entry.extend({
    kind: z.literal('setup'),
    input: z.unknown().optional(),
    position: z.unknown().optional(),
  }),
  actions: z.array(laterEntry),
  state: z.unknown(),
});

/** A whole game as one JSON document, with no tokens in it. */
export type GameRecord = z.infer<typeof recordSchema> & { pictures?: Carried };

/** Brings a record to today's shapes and checks them, leaving its pictures behind. Whether it tells the truth is for `verify` to say. */
export async function readRecord(value: unknown, loadBox: (game: GameId) => Promise<Box>): Promise<GameRecord> {
  if (!isObject(value) || !('format' in value)) throw new InputError('this is not a Standfast game record');
  if (nestsDeeperThan(value, MAX_NESTING)) throw new InputError(`the record nests deeper than ${MAX_NESTING} levels`);
  const saved = 'page' in value ? recordOfJournal(value) : value;
  // A game that is unknown here may be one of a newer format, which is the better thing to say.
  const game = GAME_IDS.find((id) => id === saved.game);
  const { actions, ...rest } = upgrade('record', saved, game && (await loadBox(game)));
  // There may be any number of entries, so each is checked alone.
  const record = conform(recordSchema, { ...rest, actions: Array.isArray(actions) ? [] : actions }, 'record');
  return {
    ...record,
    actions: (actions as unknown[]).map((one, n) => conform(laterEntry, one, `record.actions.${n}`)),
  };
}
