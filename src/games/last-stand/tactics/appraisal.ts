import { distanceToTouch, groundOf } from '../geometry/ground.ts';
import { distance, gap, INCH, TABLE } from '../geometry/measure.ts';
import { isScreened, sees } from '../geometry/sight.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { chargeOdds, type Fate, type Odds, shotOdds, spellOdds } from '../odds.ts';
import { nearestFirst } from '../rules/activation.ts';
import { allowance } from '../rules/movement.ts';
import { has, shootingRange } from '../rules/profile.ts';
import { enemiesOf, SPELL_RANGE } from '../rules/targets.ts';
import { type Behaviour, behaviourOf, reachOf } from './behaviour.ts';

/** Every value here is on one scale, on which the unit's own death costs 1. */
export const W = {
  stun: 0.15,
  wound: 0.1,
  base: 0.03,
  worth: 0.6,
  approach: 0.02,
  centre: 0.01,
  hidden: 0.6,
  looming: 0.15,
  stunGain: 0.35,
};
const MAX_FOES = 10;

/** What an enemy could do to the unit. Each pair is for when it stands, and for when it is stunned. */
export interface Foe {
  unit: Unit;
  behaviour: Behaviour;
  charge: [Odds, Odds];
  /** Its shot and its spell, in the open and in cover. */
  volleys: { range: number; open: [Odds, Odds]; covered: [Odds, Odds] }[];
  /** What its death is worth: the harm that it would do in the time that it takes to kill. */
  worth: number;
  /** How far it is from the nearest of the unit's friends, whom it may go for instead. */
  distraction: number;
}

/** How a unit comes out of its action. */
export interface Prospect {
  at: Point;
  hunkered?: boolean;
  attacks: { target: Unit; odds: Odds }[];
  /** It has crossed dangerous ground. */
  risked?: boolean;
}

/** The nearest enemies, in the order in which the horde would activate them. */
export function foesOf(field: Field, unit: Unit): Foe[] {
  const friends = field.units.filter((other) => other.side === unit.side && other.id !== unit.id);
  const down = { quality: unit.quality, rules: unit.rules, wounds: unit.wounds + 1, stunned: true };
  return nearestFirst(unit, enemiesOf(field, unit))
    .slice(0, MAX_FOES)
    .sort((a, b) => a.at.y - b.at.y)
    .map((enemy) => {
      const up = enemy.stunned ? { ...enemy, stunned: false } : enemy;
      const both = (odds: (target: typeof down) => Odds): [Odds, Odds] => [odds(unit), odds(down)];
      const volley = (range: number, odds: (target: typeof down, cover: boolean) => Odds): Foe['volleys'][number] => ({
        range,
        open: both((target) => odds(target, false)),
        covered: both((target) => odds(target, true)),
      });
      const volleys: Foe['volleys'] = [];
      if (shootingRange(enemy) > 0)
        volleys.push(volley(shootingRange(enemy), (target, cover) => shotOdds(up, target, { cover })));
      if (has(enemy, 'Wizard'))
        volleys.push(volley(SPELL_RANGE.fire, (target, cover) => spellOdds('fire', up, target, { cover })));
      const charge = both((target) => chargeOdds(up, target));
      const harm =
        volleys.length > 0
          ? volleys.reduce((sum, { open }) => sum + harmOf(open[0].target), 0)
          : harmOf(charge[0].target);
      const pace = Math.max(0.15, progressOf(chargeOdds(unit, up).target, enemy));
      const distraction = Math.min(...friends.map(({ at }) => distance(at, enemy.at)));
      return {
        unit: enemy,
        behaviour: behaviourOf(enemy),
        charge,
        volleys,
        worth: W.base + (W.worth * harm) / pace,
        distraction,
      };
    });
}

function harmOf({ killed, stunned, wounded }: Fate): number {
  return killed + W.stun * stunned + W.wound * wounded;
}

/** How much of an enemy an attack does away with. */
export function progressOf({ killed, wounded }: Fate, enemy: Unit): number {
  return killed + wounded * (has(enemy, 'Tough') ? 0.22 : W.stunGain);
}

