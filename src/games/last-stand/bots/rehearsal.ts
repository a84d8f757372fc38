import type { BotContext } from '../../../engine/bot.ts';
import type { Dice } from '../../../engine/dice/dice.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { playOut } from '../../../engine/play.ts';
import { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { rules } from '../game.ts';
import type { Action } from '../model/action.ts';
import type { Event } from '../model/event.ts';
import { HORDE, type State } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { chargeOdds, type Odds, shotOdds, spellOdds } from '../odds.ts';
import { has } from '../rules/profile.ts';
import { findUnit, hasCover, sideOf } from '../rules/targets.ts';
import { standard } from './standard.ts';

/** A rehearsal that takes more rounds than this is cut short, and each enemy left counts as so much harm. */
const MAX_ROUNDS = 14;
const HARM_PER_SURVIVOR = 0.15;

/**
 * Plays an action, and then the rest of the wave, through the real rules, and returns the wounds that the heroes could
 * expect. A death is too rare to compare actions by in a few hundred tries, so every enemy attack is made to miss and is
 * scored by its exact odds instead.
 */
export function rehearse(state: State, seat: Seat, action: Action, seed: string, context: BotContext<Content>): number {
  const { terrain, ...rest } = state;
  const future: State = { ...copy(rest), terrain };
  const dice = new CharmedDice(new Random(seed), (roller) => rules.seatOf(future, roller) === HORDE);
  let harm = 0;
  const log = (event: Event): void => {
    harm += harmOf(future, event);
  };
  const lastRound = (state.phase.type === 'battle' ? state.phase.round : 0) + MAX_ROUNDS;
  const until = ({ phase }: State): boolean =>
    phase.type === 'battle' ? phase.round > lastRound : phase.type !== 'deployment';
  rules.apply(future, seat, action, dice, log);
  playOut(rules, future, { botFor: () => standard, context, dice, log, until });
  return harm + HARM_PER_SURVIVOR * sideOf(future, 'horde').length;
}

function harmOf(state: State, event: Event): number {
  if (event.type === 'wounded') return findUnit(state, event.unit)?.side === 'heroes' ? 1 : 0;
  if (event.type !== 'attack' && event.type !== 'spell') return 0;
  const enemy = findUnit(state, event.unit);
  const hero = findUnit(state, event.target);
  if (enemy?.side !== 'horde' || !hero) return 0;
  const { killed, wounded } = oddsOf(state, event, enemy, hero).target;
  // Each of a rider's two blows is logged, and the odds are for both.
  return (killed + wounded) / (event.type === 'attack' && event.kind !== 'shot' && has(enemy, 'Mounted') ? 2 : 1);
}

function oddsOf(state: State, event: Extract<Event, { type: 'attack' | 'spell' }>, enemy: Unit, hero: Unit): Odds {
  const cover = hasCover(state, enemy.at, hero);
  if (event.type === 'spell') return spellOdds(event.spell, enemy, hero, { cover });
  return event.kind === 'shot' || event.kind === 'guard' ? shotOdds(enemy, hero, { cover }) : chargeOdds(enemy, hero);
}

const ATTACK_ROLLS = new Set(['hit', 'hit re-roll', 'spell']);

/** Fair dice, except that the horde's attacks all fail. */
class CharmedDice implements Dice {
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
