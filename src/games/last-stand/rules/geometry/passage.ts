// What a straight line, or a path of them, meets among decks: ways to climb, and edges to drop or jump from.
import { must } from '../../../../engine/errors.ts';
import { distance, INCH, type Path } from '../../model/measure.ts';
import { type Point, WAY_WIDTH } from '../../model/terrain.ts';
import { type Ground, meetsLedge, slides } from './ground.ts';
import { contains, isPassedBy, type Shape, segmentsMeet, touches, turn } from './shapes.ts';

/** A gap no wider than this is as good as ground. */
export const STRIDE = INCH;
export const LONGEST_JUMP = 6 * INCH;

/** Where a centre passes on to a deck, or off it. */
export interface Crossing {
  /** How far from the start. */
  along: number;
  at: Point;
  /** The deck's, in inches. */
  height: number;
  up: boolean;
}

/** A drop or a jump that takes a roll. Its crossing is the brink. */
export interface Leap extends Crossing {
  how: 'drop' | 'jump';
  /** The height of a drop, or the width of a jump if that is more. */
  length: number;
}

export interface Passage {
  /** The crossings by a way, each of which costs its height. */
  climbs: readonly Crossing[];
  leaps: readonly Leap[];
}

export const LEVEL: Passage = { climbs: [], leaps: [] };

function pointAt(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** In order from `a`. */
export function crossingsOf(ground: Ground, a: Point, b: Point): Crossing[] {
  const crossings: Crossing[] = [];
  for (const deck of ground.deck) if (!isPassedBy(deck, a, b, 0)) addCrossings(crossings, deck, a, b);
  return crossings;
}

/** To meet a side is not always to cross it, so each meeting is judged by what lies beyond. */
function addCrossings(crossings: Crossing[], deck: Shape, a: Point, b: Point): void {
  const shares: number[] = [];
  for (const side of deck.sides) {
    const c = side[0];
    const d = side[1];
    if (!segmentsMeet(a, b, c, d)) continue;
    const before = turn(c, d, a);
    const after = turn(c, d, b);
    if (before !== after) insert(shares, before / (before - after), Number);
  }
  if (shares.length === 0) return;
  let on = contains(deck, a);
  for (let index = 0; index < shares.length; index++) {
    const share = must(shares[index]);
    const next = shares[index + 1];
    if (contains(deck, next === undefined ? b : pointAt(a, b, (share + next) / 2)) === on) continue;
    on = !on;
    const crossing = {
      along: share * distance(a, b),
      at: pointAt(a, b, share),
      height: deck.piece.height ?? 0,
      up: on,
    };
    insert(crossings, crossing, alongOf);
  }
}

const alongOf = ({ along }: Crossing): number => along;

/** Keeps a list in order. For the two or three items here, that is several times as quick as `sort`. */
function insert<T>(list: T[], item: T, rank: (item: T) => number): void {
  let place = list.length;
  for (; place > 0 && rank(must(list[place - 1])) > rank(item); place--) list[place] = must(list[place - 1]);
  list[place] = item;
}

/** How a walker gets straight from one spot where a base fits to another, or null if it cannot. */
export function passageOf(ground: Ground, a: Point, b: Point): Passage | null {
  if (!slides(ground, a, b)) return null;
  if (ground.deck.length === 0) return LEVEL;
  const crossings = crossingsOf(ground, a, b);
  if (meetsLedge(ground, a, b)) return overEdges(ground, crossings);
  return crossings.length === 0 ? LEVEL : { climbs: crossings, leaps: [] };
}

/** A base may meet a ledge only to go out over it, or to land from a jump. */
function overEdges(ground: Ground, crossings: readonly Crossing[]): Passage | null {
  const climbs: Crossing[] = [];
  const leaps: Leap[] = [];
  let landing: Crossing | undefined;
  for (let index = 0; index < crossings.length; index++) {
    const crossing = must(crossings[index]);
    if (crossing === landing) continue;
    if (ground.mouths.some(({ middle }) => distance(middle, crossing.at) <= WAY_WIDTH / 2)) {
      climbs.push(crossing);
      continue;
    }
    if (crossing.up) return null;
    const next = crossings[index + 1];
    const width = next ? Math.round(next.along - crossing.along) : Infinity;
    landing = next && next.height <= crossing.height && width <= LONGEST_JUMP ? next : undefined;
    const depth = (crossing.height - (landing?.height ?? 0)) * INCH;
    if (landing && width > STRIDE) leaps.push(leapAt(crossing, 'jump', Math.max(width, depth)));
    else if (depth > 0) leaps.push(leapAt(crossing, 'drop', depth));
  }
  return climbs.length < crossings.length ? { climbs, leaps } : null;
}

function leapAt({ along, at, height, up }: Crossing, how: Leap['how'], length: number): Leap {
  return { along, at, height, up, how, length };
}

/** For a whole path. A leg that cannot be walked adds nothing. */
export function passageAlong(ground: Ground, from: Point, path: Path): Passage {
  if (ground.deck.length === 0) return LEVEL;
  const climbs: Crossing[] = [];
  const leaps: Leap[] = [];
  let walked = 0;
  let last = from;
  for (const point of path) {
    const leg = passageOf(ground, last, point) ?? LEVEL;
    for (const climb of leg.climbs) climbs.push({ ...climb, along: walked + climb.along });
    for (const leap of leg.leaps) leaps.push({ ...leap, along: walked + leap.along });
    walked += distance(last, point);
    last = point;
  }
  return { climbs, leaps };
}

/** The movement that a passage's climbs cost. */
export function tollOf({ climbs }: Passage): number {
  let toll = 0;
  for (const { height } of climbs) toll += height * INCH;
  return toll;
}

/** Whether a ledge parts two bases, which then cannot touch. */
export function isParted(ground: Ground, a: Point, b: Point): boolean {
  return ground.ledges.some((ledge) => touches(ledge, a, b));
}
