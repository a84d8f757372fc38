import { distance, RADIUS } from '../geometry/measure.ts';
import { contains, shapeOf } from '../geometry/shapes.ts';
import { isScreened, sees } from '../geometry/sight.ts';
import type { Field } from '../model/state.ts';
import type { Piece, Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';

/** The unit nearest to a spot, if its centre is within `slop`. */
export function unitAt(field: Pick<Field, 'units'>, at: Point, slop: number): Unit | undefined {
  return field.units
    .filter((unit) => distance(unit.at, at) <= slop)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

export interface Measurement {
  /** An end that is on a unit counts from the edge of its base. */
  length: number;
  sight: 'clear' | 'cover' | 'blocked';
}

export function measure(field: Field, from: Point, to: Point): Measurement {
  const bases = [from, to].filter((end) => unitAt(field, end, 0)).length;
  const length = Math.max(0, distance(from, to) - bases * RADIUS);
  if (!sees(field.terrain, from, to)) return { length, sight: 'blocked' };
  return { length, sight: isScreened(field.terrain, from, to) ? 'cover' : 'clear' };
}

export function piecesAt(field: Pick<Field, 'terrain'>, at: Point): Piece[] {
  return field.terrain.pieces.filter((piece) => contains(shapeOf(piece), at));
}
