/** Events as a tale tells them: no figures, and no word of the game. */
import { listed } from '../../../engine/text/words.ts';
import { explanationOf } from '../content/story/rewards.ts';
import { beltOf } from '../content/tournament/belts.ts';
import type { Event, EventOf } from '../model/events.ts';
import { GM } from '../model/state.ts';
import { Account } from './account.ts';
import { tell } from './narrator.ts';
import { acted, inQuotes, isAbout, isSpeech, isStock, spoken } from './speech.ts';
import { Storyteller } from './storyteller.ts';
import * as phrases from './tale-phrases.ts';
import type { Voice } from './voice.ts';
import { unnoted } from './words.ts';

export interface Passage {
  /** A `title` opens the tale, a `session` a later part of it, and a `chapter` a level. A `break` is a change of scene. */
  kind: 'title' | 'session' | 'chapter' | 'break' | 'text';
  text: string;
  /** The places of the first and the last of the events that it tells. */
  from: number;
  at: number;
  /** Neighbours on the same thread may share a paragraph. */
  thread?: string;
}

type Told = Omit<Passage, 'from' | 'at'>;

/** From these the voice learns who is who and where, or the tale borrows the log's words for them. */
const FROM_THE_LOG: readonly Event['type'][] = [
  'game-began',
  'enrolled',
  'replaced',
  'sheet-edited',
  'retired',
  'fight-began',
  'reversal',
  'slain',
  'entered',
  'match-began',
  'bought',
  'day-ended',
  'tournament-ended',
];

/** Give it a game's events from the first. Those that are for some eyes only are never told. */
export function tale(events: readonly Event[]): Passage[] {
  const voice = new Storyteller();
  let account: Account | null = null;
  return events.flatMap((event, at) => {
    if (event.onlyFor) return [];
    const logged = (FROM_THE_LOG.includes(event.type) && tell(event, voice)?.text) || '';
    if (event.type === 'fight-began') account = new Account(event, fightFrom(events, at), voice);
    const told = [
      ...passages(event, { voice, account, logged, events, at }),
      ...(account ? [prose(account.tell(event), 'fight')] : []),
    ];
    if (event.type === 'fight-ended') account = null;
    return told.filter(({ text }) => text.trim() !== '').map((passage) => ({ ...passage, from: at, at }));
  });
}

function fightFrom(events: readonly Event[], began: number): Event[] {
  const ended = events.findIndex(({ type }, at) => at > began && type === 'fight-ended');
  return events.slice(began, ended < 0 ? undefined : ended);
}

interface Telling {
  voice: Storyteller;
  /** Of the fight that is on. */
  account: Account | null;
  /** What the log says of the event. */
  logged: string;
  events: readonly Event[];
  at: number;
}

function prose(text: string, thread?: string): Told {
  return { kind: 'text', text, ...(thread && { thread }) };
}

function sentences(...texts: (string | false | undefined)[]): string {
  return texts
    .map((text) => (text || '').trim())
    .filter(Boolean)
    .join(' ');
}

function passages(event: Event, telling: Telling): Told[] {
  const { voice, account, logged, events, at } = telling;
  const own = ('words' in event && event.words?.trim()) || '';
  switch (event.type) {
    case 'doom':
      voice.stir(event.doom.title);
      return [{ kind: 'title', text: event.doom.title }, prose(event.doom.happened), prose(event.doom.coming)];
    case 'session-began':
      return event.session > 1 && events[at - 1]?.type !== 'doom'
        ? [{ kind: 'session', text: `Part ${event.session}` }]
        : [];
    case 'fluff-began':
      return [isEpilogue(events, at) ? { kind: 'chapter', text: 'Afterwards' } : { kind: 'break', text: '* * *' }];
    case 'level-began':
      return [{ kind: 'chapter', text: `Chapter ${event.level}: ${event.title}` }];
    case 'level-introduced':
      return [prose(sentences(event.hook, event.environment))];
    case 'scene':
    case 'twist':
      return [prose(event.text)];
    case 'shown':
      return event.to ? [] : [prose(sentences(event.handout.title, event.handout.text))];
    case 'tie-in':
      return [prose(tieIn(event, voice))];
    case 'part':
      return [prose(part(event, telling), event.fighter)];
    case 'claimed':
      return own && (account?.stopsFor(event) ?? true) ? [claim(event.fighter, own, telling)] : [];
    case 'checked':
    case 'chose':
      return [prose(sentences(attempt(event, voice), event.outcome?.trim() || graded(event, voice)))];
    case 'came-due':
      return [prose(event.text)];
    case 'oracle':
      return [prose(sentences(consultation(event, voice), event.answer))];
    case 'challenged':
      return [
        prose(sentences(voice.say(phrases.CHALLENGES[event.kind], event.from, event.to), own && inQuotes(own)), 'duel'),
      ];
    case 'answered':
      return [
        prose(
          sentences(voice.say(event.accepted ? phrases.ACCEPTANCES : phrases.REFUSALS, event.to), own && inQuotes(own)),
          own ? undefined : 'duel',
        ),
      ];
    case 'fight-introduced':
      return [prose(sentences(event.intro, isCalledDuel(events, at) ? '' : account?.lineUp(event.intro)))];
    case 'reward-offered':
      return [prose(hope(event, voice))];
    case 'reward-taken': {
      const { text, kind } = event.reward;
      const gain = voice
        .say(phrases.GAINS, event.fighter, '', text.trim() ? inQuotes(text) : phrases.UNNAMED_REWARDS[kind])
        .replace(/([.!?]”)\.$/, '$1');
      return [prose(sentences(gain, own))];
    }
    case 'reward-vetoed':
    case 'free-roll':
      return [prose(own && `Fate has a word to say: ${inQuotes(own)}`)];
    case 'enrolled':
      return [prose(`${event.fighter.name} joins the party.`)];
    case 'entered':
      return [{ kind: 'title', text: `${event.fighter.name} and the ${beltOf(event.belt).name} Belt` }, prose(logged)];
    case 'match-began':
      return [{ kind: 'chapter', text: logged }];
    case 'bought':
      return [prose(event.ware.kind === 'reward' ? purchases(telling) : unnoted(logged).text, 'courtyard')];
    case 'day-ended':
    case 'tournament-ended':
      return [prose(unnoted(logged).text)];
    case 'replaced':
    case 'retired':
    case 'slain':
      return [prose(logged)];
    default:
      return own && 'fighter' in event && typeof event.fighter === 'string'
        ? [prose(acted(voice, event.fighter, own))]
        : [];
  }
}

