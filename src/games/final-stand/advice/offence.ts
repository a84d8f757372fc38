/** Rules of thumb for the attacker. */

import { must } from '../../../engine/errors.ts';
import type { Action } from '../model/actions.ts';
import { MAX_BOOST } from '../model/bounds.ts';
import { attackWith, PASS, SUCKER_PUNCH } from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { isGang } from '../model/lookups.ts';
import { fromLargest, held, minus, only, piles, total } from '../model/piles.ts';
import type { Attack, Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { abilityAt, lastingDamage } from '../rules/characters/abilities.ts';
import { maySuckerPunch } from '../rules/fighting/attack.ts';
import { isLastChance, whyNotPass } from '../rules/fighting/exchange.ts';
import { soakOf } from '../rules/fighting/hit.ts';
import { improviseRoom, rechargePrice } from '../rules/fighting/uses-of-chi.ts';
import { chargeRoom } from '../rules/fighting/uses-of-energy.ts';
import { flairRoom } from '../rules/rewards/standing.ts';
import { basicWorth, firepower, lifeOf, pileWorth, stopRisk, type Weights, WORTH } from './worth.ts';

export function chooseAttack(state: State, bout: Bout, me: Fighter, foe: Fighter, weights: Weights): Action {
  const finish = finisher(state, bout, me, foe);
  if (finish) return finish;
  if (isLastChance(bout)) return attackWith(hardestFreeAttack(me), true);
  if (maySuckerPunch(bout, me, foe)) return SUCKER_PUNCH;

  const plan = knockoutPlan(me, foe);
  const technique = bestAttack(me, foe, plan, weights);
  const attack = must(me.sheet.attacks[technique]);
  if (!plan && attack.kind === 'punch' && shouldHold(state, bout, me, foe, weights)) return PASS;
  const risk = stopRisk(foe, attack, 1);
  const ability = wantsAbility(me, foe, attack);
  if (!plan || plan.boost <= 0 || risk > Math.max(0, weights.boostRisk)) return attackWith(technique, ability);
  const charge = Math.min(chargeRoom(me), plan.boost);
  const improvise = Math.min(MAX_BOOST, me.chi, plan.boost - charge);
  return attackWith(technique, ability, improvise, charge);
}

export function wantsAbility(me: Fighter, foe: Fighter, attack: Attack): boolean {
  const offered = abilityAt(me, 'attack');
  if (offered.when.length === 0) return false;
  const risk = stopRisk(foe, attack, 1);
  return (
    offered.lastingDamage > 0 ||
    (offered.damage > 0 && risk === 0) ||
    (offered.foeDefence < 0 && risk > 0 && attack.damage >= 5) ||
    (offered.discount > 0 && attack.kind === 'kick')
  );
}

interface Plan {
  /** Damage that Charge and Improvise must add. */
  boost: number;
  /** Whether that takes more blows to carry it than heavy attacks would give. */
  light: boolean;
}

/** How the moves in hand could end the fight, if they could. */
export function knockoutPlan(me: Fighter, foe: Fighter): Plan | null {
  const { punch, kick, throw: throws } = me.moves;
  const short = lifeOf(foe) - firepower(me);
  const supply = (isGang(me) ? 0 : me.energy - 1) + me.chi;
  const perBlow = chargeRoom(me) + improviseRoom(me);
  const blows = ((punch + 1) >> 1) + ((kick + 1) >> 1) + ((throws + 1) >> 1);
  // Two light blows do 1 less damage than a heavy one, but can carry twice the boosts.
  for (let broken = 0; blows + broken <= total(me.moves); broken++) {
    const boost = short + broken;
    if (boost <= Math.min(supply, perBlow * (blows + broken))) return { boost, light: broken > 0 };
  }
  return null;
}

/** Passing is safe from a pass in reply only while the foe has more to lose by it. */
function shouldHold(state: State, bout: Bout, me: Fighter, foe: Fighter, weights: Weights): boolean {
  if (bout.passes > 0 || foe.moves.punch + foe.moves.throw === 0 || whyNotPass(state, bout)) return false;
  return firepower(me) - firepower(foe) <= weights.holdLead;
}

/** An index into the attacks, or -1 if none can be paid for. */
export function bestAttack(me: Fighter, foe: Fighter, plan: Plan | null, weights: Weights, except = -1): number {
  const { attacks } = me.sheet;
  const loot = total(foe.moves);
  const { punch, kick, throw: throws } = me.moves;
  const whole = piles(
    pileWorth(me, 'punch', punch, loot),
    pileWorth(me, 'kick', kick, loot),
    pileWorth(me, 'throw', throws, loot),
  );
  let best = -1;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < attacks.length; index++) {
    const attack = must(attacks[index]);
    const { kind, cost, special } = attack;
    const moves = held(me.moves, kind);
    if (cost > moves || index === except || me.attacksUsed[index] || (plan?.light && cost > 1 && !special)) continue;
    const taken = Math.min(loot, attack.movesLost);
    const value = attack.damage + taken * WORTH.moveTaken;
    const left = special
      ? basicWorth(kind, moves - cost, loot - taken)
      : pileWorth(me, kind, moves - cost, loot - taken);
    const lead = loot === 0 || kind === 'punch' ? 0 : kind === 'kick' ? weights.leadKick : weights.leadThrow;
    const risk = stopRisk(foe, attack, 1) * weights.stopRisk * value;
    const timing = lead + (special ? weights.special : 0) - (plan ? weights.feint * attack.damage : 0);
    const score = value + left - held(whole, kind) + timing - risk;
    if (score <= bestScore) continue;
    best = index;
    bestScore = score;
  }
  return best;
}

