// What makes a piece look high: its shadow, the faces under its edges, and its ways up.
import {
  type Mouth,
  mouthsOf,
  type Piece,
  type Point,
  WAY_WIDTH,
  type WayLook,
} from '../../../games/last-stand/model/index.ts';
import { type Coat, clipped, fill, SHADOW, stroke } from './brush.ts';
import type { Palette } from './palettes.ts';
import { alongRim, depth, line, middle, mix, outline, type Polygon, shifted, sides, span } from './shapes.ts';

/** The outline is the true edge, where the top is. The foot is drawn this far from it for each inch of height. */
const LEAN = { x: 9, y: 27 };
/** The sun is at the top left. */
const SHADE = { x: 58, y: 52 };
const SIGNAL = '#ffd866';
const INK = '#17130d';
const MARK_INSET = 112;

function dropped(corner: Point, height: number, by = LEAN): Point {
  return shifted(corner, by.x * height, by.y * height);
}

/** All that the polygon passes over on its way down. Each part is wound alike, so that together they fill once. */
function swept(polygon: Polygon, height: number, by: Point): string[] {
  return sides(polygon).map(([a, b]) => {
    const [from, to] = (b.x - a.x) * by.y > (b.y - a.y) * by.x ? [a, b] : [b, a];
    return outline([from, to, dropped(to, height, by), dropped(from, height, by)]);
  });
}

/** The shadow, and the faces that show below the edge, with a course for each inch. */
export function underside({ corners, look, height = 0 }: Piece, { stone: [dark, mid] }: Palette): Coat[] {
  const courses = Array.from({ length: height }, (_, inch) => outline(corners.map((at) => dropped(at, inch + 1))));
  const joints = alongRim(corners, look === 'crag' ? 46 : 84).map((top) => line([top, dropped(top, height)]));
  const faces = swept(corners, height, LEAN);
  return [
    stroke('#0c100a30', 54, outline(corners)),
    ...[1, 0.92, 0.84].map((share) => fill('#0c100a30', ...swept(corners, height * share, SHADE))),
    { ...fill(mid, ...faces), stroke: INK, width: 8 },
    fill(look === 'roof' ? '#6b4322e6' : `${dark}70`, ...faces),
    stroke(`${INK}80`, 4, ...(look === 'crag' ? [] : courses), ...joints),
  ];
}

/** The lit brink, and over it the ways up. */
export function brinkAndWays(piece: Piece, palette: Palette): Coat[] {
  const edge = outline(piece.corners);
  return [clipped(stroke('#fffbe8b3', 22, edge)), stroke(INK, 10, edge), ...waysUp(piece, palette)];
}

export function waysUp(piece: Piece, palette: Palette): Coat[] {
  return mouthsOf(piece).flatMap((mouth) => wayUp(mouth, piece.height ?? 0, palette));
}

/** A spot on a way up: `up` runs from 0 at its foot to 1 at its head, and `across` from -1 to 1. */
type OnWay = (up: number, across: number) => Point;

const HEAD = 70;
const FOOT = 62;

function wayUp({ way, middle: door, outward }: Mouth, height: number, palette: Palette): Coat[] {
  const foot = FOOT + Math.max(0, outward.x * LEAN.x + outward.y * LEAN.y) * height * 0.7;
  const at = (out: number, across: number): Point =>
    shifted(door, outward.x * out - outward.y * across, outward.y * out + outward.x * across);
  const on: OnWay = (up, across) => at(foot - up * (foot + HEAD), (across * WAY_WIDTH) / 2);
  const arrow = line([at(foot + 66, -46), at(foot + 26, 0), at(foot + 66, 46)]);
  return [...WAYS[way.look](on, palette), stroke(INK, 38, arrow), stroke(SIGNAL, 23, arrow)];
}

function band(on: OnWay, from: number, to: number): string {
  return outline([on(from, -1), on(from, 1), on(to, 1), on(to, -1)]);
}

function crossbars(on: OnWay, count: number, reach: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    line([-reach, reach].map((across) => on((index + 0.5) / count, across))),
  );
}

function rails(on: OnWay, reach: number): string[] {
  return [-reach, reach].map((across) => line([on(0, across), on(1, across)]));
}

const TREADS = [0, 1, 2, 3, 4];

const WAYS: Record<WayLook, (on: OnWay, palette: Palette) => Coat[]> = {
  steps: (on, { stone: [dark, mid, light] }) => [
    fill(mid, band(on, 0, 1)),
    ...TREADS.map((tread) => fill('#fffbe838', band(on, tread / TREADS.length, 1))),
    stroke(dark, 9, ...TREADS.map((tread) => line([-1, 1].map((across) => on(tread / TREADS.length, across))))),
    stroke(INK, 24, ...rails(on, 1)),
    stroke(light, 12, ...rails(on, 1)),
  ],
  ramp: (on) => [
    fill('#9a7040', band(on, 0, 1)),
    ...TREADS.map((part) => fill('#ffe9b829', band(on, part / TREADS.length, 1))),
    stroke('#3a241466', 4, ...rails(on, 0.6), ...rails(on, 0.2)),
    stroke('#4d331f', 9, ...crossbars(on, 3, 0.7)),
    stroke(INK, 22, ...rails(on, 1)),
    stroke('#c99d62', 11, ...rails(on, 1)),
  ],
  ladder: (on) => {
    const frame = [...crossbars(on, 4, 0.6), ...rails(on, 0.6)];
    return [fill(SHADOW, band(on, 0, 1)), stroke(INK, 24, ...frame), stroke('#f0cf94', 12, ...frame)];
  },
};

/** Where the height is written: toward a corner, and far from the ways up, since that is where models stand. */
export function markSpot(piece: Piece): Point {
  const { corners } = piece;
  const centre = middle(corners);
  const doors = mouthsOf(piece).map((mouth) => mouth.middle);
  const room = (spot: Point): number => Math.min(...(doors.length > 0 ? doors : [centre]).map((at) => span(spot, at)));
  const spots = corners.flatMap((corner) => [0.2, 0.3, 0.4, 0.5, 0.6, 0.8].map((share) => mix(corner, centre, share)));
  const inside = spots.filter((spot) => depth(corners, spot) >= MARK_INSET);
  return inside.sort((a, b) => room(b) - room(a))[0] ?? centre;
}
