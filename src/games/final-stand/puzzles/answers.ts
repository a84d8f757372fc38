/** Every legal answer in a fight of two, where the rules' `candidates` give only a spread. */

import { must } from '../../../engine/errors.ts';
import type { Action, ActionOf } from '../model/actions.ts';
import { MAX_BOOST } from '../model/bounds.ts';
import { attackWith, defendWith, PASS, rollWith, SUCKER_PUNCH, stanceWith, takeWith } from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { fighterOf, fightOf, foeOf } from '../model/lookups.ts';
import { held, piles, total, waysToTake } from '../model/piles.ts';
import type { Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { hasAbilityAt, invoked } from '../rules/characters/abilities.ts';
import { maySuckerPunch, whyNotAttack } from '../rules/fighting/attack.ts';
import { boutCandidates } from '../rules/fighting/candidates.ts';
import { incomingAttack, mostDice, whyNotDefend } from '../rules/fighting/defence.ts';
import { whyNotPass } from '../rules/fighting/exchange.ts';
import { soakOf } from '../rules/fighting/hit.ts';
import { freeDice, whyNotRoll } from '../rules/fighting/prepare.ts';
import { improviseRoom, mayRealign, powerUpRoom, whyNotStance } from '../rules/fighting/uses-of-chi.ts';
import { BURN_AMOUNTS } from '../rules/fighting/uses-of-energy.ts';

/** Who must decide, and against whom. */
export interface Asked {
  state: State;
  bout: Bout;
  me: Fighter;
  foe: Fighter;
}

export function askedIn(state: State): Asked {
  const bout = must(fightOf(state).bouts[0], 'a round in progress');
  const me = fighterOf(state, bout.asked);
  return { state, bout, me, foe: foeOf(state, bout, me) };
}

export type Answers = (asked: Asked) => Action[];

export const candidates: Answers = ({ state, bout, me }) => boutCandidates(state, bout, me);

/**
 * Every answer, less those that Power Up sooner than they must. That loses nothing, since a fighter whom Chi could
 * save is always asked. Before Meditation, which can go above full, sooner may be better.
 */
export const thriftyAnswers: Answers = (asked) =>
  playsOf(asked).flatMap((ways) => {
    const [least] = ways;
    return least?.type === 'take' || (least?.type === 'roll' && least.ability) ? ways : ways.slice(0, 1);
  });

/**
 * Each play, with every Power Up that it is legal with, from the least.
 * Flair is left out: it earns only Standing, and a move that is kept need never be used.
 */
export function playsOf(asked: Asked): Action[][] {
  const { state, bout, me, foe } = asked;
  const powered = <Play extends Action>(plays: Play[], whyNot: (play: Play) => string | null): Action[][] =>
    plays
      .map((play) =>
        upTo(powerUpRoom(me))
          .map((powerUp) => (powerUp > 0 ? { ...play, powerUp } : play))
          .filter((way) => !whyNot(way)),
      )
      .filter((ways) => ways.length > 0);
  const takes = (): Action[][] =>
    powered(
      ifAble(soakOf(me, bout.step === 'defend') > 0).map((ability) => takeWith(ability)),
      () => null,
    );

  switch (bout.step) {
    case 'prepare':
      return powered(rolls(me), (roll) => whyNotRoll(me, roll));
    case 'stance':
      return stances(me).map((stance) => [stance]);
    case 'attack':
      return [
        ...powered(attacks(me), (attack) => whyNotAttack(state, bout, me, attack)),
        ...(maySuckerPunch(bout, me, foe) ? [[SUCKER_PUNCH]] : []),
        ...(whyNotPass(state, bout) ? [] : [[PASS]]),
      ];
    case 'defend':
      return [...takes(), ...powered(defences(asked), (mix) => whyNotDefend(me, incomingAttack(bout, foe), mix))];
    case 'brace':
      return takes();
    default:
      return candidates(asked).map((action) => [action]);
  }
}

function upTo(most: number): number[] {
  const counts: number[] = [];
  for (let count = 0; count <= most; count++) counts.push(count);
  return counts;
}

const ifAble = (able: boolean): boolean[] => (able ? [false, true] : [false]);
const placings = (dice: number): Piles[] => waysToTake(piles(dice, dice, dice), dice);

function rolls(me: Fighter): ActionOf<'roll'>[] {
  const splits = [undefined, ...(mayRealign(me) ? placings(me.sheet.action) : [])];
  return ifAble(hasAbilityAt(me, 'before-roll')).flatMap((ability) =>
    BURN_AMOUNTS.flatMap((burn) => {
      const free = freeDice(me, rollWith(burn, ability));
      const places = free > 0 ? placings(free) : [undefined];
      return splits.flatMap((split) => places.map((place) => rollWith(burn, ability, 0, place, split)));
    }),
  );
}

function stances(me: Fighter): Action[] {
  return upTo(total(me.failures))
    .flatMap((count) => waysToTake(me.failures, count))
    .flatMap((turn) => ifAble(hasAbilityAt(me, 'after-roll')).map((ability) => stanceWith(turn, ability)))
    .filter((stance) => !whyNotStance(me, stance));
}

function attacks(me: Fighter): ActionOf<'attack'>[] {
  const found: ActionOf<'attack'>[] = [];
  const mostCharge = Math.min(MAX_BOOST, me.energy - 1 + powerUpRoom(me));
  for (const ability of ifAble(hasAbilityAt(me, 'attack'))) {
    for (const [technique, { kind, cost }] of me.sheet.attacks.entries()) {
      if (cost - invoked(me, ability).discount > held(me.moves, kind)) continue;
      for (const improvise of upTo(improviseRoom(me)))
        for (const charge of upTo(mostCharge)) found.push(attackWith(technique, ability, improvise, charge));
    }
  }
  return found;
}

function defences({ bout, me, foe }: Asked): ActionOf<'defend'>[] {
  let mixes: number[][] = [[]];
  for (const index of me.sheet.defences.keys()) {
    const counts = upTo(mostDice(me, index, incomingAttack(bout, foe)));
    mixes = mixes.flatMap((mix) => counts.map((count) => [...mix, count]));
  }
  return ifAble(hasAbilityAt(me, 'defence')).flatMap((ability) =>
    upTo(improviseRoom(me)).flatMap((improvise) => mixes.slice(1).map((mix) => defendWith(mix, ability, improvise))),
  );
}
