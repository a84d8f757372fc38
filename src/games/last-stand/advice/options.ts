import { type Cast, endOf, type UnitAction } from '../model/action.ts';
import type { Ready } from '../model/decision.ts';
import { BOARD_SIZE, distance, INCH, pathLength, towards, within } from '../model/measure.ts';
import { type State, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { SPELLS, type Unit } from '../model/unit.ts';
import { chanceOfLeaps, isSally, leapsOf } from '../rules/climbing.ts';
import { bearings, offset } from '../rules/geometry/compass.ts';
import { groundOf } from '../rules/geometry/ground.ts';
import { contains, firstTouch, middleOf, type Shape } from '../rules/geometry/shapes.ts';
import { inSights } from '../rules/geometry/sight.ts';
import { allowance, distanceToDanger, whyNotMove } from '../rules/movement.ts';
import { follow, planCharge, planMove } from '../rules/paths.ts';
import { approachTo, closestByPath } from '../rules/pursuit.ts';
import { SPELL_RANGE } from '../rules/shooting.ts';
import { shootingRange } from '../rules/units.ts';
import { appraise, type Foe, foesOf, type Prospect, progressOf } from './appraisal.ts';
import { chargeOdds, circumstancesOf, shotOdds, spellOdds } from './odds.ts';
import { stairheadsOf } from './stairs.ts';

/** A legal action, with what it leads to and what that is worth by rule of thumb. */
export interface Option {
  action: UnitAction;
  prospect: Prospect;
  value: number;
}

type Attack = Prospect['attacks'][number];

const WAYS = bearings(2);
const FEWER_WAYS = bearings(4);

/** A spread of legal actions for a unit that may act, best first. */
export function optionsFor(state: State, ready: Ready): Option[] {
  const unit = unitOf(state, ready.unit);
  const foes = foesOf(state, unit);
  const caution = cautionOf(state);
  const charges = foes.flatMap(({ unit: target }) => {
    const path = planCharge(state, unit, target);
    return path ? [{ target, path }] : [];
  });
  const { closing, toGo } = pursuitOf(state, unit, charges.length > 0);
  const options: Option[] = [];
  const consider = (
    action: UnitAction,
    attacks: Attack[],
    at: Point,
    more?: Pick<Prospect, 'hunkered' | 'guarding'>,
  ): void => {
    const spell = ready.mayCast ? bestSpell(state, unit, foes, endOf(action, unit.at)) : undefined;
    const risked = 'path' in action && distanceToDanger(state, unit, unit.at, action.path) < Infinity;
    const falls = 'path' in action ? 1 - chanceOfLeaps(leapsOf(state, unit, action.path)) : 0;
    const prospect = { at, attacks: spell ? [...attacks, spell] : attacks, risked, falls, toGo: toGo(action), ...more };
    options.push({
      action: spell ? { ...action, cast: spell.cast } : action,
      prospect,
      value: appraise(state, unit, foes, prospect, caution),
    });
  };
  const { id } = unit;

  consider({ type: 'hold', unit: id }, [], unit.at);
  for (const shot of shotsFrom(state, unit, foes, unit.at))
    consider({ type: 'hold', unit: id, target: shot.target.id }, [shot], unit.at);
  if (ready.mayWait) consider({ type: 'hunker', unit: id }, [], unit.at, { hunkered: true });
  if (ready.mayWait && shootingRange(unit) > 0)
    consider({ type: 'guard', unit: id }, expectedGuardShot(state, unit, foes), unit.at, { guarding: true });
  for (const { target, path } of charges) {
    const at = path.at(-1) ?? unit.at;
    const odds = chargeOdds(unit, target, circumstancesOf(state, unit, target, at));
    consider(
      { type: 'charge', unit: id, target: target.id, path },
      [{ target, odds }],
      isSally(state, unit, unit.at, at) ? unit.at : at,
    );
  }
  for (const path of [...closing.advance, ...moves(state, unit, 'advance')]) {
    const at = path.at(-1) ?? unit.at;
    const shots = shotsFrom(state, unit, foes, at).slice(0, 2);
    for (const shot of shots) consider({ type: 'advance', unit: id, path, target: shot.target.id }, [shot], at);
    if (shots.length === 0) consider({ type: 'advance', unit: id, path }, [], at);
  }
  for (const path of [...closing.rush, ...moves(state, unit, 'rush')])
    consider({ type: 'rush', unit: id, path }, [], path.at(-1) ?? unit.at);
  return options.sort((a, b) => b.value - a.value);
}

interface Pursuit {
  /** The moves along the real path to the closest enemy. */
  closing: Record<'advance' | 'rush', Point[][]>;
  /** How far off that enemy is after an action, at most. */
  toGo(action: UnitAction): number;
}

/** A unit that is `engaged`, with an enemy in reach of a charge, has no need to look for the way. */
function pursuitOf(state: State, unit: Unit, engaged: boolean): Pursuit {
  const quarry = engaged ? undefined : closestByPath(state, unit);
  const approach = quarry && !unit.frozen && approachTo(state, unit, quarry.target);
  const toward = (gait: 'advance' | 'rush'): Point[][] => {
    const path = approach && follow(state, unit, gait, approach.route, approach.open);
    return path ? [path] : [];
  };
  const closing = { advance: toward('advance'), rush: toward('rush') };
  const length = Math.min(quarry?.length ?? allowance(state, unit, 'charge'), 2 * BOARD_SIZE);
  const toGo = (action: UnitAction): number => {
    if (action.type !== 'advance' && action.type !== 'rush') return length;
    return length + pathLength(unit.at, action.path) * (closing[action.type].includes(action.path) ? -1 : 1);
  };
  return { closing, toGo };
}

/** A nimble unit could run for ever, so caution wears off as a wave drags on. */
function cautionOf({ phase }: State): number {
  if (phase.type !== 'battle') return 1;
  const overdue = Math.max(0, phase.round - 20) / 10 + Math.max(0, phase.quietRounds - 3) / 2;
  return 1 / (1 + overdue);
}

/** Legal paths: all round the compass, into nearby cover, and to the top of each way up. */
function moves(state: State, unit: Unit, gait: 'advance' | 'rush'): Point[][] {
  if (unit.frozen) return [];
  const most = allowance(state, unit, gait) - 2;
  const paths: Point[][] = [];
  for (const way of gait === 'advance' ? WAYS : FEWER_WAYS) {
    const path = [[offset(unit.at, way, most)], [offset(unit.at, way, most / 2)]].find(
      (tried) => !whyNotMove(state, unit, gait, tried),
    );
    if (path) paths.push(path);
  }
  const { cover, hill } = groundOf(state.terrain);
  for (const shape of [...cover, ...hill]) {
    const spot = spotInside(shape, unit.at, most);
    const needed = spot && (gait === 'advance' || distance(unit.at, spot) > most / 4);
    const path = needed && planMove(state, unit, gait, spot);
    if (path) paths.push(path);
  }
  for (const spot of stairheadsOf(groundOf(state.terrain))) {
    const path = distance(unit.at, spot) > 0 && planMove(state, unit, gait, spot);
    if (path) paths.push(path);
  }
  return paths;
}

/** A spot just inside a piece, on the way to its middle, for a unit that is outside it. */
function spotInside(shape: Shape, from: Point, most: number): Point | undefined {
  if (contains(shape, from)) return undefined;
  const middle = middleOf(shape);
  const entry = firstTouch(shape, from, middle) * distance(from, middle) + INCH / 4;
  return entry <= most ? towards(from, middle, entry) : undefined;
}

/** Best first. */
function shotsFrom(state: State, unit: Unit, foes: readonly Foe[], at: Point): Attack[] {
  const range = shootingRange(unit);
  if (range === 0) return [];
  return foes
    .filter((foe) => inSights(state.terrain, at, foe.unit.at, range))
    .map((foe) => ({
      target: foe.unit,
      odds: shotOdds(unit, foe.unit, circumstancesOf(state, unit, foe.unit, at)),
      foe,
    }))
    .sort((a, b) => promiseOf(b, at) - promiseOf(a, at));
}

function promiseOf({ target, odds, foe }: Attack & { foe: Foe }, at: Point): number {
  return foe.worth * progressOf(odds.target, target) * (within(at, target.at, 13 * INCH) ? 1.5 : 1);
}

export function bestSpell(
  state: State,
  unit: Unit,
  foes: readonly Foe[],
  at: Point,
): (Attack & { cast: Cast }) | undefined {
  for (const spell of SPELLS) {
    const [best] = foes
      .filter((foe) => inSights(state.terrain, at, foe.unit.at, SPELL_RANGE[spell]))
      .map((foe) => ({
        target: foe.unit,
        odds: spellOdds(spell, unit, foe.unit, circumstancesOf(state, unit, foe.unit, at)),
        foe,
      }))
      .sort((a, b) => promiseOf(b, at) - promiseOf(a, at));
    if (best) return { target: best.target, odds: best.odds, cast: { spell, target: best.target.id } };
  }
  return undefined;
}

/** The shot that Guard is likely to get, at the first enemy that will run into range. */
function expectedGuardShot(state: State, unit: Unit, foes: readonly Foe[]): Attack[] {
  const runner = foes.find(
    ({ unit: enemy, behaviour }) =>
      behaviour === 'melee' &&
      !enemy.stunned &&
      !enemy.frozen &&
      inSights(state.terrain, unit.at, enemy.at, shootingRange(unit) + allowance(state, enemy, 'rush')),
  );
  return runner ? [{ target: runner.unit, odds: shotOdds(unit, runner.unit, { cover: true }) }] : [];
}