/** The worth of a prospect: the harm that it does, less what the enemy's next turn may do in return. */
export function appraise(field: Field, unit: Unit, foes: readonly Foe[], prospect: Prospect, caution: number): number {
  let gain = 0;
  // The chances that the unit is on its feet, or stunned, as each enemy in turn has its go.
  let standing = 1;
  let down = 0;
  let loss = 0;
  const suffer = (chance: number, [upright, prone]: readonly [Fate, Fate]): void => {
    loss += chance * (standing * harmOf(upright) + down * prone.killed);
    down += chance * (standing * upright.stunned - down * prone.killed);
    standing -= chance * standing * (upright.killed + upright.stunned);
  };
  if (prospect.risked) suffer(1 / 6, [has(unit, 'Tough') && unit.wounds < 2 ? SCRATCH : FALL, FALL]);
  for (const { target, odds } of prospect.attacks) {
    gain += standing * progressOf(odds.target, target) * (foes.find((foe) => foe.unit === target)?.worth ?? W.base);
    suffer(1, [odds.attacker, odds.attacker]);
  }

  for (const foe of foes) {
    const { unit: enemy, charge, volleys } = foe;
    if (enemy.stunned) continue;
    let acts = distance(enemy.at, prospect.at) > foe.distraction ? 0.2 : 1;
    for (const { target, odds } of prospect.attacks)
      if (target === enemy) acts *= 1 - odds.target.killed - odds.target.stunned;
    const clear = sees(field.terrain, enemy.at, prospect.at);
    const charges = foe.behaviour === 'ranged' ? 0 : chanceOfCharge(field, enemy, prospect.at, clear);
    if (charges > 0) {
      const struckBack = charge[0].attacker;
      gain +=
        acts *
        charges *
        standing *
        foe.worth *
        Math.max(progressOf(struckBack, enemy), struckBack.killed + 0.8 * struckBack.stunned) *
        (charges < 0.5 ? 0 : 1);
      suffer(acts * charges, [charge[0].target, charge[1].target]);
    }
    for (const { range, open, covered } of volleys) {
      if (gap(enemy.at, prospect.at) > range + (enemy.frozen ? 0 : allowance(field, enemy, 'advance'))) continue;
      const odds = prospect.hunkered || isScreened(field.terrain, enemy.at, prospect.at) ? covered : open;
      suffer(acts * (1 - charges) * (clear ? 1 : W.hidden), [odds[0].target, odds[1].target]);
    }
  }
  return gain - caution * loss - straying(field, unit, foes, prospect) / caution;
}

const SCRATCH: Fate = { killed: 0, stunned: 0, wounded: 1, frozen: 0 };
const FALL: Fate = { killed: 1 / 3, stunned: 2 / 3, wounded: 2 / 3, frozen: 0 };

/** A guess from the straight line, since working out every enemy's path to every spot would take too long. */
function chanceOfCharge(field: Field, enemy: Unit, at: Point, clear: boolean): number {
  const reach = allowance(field, enemy, 'charge');
  const flies = has(enemy, 'Flying');
  const length = gap(enemy.at, at) * (clear || flies ? 1 : 1.1);
  if (enemy.frozen || length > 2 * reach) return 0;
  if (length > reach) return W.looming * (2 - length / reach);
  if (length <= reach / 2 || flies || has(enemy, 'Strider')) return 1;
  const { difficult } = groundOf(field.terrain);
  if (distanceToTouch(difficult, at, [at]) === 0 || distanceToTouch(difficult, enemy.at, [enemy.at]) === 0)
    return W.looming;
  return distanceToTouch(difficult, enemy.at, [at]) < Infinity ? 0.5 : 1;
}

/** The cost of being far from anything to attack, or near an edge with no room to give ground. */
function straying(field: Field, unit: Unit, foes: readonly Foe[], { at, attacks }: Prospect): number {
  const offCentre = (W.centre * distance(at, { x: TABLE / 2, y: TABLE / 2 })) / (TABLE / 2);
  if (attacks.length > 0) return offCentre;
  const reach = Math.max(allowance(field, unit, 'charge'), reachOf(unit) + allowance(field, unit, 'advance'));
  const nearest = Math.min(
    ...foes.map((foe) => gap(at, foe.unit.at) + (sees(field.terrain, at, foe.unit.at) ? 0 : 3 * INCH)),
  );
  return offCentre + W.approach * (1 + Math.max(nearest - reach, (nearest - reach) / 4) / (12 * INCH));
}
