import { RADIUS } from '../../model/measure.ts';
import type { Piece, Point } from '../../model/terrain.ts';

/**
 * A piece made ready for measuring. Its outline belongs to it, so whatever grazes it touches it. On a table this
 * size every product below is a whole number under 2^53, which makes each test exact.
 */
export interface Shape {
  piece: Piece;
  sides: readonly (readonly [Point, Point])[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function shapeOf(piece: Piece): Shape {
  const corners = piece.corners.map(({ x, y }) => ({ x, y }));
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const sides = corners
    .map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner] as const)
    .filter(([a, b]) => a.x !== b.x || a.y !== b.y);
  return { piece, sides, left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Twice the signed area of the triangle: its sign tells on which side of `a`–`b` the point lies. */
export function turn(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** Twice the signed area. */
export function windingOf(shape: Shape): number {
  return shape.sides.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0);
}

function isBeside(shape: Shape, a: Point, b: Point, margin: number): boolean {
  return (
    Math.max(a.x, b.x) + margin < shape.left ||
    Math.min(a.x, b.x) - margin > shape.right ||
    Math.max(a.y, b.y) + margin < shape.top ||
    Math.min(a.y, b.y) - margin > shape.bottom
  );
}

/** The side of the endless line through `a` and `b` on which the shape's box lies, or 0 if it comes within `margin`. */
export function sideOfLine({ left, right, top, bottom }: Shape, a: Point, b: Point, margin = 0): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const across = dx * (top + bottom - 2 * a.y) - dy * (left + right - 2 * a.x);
  const reach = Math.abs(dx) * (bottom - top + 2 * margin) + Math.abs(dy) * (right - left + 2 * margin);
  return across > reach ? 1 : across < -reach ? -1 : 0;
}

/** Whether the line from `a` to `b` keeps more than `margin` from the box round the shape. */
export function isPassedBy(shape: Shape, a: Point, b: Point, margin: number): boolean {
  return isBeside(shape, a, b, margin) || sideOfLine(shape, a, b, margin) !== 0;
}

export function contains(shape: Shape, point: Point): boolean {
  if (isBeside(shape, point, point, 0)) return false;
  let inside = false;
  for (const side of shape.sides) {
    const a = side[0];
    const b = side[1];
    const across = turn(a, b, point);
    if (across === 0 && isBetween(a, b, point)) return true;
    if (a.y > point.y !== b.y > point.y && across > 0 === b.y > a.y) inside = !inside;
  }
  return inside;
}

/** For a point that is in line with `a` and `b`. */
function isBetween(a: Point, b: Point, point: Point): boolean {
  return (point.x - a.x) * (point.x - b.x) + (point.y - a.y) * (point.y - b.y) <= 0;
}

export function segmentsMeet(a: Point, b: Point, c: Point, d: Point): boolean {
  const cSide = turn(a, b, c);
  const dSide = turn(a, b, d);
  if (cSide * dSide > 0) return false;
  if (cSide === 0 && dSide === 0) {
    return (turn(c, d, a) === 0 && isBetween(c, d, a)) || isBetween(a, b, c) || isBetween(a, b, d);
  }
  return turn(c, d, a) * turn(c, d, b) <= 0;
}

/** Whether any part of the line from `a` to `b` is in the shape. */
export function touches(shape: Shape, a: Point, b: Point): boolean {
  if (isPassedBy(shape, a, b, 0)) return false;
  for (const side of shape.sides) if (segmentsMeet(a, b, side[0], side[1])) return true;
  return contains(shape, a);
}

/** The share of the way from `a` to `b` at which the line first touches the shape, or Infinity. */
export function firstTouch(shape: Shape, a: Point, b: Point): number {
  if (isPassedBy(shape, a, b, 0)) return Infinity;
  if (contains(shape, a)) return 0;
  let first = Infinity;
  for (const side of shape.sides) {
    if (!segmentsMeet(a, b, side[0], side[1])) continue;
    const before = turn(side[0], side[1], a);
    const after = turn(side[0], side[1], b);
    // A side that lies along the line is met at a corner, which the next side reports.
    if (before !== after) first = Math.min(first, before / (before - after));
  }
  return first;
}

/** Whether the line from `a` to `b` comes nearer to `centre` than the root of `squaredRadius`. */
export function passesWithin(a: Point, b: Point, centre: Point, squaredRadius: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const cx = centre.x - a.x;
  const cy = centre.y - a.y;
  const along = cx * dx + cy * dy;
  if (along <= 0) return cx * cx + cy * cy < squaredRadius;
  const squaredLength = dx * dx + dy * dy;
  if (along >= squaredLength) return (cx - dx) * (cx - dx) + (cy - dy) * (cy - dy) < squaredRadius;
  const across = cx * dy - cy * dx;
  return across * across < squaredRadius * squaredLength;
}

export function overlapsBase(shape: Shape, centre: Point, radius = RADIUS): boolean {
  if (isBeside(shape, centre, centre, radius)) return false;
  for (const side of shape.sides) if (passesWithin(side[0], side[1], centre, radius * radius)) return true;
  return contains(shape, centre);
}

/** Whether a base that is clear of the shape at both `a` and `b` would strike it on the way. */
export function blocksBase(shape: Shape, a: Point, b: Point, radius = RADIUS): boolean {
  if (isPassedBy(shape, a, b, radius)) return false;
  for (const side of shape.sides) {
    if (passesWithin(a, b, side[0], radius * radius) || segmentsMeet(a, b, side[0], side[1])) return true;
  }
  return false;
}

/** The middle of the box round the shape. */
export function middleOf({ left, right, top, bottom }: Shape): Point {
  return { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
}
