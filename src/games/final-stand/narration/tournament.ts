import type { Narration } from '../../../engine/narration.ts';
import { capitalised, counted } from '../../../engine/text/words.ts';
import { beltOf } from '../content/tournament/belts.ts';
import type { EventOf, TournamentEvent } from '../model/events.ts';
import { slashed } from '../model/piles.ts';
import { RUNGS, type Ware } from '../model/tournament.ts';
import type { Voice } from './voice.ts';
import { noted, rewardEffect } from './words.ts';

export const TOURNAMENT_EVENTS: Record<TournamentEvent['type'], true> = {
  entered: true,
  'match-began': true,
  bought: true,
  'day-ended': true,
  'tournament-ended': true,
};

const RESTS = [
  '{a} lies down under the plum tree, and has to be woken.',
  '{a} is stood on by the bonesetter, to good effect.',
  '{a} sits in the horse trough until the swelling goes down.',
  '{a} eats three bowls of noodles without a word.',
  '{a} is wrapped in hot cabbage leaves by somebody’s grandmother.',
  '{a} sleeps in the lost property box, and is nearly claimed.',
  '{a} has forty needles put in, and thirty-nine taken out.',
  '{a} lies on the warm step by the kitchens, between two cats.',
];

const TRAININGS = [
  '{a} takes it out on the wooden dummy.',
  '{a} carries water up the steps, and then carries it down again.',
  '{a} stands on one leg behind the kitchens until something becomes clear.',
  '{a} runs through the first form, as slowly as on the first day.',
  '{a} catches flies for an hour, and lets each go with a warning.',
  '{a} loses eleven times to the old man who sweeps up.',
  '{a} hangs from the bell rope by the feet, until asked to stop.',
];

/** Bouts count from 1. */
export function boutName(number: number): string {
  return number === RUNGS ? 'The final' : `Bout ${number} of ${RUNGS}`;
}

export function wareName(ware: Ware): string {
  return ware.kind === 'reward' ? ware.reward.text : capitalised(ware.kind);
}

export function tellTournament(event: TournamentEvent, voice: Voice): Narration {
  const rule = 'tournament';
  switch (event.type) {
    case 'entered':
      voice.meet([event.fighter]);
      return {
        text: `${event.fighter.name} signs the book, and will fight for the ${beltOf(event.belt).name} belt.`,
        rule,
        tone: 'story',
      };
    case 'match-began':
      return {
        text: `${boutName(event.number)}: ${event.champion ? 'the champion, ' : ''}${event.opponent}`,
        rule,
        tone: 'heading',
      };
    case 'bought':
      return { text: purchase(event, voice), rule: 'courtyard', tone: 'good' };
    case 'day-ended': {
      const text = `The lanterns are lit, and ${voice.name(event.fighter)} sleeps like a dropped anvil.`;
      return { text: noted(text, 'full energy', 'claims and ability as new'), rule, tone: 'story' };
    }
    case 'tournament-ended': {
      const name = voice.name(event.fighter);
      return event.won === RUNGS
        ? {
            text: `The ${beltOf(event.belt).name} belt is tied round ${name}, who is too tired to hold it up.`,
            rule,
            tone: 'good',
          }
        : {
            text: noted(
              `The clerk rules a neat line through the name of ${name}.`,
              `${counted(event.won, 'bout')} won`,
            ),
            rule,
            tone: 'bad',
          };
    }
  }
}

function purchase({ fighter, ware, split }: EventOf<'bought'>, voice: Voice): string {
  switch (ware.kind) {
    case 'rest':
      return noted(voice.say(RESTS, fighter), `up to +${ware.energy} energy`);
    case 'training':
      return noted(voice.say(TRAININGS, fighter), `+${ware.chi} Chi`, split !== undefined && `split ${slashed(split)}`);
    case 'reward': {
      const effect = rewardEffect(ware.reward).replace('one technique', () => ware.choice ?? '');
      return noted(`${voice.name(fighter)} gains ${ware.reward.text}.`, ware.lesson?.name ?? effect);
    }
  }
}
