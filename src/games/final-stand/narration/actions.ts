/** An action in a few words. */

import { capitalised, listed } from '../../../engine/text/words.ts';
import { defenceLabel } from '../content/techniques.ts';
import type { Action } from '../model/actions.ts';
import type { Step } from '../model/fight.ts';
import { pilesInWords, slashed, total } from '../model/piles.ts';
import type { Sheet } from '../model/sheet.ts';
import type { View } from '../model/state.ts';

function sheetOf({ fighters }: View, id: string | undefined): Sheet | undefined {
  return fighters.find((fighter) => fighter.id === id)?.sheet;
}

/** The sheet of whoever is asked at this step, unless several are and the action could be anyone's. */
function sheetAsked(view: View, step: Step): Sheet | undefined {
  const [bout, another] = view.fight?.bouts.filter((each) => each.step === step) ?? [];
  return another ? undefined : sheetOf(view, bout?.asked);
}

function deed(action: Action, view: View): string {
  switch (action.type) {
    case 'attack':
      return sheetAsked(view, 'attack')?.attacks[action.technique]?.name ?? 'Attack with the marked card';
    case 'defend':
      return defenceLabel(sheetAsked(view, 'defend')?.defences ?? [], action.dice) || 'Defend';
    case 'take':
      return 'Take it';
    case 'stance':
      return total(action.turn) > 0 ? `Turn ${pilesInWords(action.turn)}` : 'Go on as rolled';
    case 'discard':
      return `Lose ${pilesInWords(action.moves)}`;
    case 'haze':
      return `Place ${pilesInWords(action.dice)}`;
    case 'pick':
      return `Pick ${sheetOf(view, action.fighter)?.name}`;
    case 'rise':
      return action.up ? 'Get up' : 'Stay down';
    case 'answer':
      return action.accept ? 'Accept the challenge' : 'Refuse the challenge';
    case 'claim':
      return `Claim ${action.name}`;
    case 'power-up':
      return `Power Up ${action.chi}`;
    case 'attempt': {
      const { label = 'try it', skills = [] } = view.story?.scene?.approaches[action.approach] ?? {};
      return skills.length > 0 ? `${sheetOf(view, action.fighter)?.name}: ${label}` : label;
    }
    case 'choose-twist':
      return action.twist.text;
    case 'part':
      return 'Play your part';
    case 'enter': {
      const { entrant } = action;
      return `Enter ${(typeof entrant === 'number' ? view.tournament?.entrants[entrant] : entrant)?.name ?? 'the Tournament'}`;
    }
    case 'buy': {
      const ware = view.tournament?.wares[action.ware];
      if (ware?.kind === 'reward') return `Buy ${ware.reward.text}`;
      return ware?.kind === 'rest' ? 'Rest' : `Train${action.split ? ` to ${slashed(action.split)}` : ''}`;
    }
    case 'climb':
      return `Fight ${view.tournament?.ladder[view.tournament.won]?.[action.place]?.opponent.name ?? 'on'}`;
    default:
      return capitalised(action.type.replace('-', ' '));
  }
}

/** "Charge +2", and whatever else rides on an action. */
export function boostsOf(action: Action, ability = 'your ability'): string[] {
  return [
    'powerUp' in action && action.powerUp && `Power Up ${action.powerUp}`,
    'realign' in action && action.realign && `Realign to ${slashed(action.realign)}`,
    'burn' in action && action.burn && `Burn ${action.burn}`,
    'improvise' in action && action.improvise && `Improvise +${action.improvise}`,
    'charge' in action && action.charge && `Charge +${action.charge}`,
    'flair' in action && action.flair && total(action.flair) && `Flair ${total(action.flair)}`,
    'ability' in action && action.ability && ability,
  ].filter((boost) => typeof boost === 'string');
}

export function describe(action: Action, view: View, ability?: string): string {
  const boosts = boostsOf(action, ability);
  return boosts.length > 0 ? `${deed(action, view)}, with ${listed(boosts)}` : deed(action, view);
}
