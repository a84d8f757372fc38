import type { Narration } from '../../../engine/narration.ts';
import { capitalised, counted, listed } from '../../../engine/text/words.ts';
import { consequencesOf, DUE_WORDS } from '../content/story/stakes.ts';
import type { EventOf, StoryEvent } from '../model/events.ts';
import type { Grade } from '../model/sheet.ts';
import type { Effects } from '../model/stakes.ts';
import type { Verdict } from '../model/story.ts';
import { storySoFar } from './recap.ts';
import type { Voice } from './voice.ts';
import { describeReward, noted } from './words.ts';

/** For an approach that has no outcome written for it. */
const GRADES: Record<Grade, string> = {
  failure: 'fails',
  amateur: 'just manages it',
  student: 'does it well',
  master: 'does it perfectly',
};

const VERDICTS: Record<Verdict, string> = {
  players: 'The level goes to the players.',
  gm: 'The level goes to the GM.',
  even: 'The level is drawn.',
};

const DUELS = { duel: 'an official duel', casual: 'a casual duel', sparring: 'a sparring match' };

function effectNotes(effects: Effects = {}, foes?: string): string[] {
  return consequencesOf(effects, foes).map(({ text }) => text);
}

function upshotNotes({ effects, later }: EventOf<'checked' | 'chose'>): string[] {
  return [...effectNotes(effects), ...(later ? [`more to come ${DUE_WORDS[later.when]}`] : [])];
}

export function tellStory(event: StoryEvent, voice: Voice): Narration | null {
  const own = 'words' in event && event.words?.trim() ? ` ${event.words.trim()}` : '';
  switch (event.type) {
    case 'session-began':
      return { text: `Game session ${event.session}`, rule: 'game-session', tone: 'heading' };
    case 'doom':
      return {
        text: `The Doom: ${event.doom.title}. ${event.doom.happened} ${event.doom.coming}`.trim(),
        rule: 'doom',
        tone: 'story',
      };
    case 'tie-in':
      return event.text.trim()
        ? { text: `${voice.name(event.fighter)}: ${event.text}`, rule: 'tie-in', tone: 'story' }
        : null;
    case 'reward-offered':
      return {
        text: `${voice.name(event.seat)} puts up a reward: ${describeReward(event.reward)}.`,
        rule: 'rewards',
        tone: 'quiet',
      };
    case 'reward-vetoed':
      return {
        text: `The GM asks ${voice.name(event.seat)} for another reward.${own}`,
        rule: 'rewards',
        tone: 'quiet',
      };
    case 'fluff-began':
      return { text: 'Fluff', rule: 'fluff', tone: 'heading' };
    case 'scene':
      return { text: event.text, rule: 'fluff', tone: 'story' };
    case 'part': {
      const line = event.line && `“${event.line.replace(/^["“](.*)["”]$/s, '$1')}”`;
      return {
        text: `${voice.name(event.fighter)}: ${[event.deed, line].filter(Boolean).join(' ')}`,
        rule: 'fluff',
        tone: 'story',
      };
    }
    case 'checked': {
      const { grade, passed = grade !== 'failure', outcome } = event;
      const tried = `${voice.name(event.fighter)} tries “${event.approach.replace(/\.$/, '')}”`;
      const text = outcome ? `${tried}. ${outcome}` : `${tried}, and ${GRADES[passed ? grade : 'failure']}.`;
      return {
        text: noted(text, `${listed(event.skills, 'or')}: ${capitalised(grade)}`, ...upshotNotes(event)),
        rule: 'skill-check',
        tone: passed ? 'good' : 'bad',
      };
    }
    case 'chose': {
      const text = `${voice.name(event.fighter)} chooses “${event.approach.replace(/\.$/, '')}”. ${event.outcome ?? ''}`;
      return { text: noted(text.trim(), ...upshotNotes(event)), rule: 'dilemma', tone: 'story' };
    }
    case 'came-due':
      return { text: noted(event.text, ...effectNotes(event.effects, 'opponents')), rule: 'dilemma', tone: 'story' };
    case 'fight-avoided':
      return { text: 'The fight is avoided.', rule: 'stakes', tone: 'good' };
    case 'shown': {
      const { title, text } = event.handout;
      const shown = event.to ? `For ${voice.name(event.to)} alone` : 'Handout';
      return { text: `${shown}: ${title}${text.trim() && `. ${text.trim()}`}`, tone: 'story' };
    }
    case 'oracle': {
      const asked = event.question ? `, “${event.question}”` : ' for a prompt.';
      const text = `${voice.name(event.seat)} asks the oracle${asked} ${event.answer}`;
      return { text: noted(text, event.odds ?? event.topic ?? false), rule: 'oracle', tone: 'story' };
    }
    case 'challenged':
      return {
        text: `${voice.name(event.from)} challenges ${voice.name(event.to)} to ${DUELS[event.kind]}.${own}`,
        rule: 'duel',
        tone: 'story',
      };
    case 'answered':
      return {
        text: `${voice.name(event.to)} ${event.accepted ? 'accepts' : 'refuses'}.${own}`,
        rule: 'duel',
        tone: 'story',
      };
    case 'level-began':
      return { text: `Level ${event.level}: ${event.title}`, rule: 'level', tone: 'heading' };
    case 'level-introduced': {
      const text = `${event.hook} ${event.environment}`.trim();
      return text ? { text, rule: 'level', tone: 'story' } : null;
    }
    case 'level-ended':
      return {
        text: noted(VERDICTS[event.verdict], `${event.won} won`, `${event.lost} lost`),
        rule: 'level',
        tone: event.verdict === 'gm' ? 'bad' : 'good',
      };
    case 'twist':
      return { text: `The twist: ${event.text}`, rule: 'twist', tone: 'story' };
    case 'draft-began':
      return {
        text: `The draft: ${event.order.map((id) => voice.name(id)).join(', then ')}`,
        rule: 'draft',
        tone: 'heading',
      };
    case 'reward-struck':
      return { text: `The GM strikes out a reward: ${describeReward(event.reward)}.`, rule: 'draft', tone: 'bad' };
    case 'reward-taken': {
      const text = `${voice.name(event.fighter)} takes ${describeReward(event.reward)}${event.choice ? `: ${event.choice}` : ''}.${own}`;
      return { text, rule: 'draft', tone: 'good' };
    }
    case 'session-ended': {
      const { players, gm, even } = event.score;
      const drawn = even > 0 ? `, ${even} drawn` : '';
      return {
        text: `Game session ${event.session} ends: ${counted(players, 'level')} to the players, ${gm} to the GM${drawn}.`,
        rule: 'game-session',
        tone: 'heading',
      };
    }
    case 'recap':
      return {
        text: ['The story so far.', ...storySoFar(event.doom, event.levels)].join(' '),
        rule: 'game-session',
        tone: 'story',
      };
  }
}
