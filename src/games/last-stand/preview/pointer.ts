import { distance, gap, INCH, inches, type Path, pathLength, pathUpTo } from '../geometry/measure.ts';
import { nearestSpot } from '../geometry/spots.ts';
import type { Action } from '../model/action.ts';
import type { Field, State } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { placementFault } from '../rules/deployment.ts';
import { actionFault, type Deed } from '../rules/legality.ts';
import { APART, allowance, isFree, moveFault, spotFault } from '../rules/movement.ts';
import { shootingRange } from '../rules/profile.ts';
import { enemiesOf, shotFault } from '../rules/targets.ts';
import { type Pace, planCharge, planMove, routeTo } from '../tactics/paths.ts';
import type { Errand, ErrandOf } from './errands.ts';
import { firingWay } from './firing.ts';
import { type Plan, planOf, spellsFrom, worthOf } from './plans.ts';

/** What could be done with what is under the pointer. */
export interface Preview {
  /** All legal, and the best first. */
  plans: Plan[];
  /** Why what might be expected here is not among them. */
  faults: string[];
}

/** A spot where no base fits is taken to mean the nearest within this where one does. */
export const SNAP = 1.5 * INCH;
const BACKING_STEP = 12;

/** Pointing at open ground, after the player's own waypoints `via`. */
export function previewSpot(state: State, errand: Errand, wish: Point, via: Path = []): Preview {
  const { unit } = errand;
  const offer = (actions: Action[], ...faults: (string | null)[]): Preview => previewOf(state, errand, actions, faults);
  const at = nearestSpot(wish, SNAP, (spot) => isFree(state, unit.id, spot)) ?? wish;
  if (errand.type === 'place') {
    const fault = placementFault(state, unit, at);
    return fault ? offer([], fault) : offer([{ type: 'place', unit: unit.id, at }]);
  }
  const mover = errand.unit;
  const paces: Pace[] = errand.type === 'shift' ? [errand.gait] : ['advance', 'rush'];
  const furthest = paces.at(-1) ?? 'rush';
  const end = planMove(state, mover, furthest, at, via) ?? shortOf(state, mover, furthest, at, via);
  const stop = end?.at(-1);
  if (!end || !stop) return offer([], spotFault(state, unit.id, at) ?? moveFault(state, mover, furthest, [...via, at]));
  if (errand.type === 'shift') return offer([{ type: 'shift', path: end }]);

  const rush: Action = { type: 'rush', unit: unit.id, path: end };
  const path = planMove(state, mover, 'advance', stop, via);
  if (!path) return offer([rush]);
  const advance = { type: 'advance', unit: unit.id, path } as const;
  const shots = targetsFrom(state, mover, stop).map(({ id }) => ({ ...advance, target: id }));
  const preview = offer(shots.length > 0 ? shots : [advance]);
  // A Rush may have the legs to go round dangerous ground that an Advance must cross.
  const detour = planOf(state, errand, rush);
  if (preview.plans[0]?.move?.dangerous && !detour.move?.dangerous) preview.plans.push(detour);
  return preview;
}

/** As far as the unit can get on the way to a spot that is out of reach. */
function shortOf(state: State, unit: Unit, gait: Pace, to: Point, via: Path): Point[] | null {
  const from = via.at(-1) ?? unit.at;
  const route = routeTo(state, { ...unit, at: from }, to, { apart: APART }) ?? [to];
  const most = Math.min(pathLength(from, route), allowance(state, unit, gait) - pathLength(unit.at, via));
  for (let length = most; length > 0; length -= length === most ? 1 : BACKING_STEP) {
    const path = [...via, ...pathUpTo(from, route, length)];
    if (!moveFault(state, unit, gait, path)) return planMove(state, unit, gait, path.at(-1) ?? to, via) ?? path;
  }
  return null;
}

function targetsFrom(state: State, unit: Unit, from: Point): Unit[] {
  if (shootingRange(unit) === 0) return [];
  return enemiesOf(state, unit)
    .filter((enemy) => !shotFault(state, unit, enemy, from))
    .sort((a, b) => distance(from, a.at) - distance(from, b.at));
}

/** Pointing at an enemy. */
export function previewAttack(state: State, errand: ErrandOf<'activate'>, target: Unit, via: Path = []): Preview {
  const { unit, ready } = errand;
  const aim = { unit: unit.id, target: target.id };
  const range = shootingRange(unit);
  const firing = via.length > 0 ? [...via] : range > 0 && firingWay(state, unit, target, range);
  const shot: Deed = firing && firing.length > 0 ? { type: 'advance', path: firing, ...aim } : { type: 'hold', ...aim };
  const shotRefused = actionFault(state, shot);
  const path = chargeWay(state, unit, target, via);
  const spells = ready.mayCast ? spellsFrom(state, unit).filter(({ cast }) => cast.target === target.id) : [];
  return previewOf(
    state,
    errand,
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

function whyNoShot(unit: Unit, via: Path, fault: string): string {
  return via.length > 0 || unit.frozen ? fault : 'No Advance brings it into range and sight.';
}

function whyNoCharge(state: State, unit: Unit, target: Unit): string {
  if (unit.frozen) return `${unit.name} is frozen and cannot charge.`;
  const [away, reach] = [gap(unit.at, target.at), allowance(state, unit, 'charge')];
  if (away > reach) return `It is beyond a charge of ${inches(reach)}.`;
  return `Terrain or other units put it beyond a charge of ${inches(reach)}.`;
}

function previewOf(state: State, errand: Errand, actions: Action[], faults: (string | null)[]): Preview {
  // A spell costs no action, so it goes before the attack that would end the activation.
  const rank = ({ action, strikes }: Plan): number => worthOf(strikes) + (action.type === 'cast' ? 10 : 0);
  return {
    plans: actions.map((action) => planOf(state, errand, action)).sort((a, b) => rank(b) - rank(a)),
    faults: faults.filter((fault) => fault !== null),
  };
}

function chargeWay(field: Field, unit: Unit, target: Unit, via: Path = []): Point[] | null {
  const rest = planCharge(field, { ...unit, at: via.at(-1) ?? unit.at }, target);
  return rest && !moveFault(field, unit, 'charge', [...via, ...rest], target) ? [...via, ...rest] : null;
}
