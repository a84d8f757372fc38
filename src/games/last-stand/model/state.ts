import { z } from 'zod';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { tally } from '../../../engine/tally.ts';
import { castSchema, MAX_WAYPOINTS, type Orders, ordersSchema, pathSchema } from './action.ts';
import { armySchema, limitsSchema, MAX_HORDE, rosterSchema, waveNumberSchema } from './army.ts';
import { difficultySchema, inputSchema, MAX_MODELS, MAX_PLAYERS, settingsSchema } from './input.ts';
import { squaredDistance } from './measure.ts';
import { siegeSchema } from './siege.ts';
import { EDGES, pointSchema, terrainSchema } from './terrain.ts';
import {
  heroSchema,
  idSchema,
  modelSchema,
  nameSchema,
  pointsSchema,
  pricesSchema,
  type Side,
  sideSchema,
  type Unit,
  unitSchema,
} from './unit.ts';

/** The seat that builds the waves and moves them. */
export const HORDE = 'horde';

export const MAX_UNITS = MAX_HORDE + MAX_PLAYERS * MAX_MODELS;
/** Far more than it takes to cross the table. */
export const MAX_CLOSING_IN = 1_000_000_000;
const ids = z.array(idSchema).max(MAX_UNITS);

const playerSchema = z.object({
  seat: idSchema,
  /** The first gives the seat its name. One that is neither in `units` nor in `reserve` has fallen this wave. */
  heroes: z.array(heroSchema).min(1).max(MAX_MODELS),
  points: pointsSchema,
  /** What the last D3 roll brought. */
  collected: pointsSchema,
  /** Past the current wave for a newcomer who is waiting to play. */
  firstWave: waveNumberSchema,
  orders: ordersSchema,
});
export type Player = z.infer<typeof playerSchema>;

/** A quarter of the horde. Its edge is null while the heroes have still to choose it. */
export const groupSchema = z.object({ units: ids, edge: z.enum(EDGES).nullable() });
export type Group = z.infer<typeof groupSchema>;

/** A path with its start. */
const route = z.array(pointSchema).max(MAX_WAYPOINTS + 1);
const charge = { unit: idSchema, target: idSchema, route, after: pathSchema.optional() };

/** What is left to do of an action. Tasks only outlast an action when the first of them has a question for someone. */
const taskSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    unit: idSchema,
    how: z.enum(['advance', 'rush', 'charge', 'step', 'push']),
    from: pointSchema,
    path: pathSchema,
    /** How far along the path the unit has come. */
    travelled: z.number().min(0),
    /** Whether the move has had its roll for dangerous ground. */
    risked: z.boolean(),
    /** Guards that have let this move go by. */
    passed: ids,
    /** The Guard whose player is being asked. */
    asking: idSchema.optional(),
  }),
  z.object({ type: z.literal('shoot'), unit: idSchema, target: idSchema }),
  z.object({ type: z.literal('melee'), ...charge }),
  z.object({ type: z.literal('push'), unit: idSchema, target: idSchema }),
  /** The charger leaves contact. `route` is the way that it came, from its start. */
  z.object({ type: z.literal('part'), ...charge }),
  z.object({ type: z.literal('step'), unit: idSchema }),
  castSchema.extend({ type: z.literal('cast'), unit: idSchema }),
]);
export type Task = z.infer<typeof taskSchema>;

/** An activation that `cast` or `lead` has opened. Nobody else activates until this unit has had its action. */
const activationSchema = z.object({
  unit: idSchema,
  hasCast: z.boolean(),
  hasLed: z.boolean(),
  /** Friends that still have an extra action to take, before the Leader's own. */
  ordered: ids,
});
export type Activation = z.infer<typeof activationSchema>;

const battleSchema = z.object({
  type: z.literal('battle'),
  round: tally,
  turn: sideSchema,
  /** In the horde's turn, those still to activate, from the top edge down. */
  queue: ids,
  activation: activationSchema.nullable(),
  agenda: z.array(taskSchema).max(10),
  /** The horde's starting number, for morale. */
  hordeSize: tally,
  /** Rounds in a row, before this one, in which no attack was rolled. */
  quietRounds: tally,
  attacked: z.boolean(),
});
export type Battle = z.infer<typeof battleSchema>;

const deploymentSchema = z.object({
  type: z.literal('deployment'),
  /** In this order; a step with nothing to decide is passed over. */
  step: z.enum(['heroes', 'edges', 'stealthy-horde', 'stealthy-heroes']),
  groups: z.array(groupSchema).max(EDGES.length),
});
export type Deployment = z.infer<typeof deploymentSchema>;

