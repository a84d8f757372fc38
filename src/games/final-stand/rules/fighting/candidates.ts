/** A spread of legal answers: every technique, and each boost on at least one of them. */

import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import type { Action } from '../../model/actions.ts';
import { MAX_BOOST } from '../../model/bounds.ts';
import {
  attackWith,
  defendWith,
  discardWith,
  onlyOn,
  PASS,
  rollWith,
  SUCKER_PUNCH,
  stanceWith,
  takeWith,
} from '../../model/declarations.ts';
import type { Bout, Fight, Fighter } from '../../model/fight.ts';
import { fighterOf, foeOf } from '../../model/lookups.ts';
import { evenly, held, largest, NONE, only, piles, total, waysToTake } from '../../model/piles.ts';
import { type Attack, KINDS } from '../../model/sheet.ts';
import type { State } from '../../model/state.ts';
import { hasAbilityAt, invoked } from '../characters/abilities.ts';
import { flairRoom } from '../rewards/standing.ts';
import { questionFor } from './answers.ts';
import { maySuckerPunch } from './attack.ts';
import { allOut, diceIn, incomingAttack, mostDice, rechargeOf } from './defence.ts';
import { isLastChance, mayKeepOne, whyNotPass } from './exchange.ts';
import { soakOf } from './hit.ts';
import { hazeCount } from './prepare.ts';
import { whyNotSitOut } from './turns.ts';
import { affordableTurns, mayRealign, powerUpRoom, rechargePrice, whyNotSplit } from './uses-of-chi.ts';
import { chargeRoom, mayBurn } from './uses-of-energy.ts';

/** More dice than this on one defence is a mix for the player to make. */
const MOST_READY_DICE = 4;

export function fightCandidates(state: State, fight: Fight, seat: Seat): Action[] {
  const question = questionFor(state, fight, seat);
  if (question === null) return [];
  if (question === 'ready') return [{ type: 'ready' }];
  if (question === 'pick') return must(fight.pick).options.map((fighter) => ({ type: 'pick', fighter }));
  return boutCandidates(state, question, fighterOf(state, question.asked));
}

export function boutCandidates(state: State, bout: Bout, fighter: Fighter): Action[] {
  const foe = foeOf(state, bout, fighter);
  switch (bout.step) {
    case 'attack':
      return attacks(state, bout, fighter, foe);
    case 'defend':
      return defences(bout, fighter, incomingAttack(bout, foe));
    case 'prepare':
      return preparations(state, fighter);
    case 'discard':
      return discards(bout, fighter);
    case 'stance':
      return stances(fighter);
    case 'brace':
      return takes(bout, fighter);
    case 'haze': {
      const count = hazeCount(foe);
      return waysToTake(piles(count, count, count), count).map((dice) => ({ type: 'haze', dice }));
    }
    case 'rise':
      return [true, false].map((up) => ({ type: 'rise', up }));
  }
}

function preparations(state: State, fighter: Fighter): Action[] {
  const found: Action[] = [rollWith(0)];
  if (mayBurn(fighter, 2)) found.push(rollWith(2));
  if (mayBurn(fighter, 4)) found.push(rollWith(4));
  if (hasAbilityAt(fighter, 'before-roll')) found.push(rollWith(0, true));
  if (powerUpRoom(fighter) > 0) found.push(rollWith(0, false, powerUpRoom(fighter)));
  if (mayRealign(fighter)) {
    const split = evenly(fighter.sheet.action);
    if (!whyNotSplit(fighter, split)) found.push(rollWith(0, false, 0, undefined, split));
  }
  if (!whyNotSitOut(state, fighter)) found.push({ type: 'sit-out' });
  return found;
}

function stances(fighter: Fighter): Action[] {
  const found: Action[] = [stanceWith(NONE)];
  for (const kind of KINDS) {
    if (held(fighter.failures, kind) === 0) continue;
    if (affordableTurns(fighter) > 0) found.push(stanceWith(only(kind, 1)));
    if (hasAbilityAt(fighter, 'after-roll')) found.push(stanceWith(only(kind, 1), true));
  }
  return found;
}

function attacks(state: State, bout: Bout, attacker: Fighter, defender: Fighter): Action[] {
  const found: Action[] = [];
  const { moves, chi, attacksUsed, sheet } = attacker;
  const able = hasAbilityAt(attacker, 'attack');
  const { discount } = invoked(attacker, able);
  let last = -1;
  for (let technique = 0; technique < sheet.attacks.length; technique++) {
    const { kind, cost } = must(sheet.attacks[technique]);
    const inHand = isLastChance(bout) ? 0 : held(moves, kind);
    if (cost - discount > inHand || rechargePrice(attacksUsed[technique]) > chi) continue;
    if (able) found.push(attackWith(technique, true));
    if (cost > inHand) continue;
    found.push(attackWith(technique));
    last = technique;
  }
  if (last >= 0) {
    const { kind, cost } = must(sheet.attacks[last]);
    const spareChi = Math.min(MAX_BOOST, chi - rechargePrice(attacksUsed[last]));
    const deepest = largest(moves);
    if (spareChi > 0) found.push(attackWith(last, false, spareChi));
    if (chargeRoom(attacker) > 0) found.push(attackWith(last, false, 0, chargeRoom(attacker)));
    if (held(moves, deepest) > (deepest === kind ? cost : 0) && flairRoom(state, attacker) > 0) {
      found.push(attackWith(last, false, 0, 0, only(deepest, 1)));
    }
  }
  if (maySuckerPunch(bout, attacker, defender)) found.push(SUCKER_PUNCH);
  if (!whyNotPass(state, bout)) found.push(PASS);
  return found;
}

/** Each defence by itself with a few dice, then everything at once if that is a mix. */
export function readyMixes(defender: Fighter, attack: Attack): number[][] {
  const mixes: number[][] = [];
  const { defences } = defender.sheet;
  let usable = 0;
  for (let index = 0; index < defences.length; index++) {
    const most = mostDice(defender, index, attack);
    if (most > 0) usable++;
    for (let count = attack.minDefenceDice; count <= most; count++) {
      if (count < MOST_READY_DICE || count === most) mixes.push(onlyOn(defender, index, count));
    }
  }
  if (usable > 1) {
    const everything = allOut(defender, attack);
    const dice = diceIn(everything);
    if (dice >= attack.minDefenceDice && !everything.includes(dice)) mixes.push(everything);
  }
  return mixes;
}

function defences(bout: Bout, defender: Fighter, attack: Attack): Action[] {
  const found = takes(bout, defender);
  const mixes = readyMixes(defender, attack);
  for (const mix of mixes) found.push(defendWith(mix));
  const [first] = mixes;
  if (first && hasAbilityAt(defender, 'defence')) found.push(defendWith(first, true));
  if (first && defender.chi > rechargeOf(defender, first)) found.push(defendWith(first, false, 1));
  return found;
}

function takes(bout: Bout, victim: Fighter): Action[] {
  const found: Action[] = [takeWith()];
  if (soakOf(victim, bout.step === 'defend') > 0) found.push(takeWith(true));
  if (powerUpRoom(victim) > 0) found.push(takeWith(false, powerUpRoom(victim)));
  return found;
}

function discards(bout: Bout, victim: Fighter): Action[] {
  const owed = Math.min(bout.owed, total(victim.moves));
  const found: Action[] = waysToTake(victim.moves, owed).map((moves) => discardWith(moves));
  if (mayKeepOne(bout, victim))
    found.push(
      ...waysToTake(victim.moves, owed - invoked(victim, true).movesKept).map((moves) => discardWith(moves, true)),
    );
  return found;
}
