import type { Dice } from '../../../engine/dice/dice.ts';
import { possibilities } from '../../../engine/dice/enumerated.ts';
import { within } from '../model/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, RULE_NAMES, type RuleName, type Side, SPELLS, type Spell, type Stats, type Unit } from '../model/unit.ts';
import { castSpell, fight, shoot } from '../rules/attacks.ts';
import { hasCover } from '../rules/shooting.ts';
import { SHOOTER_RULES } from '../rules/units.ts';
import { type Arena, type Combatant, NEAR } from '../rules/wounds.ts';

/** A profile, and the state that it is in if it is not fresh. A unit on the table is one. */
export type Contender = Stats & Partial<Pick<Unit, 'wounds' | 'stunned'>>;

/** Chances, from 0 to 1, of how a unit stands afterwards. */
export interface Fate {
  killed: number;
  /** Alive and stunned, whether or not it was before. */
  stunned: number;
  /** Alive with more markers than before, stunned or not. */
  wounded: number;
  frozen: number;
}

/** The chance of a wound, mortal or not. */
export function hurtOf({ killed, wounded }: Fate): number {
  return killed + wounded;
}

export interface Odds {
  target: Fate;
  attacker: Fate;
}

/** The odds of an attack that has only this chance of being made. */
export function oddsIfMade({ target, attacker }: Odds, chance: number, { stunned }: Contender): Odds {
  const thinned = (fate: Fate): Fate => ({
    killed: chance * fate.killed,
    stunned: chance * fate.stunned,
    wounded: chance * fate.wounded,
    frozen: chance * fate.frozen,
  });
  return {
    target: { ...thinned(target), stunned: chance * target.stunned + (stunned ? 1 - chance : 0) },
    attacker: thinned(attacker),
  };
}

/** What the units round about add. */
export interface Circumstances {
  cover?: boolean;
  /** An unstunned friendly Healer is within 3" of the target, or of the attacker. */
  targetHealer?: boolean;
  attackerHealer?: boolean;
  /** The two are within 3", so a Death Blow reaches. In a melee they always are. */
  close?: boolean;
}

/** An attack that a unit can choose to make. */
export type StrikeKind = 'shot' | 'charge' | Spell;

export function strikeOdds(
  kind: StrikeKind,
  attacker: Contender,
  target: Contender,
  circumstances: Circumstances,
): Odds {
  return kind === 'charge'
    ? chargeOdds(attacker, target, circumstances)
    : oddsOf(kind, attacker, target, circumstances);
}

export function shotOdds(shooter: Contender, target: Contender, circumstances: Circumstances = {}): Odds {
  return oddsOf('shot', shooter, target, circumstances);
}

export function spellOdds(spell: Spell, wizard: Contender, target: Contender, circumstances: Circumstances = {}): Odds {
  return oddsOf(spell, wizard, target, circumstances);
}

export function chargeOdds(charger: Contender, target: Contender, circumstances: Circumstances = {}): Odds {
  return oddsOf('charge', charger, target, { ...circumstances, cover: false, close: true });
}

/** No die of an attack depends on these, so units that differ only by them share their odds. */
const IDLE: readonly RuleName[] = [
  'Fast',
  'Flying',
  'Healer',
  'Leader',
  ...SHOOTER_RULES,
  'Slow',
  'Stealthy',
  'Strider',
  'Undead',
  'Wizard',
];
const BITS = new Map(RULE_NAMES.filter((rule) => !IDLE.includes(rule)).map((rule, bit) => [rule, 1 << bit]));
/** The same holds for these in a shot or a spell, and for a target's weapons there. */
const IN_MELEE = bitsOf(['Fearless', 'Frenzy', 'Hit & Run', 'Intimidating', 'Mounted']);
const WEAPONS = bitsOf(['Deadly', 'Fire', 'Freeze', 'Poison']);
const ATTACKS: readonly StrikeKind[] = ['shot', 'charge', ...SPELLS];
const MAX_REMEMBERED = 100_000;

/** By attacker and kind of attack, and then by target and circumstances. */
const remembered = new Map<number, Map<number, Odds>>();
let count = 0;

const ways = new WeakMap<Odds, number>();

/** How many ways for the dice to fall it takes to work these odds out. */
export function waysBehind(odds: Odds): number {
  return ways.get(odds) ?? 0;
}

