/** What an action would come to, worked out by the rules that will take it. */

import { must } from '../../../engine/errors.ts';
import { fromLargest, total } from '../characters/piles.ts';
import type { ActionOf } from '../model/actions.ts';
import type { AttackPreview, DefencePreview, RollPreview } from '../model/decisions.ts';
import type { Bout, Step } from '../model/fight.ts';
import type { Kind, Piles } from '../model/sheet.ts';
import type { View } from '../model/state.ts';
import { stopChance } from '../odds.ts';
import { attackCost, attackDamage, attackPrice, whyNotAttack } from './attack.ts';
import { defenceModifier, defencePrice, incomingAttack, stakeOf, whyNotDefend } from './defence.ts';
import { fighterOf, foeOf } from './play.ts';
import { diceToRoll, energyAtRoll, freeDice, rollPrice, whyNotRoll } from './prepare.ts';

const NOT_ASKED = { legal: false, why: 'That is not being decided now.' } as const;

function boutAsking(view: View, id: string, step: Step): Bout | undefined {
  return view.fight?.bouts.find((bout) => bout.asked === id && bout.step === step);
}

/** `energy` is what would be left, and `chi` what would be spent. */
export function previewRoll(view: View, id: string, roll: ActionOf<'roll'>): RollPreview {
  if (!boutAsking(view, id, 'prepare')) return NOT_ASKED;
  const fighter = fighterOf(view, id);
  const why = whyNotRoll(fighter, roll);
  if (why) return { legal: false, why };
  const [dice, free, energy] = [diceToRoll(fighter, roll), freeDice(fighter, roll), energyAtRoll(fighter, roll)];
  return { legal: true, dice, free, energy, chi: rollPrice(roll) };
}

export function previewAttack(view: View, id: string, declared: ActionOf<'attack'>): AttackPreview {
  const bout = boutAsking(view, id, 'attack');
  if (!bout) return NOT_ASKED;
  const attacker = fighterOf(view, id);
  const why = whyNotAttack(view, bout, attacker, declared);
  if (why) return { legal: false, why };
  const attack = must(attacker.sheet.attacks[declared.technique]);
  const damage = attackDamage(attacker, attack, declared);
  return {
    legal: true,
    cost: attackCost(attacker, attack, declared),
    damage,
    chi: attackPrice(attacker, declared),
    lethal: damage >= foeOf(view, bout, attacker).energy,
  };
}

export function previewDefence(view: View, id: string, declared: ActionOf<'defend'>): DefencePreview {
  const bout = boutAsking(view, id, 'defend');
  if (!bout) return NOT_ASKED;
  const defender = fighterOf(view, id);
  const why = whyNotDefend(defender, incomingAttack(bout, foeOf(view, bout, defender)), declared);
  if (why) return { legal: false, why };
  const { defences } = defender.sheet;
  return {
    legal: true,
    chance: stopChance(defences, declared.dice, defenceModifier(bout, defender, declared.ability)),
    stake: stakeOf(defences, declared.dice),
    chi: defencePrice(defender, declared),
  };
}

/**
 * The moves to throw away for so much Flair once an attack is paid for, each from whichever pile is then the largest.
 * If too few are left, it is all of those.
 */
export function flairFrom(moves: Piles, { kind, cost }: { kind: Kind; cost: number }, count: number): Piles {
  const left = { ...moves, [kind]: Math.max(0, moves[kind] - cost) };
  return fromLargest(left, Math.min(count, total(left)));
}
