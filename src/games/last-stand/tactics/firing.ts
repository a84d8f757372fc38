import { bearings, offset } from '../geometry/compass.ts';
import { distance, gap, INCH, type Path, pathLength, pathUpTo } from '../geometry/measure.ts';
import { firstSighting, inSights } from '../geometry/sight.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { allowance, moveFault } from '../rules/movement.ts';
import { Room } from '../rules/room.ts';
import { enemiesOf, nearestFirst } from '../rules/targets.ts';
import { follow } from './paths.ts';
import { type Approach, approachTo } from './pursuit.ts';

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
  const enemies = nearestFirst(unit, enemiesOf(field, unit));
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
  const need = firstSighting(field.terrain, target.at, range, unit.at, approach.route);
  const most = allowance(field, unit, 'advance') - 1;
  if (unit.frozen || gap(unit.at, target.at) - range > most) return { target, need, advances: [], approach };

  // Round a corner, a step to the side often gives sight sooner than the way to the target does.
  const ways: Path[] = [approach.route, [target.at], ...SIDEWAYS.map((way) => [offset(unit.at, way, most)])];
  const room = new Room(field, unit.id);
  const advances = ways.flatMap((way) => {
    const path = intoSight(field, unit, target, range, pathUpTo(unit.at, way, most), room);
    return path ? [path] : [];
  });
  return { target, need: Math.min(need, ...advances.map((path) => pathLength(unit.at, path))), advances, approach };
}

function intoSight(field: Field, unit: Unit, target: Unit, range: number, way: Path, room: Room): Point[] | null {
  const most = pathLength(unit.at, way);
  const first = firstSighting(field.terrain, target.at, range, unit.at, way);
  for (let length = first + MARGIN; length < most + MARGIN + 1; length += STRETCH) {
    const path = pathUpTo(unit.at, way, Math.min(length, most));
    const end = path.at(-1) ?? unit.at;
    if (room.isFree(end) && inSights(field.terrain, end, target.at, range) && !moveFault(field, unit, 'advance', path))
      return path;
  }
  return null;
}

/** Straight Advances all round the unit, legal or not, to free spots with the target in range and sight. */
export function otherPosts(field: Field, unit: Unit, target: Unit, range: number): Point[][] {
  const most = allowance(field, unit, 'advance') - 2;
  const room = new Room(field, unit.id);
  return SIDEWAYS.flatMap((way) => [offset(unit.at, way, most / 2), offset(unit.at, way, most)])
    .filter((spot) => room.isFree(spot) && inSights(field.terrain, spot, target.at, range))
    .map((spot) => [spot]);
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
