import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { counted } from '../../../engine/text/words.ts';
import { BASE, INCH, RADIUS, squaredDistance, TABLE, within } from '../geometry/measure.ts';
import { lattice, nearestSpot } from '../geometry/spots.ts';
import type { Army } from '../model/army.ts';
import { type Deployment, type Field, type Group, HORDE, type State } from '../model/state.ts';
import { EDGES, type Edge, type Point } from '../model/terrain.ts';
import type { Model, Unit } from '../model/unit.ts';
import { intoGroups, modelsOf, numbered } from '../waves/army.ts';
import { APART, isFree, spotFault } from './movement.ts';
import { forceOf } from './party.ts';
import type { Play } from './play.ts';
import { has } from './profile.ts';
import { Room } from './room.ts';

export const STEALTH_GAP = 9 * INCH;
const SPOTS = lattice(RADIUS);

export function beginDeployment(state: State): void {
  state.reserve = state.players.flatMap(forceOf);
  state.phase = { type: 'deployment', step: 'heroes', groups: [] };
}

/** The models that are to be set up in this step, by anyone. */
export function toPlace(state: State, { step }: Deployment): Model[] {
  if (step === 'edges') return [];
  const side = step === 'stealthy-horde' ? 'horde' : 'heroes';
  return state.reserve.filter((model) => model.side === side && has(model, 'Stealthy') === (step !== 'heroes'));
}

/** Takes every step that needs no decision. True once all are on the table. */
export function deploy(play: Play, phase: Deployment): boolean {
  const { state } = play;
  if (phase.step === 'heroes') {
    if (!state.army || toPlace(state, phase).length > 0) return false;
    phase.groups = rollEdges(play, state.army);
    phase.step = 'edges';
  }
  if (phase.step === 'edges') {
    if (phase.groups.some(({ edge }) => edge === null)) return false;
    lineUp(play, phase, (model) => !has(model, 'Stealthy'));
    phase.step = 'stealthy-horde';
  }
  if (phase.step === 'stealthy-horde') {
    const [next] = toPlace(state, phase);
    if (next && hidingPlace(state, next)) return false;
    lineUp(play, phase, () => true);
    phase.step = 'stealthy-heroes';
  }
  return state.reserve.length === 0;
}

/** Puts the army in reserve, and rolls one die for each group. A null edge is the heroes' choice. */
export function rollEdges({ state, dice, log }: Play, army: Army): Group[] {
  const models = numbered(modelsOf(army)).map(
    (profile, index): Model => ({ ...profile, id: `w${state.limits.wave}e${index + 1}`, side: 'horde', seat: HORDE }),
  );
  state.reserve.push(...models);
  return intoGroups(models).map((group, index) => {
    const edge = EDGES[dice.face('edge', HORDE) - 1] ?? null;
    log?.({ type: 'edge', group: index + 1, size: group.length, edge, chosen: false });
    return { units: group.map(({ id }) => id), edge };
  });
}

export function chooseEdges({ log }: Play, phase: Deployment, edges: readonly Edge[]): void {
  const open = phase.groups.filter(({ edge }) => edge === null);
  if (edges.length !== open.length) refuse(`Choose ${counted(open.length, 'edge')}, one for each group.`);
  for (const [index, group] of open.entries()) {
    group.edge = must(edges[index]);
    log?.({
      type: 'edge',
      group: phase.groups.indexOf(group) + 1,
      size: group.units.length,
      edge: group.edge,
      chosen: true,
    });
  }
}

/** Where unit `index` of `count` stands when they are spread evenly along an edge. */
export function postOn(edge: Edge, index: number, count: number): Point {
  const along = Math.min(TABLE - RADIUS, Math.max(RADIUS, Math.round((TABLE * (index + 1)) / (count + 1))));
  const across = edge === 'top' || edge === 'left' ? RADIUS : TABLE - RADIUS;
  return edge === 'top' || edge === 'bottom' ? { x: along, y: across } : { x: across, y: along };
}

function lineUp({ state, log }: Play, phase: Deployment, comesNow: (model: Model) => boolean): void {
  for (const edge of EDGES) {
    const ids = new Set(phase.groups.flatMap((group) => (group.edge === edge ? group.units : [])));
    const models = state.reserve.filter((model) => ids.has(model.id) && comesNow(model));
    const units = models.map((model, index) =>
      setDown(state, model, freeSpotNear(state, postOn(edge, index, models.length))),
    );
    if (units.length > 0) log?.({ type: 'placed', units: copy(units), edge });
  }
}

/** On a table too crowded for the 1" gap, it is enough not to overlap. */
export function freeSpotNear(field: Field, wish: Point): Point {
  const room = new Room(field);
  const spot =
    nearestSpot(wish, 3 * INCH, (at) => room.isFree(at)) ??
    nearestOf(wish, (at) => room.isFree(at)) ??
    nearestOf(wish, (at) => room.isFree(at, BASE));
  return { ...must(spot, 'room on the table') };
}

function nearestOf(wish: Point, passes: (spot: Point) => boolean): Point | undefined {
  let nearest: Point | undefined;
  for (const spot of SPOTS) {
    if ((!nearest || squaredDistance(spot, wish) < squaredDistance(nearest, wish)) && passes(spot)) nearest = spot;
  }
  return nearest;
}

function enemyNear(field: Field, model: Pick<Model, 'side'>, at: Point): Unit | undefined {
  return field.units.find((unit) => unit.side !== model.side && within(unit.at, at, STEALTH_GAP));
}

/** Some spot where a Stealthy unit could be set up, if there is one. */
export function hidingPlace(field: Field, model: Pick<Model, 'side'>): Point | undefined {
  return SPOTS.find((spot) => !enemyNear(field, model, spot) && isFree(field, '', spot));
}

/** Why the model cannot be set up here, or null. A Stealthy hero with nowhere to hide goes anywhere. */
export function placementFault(field: Field, model: Model, at: Point): string | null {
  const fault = spotFault(field, model.id, at, APART);
  if (fault) return SPOTS.some((spot) => isFree(field, model.id, spot)) ? fault : spotFault(field, model.id, at, BASE);
  const enemy = has(model, 'Stealthy') && enemyNear(field, model, at);
  return enemy && hidingPlace(field, model)
    ? `A Stealthy unit is set up more than 9" from every enemy, and ${enemy.name} is nearer.`
    : null;
}

export function place({ state, log }: Play, phase: Deployment, seat: Seat, id: string, at: Point): void {
  const model = toPlace(state, phase).find((other) => other.id === id && other.seat === seat);
  if (!model) refuse('That is not one of the units that you are setting up.');
  const fault = placementFault(state, model, at);
  if (fault) refuse(fault);
  const unit = setDown(state, model, at);
  log?.({ type: 'placed', units: [copy(unit)] });
}

export function setDown(state: State, model: Model, at: Point): Unit {
  const unit = standing(model, at);
  state.reserve = state.reserve.filter(({ id }) => id !== model.id);
  state.units.push(unit);
  return unit;
}

/** A model as it would stand on this spot, fresh. */
export function standing({ id, name, icon, quality, rules, side, seat }: Model, { x, y }: Point): Unit {
  const fresh = { wounds: 0, stunned: false, frozen: false, hunkered: false, guarding: false, activated: false };
  return { id, name, quality, rules, side, seat, at: { x, y }, ...fresh, ...(icon && { icon }) };
}
