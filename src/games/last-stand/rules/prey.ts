import { enemiesOf, type Field } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';

/** Those that a unit goes after. A raider has eyes only for the ward while it stands, and the others only for heroes. */
export function preyOf(field: Pick<Field, 'units'>, unit: Unit): readonly Unit[] {
  const enemies = enemiesOf(field, unit);
  const wanted = enemies.filter(({ ward }) => ward === unit.raider);
  return wanted.length > 0 ? wanted : enemies;
}
