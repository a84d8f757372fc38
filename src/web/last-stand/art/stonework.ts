import type { Random } from '../../../engine/random.ts';
import type { Point } from '../../../games/last-stand/model/terrain.ts';
import { type Coat, castShadow, clipped, crack, fill, type Painter, SHADOW, slopes, stroke } from './brush.ts';
import type { Palette } from './palettes.ts';
import {
  alongRim,
  grain,
  line,
  lump,
  mix,
  nearestOn,
  outline,
  type Polygon,
  rounded,
  scatter,
  shifted,
  shrunk,
  sides,
  span,
  steps,
} from './shapes.ts';

/** Courses of stones that run with the piece's longest side. */
function masonry(polygon: Polygon, length: number, height: number): string[] {
  const { long, wide, at } = grain(polygon);
  return steps(wide, height).flatMap((across, row) =>
    steps(long + length, length).map((step) => {
      const along = step + ((row % 2) * length) / 2;
      const [end, foot] = [along + length, across + height];
      return outline([at(along, across), at(end, across), at(end, foot), at(along, foot)]);
    }),
  );
}

function stones(spots: Point[], size: number, { stone: [dark, mid, light] }: Palette, random: Random): Coat[] {
  const heaps = spots.map((spot) => lump(spot, size * (0.45 + random.fraction()), 5, random));
  const moved = (heap: Polygon, by: number): string => outline(heap.map((corner) => shifted(corner, by)));
  return [
    fill(SHADOW, ...heaps.map((heap) => moved(heap, size / 3))),
    { ...fill(mid, ...heaps.map(outline)), stroke: dark, width: 3 },
    fill(light, ...heaps.map((heap) => moved(shrunk(heap, 0.55), -size / 6))),
  ];
}

export const wall: Painter = (polygon, { stone: [dark, mid, light] }, random) => {
  const blocks = masonry(polygon, 64, 36);
  return [
    ...castShadow(polygon, 52),
    fill(mid, outline(polygon)),
    clipped(fill(`${light}aa`, ...blocks.filter(() => random.fraction() < 0.4))),
    clipped(stroke(`${dark}aa`, 4, ...blocks)),
    clipped(stroke(`${light}cc`, 14, outline(polygon.map((corner) => shifted(corner, 5))))),
    stroke(dark, 9, outline(polygon)),
  ];
};

export const building: Painter = (polygon, { roofs, stone }, random) => {
  const { long, wide, at } = grain(polygon);
  const half = Math.max(0, long - wide * 0.75);
  const ridge: [Point, Point] = [at(-half, 0), at(half, 0)];
  const top = (corner: Point): Point => nearestOn(ridge, corner);
  const courses = [0.14, 0.28, 0.42, 0.56, 0.7, 0.84].map((up) => polygon.map((eave) => mix(eave, top(eave), up)));
  const joints = courses.flatMap((course) => alongRim(course, 44).filter(() => random.fraction() < 0.6));
  const stack = (size: number): Point[] =>
    [-1, 1].flatMap((side) => [-side, side].map((end) => at(half * 0.6 + end * size, wide * 0.35 + side * size)));
  return [
    ...castShadow(polygon, 80),
    fill(random.pick(roofs), outline(polygon)),
    ...slopes(polygon, top, 0.42),
    clipped(stroke('#1a0d0847', 5, ...courses.map(outline))),
    clipped(stroke('#1a0d0833', 4, ...joints.map((joint) => line([joint, shifted(joint, 0, 1), joint])))),
    clipped(stroke('#2b1810b3', 13, line(ridge), ...polygon.map((eave) => line([eave, top(eave)])))),
    clipped(stroke('#ffe9c459', 5, line(ridge), ...polygon.map((eave) => line([eave, top(eave)])))),
    stroke('#24160f', 9, outline(polygon)),
    ...castShadow(stack(22), 24).map(clipped),
    clipped({ ...fill(stone[2], outline(stack(24))), stroke: stone[0], width: 5 }),
    clipped(fill('#17110e', outline(stack(11)))),
  ];
};

export const rocks: Painter = (polygon, palette, random) => {
  const [dark, mid, light] = palette.stone;
  const plateau = shrunk(polygon, 0.52).map((at) => shifted(at, random.between(-34, 6), random.between(-34, 6)));
  const top = (corner: Point): Point => plateau[polygon.indexOf(corner)] ?? corner;
  return [
    ...castShadow(polygon, 66),
    fill(mid, outline(polygon)),
    ...slopes(polygon, top, 0.6),
    clipped(fill(`${light}88`, outline(plateau))),
    clipped(stroke(`${dark}77`, 4, outline(plateau), ...polygon.map((foot) => line([foot, top(foot)])))),
    clipped(stroke(`${dark}88`, 4, ...scatter(polygon, 130, 20, random).map((spot) => crack(spot, 80, random)))),
    stroke(dark, 9, outline(polygon)),
    ...stones(scatter(plateau, 150, 36, random), 34, palette, random),
  ];
};

/** Its walls are low stumps with wide gaps, so that nobody takes it for solid. */
export const ruin: Painter = (polygon, palette, random) => {
  const [dark, mid, light] = palette.stone;
  const flags = masonry(polygon, 76, 62);
  const stumps = sides(polygon).flatMap(([a, b]) =>
    [[a, b] as const, [b, a] as const].map(([from, to]) => [
      from,
      mix(from, to, Math.min(0.38, random.between(30, 190) / span(from, to))),
    ]),
  );
  return [
    fill(`${dark}70`, outline(polygon)),
    clipped({ ...fill(`${mid}cc`, ...flags.filter(() => random.fraction() < 0.8)), stroke: `${dark}70`, width: 4 }),
    clipped(fill(`${light}55`, ...flags.filter(() => random.fraction() < 0.25))),
    clipped(
      fill(
        `${palette.leaves[1]}77`,
        ...scatter(polygon, 220, 0, random).map((spot) => rounded(lump(spot, 62, 10, random, 0.6))),
      ),
    ),
    stroke(`${dark}88`, 5, outline(polygon)),
    ...stones(scatter(polygon, 170, 30, random), 17, palette, random),
    stroke(SHADOW, 40, ...stumps.map((stump) => line(stump.map((end) => shifted(end, 16))))),
    stroke(dark, 38, ...stumps.map(line)),
    stroke(light, 26, ...stumps.map(line)),
    stroke(mid, 9, ...stumps.map((stump) => line(stump.map((end) => shifted(end, 7))))),
  ];
};

export const rubble: Painter = (polygon, palette, random) => [
  { ...fill(`${palette.stone[0]}66`, outline(polygon)), stroke: `${palette.stone[0]}40`, width: 22 },
  ...stones(scatter(polygon, 48, 4, random), 9, palette, random),
  ...stones(scatter(polygon, 92, 20, random), 27, palette, random),
];
