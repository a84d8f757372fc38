import { distanceToTouch } from '../geometry/ground.ts';
import { BASE, distance, INCH, type Path, pathLength } from '../geometry/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { APART, allowance, distanceToDanger } from '../rules/movement.ts';
import { enemiesOf, nearestFirst } from '../rules/targets.ts';
import { distanceUntilNear, follow, hazardsFor, routeTo } from './paths.ts';

/** How far out of its way a unit will go rather than roll for dangerous ground. */
const WORTH_AVOIDING_DANGER = 6 * INCH;

export interface Quarry {
  target: Unit;
  /** From base to base, round walls. */
  length: number;
}

/** The enemy with the shortest real path. Of equals it is the nearer in a straight line, and then the first set up. */
export function closestByPath(field: Field, unit: Unit): Quarry | undefined {
  let closest: Quarry | undefined;
  const enemies = nearestFirst(unit, enemiesOf(field, unit));
  for (const target of enemies) {
    if (closest && distance(unit.at, target.at) - BASE >= closest.length) break;
    const route = routeTo(field, unit, target.at, { apart: BASE, target });
    const length = route ? pathLength(unit.at, route) - BASE : Infinity;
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
  const troubled = best.cost > pathLength(unit.at, direct);
  if (troubled) {
    const dangerous = hazardsFor(field, unit, target.at, 'dangerous');
    const difficult = hazardsFor(field, unit, target.at, 'difficult');
    const skirts = distanceToDanger(field, unit, unit.at, direct) < Infinity ? 'dangerous' : 'difficult';
    for (const avoid of skirts === 'dangerous'
      ? [[...dangerous, ...difficult], dangerous]
      : [[...dangerous, ...difficult]]) {
      const route = avoid.length > 0 && routeTo(field, unit, target.at, { ...trip, avoid, limit: best.cost });
      const cost = route ? effortOf(field, unit, route) : Infinity;
      if (route && cost < best.cost) best = { route, skirts, cost };
    }
  }
  return { route: best.route, open: distanceUntilNear(unit.at, best.route, target.at, APART + 2), skirts: best.skirts };
}

/** A route's length, plus what its bad ground costs. Ground that it must start or end in is no reason to prefer another. */
function effortOf(field: Field, unit: Unit, route: Path): number {
  const end = route.at(-1) ?? unit.at;
  const meets = (kind: 'difficult' | 'dangerous'): boolean =>
    distanceToTouch(hazardsFor(field, unit, end, kind), unit.at, route) < Infinity;
  return (
    pathLength(unit.at, route) +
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
