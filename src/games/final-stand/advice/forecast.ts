/** How an attack is likely to be met, and its chance of landing if it is. */

import { counted, listed } from '../../../engine/text/words.ts';
import type { ActionOf } from '../model/actions.ts';
import { total } from '../model/piles.ts';
import type { Defence } from '../model/sheet.ts';
import type { View } from '../model/state.ts';
import { defenceModifier, stopChance } from '../rules/fighting/defence.ts';
import { facing } from './imagined.ts';
import { meanOfDefence } from './odds.ts';
import { ruleOfThumb } from './usual-play.ts';

export interface Forecast {
  /** The exact chance that it is not stopped. */
  lands: number;
  /** "2 Blocks and 1 Dodge", or null if it would meet no defence. */
  against: string | null;
  /** The moves that the foe would lose on failed dice, on average. */
  wasted: number;
}

/** For a legal attack, against the answer of the foe's temperament or else of the standard bot. */
export function forecastAttack(view: View, id: string, declared: ActionOf<'attack'>): Forecast {
  const faced = facing(view, id, declared);
  const answer = faced && ruleOfThumb(faced.state, faced.bout, faced.defender, faced.attacker);
  if (!faced || answer?.type !== 'defend') return { lands: 1, against: null, wasted: 0 };
  const { bout, defender } = faced;
  const { defences } = defender.sheet;
  const modifier = defenceModifier(bout, defender, answer.ability);
  return {
    lands: 1 - stopChance(defences, answer.dice, modifier),
    against: diceInWords(defences, answer.dice),
    wasted: meanOfDefence(defences, answer.dice, modifier, ({ lost }) => total(lost)),
  };
}

function diceInWords(defences: readonly Defence[], counts: readonly number[]): string {
  return listed(
    defences.flatMap(({ name, basic }, index) => {
      const count = counts[index];
      if (!count) return [];
      return basic ? counted(count, name) : name;
    }),
  );
}
