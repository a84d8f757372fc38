import type { Dice } from '../../../../engine/dice/dice.ts';
import { chanceThat, type Possibility, possibilities } from '../../../../engine/dice/enumerated.ts';
import { must, refuse } from '../../../../engine/errors.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { Bout, Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { copyOf, covers, held, minus, piles, shift, total } from '../../model/piles.ts';
import type { Attack, Defence, Piles } from '../../model/sheet.ts';
import { abilityAt, hasAbilityAt, invoked, lastingDamage, NO_ABILITY, spendAbility } from '../characters/abilities.ts';
import { ask, offerAttack } from './exchange.ts';
import { canSurvive, isOrderedTaken, offerBrace } from './hit.ts';
import { lacksChi, powerUp, rechargePrice, whyNotPowerUp } from './uses-of-chi.ts';

type Declared = ActionOf<'defend'>;

/** The attack that the bout's defender is facing. */
export function incomingAttack(bout: Bout, attacker: Fighter): Attack {
  return must(attacker.sheet.attacks[must(bout.blow).technique]);
}

/** "Cannot be dodged" and "cannot be blocked" bar only the basic defences. */
function meets(defence: Defence, attack: Attack): boolean {
  return (defence.stops === 'any' || defence.stops === attack.kind) && (!attack.bars || attack.bars !== defence.basic);
}

export function whyNotMeet(defence: Defence, attack: Attack): string | null {
  if (meets(defence, attack)) return null;
  if (attack.bars === defence.basic && attack.bars) {
    return `${attack.name} cannot be ${attack.bars === 'block' ? 'blocked' : 'dodged'}.`;
  }
  return `${defence.name} stops only a ${defence.stops}, and ${attack.name} is a ${attack.kind}.`;
}

/** The most dice that one defence could take if nothing else were staked. */
export function mostDice(defender: Fighter, index: number, attack: Attack): number {
  const defence = defender.sheet.defences[index];
  if (!defence || !meets(defence, attack) || rechargePrice(defender.defencesUsed[index]) > defender.chi) return 0;
  const stakes = Math.floor(held(defender.moves, defence.kind) / defence.stake);
  return defence.basic ? stakes : Math.min(1, stakes);
}

/** As many dice as the fighter can commit. */
export function allOut(defender: Fighter, attack: Attack): number[] {
  const counts = defender.sheet.defences.map(() => 0);
  const left = copyOf(defender.moves);
  let { chi } = defender;
  for (let index = 0; index < counts.length; index++) {
    const { kind, stake } = must(defender.sheet.defences[index]);
    const price = rechargePrice(defender.defencesUsed[index]);
    const count = price > chi ? 0 : Math.min(mostDice(defender, index, attack), Math.floor(held(left, kind) / stake));
    counts[index] = count;
    shift(left, kind, -count * stake);
    if (count > 0) chi -= price;
  }
  return counts;
}

export function diceIn(counts: readonly number[]): number {
  let sum = 0;
  for (const count of counts) sum += count;
  return sum;
}

export function canDefend(defender: Fighter, attack: Attack): boolean {
  const { defences } = defender.sheet;
  if (attack.minDefenceDice > 1) return diceIn(allOut(defender, attack)) >= attack.minDefenceDice;
  for (let index = 0; index < defences.length; index++) if (mostDice(defender, index, attack) > 0) return true;
  return false;
}

export function offerDefence(context: RuleContext, bout: Bout, attacker: Fighter, defender: Fighter): void {
  const blow = must(bout.blow);
  const { soak } = abilityAt(defender, 'no-defence');
  const hopeful = soak > 0 && canSurvive(defender, blow.damage - soak);
  if (!isOrderedTaken(defender, blow) && (hopeful || canDefend(defender, incomingAttack(bout, attacker)))) {
    ask(context, bout, 'defend', defender);
  } else offerBrace(context, bout, attacker, defender);
}

export function stakeOf(defences: readonly Defence[], counts: readonly number[]): Piles {
  const staked = piles(0, 0, 0);
  for (let index = 0; index < counts.length; index++) {
    const defence = defences[index];
    if (defence) shift(staked, defence.kind, (counts[index] ?? 0) * defence.stake);
  }
  return staked;
}

export function rechargeOf(defender: Fighter, counts: readonly number[]): number {
  let price = 0;
  for (let index = 0; index < counts.length; index++) {
    if (counts[index]) price += rechargePrice(defender.defencesUsed[index]);
  }
  return price;
}

/** In Chi. */
export function defencePrice(defender: Fighter, { dice, improvise = 0, powerUp = 0 }: Declared): number {
  return rechargeOf(defender, dice) + improvise + powerUp;
}

export function defenceModifier(bout: Bout, defender: Fighter, ability: boolean | undefined): number {
  return must(bout.blow).modifier + invoked(defender, ability).ownDefence;
}

