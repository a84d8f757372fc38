/** A fight's questions as people see them, with everything that a screen needs to offer the answers. */

import { clamp } from '../../../../engine/clamp.ts';
import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { ABILITY_RULES } from '../../content/abilities.ts';
import { defenceLabel } from '../../content/techniques.ts';
import type {
  AbilityOffer,
  AttackDecision,
  Card,
  DefenceOption,
  DefendDecision,
  FightDecision,
  Incoming,
  InRound,
  ReadyDefence,
} from '../../model/decisions.ts';
import { attackWith } from '../../model/declarations.ts';
import type { Bout, Fight, Fighter } from '../../model/fight.ts';
import { foeOf } from '../../model/lookups.ts';
import { copyOf, total, waysToTake } from '../../model/piles.ts';
import type { Attack } from '../../model/sheet.ts';
import type { State } from '../../model/state.ts';
import { hasAbilityAt, invoked } from '../characters/abilities.ts';
import { flairRoom } from '../rewards/standing.ts';
import { askedOf, questionFor } from './answers.ts';
import { attackDamage, maySuckerPunch, whyNotAttack } from './attack.ts';
import { readyMixes } from './candidates.ts';
import {
  canDefend,
  defenceModifier,
  incomingAttack,
  mostDice,
  rechargeOf,
  stakeOf,
  stopChance,
  whyNotMeet,
} from './defence.ts';
import { isLastChance, mayKeepOne, whyNotPass } from './exchange.ts';
import { canSurvive, soakOf } from './hit.ts';
import { fixedDice, hazeCount, hazeLeftOver } from './prepare.ts';
import { TARGETS } from './roll.ts';
import { mayConcede, whyNotSitOut } from './turns.ts';
import {
  affordableTurns,
  improviseRoom,
  lacksChi,
  mayRealign,
  powerUpRoom,
  REALIGN_PRICE,
  rechargePrice,
  STANCE_PRICE,
} from './uses-of-chi.ts';
import { BURN_AMOUNTS, chargeRoom, mayBurn } from './uses-of-energy.ts';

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
        ...inRound(fighter, foe, hasAbilityAt(fighter, 'before-roll')),
        dice: copyOf(fixedDice(fighter, fighter.split)),
        free: hazeLeftOver(fighter),
        burns: BURN_AMOUNTS.filter((burn) => mayBurn(fighter, burn)),
        targets: copyOf(TARGETS),
        mayRealign: mayRealign(fighter),
        realignPrice: REALIGN_PRICE,
        maySitOut: !whyNotSitOut(state, fighter),
        mayConcede: mayConcede(fight),
      };
    case 'stance':
      return {
        type: 'stance',
        ...inRound(fighter, foe, hasAbilityAt(fighter, 'after-roll')),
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
        waysWithAbility: mayKeepOne(bout, fighter)
          ? waysToTake(fighter.moves, bout.owed - invoked(fighter, true).movesKept)
          : [],
      };
    case 'rise':
      return { type: 'rise', ...inRound(fighter, foe, true) };
  }
}

function inRound(fighter: Fighter, foe: Fighter, abilityFits: boolean): InRound {
  const name = fighter.sheet.ability;
  const ability: AbilityOffer | null =
    name && abilityFits ? { name, uses: fighter.abilityUses, effect: ABILITY_RULES[name].effect } : null;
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
    ...inRound(attacker, defender, hasAbilityAt(attacker, 'attack')),
    hand: attacker.sheet.attacks.map(card),
    improvise: improviseRoom(attacker),
    charge: chargeRoom(attacker),
    flair: flair > 0 && state.settings.byTheBook ? null : flair,
    flairMoves: clamp(flair, 0, total(attacker.moves) - 1),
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
  const onDefence = hasAbilityAt(defender, 'defence') && canDefend(defender, attack);
  const ready = (dice: number[]): ReadyDefence => ({
    label: defenceLabel(defences, dice),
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
    improvise: improviseRoom(defender),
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
