import { BASE, BOARD_SIZE, SPACING, squaredDistance } from '../../model/measure.ts';
import type { Point } from '../../model/terrain.ts';
import type { Unit } from '../../model/unit.ts';

/** A cell is as wide as two centres must be apart. */
const WIDTH = BASE + SPACING;
/** With a border of empty cells, so that every cell of the table has eight neighbours. */
const ACROSS = BOARD_SIZE / WIDTH + 3;
const AROUND = [0, -1, 1, -ACROSS, ACROSS, -ACROSS - 1, -ACROSS + 1, ACROSS - 1, ACROSS + 1];

function cellOf({ x, y }: Point): number {
  return (Math.floor(y / WIDTH) + 1) * ACROSS + Math.floor(x / WIDTH) + 1;
}

/** A crowd, sorted by where its units stand. It follows them as they move and as more join the list. */
export class Cells {
  readonly units: readonly Unit[];
  /** Where each was when it was sorted. A move gives a unit a new point, and never changes the old one. */
  readonly #spots: Point[] = [];
  /** The units of each cell, as linked lists. Units are numbered from 1, and 0 ends a list. */
  readonly #first: number[] = new Array(ACROSS * ACROSS).fill(0);
  readonly #next: number[] = [0];

  constructor(units: readonly Unit[]) {
    this.units = units;
  }

  update(): this {
    const { units } = this;
    const spots = this.#spots;
    for (let place = 0; place < units.length; place++) {
      const { at } = units[place] as Unit;
      const before = spots[place];
      if (at === before) continue;
      if (before) this.#unlink(place + 1, cellOf(before));
      this.#next[place + 1] = this.#first[cellOf(at)] ?? 0;
      this.#first[cellOf(at)] = place + 1;
      spots[place] = at;
    }
    return this;
  }

  /** Any unit but the one with this id whose centre is nearer than the root of `least`, which is at most a cell's width. */
  near(at: Point, least: number, id: string | undefined): Unit | undefined {
    const cell = cellOf(at);
    for (const step of AROUND) {
      for (let number = this.#first[cell + step]; number; number = this.#next[number]) {
        const unit = this.units[number - 1];
        if (unit && squaredDistance(unit.at, at) < least && unit.id !== id) return unit;
      }
    }
    return undefined;
  }

  #unlink(number: number, cell: number): void {
    const after = this.#next[number] ?? 0;
    if (this.#first[cell] === number) this.#first[cell] = after;
    for (let other = this.#first[cell]; other; other = this.#next[other])
      if (this.#next[other] === number) this.#next[other] = after;
  }
}
