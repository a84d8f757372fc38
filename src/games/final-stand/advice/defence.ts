/** Rules of thumb for the defender. */

import { must } from '../../../engine/errors.ts';
import type { Action } from '../model/actions.ts';
import { defendWith, discardWith, onlyOn, takeWith } from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { held, total, waysToTake } from '../model/piles.ts';
import type { Kind } from '../model/sheet.ts';
import { hasAbilityAt, invoked } from '../rules/characters/abilities.ts';
import { allOut, diceIn, incomingAttack, mostDice } from '../rules/fighting/defence.ts';
import { mayKeepOne } from '../rules/fighting/exchange.ts';
import { canSurvive, soakOf } from '../rules/fighting/hit.ts';
import { powerUpRoom } from '../rules/fighting/uses-of-chi.ts';
import { firepower, lifeOf, marginalWorth, missChance, type Weights, WORTH } from './worth.ts';

const MOST_DICE = 5;

export function chooseDefence(bout: Bout, me: Fighter, foe: Fighter, weights: Weights): Action {
  const { damage, movesLost, modifier } = must(bout.blow);
  const attack = incomingAttack(bout, foe);
  const { defences } = me.sheet;
  const soak = soakOf(me, true);
  if (!canSurvive(me, damage - soak)) {
    const everything = allOut(me, attack);
    if (diceIn(everything) >= attack.minDefenceDice) return defendWith(everything, hasAbilityAt(me, 'defence'));
  }

  const doomed = damage + firepower(foe) >= lifeOf(me);
  const spite = Math.min(movesLost, total(me.moves)) * WORTH.moveTaken;
  const prize =
    damage + spite + weights.initiative + (weights.initiativeShare && weights.initiativeShare * firepower(me));
  const keeping = (doomed ? weights.doomedStake : 1) * Math.max(0, 1 - weights.strippedStake * foe.moves.throw);
  let bestIndex = -1;
  let bestCount = 0;
  let bestGain = hasAbilityAt(me, 'no-defence') && damage >= soak ? soak + (damage === soak ? spite : 0) : 0;
  for (let index = 0; index < defences.length; index++) {
    const { kind, stake, need, damage: counter } = must(defences[index]);
    const most = me.defencesUsed[index] ? 0 : Math.min(MOST_DICE, mostDice(me, index, attack));
    const miss = missChance(need - modifier, 1);
    for (let count = attack.minDefenceDice; count <= most; count++) {
      const risked =
        miss * keeping * stakeWorth(me, foe, kind, count * stake, weights) + miss * count * weights.dieLost;
      const gain = (1 - missChance(need - modifier, count)) * prize + count * (1 - miss) * counter - risked;
      if (gain <= bestGain) continue;
      bestIndex = index;
      bestCount = count;
      bestGain = gain;
    }
  }
  if (bestIndex < 0) return chooseTake(bout, me);
  const ability = hasAbilityAt(me, 'defence') && (bestCount > 1 || damage >= 5);
  return defendWith(onlyOn(me, bestIndex, bestCount), ability);
}

function stakeWorth(me: Fighter, foe: Fighter, kind: Kind, count: number, weights: Weights): number {
  const moves = held(me.moves, kind);
  const average = (marginalWorth(me, foe, kind, moves) * count) / moves;
  const worth = weights.averageStake * average + (1 - weights.averageStake) * marginalWorth(me, foe, kind, count);
  return worth * (kind === 'punch' ? weights.punchStake : weights.otherStake);
}

export function chooseTake(bout: Bout, me: Fighter): Action {
  const { damage, movesLost } = must(bout.blow);
  const soak = soakOf(me, bout.step === 'defend');
  const ability = soak > 0 && (damage >= soak || movesLost > 0 || damage >= me.energy);
  const needed = damage - (ability ? soak : 0) - me.energy + 1;
  if (needed > 0 && needed <= powerUpRoom(me)) return takeWith(ability, needed);
  return takeWith(ability);
}

export function chooseDiscard(bout: Bout, me: Fighter, foe: Fighter, weights: Weights): Action {
  const ability = mayKeepOne(bout, me);
  const ways = waysToTake(me.moves, bout.owed - invoked(me, ability).movesKept);
  const losses = ways.map(
    ({ punch, kick, throw: throws }) =>
      marginalWorth(me, foe, 'punch', punch) +
      marginalWorth(me, foe, 'kick', kick) +
      marginalWorth(me, foe, 'throw', throws) +
      weights.punchKept * punch +
      weights.throwKept * throws,
  );
  const cheapest = must(ways[losses.indexOf(Math.min(...losses))]);
  return discardWith(cheapest, ability);
}
