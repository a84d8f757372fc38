import type { Narration, Narrator } from '../../../engine/narration.ts';
import type { Overrulable } from '../model/actions.ts';
import type { Event, StoryEvent, TableEvent, TournamentEvent } from '../model/events.ts';
import { AUTOMATON, GM } from '../model/state.ts';
import { tellFight } from './fight.ts';
import { tellStory } from './story.ts';
import { TOURNAMENT_EVENTS, tellTournament } from './tournament.ts';
import { Voice } from './voice.ts';
import { noted } from './words.ts';

export function narrator(): Narrator<Event> {
  const voice = new Voice();
  return (event) => tell(event, voice);
}

export function tell(event: Event, voice: Voice): Narration | null {
  if (isStoryEvent(event)) return tellStory(event, voice);
  if (isTournamentEvent(event)) return tellTournament(event, voice);
  return isTableEvent(event) ? tellTable(event, voice) : tellFight(event, voice);
}

const STORY_EVENTS: Record<StoryEvent['type'], true> = {
  'session-began': true,
  doom: true,
  'tie-in': true,
  'reward-offered': true,
  'reward-vetoed': true,
  'fluff-began': true,
  scene: true,
  part: true,
  checked: true,
  chose: true,
  'came-due': true,
  'fight-avoided': true,
  shown: true,
  oracle: true,
  challenged: true,
  answered: true,
  'level-began': true,
  'level-introduced': true,
  'level-ended': true,
  twist: true,
  'draft-began': true,
  'reward-struck': true,
  'reward-taken': true,
  'session-ended': true,
  recap: true,
};

const TABLE_EVENTS: Record<TableEvent['type'], true> = {
  'game-began': true,
  claimed: true,
  'claim-struck': true,
  enrolled: true,
  replaced: true,
  'sheet-edited': true,
  dressed: true,
  retired: true,
  overruled: true,
  'score-overruled': true,
  assigned: true,
  volume: true,
  simultaneous: true,
  'claims-paced': true,
  'free-roll': true,
  filed: true,
};

export function isStoryEvent(event: Event): event is StoryEvent {
  return event.type in STORY_EVENTS;
}

function isTournamentEvent(event: Event): event is TournamentEvent {
  return event.type in TOURNAMENT_EVENTS;
}

function isTableEvent(event: Event): event is TableEvent {
  return event.type in TABLE_EVENTS;
}

const FIGURES: Record<Overrulable, string> = {
  energy: 'energy',
  full: 'full energy',
  chi: 'Chi',
  standing: 'Standing',
  abilityUses: 'ability uses',
  punch: 'punch moves',
  kick: 'kick moves',
  throw: 'throw moves',
};

function tellTable(event: TableEvent, voice: Voice): Narration | null {
  const ruling = (text: string): Narration => ({ text, rule: 'overrule', tone: 'quiet' });
  switch (event.type) {
    case 'game-began':
      voice.volume = event.volume;
      voice.meet([...event.party, ...(event.others ?? [])]);
      return null;
    case 'claimed': {
      const name = voice.name(event.fighter);
      const text = event.words ? `${name}: ${event.words}` : `${name} throws down the gauntlet.`;
      const unpaid = event.untimely ? 'no Chi at this moment' : 'no Chi left in it';
      return {
        text: noted(text, event.name, event.amount > 0 ? `+${event.amount} Chi` : unpaid),
        rule: 'claims',
        tone: 'story',
      };
    }
    case 'claim-struck':
      return ruling(
        `The GM strikes out ${voice.name(event.fighter)}’s ${event.name} and takes back ${event.amount} Chi.`,
      );
    case 'enrolled':
      voice.meet([event.fighter]);
      return { text: `${event.fighter.name} joins the party, with ${event.fighter.energy} energy.`, tone: 'story' };
    case 'replaced': {
      const former = voice.name(event.fighter.id);
      voice.meet([event.fighter]);
      return { text: `${event.fighter.name} takes the place of ${former}.`, tone: 'story' };
    }
    case 'sheet-edited':
      voice.meet([event.fighter]);
      return ruling(`The GM changes ${event.fighter.name}’s sheet.`);
    case 'dressed':
      return { text: `${event.fighter.name} has a new look.`, tone: 'quiet' };
    case 'retired':
      return { text: `${voice.name(event.fighter)} leaves the party.`, tone: 'story' };
    case 'overruled':
      return ruling(
        `The GM changes ${voice.name(event.fighter)}’s ${FIGURES[event.what]} from ${event.was} to ${event.value}.`,
      );
    case 'score-overruled':
      return ruling(
        `The GM sets the levels ${{ players: 'won', gm: 'lost', even: 'drawn' }[event.what]} to ${event.value}.`,
      );
    case 'assigned': {
      const player =
        event.seat === GM ? 'the GM' : event.seat === AUTOMATON ? 'the computer' : `${voice.name(event.seat)}’s player`;
      return ruling(`${voice.name(event.fighter)} is now played by ${player}.`);
    }
    case 'volume':
      voice.volume = event.volume;
      return { text: `The volume is now “${event.volume}”.`, rule: 'volume', tone: 'quiet' };
    case 'simultaneous':
      return {
        text: event.on ? 'Pairs now fight at the same time.' : 'Pairs now take turns.',
        rule: 'normal-fight',
        tone: 'quiet',
      };
    case 'claims-paced':
      return {
        text: `A claim now pays ${event.on ? 'only at its moment' : 'at any time'}.`,
        rule: 'claims',
        tone: 'quiet',
      };
    case 'free-roll':
      return { text: noted(`The GM rolls ${event.total}.`, event.words?.trim() || false), tone: 'quiet' };
    case 'filed':
      return null;
  }
}
