// The enemies that a unit weighs, each with what the two could do to one another.
import { distance } from '../model/measure.ts';
import { enemiesOf, type Field, nearestFirst } from '../model/state.ts';
import { has, RULE_NAMES, type Unit } from '../model/unit.ts';
import { type Behaviour, behaviourOf } from '../rules/enemy-ai.ts';
import { preyOf } from '../rules/prey.ts';
import { SPELL_RANGE } from '../rules/shooting.ts';
import { shootingRange } from '../rules/units.ts';
import { type Contender, chargeOdds, type Fate, type Odds, shotOdds, spellOdds, waysBehind } from './odds.ts';

/** Every value here is on one scale, on which the unit's own death costs 1. Play is not sensitive to any of them. */
const COST = { stun: 0.15, wound: 0.1 };
/** What any enemy's death is worth, and what share of the harm that it would still do is added to that. */
export const KILL = { base: 0.02, harm: 0.6 };
/** The share of an enemy that one wound does away with. A stun in the enemy's own turn leaves it to be finished off. */
const PROGRESS = { wound: 0.35, toughWound: 0.22, timelyStun: 0.8 };
const MAX_FOES = 10;
/** Fewer foes are weighed once their melees can go this many ways between them, which takes many rules on both sides. */
const MAX_WAYS = 4000;

/** What an enemy could do to the unit, wherever they stand. Each pair is for when the unit is up, and for when it is stunned. */
interface Matchup {
  behaviour: Behaviour;
  charge: [Odds, Odds];
  /** Its shot and its spell, in the open and in cover. */
  volleys: { range: number; open: [Odds, Odds]; covered: [Odds, Odds] }[];
  /** The odds of charging it. */
  assault: Odds;
  /** What its death is worth: the harm that it would do in the time that it takes to kill. */
  worth: number;
}

export interface Foe extends Matchup {
  unit: Unit;
  /** How far it is from the nearest of the unit's friends, whom it may go for instead. */
  distraction: number;
}

/** The nearest enemies, in the order in which the horde would activate them. */
export function foesOf(field: Field, unit: Unit): Foe[] {
  const melees: Odds[] = [];
  const foes: Foe[] = [];
  let ways = 0;
  for (const enemy of nearestFirst(unit, enemiesOf(field, unit))) {
    if (foes.length === MAX_FOES || ways > MAX_WAYS) break;
    const { behaviour, charge, volleys, assault, worth } = matchupOf(unit, enemy);
    let distraction = Infinity;
    for (const { id, at } of preyOf(field, enemy))
      if (id !== unit.id) distraction = Math.min(distraction, distance(at, enemy.at));
    foes.push({ unit: enemy, behaviour, charge, volleys, assault, worth, distraction });
    for (const melee of [charge[0], assault]) {
      if (melees.includes(melee)) continue;
      melees.push(melee);
      ways += waysBehind(melee);
    }
  }
  return foes.sort((a, b) => a.unit.at.y - b.unit.at.y);
}

const BITS = new Map(RULE_NAMES.map((rule, bit) => [rule, 2 ** bit]));
const ALL_BITS = 2 ** BITS.size;
/** The profiles, each with its markers, whose matchups are remembered. */
const MOST_REMEMBERED = 16;
const remembered = new Map<number, Map<number, Matchup>>();

function keyOf({ quality, rules, wounds }: Unit): number {
  let key = (wounds * 8 + quality) * ALL_BITS;
  for (const rule of rules) key += BITS.get(rule) ?? 0;
  return key;
}

function matchupOf(unit: Unit, enemy: Unit): Matchup {
  const [own, theirs] = [keyOf(unit), keyOf(enemy)];
  let known = remembered.get(own);
  if (!known) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    known = new Map();
    remembered.set(own, known);
  }
  let matchup = known.get(theirs);
  if (!matchup) {
    matchup = sizedUp(outlineOf(unit), enemy);
    known.set(theirs, matchup);
  }
  return matchup;
}

function sizedUp(self: Contender, enemy: Unit): Matchup {
  const down = { ...self, wounds: (self.wounds ?? 0) + 1, stunned: true };
  const up = outlineOf(enemy);
  const both = (odds: (target: Contender) => Odds): [Odds, Odds] => [odds(self), odds(down)];
  const volley = (range: number, odds: (target: Contender, cover: boolean) => Odds): Foe['volleys'][number] => ({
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
    volleys.length > 0 ? volleys.reduce((sum, { open }) => sum + harmOf(open[0].target), 0) : harmOf(charge[0].target);
  const assault = chargeOdds(self, up);
  const worth = KILL.base + (KILL.harm * harm) / Math.max(0.15, progressOf(assault.target, enemy));
  return { behaviour: behaviourOf(enemy), charge, volleys, assault, worth };
}

/** A unit on its feet, without the rules that add many ways for the dice to fall and little to the outcome. */
function outlineOf({ quality, rules, wounds }: Unit): Contender {
  return {
    quality,
    wounds,
    rules: rules.filter((rule) => rule !== 'Freeze' && rule !== 'Intimidating' && rule !== 'Fearless'),
  };
}

export function harmOf({ killed, stunned, wounded }: Fate): number {
  return killed + COST.stun * stunned + COST.wound * wounded;
}

/** How much of an enemy an attack does away with. */
export function progressOf({ killed, wounded }: Fate, enemy: Unit): number {
  return killed + wounded * (has(enemy, 'Tough') ? PROGRESS.toughWound : PROGRESS.wound);
}

/** The same for an attack in the enemy's own turn. */
export function timelyProgressOf(fate: Fate, enemy: Unit): number {
  return Math.max(progressOf(fate, enemy), fate.killed + PROGRESS.timelyStun * fate.stunned);
}
