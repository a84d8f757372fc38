import type { Point } from '../model/terrain.ts';
import { COMPASS, offset } from './compass.ts';
import { BASE, INCH, RADIUS, TABLE } from './measure.ts';
/** The spot nearest to `centre` that passes the test, from `least` away up to `reach`. */
export function nearestSpot(
  centre: Point,
  reach: number,
  passes: (spot: Point) => boolean,
  least = 10,
): Point | undefined {
  if (passes(centre)) return centre;
  for (let radius = least; radius <= reach; radius += radius < 1.6 * INCH ? 10 : 40) {
    for (const direction of COMPASS) {
      const spot = offset(centre, direction, radius);
      if (passes(spot)) return spot;
    }
  }
  return undefined;
}

/** Every spot of a square lattice over the table. */
export function lattice(spacing: number): Point[] {
  const lines = Array.from({ length: Math.floor((TABLE - BASE) / spacing) + 1 }, (_, line) => RADIUS + line * spacing);
  return lines.flatMap((y) => lines.map((x) => ({ x, y })));
}
