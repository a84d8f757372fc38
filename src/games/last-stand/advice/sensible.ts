import type { Ready } from '../model/decision.ts';
import { BASE, BOARD_SIZE, distance, INCH, MIDDLE } from '../model/measure.ts';
import {
  enemiesOf,
  type Field,
  findUnit,
  type Group,
  nearestFirst,
  type State,
  sideOf,
  unitOf,
} from '../model/state.ts';
import { EDGES, type Edge, type Point } from '../model/terrain.ts';
import { has, type Model, type Unit } from '../model/unit.ts';
import { actors, type Deed, readiness } from '../rules/activation.ts';
import { isStairhead, leapsOf } from '../rules/climbing.ts';
import { bearings, offset } from '../rules/geometry/compass.ts';
import { type Ground, groundOf, shapeAt } from '../rules/geometry/ground.ts';
import { middleOf, type Shape, touches } from '../rules/geometry/shapes.ts';
import { sees } from '../rules/geometry/sight.ts';
import { freeSpotNear, hidingPlace, judgeOfPlaces, postOn, STEALTH_GAP } from '../rules/table-setup.ts';
import { foesOf } from './foes.ts';
import { bestSpell, type Option, optionsFor } from './options.ts';
import { stairheadsOf } from './stairs.ts';

export interface SensibleMove {
  /** "Charge Ghoul 2", "Take cover in the ruin". No two in a list are alike. */
  label: string;
  action: Deed;
  /** Where the unit ends up. */
  at: Point;
}

/** Enough choices to play the whole game from a list, best first. Empty if the unit may not act now. */
export function sensibleMoves(state: State, unitId: string): SensibleMove[] {
  const { phase } = state;
  const unit = findUnit(state, unitId);
  if (!unit || phase.type !== 'battle' || !actors(state, phase).includes(unit)) return [];
  const ready = readiness(state, phase, unit);
  return [...openers(state, ready), ...distinct(state, unit, optionsFor(state, ready))];
}

/** What may come before the action. */
export function openers(state: State, ready: Ready): SensibleMove[] {
  const unit = unitOf(state, ready.unit);
  const { at } = unit;
  const moves: SensibleMove[] = [];
  if (ready.mayLead.length > 0) moves.push({ label: 'Give orders first', action: { type: 'lead', unit: unit.id }, at });
  const spell = ready.mayCast && bestSpell(state, unit, foesOf(state, unit), at);
  if (spell)
    moves.push({
      label: `Cast ${SPELL_NAMES[spell.cast.spell]} at ${spell.target.name} first`,
      action: { type: 'cast', unit: unit.id, ...spell.cast },
      at,
    });
  return moves;
}

/** The best option under each label. */
export function distinct(state: State, unit: Unit, options: readonly Option[]): (SensibleMove & Option)[] {
  const moves = new Map<string, SensibleMove & Option>();
  for (const option of options) {
    const label = labelOf(state, unit, option);
    if (!moves.has(label)) moves.set(label, { ...option, label, at: option.prospect.at });
  }
  return [...moves.values()];
}

const SPELL_NAMES = { fire: 'Fire', freeze: 'Freeze' };

export function labelOf(state: State, unit: Unit, option: Option): string {
  const { cast } = option.action;
  const spell = cast ? `, then cast ${SPELL_NAMES[cast.spell]} at ${unitOf(state, cast.target).name}` : '';
  const [leap] = 'path' in option.action ? leapsOf(state, unit, option.action.path) : [];
  return deedOf(state, unit, option) + (leap ? `, by a ${leap.how}` : '') + spell;
}

function deedOf(state: State, unit: Unit, { action, prospect }: Option): string {
  const target = 'target' in action && action.target !== undefined ? unitOf(state, action.target) : undefined;
  switch (action.type) {
    case 'hold':
      return target ? `Shoot ${target.name}` : 'Hold';
    case 'hunker':
      return 'Hunker down';
    case 'guard':
      return 'Stand guard';
    case 'charge':
      return `${target?.stunned ? 'Finish off' : 'Charge'} ${target?.name}`;
    case 'advance':
    case 'rush':
      return wayOf(state, unit, action.type, prospect.at, target) + (target ? ` and shoot ${target.name}` : '');
  }
}

function wayOf(state: State, unit: Unit, gait: 'advance' | 'rush', to: Point, target: Unit | undefined): string {
  const ground = groundOf(state.terrain);
  const { cover, hill, solid, deck } = ground;
  const [below, above] = [shapeAt(deck, unit.at), shapeAt(deck, to)];
  if (above && isStairhead(ground, to)) return `Hold the way up the ${above.piece.look}`;
  if (above && above !== below) return `Take the high ground on the ${above.piece.look}`;
  const shelter = shapeAt([...cover, ...hill], to);
  if (shelter && shelter !== shapeAt([...cover, ...hill], unit.at)) {
    return `Take cover ${cover.includes(shelter) ? 'in' : 'on'} the ${shelter.piece.look}`;
  }
  const [nearest = unit] = nearestFirst(unit, enemiesOf(state, unit));
  const hidesFrom = (at: Point): Shape | undefined =>
    sees(state.terrain, at, nearest.at) ? undefined : [...solid, ...deck].find((wall) => touches(wall, at, nearest.at));
  const wall = !target && !hidesFrom(unit.at) && hidesFrom(to);
  if (wall) return `Hide from ${nearest.name} behind the ${wall.piece.look}`;
  const closer = distance(to, nearest.at) < distance(unit.at, nearest.at);
  if (gait === 'rush') return `${closer ? 'Rush toward' : 'Run from'} ${nearest.name}`;
  if (target) return closer ? 'Advance' : 'Fall back';
  return `${closer ? 'Advance toward' : 'Fall back from'} ${nearest.name}`;
}

