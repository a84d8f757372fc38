import { BASE, BOARD_SIZE, distance, gap, INCH, type Path, pathLength, pathUpTo } from '../model/measure.ts';
import { type Field, nearestFirst } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { chanceOfLeaps, climbOf, leapsOf, mindsDecks, movementFor } from './climbing.ts';
import { bearings, offset } from './geometry/compass.ts';
import { distanceToTouch, groundOf, levelAt } from './geometry/ground.ts';
import { passesWithin } from './geometry/shapes.ts';
import { firstSighting, inSights } from './geometry/sight.ts';
import { APART, allowance, distanceToDanger, Room, whyNotMove } from './movement.ts';
import { distanceUntilNear, follow, hazardsFor, routeTo } from './paths.ts';
import { preyOf } from './prey.ts';

/** How far out of its way a unit will go rather than roll for dangerous ground. */
const WORTH_AVOIDING_DANGER = 6 * INCH;

/** What a fall is reckoned to cost, in rounds: one spent getting up, and the chance of worse. */
const ROUNDS_OF_A_FALL = 1.5;

export interface Quarry {
  target: Unit;
  /** From base to base, round walls and by ways up. */
  length: number;
}

/** The enemy with the shortest real path. Of equals it is the nearer in a straight line, and then the first set up. */
export function closestByPath(field: Field, unit: Unit): Quarry | undefined {
  let closest: Quarry | undefined;
  const enemies = nearestFirst(unit, preyOf(field, unit));
  for (const target of enemies) {
    if (closest && distance(unit.at, target.at) - BASE >= closest.length) break;
    const route = routeTo(field, unit, target.at, { apart: BASE, target });
    const length = route ? movementFor(field, unit, route) - BASE : Infinity;
    if (!closest || length < closest.length) closest = { target, length };
  }
  return closest;
}

export interface Approach {
  route: Path;
  /** How much of the route lies outside the target's 1". */
  open: number;
  /** The kind of ground that it goes out of its way to avoid. */
  skirts: 'difficult' | 'dangerous' | null;
}

/** The way to an enemy: the shortest, unless going round bad ground costs little. */
export function approachTo(field: Field, unit: Unit, target: Unit): Approach {
  const trip = { apart: APART, target };
  // If other enemies seal the way, it goes as far along it as they allow.
  const direct = routeTo(field, unit, target.at, trip) ?? routeTo(field, unit, target.at, { apart: 0 }) ?? [target.at];
  let best: Omit<Approach, 'open'> & { cost: number } = {
    route: direct,
    skirts: null,
    cost: effortOf(field, unit, direct),
  };
  const troubled = best.cost > movementFor(field, unit, direct);
  if (troubled) {
    const dangerous = hazardsFor(field, unit, target.at, 'dangerous');
    const difficult = hazardsFor(field, unit, target.at, 'difficult');
    const skirts = distanceToDanger(field, unit, unit.at, direct) < Infinity ? 'dangerous' : 'difficult';
    for (const avoid of skirts === 'dangerous'
      ? [[...dangerous, ...difficult], dangerous]
      : [[...dangerous, ...difficult]]) {
      const route =
        avoid.length > 0 && routeTo(field, unit, target.at, { apart: APART, target, avoid, limit: best.cost });
      const cost = route ? effortOf(field, unit, route) : Infinity;
      if (route && cost < best.cost) best = { route, skirts, cost };
    }
  }
  const { route, skirts } = shortCut(field, unit, target, best.cost) ?? best;
  return { route, open: distanceUntilNear(field, unit, route, target.at, APART + 2), skirts };
}

/** For a unit on a deck, a way by a drop or a jump, if that is worth the risk. */
function shortCut(field: Field, unit: Unit, target: Unit, onFoot: number): Omit<Approach, 'open'> | null {
  if (!mindsDecks(field, unit) || levelAt(groundOf(field.terrain), unit.at) === 0) return null;
  const route = routeTo(field, unit, target.at, { apart: APART, target, daring: true, limit: onFoot });
  if (!route || leapsOf(field, unit, route).length === 0) return null;
  const rounds = (length: number): number => Math.ceil((length - BASE) / allowance(field, unit, 'rush'));
  // It has no charge now, so even by the short cut it strikes next round at the soonest.
  const saved = rounds(onFoot) - Math.max(2, rounds(effortOf(field, unit, route)));
  return riskPays(field, unit, route, saved) ? { route, skirts: null } : null;
}

/** Whether a path's drops and jumps, if it has any, stand to save more rounds than a fall stands to lose. */
export function riskPays(field: Field, unit: Unit, path: Path, roundsSaved: number): boolean {
  const chance = chanceOfLeaps(leapsOf(field, unit, path));
  return chance === 1 || chance * roundsSaved > (1 - chance) * ROUNDS_OF_A_FALL;
}

