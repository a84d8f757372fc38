import { must } from '../../../engine/errors.ts';
import { type Cast, endOf, type UnitAction } from '../model/action.ts';
import type { Ready } from '../model/decision.ts';
import { BOARD_SIZE, distance, INCH, onBoard, pathLength, towards, within } from '../model/measure.ts';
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
import { Appraiser, type Prospect } from './appraisal.ts';
import { type Foe, foesOf, progressOf } from './foes.ts';
import { chargeOdds, circumstancesOf, type Odds, shotOdds, spellOdds } from './odds.ts';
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

type Pace = 'advance' | 'rush';

/** A spread of legal actions for a unit that may act, best first. */
export function optionsFor(state: State, ready: Ready): Option[] {
  return new Survey(state, ready, false).options.sort((a, b) => b.value - a.value);
}

/** The first of `optionsFor`, found without routing or weighing those that could not beat it. */
export function bestOption(state: State, ready: Ready): Option {
  return must(new Survey(state, ready, true).options.at(-1));
}

export function appraiserOf(state: State, unit: Unit): Appraiser {
  return new Appraiser(state, unit, foesOf(state, unit), cautionOf(state));
}

class Survey {
  readonly options: Option[] = [];
  readonly #state: State;
  readonly #unit: Unit;
  readonly #mayCast: boolean;
  readonly #foes: readonly Foe[];
  readonly #appraiser: Appraiser;
  readonly #pursuit: Pursuit;
  /** Whether an option is kept only if it is worth more than all before it, which is the `bar`. */
  readonly #picky: boolean;
  #bar = -Infinity;

  constructor(state: State, ready: Ready, picky: boolean) {
    const unit = unitOf(state, ready.unit);
    const foes = foesOf(state, unit);
    const charges: { target: Unit; path: Point[] }[] = [];
    for (const { unit: target } of foes) {
      const path = planCharge(state, unit, target);
      if (path) charges.push({ target, path });
    }
    this.#state = state;
    this.#unit = unit;
    this.#mayCast = ready.mayCast;
    this.#foes = foes;
    this.#appraiser = new Appraiser(state, unit, foes, cautionOf(state));
    this.#pursuit = pursuitOf(state, unit, charges.length > 0);
    this.#picky = picky;

    this.#stay(ready);
    for (const { target, path } of charges) this.#charge(target, path);
    for (const gait of ['advance', 'rush'] as const) {
      for (const path of this.#pursuit.closing[gait]) this.#move(gait, path);
      if (!unit.frozen) this.#roam(gait);
    }
  }

  #stay({ mayWait }: Ready): void {
    const [state, unit, foes] = [this.#state, this.#unit, this.#foes];
    const { id, at } = unit;
    this.#consider({ type: 'hold', unit: id }, [], at);
    for (const shot of shotsFrom(state, unit, foes, at))
      this.#consider({ type: 'hold', unit: id, target: shot.target.id }, [shot], at);
    if (mayWait) this.#consider({ type: 'hunker', unit: id }, [], at);
    if (mayWait && shootingRange(unit) > 0)
      this.#consider({ type: 'guard', unit: id }, expectedGuardShot(state, unit, foes), at);
  }

  #charge(target: Unit, path: Point[]): void {
    const [state, unit] = [this.#state, this.#unit];
    const at = path.at(-1) ?? unit.at;
    const odds = chargeOdds(unit, target, circumstancesOf(state, unit, target, at));
    this.#consider(
      { type: 'charge', unit: unit.id, target: target.id, path },
      [{ target, odds }],
      isSally(state, unit, unit.at, at) ? unit.at : at,
    );
  }

  /** All round the compass, into nearby cover, and to the top of each way up. */
  #roam(gait: Pace): void {
    const [state, unit] = [this.#state, this.#unit];
    const most = allowance(state, unit, gait) - 2;
    const mayWin = this.#judgeOfSpots(gait);
    for (const way of gait === 'advance' ? WAYS : FEWER_WAYS) {
      const far = offset(unit.at, way, most);
      const near = offset(unit.at, way, most / 2);
      const farMay = mayWin(far);
      const nearMay = mayWin(near);
      if (!farMay && !nearMay) continue;
      if (!whyNotMove(state, unit, gait, [far])) {
        if (farMay) this.#move(gait, [far]);
      } else if (nearMay && !whyNotMove(state, unit, gait, [near])) this.#move(gait, [near]);
    }
    const goTo = (spot: Point): void => {
      const path = mayWin(spot) && planMove(state, unit, gait, spot);
      if (path) this.#move(gait, path);
    };
    const ground = groundOf(state.terrain);
    for (const shape of ground.cover.concat(ground.hill)) {
      const spot = spotInside(shape, unit.at, most);
      if (spot && (gait === 'advance' || distance(unit.at, spot) > most / 4)) goTo(spot);
    }
    for (const spot of stairheadsOf(ground)) if (distance(unit.at, spot) > 0) goTo(spot);
  }

