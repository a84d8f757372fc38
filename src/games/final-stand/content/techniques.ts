import { z } from 'zod';
import { counted } from '../../../engine/text/words.ts';
import type { Content } from '../model/content.ts';
import { only, pilesInWords } from '../model/piles.ts';
import { type Attack, attackSchema, type Defence, defenceSchema, type Kind } from '../model/sheet.ts';

type Effects = Partial<Pick<Attack, 'movesLost' | 'bars' | 'minDefenceDice' | 'special'>>;

/** A special attack, unless `effects` says otherwise. */
export function attack(name: string, kind: Kind, cost: number, damage: number, effects: Effects = {}): Attack {
  const { movesLost = 0, bars = null, minDefenceDice = 1, special = true } = effects;
  return { name, kind, cost, damage, movesLost, bars, minDefenceDice, special };
}

type Guard = Pick<Defence, 'need'> & Partial<Pick<Defence, 'stake' | 'stops' | 'damage' | 'basic'>>;

/** A special defence that meets anything, unless `guard` says otherwise. */
export function defence(name: string, kind: Kind, guard: Guard): Defence {
  const { stake = 1, need, stops = 'any', damage = 0, basic = null } = guard;
  return { name, kind, stake, need, stops, damage, basic };
}

export const basic: Content['basic'] = {
  attacks: [
    attack('Light Punch', 'punch', 1, 1, { special: false }),
    attack('Heavy Punch', 'punch', 2, 3, { special: false }),
    attack('Light Kick', 'kick', 1, 2, { special: false }),
    attack('Heavy Kick', 'kick', 2, 5, { special: false }),
    attack('Take-Down', 'throw', 1, 1, { special: false, movesLost: 1 }),
    attack('Fling', 'throw', 2, 3, { special: false, movesLost: 2 }),
  ],
  defences: [
    defence('Block', 'punch', { basic: 'block', need: 4, stops: 'punch' }),
    defence('Jab', 'punch', { basic: 'jab', need: 5, stops: 'throw', damage: 1 }),
    defence('Dodge', 'kick', { basic: 'dodge', need: 5 }),
  ],
};

/** An attack's side effects in a few words, or nothing if it has none. */
export function effectOf({ movesLost, bars, minDefenceDice }: Attack): string {
  return [
    movesLost > 0 && `foe loses ${counted(movesLost, 'move')}`,
    bars && `cannot be ${bars === 'block' ? 'blocked' : 'dodged'}`,
    minDefenceDice > 1 && `needs ${minDefenceDice}+ defence dice`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "2 kicks for 6 damage, foe loses 1 move" */
export function costAndDamage(attack: Attack): string {
  const cost = pilesInWords(only(attack.kind, attack.cost));
  return [`${cost} for ${attack.damage} damage`, effectOf(attack)].filter(Boolean).join(', ');
}

/** "4+, stops a punch" */
export function guardOf({ need, stops, damage }: Defence): string {
  return `${need}+, stops ${stops === 'any' ? 'anything' : `a ${stops}`}${damage > 0 ? `, ${damage} damage` : ''}`;
}

/** "Block ×2 + Dodge ×1", for `dice[i]` dice on each of `defences[i]`. */
export function defenceLabel(defences: readonly Defence[], dice: readonly number[]): string {
  return defences
    .flatMap(({ name, basic }, index) => (dice[index] ? [basic ? `${name} ×${dice[index]}` : name] : []))
    .join(' + ');
}

// Techniques as people write them in a sheet or a pack, where whatever is usual may be left out.

const attackFields = attackSchema.shape;
export const writtenAttack = z.strictObject({
  ...attackFields,
  movesLost: attackFields.movesLost.default(0),
  bars: attackFields.bars.default(null),
  minDefenceDice: attackFields.minDefenceDice.default(1),
  special: attackFields.special.default(true),
});

const defenceFields = defenceSchema.shape;
export const writtenDefence = z.strictObject({
  ...defenceFields,
  stake: defenceFields.stake.default(1),
  stops: defenceFields.stops.default('any'),
  damage: defenceFields.damage.default(0),
  basic: defenceFields.basic.default(null),
});
