import { distance, RADIUS, towards } from '../../model/measure.ts';
import type { Mouth } from '../../model/mouths.ts';
import type { Point } from '../../model/terrain.ts';
import { COMPASS, HALF_STEP, offset } from './compass.ts';
import { LEDGE_ROOM } from './decks.ts';
import { fits, type Ground } from './ground.ts';
import { type Passage, passageOf } from './passage.ts';
import { type Shape, turn, windingOf } from './shapes.ts';

/** A spot just clear of something, where a shortest path may bend round it. */
export interface Waypoint {
  at: Point;
  /** Away from the obstacle, with length 1. */
  outward: Point;
  /** The sine of the furthest that a line through here may tilt and still only graze the obstacle. */
  spread: number;
  /** The difficult or dangerous piece that it leads round, if it is no wall's or unit's. */
  hazard: Shape | null;
  /** Its straight lines to the table's other waypoints, worked out when first needed. */
  links: Links | null;
}

/** A straight line to a waypoint. */
export interface Link {
  to: Waypoint;
  length: number;
  /** What the terrain does to it: null if it is shut, and undefined until that has been asked. */
  passage: Passage | null | undefined;
}

export interface Links {
  open: Link[];
  /** How many lines were tested against the walls to find them. */
  tested: number;
}

/** A table's visibility graph. */
export interface Graph {
  ground: Ground;
  waypoints: readonly Waypoint[];
  hazards: readonly Shape[];
}

/** Rounding to whole numbers can tilt a short line by this much. */
const SLACK = 3;
const HAZARD_MARGIN = 5;
const graphs = new WeakMap<Ground, Graph>();

export function graphOf(ground: Ground): Graph {
  let graph = graphs.get(ground);
  if (!graph) {
    const hazards = [...new Set([...ground.difficult, ...ground.dangerous])];
    const waypoints = [
      ...ground.solid.flatMap(roundWall),
      ...roundLedges(ground),
      ...ground.mouths.flatMap(besideMouth),
      ...hazards.flatMap(roundHazard),
    ];
    graph = { ground, hazards, waypoints: waypoints.filter(({ at }) => fits(ground, at)) };
    graphs.set(ground, graph);
  }
  return graph;
}

/** A shortest path only ever grazes an obstacle, which rules out most lines before any wall is tested. */
export function grazes(waypoint: Waypoint, point: Point): boolean {
  const dx = point.x - waypoint.at.x;
  const dy = point.y - waypoint.at.y;
  const tilt = Math.abs(dx * waypoint.outward.x + dy * waypoint.outward.y) - SLACK;
  return tilt <= 0 || tilt * tilt <= (dx * dx + dy * dy) * waypoint.spread * waypoint.spread;
}

export function linksOf(graph: Graph, from: Waypoint): Links {
  if (from.links) return from.links;
  const links: Links = { open: [], tested: 0 };
  for (const to of graph.waypoints) {
    if (!grazes(from, to.at) || !grazes(to, from.at) || to === from) continue;
    links.tested++;
    const passage = passageOf(graph.ground, from.at, to.at);
    if (passage) links.open.push({ to, length: distance(from.at, to.at), passage });
  }
  from.links = links;
  return from.links;
}

/** Several times what a drawn table has. */
export const MANY_WAYPOINTS = 1500;

/** The corners of a polygon that encloses the circle even after they are rounded. */
export function ring(centre: Point, radius: number, directions = COMPASS): Waypoint[] {
  return directions.map((outward) => ({
    at: offset(centre, outward, radius * 1.0049 + 0.75),
    outward,
    spread: HALF_STEP,
    hazard: null,
    links: null,
  }));
}

function roundWall(wall: Shape): Waypoint[] {
  return juttingCorners(wall).flatMap(({ at, arriving, leaving }) =>
    ring(
      at,
      RADIUS,
      COMPASS.filter((outward) => dot(outward, arriving) >= -HALF_STEP && dot(outward, leaving) <= HALF_STEP),
    ),
  );
}

/** Round every corner of a deck, and both sides of every mouth. */
function roundLedges({ ledges }: Ground): Waypoint[] {
  const ends = new Map(ledges.flatMap(({ piece }) => piece.corners).map((end) => [`${end.x} ${end.y}`, end]));
  return [...ends.values()].flatMap((end) => ring(end, LEDGE_ROOM));
}

/** A line through a mouth pays for the climb, so a drop in that direction has to bend, over the ledge next to it. */
function besideMouth({ middle, ends, outward }: Mouth): Waypoint[] {
  return ends.flatMap((end) =>
    [LEDGE_ROOM + 2, -LEDGE_ROOM - 2].map((far) => ({
      at: offset(towards(end, middle, -SLACK), outward, far),
      outward,
      spread: 1,
      hazard: null,
      links: null,
    })),
  );
}

/** Only a unit's centre counts for these, so one waypoint a corner will do. */
function roundHazard(hazard: Shape): Waypoint[] {
  return juttingCorners(hazard).map(({ at, arriving, leaving }) => {
    const outward = direction(leaving, arriving);
    return {
      at: offset(at, outward, HAZARD_MARGIN),
      outward,
      spread: dot(outward, arriving) + 0.02,
      hazard,
      links: null,
    };
  });
}

function juttingCorners(shape: Shape): { at: Point; arriving: Point; leaving: Point }[] {
  const winding = windingOf(shape);
  return shape.sides.flatMap(([before, at], index) => {
    const after = shape.sides[(index + 1) % shape.sides.length]?.[1] ?? at;
    if (turn(before, at, after) * winding <= 0) return [];
    return [{ at, arriving: direction(before, at), leaving: direction(at, after) }];
  });
}

function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
