import { must } from '../../../engine/errors.ts';
import {
  BASE,
  CONTACT,
  distance,
  type Path,
  pathLength,
  pathUpTo,
  squaredDistance,
  towards,
  within,
} from '../model/measure.ts';
import { enemiesOf, type Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { canGetAloft, leapsOf, lengthFor, mindsDecks, movementFor, whyNotStorm } from './climbing.ts';
import { COMPASS, offset } from './geometry/compass.ts';
import { groundOf } from './geometry/ground.ts';
import { type Berth, findRoute, reachableFrom } from './geometry/routes.ts';
import { contains, type Shape } from './geometry/shapes.ts';
import { distanceToCircle, sees } from './geometry/sight.ts';
import {
  APART,
  allowance,
  berthOf,
  distanceToDanger,
  distanceToDifficulty,
  type Gait,
  isFree,
  isRooted,
  Room,
  whyNotMove,
} from './movement.ts';

/** A centre this far from another is in contact however it is rounded. */
const TOUCHING = BASE + CONTACT / 2;

/** A move's length is rounded before it is judged, so a route may be this much over. */
const ROUNDING = 0.5;

/** Any move that ends on a spot of the mover's choosing. */
export type Pace = Exclude<Gait, 'charge'>;

interface Trip {
  /** The least distance from the centre of any enemy but the `target`. */
  apart: number;
  target?: Unit | undefined;
  avoid?: readonly Shape[];
  limit?: number;
  /** It may take drops and jumps that need a roll. */
  daring?: boolean;
}

/** The shortest way that the unit could go to a spot, given as many moves as it takes. */
export function routeTo(
  field: Field,
  unit: Unit,
  to: Point,
  { apart, target, avoid, limit, daring }: Trip,
): Point[] | null {
  if (has(unit, 'Flying')) return distance(unit.at, to) <= (limit ?? Infinity) ? [{ x: to.x, y: to.y }] : null;
  const berths: Berth[] = [];
  for (const other of enemiesOf(field, unit)) {
    if (other.id === target?.id) continue;
    const berth = berthOf(other, unit, apart);
    berth.squaredRadius = Math.min(berth.squaredRadius, squaredDistance(other.at, to));
    berths.push(berth);
  }
  return findRoute(field.terrain, unit.at, to, { berths, avoid, limit, daring });
}

/** Whether `routeTo` would find a way to a free spot, for asking of many. */
function reachOf(field: Field, unit: Unit, { apart, avoid, limit = Infinity, daring }: Trip): (to: Point) => boolean {
  if (has(unit, 'Flying')) return (to) => distance(unit.at, to) <= limit;
  const berths = enemiesOf(field, unit).map((enemy) => berthOf(enemy, unit, apart));
  return reachableFrom(field.terrain, unit.at, { berths, avoid, limit, daring });
}

/** The pieces of a kind that would trouble the unit, and that it could keep out of on its way to a spot. */
export function hazardsFor(field: Field, unit: Unit, to: Point, kind: 'difficult' | 'dangerous'): Shape[] {
  if (has(unit, 'Flying') || (kind === 'difficult' && has(unit, 'Strider'))) return [];
  return groundOf(field.terrain)[kind].filter((shape) => !contains(shape, unit.at) && !contains(shape, to));
}

/**
 * A legal move that ends on this very spot, round dangerous ground and with no drop or jump if that is within reach; or
 * null. It begins with the waypoints `via`.
 */
export function planMove(field: Field, unit: Unit, gait: Pace, to: Point, via: Path = []): Point[] | null {
  const mover = via.length > 0 ? { ...unit, at: must(via.at(-1)) } : unit;
  const limit = allowance(field, unit, gait) + ROUNDING - movementFor(field, unit, via);
  if (distance(mover.at, to) > limit || !isFree(field, unit.id, to)) return null;
  return onFootFirst(field, mover, limit, (daring) =>
    safest(field, unit, gait, to, undefined, (avoid) => {
      const rest = routeTo(field, mover, to, { apart: APART, avoid, limit, daring });
      return rest && [...via, ...rest];
    }),
  );
}

function onFootFirst(
  field: Field,
  unit: Unit,
  reach: number,
  plan: (daring: boolean) => Point[] | null,
): Point[] | null {
  return plan(false) ?? (canGetAloft(field, unit, reach) ? plan(true) : null);
}

/** Whether `planMove` would find a move to a spot, for asking of thousands: it searches the table only twice.
 * Unless it is `daring`, spots that take a roll for a drop or a jump are left out. */
export function canMoveTo(field: Field, unit: Unit, gait: Pace, via: Path = [], daring = true): (to: Point) => boolean {
  if (isRooted(unit, gait)) return () => false;
  const mover = { ...unit, at: via.at(-1) ?? unit.at };
  const inRange = (length: number, avoid: readonly Shape[]): ((to: Point) => boolean) =>
    reachOf(field, mover, { apart: APART, avoid, limit: length + ROUNDING - movementFor(field, unit, via), daring });

  // A move is either short enough to cross difficult ground, or keeps off it all the way.
  const full = allowance(field, unit, gait);
  const slowed = distanceToDifficulty(field, unit, [unit.at, ...via]) < Infinity;
  const crossing = inRange(full / 2, []);
  const skirting = slowed ? () => false : inRange(full, hazardsFor(field, unit, unit.at, 'difficult'));
  const room = new Room(field, unit.id);
  return (to) => distance(mover.at, to) <= full + ROUNDING && room.isFree(to) && (crossing(to) || skirting(to));
}

/** A legal charge, with no drop or jump if it can do without; or null if the target is out of reach. */
export function planCharge(field: Field, unit: Unit, target: Unit): Point[] | null {
  if (within(unit.at, target.at, CONTACT) && !whyNotMove(field, unit, 'charge', [], target)) return [];
  const reach = allowance(field, unit, 'charge');
  if (unit.frozen || !within(unit.at, target.at, reach + CONTACT)) return null;
  return onFootFirst(field, unit, reach + TOUCHING + CONTACT, (daring) =>
    chargeWithin(field, unit, target, reach, daring),
  );
}

function chargeWithin(field: Field, unit: Unit, target: Unit, reach: number, daring: boolean): Point[] | null {
  const limit = reach + TOUCHING + CONTACT;
  const trip = { apart: BASE, target, limit, daring };
  const direct = routeTo(field, unit, target.at, trip);
  if (!direct) return null;

  const headOn = safest(field, unit, 'charge', target.at, target, (avoid) => {
    const route =
      avoid.length > 0 ? routeTo(field, unit, target.at, { apart: BASE, target, limit, daring, avoid }) : direct;
    return route && pathUpTo(unit.at, route, distanceUntilNear(field, unit, route, target.at, TOUCHING));
  });
  return headOn ?? fromTheFlank(field, unit, target, reach + ROUNDING, daring);
}

/** When the spot straight ahead is taken, or too far, another round the target's base may do. */
function fromTheFlank(field: Field, unit: Unit, target: Unit, reach: number, daring: boolean): Point[] | null {
  const slowed = distanceToDifficulty(field, unit, [unit.at]) === 0;
  const limit = slowed ? reach / 2 : reach;
  const room = new Room(field, unit.id);
  const canTouch = (spot: Point): boolean =>
    sees(field.terrain, spot, target.at) && !whyNotStorm(field, { ...unit, at: spot }, [], target);
  const spots = [towards(target.at, unit.at, TOUCHING), ...COMPASS.map((way) => offset(target.at, way, TOUCHING))]
    .filter((spot) => distance(unit.at, spot) <= limit && room.isFree(spot, BASE) && canTouch(spot))
    .sort((a, b) => squaredDistance(unit.at, a) - squaredDistance(unit.at, b));
  // Where one spot is out of reach most are, so after a failure one search rules out all that it can.
  let inReach: ((spot: Point) => boolean) | undefined;
  for (const spot of spots) {
    if (inReach?.(spot) === false) continue;
    if (
      !slowed &&
      distance(unit.at, spot) > reach / 2 &&
      distanceToDifficulty(field, { ...unit, at: spot }, [spot]) === 0
    )
      continue;
    const path = safest(field, unit, 'charge', spot, target, (avoid) =>
      routeTo(field, unit, spot, { apart: BASE, avoid, limit, daring }),
    );
    if (path) return path;
    inReach ??= reachOf(field, unit, { apart: BASE, limit: limit + ROUNDING, daring });
  }
  return null;
}

/** Of the direct way and those round hazards, a legal one, and if possible one that is not dangerous. */
function safest(
  field: Field,
  unit: Unit,
  gait: Gait,
  to: Point,
  target: Unit | undefined,
  route: (avoid: readonly Shape[]) => Point[] | null,
): Point[] | null {
  const direct = route([]);
  if (!direct) return null;
  let path = whyNotMove(field, unit, gait, direct, target) ? null : direct;
  if (path && !isRisky(field, unit, path)) return path;

  const round = (avoid: readonly Shape[]): Point[] | null => {
    const detour = avoid.length > 0 ? route(avoid) : null;
    return detour && !whyNotMove(field, unit, gait, detour, target) ? detour : null;
  };
  if (!path && distanceToDifficulty(field, unit, direct) < Infinity)
    path = round(hazardsFor(field, unit, to, 'difficult'));
  if (!path || !isRisky(field, unit, path)) return path;
  const dangers = hazardsFor(field, unit, to, 'dangerous');
  const safe = round(dangers) ?? round([...dangers, ...hazardsFor(field, unit, to, 'difficult')]);
  return safe && !isRisky(field, unit, safe) ? safe : path;
}

function isRisky(field: Field, unit: Unit, path: Path): boolean {
  return distanceToDanger(field, unit, unit.at, path) < Infinity;
}

/**
 * How far along a route the unit comes within `radius` of a point; its whole length if it never does. The way to a unit
 * on a deck may pass close beneath it, so among decks it is the last approach that counts.
 */
export function distanceUntilNear(field: Field, unit: Unit, route: Path, centre: Point, radius: number): number {
  let near: number | undefined;
  let walked = 0;
  let last = unit.at;
  for (const point of route) {
    const entry = distanceToCircle(last, point, centre, radius);
    if (entry <= distance(last, point) && (entry > 0 || near === undefined)) near = walked + entry;
    if (near !== undefined && !mindsDecks(field, unit)) break;
    walked += distance(last, point);
    last = point;
  }
  return near ?? walked;
}

/** How much of a route one move can cover: all of its allowance, or half, or up to the brink of difficult ground. */
function strideAlong(field: Field, unit: Unit, gait: Gait, route: Path): number {
  const full = allowance(field, unit, gait) - 1;
  const brink = distanceToDifficulty(field, unit, route) - 5;
  const along = (movement: number): number => lengthFor(field, unit, route, movement);
  return Math.min(pathLength(unit.at, route), along(full), Math.max(along(full / 2 - 1), brink));
}

const FALL_BACK = 50;
const SIDESTEPS = [APART, -APART, 2 * APART, -2 * APART];

/**
 * The legal move that gets furthest along a route, up to `most`. Where friends stand on the route it takes a spot
 * beside it, so that a crowd spreads out rather than queues. Null if the unit cannot move at all.
 */
export function follow(field: Field, unit: Unit, gait: Gait, route: Path, most = Infinity): Point[] | null {
  const room = new Room(field, unit.id);
  // A sidestep must not go over an edge, nor a jump be cut short into a drop.
  const planned = leapsOf(field, unit, route);
  const isSound = (path: Path): boolean =>
    !whyNotMove(field, unit, gait, path) &&
    leapsOf(field, unit, path).every(({ how }, index) => how === planned[index]?.how);
  for (let length = Math.min(most, strideAlong(field, unit, gait, route)); length > 0; length -= FALL_BACK) {
    const path = pathUpTo(unit.at, route, length);
    const end = path.at(-1) ?? unit.at;
    if (room.isFree(end)) {
      if (isSound(path)) return path;
      continue;
    }
    const before = path.at(-2) ?? unit.at;
    const leg = distance(before, end) || 1;
    const across = { x: (before.y - end.y) / leg, y: (end.x - before.x) / leg };
    for (const aside of SIDESTEPS) {
      const spot = towards(before, offset(end, across, aside), leg);
      if (!room.isFree(spot)) continue;
      const beside = [...path.slice(0, -1), spot];
      if (isSound(beside) && !addsDanger(field, unit, path, beside)) return beside;
    }
  }
  return null;
}

function addsDanger(field: Field, unit: Unit, planned: Path, other: Path): boolean {
  return isRisky(field, unit, other) && !isRisky(field, unit, planned);
}
