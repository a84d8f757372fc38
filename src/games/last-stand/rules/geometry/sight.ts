import { must } from '../../../../engine/errors.ts';
import { BASE, distance, type Path, towards, within } from '../../model/measure.ts';
import type { Point, Terrain } from '../../model/terrain.ts';
import { errata } from '../errata.ts';
import { type Ground, groundOf, heightAt, levelAt } from './ground.ts';
import { crossingsOf } from './passage.ts';
import { contains, type Shape, segmentsMeet, sideOfLine, touches, turn } from './shapes.ts';

/** Sight is the line between centres. It does not slip through the seam of two walls that touch. */
export function sees(terrain: Terrain, a: Point, b: Point): boolean {
  const ground = groundOf(terrain);
  for (const wall of ground.solid) if (touches(wall, a, b)) return false;
  for (const deck of ground.deck) if (touches(deck, a, b) && towersOver(ground, deck, a, b)) return false;
  return true;
}

/** A deck hides two units from each other only if both are lower than it. */
function towersOver(ground: Ground, { piece: { height = 0 } }: Shape, a: Point, b: Point): boolean {
  return levelAt(ground, a) < height && levelAt(ground, b) < height;
}

export function inSights(terrain: Terrain, eye: Point, target: Point, range: number): boolean {
  return within(eye, target, range) && sees(terrain, eye, target);
}

/** Whether terrain gives the target cover from this shooter. A piece that the shooter stands in gives none. */
export function isScreened(terrain: Terrain, shooter: Point, target: Point): boolean {
  const ground = groundOf(terrain);
  // A shot from deck to deck passes over whatever stands between them.
  const from = levelAt(ground, shooter) > 0 && levelAt(ground, target) > 0 ? target : shooter;
  for (const shape of ground.cover) if (touches(shape, from, target) && !contains(shape, shooter)) return true;
  return isUphill(terrain, shooter, target);
}

function isUphill(terrain: Terrain, shooter: Point, target: Point): boolean {
  if (!errata.inForce('a hill gives no cover from another hill'))
    return groundOf(terrain).hill.some((hill) => contains(hill, target) && !contains(hill, shooter));
  const height = heightAt(terrain, target);
  return height > 0 && height > heightAt(terrain, shooter);
}

/** Enough to clear a boundary once a point is rounded. */
const NUDGE = 2;

export interface Lookout {
  at: Point;
  range: number;
}

/** How far along a path a mover first comes into range and sight of `eye`; or Infinity. */
export function firstSighting(terrain: Terrain, eye: Point, range: number, from: Point, path: Path): number {
  return firstToSee(terrain, [{ at: eye, range }], from, path, 0)?.along ?? Infinity;
}

/** The lookout that a mover meets soonest, from `after` on, and how far along the path. Of equals it is the first listed. */
export function firstToSee<T extends Lookout>(
  terrain: Terrain,
  lookouts: readonly T[],
  from: Point,
  path: Path,
  after: number,
): { lookout: T; along: number } | undefined {
  let first: { lookout: T; along: number; place: number } | undefined;
  const screens: (Side | undefined)[] = [];
  let walked = 0;
  let last = from;
  for (const point of path) {
    if (first && walked > first.along) break;
    const leg = distance(last, point);
    for (let place = 0; place < lookouts.length && after - walked <= leg; place++) {
      const lookout = must(lookouts[place]);
      const entry = Math.max(after - walked, distanceToCircle(last, point, lookout.at, lookout.range + BASE));
      if (entry > leg || !beats(walked + entry, place, first)) continue;
      if (path.length > FEW_LEGS) {
        screens[place] = screenOf(terrain, lookout.at, last, point, screens[place]);
        if (screens[place]) continue;
      }
      const along = walked + sightingOnLeg(terrain, lookout, last, point, entry);
      if (along < Infinity && beats(along, place, first)) first = { lookout, along, place };
    }
    walked += leg;
    last = point;
  }
  return first;
}

function beats(along: number, place: number, first: { along: number; place: number } | undefined): boolean {
  return !first || along < first.along || (along === first.along && place < first.place);
}

type Side = Shape['sides'][number];

/** Along a path of more legs than this, it pays to remember what hid the last one. */
const FEW_LEGS = 8;

/** A side of a wall that hides the whole box round a leg. Its shadow is convex, so it is enough that it hides the corners. */
function screenOf(terrain: Terrain, eye: Point, a: Point, b: Point, likely: Side | undefined): Side | undefined {
  const corners = [a, b, { x: a.x, y: b.y }, { x: b.x, y: a.y }];
  const hides = (side: Side): boolean => corners.every((corner) => segmentsMeet(eye, corner, side[0], side[1]));
  if (likely && hides(likely)) return likely;
  return groundOf(terrain)
    .solid.find((wall) => touches(wall, eye, a))
    ?.sides.find(hides);
}

function sightingOnLeg(terrain: Terrain, { at: eye, range }: Lookout, a: Point, b: Point, entry: number): number {
  const leg = distance(a, b);
  if (inSights(terrain, eye, towards(a, b, Math.min(entry, leg)), range)) return entry;
  // Sight can only change where the leg crosses the line from the eye past a corner, or changes level.
  const ground = groundOf(terrain);
  const changes = crossingsOf(ground, a, b).map(({ along }) => along);
  for (const walls of [ground.solid, ground.deck])
    for (const share of shadowCrossings(walls, eye, a, b)) changes.push(share * leg);
  changes.push(entry);
  let found = Infinity;
  for (const change of changes) {
    const along = change + NUDGE;
    if (along > entry && along < found && inSights(terrain, eye, towards(a, b, Math.min(along, leg)), range))
      found = along;
  }
  return found === Infinity ? found : Math.min(found, leg);
}

/** How far from `a` the line to `b`, and on beyond it, first comes within `radius` of `centre`; or Infinity. */
export function distanceToCircle(a: Point, b: Point, centre: Point, radius: number): number {
  if (distance(a, centre) <= radius) return 0;
  const length = distance(a, b);
  const along = ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y)) / length;
  const across = turn(a, b, centre) / length;
  const depth = radius * radius - across * across;
  return along > 0 && depth >= 0 ? along - Math.sqrt(depth) : Infinity;
}

function shadowCrossings(walls: readonly Shape[], eye: Point, a: Point, b: Point): number[] {
  const shares: number[] = [];
  for (const wall of walls) {
    if (sideOfLine(wall, eye, a) * sideOfLine(wall, eye, b) > 0) continue;
    for (const side of wall.sides) {
      const before = turn(eye, side[0], a);
      const after = turn(eye, side[0], b);
      if (before !== after && before * after <= 0) shares.push(before / (before - after));
    }
  }
  return shares;
}
