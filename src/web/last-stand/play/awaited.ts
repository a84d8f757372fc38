import { listed } from '../../../engine/text/words.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';

/** Finishes "Waiting for …". */
export function awaitedIn(seats: Snapshot['seats']): string {
  return listed(
    seats.filter(({ awaited }) => awaited).map(({ name, role }) => (role === 'horde' ? 'the horde' : name)),
  );
}