/** A route's length and climbs, plus what its bad ground costs. Ground that it must start or end in is no reason to prefer another. */
function effortOf(field: Field, unit: Unit, route: Path): number {
  const end = route.at(-1) ?? unit.at;
  const meets = (kind: 'difficult' | 'dangerous'): boolean =>
    distanceToTouch(hazardsFor(field, unit, end, kind), unit.at, route) < Infinity;
  return (
    movementFor(field, unit, route) +
    (meets('difficult') ? allowance(field, unit, 'rush') / 2 : 0) +
    (meets('dangerous') ? WORTH_AVOIDING_DANGER : 0)
  );
}

/** One move toward an enemy, or null if the unit can get no nearer. */
export function moveToward(field: Field, unit: Unit, gait: 'advance' | 'rush', target: Unit): Point[] | null {
  if (unit.frozen) return null;
  const { route, open } = approachTo(field, unit, target);
  return follow(field, unit, gait, route, open);
}

const SIDEWAYS = bearings(2);
/** A unit steps this far past the edge of a shadow, and tries this much further each time that the spot is taken. */
const MARGIN = 5;
const STRETCH = INCH;

export interface Mark {
  target: Unit;
  /** The least movement found that brings it into range and sight. */
  need: number;
  /** Legal Advances that do so. */
  advances: Point[][];
  /** Null if it is in range and sight already. */
  approach: Approach | null;
}

/** The enemy that can be brought into range and sight with the least movement. Of equals it is the nearest. */
export function easiestMark(field: Field, unit: Unit, range: number): Mark | undefined {
  const enemies = nearestFirst(unit, preyOf(field, unit));
  const seen = enemies.find(({ at }) => inSights(field.terrain, unit.at, at, range));
  if (seen) return { target: seen, need: 0, advances: [], approach: null };
  let easiest: Mark | undefined;
  for (const target of enemies) {
    if (easiest && gap(unit.at, target.at) - range >= easiest.need) break;
    const mark = markOf(field, unit, target, range);
    if (!easiest || mark.need < easiest.need) easiest = mark;
  }
  return easiest;
}

function markOf(field: Field, unit: Unit, target: Unit, range: number): Mark {
  const approach = approachTo(field, unit, target);
  const sighting = firstSighting(field.terrain, target.at, range, unit.at, approach.route);
  const need = sighting + climbOf(field, unit, pathUpTo(unit.at, approach.route, sighting));
  const most = allowance(field, unit, 'advance') - 1;
  if (unit.frozen || gap(unit.at, target.at) - range > most) return { target, need, advances: [], approach };

  // Round a corner, a step to the side often gives sight sooner than the way to the target does.
  const ways: Path[] = [approach.route, [target.at]];
  for (const way of SIDEWAYS) {
    const end = offset(unit.at, way, Math.min(most, 2 * BOARD_SIZE));
    if (passesWithin(unit.at, end, target.at, (range + BASE + MARGIN) ** 2)) ways.push([end]);
  }
  const room = new Room(field, unit.id);
  const advances: Point[][] = [];
  for (const way of ways) {
    const path = intoSight(field, unit, target, range, pathUpTo(unit.at, way, most), room);
    if (path && leapsOf(field, unit, path).length === 0) advances.push(path);
  }
  return {
    target,
    need: Math.min(need, ...advances.map((path) => movementFor(field, unit, path))),
    advances,
    approach,
  };
}

function intoSight(field: Field, unit: Unit, target: Unit, range: number, way: Path, room: Room): Point[] | null {
  const most = pathLength(unit.at, way);
  const first = firstSighting(field.terrain, target.at, range, unit.at, way);
  for (let length = first + MARGIN; length < most + MARGIN + 1; length += STRETCH) {
    const path = pathUpTo(unit.at, way, Math.min(length, most));
    const end = path.at(-1) ?? unit.at;
    if (room.isFree(end) && inSights(field.terrain, end, target.at, range) && !whyNotMove(field, unit, 'advance', path))
      return path;
  }
  return null;
}

/** Straight Advances all round the unit, legal or not but over no edge, to free spots with the target in range and sight. */
export function otherPosts(field: Field, unit: Unit, target: Unit, range: number): Point[][] {
  const most = allowance(field, unit, 'advance') - 2;
  const room = new Room(field, unit.id);
  const posts: Point[][] = [];
  for (const way of SIDEWAYS) {
    for (const length of [most / 2, most]) {
      const spot = offset(unit.at, way, length);
      if (
        inSights(field.terrain, spot, target.at, range) &&
        room.isFree(spot) &&
        leapsOf(field, unit, [spot]).length === 0
      )
        posts.push([spot]);
    }
  }
  return posts;
}

/** A Rush that stops once the target is comfortably in range and sight, or else gets as far as it can. */
export function rushIntoRange(field: Field, unit: Unit, { target, approach }: Mark, range: number): Point[] | null {
  if (!approach || unit.frozen) return null;
  const { route, open } = approach;
  const comfortable = Math.max(range - 3 * INCH, range / 2);
  const enough = firstSighting(field.terrain, target.at, comfortable, unit.at, route) + MARGIN;
  const path = follow(field, unit, 'rush', route, Math.min(open, enough));
  return path && distance(unit.at, path.at(-1) ?? unit.at) > MARGIN ? path : follow(field, unit, 'rush', route, open);
}
