import { refuse } from '../../engine/errors.ts';
import { counted } from '../../engine/text/words.ts';
import { HOST_MEMBER, nameOf, seating, seatsPlayedBy } from '../members/seating.ts';
import { Refusal } from '../model/refusal.ts';
import { type Box, type MemberId, notice, type Table, type Transition, type WaitingAction } from '../model/table.ts';
import { resolve } from './resolve.ts';

/** Gives a waiting action the faces of real dice, and runs it as far as they allow. */
export function typeDice(table: Table, box: Box, member: MemberId, first: number, faces: number[]): Transition {
  const waiting = waitingFor(table, box, member, first);
  const { count } = waiting.asked;
  if (faces.length !== count) refuse(`This roll takes ${counted(count, 'die', 'dice')}, not ${faces.length}.`);
  const typed = Object.fromEntries(faces.map((face, die) => [first + die, face]));
  return resolve(table, box, {
    ...waiting,
    typed: { ...waiting.typed, ...typed },
    handfuls: [...(waiting.handfuls ?? []), { member, first }],
  });
}

export function canRetype({ waiting }: Table, member: MemberId): boolean {
  return waiting?.handfuls?.at(-1)?.member === member;
}

/** Takes back the last handful that was typed, to put a slip right. The computer's dice stay as they fell. */
export function retype(table: Table, box: Box, member: MemberId, first: number): Transition {
  const waiting = waitingAt(table, first);
  if (!canRetype(table, member)) refuse('The last dice were not typed in by you.');
  const { handfuls = [] } = waiting;
  const typed = Object.entries(waiting.typed).filter(([die]) => Number(die) < (handfuls.at(-1)?.first ?? 0));
  const next = resolve(table, box, { ...waiting, typed: Object.fromEntries(typed), handfuls: handfuls.slice(0, -1) });
  if (next.entry.kind !== 'notice') return next;
  return { ...next, entry: { ...next.entry, text: `${nameOf(table, member)} types some dice in again.` } };
}

/** Has the computer roll whatever else this member would have to, in the action that waits. */
export function rollTheRest(table: Table, box: Box, member: MemberId, first: number): Transition {
  const waiting = waitingFor(table, box, member, first);
  const waived = [...(waiting.waived ?? []), ...seatsPlayedBy(seating(table, box), member)];
  return resolve(table, box, { ...waiting, waived });
}

function waitingAt({ waiting }: Table, first: number): WaitingAction {
  if (waiting?.asked.first !== first) throw new Refusal('stale', 'Those dice are not being waited for.');
  return waiting;
}

function waitingFor(table: Table, box: Box, member: MemberId, first: number): WaitingAction {
  const waiting = waitingAt(table, first);
  if (!seatsPlayedBy(seating(table, box), member).includes(waiting.asked.seat))
    throw new Refusal('forbidden', 'Those dice are not yours.');
  return waiting;
}

/**
 * The computer's dice count too, or withdrawing would be a way to have them rolled again. At a real table it rolls
 * none, and the host can also call off the roll of someone who has put their phone down.
 */
export function canWithdraw({ waiting }: Table, box: Box, member: MemberId): boolean {
  if (box.atRealTable) return waiting !== null && [waiting.member, HOST_MEMBER].includes(member);
  return waiting?.member === member && waiting.asked.first === 0;
}

export function withdraw(table: Table, box: Box, member: MemberId): Transition {
  if (!canWithdraw(table, box, member)) refuse('Only your own action can be withdrawn, and only before any die is in.');
  return notice(table, '', { waiting: null });
}
