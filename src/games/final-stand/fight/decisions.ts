/** A fight's questions as people see them, with everything that a screen needs to offer the answers. */
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copyOf, waysToTake } from '../characters/piles.ts';
import { ABILITY_TEXT } from '../content/abilities.ts';
import type {
  AbilityOffer,
  AttackDecision,
  Card,
  DefenceOption,
  DefendDecision,
  FightDecision,
  Incoming,
  ReadyDefence,
} from '../model/decisions.ts';
import type { Bout, Fight, Fighter } from '../model/fight.ts';
import type { Attack } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { stopChance } from '../odds.ts';
import { askedOf, questionFor } from './answers.ts';
import { attackDamage, chargeRoom, hasAttackAbility, MAX_BOOST, maySuckerPunch, whyNotAttack } from './attack.ts';
import { readyMixes } from './candidates.ts';
import { attackWith } from './declarations.ts';
import {
  canDefend,
  defenceModifier,
  hasDefenceAbility,
  incomingAttack,
  mostDice,
  rechargeOf,
  stakeOf,
  whyNotMeet,
} from './defence.ts';
import { mayKeepOne } from './discard.ts';
import { isLastChance, whyNotPass } from './exchange.ts';
import { canUse, lacksChi, powerUpRoom, rechargePrice } from './fighter.ts';
import { canSurvive, soakOf } from './hit.ts';
import { foeOf } from './play.ts';
import { fixedDice, hasAbilityBeforeRoll, hazeCount, hazeLeftOver, mayBurn, mayRealign } from './prepare.ts';
import { affordableTurns, STANCE_PRICE } from './roll.ts';
import { flairRoom } from './standing.ts';
import { mayConcede, whyNotSitOut } from './turns.ts';

type InRound = Pick<AttackDecision, 'fighter' | 'foe' | 'powerUp' | 'ability'>;

export function fightDecision(state: State, fight: Fight, seat: Seat): FightDecision | null {
  const bout = questionFor(state, fight, seat);
  if (bout === null) return null;
  const fighter = askedOf(state, fight, seat, bout);
  if (bout === 'ready') return { type: 'ready', fighter: fighter.id };
  if (bout === 'pick') {
    const what = fight.kind === 'major' ? 'first' : 'opponent';
    return { type: 'pick', fighter: fighter.id, what, options: must(fight.pick).options.slice() };
  }

  const foe = foeOf(state, bout, fighter);
  switch (bout.step) {
    case 'haze':
      return { type: 'haze', ...inRound(fighter, foe, false), count: hazeCount(foe) };
    case 'prepare':
      return {
        type: 'prepare',
        ...inRound(fighter, foe, hasAbilityBeforeRoll(fighter)),
        dice: copyOf(fixedDice(fighter, fighter.split)),
        free: hazeLeftOver(fighter),
        burns: ([0, 2, 4] as const).filter((burn) => mayBurn(fighter, burn)),
        mayRealign: mayRealign(fighter),
        maySitOut: !whyNotSitOut(state, fighter),
        mayConcede: mayConcede(fight),
      };
    case 'stance':
      return {
        type: 'stance',
        ...inRound(fighter, foe, canUse(fighter, 'Hidden Reserves')),
        failures: copyOf(fighter.failures),
        most: affordableTurns(fighter),
        price: STANCE_PRICE,
      };
    case 'attack':
      return attackDecision(state, bout, fighter, foe);
    case 'defend':
      return defendDecision(bout, fighter, foe);
    case 'brace':
      return { type: 'brace', ...inRound(fighter, foe, soakOf(fighter, false) > 0), ...threat(bout, fighter, foe) };
    case 'discard':
      return {
        type: 'discard',
        ...inRound(fighter, foe, mayKeepOne(bout, fighter)),
        count: bout.owed,
        ways: waysToTake(fighter.moves, bout.owed),
        waysWithAbility: mayKeepOne(bout, fighter) ? waysToTake(fighter.moves, bout.owed - 1) : [],
      };
    case 'rise':
      return { type: 'rise', ...inRound(fighter, foe, true) };
  }
}

