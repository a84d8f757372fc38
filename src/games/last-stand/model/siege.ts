import { z } from 'zod';
import { tally } from '../../../engine/tally.ts';
import { armySchema } from './army.ts';
import { EDGES, terrainSchema } from './terrain.ts';
import { habitSchema, idSchema, pointsSchema, profileSchema, upgradeSchema } from './unit.ts';

/** The first, and five harder ones. */
export const MAX_TIER = 6;
export const HEROES_OFFERED = 3;
export const MAX_CHOICES = 2;
const MAX_WARES = 6;
const MAX_MARKETS = 6;

export const tierSchema = z.int().min(1).max(MAX_TIER);

/** What the first player chooses from as a Siege begins. */
export const gateSchema = z.object({
  /** The highest tier that is open. */
  tiers: tierSchema,
  /** Ready-made heroes, any of which may take the first seat. */
  heroes: z.array(profileSchema).max(HEROES_OFFERED),
});
export type Gate = z.infer<typeof gateSchema>;

const bossSchema = profileSchema.extend({
  habit: habitSchema,
  /** What is told as it comes on. */
  entrance: z.string().max(300),
});
export type Boss = z.infer<typeof bossSchema>;

export const ASSAULT_KINDS = ['warband', 'swarm', 'elite', 'pincer', 'raid', 'boss'] as const;
export type AssaultKind = (typeof ASSAULT_KINDS)[number];

const edge = z.enum(EDGES);

/** A wave of a Siege, with all that the heroes know of it beforehand. */
const assaultSchema = z.object({
  kind: z.enum(ASSAULT_KINDS),
  /** Those who are set up as usual. */
  army: armySchema,
  /** Without it the ground stays as it is. */
  terrain: terrainSchema.optional(),
  /** What each player collects for beating it. */
  bounty: pointsSchema,
  /** They come on as this round begins. */
  reinforcements: z.object({ round: z.int().min(2).max(20), edge, troops: armySchema.shape.troops }).optional(),
  /** It stands in the middle of the table, and each player collects its `bounty` too if it lives. */
  ward: profileSchema.extend({ bounty: pointsSchema }).optional(),
  /** It comes on as the first round begins. */
  boss: bossSchema.extend({ edge }).optional(),
});
export type Assault = z.infer<typeof assaultSchema>;

export const assaultsSchema = z.array(assaultSchema).min(1).max(MAX_CHOICES);

/** The rules that the shop never sells, which a bargain may come with. */
export const CATCHES = ['Slow', 'Large', 'Small'] as const;

const wareSchema = z.object({
  upgrade: upgradeSchema,
  /** Points off the usual price, which make it a bargain. */
  off: pointsSchema,
  /** A rule that the buyer takes with it, for good. */
  catch: z.enum(CATCHES).optional(),
});
export type Ware = z.infer<typeof wareSchema>;

export const waresSchema = z.array(wareSchema).max(MAX_WARES);

/** One player's stall in this camp. Its wares are null while they are being laid out. */
const marketSchema = z.object({ seat: idSchema, wares: waresSchema.nullable(), rerolls: tally });
export type Market = z.infer<typeof marketSchema>;

export const siegeSchema = z.object({
  /** Null once the heroes have entered. */
  gate: gateSchema.nullable(),
  tier: tierSchema,
  /** The waves to choose between. Empty before they are heralded, and after the choice. */
  choices: z.array(assaultSchema).max(MAX_CHOICES),
  /** The wave that was chosen. Its army and its ground are the state's. */
  assault: assaultSchema.omit({ army: true, terrain: true }).nullable(),
  markets: z.array(marketSchema).max(MAX_MARKETS),
});
export type Siege = z.infer<typeof siegeSchema>;

/** What a player takes from one game to the next. */
export const memorySchema = z.object({
  /** The highest tier at which a Siege has been won. */
  tier: tierSchema.optional(),
});
export type Memory = z.infer<typeof memorySchema>;
