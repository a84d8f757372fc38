import { BASE, BOARD_SIZE, INCH, type Path } from '../model/measure.ts';
import { enemiesOf, type Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { canGetAloft, movementFor } from '../rules/climbing.ts';
import { allowance } from '../rules/movement.ts';
import { canMoveTo, type Pace } from '../rules/paths.ts';
import { STEALTH_GAP } from '../rules/table-setup.ts';
import { type BoardPromptOf, pacesOf } from './plans.ts';

/** A wall or a unit keeps a centre out of a strip at least an inch wide, so cells of half that miss neither. */
const CELL = INCH / 2;

/** The ground on which a move can end: the outline of every spot that `planMove` finds a way to. */
export function reachOf(field: Field, unit: Unit, gait: Pace, via: Path = [], daring = true): Region {
  const left = Math.min(BOARD_SIZE, allowance(field, unit, gait) - movementFor(field, unit, via));
  if (left <= 0) return [];
  return contour(via.at(-1) ?? unit.at, left, CELL, canMoveTo(field, unit, gait, via, daring));
}

/** The ground within reach of each kind of move that the prompt allows, the longest first. Among decks these are the spots
 * reached on foot, and before them comes one that is `daring`: what only a drop or a jump reaches. */
export function reachesOf(
  field: Field,
  prompt: BoardPromptOf<'activate' | 'shift'>,
  via?: Path,
): { pace: Pace; region: Region; daring?: true }[] {
  const paces = pacesOf(prompt);
  const onFoot = paces.map((pace) => ({ pace, region: reachOf(field, prompt.unit, pace, via, false) }));
  if (!canGetAloft(field, prompt.unit, allowance(field, prompt.unit, paces[0]))) return onFoot;
  // By the even-odd rule, the outlines of the ground reached on foot cut it out of the rest.
  const region = [...reachOf(field, prompt.unit, paces[0], via), ...(onFoot[0]?.region ?? [])];
  return [{ pace: paces[0], region, daring: true }, ...onFoot];
}

/** The circles that a model's centre is set up outside of. */
export function keepOutOf(field: Field, { unit, stealthy }: BoardPromptOf<'place'>): { at: Point; radius: number }[] {
  return stealthy ? enemiesOf(field, unit).map(({ at }) => ({ at, radius: STEALTH_GAP + BASE })) : [];
}

/** Closed outlines, to be filled by the even-odd rule. */
export type Region = Point[][];

/** How closely an outline is found along each line of the grid. */
const PRECISION = 4;

/**
 * The outlines of the ground on which `holds` is true, within `radius` of a point, by marching squares. It knows
 * nothing of why a spot passes, so what it draws cannot drift from the test that it is given.
 */
function contour(centre: Point, radius: number, cell: number, holds: (spot: Point) => boolean): Region {
  const half = Math.ceil(radius / cell) + 1;
  const side = 2 * half + 1;
  const spotOf = (node: number): Point => ({
    x: centre.x + ((node % side) - half) * cell,
    y: centre.y + (Math.floor(node / side) - half) * cell,
  });
  const inside = Array.from({ length: side * side }, (_, node) => holds(spotOf(node)));

  // A crossing is named by its two nodes, the inner one first, and leads to the next one round its outline.
  const next = new Map<number, [number, number]>();
  const nameOf = (inner: number, outer: number): number => inner * side * side + outer;
  for (let row = 0; row < side - 1; row++) {
    for (let first = row * side; first < (row + 1) * side - 1; first++) {
      const here = inside[first];
      if (inside[first + 1] === here && inside[first + side] === here && inside[first + side + 1] === here) continue;
      const corners = [first, first + 1, first + side + 1, first + side];
      const corner = (turn: number): number => corners[turn % 4] ?? first;
      for (let turn = 0; turn < 4; turn++) {
        if (!inside[corner(turn)] || inside[corner(turn + 1)]) continue;
        let back = turn + 2;
        while (!inside[corner(back)]) back++;
        next.set(nameOf(corner(turn), corner(turn + 1)), [corner(back), corner(back - 1)]);
      }
    }
  }

  const region: Region = [];
  for (const start of next.keys()) {
    const outline: Point[] = [];
    for (let key = start, nodes = next.get(key); nodes; key = nameOf(...nodes), nodes = next.get(key)) {
      next.delete(key);
      outline.push(brink(spotOf(nodes[0]), spotOf(nodes[1]), holds));
    }
    region.push(outline);
  }
  return region;
}

/** The last spot that passes, between one that does and one that does not. */
function brink(inner: Point, outer: Point, holds: (spot: Point) => boolean): Point {
  if (Math.abs(inner.x - outer.x) + Math.abs(inner.y - outer.y) <= PRECISION) return inner;
  const middle = { x: Math.round((inner.x + outer.x) / 2), y: Math.round((inner.y + outer.y) / 2) };
  return holds(middle) ? brink(middle, outer, holds) : brink(inner, middle, holds);
}
