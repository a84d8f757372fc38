import { clamp } from '../../../engine/clamp.ts';
import { BOARD_SIZE, INCH, type Point, RADIUS } from '../../../games/last-stand/model/index.ts';
import { RIM } from '../art/Ground.tsx';

/** The spot in the middle of the window, and the pixels to one unit of the table's length. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

const MARGIN = RIM + 40;
/** Above the top edge, for the figures that stand on it. */
const HEADROOM = 2 * INCH;
/** How tall an ordinary figure is, before it swells. */
const STATURE = 1.4 * INCH;
const CLOSEST = 90 / INCH;
/** Left to itself, the camera comes no closer than this. */
const CLOSE_ENOUGH = 30 / INCH;
const BREATHING_ROOM = 2.5 * INCH;
/** In pixels: the window's top right corner, which its buttons cover. */
const TOOLS: Size = { width: 56, height: 260 };

export function wholeBoard({ width, height }: Size): Camera {
  const side = BOARD_SIZE + 2 * MARGIN;
  return {
    x: BOARD_SIZE / 2,
    y: (BOARD_SIZE - HEADROOM) / 2,
    scale: Math.min(width / side, height / (side + HEADROOM)),
  };
}

/** Keeps the table in the window. */
export function confined(camera: Camera, size: Size): Camera {
  const furthest = wholeBoard(size).scale;
  const scale = clamp(camera.scale, furthest, CLOSEST);
  // From close by there is room for a giant on the top edge, and for the right edge beside the buttons.
  const nearness = Math.min(2, scale / furthest);
  const axis = (centre: number, pixels: number, before: number, after: number): number => {
    const middle = (BOARD_SIZE - before + after) / 2;
    const play = Math.max(0, (BOARD_SIZE + before + after) / 2 + MARGIN - pixels / scale / 2);
    return clamp(centre, middle - play, middle + play);
  };
  return {
    x: axis(camera.x, size.width, 0, ((nearness - 1) * TOOLS.width) / scale),
    y: axis(camera.y, size.height, HEADROOM * nearness, 0),
    scale,
  };
}

export function toBoard(camera: Camera, size: Size, pixel: Point): Point {
  return {
    x: camera.x + (pixel.x - size.width / 2) / camera.scale,
    y: camera.y + (pixel.y - size.height / 2) / camera.scale,
  };
}

export function toWindow(camera: Camera, size: Size, at: Point): Point {
  return {
    x: (at.x - camera.x) * camera.scale + size.width / 2,
    y: (at.y - camera.y) * camera.scale + size.height / 2,
  };
}

/** Zooms by `factor`, and brings what was under the pixel `from` to the pixel `to`. */
export function dragged(camera: Camera, size: Size, from: Point, to: Point, factor: number): Camera {
  const held = toBoard(camera, size, from);
  const { scale } = confined({ ...camera, scale: camera.scale * factor }, size);
  const under = toBoard({ ...camera, scale }, size, to);
  return confined({ x: camera.x + held.x - under.x, y: camera.y + held.y - under.y, scale }, size);
}

/** Whether a figure on each of these spots would be seen from head to foot. */
export function shows(camera: Camera, size: Size, points: readonly Point[]): boolean {
  const [side, top] = [Math.min(MARGIN, RADIUS * swell(camera.scale)), STATURE * swell(camera.scale)];
  const [near, far] = [toBoard(camera, size, { x: 0, y: 0 }), toBoard(camera, size, { x: size.width, y: size.height })];
  const corner = toBoard(camera, size, { x: size.width - TOOLS.width, y: TOOLS.height });
  const right = (y: number): number => (y - top < corner.y ? corner.x : far.x);
  return points.every(
    ({ x, y }) => x - side >= near.x && x + side <= right(y) && y - top >= near.y && y + side <= far.y,
  );
}

/** The closest view of all these points, but never closer than `closest`. */
export function framing(points: readonly Point[], size: Size, closest = CLOSE_ENOUGH): Camera {
  const extent = (axis: 'x' | 'y', room: number): { middle: number; length: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values) - room, Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low + 2 * BREATHING_ROOM };
  };
  const [across, down] = [extent('x', 0), extent('y', HEADROOM)];
  const scale = Math.min(closest, Math.max(1, size.width - TOOLS.width) / across.length, size.height / down.length);
  return confined({ x: across.middle + TOOLS.width / 2 / scale, y: down.middle, scale }, size);
}

/** The nearest whole point on the table. */
export function onTable({ x, y }: Point, margin = 0): Point {
  const axis = (value: number): number => Math.round(clamp(value, margin, BOARD_SIZE - margin));
  return { x: axis(x), y: axis(y) };
}

/** Bases keep an inch apart, so far-off figures can be drawn at over twice their size and still not crowd. Their bases never swell. */
export function swell(scale: number): number {
  return Math.max(1, Math.min(2.3, 40 / (scale * INCH)));
}
