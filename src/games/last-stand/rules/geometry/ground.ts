import { distance, onBoard, type Path } from '../../model/measure.ts';
import { type Mouth, mouthsOf } from '../../model/mouths.ts';
import type { Point, Terrain, TerrainKind } from '../../model/terrain.ts';
import { LEDGE_ROOM, ledgesOf } from './decks.ts';
import { blocksBase, contains, firstTouch, isPassedBy, overlapsBase, type Shape, shapeOf } from './shapes.ts';

/** A table's pieces by kind. Equal tables share one, so slower things can be cached under it. */
export interface Ground extends Record<TerrainKind, readonly Shape[]> {
  ledges: readonly Shape[];
  /** The same ledges by deck, since most lines pass far from most decks. */
  rims: readonly { deck: Shape; ledges: readonly Shape[] }[];
  mouths: readonly Mouth[];
}

const MAX_TERRAINS = 64;
const byIdentity = new WeakMap<Terrain, Ground>();
const byContent = new Map<string, Ground>();

let latest: { terrain: Terrain; ground: Ground } | undefined;

/** It is asked thousands of times in a row about one table. */
export function groundOf(terrain: Terrain): Ground {
  if (latest?.terrain !== terrain) latest = { terrain, ground: byIdentity.get(terrain) ?? sharedGround(terrain) };
  return latest.ground;
}

function sharedGround(terrain: Terrain): Ground {
  const key = JSON.stringify(terrain.pieces);
  const ground = byContent.get(key) ?? survey(terrain);
  // A map keeps the order of insertion, so the first key is the one used longest ago.
  byContent.delete(key);
  byContent.set(key, ground);
  if (byContent.size > MAX_TERRAINS) byContent.delete(byContent.keys().next().value ?? key);
  byIdentity.set(terrain, ground);
  return ground;
}

function survey(terrain: Terrain): Ground {
  const shapes = terrain.pieces.map(shapeOf);
  const of = (kind: TerrainKind): Shape[] => shapes.filter(({ piece }) => piece.kinds.includes(kind));
  const deck = of('deck');
  const rims = deck.map((shape) => ({ deck: shape, ledges: ledgesOf(shape.piece) }));
  return {
    solid: of('solid'),
    cover: of('cover'),
    difficult: of('difficult'),
    dangerous: of('dangerous'),
    hill: of('hill'),
    deck,
    ledges: rims.flatMap(({ ledges }) => ledges),
    rims,
    mouths: deck.flatMap(({ piece }) => mouthsOf(piece)),
  };
}

/** Whether a base fits here, whatever units there are. */
export function fits(ground: Ground, centre: Point): boolean {
  if (!onBoard(centre)) return false;
  for (const wall of ground.solid) if (overlapsBase(wall, centre)) return false;
  return !straddles(ground, centre);
}

export function straddles(ground: Ground, centre: Point): boolean {
  for (const { deck, ledges } of ground.rims) {
    if (isPassedBy(deck, centre, centre, LEDGE_ROOM)) continue;
    for (const ledge of ledges) if (overlapsBase(ledge, centre, LEDGE_ROOM)) return true;
  }
  return false;
}

export function meetsLedge(ground: Ground, a: Point, b: Point): boolean {
  for (const { deck, ledges } of ground.rims) {
    if (isPassedBy(deck, a, b, LEDGE_ROOM)) continue;
    for (const ledge of ledges) if (blocksBase(ledge, a, b, LEDGE_ROOM)) return true;
  }
  return false;
}

/** Whether a base can slide straight between two spots where it fits, as far as solid terrain goes. */
export function slides(ground: Ground, a: Point, b: Point): boolean {
  for (const wall of ground.solid) if (blocksBase(wall, a, b)) return false;
  return true;
}

export function shapeAt(shapes: readonly Shape[], point: Point): Shape | undefined {
  for (const shape of shapes) if (contains(shape, point)) return shape;
  return undefined;
}

/** In inches: the height of the deck under a point, or 0. Hills are walked onto, so they make no level of their own. */
export function levelAt(ground: Ground, point: Point): number {
  return shapeAt(ground.deck, point)?.piece.height ?? 0;
}

/** In inches: how high a unit stands, on a deck or a hill. */
export function heightAt(terrain: Terrain, point: Point): number {
  const ground = groundOf(terrain);
  return levelAt(ground, point) || (shapeAt(ground.hill, point) ? 1 : 0);
}

/** How far along a path it first touches any of the shapes, or Infinity. */
export function distanceToTouch(shapes: readonly Shape[], from: Point, path: Path): number {
  if (shapes.length === 0) return Infinity;
  let walked = 0;
  let last = from;
  for (const point of path) {
    let share = Infinity;
    for (const shape of shapes) share = Math.min(share, firstTouch(shape, last, point));
    if (share <= 1) return walked + share * distance(last, point);
    walked += distance(last, point);
    last = point;
  }
  return Infinity;
}