function inRound(fighter: Fighter, foe: Fighter, abilityFits: boolean): InRound {
  const name = fighter.sheet.ability;
  const ability: AbilityOffer | null =
    name && abilityFits ? { name, uses: fighter.abilityUses, effect: ABILITY_TEXT[name].effect } : null;
  return { fighter: fighter.id, foe: foe.id, powerUp: powerUpRoom(fighter), ability };
}

function attackDecision(state: State, bout: Bout, attacker: Fighter, defender: Fighter): AttackDecision {
  const card = (attack: Attack, technique: number): Card => {
    const disabled = whyNotAttack(state, bout, attacker, attackWith(technique));
    return {
      technique,
      attack,
      damage: attackDamage(attacker, attack, attackWith(technique)),
      recharge: rechargePrice(attacker.attacksUsed[technique]),
      disabled,
      withAbility: disabled !== null && !whyNotAttack(state, bout, attacker, attackWith(technique, true)),
    };
  };
  const flair = flairRoom(state, attacker);
  return {
    type: 'attack',
    ...inRound(attacker, defender, hasAttackAbility(attacker)),
    hand: attacker.sheet.attacks.map(card),
    improvise: Math.min(MAX_BOOST, attacker.chi),
    charge: chargeRoom(attacker),
    flair: flair > 0 && state.settings.byTheBook ? null : flair,
    maySuckerPunch: maySuckerPunch(bout, attacker, defender),
    noPass: whyNotPass(state, bout),
    lastChance: isLastChance(bout),
  };
}

function threat(bout: Bout, victim: Fighter, striker: Fighter): { incoming: Incoming; toSurvive: number | null } {
  const { technique, damage, movesLost, modifier } = must(bout.blow);
  const attack = striker.sheet.attacks[technique] ?? null;
  const softened = Math.max(0, damage - soakOf(victim, bout.step === 'defend'));
  return {
    incoming: { attack, damage, movesLost, modifier, softened, lethal: damage >= victim.energy },
    toSurvive: canSurvive(victim, damage) ? Math.max(0, damage - victim.energy + 1) : null,
  };
}

function defendDecision(bout: Bout, defender: Fighter, attacker: Fighter): DefendDecision {
  const attack = incomingAttack(bout, attacker);
  const { defences } = defender.sheet;
  const onDefence = hasDefenceAbility(defender) && canDefend(defender, attack);
  const ready = (dice: number[]): ReadyDefence => ({
    label: defences
      .flatMap(({ name, basic }, index) => (dice[index] ? [basic ? `${name} ×${dice[index]}` : name] : []))
      .join(' + '),
    dice,
    chance: stopChance(defences, dice, defenceModifier(bout, defender, false)),
    stake: stakeOf(defences, dice),
    recharge: rechargeOf(defender, dice),
  });
  return {
    type: 'defend',
    ...inRound(defender, attacker, onDefence || soakOf(defender, true) > 0),
    ...threat(bout, defender, attacker),
    ready: readyMixes(defender, attack).map(ready),
    options: defences.map((_, index) => option(bout, defender, index, attack)),
    improvise: Math.min(MAX_BOOST, defender.chi),
    abilityOn: onDefence ? 'defend' : 'take',
  };
}

function option(bout: Bout, defender: Fighter, index: number, attack: Attack): DefenceOption {
  const defence = must(defender.sheet.defences[index]);
  const most = mostDice(defender, index, attack);
  const recharge = rechargePrice(defender.defencesUsed[index]);
  const shortOf =
    recharge > defender.chi
      ? `${defence.name} is spent. ${lacksChi(defender, recharge)}`
      : `There are too few ${defence.kind} moves in hand.`;
  const disabled = most > 0 ? null : (whyNotMeet(defence, attack) ?? shortOf);
  return { index, defence, need: defence.need - defenceModifier(bout, defender, false), most, recharge, disabled };
}
