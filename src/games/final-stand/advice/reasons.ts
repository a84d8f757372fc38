/** The figures behind an answer in a fight, in a sentence or two. They are true of any legal answer, wise or not. */

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { counted, percent } from '../../../engine/text/words.ts';
import { TEMPERAMENT_RULES } from '../content/temperaments.ts';
import type { Action, ActionOf } from '../model/actions.ts';
import { attackWith } from '../model/declarations.ts';
import type { Bout, Fight, Fighter } from '../model/fight.ts';
import { fighterOf, fightOf, foeOf, isGang, temperamentOf } from '../model/lookups.ts';
import { minus, only, pilesInWords, plus, total } from '../model/piles.ts';
import type { Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { invoked } from '../rules/characters/abilities.ts';
import { askedOf, questionFor } from '../rules/fighting/answers.ts';
import { attackCost, attackDamage } from '../rules/fighting/attack.ts';
import { allOut, canDefend, defenceModifier, incomingAttack, stakeOf, stopChance } from '../rules/fighting/defence.ts';
import { isLastChance } from '../rules/fighting/exchange.ts';
import { canSurvive, soakOf } from '../rules/fighting/hit.ts';
import { diceToRoll, energyAtRoll } from '../rules/fighting/prepare.ts';
import { STANCE_PRICE, stancePrice } from '../rules/fighting/uses-of-chi.ts';
import { forecastAttack } from './forecast.ts';
import { outOfHabit } from './habits.ts';
import { bestAttack, knockoutPlan } from './offence.ts';
import { isSamePlay } from './usual-play.ts';
import { basicWorth, firepower, lifeOf, WORTH } from './worth.ts';

export function reasonFor(state: State, seat: Seat, action: Action): string {
  const fight = fightOf(state);
  const question = must(questionFor(state, fight, seat), `a decision for ${seat}`);
  if (action.type === 'pick') return whyPick(state, fight, action.fighter);
  const me = askedOf(state, fight, seat, question);
  if (typeof question === 'string') return `Is ready, with ${strengthOf(me)}.`;

  const foe = foeOf(state, question, me);
  const figures = whyInRound(state, question, me, foe, action);
  const temperament = temperamentOf(me);
  const habit = temperament && outOfHabit(state, question, me, foe, temperament);
  return habit && isSamePlay(habit, action) ? `As a ${TEMPERAMENT_RULES[temperament].name} does. ${figures}` : figures;
}

function whyInRound(state: State, bout: Bout, me: Fighter, foe: Fighter, action: Action): string {
  switch (action.type) {
    case 'haze':
      return `As ${pilesInWords(action.dice)}, these dice can do ${basicDamage(action.dice)} damage; as kicks, ${basicDamage(only('kick', total(action.dice)))}.`;
    case 'roll':
      return whyRoll(me, foe, action);
    case 'stance':
      return whyStance(me, foe, action);
    case 'attack':
      return whyAttack(state, bout, me, foe, action);
    case 'sucker-punch':
      return `Strips 1 of ${movesOf(foe)} at no cost in moves, and still attacks.`;
    case 'pass':
      return isLastChance(bout)
        ? `Keeps ${counted(me.abilityUses, 'use')} of ${me.sheet.ability} for later.`
        : `Keeps ${pilesInWords(me.moves)} to defend with, having ${firepower(me)} damage in hand to ${foe.sheet.name}’s ${firepower(foe)}.`;
    case 'defend':
      return whyDefend(bout, me, action);
    case 'take':
      return whyTake(bout, me, foe, action);
    case 'discard':
      return `Keeps ${pilesInWords(minus(me.moves, action.moves))}, good for ${firepower({ ...me, moves: minus(me.moves, action.moves) })} of the ${firepower(me)} damage that was in hand.`;
    case 'rise':
      return `${action.up ? 'Gets' : 'Could get'} up with ${invoked(me, true).risesWith} energy and ${me.chi} Chi, against ${foe.sheet.name}’s ${foe.energy} energy.`;
    default:
      return `Has ${strengthOf(me)}, against ${foe.sheet.name}’s ${strengthOf(foe)}.`;
  }
}

function strengthOf({ energy, chi, sheet }: Fighter): string {
  return `${energy} energy, ${chi} Chi and ${sheet.action} action`;
}

function movesOf({ sheet, moves }: Fighter): string {
  return `${sheet.name}’s ${counted(total(moves), 'move')}`;
}

function basicDamage(moves: Piles): number {
  return basicWorth('punch', moves.punch, 0) + basicWorth('kick', moves.kick, 0) + basicWorth('throw', moves.throw, 0);
}

function whyPick(state: State, fight: Fight, id: string): string {
  const billed = (other: string): string => {
    const fighter = fighterOf(state, other);
    return `${fighter.sheet.name} has ${strengthOf(fighter)}`;
  };
  const others = must(fight.pick).options.filter((other) => other !== id);
  if (others.length === 0) return `${billed(id)}.`;
  const rest = others.map((other) => fighterOf(state, other));
  const range = (figures: number[]): string => [...new Set([Math.min(...figures), Math.max(...figures)])].join(' to ');
  return `${billed(id)}, against ${range(rest.map(({ energy }) => energy))} energy and ${range(rest.map(({ sheet }) => sheet.action))} action for the rest.`;
}

function whyRoll(me: Fighter, foe: Fighter, roll: ActionOf<'roll'>): string {
  const dice = total(diceToRoll(me, roll));
  const rolls = `${counted(dice, 'die', 'dice')}${foe.prepared ? ` to ${foe.sheet.name}’s ${total(foe.dice)}` : ''}`;
  if (roll.burn) {
    return `Burns ${roll.burn} energy, leaving ${energyAtRoll(me, roll)}, to roll ${rolls}. More moves attacks first.`;
  }
  if (isGang(me)) return `Rolls ${rolls}. A gang cannot Burn.`;
  return lifeOf(me) > 2
    ? `Rolls ${rolls}, and keeps all ${energyAtRoll(me, roll)} energy.`
    : `Rolls ${rolls}. A Burn takes 2 energy and must leave 1, with ${me.energy} in hand.`;
}

function whyStance(me: Fighter, foe: Fighter, stance: ActionOf<'stance'>): string {
  const moves = plus(me.moves, stance.turn);
  const race = `${counted(total(moves), 'move')} to ${foe.sheet.name}’s ${total(foe.moves)}`;
  if (total(stance.turn) === 0) {
    return `Keeps ${me.chi} Chi rather than pay ${STANCE_PRICE} a move, with ${race} and ${firepower(me)} damage in hand.`;
  }
  const price = stancePrice(me, stance);
  return `${price > 0 ? `${price} Chi` : me.sheet.ability} makes it ${race}, and takes the damage in hand from ${firepower(me)} to ${firepower({ ...me, moves })}.`;
}

/** Why it takes more damage than the foe has energy, if it does. */
function reservesOf(foe: Fighter, life: number): string {
  const chi = lifeOf(foe) - foe.energy;
  const reserves = [chi > 0 && `${chi} Chi to Power Up`, life > lifeOf(foe) && foe.sheet.ability].filter(Boolean);
  return reserves.length > 0 ? ` (${foe.energy} energy, with ${reserves.join(' and ')})` : '';
}

function whyAttack(state: State, bout: Bout, me: Fighter, foe: Fighter, declared: ActionOf<'attack'>): string {
  const attack = must(me.sheet.attacks[declared.technique]);
  const damage = attackDamage(me, attack, declared);
  const { lands, against, wasted } = forecastAttack(state, me.id, declared);
  const odds = against
    ? `lands ${percent(lands)} of the time against ${against}`
    : canDefend(foe, attack)
      ? 'is likely to meet no guard'
      : 'cannot be stopped';
  const life = lifeOf(foe) + soakOf(foe, true);
  if (damage >= life)
    return `A knockout takes ${life} damage${reservesOf(foe, life)}. This does ${damage}, and ${odds}.`;

  const stripped = Math.min(attack.movesLost, total(foe.moves));
  const cost = counted(attackCost(me, attack, declared), 'move');
  const drawn = wasted >= 1 ? `, a guard that loses about ${counted(Math.round(wasted), 'move')}` : '';
  const blow = `${stripped > 0 ? `Strips ${stripped} of ${movesOf(foe)} and does` : 'Does'} ${damage} damage, for ${cost}. It ${odds}${drawn}.`;
  if (isLastChance(bout)) return blow;
  const plan = knockoutPlan(me, foe);
  if (plan) {
    const boosts = firepower(me) < lifeOf(foe) ? ' before Charge and Improvise' : '';
    return `${blow} A knockout takes ${lifeOf(foe)}${reservesOf(foe, lifeOf(foe))}, and the moves in hand do ${firepower(me)}${boosts}.`;
  }
  const other = bestAttack(me, foe, plan, WORTH, declared.technique);
  const rival = me.sheet.attacks[other];
  if (!rival) return blow;
  const plain = attackWith(other);
  const chance = forecastAttack(state, me.id, plain).lands;
  return `${blow} ${rival.name} would do ${attackDamage(me, rival, plain)} for ${rival.cost}${chance < 1 ? `, at ${percent(chance)}` : ''}.`;
}

/** "5 damage and the loss of 2 moves" */
function threatTo(me: Fighter, bout: Bout): string {
  const { damage, movesLost } = must(bout.blow);
  const lost = Math.min(movesLost, total(me.moves));
  return `${damage} damage${lost > 0 ? ` and the loss of ${counted(lost, 'move')}` : ''}`;
}

function whyDefend(bout: Bout, me: Fighter, { dice, ability }: ActionOf<'defend'>): string {
  const { defences } = me.sheet;
  const { damage } = must(bout.blow);
  const chance = percent(stopChance(defences, dice, defenceModifier(bout, me, ability)));
  const stake = pilesInWords(stakeOf(defences, dice));
  return canSurvive(me, damage - soakOf(me, true))
    ? `Stakes ${stake} to stop ${threatTo(me, bout)} and take over the attack, ${chance} of the time.`
    : `${damage} damage would be a knockout at ${me.energy} energy, so stakes ${stake} to stop it ${chance} of the time.`;
}

function whyTake(bout: Bout, me: Fighter, foe: Fighter, { ability, powerUp = 0 }: ActionOf<'take'>): string {
  const { damage, modifier } = must(bout.blow);
  const soak = Math.min(damage, ability ? soakOf(me, bout.step === 'defend') : 0);
  const left = Math.max(0, me.energy + powerUp - damage + soak);
  const helps = [soak > 0 && `${soak} shrugged off`, powerUp > 0 && `${powerUp} Chi powered up`].filter(Boolean);
  const taken = `Takes ${damage} damage, leaving ${left} energy${helps.length > 0 ? ` with ${helps.join(' and ')}` : ''}.`;
  if (bout.step !== 'defend' || !canDefend(me, incomingAttack(bout, foe))) return taken;
  const { defences } = me.sheet;
  const everything = allOut(me, incomingAttack(bout, foe));
  const chance = percent(stopChance(defences, everything, modifier));
  return `${taken} A defence would stop it ${chance} of the time, but stakes ${pilesInWords(stakeOf(defences, everything))} from a hand that is good for ${firepower(me)} damage.`;
}
