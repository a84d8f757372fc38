import { z } from 'zod';
import type { GamePart, Migration, Saved } from '../../../engine/migration.ts';
import { type Action as BoardAction, actionSchema as onBoard } from '../model/action.ts';
import { MAX_HORDE } from '../model/army.ts';
import type { Decision as BoardDecision, SiegeDecision } from '../model/decision.ts';
import type { Event as BoardEvent } from '../model/event.ts';
import { inputSchema as boardInput } from '../model/input.ts';
import { MIGRATIONS } from '../model/migrations.ts';
import { groupSchema, MAX_UNITS, stateSchema } from '../model/state.ts';
import { EDGES, MAX_HEIGHT, MIN_HEIGHT } from '../model/terrain.ts';
import type { Content } from '../model/types.ts';
import { idSchema, type Model, SPELLS, unitSchema } from '../model/unit.ts';
import { LONGEST_JUMP, STRIDE } from '../rules/geometry/passage.ts';

export const inputSchema = boardInput.omit({ terrain: true });

const statusSchema = unitSchema.pick({ stunned: true, frozen: true, hunkered: true, guarding: true });

/** The board game's state, in which nobody's position means anything, and what a real table needs besides. */
export const campaignSchema = stateSchema.extend({
  /** Where each quarter of the horde comes on. A null edge is the heroes' choice. */
  groups: z.array(groupSchema).max(EDGES.length),
  /** Taken off the table this wave, and kept so that a slip can be put right. */
  fallen: z.array(unitSchema).max(MAX_UNITS),
  /** This round's activations in order, each with the markers that it ended, so that a tick can be taken back. */
  begun: z.array(z.object({ unit: idSchema, before: statusSchema, hasCast: z.boolean() })).max(MAX_UNITS),
});
export type Campaign = z.infer<typeof campaignSchema>;

const attackSchema = z.object({
  type: z.literal('attack'),
  kind: z.enum(['shot', 'charge', ...SPELLS]),
  unit: idSchema,
  target: idSchema,
  /** Whether the terrain gives the target cover. */
  screened: z.boolean(),
  /** Whether the target stands higher than the attacker, which is cover too. */
  uphill: z.boolean().optional(),
  /** Whoever the players have measured to be within 3" of the target, for Healer and Death Blow. */
  near: z.array(idSchema).max(MAX_UNITS),
});
export type Attack = z.infer<typeof attackSchema>;

/** In inches. A real table may have a tower that is taller than any deck. */
export const MAX_FALL = 18;

const edgeFields = {
  type: z.literal('plunge'),
  unit: idSchema,
  /** In whole inches, down to the foot. */
  height: z.int().min(MIN_HEIGHT).max(MAX_FALL),
  /** Whoever is within 3" of the foot, for Healer and Death Blow. */
  near: z.array(idSchema).max(MAX_UNITS),
};

/** A unit goes over an edge: of its own will, down or across a `gap`, or because it was pushed. */
const plungeSchema = z.discriminatedUnion('how', [
  z.object({ ...edgeFields, how: z.literal('fall') }),
  z.object({ ...edgeFields, how: z.literal('drop'), height: edgeFields.height.max(MAX_HEIGHT) }),
  z.object({ ...edgeFields, how: z.literal('jump'), gap: z.int().gt(STRIDE).max(LONGEST_JUMP) }),
]);
export type Plunge = z.infer<typeof plungeSchema>;

const words = z.string().max(2000);
const rollSchema = z.object({
  count: z.int().min(1).max(9),
  purpose: words,
  roller: idSchema,
  need: z.int().optional(),
});

/** These have the shape and the meaning that they have on the board. */
const SHARED = [
  'muster',
  'redraw',
  'buy',
  'sell',
  'recruit',
  'enrol',
  'lead',
  'remove',
  'play-on',
  'set-token',
  'enter',
  'herald',
  'choose-wave',
  'stock',
  'reroll',
] as const;
type Shared = (typeof SHARED)[number];

const ownActions = [
  attackSchema,
  plungeSchema,
  z.object({ type: z.enum(['roll-edges', 'end-round', 'end-wave']) }),
  z.object({ type: z.literal('choose-edge'), group: z.int().min(0), edge: z.enum(EDGES) }),
  z.object({ type: z.enum(['hunker', 'guard', 'danger', 'bring-back']), unit: idSchema }),
  z.object({ type: z.literal('tick'), unit: idSchema, acted: z.boolean() }),
  z.object({
    type: z.literal('mark'),
    unit: idSchema,
    markers: statusSchema.extend({ wounds: unitSchema.shape.wounds }).partial(),
  }),
  /** A step of a campaign of format 1, which kept how things stood and what was said, but no actions. */
  z.object({
    type: z.literal('recall'),
    campaign: campaignSchema,
    report: z.array(z.object({ text: words, rolls: z.array(rollSchema).max(MAX_HORDE) })).max(10 * MAX_UNITS),
  }),
] as const;

export type Action = z.infer<(typeof ownActions)[number]> | Extract<BoardAction, { type: Shared }>;

export const actionSchema = z.discriminatedUnion('type', [
  ...ownActions,
  ...onBoard.options.filter(({ shape }) => SHARED.some((type) => type === shape.type.value)),
]) as z.ZodType<Action>;

/** Companion: Last Stand with real miniatures. The players measure, and any of them may keep the books. */
export interface Companion {
  input: z.infer<typeof inputSchema>;
  content: Content;
  state: Campaign;
  view: Campaign;
  decision:
    | Extract<BoardDecision, { type: 'muster' }>
    | SiegeDecision
    /** Answered by `roll-edges`, after any shopping. */
    | { type: 'camp'; wave: number }
    /** Answered by `end-round` or `end-wave`, after whatever happened at the table. */
    | { type: 'round'; wave: number; round: number };
  extra: { type: 'play-on' | 'enrol' | 'set-token' };
  action: Action;
  event:
    | BoardEvent
    | { type: 'recalled'; text: string }
    /** Who is who after a `recall`. */
    | { type: 'named'; names?: Pick<Model, 'id' | 'name' | 'side'>[] };
}

/** Its shapes are the board game's with more in them, so the two share one list. */
export const migrations: Migration<GamePart>[] = MIGRATIONS.map((migration) => ({
  ...migration,
  action(action) {
    if (action.type === 'recall') migration.state?.(action.campaign as Saved);
    else migration.action?.(action);
  },
}));
