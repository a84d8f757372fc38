import { BOT_NAMES, type BotName } from '../../engine/bot.ts';
import { refuse } from '../../engine/errors.ts';
import { type Seat, SPECTATOR } from '../../engine/game.ts';
import { same } from '../../engine/json.ts';
import { joinHelps } from '../model/challenge.ts';
import { MAX_MEMBERS } from '../model/limits.ts';
import { Refusal } from '../model/refusal.ts';
import {
  type Box,
  type Member,
  type MemberId,
  notice,
  type Table,
  type Transition,
  transition,
} from '../model/table.ts';
import { withCodes } from './returning.ts';
import { type HeldSeat, HOST_MEMBER, hostOnly, memberCalled, nameOf, seating } from './seating.ts';

export function admit(table: Table, newcomer: Member): Transition {
  if (table.members.length >= MAX_MEMBERS) refuse(`This table is full: it holds ${MAX_MEMBERS} people.`);
  checkUnused(table, newcomer);
  const members = [...table.members, newcomer];
  return notice(table, `${newcomer.name} joins the table.`, { members, returns: withCodes({ ...table, members }) });
}

export function callMe(table: Table, member: Member): Transition {
  checkUnused(table, member);
  return notice(table, table.members.length > 1 ? `${nameOf(table, member.id)} is now ${member.name}.` : '', {
    members: table.members.map((other) => (other.id === member.id ? member : other)),
  });
}

/** The guest's seats go to the computer, and invitations so far are cancelled, so that they cannot walk back in. */
export function remove(table: Table, box: Box, member: MemberId, guest: MemberId): Transition {
  if (guest !== member) hostOnly(member, 'remove a guest');
  if (guest === HOST_MEMBER) refuse('The host cannot leave. Delete the game instead.');
  const name = memberCalled(table, guest);
  const holders = { ...table.holders };
  for (const seat of seating(table, box)) {
    if (seat.member === guest) holders[seat.id] = { member: null, bot: 'standard' };
  }
  const members = table.members.filter(({ id }) => id !== guest);
  const returns = withCodes({ ...table, members });
  return notice(table, guest === member ? `${name} leaves the table.` : `${name} is removed from the table.`, {
    members,
    returns: guest === member ? returns : { ...returns, claims: [] },
    holders,
    inviteVersion: guest === member ? table.inviteVersion : table.inviteVersion + 1,
    undoRequest: null,
    seatRequest: table.seatRequest?.by === guest ? null : table.seatRequest,
    waiting: table.waiting?.member === guest ? { ...table.waiting, member: null } : table.waiting,
  });
}

/** Why a guest may not take this seat for themselves, if they may not. The host can give any seat to anyone. */
export function whyNotTake(table: Table, seats: readonly HeldSeat[], seat: HeldSeat): string | undefined {
  if (seat.role === 'automaton') return 'Only the computer plays this seat.';
  if (seat.member !== null && seat.member !== HOST_MEMBER) return `${nameOf(table, seat.member)} has this seat.`;
  if (seat.member !== HOST_MEMBER) return undefined;
  if (seat.role !== 'player') return 'The host has this seat, and can hand it over.';
  const hostsSeats = seats.filter(({ member }) => member === HOST_MEMBER);
  return hostsSeats.length === 1 ? "This is the host's only seat." : undefined;
}

/** A character can give way to a member's own if the seat is theirs or could be, and the game has room for a swap. */
export function whyNotReplace(table: Table, box: Box, member: MemberId, id: Seat): string | undefined {
  const seat = seatCalled(table, box, id);
  if (seat.role !== 'player' || !box.mayReplace?.(table.state, id)) return `${seat.name} cannot be replaced now.`;
  return seat.member === member ? undefined : whyNotTake(table, seating(table, box), seat);
}

