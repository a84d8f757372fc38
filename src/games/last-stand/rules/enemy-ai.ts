// The enemy AI: what each unit of the horde does when no person runs it.

import type { Reasoned } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import { counted, percent } from '../../../engine/text/words.ts';
import { type Cast, endOf, type UnitAction } from '../model/action.ts';
import type { Ready } from '../model/decision.ts';
import { BASE, distance, gap, INCH, inches, type Path, pathLength, within } from '../model/measure.ts';
import { enemiesOf, type Field, nearestFirst, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type RuleName, SPELLS, type Stats, type Unit } from '../model/unit.ts';
import { type Deed, LEADER_RANGE } from './activation.ts';
import { chanceOfLeaps, leapsOf, movementFor } from './climbing.ts';
import { bearings, offset } from './geometry/compass.ts';
import { inSights, isScreened } from './geometry/sight.ts';
import { APART, allowance, distanceToDanger, distanceToDifficulty, whyNotMove } from './movement.ts';
import { follow, planCharge, planMove } from './paths.ts';
import {
  approachTo,
  closestByPath,
  easiestMark,
  type Mark,
  otherPosts,
  type Quarry,
  riskPays,
  rushIntoRange,
} from './pursuit.ts';
import { SPELL_RANGE } from './shooting.ts';
import { shootingRange } from './units.ts';
import { NEAR } from './wounds.ts';

