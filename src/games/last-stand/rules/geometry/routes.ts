import FlatQueue from 'flatqueue';
import { Effort } from '../../../../engine/effort.ts';
import { distance, type Path } from '../../model/measure.ts';
import type { Point, Terrain } from '../../model/terrain.ts';
import { COMPASS } from './compass.ts';
import { fits, type Ground, groundOf, levelAt } from './ground.ts';
import { type Bill, outsetOf } from './outsets.ts';
import { crossingsOf, passageOf, tollOf } from './passage.ts';
import { passesWithin, type Shape, touches } from './shapes.ts';
import { thriftInForce } from './thrift.ts';
import { type Graph, graphOf, grazes, type Link, linksOf, MANY_WAYPOINTS, ring, type Waypoint } from './waypoints.ts';

/** A circle round a unit that the mover's centre stays out of, while the two are on one level. */
export interface Berth {
  at: Point;
  squaredRadius: number;
}

export interface RouteOptions {
  berths?: readonly Berth[];
  /** Difficult or dangerous pieces to keep out of. */
  avoid?: readonly Shape[];
  /** Longer routes are of no interest. Climbing counts towards it. */
  limit?: number;
  /** Whether it may take drops and jumps that need a roll. */
  daring?: boolean;
}

/**
 * The shortest way for a base between two spots, round walls and whatever else is given; or null. A `thrifty` search
 * with no `limit` that has to give up goes as near as it got, and from there straight on through whatever is there.
 */
export function findRoute(terrain: Terrain, from: Point, to: Point, options: RouteOptions = {}): Point[] | null {
  const { berths = [], limit = Infinity } = options;
  const ground = groundOf(terrain);
  if (distance(from, to) > limit || !fits(ground, to)) return null;
  // Most units are nowhere near the way, so each joins the search only once a route has run into it.
  const met: Berth[] = [];
  for (;;) {
    const search = new Search(graphOf(ground), met, options);
    const route = search.between(from, to);
    if (!route && search.gaveUp && limit === Infinity) return pathOf(bendsOf(search.nearest), to);
    if (!route) return null;
    const struck = berths.filter((berth) => entersBerth(ground, berth, from, route));
    if (struck.length === 0) return route;
    met.push(...struck);
  }
}

/** Whether `findRoute` would find a way from this spot to another where a base fits, with movement to `spare`. For asking of many. */
export function reachableFrom(
  terrain: Terrain,
  from: Point,
  options: RouteOptions,
): (to: Point, spare?: number) => boolean {
  const { berths = [], limit = Infinity } = options;
  const near = berths.filter(({ at, squaredRadius }) => distance(from, at) <= limit + Math.sqrt(squaredRadius));
  return new Search(graphOf(groundOf(terrain)), near, options).outFrom(from);
}

export function entersBerth(ground: Ground, berth: Berth, from: Point, path: Path): boolean {
  let last = from;
  for (const point of path) {
    if (crossesBerth(ground, berth, last, point)) return true;
    last = point;
  }
  return false;
}

function crossesBerth(ground: Ground, { at, squaredRadius }: Berth, a: Point, b: Point): boolean {
  if (!passesWithin(a, b, at, squaredRadius)) return false;
  if (ground.deck.length === 0) return true;
  const guarded = levelAt(ground, at);
  let level = levelAt(ground, a);
  let last = a;
  for (const crossing of crossingsOf(ground, a, b)) {
    if (level === guarded && passesWithin(last, crossing.at, at, squaredRadius)) return true;
    level = crossing.up ? crossing.height : 0;
    last = crossing.at;
  }
  return level === guarded && passesWithin(last, b, at, squaredRadius);
}

interface Trail {
  waypoint: Waypoint;
  length: number;
  before: Trail | null;
  /** Its last `link` is known to be open, and what that climbs is in its length. */
  paid: boolean;
  link: Link;
}

/** About how many sides of pieces a line is tested against, and what queueing a trail costs, in steps of `Effort`. */
const SIDES_MET = 40;
const QUEUE_STEPS = 20;
/** Among very many waypoints, a thrifty search counts the way still to go this many times, which finds a fair route soon. */
const HASTE = 2;
/** The searches from one spot that are remembered. The pointer asks for more without end. */
const MOST_REMEMBERED = 500;