/** A GM's seat shows what is planned, and all that those who had it before wrote down. */
function hasSecrets({ state, holders }: Table, { rules: { secrets } }: Box, { id, role }: HeldSeat): boolean {
  if (!secrets || role !== 'gm') return false;
  return id in holders || !same(secrets.conceal(state, id), secrets.conceal(state, SPECTATOR));
}

export function answerSeatRequest(table: Table, box: Box, member: MemberId, agree: boolean): Transition {
  const { by, seat } = table.seatRequest ?? refuse('Nobody is asking for a seat.');
  if (agree || by !== member) hostOnly(member, 'answer that');
  const answered = { ...table, seatRequest: null };
  if (agree) return giveSeat(answered, box, member, seat, by);
  return notice(answered, by === member ? '' : `The host keeps that seat from ${nameOf(table, by)}.`, {});
}

export function giveSeat(table: Table, box: Box, member: MemberId, id: Seat, to: MemberId): Transition {
  const seat = seatCalled(table, box, id);
  if (seat.role === 'automaton') refuse('Only the computer plays this seat.');
  if (member !== HOST_MEMBER && seat.member !== member) {
    const why = to === member ? whyNotTake(table, seating(table, box), seat) : 'Only the host can seat other people.';
    if (why) throw new Refusal('forbidden', why);
    if (hasSecrets(table, box, seat))
      return notice(table, `${nameOf(table, member)} asks to play ${seat.name}.`, {
        seatRequest: { by: member, seat: id },
      });
  }
  return notice(table, `${memberCalled(table, to)} now plays ${seat.name}.`, {
    holders: { ...table.holders, [id]: { member: to, bot: null } },
  });
}

export function setBot(
  table: Table,
  box: Box,
  member: MemberId,
  id: Seat,
  bot: BotName | null,
  hostIsHere: boolean,
): Transition {
  const seat = seatCalled(table, box, id);
  const relieving =
    bot !== null && seat.member === HOST_MEMBER && !seat.bot && table.settings.relieveHost && !hostIsHere;
  if (seat.member !== member && !relieving) hostOnly(member, "hand over someone else's seat");
  if (bot === null) return giveSeat(table, box, member, id, seat.member ?? member);
  if (box.atRealTable) refuse('The computer cannot play at a real table.');
  const weakened = seat.role !== 'player' && BOT_NAMES.indexOf(bot) < BOT_NAMES.indexOf(seat.bot ?? bot);
  return notice(table, `The computer (${bot}) now plays ${seat.name}.`, {
    ...(weakened && { helps: joinHelps(table.helps, ['opposition']) }),
    holders: {
      ...table.holders,
      [id]: { member: seat.member, bot, ...(member !== HOST_MEMBER && relieving && { untilBack: true }) },
    },
  });
}

/** Gives the host whatever seats the others handed to the computer meanwhile. Null if there are none. */
export function welcomeHostBack(table: Table): Transition | null {
  const lent = Object.keys(table.holders).filter((seat) => table.holders[seat]?.untilBack);
  if (lent.length === 0) return null;
  const back = Object.fromEntries(lent.map((seat) => [seat, { member: HOST_MEMBER, bot: null }]));
  return notice(table, `${nameOf(table, HOST_MEMBER)} is back, and takes over from the computer.`, {
    holders: { ...table.holders, ...back },
  });
}

export function chat(table: Table, member: MemberId, text: string, to: MemberId | undefined): Transition {
  const whisper = to === undefined ? {} : { whisper: { to: memberCalled(table, to), members: [member, to] } };
  return transition(table, { kind: 'chat', by: nameOf(table, member), text, ...whisper });
}

function checkUnused(table: Table, { id, name }: Member): void {
  if (table.members.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
    refuse(`Someone here is already called ${name}. If that is you, pick that name on the invitation’s page.`);
  }
}

function seatCalled(table: Table, box: Box, id: Seat): HeldSeat {
  return seating(table, box).find((seat) => seat.id === id) ?? refuse(`There is no seat "${id}".`);
}
