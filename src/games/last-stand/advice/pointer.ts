import type { Action } from '../model/action.ts';
import { distance, gap, INCH, inches, type Path, pathLength, pathUpTo, RADIUS } from '../model/measure.ts';
import { enemiesOf, type Field, nearestFirst, type State } from '../model/state.ts';
import type { Piece, Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { type Deed, whyNotAct } from '../rules/activation.ts';
import { lengthFor, mindsDecks, movementFor } from '../rules/climbing.ts';
import { nearestSpot } from '../rules/geometry/compass.ts';
import { contains, shapeOf } from '../rules/geometry/shapes.ts';
import { isScreened, sees } from '../rules/geometry/sight.ts';
import { APART, allowance, isFree, whyNotMove, whyNotStand } from '../rules/movement.ts';
import { type Pace, planCharge, planMove, routeTo } from '../rules/paths.ts';
import { whyNotShoot } from '../rules/shooting.ts';
import { whyNotPlace } from '../rules/table-setup.ts';
import { shootingRange } from '../rules/units.ts';
import {
  type BoardPrompt,
  type BoardPromptOf,
  firingWay,
  isRisky,
  type Plan,
  pacesOf,
  planOf,
  spellsFrom,
  worthOf,
} from './plans.ts';

/** What could be done with what is under the pointer. */
export interface Preview {
  /** All legal, and the best first. */
  plans: Plan[];
  /** Why what might be expected here is not among them. */
  objections: string[];
}

/** A spot where no base fits is taken to mean the nearest within this where one does. */
export const SNAP = 1.5 * INCH;
const BACKING_STEP = 12;

/** Pointing at open ground, after the player's own waypoints `via`. */
export function previewSpot(state: State, prompt: BoardPrompt, wish: Point, via: Path = []): Preview {
  const { unit } = prompt;
  const offer = (actions: Action[], ...objections: (string | null)[]): Preview =>
    previewOf(state, prompt, actions, objections);
  const at = nearestSpot(wish, SNAP, (spot) => isFree(state, unit.id, spot)) ?? wish;
  if (prompt.type === 'place') {
    const whyNot = whyNotPlace(state, unit, at);
    return whyNot ? offer([], whyNot) : offer([{ type: 'place', unit: unit.id, at }]);
  }
  const mover = prompt.unit;
  const [furthest] = pacesOf(prompt);
  const end = planMove(state, mover, furthest, at, via) ?? shortOf(state, mover, furthest, at, via);
  const stop = end?.at(-1);
  if (!end || !stop)
    return offer([], whyNotStand(state, unit.id, at) ?? whyNotMove(state, mover, furthest, [...via, at]));
  if (prompt.type === 'shift') return offer([{ type: 'shift', path: end }]);

  const rush: Action = { type: 'rush', unit: unit.id, path: end };
  const path = planMove(state, mover, 'advance', stop, via);
  if (!path) return offer([rush]);
  const advance = { type: 'advance', unit: unit.id, path } as const;
  const shots = targetsFrom(state, mover, stop).map(({ id }) => ({ ...advance, target: id }));
  const preview = offer(shots.length > 0 ? shots : [advance]);
  // A Rush may have the legs to go round dangerous ground that an Advance must cross, or down the steps where it must drop.
  const detour = planOf(state, prompt, rush);
  if (preview.plans.some(isRisky) && !isRisky(detour)) preview.plans.push(detour);
  return preview;
}

/** As far as the unit can get on the way to a spot that is out of reach. */
function shortOf(state: State, unit: Unit, gait: Pace, to: Point, via: Path): Point[] | null {
  const from = via.at(-1) ?? unit.at;
  const mover = { ...unit, at: from };
  const route = routeTo(state, mover, to, { apart: APART }) ?? [to];
  const left = allowance(state, unit, gait) - movementFor(state, unit, via);
  const most = Math.min(pathLength(from, route), lengthFor(state, mover, route, left));
  for (let length = most; length > 0; length -= length === most ? 1 : BACKING_STEP) {
    const path = [...via, ...pathUpTo(from, route, length)];
    if (!whyNotMove(state, unit, gait, path)) return planMove(state, unit, gait, path.at(-1) ?? to, via) ?? path;
  }
  return null;
}

function targetsFrom(state: State, unit: Unit, from: Point): Unit[] {
  if (shootingRange(unit) === 0) return [];
  return nearestFirst({ at: from }, enemiesOf(state, unit)).filter((enemy) => !whyNotShoot(state, unit, enemy, from));
}

/** Pointing at an enemy. */
export function previewAttack(state: State, prompt: BoardPromptOf<'activate'>, target: Unit, via: Path = []): Preview {
  const { unit, ready } = prompt;
  const aim = { unit: unit.id, target: target.id };
  const range = shootingRange(unit);
  const firing = via.length > 0 ? [...via] : range > 0 && firingWay(state, unit, target, range);
  const shot: Deed = firing && firing.length > 0 ? { type: 'advance', path: firing, ...aim } : { type: 'hold', ...aim };
  const shotRefused = whyNotAct(state, shot);
  const path = chargeWay(state, unit, target, via);
  const spells = ready.mayCast ? spellsFrom(state, unit).filter(({ cast }) => cast.target === target.id) : [];
  return previewOf(
    state,
    prompt,
    [
      ...(shotRefused ? [] : [shot]),
      ...(path ? [{ type: 'charge', path, ...aim } as const] : []),
      ...spells.map(({ cast }) => ({ type: 'cast', unit: unit.id, ...cast }) as const),
    ],
    [
      range > 0 && shotRefused ? whyNoShot(unit, via, shotRefused) : null,
      path ? null : whyNoCharge(state, unit, target),
    ],
  );
}

function whyNoShot(unit: Unit, via: Path, whyNot: string): string {
  return via.length > 0 || unit.frozen ? whyNot : 'No Advance brings it into range and sight.';
}

function whyNoCharge(state: State, unit: Unit, target: Unit): string {
  if (unit.frozen) return `${unit.name} is frozen and cannot charge.`;
  const [away, reach] = [gap(unit.at, target.at), allowance(state, unit, 'charge')];
  if (away > reach) return `It is beyond a charge of ${inches(reach)}.`;
  const unqueued = { ...state, units: state.units.map((other) => ({ ...other, activated: false })) };
  const queued = mindsDecks(state, unit) && planCharge(unqueued, unit, target);
  const whyNot = queued && whyNotMove(state, unit, 'charge', queued, target);
  return whyNot || `Terrain or other units put it beyond a charge of ${inches(reach)}.`;
}

function previewOf(state: State, prompt: BoardPrompt, actions: Action[], objections: (string | null)[]): Preview {
  // A spell costs no action, so it goes before the attack that would end the activation.
  const rank = ({ action, strikes }: Plan): number => worthOf(strikes) + (action.type === 'cast' ? 10 : 0);
  return {
    plans: actions.map((action) => planOf(state, prompt, action)).sort((a, b) => rank(b) - rank(a)),
    objections: objections.filter((whyNot) => whyNot !== null),
  };
}

function chargeWay(field: Field, unit: Unit, target: Unit, via: Path = []): Point[] | null {
  const rest = planCharge(field, { ...unit, at: via.at(-1) ?? unit.at }, target);
  return rest && !whyNotMove(field, unit, 'charge', [...via, ...rest], target) ? [...via, ...rest] : null;
}

/** The unit nearest to a spot, if its centre is within `slop`. */
export function unitAt(field: Pick<Field, 'units'>, at: Point, slop: number): Unit | undefined {
  return field.units
    .filter((unit) => distance(unit.at, at) <= slop)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

export interface Measurement {
  /** An end that is on a unit counts from the edge of its base. */
  length: number;
  sight: 'clear' | 'cover' | 'blocked';
}

export function measure(field: Field, from: Point, to: Point): Measurement {
  const bases = [from, to].filter((end) => unitAt(field, end, 0)).length;
  const length = Math.max(0, distance(from, to) - bases * RADIUS);
  if (!sees(field.terrain, from, to)) return { length, sight: 'blocked' };
  return { length, sight: isScreened(field.terrain, from, to) ? 'cover' : 'clear' };
}

export function piecesAt(field: Pick<Field, 'terrain'>, at: Point): Piece[] {
  return field.terrain.pieces.filter((piece) => contains(shapeOf(piece), at));
}