/** A* over the table's graph, and over rings round the berths. */
class Search {
  readonly #graph: Graph;
  readonly #berths: readonly Berth[];
  readonly #avoid: readonly Shape[];
  readonly #limit: number;
  readonly #daring: boolean;
  readonly #thrift = thriftInForce();
  readonly #effort = this.#thrift?.forOneSearch() ?? new Effort(Infinity);
  readonly #haste: number;
  /** What testing one line costs. */
  readonly #lineSteps: number;
  readonly #bill: Bill = { steps: 0, linkSteps: 0, linked: [] };
  /** The trail that has come nearest to the goal. */
  nearest: Trail | null = null;

  constructor(graph: Graph, berths: readonly Berth[], { avoid = [], limit = Infinity, daring = false }: RouteOptions) {
    this.#graph = graph;
    this.#berths = berths;
    this.#avoid = avoid;
    this.#limit = limit;
    this.#daring = daring;
    this.#haste = this.#thrift && graph.waypoints.length > MANY_WAYPOINTS ? HASTE : 1;
    this.#lineSteps = SIDES_MET + graph.ground.solid.length + graph.ground.ledges.length + avoid.length + berths.length;
  }

  get gaveUp(): boolean {
    return this.#effort.isSpent;
  }

  /** A search that is remembered is paid for again, so that no choice depends on what came before. */
  between(start: Point, goal: Point): Point[] | null {
    const toll = this.#toll(start, goal);
    if (toll === 0) return pathOf([], goal);
    const { found: memory } = outsetOf(this.#graph, start);
    const key = this.#keyOf(goal);
    let found = memory.get(key);
    if (found && this.#effort.covers(found.bill.steps + found.bill.linkSteps)) {
      this.#effort.spend(found.bill.steps - this.#bill.steps);
      for (const waypoint of found.bill.linked) this.#linksOf(waypoint);
    } else {
      found = { bends: this.#bendsBetween(start, goal, toll), bill: this.#bill };
      if (memory.size === MOST_REMEMBERED) memory.clear();
      if (!this.gaveUp) memory.set(key, found);
    }
    return found.bends && pathOf(found.bends, goal);
  }

  #keyOf(goal: Point): string {
    let key = `${goal.x} ${goal.y} ${this.#limit} ${this.#daring} ${this.#haste}`;
    for (const { at, squaredRadius } of this.#berths) key += `, ${at.x} ${at.y} ${squaredRadius}`;
    for (const shape of this.#avoid) key += `; ${this.#graph.hazards.indexOf(shape)}`;
    return key;
  }

  /** `toll` is that of the straight line. */
  #bendsBetween(start: Point, goal: Point, toll: number): Point[] | null {
    // A last line that climbs costs more than it promised, so the search goes on while another could do better.
    let best: Trail | null = null;
    let least = distance(start, goal) + toll;
    this.#explore(
      start,
      (at) => distance(at, goal),
      (trail) => {
        const promised = trail.length + distance(trail.waypoint.at, goal);
        const length = promised + this.#tollFrom(trail.waypoint, goal);
        if (length < least) [best, least] = [trail, length];
        return promised >= least;
      },
    );
    return least < Infinity && least <= this.#limit ? bendsOf(best) : null;
  }

  outFrom(start: Point): (goal: Point, spare?: number) => boolean {
    const trails: Trail[] = [];
    this.#explore(
      start,
      () => 0,
      (trail) => {
        trails.push(trail);
        return false;
      },
    );
    return (goal, spare = 0) => {
      const limit = Math.min(this.#limit, Number.MAX_VALUE) - spare;
      if (distance(start, goal) > limit) return false;
      if (distance(start, goal) + this.#toll(start, goal) <= limit) return true;
      return trails.some(({ waypoint, length }) => {
        const flat = length + distance(waypoint.at, goal);
        return flat <= limit && flat + this.#tollFrom(waypoint, goal) <= limit;
      });
    };
  }

  /** Visits each waypoint by its shortest trail, the most promising first, until one is the last that is wanted. */
  #explore(start: Point, toGo: (at: Point) => number, isLast: (trail: Trail) => boolean): void {
    const { ground, waypoints } = this.#graph;
    if (this.gaveUp) return;
    this.#spend(waypoints.length + this.#berths.length * COMPASS.length * this.#lineSteps);
    const isUseful = ({ at, hazard }: Waypoint): boolean =>
      (!hazard || this.#avoid.includes(hazard)) &&
      (this.#limit === Infinity || distance(start, at) + toGo(at) <= this.#limit);
    const rings: Waypoint[] = [];
    for (const { at, squaredRadius } of this.#berths)
      for (const spot of ring(at, Math.sqrt(squaredRadius)))
        if (isUseful(spot) && this.#isOutsideBerths(spot.at, spot.at) && fits(ground, spot.at)) rings.push(spot);
    const all = rings.length > 0 ? waypoints.filter(isUseful).concat(rings) : [];
    const reached = new Set<Waypoint>();
    const open = new FlatQueue<Trail>();
    const extend = (before: Trail | null, link: Link, length: number, paid = false): void => {
      const waypoint = link.to;
      const left = toGo(waypoint.at);
      if (length + left > this.#limit || (waypoint.hazard && !this.#avoid.includes(waypoint.hazard))) return;
      this.#spend(QUEUE_STEPS);
      open.push({ waypoint, length, before, paid, link }, length + this.#haste * left);
    };
    const strikeOut = (before: Trail | null, to: Waypoint): void => {
      const length = distance(before?.waypoint.at ?? start, to.at);
      extend(before, { to, length, passage: undefined }, (before?.length ?? 0) + length);
    };

    for (const link of outsetOf(this.#graph, start).links) extend(null, link, link.length);
    for (const next of rings) if (grazes(next, start)) strikeOut(null, next);
    for (let trail = open.pop(); trail && !this.gaveUp; trail = open.pop()) {
      const here = trail.waypoint;
      if (reached.has(here)) continue;
      // A line is tested only when its turn comes, and for most it never does.
      const toll = trail.paid ? 0 : this.#toll(trail.before?.waypoint.at ?? start, here.at, trail.link);
      if (toll > 0) {
        if (toll < Infinity) extend(trail.before, trail.link, trail.length + toll, true);
        continue;
      }
      reached.add(here);
      if (isLast(trail)) return;
      if (toGo(here.at) < toGo(this.nearest?.waypoint.at ?? start)) this.nearest = trail;
      const onRing = rings.includes(here);
      this.#spend(onRing ? all.length : rings.length);
      if (!onRing)
        for (const link of this.#linksOf(here))
          if (!reached.has(link.to)) extend(trail, link, trail.length + link.length);
      for (const next of onRing ? all : rings)
        if (grazes(here, next.at) && grazes(next, here.at) && !reached.has(next)) strikeOut(trail, next);
    }
  }

  #spend(steps: number): void {
    this.#bill.steps += steps;
    this.#effort.spend(steps);
  }

  #linksOf(waypoint: Waypoint): Link[] {
    const { open, tested } = linksOf(this.#graph, waypoint);
    const steps = this.#graph.waypoints.length + tested * this.#lineSteps;
    this.#bill.linked.push(waypoint);
    this.#bill.linkSteps += steps;
    if (this.#thrift?.paidFor.has(waypoint) === false) {
      this.#thrift.paidFor.add(waypoint);
      this.#effort.spend(steps);
    }
    return open;
  }

  #tollFrom(waypoint: Waypoint, goal: Point): number {
    return grazes(waypoint, goal) ? this.#toll(waypoint.at, goal) : Infinity;
  }

  #isOutsideBerths(a: Point, b: Point): boolean {
    for (const berth of this.#berths) if (crossesBerth(this.#graph.ground, berth, a, b)) return false;
    return true;
  }

  /** What a line costs beyond its length, or Infinity if it is shut. */
  #toll(a: Point, b: Point, link?: Link): number {
    this.#spend(this.#lineSteps);
    if (link?.passage === null || !this.#isOutsideBerths(a, b)) return Infinity;
    for (const hazard of this.#avoid) if (touches(hazard, a, b)) return Infinity;
    const passage = link?.passage ?? passageOf(this.#graph.ground, a, b);
    if (link) link.passage = passage;
    return passage && (this.#daring || passage.leaps.length === 0) ? tollOf(passage) : Infinity;
  }
}

function bendsOf(end: Trail | null): Point[] {
  const bends: Point[] = [];
  for (let trail = end; trail; trail = trail.before) bends.push(trail.waypoint.at);
  return bends.reverse();
}

function pathOf(bends: Path, goal: Point): Point[] {
  return [...bends, goal].map(({ x, y }) => ({ x, y }));
}