/** The last fluff of a game session: the one that the draft follows, with a level behind it. */
function isEpilogue(events: readonly Event[], at: number): boolean {
  const next = events.find(({ type }, place) => place > at && (type === 'level-began' || type === 'draft-began'));
  return next?.type === 'draft-began' && events[at - 1]?.type === 'twist';
}

/** The challenge has said who is fighting. */
function isCalledDuel(events: readonly Event[], at: number): boolean {
  return events.slice(Math.max(0, at - 3), at).some(({ type }) => type === 'answered');
}

function tieIn({ fighter, text }: EventOf<'tie-in'>, voice: Storyteller): string {
  const words = text.trim();
  if (!words || isAbout(voice, fighter, words)) return words;
  return voice.formally(() => voice.say(phrases.REASONS, fighter, '', inQuotes(words)));
}

/** An approach is worded as an order, so it is given as something said. */
function attempt({ type, fighter, approach }: EventOf<'checked' | 'chose'>, voice: Voice): string {
  const words = inQuotes(approach.replace(/(?<=[\p{L}\p{N}])$/u, '.').replace(/(?<=.)“(.*?)”/g, '‘$1’'));
  return voice.say(type === 'chose' ? phrases.DECISIONS : phrases.PLANS, fighter, '', words);
}

function graded(event: EventOf<'checked' | 'chose'>, voice: Voice): string {
  if (event.type === 'chose') return '';
  return voice.say(phrases.GRADES[event.passed === false ? 'failure' : event.grade], event.fighter);
}

function consultation({ seat, question }: EventOf<'oracle'>, voice: Voice): string {
  const asked = question.trim() && inQuotes(question.trim());
  if (seat === GM) return asked && `A question hangs in the air: ${asked}`;
  return voice.say(asked ? phrases.QUESTIONS : phrases.OMENS, seat, '', asked);
}

/** Only a reward that a person named is worth a mention before it is won. */
function hope({ seat, reward }: EventOf<'reward-offered'>, voice: Voice): string {
  if (!reward.text.trim() || explanationOf(reward)) return '';
  const hoper = seat === GM ? 'Fate has something in store' : `${voice.name(seat)} has one thing in mind`;
  return `${hoper}: ${inQuotes(reward.text)}`;
}

/** All the rewards of one visit to the courtyard are told at the last of them. */
function purchases({ voice, events, at }: Telling): string {
  const isBout = ({ type }: Event): boolean => type === 'match-began';
  const rewards = (some: readonly Event[]): string[] =>
    some.flatMap((each) => (each.type === 'bought' && each.ware.kind === 'reward' ? each.ware.reward.text : []));
  const next = events.findIndex((each, place) => place > at && isBout(each));
  if (rewards(events.slice(at + 1, next < 0 ? undefined : next)).length > 0) return '';
  const bought = rewards(events.slice(events.slice(0, at).findLastIndex(isBout) + 1, at + 1));
  return voice.say(phrases.PURCHASES, '', '', listed(bought.map(inQuotes)));
}

function claim(id: string, words: string, { voice, account, events, at }: Telling): Told {
  if (account) return prose(acted(voice, id, words), isSpeech(words) || !isStock(words) ? undefined : 'fight');
  // A deed that follows will say who spoke.
  const next = events[at + 1];
  const named = isSpeech(words) && next?.type === 'part' && next.fighter === id && isStock(next.deed);
  return prose(named ? words : acted(voice, id, words), id);
}

function part({ fighter, line, deed }: EventOf<'part'>, { voice, events, at }: Telling): string {
  if (!deed) return spoken(voice, fighter, line);
  const [said, done] = [line && inQuotes(line), acted(voice, fighter, deed)];
  if (done.endsWith('”')) return sentences(done, line && spoken(voice, fighter, line));
  // After another deed, the speech goes between the two.
  const last = events[at - 1];
  const follows = last?.type === 'claimed' && last.fighter === fighter && !last.words.endsWith('”');
  return follows ? sentences(said, isStock(deed) && voice.draw(phrases.THENS), done) : sentences(done, said);
}