export interface Post {
  /** "In the woods, to the top left" */
  label: string;
  at: Point;
}

/** Legal spots to set a model up on, best first. There is always one. */
export function sensiblePosts(field: Field, model: Model): Post[] {
  const ground = groundOf(field.terrain);
  const { cover, hill, difficult, dangerous, deck } = ground;
  const enemies = enemiesOf(field, model);
  const friends = sideOf(field, model.side);
  const ambushes = enemies
    .slice(0, 6)
    .flatMap(({ at }) => bearings(4).map((way) => offset(at, way, STEALTH_GAP + BASE + 5)));
  const whyNotPlace = judgeOfPlaces(field, model);
  const spots = [...vantagesOn(field), ...ambushes].filter((at) => !whyNotPlace(at));
  if (spots.length === 0)
    spots.push((has(model, 'Stealthy') && hidingPlace(field, model)) || freeSpotNear(field, MIDDLE));

  const worthOf = (at: Point): number => {
    const shelter =
      (shapeAt(cover, at) || shapeAt(hill, at) || shapeAt(deck, at) ? 5 : 0) +
      (isStairhead(ground, at) ? 8 : 0) +
      (shapeAt(difficult, at) ? 3 : 0) -
      (shapeAt(dangerous, at) ? 30 : 0);
    // Heroes hold the middle, together. Enemies lie in wait as near to them as they may.
    const anchors = model.side === 'horde' ? enemies : friends;
    const apart = anchors.length > 0 ? Math.min(...anchors.map((unit) => distance(unit.at, at))) : 0;
    return shelter - (apart + (model.side === 'heroes' ? distance(at, MIDDLE) : 0)) / INCH;
  };
  const posts = new Map<string, Post>();
  for (const { at } of spots.map((spot) => ({ at: spot, worth: worthOf(spot) })).sort((a, b) => b.worth - a.worth)) {
    const label = labelOfPost(field, at);
    if (!posts.has(label)) posts.set(label, { label, at: { ...at } });
  }
  return [...posts.values()];
}

/** The first hero finds the same empty table before every wave. */
const whenEmpty = new WeakMap<Ground, readonly Point[]>();

/** The free spots nearest to the middle, to each shelter and to the top of each way up. */
function vantagesOn(field: Field): readonly Point[] {
  const ground = groundOf(field.terrain);
  const isEmpty = field.units.length === 0;
  const known = isEmpty && whenEmpty.get(ground);
  if (known) return known;
  const shelters = [...new Set([...ground.cover, ...ground.hill, ...ground.difficult])];
  const spots = [MIDDLE, ...shelters.map(middleOf), ...stairheadsOf(ground)].map((wish) => freeSpotNear(field, wish));
  if (isEmpty) whenEmpty.set(ground, spots);
  return spots;
}

/** Legal spots in the corners of the table, where a horde from several edges does not arrive all at once. */
export function cornerPosts(field: Field, model: Model): Post[] {
  const [near, far] = [3 * INCH, BOARD_SIZE - 3 * INCH];
  const whyNotPlace = judgeOfPlaces(field, model);
  return [
    { x: far, y: far },
    { x: near, y: near },
    { x: far, y: near },
    { x: near, y: far },
  ]
    .map((wish) => freeSpotNear(field, wish))
    .filter((at) => !whyNotPlace(at) && !shapeAt(groundOf(field.terrain).dangerous, at))
    .map((at) => ({ label: labelOfPost(field, at), at }));
}

function labelOfPost(field: Field, at: Point): string {
  const { deck, cover, hill, difficult } = groundOf(field.terrain);
  const piece = shapeAt([...deck, ...cover, ...hill, ...difficult], at)?.piece;
  return `${piece ? `${piece.look === 'hill' || piece.height ? 'On' : 'In'} the ${piece.look}` : 'In the open'}, ${quarterOf(at)}`;
}

function quarterOf({ x, y }: Point): string {
  const third = (coordinate: number): number => Math.floor((3 * coordinate) / BOARD_SIZE);
  const where = [['top', '', 'bottom'][third(y)], ['left', '', 'right'][third(x)]].filter(Boolean).join(' ');
  return where ? `at the ${where}` : 'in the middle';
}

/** The edge for the heroes to choose: far from them, and if it can be one that the horde already uses, to keep their backs clear. */
export function safestEdge(field: Field, groups: readonly Group[]): Edge {
  const worthOf = (edge: Edge): number =>
    roomFrom(field, edge) + (groups.some((group) => group.edge === edge) ? 6 * INCH : 0);
  return EDGES.reduce((best, edge) => (worthOf(edge) > worthOf(best) ? edge : best));
}

/** From an edge to the unit that is nearest to it. */
export function roomFrom(field: Field, edge: Edge): number {
  const post = postOn(edge, 0, 1);
  const axis = edge === 'top' || edge === 'bottom' ? 'y' : 'x';
  return Math.min(BOARD_SIZE, ...field.units.map(({ at }) => Math.abs(at[axis] - post[axis])));
}
