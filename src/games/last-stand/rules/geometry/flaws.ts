import { area, difference, EndType, FillRule, inflatePaths, JoinType, type Paths64, union } from 'clipper2-ts';
import { isObject, parseToFirstFault } from '../../../../engine/json.ts';
import { BOARD_SIZE, inches, MIDDLE, RADIUS } from '../../model/measure.ts';
import { type Point, type Terrain, terrainSchema } from '../../model/terrain.ts';
import { deckFlaw } from './deck-flaws.ts';
import { LEDGE_ROOM } from './decks.ts';
import { type Ground, groundOf } from './ground.ts';
import { contains, type Shape, segmentsMeet, shapeOf, windingOf } from './shapes.ts';

/** Why a table cannot be played on, and where to mark it. */
export interface Flaw {
  at: Point;
  why: string;
}

/** Clipper works in whole numbers, so it is given finer ones. */
const SCALE = 10;
/** A gap must be this much wider than a base, on each side, for every walker to be sure of finding it. */
const ELBOW_ROOM = 3;
/** A nook no deeper than this is within a charger's reach from outside. */
const NOOK = 60;
const MIN_OPEN_SHARE = 0.4;
const FEW_CORNERS = 150;

/** How closely the open ground is traced. */
interface Tracing {
  /** How far a side may cut inside the arc that it stands for. */
  tolerance: number;
  elbowRoom: number;
  nook: number;
}

const FINE: Tracing = { tolerance: 0.3, elbowRoom: ELBOW_ROOM, nook: NOOK };
/** It draws a fifth of the corners, and errs only against a table, so one that passes needs no closer look. */
const ROUGH: Tracing = { tolerance: 8, elbowRoom: ELBOW_ROOM + 8, nook: NOOK - 15 };

const verdicts = new WeakMap<Ground, Flaw | null>();

/** The first thing wrong with a table: a misshapen piece or deck, or a spot where a base fits but no walker can get. */
export function findFlaw(terrain: Terrain): Flaw | null {
  const ground = groundOf(terrain);
  let verdict = verdicts.get(ground);
  if (verdict === undefined) {
    verdict =
      misshapen(terrain) ?? deckFlaw(terrain.pieces, ground) ?? (sealedOff(ground, ROUGH) && sealedOff(ground, FINE));
    verdicts.set(ground, verdict);
  }
  return verdict;
}

/** Whether this holds a table with so many corners of wall that `findFlaw` may take over a twentieth of a second. */
export function isSlowToCheck(value: unknown): boolean {
  if (!isObject(value) || value.terrain === undefined) return false;
  const { pieces = [] } = parseToFirstFault(terrainSchema, value.terrain).data ?? {};
  const walls = pieces.filter(({ kinds }) => kinds.includes('solid') || kinds.includes('deck'));
  return walls.flatMap(({ corners }) => corners).length > FEW_CORNERS;
}

function misshapen(terrain: Terrain): Flaw | null {
  for (const piece of terrain.pieces) {
    const shape = shapeOf(piece);
    const at = knotOf(shape);
    if (at) return { at, why: `the outline of the ${piece.look} crosses itself` };
    if (windingOf(shape) === 0) return { at: { x: shape.left, y: shape.top }, why: `the ${piece.look} has no area` };
  }
  return null;
}

function knotOf({ sides }: Shape): Point | undefined {
  return sides.find(([a, b], index) =>
    sides.slice(index + 2, index === 0 ? -1 : undefined).some(([c, d]) => segmentsMeet(a, b, c, d)),
  )?.[1];
}

function sealedOff(ground: Ground, { tolerance, elbowRoom, nook }: Tracing): Flaw | null {
  if (ground.solid.length + ground.deck.length === 0) return null;
  const walls = union(ground.solid.map(outlineOf), FillRule.NonZero);
  const ledges = ground.ledges.map(({ piece }) => piece.corners.map(scaled));
  const roomy = openGround(walls, ledges, RADIUS + elbowRoom, tolerance);
  const [largest, ...islands] = roomy.filter((path) => area(path) > 0).sort((a, b) => area(b) - area(a));
  const whole = BOARD_SIZE * SCALE * BOARD_SIZE * SCALE;
  if (!largest || roomy.reduce((sum, path) => sum + area(path), 0) < whole * MIN_OPEN_SHARE) {
    return { at: MIDDLE, why: 'solid terrain leaves too little room to play' };
  }
  const walkable = islands.length > 0 ? difference(roomy, islands, FillRule.NonZero) : roomy;
  const open = openGround(walls, ledges, RADIUS - FINE.tolerance, tolerance);
  const lost = difference(open, grown(walkable, nook, tolerance), FillRule.NonZero);
  if (lost.length === 0) return null;
  return { at: spotIn(lost), why: 'a base fits here, but walls or too tight a gap keep walkers from reaching it' };
}

function scaled({ x, y }: Point): Point {
  return { x: x * SCALE, y: y * SCALE };
}

function outlineOf(shape: Shape): Point[] {
  const outline = shape.sides.map(([corner]) => scaled(corner));
  return windingOf(shape) > 0 ? outline : outline.reverse();
}

/** Where the centre of a base of this radius can be. */
function openGround(walls: Paths64, ledges: Paths64, radius: number, tolerance: number): Paths64 {
  const near = Math.round(radius * SCALE);
  const far = BOARD_SIZE * SCALE - near;
  const table = [
    { x: near, y: near },
    { x: far, y: near },
    { x: far, y: far },
    { x: near, y: far },
  ];
  return difference(
    [table],
    [...grown(walls, radius, tolerance), ...grown(ledges, radius + LEDGE_ROOM - RADIUS, tolerance, EndType.Round)],
    FillRule.NonZero,
  );
}

function grown(paths: Paths64, by: number, tolerance: number, ends = EndType.Polygon): Paths64 {
  return inflatePaths(paths, by * SCALE, JoinType.Round, ends, 2, tolerance * SCALE);
}

/** The middle of the region if that lies in it, or else a point of its outline. */
function spotIn(region: Paths64): Point {
  const corners =
    [...region].sort((a, b) => area(b) - area(a))[0]?.map(({ x, y }) => ({ x: x / SCALE, y: y / SCALE })) ?? [];
  const mean = (axis: 'x' | 'y'): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const middle = { x: mean('x'), y: mean('y') };
  const spot = contains(shapeOf({ look: 'wall', kinds: [], corners }), middle) ? middle : (corners[0] ?? middle);
  return { x: Math.round(spot.x), y: Math.round(spot.y) };
}

/** As a sentence for someone who cannot see the mark. */
export function describeFlaw({ at, why }: Flaw): string {
  return `at ${inches(at.x)} from the left and ${inches(at.y)} from the top, ${why}`;
}
