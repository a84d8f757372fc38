// A death is too rare to compare actions by in a few hundred tries, so every enemy attack is made to miss and is scored by its exact odds instead.

import type { Dice } from '../../../engine/dice/dice.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import type { Random } from '../../../engine/random.ts';
import { chargeOdds, hurtOf, type Odds, shotOdds, spellOdds } from '../advice/odds.ts';
import type { Event } from '../model/event.ts';
import { findUnit, type State } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import { ATTACK_ROLLS } from '../rules/attacks.ts';
import { hasCover } from '../rules/shooting.ts';

/** The wounds that the heroes could expect of an event. */
export function harmOf(state: State, event: Event): number {
  if (event.type === 'wounded') return findUnit(state, event.unit)?.side === 'heroes' ? 1 : 0;
  if (event.type !== 'attack' && event.type !== 'spell') return 0;
  const enemy = findUnit(state, event.unit);
  const hero = findUnit(state, event.target);
  if (enemy?.side !== 'horde' || !hero) return 0;
  const hurt = hurtOf(oddsOf(state, event, enemy, hero).target);
  // Each of a rider's two blows is logged, and the odds are for both.
  return hurt / (event.type === 'attack' && event.kind !== 'shot' && has(enemy, 'Mounted') ? 2 : 1);
}

function oddsOf(state: State, event: Extract<Event, { type: 'attack' | 'spell' }>, enemy: Unit, hero: Unit): Odds {
  const cover = hasCover(state, enemy.at, hero);
  if (event.type === 'spell') return spellOdds(event.spell, enemy, hero, { cover });
  return event.kind === 'shot' || event.kind === 'guard' ? shotOdds(enemy, hero, { cover }) : chargeOdds(enemy, hero);
}

/** Fair dice, except that the horde's attacks all fail. */
export class CharmedDice implements Dice {
  readonly #dice: Dice;
  readonly #isHorde: (roller: string) => boolean;

  constructor(random: Random, isHorde: (roller: string) => boolean) {
    this.#dice = new FastDice(random);
    this.#isHorde = isHorde;
  }

  test(need: number, purpose: string, roller: string): boolean {
    return !this.#fails(purpose, roller) && this.#dice.test(need, purpose, roller);
  }

  grade(needs: readonly number[], purpose: string, roller: string): number {
    return this.#fails(purpose, roller) ? 0 : this.#dice.grade(needs, purpose, roller);
  }

  successes(count: number, need: number, purpose: string, roller: string): number {
    return this.#dice.successes(count, need, purpose, roller);
  }

  face(purpose: string, roller: string): number {
    return this.#dice.face(purpose, roller);
  }

  #fails(purpose: string, roller: string): boolean {
    return ATTACK_ROLLS.has(purpose) && this.#isHorde(roller);
  }
}