function oddsOf(attack: StrikeKind, attacker: Contender, target: Contender, circumstances: Circumstances): Odds {
  const { cover, targetHealer, attackerHealer, close } = circumstances;
  // A stunned target does not strike back, and no blow is rolled against it.
  const idle = attack === 'charge' && !target.stunned ? 0 : IN_MELEE;
  const first = keyOf(attacker, idle) * ATTACKS.length + ATTACKS.indexOf(attack);
  const second =
    keyOf(target, idle && idle | WEAPONS) * 16 +
    (cover ? 1 : 0) +
    (targetHealer ? 2 : 0) +
    (attackerHealer ? 4 : 0) +
    (close ? 8 : 0);
  let odds = remembered.get(first)?.get(second);
  if (!odds) {
    if (++count % MAX_REMEMBERED === 0) remembered.clear();
    odds = enumerate(attack, attacker, target, circumstances);
    remembered.set(first, (remembered.get(first) ?? new Map()).set(second, odds));
  }
  return odds;
}

function bitsOf(rules: readonly RuleName[]): number {
  let bits = 0;
  for (const rule of rules) bits |= BITS.get(rule) ?? 0;
  return bits;
}

function keyOf({ quality, rules, wounds = 0, stunned }: Contender, idle: number): number {
  const bits = bitsOf(rules) & ~idle;
  return ((wounds * 8 + quality) * 2 + (stunned ? 1 : 0)) * (1 << BITS.size) + bits;
}

function enumerate(attack: StrikeKind, attacker: Contender, target: Contender, circumstances: Circumstances): Odds {
  const outcomes = possibilities((dice) => {
    const first = combatant(attacker, 'heroes');
    const second = combatant(target, 'horde');
    const arena = new Ring(dice, [first, second], circumstances);
    const cover = circumstances.cover ?? false;
    if (attack === 'charge') fight(arena, first, second);
    else if (attack === 'shot') shoot(arena, first, second, cover);
    else castSpell(arena, first, second, attack, cover);
    return { attacker: arena.isAlive(first) ? first : null, target: arena.isAlive(second) ? second : null };
  });
  const odds = { target: noFate(), attacker: noFate() };
  for (const { result, chance } of outcomes) {
    addFate(odds.target, target, result.target, chance);
    addFate(odds.attacker, attacker, result.attacker, chance);
  }
  ways.set(odds, outcomes.length);
  return odds;
}

function noFate(): Fate {
  return { killed: 0, stunned: 0, wounded: 0, frozen: 0 };
}

function addFate(fate: Fate, before: Contender, after: Combatant | null, chance: number): void {
  if (!after) fate.killed += chance;
  if (after?.stunned) fate.stunned += chance;
  if (after?.frozen) fate.frozen += chance;
  if (after && after.wounds > (before.wounds ?? 0)) fate.wounded += chance;
}

/** Two who fight with no table. The Healers stand by and come to no harm. */
class Ring implements Arena {
  readonly log = undefined;
  readonly dice: Dice;
  readonly #circumstances: Circumstances;
  #standing: Combatant[];

  constructor(dice: Dice, pair: Combatant[], circumstances: Circumstances) {
    this.dice = dice;
    this.#standing = pair;
    this.#circumstances = circumstances;
  }

  near(unit: Combatant): Combatant[] {
    const { close, attackerHealer, targetHealer } = this.#circumstances;
    const others = close ? this.#standing.filter((other) => other !== unit) : [];
    if (unit.side === 'heroes' ? attackerHealer : targetHealer) others.push(combatant(HEALER, unit.side));
    return others;
  }

  isAlive(unit: Combatant): boolean {
    return this.#standing.includes(unit);
  }

  remove(unit: Combatant): void {
    this.#standing = this.#standing.filter((other) => other !== unit);
  }
}

const HEALER: Contender = { quality: 6, rules: ['Healer'] };

function combatant({ quality, rules, wounds = 0, stunned = false }: Contender, side: Side): Combatant {
  return { id: side, side, quality, rules, wounds, stunned, frozen: false };
}

/** What the odds need to know of an attack that the unit makes from this spot. */
export function circumstancesOf(field: Field, unit: Unit, target: Unit, from: Point = unit.at): Circumstances {
  return {
    cover: hasCover(field, from, target),
    close: within(from, target.at, NEAR),
    targetHealer: hasHealer(field, target, target.at),
    attackerHealer: hasHealer(field, unit, from),
  };
}

function hasHealer(field: Field, unit: Unit, at: Point): boolean {
  return field.units.some(
    (other) =>
      other.side === unit.side &&
      within(other.at, at, NEAR) &&
      other.id !== unit.id &&
      !other.stunned &&
      has(other, 'Healer'),
  );
}
