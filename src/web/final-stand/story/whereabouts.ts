import { fightOn } from '../../../games/final-stand/fight/play.ts';
import type { Backdrop, EventOf } from '../../../games/final-stand/types.ts';
import type { Handle } from '../handle.ts';

/** Where the party is, and the level if it is in one. Between levels it has the street, and later the teahouse. */
export function whereabouts({ view, lines, beat }: Handle): {
  backdrop: Backdrop;
  level: EventOf<'level-began'> | null;
} {
  const { story } = view;
  const inLevel = beat?.event.type === 'level-began' || story?.phase === 'level' || story?.phase === 'twist';
  const level = (inLevel && lines.map(({ event }) => event).findLast((event) => event.type === 'level-began')) || null;
  return { backdrop: (level ?? fightOn(view))?.backdrop ?? (story?.levelsPlayed ? 'teahouse' : 'street'), level };
}
