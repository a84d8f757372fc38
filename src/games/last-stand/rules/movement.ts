import { distanceToTouch, fits, groundOf, slides } from '../geometry/ground.ts';
import {
  BASE,
  CONTACT,
  INCH,
  inches,
  onTable,
  type Path,
  pathLength,
  SPACING,
  squaredDistance,
  within,
} from '../geometry/measure.ts';
import { type Berth, entersBerth } from '../geometry/routes.ts';
import { sees } from '../geometry/sight.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { has } from './profile.ts';

/** `step` is the move after a melee, and `push` the one that a stunned unit is made to take. */
export type Gait = 'advance' | 'rush' | 'charge' | 'step' | 'push';

/** Centres this far apart keep the 1" between bases. */
export const APART = BASE + SPACING;

export interface MoveCheck {
  /** Why the move is not allowed, or null if it is. */
  fault: string | null;
  length: number;
  /** Already halved if the path is `difficult`. */
  allowance: number;
  difficult: boolean;
  /** The move will roll for dangerous ground. */
  dangerous: boolean;
}

/** How far a unit may move over open ground, Freeze aside. */
export function allowance(field: Pick<Field, 'closingIn'>, unit: Pick<Unit, 'rules' | 'side'>, gait: Gait): number {
  if (gait === 'step') return 3 * INCH;
  if (gait === 'push') return 2 * INCH;
  let advance = 6 * INCH;
  if (has(unit, 'Fast')) advance = 8 * INCH;
  if (has(unit, 'Slow')) advance = 4 * INCH;
  return (gait === 'advance' ? advance : 2 * advance) + (unit.side === 'horde' ? field.closingIn : 0);
}

/** How far along a path the unit meets difficult ground that slows it, or Infinity. */
export function distanceToDifficulty(field: Field, unit: Unit, path: Path): number {
  if (has(unit, 'Flying') || has(unit, 'Strider')) return Infinity;
  return distanceToTouch(groundOf(field.terrain).difficult, unit.at, path);
}

export function distanceToDanger(field: Field, unit: Unit, from: Point, path: Path): number {
  return has(unit, 'Flying') ? Infinity : distanceToTouch(groundOf(field.terrain).dangerous, from, path);
}

/** Measures and judges a move. A charge needs its `target`. */
export function checkMove(field: Field, unit: Unit, gait: Gait, path: Path, target?: Unit): MoveCheck {
  const difficult = distanceToDifficulty(field, unit, path) < Infinity;
  return {
    fault: moveFault(field, unit, gait, path, target),
    length: pathLength(unit.at, path),
    allowance: allowance(field, unit, gait) / (difficult ? 2 : 1),
    difficult,
    dangerous: distanceToDanger(field, unit, unit.at, path) < Infinity,
  };
}

export function moveFault(field: Field, unit: Unit, gait: Gait, path: Path, target?: Unit): string | null {
  if (path.length > 0 && isRooted(unit, gait)) return `${unit.name} is frozen and cannot move.`;
  const end = path.at(-1) ?? unit.at;
  return (
    lengthFault(field, unit, gait, path) ??
    (target ? contactFault(field, unit, end, target) : spotFault(field, unit.id, end)) ??
    wayFault(field, unit, path, gait === 'charge' ? BASE : APART)
  );
}

/** Freeze stops the move of an activation, and not those that follow a melee. */
export function isRooted(unit: Unit, gait: Gait): boolean {
  return unit.frozen && gait !== 'step' && gait !== 'push';
}

function lengthFault(field: Field, unit: Unit, gait: Gait, path: Path): string | null {
  const length = Math.round(pathLength(unit.at, path));
  const full = allowance(field, unit, gait);
  if (length > full) return `That is further than the ${inches(full)} that ${unit.name} may move.`;
  if (length > full / 2 && distanceToDifficulty(field, unit, path) < Infinity) {
    return `Difficult ground halves the move to ${inches(full / 2)}.`;
  }
  return null;
}

function contactFault(field: Field, unit: Unit, end: Point, target: Unit): string | null {
  if (!within(end, target.at, CONTACT) || !sees(field.terrain, end, target.at)) {
    return `A charge must end in base contact with ${target.name}.`;
  }
  return spotFault(field, unit.id, end, BASE);
}

/** Why the unit with this id cannot stand here. `apart` is the least distance between centres. */
export function spotFault(field: Field, id: string, at: Point, apart = APART): string | null {
  if (!onTable(at)) return 'The base would leave the table.';
  if (!fits(groundOf(field.terrain), at)) return 'The base would overlap solid terrain.';
  const other = unitNear(field.units, id, at, apart);
  if (!other) return null;
  return apart === APART ? `That is within 1" of ${other.name}.` : `The base would overlap ${other.name}.`;
}

export function isFree(field: Field, id: string, at: Point, apart = APART): boolean {
  return onTable(at) && !unitNear(field.units, id, at, apart) && fits(groundOf(field.terrain), at);
}

function unitNear(units: readonly Unit[], id: string, at: Point, apart: number): Unit | undefined {
  for (const other of units) if (squaredDistance(other.at, at) < apart * apart && other.id !== id) return other;
  return undefined;
}

/** What is in the way, between the start and a good end. Friends never are. */
export function wayFault(field: Field, unit: Unit, path: Path, apart: number): string | null {
  if (has(unit, 'Flying')) return path.every(onTable) ? null : 'The base would leave the table.';
  const ground = groundOf(field.terrain);
  let last = unit.at;
  for (const point of path) {
    if (!onTable(point)) return 'The base would leave the table.';
    if (!fits(ground, point) || !slides(ground, last, point)) return 'Solid terrain is in the way.';
    last = point;
  }
  for (const other of field.units) {
    if (other.side === unit.side || !entersBerth(berthOf(other, unit, apart), unit.at, path)) continue;
    return apart === APART ? `The path passes within 1" of ${other.name}.` : `${other.name} is in the way.`;
  }
  return null;
}

/** A unit that begins too close to an enemy may move off, but no closer. */
export function berthOf(enemy: Unit, mover: Unit, apart: number): Berth {
  return { at: enemy.at, squaredRadius: Math.min(apart * apart, squaredDistance(enemy.at, mover.at)) };
}
