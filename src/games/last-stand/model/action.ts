import { z } from 'zod';
import { armySchema, MAX_HORDE, waveNumberSchema } from './army.ts';
import { difficultySchema, entrantSchema, MAX_MODELS, settingsSchema } from './input.ts';
import { assaultsSchema, HEROES_OFFERED, MAX_CHOICES, tierSchema, waresSchema } from './siege.ts';
import { EDGES, type Point, pointSchema, terrainSchema } from './terrain.ts';
import { idSchema, pointsSchema, profileSchema, SPELLS, unitSchema, upgradeSchema } from './unit.ts';

export const MAX_WAYPOINTS = 400;

/** The waypoints after the unit's own spot, joined by straight lines. The last is where it stops. */
export const pathSchema = z.array(pointSchema).max(MAX_WAYPOINTS);

export const castSchema = z.object({ spell: z.enum(SPELLS), target: idSchema });
export type Cast = z.infer<typeof castSchema>;

/** A seat's standing orders. With both off, nothing interrupts play. */
export const ordersSchema = z.object({
  /** Ask before each Guard shot, rather than fire at the first enemy. */
  askGuard: z.boolean(),
  /** Ask where to push, and where to move after a melee, rather than take the defaults. */
  askAfterMelee: z.boolean(),
});
export type Orders = z.infer<typeof ordersSchema>;

const acting = z.object({
  unit: idSchema,
  /** A Wizard's spell, cast after the action. If its target is gone by then, it goes at the nearest that is left. */
  cast: castSchema.optional(),
});

/** The one action of an activation, or an extra action given by a Leader. A `target` is shot at, or charged. */
const unitActionSchema = z.discriminatedUnion('type', [
  acting.extend({ type: z.literal('hold'), target: idSchema.optional() }),
  acting.extend({ type: z.literal('advance'), path: pathSchema, target: idSchema.optional() }),
  acting.extend({ type: z.literal('rush'), path: pathSchema }),
  acting.extend({
    type: z.literal('charge'),
    /** It ends in base contact, and is empty if the unit is in contact already. */
    path: pathSchema,
    target: idSchema,
    /**
     * The 3" move from the end of `path`, made if the target dies or the charger has Hit & Run. Without it a
     * winner stays put and Hit & Run backs away.
     */
    after: pathSchema.optional(),
  }),
  acting.extend({ type: z.literal('hunker') }),
  acting.extend({ type: z.literal('guard') }),
]);
export type UnitAction = z.infer<typeof unitActionSchema>;

/** The host's last word. Each is logged. */
const hostActionSchema = z.discriminatedUnion('type', [
  /** Changes a unit on the table. Given `at`, it also brings a fallen hero back. */
  z.object({
    type: z.literal('correct'),
    unit: idSchema,
    changes: unitSchema
      .omit({
        id: true,
        side: true,
        seat: true,
        name: true,
        icon: true,
        token: true,
        boss: true,
        ward: true,
        raider: true,
      })
      .partial(),
  }),
  z.object({ type: z.literal('remove'), unit: idSchema }),
  z.object({ type: z.literal('set-points'), seat: idSchema, points: pointsSchema }),
  /** Starts this wave again, with `army` if one was built by hand, or else with a fresh draw. */
  z.object({ type: z.literal('redraw'), army: armySchema.optional() }),
  /** Goes to the shop before this wave. */
  z.object({ type: z.literal('go-to-wave'), wave: waveNumberSchema }),
  /** A new difficulty counts from the next wave to be drawn. */
  z.object({ type: z.literal('set-rules'), settings: settingsSchema, difficulty: difficultySchema }),
  /** Only while no unit is on the table. */
  z.object({ type: z.literal('set-terrain'), terrain: terrainSchema }),
  /** The newcomer takes a new seat, or the one that it is `replacing`. */
  z.object({ type: z.literal('enrol'), player: entrantSchema, replacing: idSchema.optional() }),
]);
export type HostAction = z.infer<typeof hostActionSchema>;

const shopActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('buy'), hero: idSchema, upgrade: upgradeSchema }),
  z.object({ type: z.literal('sell'), hero: idSchema, upgrade: upgradeSchema }),
  /** Creates a sidekick from saved points. */
  z.object({ type: z.literal('recruit'), profile: profileSchema }),
  z.object({ type: z.literal('leave-shop') }),
]);
export type ShopAction = z.infer<typeof shopActionSchema>;
export type Trade = Exclude<ShopAction, { type: 'leave-shop' }>;

const siegeActionSchema = z.discriminatedUnion('type', [
  /** `hero` is a place among those on offer. Without it the seat keeps the heroes that it has. */
  z.object({
    type: z.literal('enter'),
    tier: tierSchema,
    hero: z
      .int()
      .min(0)
      .max(HEROES_OFFERED - 1)
      .optional(),
  }),
  /** A lone wave needs no choosing. */
  z.object({ type: z.literal('herald'), choices: assaultsSchema }),
  z.object({
    type: z.literal('choose-wave'),
    choice: z
      .int()
      .min(0)
      .max(MAX_CHOICES - 1),
  }),
  z.object({ type: z.literal('stock'), seat: idSchema, wares: waresSchema }),
  /** Pays for other wares. */
  z.object({ type: z.literal('reroll') }),
]);
export type SiegeAction = z.infer<typeof siegeActionSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('muster'), army: armySchema }),
  z.object({ type: z.literal('place'), unit: idSchema, at: pointSchema }),
  /** One edge for each of the decision's groups, in order. */
  z.object({ type: z.literal('choose-edges'), edges: z.array(z.enum(EDGES)).min(1).max(EDGES.length) }),
  ...unitActionSchema.options,
  /** Opens a Wizard's activation with its spell. Its action comes next. */
  castSchema.extend({ type: z.literal('cast'), unit: idSchema }),
  /**
   * Opens a Leader's activation with its three dice. The extra actions go to `friends` in order, or without the list
   * to the nearest. A Leader that goes straight to its own action does without them.
   */
  z.object({ type: z.literal('lead'), unit: idSchema, friends: z.array(idSchema).max(MAX_HORDE).optional() }),
  z.object({ type: z.literal('guard-shot'), fire: z.boolean() }),
  /** Answers `step` and `push`. An empty path moves nobody. */
  z.object({ type: z.literal('shift'), path: pathSchema }),
  ...shopActionSchema.options,
  ...siegeActionSchema.options,
  z.object({ type: z.literal('set-orders'), orders: ordersSchema }),
  /** Gives one of a player's own heroes, by its place among them, a token or none. */
  z.object({
    type: z.literal('set-token'),
    seat: idSchema,
    hero: z
      .int()
      .min(0)
      .max(MAX_MODELS - 1),
    token: profileSchema.shape.token,
  }),
  /** Goes on to wave 11 after a victory. */
  z.object({ type: z.literal('play-on') }),
  ...hostActionSchema.options,
]);
export type Action = z.infer<typeof actionSchema>;

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** Where an action's path ends, which is where its shot and its spell are aimed from. */
export function endOf(action: UnitAction, start: Point): Point {
  return ('path' in action && action.path.at(-1)) || start;
}
