/** The fixed yardstick. It is never tuned. */
import type { Reasoned } from '../../../engine/bot.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Action } from '../model/actions.ts';
import {
  attackWith,
  defendWith,
  discardWith,
  onlyOn,
  PASS,
  rollWith,
  stanceWith,
  takeWith,
} from '../model/declarations.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { evenly, fromLargest, held, NONE, pilesInWords, total } from '../model/piles.ts';
import type { Attack } from '../model/sheet.ts';
import { incomingAttack, mostDice } from '../rules/fighting/defence.ts';
import { isLastChance } from '../rules/fighting/exchange.ts';
import { hazeCount, hazeLeftOver } from '../rules/fighting/prepare.ts';
import type { Tactics } from './tactics.ts';

const WORTH_DEFENDING = 3;

export const greedy: Tactics = (_, bout, me, foe) => {
  switch (bout.step) {
    case 'haze':
      return {
        action: { type: 'haze', dice: evenly(hazeCount(foe)) },
        why: () => `Spreads ${counted(hazeCount(foe), 'die', 'dice')} evenly.`,
      };
    case 'prepare':
      return {
        action: rollWith(0, false, 0, evenly(hazeLeftOver(me))),
        why: () => `Never Burns, and keeps its ${me.energy} energy.`,
      };
    case 'stance':
      return { action: stanceWith(NONE), why: () => `Keeps its ${me.chi} Chi.` };
    case 'attack':
      return hardestAttack(bout, me);
    case 'defend':
      return oneDie(bout, me, incomingAttack(bout, foe));
    case 'brace':
      return takeHit(bout, me);
    case 'discard':
      return {
        action: discardWith(fromLargest(me.moves, bout.owed)),
        why: () => `Loses ${bout.owed} from the largest of ${pilesInWords(me.moves)}.`,
      };
    case 'rise':
      return { action: { type: 'rise', up: false }, why: () => `Stays down, at ${me.energy} energy.` };
  }
};

function hardestAttack(bout: Bout, me: Fighter): Reasoned<Action> {
  let best: Attack | undefined;
  let technique = -1;
  me.sheet.attacks.forEach((attack, index) => {
    if (attack.cost > held(me.moves, attack.kind) || me.attacksUsed[index]) return;
    if (best && (attack.damage - best.damage || best.cost - attack.cost || attack.movesLost - best.movesLost) <= 0)
      return;
    best = attack;
    technique = index;
  });
  if (technique < 0 || isLastChance(bout))
    return { action: PASS, why: () => `Has no attack to make with ${counted(total(me.moves), 'move')}.` };
  return {
    action: attackWith(technique),
    why: () => `${best?.damage} damage is the most that ${pilesInWords(me.moves)} can buy.`,
  };
}

/** Jab is listed before Dodge, so it wins their tie. */
function oneDie(bout: Bout, me: Fighter, attack: Attack): Reasoned<Action> {
  let best = -1;
  let need = Number.POSITIVE_INFINITY;
  me.sheet.defences.forEach((defence, index) => {
    if (!defence.basic || defence.need >= need || mostDice(me, index, attack) === 0) return;
    best = index;
    need = defence.need;
  });
  if (best < 0 || attack.minDefenceDice > 1 || (bout.blow?.damage ?? 0) < WORTH_DEFENDING) {
    return takeHit(bout, me);
  }
  return {
    action: defendWith(onlyOn(me, best, 1)),
    why: () => `Meets ${WORTH_DEFENDING} or more damage with 1 die, and this is ${bout.blow?.damage}.`,
  };
}

function takeHit({ blow }: Bout, { energy }: Fighter): Reasoned<Action> {
  return { action: takeWith(), why: () => `Takes ${blow?.damage} damage, at ${energy} energy.` };
}