/** Who activates next: from the top edge down, and then from the left. */
export function inActivationOrder(horde: readonly Unit[]): Unit[] {
  return horde.toSorted((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
}

export type Behaviour = 'melee' | 'ranged' | 'hybrid';

/** What each kind of enemy does when it activates. */
export const BEHAVIOURS: Record<Behaviour, string> = {
  melee: 'Charge the nearest hero, or Rush at it by the shortest way.',
  ranged: 'Hold or Advance to get a shot, and take it. With no shot to be had, Rush into range.',
  hybrid: 'Charge if a hero is in reach. If none is, act as a ranged unit.',
};

const BRAWLING: readonly RuleName[] = ['Frenzy', 'Mounted', 'Large', 'Hit & Run', 'Intimidating'];

export function behaviourOf(unit: Pick<Stats, 'rules'>): Behaviour {
  if (soughtRange(unit) === 0) return 'melee';
  return BRAWLING.some((rule) => has(unit, rule)) ? 'hybrid' : 'ranged';
}

/** The range that a unit seeks: a Shooter's, or else that of a Wizard's longer spell. 0 for one with neither. */
export function soughtRange(unit: Pick<Stats, 'rules'>): number {
  return shootingRange(unit) || (has(unit, 'Wizard') ? SPELL_RANGE.freeze : 0);
}

type Move = Reasoned<UnitAction>;

/** The horde's mind: what this enemy does with its activation, and why. */
export function hordeMind(field: Field, ready: Ready): Reasoned<Deed> {
  const unit = unitOf(field, ready.unit);
  if (ready.mayLead.length > 0)
    return {
      action: { type: 'lead', unit: unit.id },
      why: () =>
        `${unit.name} has ${counted(ready.mayLead.length, 'friend')} within ${inches(LEADER_RANGE)} to drive on.`,
    };
  const { action, why } = act(field, unit, ready.mayCast);
  const cast = ready.mayCast && spellFrom(field, unit, endOf(action, unit.at));
  return { action: cast ? { ...action, cast } : action, why };
}

function act(field: Field, unit: Unit, mayCast: boolean): Move {
  const behaviour = behaviourOf(unit);
  const quarry = behaviour === 'ranged' ? undefined : closestByPath(field, unit);
  const path = quarry && planCharge(field, unit, quarry.target);
  if (quarry && path && riskPays(field, unit, path, roundsGained(field, unit, quarry))) {
    const { target } = quarry;
    return {
      action: { type: 'charge', unit: unit.id, target: target.id, path },
      why: () =>
        `${target.name} is the closest hero, ${inches(movementFor(field, unit, path, target))} away and in reach of its ${inches(allowance(field, unit, 'charge'))} charge.${daringOf(field, unit, path)}`,
    };
  }
  return behaviour === 'melee' && quarry ? pursue(field, unit, quarry) : snipe(field, unit, mayCast);
}

/** What charging now saves over going round on foot. A stunned hero will not lie there long, which counts for a round. */
function roundsGained(field: Field, unit: Unit, { target, length }: Quarry): number {
  return Math.max(1, Math.ceil(length / allowance(field, unit, 'rush')) - 1) + (target.stunned ? 1 : 0);
}

function daringOf(field: Field, unit: Unit, path: Path): string {
  const leaps = leapsOf(field, unit, path);
  return leaps[0]
    ? ` A ${leaps[0].how} that comes off ${percent(chanceOfLeaps(leaps))} of the time is worth the risk.`
    : '';
}

function away(unit: Unit, target: Unit): string {
  return `${inches(gap(unit.at, target.at))} away`;
}

function stuck(unit: Unit, target: Unit): Move {
  return {
    action: { type: 'hold', unit: unit.id },
    why: () =>
      `${unit.name} ${unit.frozen ? 'is frozen to the spot' : 'has no room to get nearer'}, with ${target.name} ${away(unit, target)}.`,
  };
}

function pursue(field: Field, unit: Unit, quarry: Quarry): Move {
  const { target } = quarry;
  if (unit.frozen) return stuck(unit, target);
  const { route, open, skirts } = approachTo(field, unit, target);
  const path = follow(field, unit, 'rush', route, open);
  if (!path) return stuck(unit, target);
  const beside = withFriends(field, unit, target, route, path);
  const why = (): string => {
    const closest = `${target.name} is the closest hero, ${quarry.length < Infinity ? `${inches(quarry.length)} away` : `${away(unit, target)} with the way barred`}`;
    if (beside) return `${closest}, and ${unit.name} ${duty(field, unit)} on the way.`;
    if (skirts)
      return `${closest}, and the ${skirts} ground is worth going round, by a way of ${inches(movementFor(field, unit, route) - BASE)}.`;
    return `${closest}${hindrance(field, unit, quarry, route)}.${daringOf(field, unit, path)}`;
  };
  return { action: { type: 'rush', unit: unit.id, path: beside ?? path }, why };
}

/** Why there is no charge. */
function hindrance(field: Field, unit: Unit, { length }: Quarry, route: Path): string {
  const reach = allowance(field, unit, 'charge');
  if (length === Infinity) return '';
  if (length > reach) return ` and out of reach of its ${inches(reach)} charge`;
  return length > reach / 2 && distanceToDifficulty(field, unit, route) < Infinity
    ? `, but difficult ground halves its charge to ${inches(reach / 2)}`
    : `, but its ${inches(reach)} charge finds no safe and open way into contact`;
}

/** Those that a Healer or a Leader should stay near. */
function dependantsOf(field: Field, unit: Unit): { friends: Unit[]; range: number } {
  const heals = has(unit, 'Healer');
  if (!heals && !has(unit, 'Leader')) return { friends: [], range: 0 };
  const friends = field.units.filter((other) => other.side === unit.side && other !== unit);
  const wounded = heals ? friends.filter(({ wounds }) => wounds > 0) : [];
  if (wounded.length > 0) return { friends: wounded, range: NEAR };
  return { friends: has(unit, 'Leader') ? friends : [], range: LEADER_RANGE };
}

function duty(field: Field, unit: Unit): string {
  const { range } = dependantsOf(field, unit);
  return `keeps within ${inches(range)} of ${range === NEAR ? 'the wounded' : 'its troops'}`;
}

/** If the straight Rush would leave its friends, one that does not. It must still gain ground, or two could dally for ever. */
function withFriends(field: Field, unit: Unit, target: Unit, route: Path, straight: Path): Point[] | undefined {
  const { friends, range } = dependantsOf(field, unit);
  const keeps = (path: Path): boolean => friends.some(({ at }) => within(at, path.at(-1) ?? unit.at, range));
  if (friends.length === 0 || keeps(straight)) return undefined;
  const stride = pathLength(unit.at, straight);
  const shorter = [0.75, 0.5].map((share) => follow(field, unit, 'rush', route, stride * share));
  const gains = (spot: Point): boolean =>
    inSights(field.terrain, spot, target.at, distance(unit.at, target.at) - 3 * INCH);
  const alongside = nearestFirst(unit, friends)
    .slice(0, 2)
    .flatMap(({ at }) => bearings(4).map((way) => offset(at, way, APART + INCH)))
    .filter(gains);
  for (const path of shorter) if (path && keeps(path)) return path;
  for (const spot of nearestTo(target.at, alongside)) {
    const path = planMove(field, unit, 'rush', spot);
    if (path && leapsOf(field, unit, path).length === 0) return path;
  }
  return undefined;
}

function nearestTo(point: Point, spots: readonly Point[]): Point[] {
  return spots.toSorted((a, b) => distance(a, point) - distance(b, point));
}

function snipe(field: Field, unit: Unit, mayCast: boolean): Move {
  const shoots = shootingRange(unit) > 0;
  // A Wizard with no other weapon tries for the range of Fire first.
  const fiery = !shoots && mayCast ? easiestMark(field, unit, SPELL_RANGE.fire) : undefined;
  const canBurn = fiery !== undefined && (fiery.need === 0 || fiery.advances.length > 0);
  const range = canBurn ? SPELL_RANGE.fire : soughtRange(unit);
  const mark = canBurn ? fiery : must(easiestMark(field, unit, range), 'a hero');
  const { target } = mark;

  const post = bestPost(field, unit, mark, range);
  if (!post) {
    const path = rushIntoRange(field, unit, mark, shoots ? range : SPELL_RANGE.fire);
    if (!path) return stuck(unit, target);
    return {
      action: { type: 'rush', unit: unit.id, path },
      why: () =>
        `No Advance of ${inches(allowance(field, unit, 'advance'))} gives a shot, and ${target.name}, ${away(unit, target)}, is the easiest to get into sight and its ${inches(range)} range.`,
    };
  }
  const aim = { unit: unit.id, ...(shoots && { target: target.id }) };
  const { path, covered, caring } = post;
  if (path.length === 0)
    return {
      action: { type: 'hold', ...aim },
      why: () =>
        `${target.name} is the nearest hero in sight, ${away(unit, target)} and within its ${inches(range)} range.`,
    };
  const why = (): string => {
    const gain =
      (caring && `${duty(field, unit)}, with`) ||
      (covered && 'reaches cover, with') ||
      (mark.need === 0 ? 'clears the line of fire, with' : 'puts');
    return `An Advance of ${inches(movementFor(field, unit, path))} ${gain} ${target.name} in sight and within its ${inches(range)} range.`;
  };
  return { action: { type: 'advance', path, ...aim }, why };
}

interface Post {
  path: Point[];
  covered: boolean;
  caring: boolean;
  clearShot: boolean;
  worth: number;
}

/** Where to shoot from: in cover if a hero can shoot back, near those that it looks after, and else with the least fuss. */
function bestPost(field: Field, unit: Unit, { target, need, advances }: Mark, range: number): Post | undefined {
  const paths = need === 0 ? [[], ...advances] : advances;
  if (paths.length === 0) return undefined;
  const sniper =
    has(unit, 'Armored') || has(unit, 'Camouflaged')
      ? undefined
      : nearestFirst(unit, enemiesOf(field, unit)).find((hero) => soughtRange(hero) > 0);
  const { friends, range: care } = dependantsOf(field, unit);
  const rate = (path: Point[]): Post => {
    const end = path.at(-1) ?? unit.at;
    const covered = sniper !== undefined && isScreened(field.terrain, sniper.at, end);
    const caring = friends.some(({ at }) => within(at, end, care));
    const risky = distanceToDanger(field, unit, unit.at, path) < Infinity;
    const clearShot = !isScreened(field.terrain, end, target.at);
    const worth =
      (covered ? 2 : 0) +
      (caring ? 3 : 0) +
      (clearShot ? 1 : 0) -
      (risky ? 4 : 0) -
      pathLength(unit.at, path) / (10 * INCH);
    return { path, covered, caring, clearShot, worth };
  };
  if (need === 0) {
    const here = rate([]);
    const isIdeal = (here.covered || !sniper) && (here.caring || friends.length === 0) && here.clearShot;
    if (isIdeal) return here;
  }
  const others = unit.frozen ? [] : otherPosts(field, unit, target, range);
  return [...paths, ...others]
    .map(rate)
    .sort((a, b) => b.worth - a.worth)
    .find(({ path }) => path.length === 0 || !whyNotMove(field, unit, 'advance', path));
}

/** The horde prefers Fire. */
function spellFrom(field: Field, unit: Unit, at: Point): Cast | undefined {
  const heroes = nearestFirst({ at }, enemiesOf(field, unit));
  for (const spell of SPELLS) {
    const target = heroes.find((hero) => inSights(field.terrain, at, hero.at, SPELL_RANGE[spell]));
    if (target) return { spell, target: target.id };
  }
  return undefined;
}
