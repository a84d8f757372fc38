import { listed } from '../../../engine/text/words.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';

export function nameIn({ members }: Snapshot, member: string | null): string {
  return members.find(({ id }) => id === member)?.name ?? 'someone who has left';
}

/** The names of a member's seats, or nothing for someone who has none. */
export function seatsOf({ seats }: Snapshot, member: string): string {
  return listed(seats.flatMap((seat) => (seat.member === member ? [seat.name] : [])));
}
