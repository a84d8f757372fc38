import { INCH, type Path, pathLength, TABLE } from '../geometry/measure.ts';
import type { Field } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { allowance } from '../rules/movement.ts';
import { canMoveTo, type Pace } from '../tactics/paths.ts';
import { contour, type Region } from './contour.ts';

/** A wall or a unit keeps a centre out of a strip at least an inch wide, so cells of half that miss neither. */
const CELL = INCH / 2;

/** The ground on which a move can end: the outline of every spot that `planMove` finds a way to. */
export function reachOf(field: Field, unit: Unit, gait: Pace, via: Path = []): Region {
  const left = Math.min(TABLE, allowance(field, unit, gait) - pathLength(unit.at, via));
  if (left <= 0) return [];
  return contour(via.at(-1) ?? unit.at, left, CELL, canMoveTo(field, unit, gait, via));
}