  /** Whether a move to a spot might clear the bar. It is asked before the way there is looked for. */
  #judgeOfSpots(gait: Pace): (spot: Point) => boolean {
    if (!this.#picky) return () => true;
    const unit = this.#unit;
    const range = gait === 'advance' ? shootingRange(unit) : 0;
    const shots = range === 0 ? [] : this.#foes.map((foe) => ({ at: foe.unit.at, gain: mostOfShot(unit, foe) }));
    return (spot) => {
      if (!onBoard(spot)) return false;
      if (this.#mayCast && this.#foes.some((foe) => within(spot, foe.unit.at, SPELL_RANGE.freeze))) return true;
      let best: number | undefined;
      for (const { at, gain } of shots) if (within(spot, at, range)) best = Math.max(best ?? 0, gain);
      return this.#appraiser.ceilingAt(spot, this.#pursuit.length + distance(unit.at, spot), best) > this.#bar;
    };
  }

  #move(gait: Pace, path: Point[]): void {
    const { id } = this.#unit;
    const at = path.at(-1) ?? this.#unit.at;
    const shots = gait === 'advance' ? shotsFrom(this.#state, this.#unit, this.#foes, at).slice(0, 2) : [];
    for (const shot of shots) this.#consider({ type: 'advance', unit: id, path, target: shot.target.id }, [shot], at);
    if (shots.length === 0) this.#consider({ type: gait, unit: id, path }, [], at);
  }

  #consider(action: UnitAction, attacks: Attack[], at: Point): void {
    const [state, unit] = [this.#state, this.#unit];
    const spell = this.#mayCast ? bestSpell(state, unit, this.#foes, endOf(action, unit.at)) : undefined;
    const prospect: Prospect = {
      at,
      attacks: spell ? [...attacks, spell] : attacks,
      risked: 'path' in action && distanceToDanger(state, unit, unit.at, action.path) < Infinity,
      falls: 'path' in action ? 1 - chanceOfLeaps(leapsOf(state, unit, action.path)) : 0,
      toGo: this.#pursuit.toGo(action),
      hunkered: action.type === 'hunker',
      guarding: action.type === 'guard',
    };
    const value = this.#appraiser.worthOf(prospect, this.#bar);
    if (this.#picky) {
      if (value <= this.#bar) return;
      this.#bar = value;
    }
    this.options.push({ action: spell ? { ...action, cast: spell.cast } : action, prospect, value });
  }
}

/** What a shot at a foe gains with no cover and no Healer in the way. */
function mostOfShot(unit: Unit, { unit: target, worth }: Foe): number {
  return worth * progressOf(shotOdds(unit, target).target, target);
}

interface Pursuit {
  /** The moves along the real path to the closest enemy. */
  closing: Record<Pace, Point[][]>;
  /** How far off that enemy is now, and after an action, at most. */
  length: number;
  toGo(action: UnitAction): number;
}

/** A unit that is `engaged`, with an enemy in reach of a charge, has no need to look for the way. */
function pursuitOf(state: State, unit: Unit, engaged: boolean): Pursuit {
  const quarry = engaged ? undefined : closestByPath(state, unit);
  const approach = quarry && !unit.frozen && approachTo(state, unit, quarry.target);
  const toward = (gait: Pace): Point[][] => {
    const path = approach && follow(state, unit, gait, approach.route, approach.open);
    return path ? [path] : [];
  };
  const closing = { advance: toward('advance'), rush: toward('rush') };
  const length = Math.min(quarry?.length ?? allowance(state, unit, 'charge'), 2 * BOARD_SIZE);
  const toGo = (action: UnitAction): number => {
    if (action.type !== 'advance' && action.type !== 'rush') return length;
    return length + pathLength(unit.at, action.path) * (closing[action.type].includes(action.path) ? -1 : 1);
  };
  return { closing, length, toGo };
}

/** A nimble unit could run for ever, so caution wears off as a wave drags on. */
function cautionOf({ phase }: State): number {
  if (phase.type !== 'battle') return 1;
  const overdue = Math.max(0, phase.round - 20) / 10 + Math.max(0, phase.quietRounds - 3) / 2;
  return 1 / (1 + overdue);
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
  return ranked(state, foes, at, range, (target) => shotOdds(unit, target, circumstancesOf(state, unit, target, at)));
}

/** An attack on each foe in range and sight, the most promising first. */
function ranked(
  state: State,
  foes: readonly Foe[],
  at: Point,
  range: number,
  oddsAt: (target: Unit) => Odds,
): Attack[] {
  const attacks: (Attack & { promise: number })[] = [];
  for (const { unit: target, worth } of foes) {
    if (!inSights(state.terrain, at, target.at, range)) continue;
    const odds = oddsAt(target);
    const promise = worth * progressOf(odds.target, target) * (within(at, target.at, 13 * INCH) ? 1.5 : 1);
    // For so few, this is several times as quick as `sort`.
    let place = attacks.length;
    for (; place > 0 && must(attacks[place - 1]).promise < promise; place--) attacks[place] = must(attacks[place - 1]);
    attacks[place] = { target, odds, promise };
  }
  return attacks;
}

export function bestSpell(
  state: State,
  unit: Unit,
  foes: readonly Foe[],
  at: Point,
): (Attack & { cast: Cast }) | undefined {
  for (const spell of SPELLS) {
    const [best] = ranked(state, foes, at, SPELL_RANGE[spell], (target) =>
      spellOdds(spell, unit, target, circumstancesOf(state, unit, target, at)),
    );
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
