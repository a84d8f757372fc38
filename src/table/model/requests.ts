import { z } from 'zod';
import { BOT_NAMES } from '../../engine/bot.ts';
import { REMATCHES } from '../../engine/box.ts';
import { MAX_CHAT, MAX_NAME, MAX_SEED, MAX_TITLE } from './limits.ts';

export const seatId = z.string().regex(/^[a-z0-9][\w-]{0,39}$/i);
export const seqNumber = z.int().min(0);
export const face = z.int().min(1).max(6);
export const memberName = z.string().trim().min(1, 'give a name').max(MAX_NAME);
export const title = z.string().trim().min(1, 'give a title').max(MAX_TITLE);
export const seedText = z.string().max(MAX_SEED);
export const memberId = z.string().max(40);

export const settingsSchema = z.object({
  undoPastRolls: z.boolean().nullable().exactOptional(),
  typedDice: z.boolean().exactOptional(),
  relieveHost: z.boolean().exactOptional(),
});

/** What people do to the table, as against what seats do in the game. */
export const commandSchema = z.discriminatedUnion('type', [
  /** `to` is the snapshot's `undo.to`, so that a command sent twice takes back only one action. */
  z.object({ type: z.literal('undo'), to: seqNumber.optional() }),
  z.object({ type: z.literal('answer-undo'), agree: z.boolean() }),
  z.object({ type: z.literal('dice'), first: seqNumber, faces: z.array(face).max(200) }),
  z.object({ type: z.literal('roll-the-rest'), first: seqNumber }),
  z.object({ type: z.literal('retype'), first: seqNumber }),
  z.object({ type: z.literal('withdraw') }),
  z.object({ type: z.literal('chat'), text: z.string().trim().min(1).max(MAX_CHAT), to: memberId.optional() }),
  z.object({ type: z.literal('rename'), title }),
  z.object({ type: z.literal('call-me'), name: memberName }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  z.object({ type: z.literal('seat'), seat: seatId, member: memberId }),
  z.object({ type: z.literal('bot'), seat: seatId, bot: z.enum(BOT_NAMES).nullable() }),
  z.object({ type: z.literal('enrol'), character: z.unknown(), replacing: seatId.optional() }),
  z.object({ type: z.literal('answer-seat'), agree: z.boolean() }),
  z.object({ type: z.literal('answer-claim'), number: z.string().max(8).optional(), agree: z.boolean() }),
  z.object({ type: z.literal('change-code') }),
  z.object({ type: z.literal('remove'), member: memberId }),
]);
export type Command = z.infer<typeof commandSchema>;

/** The action is left unread here, because a stale `seq` is reported before a bad action. */
export const actionRequestSchema = z.object({
  seq: seqNumber,
  seat: seatId.optional(),
  action: z.unknown().optional(),
});
export type ActionRequest = z.infer<typeof actionRequestSchema>;

export const RECORD_COPIES = ['full', 'shared'] as const;
export type RecordCopy = (typeof RECORD_COPIES)[number];

export const rematchSchema = z.object({
  change: z.enum(REMATCHES).default('same'),
  seed: seedText.optional(),
  memory: z.unknown().optional(),
});
export type RematchRequest = z.infer<typeof rematchSchema>;

/** Whom a new link is for: guests, people who only watch, or one member (the asker, by default) on another device. */
export const linkForSchema = z.discriminatedUnion('for', [
  z.object({ for: z.literal('guests') }),
  z.object({ for: z.literal('onlookers') }),
  z.object({ for: z.literal('member'), member: memberId.optional() }),
]);
export type LinkFor = z.infer<typeof linkForSchema>;
