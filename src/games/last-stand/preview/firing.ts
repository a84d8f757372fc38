import { pathLength, TABLE, within } from '../geometry/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { allowance, distanceToDanger, moveFault } from '../rules/movement.ts';
import { easiestMark } from '../tactics/firing.ts';

/** A short, safe Advance that gives a shot at this target, found as the horde finds its own. Empty if none is needed. */
export function firingWay(field: Field, unit: Unit, target: Unit, range: number): Point[] | null {
  if (!within(unit.at, target.at, range + allowance(field, unit, 'advance'))) return null;
  const duel = { ...field, units: field.units.filter(({ id, side }) => side === unit.side || id === target.id) };
  const mark = easiestMark(duel, unit, range);
  if (!mark?.approach) return mark ? [] : null;
  const cost = (path: Point[]): number =>
    pathLength(unit.at, path) + (distanceToDanger(field, unit, unit.at, path) < Infinity ? TABLE : 0);
  return (
    mark.advances.toSorted((a, b) => cost(a) - cost(b)).find((path) => !moveFault(field, unit, 'advance', path)) ?? null
  );
}
