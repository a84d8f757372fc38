import { fits, type Ground, groundOf } from '../geometry/ground.ts';
import { onTable, type Path, pathUpTo, squaredDistance, TABLE } from '../geometry/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { APART } from './movement.ts';

/** With a border of empty cells, so that every cell of the table has eight neighbours. */
const CELLS = TABLE / APART + 3;
/** Sorting the units into cells pays only once this many have been looked at one by one. */
const PATIENCE = 600;
const BACKING_STEP = 25;

/** The units of each cell, as linked lists. Units are numbered from 1, and 0 ends a list. */
interface Cells {
  first: number[];
  next: number[];
}

/** Where one unit could stand, for trying many spots. It holds until another unit moves. */
export class Room {
  readonly #ground: Ground;
  readonly #units: readonly Unit[];
  readonly #id: string | undefined;
  #looks = 0;
  #cells: Cells | undefined;

  constructor(field: Field, id?: string) {
    this.#ground = groundOf(field.terrain);
    this.#units = field.units;
    this.#id = id;
  }

  /** As `spotFault` would say. `apart` is no more than usual. */
  isFree(at: Point, apart = APART): boolean {
    return onTable(at) && !this.#isTaken(at, apart * apart) && fits(this.#ground, at);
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
    if (this.#looks < PATIENCE) {
      this.#looks += this.#units.length;
      for (const unit of this.#units) if (squaredDistance(unit.at, at) < least && unit.id !== this.#id) return true;
      return false;
    }
    this.#cells ??= this.#sorted();
    const { first, next } = this.#cells;
    const cell = cellOf(at);
    for (const step of AROUND) {
      for (let number = first[cell + step]; number; number = next[number]) {
        const unit = this.#units[number - 1];
        if (unit && squaredDistance(unit.at, at) < least && unit.id !== this.#id) return true;
      }
    }
    return false;
  }

  #sorted(): Cells {
    const first: number[] = new Array(CELLS * CELLS).fill(0);
    const next = [0];
    for (const { at } of this.#units) {
      const cell = cellOf(at);
      first[cell] = next.push(first[cell] ?? 0) - 1;
    }
    return { first, next };
  }
}

const AROUND = [0, -1, 1, -CELLS, CELLS, -CELLS - 1, -CELLS + 1, CELLS - 1, CELLS + 1];

function cellOf({ x, y }: Point): number {
  return (Math.floor(y / APART) + 1) * CELLS + Math.floor(x / APART) + 1;
}
