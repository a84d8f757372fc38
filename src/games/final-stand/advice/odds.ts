import { InputError } from '../../../engine/errors.ts';
import { MAX_ACTION } from '../model/bounds.ts';
import type { Content } from '../model/content.ts';
import { total } from '../model/piles.ts';
import type { Attack, Defence } from '../model/sheet.ts';
import { catalogueOf, named } from '../rules/characters/character.ts';
import { type DefenceRoll, fallsOf, stopChance, whyNotMix } from '../rules/fighting/defence.ts';

export interface DefenceQuestion {
  /** The name of any attack, basic or special. */
  against: string;
  block?: number | undefined;
  jab?: number | undefined;
  dodge?: number | undefined;
  /** The name of a special defence. */
  special?: string | undefined;
  /** Added to every die. */
  modifier?: number | undefined;
}

export interface DefenceOdds {
  attack: Attack;
  stopped: number;
  /** To the attacker, on average. */
  meanDamage: number;
  meanMovesLost: number;
}

/** Throws an `InputError` for an unknown technique, or a defence that the rules bar. */
export function defenceOdds(question: DefenceQuestion, content: Content): DefenceOdds {
  const { against, special, modifier = 0 } = question;
  const catalogue = catalogueOf(content);
  const attack = named('attack', against, [...content.basic.attacks, ...catalogue.attacks]);
  const specials = special === undefined ? [] : [named('special defence', special, catalogue.defences)];
  const defences = [...content.basic.defences, ...specials];
  const counts = defences.map(({ basic }) => (basic ? (question[basic] ?? 0) : 1));
  if (counts.some((count) => !Number.isInteger(count) || count < 0 || count > MAX_ACTION)) {
    throw new InputError(`a number of dice is a whole number from 0 to ${MAX_ACTION}`);
  }
  if (!Number.isInteger(modifier)) throw new InputError('the modifier is a whole number');
  const why = whyNotMix(defences, counts, attack);
  if (why) throw new InputError(why);

  return {
    attack,
    stopped: stopChance(defences, counts, modifier),
    meanDamage: meanOfDefence(defences, counts, modifier, ({ damage }) => damage),
    meanMovesLost: meanOfDefence(defences, counts, modifier, ({ lost }) => total(lost)),
  };
}

/** The mean of a figure that adds up over a defence's dice. */
export function meanOfDefence(
  defences: readonly Defence[],
  counts: readonly number[],
  modifier: number,
  of: (roll: DefenceRoll) => number,
): number {
  let sum = 0;
  for (const [index, defence] of defences.entries()) {
    for (const { result, chance } of fallsOf(defence, modifier)) sum += chance * (counts[index] ?? 0) * of(result);
  }
  return sum;
}
