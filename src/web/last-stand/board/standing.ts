import { type Point, RADIUS } from '../../../games/last-stand/model/index.ts';
import { shifted, span } from '../art/shapes.ts';

/** Something that stands up from a base, and so hides the ground behind it. */
export interface Standing {
  at: Point;
  height: number;
  breadth: number;
  /** It is a token: a disc that rises by so much with each step of swell. */
  rise?: number;
}

/** Weapons and wings stick out, and the ground between them is still ground. */
const BODY = 0.7;

/**
 * The spot that a pointer means: the base of the foremost figure that it is on, or else the ground under it.
 * A base comes before any figure, so that a goblin can be picked from behind a giant.
 */
export function spotMeant(pointer: Point, standing: readonly Standing[], swell: number): Point {
  if (standing.some(({ at }) => span(at, pointer) <= RADIUS)) return pointer;
  const touched = standing.filter(({ at, height, breadth, rise }) => {
    if (rise) return span(shifted(at, 0, (1 - swell) * swell * rise), pointer) <= RADIUS * swell;
    const up = (at.y - pointer.y) / (height * swell);
    const across = (pointer.x - at.x) / (breadth * swell * BODY);
    return (2 * up - 1) ** 4 + across ** 4 <= 1;
  });
  return touched.sort((a, b) => b.at.y - a.at.y)[0]?.at ?? pointer;
}
