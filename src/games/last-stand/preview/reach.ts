import { distance, INCH, onTable, type Path, pathLength, TABLE } from '../geometry/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { allowance, type Gait, moveFault } from '../rules/movement.ts';
import { planCharge, planMove } from '../tactics/paths.ts';
import { contour, type Region } from './contour.ts';

export type Pace = Exclude<Gait, 'charge'>;

/** A wall or a unit keeps a centre out of a strip at least an inch wide, so cells of half that miss neither. */
const CELL = INCH / 2;

/** A legal move to this very spot that begins with the player's own waypoints, `via`; or null. */
export function wayTo(field: Field, unit: Unit, gait: Pace, to: Point, via: Path = []): Point[] | null {
  const from = via.at(-1);
  if (!from) return planMove(field, unit, gait, to);
  if (pathLength(unit.at, via) + distance(from, to) > allowance(field, unit, gait) + 1) return null;
  const rest = planMove(field, { ...unit, at: from }, gait, to);
  return rest && !moveFault(field, unit, gait, [...via, ...rest]) ? [...via, ...rest] : null;
}

export function chargeWay(field: Field, unit: Unit, target: Unit, via: Path = []): Point[] | null {
  const rest = planCharge(field, { ...unit, at: via.at(-1) ?? unit.at }, target);
  return rest && !moveFault(field, unit, 'charge', [...via, ...rest], target) ? [...via, ...rest] : null;
}

/** The ground on which a move can end: the outline of every spot that `wayTo` finds a way to. */
export function reachOf(field: Field, unit: Unit, gait: Pace, via: Path = []): Region {
  const left = Math.min(TABLE, allowance(field, unit, gait) - pathLength(unit.at, via));
  if (left <= 0) return [];
  return contour(
    via.at(-1) ?? unit.at,
    left,
    CELL,
    (spot) => onTable(spot) && wayTo(field, unit, gait, spot, via) !== null,
  );
}
