/** What characters say and do, as prose. The computer's lines are worked into sentences; a person's are left as typed. */
import { REPERTOIRES } from '../content/story/claims.ts';
import { FIRST_CLAIM_LINES } from '../content/story/claims-version-1.ts';
import { DEEDS } from '../content/story/parts.ts';
import type { Voice } from './voice.ts';

const STOCK = new Set([
  ...[...REPERTOIRES.values()].flatMap((repertoire) => Object.values(repertoire).flat()),
  ...[...FIRST_CLAIM_LINES.values()].flat(),
  ...DEEDS,
  // A deed of version 1, which saved games may hold.
  'Quietly pays for everyone.',
]);

const SAYS = ['says', 'says', 'says', 'remarks'];
/** {t} is in quotation marks. */
const SPEECHES = [
  '{a} says, {t}',
  '{a} speaks up. {t}',
  '{a} has a view on this. {t}',
  '{a} thinks it over. {t}',
  '{a} looks round. {t}',
];
const TELLINGS = ['As {a} tells it: {t}', '{a} remembers it like this: {t}', 'To hear {a} tell it: {t}'];

const QUOTED = /^["“].*["”]$/s;

export function isStock(words: string): boolean {
  return STOCK.has(words) || /^Lives up to a reputation for [^.]+\.$/.test(words);
}

export function inQuotes(words: string): string {
  return QUOTED.test(words) ? words : `“${words}”`;
}

export function isSpeech(words: string): boolean {
  return QUOTED.test(words);
}

/** Something said, and who said it. */
export function spoken(voice: Voice, id: string, words: string): string {
  if (!STOCK.has(words)) return voice.say(SPEECHES, id, '', inQuotes(words));
  const [, first = '', stop = '', rest = ''] = /^“(.+?)([.!?])(?: (.+))?”$/.exec(words) ?? [];
  const verb = { '?': 'asks', '!': 'cries' }[stop] ?? voice.draw(SAYS);
  return `“${first}${stop === '.' ? ',' : stop}” ${verb} ${voice.name(id)}.${rest && ` “${rest}”`}`;
}

/** Words that may be speech, a deed without a subject, or anything else that a person typed. */
export function acted(voice: Voice, id: string, words: string): string {
  if (isSpeech(words)) return spoken(voice, id, words);
  const name = voice.name(id);
  if (isStock(words)) {
    return words.startsWith('They ')
      ? `${name} and sibling${words.slice('They'.length)}`
      : `${name} ${words.charAt(0).toLowerCase()}${words.slice(1)}`;
  }
  return isAbout(voice, id, words) ? words : voice.say(TELLINGS, id, '', inQuotes(words));
}

/** Words that open with the character's name are prose already. */
export function isAbout(voice: Voice, id: string, words: string): boolean {
  const name = voice.name(id);
  return words.startsWith(name) && !/[\p{L}\p{N}]/u.test(words.charAt(name.length));
}
