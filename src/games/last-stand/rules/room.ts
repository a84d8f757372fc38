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

/** Where one unit could stand, for trying many spots. It holds until another unit moves. */
export class Room {
  readonly #ground: Ground;
  readonly #units: readonly Unit[];
  readonly #id: string | undefined;
  #looks = 0;
  #cells: (Point[] | undefined)[] | undefined;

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
    const cell = cellOf(at);
    for (const step of AROUND) {
      const centres = this.#cells[cell + step];
      if (centres) for (const centre of centres) if (squaredDistance(centre, at) < least) return true;
    }
    return false;
  }

  #sorted(): (Point[] | undefined)[] {
    const cells = new Array<Point[] | undefined>(CELLS * CELLS);
    for (const { id, at } of this.#units) {
      if (id !== this.#id) cells[cellOf(at)] = cells[cellOf(at)]?.concat(at) ?? [at];
    }
    return cells;
  }
}

const AROUND = [0, -1, 1, -CELLS, CELLS, -CELLS - 1, -CELLS + 1, CELLS - 1, CELLS + 1];

function cellOf({ x, y }: Point): number {
  return (Math.floor(y / APART) + 1) * CELLS + Math.floor(x / APART) + 1;
}