function hardestFreeAttack({ sheet, attacksUsed }: Fighter): number {
  const damages = sheet.attacks.map(({ cost, damage }, index) => (cost === 1 && !attacksUsed[index] ? damage : -1));
  return damages.indexOf(Math.max(...damages));
}

/** The attack that would be a KO, with the boosts that it needs, and is least likely to be stopped. */
export function finisher(state: State, bout: Bout, me: Fighter, foe: Fighter): Action | null {
  const offered = abilityAt(me, 'attack');
  const heavy = offered.damage + offered.lastingDamage;
  const needed = lifeOf(foe) + soakOf(foe, true) - lastingDamage(me);
  const { attacks } = me.sheet;
  let best: Action | null = null;
  let lowest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < attacks.length; index++) {
    const attack = must(attacks[index]);
    const moves = isLastChance(bout) ? 0 : held(me.moves, attack.kind);
    const chi = me.chi - rechargePrice(me.attacksUsed[index]);
    const short = Math.max(0, needed - attack.damage - heavy);
    if (attack.cost - offered.discount > moves || chi < 0 || short > Math.min(MAX_BOOST, chi) + chargeRoom(me))
      continue;

    const risk = stopRisk(foe, attack, 3);
    const price = risk * (WORTH.finishRisk + short + attack.cost) + 0.01 * (short + attack.cost + me.chi - chi);
    if (price >= lowest) continue;
    const ability =
      attack.cost > moves || (heavy > 0 && needed > attack.damage) || (risk > 0 && offered.foeDefence < 0);
    // Energy comes back after a fight and Chi does not, so a sure KO is paid for with energy first.
    const charge = risk === 0 ? Math.min(short, chargeRoom(me)) : Math.max(0, short - Math.min(MAX_BOOST, chi));
    const flair = risk === 0 && attack.cost <= moves ? flourish(state, me, attack) : undefined;
    best = attackWith(index, ability, short - charge, charge, flair);
    lowest = price;
  }
  return best;
}

/** Moves left over from a sure KO are of no other use. */
function flourish(state: State, me: Fighter, { kind, cost }: Attack): Piles {
  const left = minus(me.moves, only(kind, cost));
  return fromLargest(left, Math.min(flairRoom(state, me), total(left)));
}
