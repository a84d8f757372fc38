import {
  BASE,
  CONTACT,
  INCH,
  inches,
  onBoard,
  type Path,
  pathUpTo,
  SPACING,
  squaredDistance,
  within,
} from '../model/measure.ts';
import { enemiesOf, type Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { climbOf, leapsOf, movementFor, whyNotStorm } from './climbing.ts';
import { Cells } from './geometry/cells.ts';
import { distanceToTouch, fits, type Ground, groundOf, slides, straddles } from './geometry/ground.ts';
import { type Leap, passageOf } from './geometry/passage.ts';
import { type Berth, entersBerth } from './geometry/routes.ts';
import { overlapsBase } from './geometry/shapes.ts';
import { sees } from './geometry/sight.ts';

/** `step` is the move after a melee, and `push` the one that a stunned unit is made to take. */
export type Gait = 'advance' | 'rush' | 'charge' | 'step' | 'push';

/** Centres this far apart keep the 1" between bases. */
export const APART = BASE + SPACING;

export interface MoveCheck {
  /** Why the move is not allowed, or null if it is. */
  whyNot: string | null;
  /** The movement that it takes, of which `climb` goes on ways up and down. */
  length: number;
  climb: number;
  /** Already halved if the path is `difficult`. */
  allowance: number;
  difficult: boolean;
  /** The move will roll for dangerous ground. */
  dangerous: boolean;
  /** The drops and jumps that it will roll for. For a unit that is pushed, the first is a fall. */
  leaps: readonly Leap[];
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
    whyNot: whyNotMove(field, unit, gait, path, target),
    length: movementFor(field, unit, path, target),
    climb: climbOf(field, unit, path, target),
    allowance: allowance(field, unit, gait) / (difficult ? 2 : 1),
    difficult,
    dangerous: distanceToDanger(field, unit, unit.at, path) < Infinity,
    leaps: leapsOf(field, unit, path),
  };
}

export function whyNotMove(field: Field, unit: Unit, gait: Gait, path: Path, target?: Unit): string | null {
  if (path.length > 0 && isRooted(unit, gait)) return `${unit.name} is frozen and cannot move.`;
  const end = path.at(-1) ?? unit.at;
  return (
    (target ? whyNotStorm(field, unit, path, target) : null) ??
    whyNotSoFar(field, unit, gait, path, target) ??
    (target ? whyNotContact(field, unit, end, target) : whyNotStand(field, unit.id, end)) ??
    whyNotPass(field, unit, path, gait === 'charge' ? BASE : APART)
  );
}

/** Freeze stops the move of an activation, and not those that follow a melee. */
export function isRooted(unit: Unit, gait: Gait): boolean {
  return unit.frozen && gait !== 'step' && gait !== 'push';
}

function whyNotSoFar(field: Field, unit: Unit, gait: Gait, path: Path, target?: Unit): string | null {
  const length = Math.round(movementFor(field, unit, path, target));
  const full = allowance(field, unit, gait);
  if (length > full) {
    const that = climbOf(field, unit, path, target) > 0 ? 'With the climb, that' : 'That';
    return `${that} is further than the ${inches(full)} that ${unit.name} may move.`;
  }
  if (length > full / 2 && distanceToDifficulty(field, unit, path) < Infinity) {
    return `Difficult ground halves the move to ${inches(full / 2)}.`;
  }
  return null;
}

function whyNotContact(field: Field, unit: Unit, end: Point, target: Unit): string | null {
  if (!within(end, target.at, CONTACT) || !sees(field.terrain, end, target.at)) {
    return `A charge must end in base contact with ${target.name}.`;
  }
  return whyNotStand(field, unit.id, end, BASE);
}

/** Why the unit with this id cannot stand here. `apart` is the least distance between centres. */
export function whyNotStand(field: Field, id: string, at: Point, apart = APART): string | null {
  if (!onBoard(at)) return 'The base would leave the table.';
  const ground = groundOf(field.terrain);
  if (straddles(ground, at)) return 'The base would straddle the edge of a deck.';
  if (!fits(ground, at)) return 'The base would overlap solid terrain.';
  const other = unitNear(field.units, id, at, apart);
  if (!other) return null;
  return apart === APART ? `That is within 1" of ${other.name}.` : `The base would overlap ${other.name}.`;
}

