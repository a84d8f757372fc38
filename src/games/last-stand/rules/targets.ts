import { must } from '../../../engine/errors.ts';
import { gap, INCH, inches, squaredDistance, within } from '../geometry/measure.ts';
import { isScreened, sees } from '../geometry/sight.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Side, Spell, Unit } from '../model/unit.ts';
import type { Circumstances } from '../odds.ts';
import { has, shootingRange } from './profile.ts';
import { NEAR } from './wounds.ts';

export const SPELL_RANGE: Record<Spell, number> = { fire: 12 * INCH, freeze: 18 * INCH };
export const LEADER_RANGE = 6 * INCH;

export function findUnit(field: Pick<Field, 'units'>, id: string): Unit | undefined {
  for (const unit of field.units) if (unit.id === id) return unit;
  return undefined;
}

/** For an id that is known to be on the table. */
export function unitOf(field: Pick<Field, 'units'>, id: string): Unit {
  return must(findUnit(field, id), 'a unit on the table');
}

export function sideOf(field: Pick<Field, 'units'>, side: Side): Unit[] {
  return field.units.filter((unit) => unit.side === side);
}

export function enemiesOf(field: Pick<Field, 'units'>, unit: Pick<Unit, 'side'>): Unit[] {
  return field.units.filter((other) => other.side !== unit.side);
}

/** The friends that a Leader could give an extra action. */
export function followersOf(field: Field, leader: Unit): Unit[] {
  if (!has(leader, 'Leader')) return [];
  return field.units.filter(
    (other) =>
      other !== leader && other.side === leader.side && !other.stunned && within(leader.at, other.at, LEADER_RANGE),
  );
}

/** Why the unit could not shoot at the target from this spot, or null if it could. */
export function shotFault(field: Field, unit: Unit, target: Unit, from: Point = unit.at): string | null {
  const range = shootingRange(unit);
  return range === 0 ? `${unit.name} is no Shooter.` : sightFault(field, unit, target, from, range);
}

export function spellFault(field: Field, unit: Unit, spell: Spell, target: Unit, from: Point = unit.at): string | null {
  return has(unit, 'Wizard') ? sightFault(field, unit, target, from, SPELL_RANGE[spell]) : `${unit.name} is no Wizard.`;
}

function sightFault(field: Field, unit: Unit, target: Unit, from: Point, range: number): string | null {
  if (target.side === unit.side) return `${target.name} is a friend.`;
  if (!within(from, target.at, range)) {
    return `${target.name} is ${inches(gap(from, target.at))} away, beyond the range of ${inches(range)}.`;
  }
  return sees(field.terrain, from, target.at) ? null : `Solid terrain hides ${target.name}.`;
}

/** Whether the target has cover against a shot from this spot, for any reason. */
export function hasCover(field: Field, from: Point, target: Unit): boolean {
  return target.hunkered || has(target, 'Camouflaged') || isScreened(field.terrain, from, target.at);
}

/** What `odds.ts` needs to know of an attack that the unit makes from this spot. */
export function circumstancesOf(field: Field, unit: Unit, target: Unit, from: Point = unit.at): Circumstances {
  return {
    cover: hasCover(field, from, target),
    close: within(from, target.at, NEAR),
    targetHealer: hasHealer(field, target, target.at),
    attackerHealer: hasHealer(field, unit, from),
  };
}

function hasHealer(field: Field, unit: Unit, at: Point): boolean {
  return field.units.some(
    (other) =>
      other.side === unit.side &&
      within(other.at, at, NEAR) &&
      other.id !== unit.id &&
      !other.stunned &&
      has(other, 'Healer'),
  );
}

export function nearestFirst(unit: Pick<Unit, 'at'>, others: readonly Unit[]): Unit[] {
  return others.toSorted((a, b) => squaredDistance(unit.at, a.at) - squaredDistance(unit.at, b.at));
}
