/** The answers that the expert weighs: the candidates, with boosts on every technique and dice placed in several ways. */

import { chooseTake } from '../advice/defence.ts';
import { mostTurns } from '../advice/previews.ts';
import type { Action } from '../model/actions.ts';
import { attackWith, defendWith, rollWith, stanceWith, takeWith } from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { apportion, evenly, only, piles, total, waysToTake } from '../model/piles.ts';
import { KINDS, type Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { hasAbilityAt } from '../rules/characters/abilities.ts';
import { whyNotAttack } from '../rules/fighting/attack.ts';
import { boutCandidates } from '../rules/fighting/candidates.ts';
import { incomingAttack, mostDice, whyNotDefend } from '../rules/fighting/defence.ts';
import { freeDice, whyNotRoll } from '../rules/fighting/prepare.ts';
import { improviseRoom, powerUpRoom } from '../rules/fighting/uses-of-chi.ts';
import { BURN_AMOUNTS, chargeRoom } from '../rules/fighting/uses-of-energy.ts';

const MOST_MIXED_DICE = 5;
const MOST_MIXES = 40;
const MOST_TURNS = 3;

export function optionsFor(state: State, bout: Bout, me: Fighter, foe: Fighter): Action[] {
  switch (bout.step) {
    case 'prepare':
      return preparations(me);
    case 'stance':
      return stances(me);
    case 'attack':
      return attacks(state, bout, me);
    case 'defend':
      return [...takes(bout, me), ...defences(bout, me, foe)];
    case 'brace':
      return takes(bout, me);
    default:
      return boutCandidates(state, bout, me);
  }
}

function preparations(me: Fighter): Action[] {
  const splits = [undefined, apportion(me.sheet.action, piles(0, 4, 1)), only('kick', me.sheet.action)];
  const rolls = splits.flatMap((realign) =>
    BURN_AMOUNTS.flatMap((burn) => {
      const powerUp = Math.min(powerUpRoom(me), Math.max(0, burn - me.energy + 1));
      const ability = hasAbilityAt(me, 'before-roll');
      const free = freeDice(me, rollWith(burn, ability));
      const places: (Piles | undefined)[] =
        free === 0 ? [undefined] : [...KINDS.map((kind) => only(kind, free)), evenly(free)];
      if (free > 1) places.push(apportion(free, piles(0, 1, 1)));
      return places.map((place) => rollWith(burn, ability, powerUp, place, realign));
    }),
  );
  return rolls.filter((roll) => !whyNotRoll(me, roll));
}

function stances(me: Fighter): Action[] {
  const able = hasAbilityAt(me, 'after-roll');
  const most = Math.min(MOST_TURNS, mostTurns(me, able));
  return Array.from({ length: most + 1 }, (_, count) => count)
    .flatMap((count) => waysToTake(me.failures, count))
    .map((turn) => stanceWith(turn, able && total(turn) > 0));
}

function attacks(state: State, bout: Bout, me: Fighter): Action[] {
  const boosts = [[0, 0]];
  for (let charge = 1; charge <= chargeRoom(me); charge++) boosts.push([0, charge]);
  if (me.chi > 0) boosts.push([improviseRoom(me), 0], [improviseRoom(me), chargeRoom(me)]);
  return boutCandidates(state, bout, me).flatMap((action): Action[] => {
    if (action.type !== 'attack') return [action];
    if (action.improvise || action.charge || action.flair) return [];
    return boosts
      .map(([improvise, charge]) => attackWith(action.technique, action.ability, improvise, charge))
      .filter((boosted) => !whyNotAttack(state, bout, me, boosted));
  });
}

/** Chi is best kept until the moment that it saves a KO, so there is no other Power Up to weigh. */
function takes(bout: Bout, me: Fighter): Action[] {
  const needed = (bout.blow?.damage ?? 0) - me.energy + 1;
  return [chooseTake(bout, me), takeWith(false, needed > 0 && needed <= powerUpRoom(me) ? needed : 0)];
}

function defences(bout: Bout, me: Fighter, foe: Fighter): Action[] {
  const attack = incomingAttack(bout, foe);
  let mixes: number[][] = [[]];
  for (const index of me.sheet.defences.keys()) {
    const counts = Array.from({ length: Math.min(MOST_MIXED_DICE, mostDice(me, index, attack)) + 1 }, (_, n) => n);
    mixes = counts.flatMap((count) => mixes.map((mix) => [...mix, count])).slice(0, MOST_MIXES);
  }
  return (hasAbilityAt(me, 'defence') ? [false, true] : [false])
    .flatMap((ability) => mixes.map((mix) => defendWith(mix, ability)))
    .filter((defence) => !whyNotDefend(me, attack, defence));
}