export function isFree(field: Field, id: string, at: Point, apart = APART): boolean {
  return onBoard(at) && !unitNear(field.units, id, at, apart) && fits(groundOf(field.terrain), at);
}

function unitNear(units: readonly Unit[], id: string, at: Point, apart: number): Unit | undefined {
  if (isSorted(units) && !cellsOf(units).near(at, apart * apart, id)) return undefined;
  for (const other of units) if (squaredDistance(other.at, at) < apart * apart && other.id !== id) return other;
  return undefined;
}

/** What is in the way, between the start and a good end. Friends never are. */
export function whyNotPass(field: Field, unit: Unit, path: Path, apart: number): string | null {
  if (has(unit, 'Flying')) return path.every(onBoard) ? null : 'The base would leave the table.';
  const ground = groundOf(field.terrain);
  let last = unit.at;
  for (const point of path) {
    if (!onBoard(point)) return 'The base would leave the table.';
    if (!fits(ground, point) || !passageOf(ground, last, point)) {
      const walled = !slides(ground, last, point) || ground.solid.some((wall) => overlapsBase(wall, point));
      return walled ? 'Solid terrain is in the way.' : 'The sheer side of a deck is in the way.';
    }
    last = point;
  }
  for (const other of enemiesOf(field, unit)) {
    if (!entersBerth(ground, berthOf(other, unit, apart), unit.at, path)) continue;
    return apart === APART ? `The path passes within 1" of ${other.name}.` : `${other.name} is in the way.`;
  }
  return null;
}

/** A unit that begins too close to an enemy may move off, but no closer. */
export function berthOf(enemy: Unit, mover: Unit, apart: number): Berth {
  return { at: enemy.at, squaredRadius: Math.min(apart * apart, squaredDistance(enemy.at, mover.at)) };
}

/** Sorting the units into cells pays only once this many have been looked at one by one. */
const PATIENCE = 600;
/** So few are quicker to look at than to find in cells that are there already. */
const FEW = 24;
const BACKING_STEP = 25;

/** A horde's turn asks about one crowd again and again. */
let latest: Cells | undefined;

function isSorted(units: readonly Unit[]): boolean {
  return units.length > FEW && latest?.units === units;
}

function cellsOf(units: readonly Unit[]): Cells {
  if (latest?.units !== units) latest = new Cells(units);
  return latest.update();
}

/** Where one unit could stand, for trying many spots. It holds until another unit moves. */
export class Room {
  readonly #ground: Ground;
  readonly #units: readonly Unit[];
  readonly #id: string | undefined;
  #looks = 0;
  #cells: Cells | undefined;
  /** Spots are tried in rows and rings, so whoever was in the way of the last is likely to be again. */
  #blocker: Unit | undefined;

  constructor(field: Field, id?: string) {
    this.#ground = groundOf(field.terrain);
    this.#units = field.units;
    this.#id = id;
  }

  /** As `whyNotStand` would say. `apart` is no more than usual. */
  isFree(at: Point, apart = APART): boolean {
    return onBoard(at) && !this.#isTaken(at, apart * apart) && fits(this.#ground, at);
  }

  /** The path as far as its last free spot within `length`. Empty if there is none. */
  lastAlong(from: Point, path: Path, length: number): Point[] {
    for (let along = length; along > 0; along -= BACKING_STEP) {
      const walked = pathUpTo(from, path, along);
      if (this.isFree(walked.at(-1) ?? from)) return walked;
    }
    return [];
  }

  #isTaken(at: Point, least: number): boolean {
    if (this.#blocker && squaredDistance(this.#blocker.at, at) < least) return true;
    this.#blocker = this.#unitNear(at, least);
    return this.#blocker !== undefined;
  }

  #unitNear(at: Point, least: number): Unit | undefined {
    if (this.#looks < PATIENCE && !this.#cells && !isSorted(this.#units)) {
      this.#looks += this.#units.length;
      for (const unit of this.#units) if (squaredDistance(unit.at, at) < least && unit.id !== this.#id) return unit;
      return undefined;
    }
    this.#cells ??= cellsOf(this.#units);
    return this.#cells.near(at, least, this.#id);
  }
}
