// A unit tries many routes before it takes one, and a rehearsal tries the same again in every future. This is what they share.
import { distance, type Path } from '../../model/measure.ts';
import type { Point } from '../../model/terrain.ts';
import { type Graph, grazes, type Link, type Waypoint } from './waypoints.ts';

/** What is known of the routes from one spot. */
export interface Outset {
  from: Point;
  /** The first lines that they might take. */
  links: Link[];
  /** The searches that have run to their end, by what was asked. `bends` is null if there is no route. */
  found: Map<string, { bends: Path | null; bill: Bill }>;
}

/** What a search has cost. A decision pays for each waypoint's links only once, so those are listed apart. */
export interface Bill {
  steps: number;
  linkSteps: number;
  linked: Waypoint[];
}

/** The futures of a rehearsal are seldom at more units' turns than this. */
const KEPT = 8;
const recent = new WeakMap<Graph, Outset[]>();

export function outsetOf(graph: Graph, { x, y }: Point): Outset {
  const outsets = recent.get(graph) ?? [];
  const known = outsets.find(({ from }) => from.x === x && from.y === y);
  if (known) return known;
  const from = { x, y };
  const outset: Outset = { from, links: [], found: new Map() };
  for (const to of graph.waypoints)
    if (grazes(to, from)) outset.links.push({ to, length: distance(from, to.at), passage: undefined });
  recent.set(graph, [outset, ...outsets.slice(0, KEPT - 1)]);
  return outset;
}
