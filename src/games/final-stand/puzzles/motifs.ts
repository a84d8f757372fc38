/** What an answer comes down to, as a player would sum it up. */

import { must } from '../../../engine/errors.ts';
import type { Action } from '../model/actions.ts';
import { largest, total } from '../model/piles.ts';
import type { Kind } from '../model/sheet.ts';
import { allOut, diceIn, incomingAttack } from '../rules/fighting/defence.ts';
import type { Asked } from './answers.ts';

export type Motif =
  | Kind
  | 'Charge'
  | 'Improvise'
  | 'Power Up'
  | 'pass'
  | 'stake all'
  | 'stake some'
  | 'take it'
  | 'discard'
  | 'no Burn'
  | `Burn for a ${Kind}`
  | 'stance'
  | 'no stance'
  | 'other';

export function motifOf({ bout, me, foe }: Asked, answer: Action): Motif {
  if ('improvise' in answer && answer.improvise) return 'Improvise';
  switch (answer.type) {
    case 'attack':
      return answer.charge ? 'Charge' : must(me.sheet.attacks[answer.technique]).kind;
    case 'defend':
      return diceIn(answer.dice) < diceIn(allOut(me, incomingAttack(bout, foe))) ? 'stake some' : 'stake all';
    case 'take':
      return answer.powerUp ? 'Power Up' : 'take it';
    case 'roll':
      return answer.burn ? `Burn for a ${largest(must(answer.place))}` : 'no Burn';
    case 'stance':
      return total(answer.turn) > 0 ? 'stance' : 'no stance';
    case 'pass':
    case 'discard':
      return answer.type;
    default:
      return 'other';
  }
}
