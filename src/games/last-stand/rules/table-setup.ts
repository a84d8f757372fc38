import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { counted } from '../../../engine/text/words.ts';
import { type Army, modelsOf } from '../model/army.ts';
import { BASE, BOARD_SIZE, INCH, RADIUS, squaredDistance, within } from '../model/measure.ts';
import { type Deployment, enemiesOf, type Field, type Group, HORDE, type State } from '../model/state.ts';
import { EDGES, type Edge, type Point } from '../model/terrain.ts';
import { has, type Model, type Unit } from '../model/unit.ts';
import { lattice, nearestSpot } from './geometry/compass.ts';
import type { GameInPlay } from './in-play.ts';
import { APART, Room, whyNotStand } from './movement.ts';
import { forceOf } from './preparation.ts';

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
export function deploy(play: GameInPlay, phase: Deployment): boolean {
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
export function rollEdges({ state, dice, log }: GameInPlay, army: Army): Group[] {
  const isRaid = state.siege?.assault?.ward !== undefined;
  const models = numbered(modelsOf(army)).map(
    (profile, index): Model => ({
      ...profile,
      id: `w${state.limits.wave}e${index + 1}`,
      side: 'horde',
      seat: HORDE,
      ...(isRaid && index % 2 === 1 && { raider: true }),
    }),
  );
  state.reserve.push(...models);
  return intoGroups(models).map((group, index) => {
    const edge = EDGES[dice.face('edge', HORDE) - 1] ?? null;
    log?.({ type: 'edge', group: index + 1, size: group.length, edge, chosen: false });
    return { units: group.map(({ id }) => id), edge };
  });
}

export function chooseEdges({ log }: GameInPlay, phase: Deployment, edges: readonly Edge[]): void {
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
  const along = Math.min(BOARD_SIZE - RADIUS, Math.max(RADIUS, Math.round((BOARD_SIZE * (index + 1)) / (count + 1))));
  const across = edge === 'top' || edge === 'left' ? RADIUS : BOARD_SIZE - RADIUS;
  return edge === 'top' || edge === 'bottom' ? { x: along, y: across } : { x: across, y: along };
}

function lineUp({ state, log }: GameInPlay, phase: Deployment, comesNow: (model: Model) => boolean): void {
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

function enemyNear(enemies: readonly Unit[], at: Point): Unit | undefined {
  for (const enemy of enemies) if (within(enemy.at, at, STEALTH_GAP)) return enemy;
  return undefined;
}

/** Some spot where a Stealthy unit could be set up, if there is one. */
export function hidingPlace(field: Field, model: Pick<Model, 'side'>): Point | undefined {
  const enemies = enemiesOf(field, model);
  const room = new Room(field);
  return SPOTS.find((spot) => !enemyNear(enemies, spot) && room.isFree(spot));
}

/** Why the model cannot be set up here, or null. A Stealthy hero with nowhere to hide goes anywhere. */
export function whyNotPlace(field: Field, model: Model, at: Point): string | null {
  return judgeOfPlaces(field, model)(at);
}

/** `whyNotPlace`, for asking of many spots: it searches the table for a better one only once. */
export function judgeOfPlaces(field: Field, model: Model): (at: Point) => string | null {
  const room = new Room(field, model.id);
  let hasRoom: boolean | undefined;
  let canHide: boolean | undefined;
  return (at) => {
    const whyNot = whyNotStand(field, model.id, at, APART);
    if (whyNot) {
      hasRoom ??= SPOTS.some((spot) => room.isFree(spot));
      return hasRoom ? whyNot : whyNotStand(field, model.id, at, BASE);
    }
    const enemy = has(model, 'Stealthy') && enemyNear(enemiesOf(field, model), at);
    if (!enemy) return null;
    canHide ??= hidingPlace(field, model) !== undefined;
    return canHide ? `A Stealthy unit is set up more than 9" from every enemy, and ${enemy.name} is nearer.` : null;
  };
}

export function place({ state, log }: GameInPlay, phase: Deployment, seat: Seat, id: string, at: Point): void {
  const model = toPlace(state, phase).find((other) => other.id === id && other.seat === seat);
  if (!model) refuse('That is not one of the units that you are setting up.');
  const whyNot = whyNotPlace(state, model, at);
  if (whyNot) refuse(whyNot);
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
export function standing(
  { id, name, icon, token, quality, rules, side, seat, boss, ward, raider }: Model,
  { x, y }: Point,
): Unit {
  const fresh = { wounds: 0, stunned: false, frozen: false, hunkered: false, guarding: false, activated: false };
  return {
    id,
    name,
    quality,
    rules,
    side,
    seat,
    at: { x, y },
    ...fresh,
    ...(icon && { icon }),
    ...(token && { token }),
    ...(boss && { boss }),
    ...(ward && { ward }),
    ...(raider && { raider }),
  };
}

/** Those that share a name become "Ghoul 1", "Ghoul 2" … */
function numbered<T extends { name: string }>(models: readonly T[]): T[] {
  const totals = new Map<string, number>();
  for (const { name } of models) totals.set(name, (totals.get(name) ?? 0) + 1);
  const seen = new Map<string, number>();
  return models.map((model) => {
    const number = (seen.get(model.name) ?? 0) + 1;
    seen.set(model.name, number);
    return totals.get(model.name) === 1 ? model : { ...model, name: `${model.name} ${number}` };
  });
}

/** Dealt out like cards, so that the four groups are as even as can be and each has its share of every type. */
function intoGroups<T>(models: readonly T[]): T[][] {
  return [0, 1, 2, 3]
    .map((group) => models.filter((_, index) => index % 4 === group))
    .filter((group) => group.length > 0);
}