const phaseSchema = z.discriminatedUnion('type', [
  /** Before a wave: the horde musters it while the players shop. Nobody shops before wave 1. */
  z.object({ type: z.literal('camp'), shopping: z.array(idSchema).max(MAX_PLAYERS) }),
  deploymentSchema,
  battleSchema,
  /** The table stays as the last blow left it. */
  z.object({ type: z.literal('over'), end: z.enum(['victory', 'defeat']) }),
]);
export type Phase = z.infer<typeof phaseSchema>;

export const stateSchema = z.object({
  seed: inputSchema.shape.seed,
  /** How often the host has asked for another wave. */
  redraws: tally,
  difficulty: difficultySchema,
  settings: settingsSchema,
  prices: pricesSchema,
  bestiary: nameSchema.optional(),
  roster: rosterSchema.optional(),
  terrain: terrainSchema,
  players: z.array(playerSchema).min(1).max(MAX_PLAYERS),
  hordeOrders: ordersSchema,
  /** The wave being fought or, in camp, the one to come. */
  limits: limitsSchema,
  /** Null until the horde has mustered it. */
  army: armySchema.nullable(),
  wavesCleared: tally,
  /** Whether wave 10 has been survived. */
  won: z.boolean(),
  phase: phaseSchema,
  /** Those standing on the table. The dead are taken off. */
  units: z.array(unitSchema).max(MAX_UNITS),
  /** Those still to be set up. */
  reserve: z.array(modelSchema).max(MAX_UNITS),
  /** What the horde adds to its moves because nobody has attacked for ten rounds. */
  closingIn: z.int().min(0).max(MAX_CLOSING_IN),
  /** Absent in the printed campaign. */
  siege: siegeSchema.optional(),
});
export type State = z.infer<typeof stateSchema>;

/** All that measuring needs. A state is one. */
export type Field = Pick<State, 'terrain' | 'units' | 'closingIn'>;

/** In a crowd, one unit far down the list is asked for many times in a row. This is where the last such was. */
let lastPlace = 0;
const FAR_DOWN = 12;

export function findUnit({ units }: Pick<Field, 'units'>, id: string): Unit | undefined {
  if (lastPlace < units.length && units[lastPlace]?.id === id) return units[lastPlace];
  for (let place = 0; place < units.length; place++) {
    if (units[place]?.id !== id) continue;
    if (place >= FAR_DOWN) lastPlace = place;
    return units[place];
  }
  return undefined;
}

/** For an id that is known to be on the table. */
export function unitOf(field: Pick<Field, 'units'>, id: string): Unit {
  return must(findUnit(field, id), 'a unit on the table');
}

export function sideOf(field: Pick<Field, 'units'>, side: Side): Unit[] {
  return field.units.filter((unit) => unit.side === side);
}

/** The heroes on the table, without any ward. */
export function heroesOf(field: Pick<Field, 'units'>): Unit[] {
  return field.units.filter((unit) => unit.side === 'heroes' && !unit.ward);
}

/** Each move of a horde asks for its few enemies several times. A list of units only ever grows: the dead leave by a new one. */
let lastAsked: { units: readonly Unit[]; count: number; side: Side; enemies: readonly Unit[] } | undefined;

export function enemiesOf({ units }: Pick<Field, 'units'>, { side }: Pick<Unit, 'side'>): readonly Unit[] {
  if (lastAsked?.units !== units || lastAsked.count !== units.length || lastAsked.side !== side)
    lastAsked = { units, count: units.length, side, enemies: units.filter((other) => other.side !== side) };
  return lastAsked.enemies;
}

export function nearestFirst(unit: Pick<Unit, 'at'>, others: readonly Unit[]): Unit[] {
  return others.toSorted((a, b) => squaredDistance(unit.at, a.at) - squaredDistance(unit.at, b.at));
}

export function playerAt(state: State, seat: Seat): Player {
  return must(
    state.players.find((player) => player.seat === seat),
    'a player in this seat',
  );
}

/** Whether the whole party is one model. */
export function isSolo({ players }: Pick<State, 'players'>): boolean {
  return players.length === 1 && players[0]?.heroes.length === 1;
}

export function ordersOf(state: State, seat: Seat): Orders {
  return seat === HORDE ? state.hordeOrders : playerAt(state, seat).orders;
}

/** The seat of the player at this place in the party, counting from 0. */
export function seatAt(place: number): Seat {
  return `p${place + 1}`;
}
