/** How a fighter with a temperament departs from the rules of thumb. It never varies, so that it can be learned. */

import { must } from '../../../engine/errors.ts';
import { type Habits, TEMPERAMENT_RULES } from '../content/temperaments.ts';
import type { Action } from '../model/actions.ts';
import { MAX_BOOST } from '../model/bounds.ts';
import { attackWith, defendWith, onlyOn, PASS, rollWith, stanceWith } from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { isHurt } from '../model/lookups.ts';
import { held, NONE, total } from '../model/piles.ts';
import type { Attack, Temperament } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { hasAbilityAt } from '../rules/characters/abilities.ts';
import { allOut, diceIn, incomingAttack, mostDice } from '../rules/fighting/defence.ts';
import { isLastChance, whyNotPass } from '../rules/fighting/exchange.ts';
import { rechargePrice } from '../rules/fighting/uses-of-chi.ts';
import { BURN_AMOUNTS, chargeRoom, mayBurn } from '../rules/fighting/uses-of-energy.ts';
import { chooseTake } from './defence.ts';
import { chooseAttack, finisher, wantsAbility } from './offence.ts';
import { WORTH } from './worth.ts';

export function habitsOf(fighter: Fighter, temperament: Temperament): Habits {
  return TEMPERAMENT_RULES[temperament][isHurt(fighter) ? 'hurt' : 'fresh'];
}

/** Null where its habits have nothing to say. */
export function outOfHabit(
  state: State,
  bout: Bout,
  me: Fighter,
  foe: Fighter,
  temperament: Temperament,
): Action | null {
  const habits = habitsOf(me, temperament);
  switch (bout.step) {
    case 'prepare': {
      const burn = BURN_AMOUNTS.findLast((amount) => amount <= habits.burn && mayBurn(me, amount)) ?? 0;
      return rollWith(burn, hasAbilityAt(me, 'before-roll'));
    }
    case 'stance':
      return habits.blows === 'special' ? stanceWith(NONE) : null;
    case 'attack':
      return isLastChance(bout) || finisher(state, bout, me, foe) ? null : habitualAttack(state, bout, me, foe, habits);
    case 'defend':
      return habits.guard === 'weighed' ? null : habitualDefence(bout, me, foe, habits.guard);
    default:
      return null;
  }
}

/** How much each kind of fighter likes an attack. */
const LIKING: Record<Exclude<Habits['blows'], 'weighed'>, (attack: Attack) => number> = {
  heaviest: ({ damage }) => damage,
  lightest: ({ damage, cost }) => damage - 100 * cost,
  special: ({ damage, special }) => damage + (special ? 100 : 0),
  throws: ({ damage, kind, movesLost }) => damage + movesLost + (kind === 'throw' ? 100 : 0),
};

function habitualAttack(state: State, bout: Bout, me: Fighter, foe: Fighter, habits: Habits): Action {
  if (habits.waits && bout.passes === 0 && total(foe.moves) > 0 && !whyNotPass(state, bout)) return PASS;
  if (habits.blows === 'weighed') return chooseAttack(state, bout, me, foe, WORTH);

  const showy = habits.blows === 'special';
  const liking = LIKING[habits.blows];
  const { attacks } = me.sheet;
  const recharge = (technique: number): number => rechargePrice(me.attacksUsed[technique]);
  const technique = attacks
    .flatMap(({ kind, cost }, index) =>
      cost <= held(me.moves, kind) && recharge(index) <= (showy ? me.chi : 0) ? index : [],
    )
    .reduce((best, index) => (liking(must(attacks[index])) > liking(must(attacks[best])) ? index : best));
  const attack = must(attacks[technique]);
  const improvise = showy && attack.special ? Math.min(MAX_BOOST, me.chi - recharge(technique)) : 0;
  return attackWith(technique, wantsAbility(me, foe, attack), improvise, Math.min(habits.charge, chargeRoom(me)));
}

function habitualDefence(bout: Bout, me: Fighter, foe: Fighter, guard: number): Action {
  const attack = incomingAttack(bout, foe);
  const everything = allOut(me, attack);
  // With only so many dice it uses its hands: a Block or a Jab, whichever meets the attack.
  const hands = me.sheet.defences.findIndex(
    ({ kind, basic }, index) => basic && kind === 'punch' && mostDice(me, index, attack) > 0,
  );
  const dice = Number.isFinite(guard) ? onlyOn(me, hands, Math.min(guard, everything[hands] ?? 0)) : everything;
  return diceIn(dice) >= attack.minDefenceDice ? defendWith(dice, hasAbilityAt(me, 'defence')) : chooseTake(bout, me);
}
