/** The standard bot as attacker. */
import type { Choice } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import { fromLargest, held, minus, only, total } from '../characters/piles.ts';
import { chargeRoom, MAX_BOOST, maySuckerPunch } from '../fight/attack.ts';
import { attackWith, SUCKER_PUNCH } from '../fight/candidates.ts';
import { canDefend } from '../fight/defence.ts';
import { isLastChance } from '../fight/exchange.ts';
import { canBeDetermined, canUse, rechargePrice } from '../fight/fighter.ts';
import { soakOf } from '../fight/hit.ts';
import { flairRoom } from '../fight/standing.ts';
import type { Action } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { Attack, Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { basicWorth, firepower, lifeOf, pileWorth, stopRisk, WORTH } from './worth.ts';

export function chooseAttack(state: State, bout: Bout, me: Fighter, foe: Fighter): Choice<Action> {
  const finish = finisher(state, bout, me, foe);
  if (finish) return finish;
  if (isLastChance(bout)) return { action: attackWith(hardestFreeAttack(me), true), reason: 'Takes the free attack.' };
  if (maySuckerPunch(bout, me, foe)) return { action: SUCKER_PUNCH, reason: 'Strips a move before striking.' };

  const technique = bestAttack(me, foe);
  const attack = must(me.sheet.attacks[technique]);
  const open = !canDefend(foe, attack);
  const ability =
    canBeDetermined(me) ||
    (canUse(me, 'Heavy Attack') && open) ||
    (canUse(me, 'No Mercy') && !open && attack.damage >= 5) ||
    (canUse(me, 'Experienced Technique') && attack.kind === 'kick');
  if (!open) return { action: attackWith(technique, ability), reason: 'Gets the most from the moves in hand.' };

  // Boosts are paid whatever follows, so they go on blows that cannot be stopped.
  const blows = Math.ceil(total(me.moves) / 2);
  const short = lifeOf(foe) - firepower(me);
  const spare = Math.min(MAX_BOOST * blows, me.energy - 1) + Math.min(MAX_BOOST * blows, me.chi);
  const pressing = total(foe.moves) === 0 && short > 0 && short <= spare;
  const improvise = pressing ? Math.min(MAX_BOOST, me.chi, short) : 0;
  const ahead = lifeOf(me) - firepower(foe) - short >= WORTH.chargeLead && short > 0;
  const charge = pressing ? Math.min(chargeRoom(me), short - improvise) : ahead ? chargeRoom(me) : 0;
  const reason = pressing ? 'Pours everything in, to end it this round.' : 'Strikes where there is no guard.';
  return { action: attackWith(technique, ability, improvise, charge), reason };
}

function bestAttack(me: Fighter, foe: Fighter): number {
  const { attacks } = me.sheet;
  const loot = total(foe.moves);
  let best = -1;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < attacks.length; index++) {
    const attack = must(attacks[index]);
    const { kind, cost, special } = attack;
    const moves = held(me.moves, kind);
    if (cost > moves || me.attacksUsed[index]) continue;
    const taken = Math.min(loot, attack.movesLost);
    const value = attack.damage + taken * WORTH.moveTaken;
    const left = special
      ? basicWorth(kind, moves - cost, loot - taken)
      : pileWorth(me, kind, moves - cost, loot - taken);
    const lead = loot === 0 || kind === 'punch' ? 0 : kind === 'kick' ? WORTH.leadKick : WORTH.leadThrow;
    const risk = stopRisk(foe, attack, 1) * WORTH.stopRisk * value;
    const score = value + left - pileWorth(me, kind, moves, loot) + lead - risk - (special ? WORTH.special : 0);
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
function finisher(state: State, bout: Bout, me: Fighter, foe: Fighter): Choice<Action> | null {
  const heavy = canUse(me, 'Heavy Attack') ? 2 : canBeDetermined(me) ? 1 : 0;
  const discount = canUse(me, 'Experienced Technique') ? 1 : 0;
  const needed = lifeOf(foe) + soakOf(foe, true) - (me.determined ? 1 : 0);
  const { attacks } = me.sheet;
  let best: Action | null = null;
  let lowest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < attacks.length; index++) {
    const attack = must(attacks[index]);
    const moves = isLastChance(bout) ? 0 : held(me.moves, attack.kind);
    const chi = me.chi - rechargePrice(me.attacksUsed[index]);
    const short = Math.max(0, needed - attack.damage - heavy);
    if (attack.cost - discount > moves || chi < 0 || short > Math.min(MAX_BOOST, chi) + chargeRoom(me)) continue;

    const risk = stopRisk(foe, attack, 3);
    const price = risk * (WORTH.finishRisk + short + attack.cost) + 0.01 * (short + attack.cost + me.chi - chi);
    if (price >= lowest) continue;
    const ability =
      attack.cost > moves || (heavy > 0 && needed > attack.damage) || (risk > 0 && canUse(me, 'No Mercy'));
    // Energy comes back after a fight and Chi does not, so a sure KO is paid for with energy first.
    const charge = risk === 0 ? Math.min(short, chargeRoom(me)) : Math.max(0, short - Math.min(MAX_BOOST, chi));
    const flair = risk === 0 && attack.cost <= moves ? flourish(state, me, attack) : undefined;
    best = attackWith(index, ability, short - charge, charge, flair);
    lowest = price;
  }
  return best && { action: best, reason: 'Goes for the knockout.' };
}

/** Moves left over from a sure KO are of no other use. */
function flourish(state: State, me: Fighter, { kind, cost }: Attack): Piles {
  const left = minus(me.moves, only(kind, cost));
  return fromLargest(left, Math.min(flairRoom(state, me), total(left)));
}
