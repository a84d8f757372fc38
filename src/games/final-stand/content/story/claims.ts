import { listed } from '../../../../engine/text/words.ts';
import { FLOURISH_LINES } from './flourishes.ts';
import { QUIRK_LINES } from './quirks.ts';
import type { Setting } from './repertoire.ts';

/** This flourish is earned by issuing an official challenge, and in no other way. */
export const CHALLENGE = 'Challenge';

/**
 * What a claim can describe. A `pause` is the wait before a party's fight, a `stand-off` is all that comes before a
 * fighter's first roll, and a `breather` is between two of its rounds.
 */
export type Occasion = 'scene' | 'pause' | 'stand-off' | 'round' | 'breather' | 'blow' | 'threat' | 'beating';

const OCCASIONS_IN_WORDS: Record<Occasion, string> = {
  scene: 'in a scene',
  pause: 'as the party gets ready to fight',
  'stand-off': 'before your first roll',
  round: 'as a round opens',
  breather: 'between rounds',
  blow: 'as you attack',
  threat: 'as a blow comes at you',
  beating: 'once you are beaten down to half your energy',
};

const FLOURISH_OCCASIONS = new Map<string, Occasion[]>([
  ['Snappy Dialogue', ['scene', 'breather']],
  ['Visible Reaction', ['scene', 'threat']],
  ['Moment of Tension', ['stand-off']],
  ["Slow Mo'", ['blow']],
  ['Flashing Shot', ['blow']],
  ['Strike a Pose', ['round']],
  ['Stand Exhausted', ['beating']],
  ['Mass Destruction', ['blow']],
]);

/** A flourish that is not the book's goes where a quirk does. */
export function occasionsFor(kind: 'quirk' | 'flourish', name: string): Occasion[] {
  return (kind === 'flourish' && FLOURISH_OCCASIONS.get(name)) || ['scene', 'pause', 'breather'];
}

/** "in a scene or between rounds" */
export function momentOf(kind: 'quirk' | 'flourish', name: string): string {
  const moments = occasionsFor(kind, name).map((occasion) => OCCASIONS_IN_WORDS[occasion]);
  return listed(moments, 'or');
}

export const REPERTOIRES = new Map(Object.entries({ ...QUIRK_LINES, ...FLOURISH_LINES }));

/** Suggested ways to play a quirk or flourish here. There are none for one that is not the book's. */
export function claimLines(name: string, setting: Setting): readonly string[] {
  const repertoire = REPERTOIRES.get(name);
  return [...(repertoire?.anywhere ?? []), ...(repertoire?.[setting] ?? [])];
}
