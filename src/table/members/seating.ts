import { refuse } from '../../engine/errors.ts';
import { HOST, type Seat, type SeatInfo, SPECTATOR } from '../../engine/game.ts';
import { Refusal } from '../model/refusal.ts';
import type { Box, Holder, Member, MemberId, Table } from '../model/table.ts';

export const HOST_MEMBER: MemberId = 'host';

/** Whoever follows a link to watch. They are not among the members, and can only look. */
export const ONLOOKER: MemberId = 'onlooker';

/** Whoever holds an invitation and has not yet given a name. */
export function invitee(table: Table): MemberId {
  return `invited-${table.inviteVersion}`;
}

export type HeldSeat = Omit<SeatInfo, 'computer'> & Holder;

export function seating(table: Table, box: Box): HeldSeat[] {
  return box.rules.seats(table.state).map(({ id, name, role, computer }) => {
    const usual: Holder = computer ? { member: null, bot: 'standard' } : { member: HOST_MEMBER, bot: null };
    const { member, bot } = table.holders[id] ?? usual;
    if (box.atRealTable && !computer) return { id, name, role, member: member ?? HOST_MEMBER, bot: null };
    return { id, name, role, member, bot };
  });
}

/** The seats whose secrets a member may know, the one that sees most first. */
export function seatsSeenBy(seats: readonly HeldSeat[], member: MemberId): [Seat, ...Seat[]] {
  const [first = SPECTATOR, ...others] = seats.filter((seat) => seat.member === member).map((seat) => seat.id);
  return [first, ...others];
}

/** The seats that a member may act for. */
export function seatsPlayedBy(seats: readonly HeldSeat[], member: MemberId): Seat[] {
  const played = seats.filter((seat) => seat.member === member && !seat.bot).map((seat) => seat.id);
  return member === HOST_MEMBER ? [...played, HOST] : played;
}

/** The seats that the table is waiting for. */
export function awaited(table: Table, box: Box): readonly Seat[] {
  if (table.outcome) return [];
  return table.waiting ? [table.waiting.asked.seat] : box.rules.toAct(table.state);
}

export function nameOf(table: Table, member: MemberId): string {
  return membersOnly(table, member).name;
}

export function memberCalled(table: Table, id: MemberId): string {
  return table.members.find((member) => member.id === id)?.name ?? refuse('That person is not at this table.');
}

export function invitedOnly(table: Table, member: MemberId): void {
  if (member !== invitee(table)) throw new Refusal('forbidden', 'This link is not an invitation.');
}

export function membersOnly(table: Table, member: MemberId): Member {
  const found = table.members.find(({ id }) => id === member);
  if (!found) throw new Refusal('forbidden', 'This link only lets you watch. Join the table to take part.');
  return found;
}

export function hostOnly(member: MemberId, deed: string): void {
  if (member !== HOST_MEMBER) throw new Refusal('forbidden', `Only the host can ${deed}.`);
}