/** What the rules bar whoever is defending, and whatever moves they hold. */
export function whyNotMix(defences: readonly Defence[], counts: readonly number[], attack: Attack): string | null {
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index];
    if (!count) continue;
    const defence = defences[index];
    if (!defence) return 'There is no such defence.';
    if (!defence.basic && count > 1) return `${defence.name} is a single die.`;
    if (!meets(defence, attack)) return whyNotMeet(defence, attack);
  }
  if (diceIn(counts) === 0) return 'A defence needs at least one die.';
  const { name, minDefenceDice } = attack;
  return diceIn(counts) < minDefenceDice ? `${name} is met with ${minDefenceDice} or more dice, or not at all.` : null;
}

export function whyNotDefend(defender: Fighter, attack: Attack, declared: Declared): string | null {
  const { defences } = defender.sheet;
  if (declared.ability && !hasAbilityAt(defender, 'defence')) return NO_ABILITY;
  const barred = whyNotMix(defences, declared.dice, attack);
  if (barred) return barred;
  if (!covers(defender.moves, stakeOf(defences, declared.dice))) return 'There are too few moves in hand to stake.';
  const price = defencePrice(defender, declared);
  return price > defender.chi ? lacksChi(defender, price) : whyNotPowerUp(defender, declared.powerUp ?? 0);
}

export interface DefenceRoll {
  stopped: boolean;
  /** The defence that stopped the attack, or else the first that was tried. */
  telling: Defence;
  damage: number;
  lost: Piles;
}

/** One success stops the attack. A die that fails loses its stake, even then. */
function rollDefence(
  defences: readonly Defence[],
  counts: readonly number[],
  modifier: number,
  dice: Dice,
  roller: string,
): DefenceRoll {
  const lost = piles(0, 0, 0);
  let telling: Defence | undefined;
  let stopped = false;
  let damage = 0;
  for (let index = 0; index < counts.length; index++) {
    const count = counts[index];
    const defence = defences[index];
    if (!count || !defence) continue;
    const successes = dice.successes(count, defence.need - modifier, defence.name, roller);
    shift(lost, defence.kind, (count - successes) * defence.stake);
    damage += successes * defence.damage;
    if (!telling || (successes > 0 && !stopped)) telling = defence;
    stopped ||= successes > 0;
  }
  return { stopped, telling: must(telling), damage, lost };
}

export function defend(
  context: RuleContext,
  bout: Bout,
  defender: Fighter,
  attacker: Fighter,
  declared: Declared,
): void {
  const why = whyNotDefend(defender, incomingAttack(bout, attacker), declared);
  if (why) refuse(why);
  const { dice: counts, improvise = 0, ability, words } = declared;
  const { sheet, defencesUsed, id } = defender;

  powerUp(context, defender, declared.powerUp ?? 0);
  if (ability) spendAbility(context, defender);
  const recharge = rechargeOf(defender, counts);
  defender.chi -= recharge + improvise;
  for (let index = 0; index < counts.length; index++) {
    if (counts[index] && !sheet.defences[index]?.basic) defencesUsed[index] = (defencesUsed[index] ?? 0) + 1;
  }

  const modifier = defenceModifier(bout, defender, ability);
  const { stopped, telling, damage, lost } = rollDefence(sheet.defences, counts, modifier, context.dice, id);
  defender.moves = minus(defender.moves, lost);
  context.log?.({
    type: 'defended',
    fighter: id,
    foe: attacker.id,
    defence: telling.name,
    basic: telling.basic,
    stopped,
    stakeLost: total(lost),
    recharge,
    improvise,
    chi: defender.chi,
    moves: copyOf(defender.moves),
    words,
  });
  if (stopped)
    turnTables(context, bout, defender, attacker, damage + improvise + invoked(defender, ability).counterDamage);
  else offerBrace(context, bout, attacker, defender);
}

/** The defender becomes the attacker, after whatever damage the defence does. */
function turnTables(context: RuleContext, bout: Bout, defender: Fighter, attacker: Fighter, damage: number): void {
  bout.attacker = defender.id;
  if (damage === 0) {
    bout.blow = null;
    offerAttack(context, bout);
    return;
  }
  bout.blow = { technique: -1, damage: damage + lastingDamage(defender), movesLost: 0, modifier: 0, flair: 0 };
  offerBrace(context, bout, defender, attacker);
}

/** Every way that one die on this defence can fall. Dice do not affect each other, so the odds of any mix follow. */
export function fallsOf(defence: Defence, modifier: number): Possibility<DefenceRoll>[] {
  return possibilities((dice) => rollDefence([defence], [1], modifier, dice, ''));
}

/** The exact chance that `counts[i]` dice on each of `defences[i]` stop an attack. */
export function stopChance(defences: readonly Defence[], counts: readonly number[], modifier: number): number {
  let chance = 0;
  for (const [index, defence] of defences.entries()) {
    const count = counts[index] ?? 0;
    const each = count && chanceThat(fallsOf(defence, modifier), ({ stopped }) => stopped);
    for (let die = 0; die < count; die++) chance += (1 - chance) * each;
  }
  return chance;
}
