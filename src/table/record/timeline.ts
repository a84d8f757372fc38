import { copy } from '../../engine/json.ts';
import { type Entry, undoneIn } from '../entry.ts';
import type { Box } from '../table.ts';
import type { GameRecord } from './record.ts';
import { rerun } from './rerun.ts';

/** An entry of the game proper, and the state that it led to. */
export interface Moment {
  entry: Entry;
  state: unknown;
}

/** The game as it finally went: its set-up and every action that was not undone, played through again. */
export function timelineOf(record: GameRecord, box: Box): Moment[] {
  const undone = undoneIn(record.actions);
  const moments: Moment[] = [];
  for (const { entry, lines, state } of rerun(record, box)) {
    if (entry.kind === 'setup' || (entry.kind === 'action' && !undone.has(entry.seq))) {
      moments.push({ entry: { ...entry, lines }, state: copy(state) });
    }
  }
  return moments;
}
