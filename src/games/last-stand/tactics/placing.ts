import { bearings, offset } from '../geometry/compass.ts';
import { groundOf, shapeAt } from '../geometry/ground.ts';
import { BASE, distance, INCH, MIDDLE, TABLE } from '../geometry/measure.ts';
import { middleOf } from '../geometry/shapes.ts';
import type { Field, Group } from '../model/state.ts';
import { EDGES, type Edge, type Point } from '../model/terrain.ts';
import type { Model } from '../model/unit.ts';
import { freeSpotNear, hidingPlace, placementFault, postOn, STEALTH_GAP } from '../rules/deployment.ts';
import { has } from '../rules/profile.ts';
import { enemiesOf, sideOf } from '../rules/targets.ts';

export interface Post {
  /** "In the woods, to the top left" */
  label: string;
  at: Point;
}

/** Legal spots to set a model up on, best first. There is always one. */
export function sensiblePosts(field: Field, model: Model): Post[] {
  const { cover, hill, difficult, dangerous } = groundOf(field.terrain);
  const shelters = [...new Set([...cover, ...hill, ...difficult])];
  const enemies = enemiesOf(field, model);
  const friends = sideOf(field, model.side);
  const ambushes = enemies
    .slice(0, 6)
    .flatMap(({ at }) => bearings(4).map((way) => offset(at, way, STEALTH_GAP + BASE + 5)));
  const wishes = [MIDDLE, ...shelters.map(middleOf)].map((wish) => freeSpotNear(field, wish));
  const spots = [...wishes, ...ambushes].filter((at) => !placementFault(field, model, at));
  if (spots.length === 0)
    spots.push((has(model, 'Stealthy') && hidingPlace(field, model)) || freeSpotNear(field, MIDDLE));

  const worthOf = (at: Point): number => {
    const shelter =
      (shapeAt(cover, at) || shapeAt(hill, at) ? 5 : 0) +
      (shapeAt(difficult, at) ? 3 : 0) -
      (shapeAt(dangerous, at) ? 30 : 0);
    // Heroes hold the middle, together. Enemies lie in wait as near to them as they may.
    const anchors = model.side === 'horde' ? enemies : friends;
    const apart = anchors.length > 0 ? Math.min(...anchors.map((unit) => distance(unit.at, at))) : 0;
    return shelter - (apart + (model.side === 'heroes' ? distance(at, MIDDLE) : 0)) / INCH;
  };
  const posts = new Map<string, Post>();
  for (const { at } of spots.map((spot) => ({ at: spot, worth: worthOf(spot) })).sort((a, b) => b.worth - a.worth)) {
    const piece = shapeAt(shelters, at)?.piece;
    const label = `${piece ? `${piece.look === 'hill' ? 'On' : 'In'} the ${piece.look}` : 'In the open'}, ${quarterOf(at)}`;
    if (!posts.has(label)) posts.set(label, { label, at: { ...at } });
  }
  return [...posts.values()];
}

function quarterOf({ x, y }: Point): string {
  const third = (coordinate: number): number => Math.floor((3 * coordinate) / TABLE);
  const where = [['top', '', 'bottom'][third(y)], ['left', '', 'right'][third(x)]].filter(Boolean).join(' ');
  return where ? `at the ${where}` : 'in the middle';
}

/** The edge for the heroes to choose: far from them, and if it can be one that the horde already uses, to keep their backs clear. */
export function safestEdge(field: Field, groups: readonly Group[]): Edge {
  const worthOf = (edge: Edge): number => {
    const post = postOn(edge, 0, 1);
    const room = Math.min(
      TABLE,
      ...field.units.map(({ at }) =>
        edge === 'top' || edge === 'bottom' ? Math.abs(at.y - post.y) : Math.abs(at.x - post.x),
      ),
    );
    return room + (groups.some((group) => group.edge === edge) ? 6 * INCH : 0);
  };
  return EDGES.reduce((best, edge) => (worthOf(edge) > worthOf(best) ? edge : best));
}
