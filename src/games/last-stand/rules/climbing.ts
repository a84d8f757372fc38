// What decks add to a unit's move. Flying ignores all of it.
import { distance, INCH, type Path, pathLength, RADIUS } from '../model/measure.ts';
import type { Field } from '../model/state.ts';
import { type Point, WAY_WIDTH } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { leapChance } from './falls.ts';
import { type Ground, groundOf, levelAt } from './geometry/ground.ts';
import { crossingsOf, isParted, LEVEL, type Leap, type Passage, passageAlong, tollOf } from './geometry/passage.ts';

/** A base on the ground this near to the middle of a way is at its foot. */
const FOOT = 2 * INCH;
/** A unit that cannot pay for a climb stops this far before it. */
const SHY = 3;

export function mindsDecks(field: Pick<Field, 'terrain'>, unit: Unit): boolean {
  return groundOf(field.terrain).deck.length > 0 && !has(unit, 'Flying');
}

/** False if a unit could be on no deck within this much movement, and so has no drop or jump to think of. */
export function canGetAloft(field: Field, unit: Unit, movement: number): boolean {
  if (!mindsDecks(field, unit)) return false;
  const ground = groundOf(field.terrain);
  return (
    levelAt(ground, unit.at) > 0 ||
    ground.mouths.some(({ middle }) => distance(unit.at, middle) - WAY_WIDTH / 2 <= movement)
  );
}

/** A charge that ends with its `target` at the other end of a way has that to climb too. */
function passageFor(field: Field, unit: Unit, path: Path, target?: Unit): Passage {
  if (!mindsDecks(field, unit)) return LEVEL;
  const ground = groundOf(field.terrain);
  const passage = passageAlong(ground, unit.at, path);
  if (!target) return passage;
  return { ...passage, climbs: passage.climbs.concat(crossingsOf(ground, path.at(-1) ?? unit.at, target.at)) };
}

/** The movement that goes on ways up and down. */
export function climbOf(field: Field, unit: Unit, path: Path, target?: Unit): number {
  return tollOf(passageFor(field, unit, path, target));
}

/** The movement that a path takes: its length and its climbs. */
export function movementFor(field: Field, unit: Unit, path: Path, target?: Unit): number {
  return pathLength(unit.at, path) + climbOf(field, unit, path, target);
}

/** How far along a route this much movement goes, were the route endless. */
export function lengthFor(field: Field, unit: Unit, route: Path, movement: number): number {
  let left = movement;
  for (const { along, height } of passageFor(field, unit, route).climbs) {
    if (along > left) break;
    left -= height * INCH;
    if (along > left) return along - SHY;
  }
  return left;
}

export function leapsOf(field: Field, unit: Unit, path: Path): readonly Leap[] {
  return passageFor(field, unit, path).leaps;
}

/** The chance of making every one. */
export function chanceOfLeaps(leaps: readonly Leap[]): number {
  return leaps.reduce((chance, { length }) => chance * leapChance(length), 1);
}

/** Whether a base here stands at the very top of a way up. */
export function isStairhead(ground: Ground, at: Point): boolean {
  return levelAt(ground, at) > 0 && ground.mouths.some(({ middle }) => distance(middle, at) <= RADIUS);
}

/** Whether a charge between these spots is a short one from the top of a way, after which the unit steps back there. */
export function isSally(field: Field, unit: Unit, from: Point, to: Point): boolean {
  return mindsDecks(field, unit) && distance(from, to) <= FOOT && isStairhead(groundOf(field.terrain), from);
}

/** Why the decks keep a charge that ends on this spot from its target, or null. */
export function whyNotStorm(field: Field, unit: Unit, path: Path, target: Unit): string | null {
  if (!mindsDecks(field, unit)) return null;
  if (isParted(groundOf(field.terrain), path.at(-1) ?? unit.at, target.at))
    return `${target.name} is on another level, with no way up between the two.`;
  for (const { at, up } of passageFor(field, unit, path, target).climbs) {
    const friend = up && blockerOf(field, unit, at);
    if (friend) return `A way up takes one at a time, and ${friend.name} has acted and stands at its foot.`;
  }
  return null;
}

function blockerOf(field: Field, unit: Unit, crossing: Point): Unit | undefined {
  const ground = groundOf(field.terrain);
  const foot = ground.mouths.find(({ middle }) => distance(middle, crossing) <= WAY_WIDTH / 2)?.middle ?? crossing;
  return field.units.find(
    ({ id, side, activated, stunned, at }) =>
      side === unit.side &&
      id !== unit.id &&
      activated &&
      !stunned &&
      distance(at, foot) <= FOOT + RADIUS &&
      levelAt(ground, at) === 0,
  );
}
