import { must, refuse } from '../../../engine/errors.ts';
import { counted } from '../../../engine/text/words.ts';
import { covers, held, minus, only, plus, shift, total } from '../characters/piles.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { Ability, Attack } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { offerDefence } from './defence.ts';
import { forceDiscard } from './discard.ts';
import { isLastChance } from './exchange.ts';
import {
  canBeDetermined,
  canUse,
  isGang,
  lacksChi,
  NO_ABILITY,
  powerUp,
  rechargePrice,
  spendAbility,
  whyNotPowerUp,
} from './fighter.ts';
import type { Play } from './play.ts';
import { flairRoom } from './standing.ts';

/** The most that Improvise or Charge can add to one technique. */
export const MAX_BOOST = 2;
const HEAVY_ATTACK_DAMAGE = 2;

type Declared = ActionOf<'attack'>;

export function hasAttackAbility(attacker: Fighter): boolean {
  return (
    canUse(attacker, 'Experienced Technique') ||
    canUse(attacker, 'Heavy Attack') ||
    canUse(attacker, 'No Mercy') ||
    canBeDetermined(attacker)
  );
}

function invokes(attacker: Fighter, declared: Declared, ability: Ability): boolean {
  return declared.ability === true && attacker.sheet.ability === ability;
}

export function chargeRoom(attacker: Fighter): number {
  return isGang(attacker) ? 0 : Math.min(MAX_BOOST, attacker.energy - 1);
}

export function attackCost(attacker: Fighter, attack: Attack, declared: Declared): number {
  return attack.cost - (invokes(attacker, declared, 'Experienced Technique') ? 1 : 0);
}

export function attackDamage(attacker: Fighter, attack: Attack, declared: Declared): number {
  const determined = attacker.determined || invokes(attacker, declared, 'Honest Determination');
  const heavy = invokes(attacker, declared, 'Heavy Attack') ? HEAVY_ATTACK_DAMAGE : 0;
  return attack.damage + (declared.improvise ?? 0) + (declared.charge ?? 0) + heavy + (determined ? 1 : 0);
}

/** In Chi. */
export function attackPrice(attacker: Fighter, { technique, improvise = 0, powerUp = 0 }: Declared): number {
  return rechargePrice(attacker.attacksUsed[technique]) + improvise + powerUp;
}

export function whyNotAttack(state: State, bout: Bout, attacker: Fighter, declared: Declared): string | null {
  const { charge = 0, powerUp = 0, flair } = declared;
  const attack = attacker.sheet.attacks[declared.technique];
  if (!attack) return `${attacker.sheet.name} has no such technique.`;
  if (declared.ability && !hasAttackAbility(attacker)) return NO_ABILITY;

  const cost = attackCost(attacker, attack, declared);
  const inHand = held(attacker.moves, attack.kind);
  if (isLastChance(bout) && cost > 0) return 'The round is over: only a free one-move attack can be made.';
  if (cost > inHand) return `${attack.name} takes ${counted(cost, `${attack.kind} move`)}, with ${inHand} in hand.`;
  const price = attackPrice(attacker, declared);
  if (price > attacker.chi) {
    return (attacker.attacksUsed[declared.technique] ? `${attack.name} is spent. ` : '') + lacksChi(attacker, price);
  }
  if (charge > 0 && isGang(attacker)) return 'A gang cannot Charge.';
  if (charge >= attacker.energy + powerUp) return 'Charge must leave at least 1 energy.';
  if (flair && total(flair) > 0) {
    if (flairRoom(state, attacker) === 0) return 'Flair can earn no more Standing in this fight.';
    if (!covers(attacker.moves, plus(flair, only(attack.kind, cost)))) return 'Too few moves are left for that Flair.';
  }
  return whyNotPowerUp(attacker, powerUp);
}

/** Everything declared is paid for now, whatever follows. */
export function declareAttack(play: Play, bout: Bout, attacker: Fighter, defender: Fighter, declared: Declared): void {
  const why = whyNotAttack(play.state, bout, attacker, declared);
  if (why) refuse(why);
  const { technique, improvise = 0, charge = 0, flair } = declared;
  const attack = must(attacker.sheet.attacks[technique]);
  const damage = attackDamage(attacker, attack, declared);
  const recharge = rechargePrice(attacker.attacksUsed[technique]);

  powerUp(play, attacker, declared.powerUp ?? 0);
  if (declared.ability) spendAbility(play, attacker);
  if (invokes(attacker, declared, 'Honest Determination')) attacker.determined = true;
  attacker.chi -= recharge + improvise;
  attacker.energy -= charge;
  shift(attacker.moves, attack.kind, -attackCost(attacker, attack, declared));
  if (flair) attacker.moves = minus(attacker.moves, flair);
  if (attack.special) attacker.attacksUsed[technique] = (attacker.attacksUsed[technique] ?? 0) + 1;

  const modifier = invokes(attacker, declared, 'No Mercy') ? -1 : 0;
  const blow = { technique, damage, movesLost: attack.movesLost, modifier, flair: flair ? total(flair) : 0 };
  bout.blow = blow;
  bout.passes = 0;
  bout.attacked = true;
  bout.suckered = attacker.waived = defender.waived = false;
  play.log?.({
    type: 'attacked',
    fighter: attacker.id,
    foe: defender.id,
    technique: attack.name,
    kind: attack.kind,
    special: attack.special,
    damage,
    recharge,
    improvise,
    charge,
    flair: blow.flair,
    energy: attacker.energy,
    words: declared.words,
  });
  offerDefence(play, bout, attacker, defender);
}

export function maySuckerPunch(bout: Bout, attacker: Fighter, defender: Fighter): boolean {
  return canUse(attacker, 'Sucker-Punch') && !bout.suckered && total(defender.moves) > 0;
}

export function suckerPunch(play: Play, bout: Bout, attacker: Fighter, defender: Fighter, words?: string): void {
  if (!maySuckerPunch(bout, attacker, defender)) {
    refuse('Sucker-Punch needs a use left and an opponent with moves, and comes once before each technique.');
  }
  bout.suckered = true;
  spendAbility(play, attacker, words);
  forceDiscard(play, bout, defender, 1);
}
