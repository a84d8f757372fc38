import type { Picture } from '../../../engine/picture.ts';
import { type Backdrop, type Event, type EventOf, fightOn } from '../../../games/final-stand/model/index.ts';
import type { Handle } from '../playback/handle.ts';

/** Where the party is, and the level if it is in one. Between levels it has the street, and later the teahouse. */
export function whereabouts({ view, lines, beat }: Handle): {
  backdrop: Backdrop;
  picture: Picture | undefined;
  level: EventOf<'level-began'> | null;
} {
  const { story } = view;
  const inLevel = beat?.event.type === 'level-began' || story?.phase === 'level' || story?.phase === 'twist';
  const level = (inLevel && lines.map(({ event }) => event).findLast((event) => event.type === 'level-began')) || null;
  const place = level ?? fightOn(view);
  return { backdrop: place?.backdrop ?? (story?.levelsPlayed ? 'teahouse' : 'street'), picture: place?.picture, level };
}

/** Each of these begins a new page of the tale, and clears the stage. */
export const PAGE_TURNS: readonly Event['type'][] = [
  'doom',
  'level-began',
  'fight-ended',
  'twist',
  'fluff-began',
  'draft-began',
  'recap',
];
