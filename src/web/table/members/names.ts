import { listed } from '../../../engine/text/words.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';

export function nameIn({ members }: Snapshot, member: string | null): string {
  return members.find(({ id }) => id === member)?.name ?? 'someone who has left';
}

/** An onlooker is not. */
export function isMember({ members, you }: Snapshot): boolean {
  return members.some(({ id }) => id === you);
}

/** This person's seats, if the computer is playing every one of them. Otherwise none. */
export function lentSeats({ seats, you }: Snapshot): Snapshot['seats'] {
  const own = seats.filter(({ member }) => member === you);
  return own.every(({ bot }) => bot) ? own : [];
}

/** The names of a member's seats, or nothing for someone who has none. */
export function seatsOf({ seats }: Snapshot, member: string): string {
  return listed(seats.flatMap((seat) => (seat.member === member ? [seat.name] : [])));
}
