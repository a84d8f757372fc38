import type { GameId } from '../../engine/box.ts';
import type { GameTypes, Outcome, Seat } from '../../engine/game.ts';
import { whyNotReplace, whyNotTake } from '../members/members.ts';
import { returnsSeenBy } from '../members/returning.ts';
import { awaited, type HeldSeat, ONLOOKER, seating, seatsPlayedBy, seatsSeenBy } from '../members/seating.ts';
import type { Challenge } from '../model/challenge.ts';
import { type Entry, seenBy } from '../model/entry.ts';
import type { Box, Claim, Member, MemberId, Table, WaitingAction } from '../model/table.ts';
import { currentSeed } from '../play/seeds.ts';
import { canRetype, canWithdraw } from '../play/typed-dice.ts';
import { type UndoOffer, undoesPastRolls, undoOffer } from '../play/undo.ts';

/** What one of the reader's seats must and may do. */
export interface Turn<T extends GameTypes = GameTypes> {
  seat: Seat;
  decision: T['decision'] | null;
  extras: T['extra'][];
}

/** The table as one member sees it. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  id: string;
  game: GameId;
  seq: number;
  title: string;
  over: boolean;
  outcome: Outcome | null;
  resigned: boolean;
  view: T['view'];
  turns: Turn<T>[];
  you: MemberId;
  members: Member[];
  seats: (HeldSeat & { awaited: boolean; whyNotTake?: string | undefined; replaceable: boolean })[];
  settings: { undoPastRolls: boolean; typedDice: boolean; relieveHost: boolean };
  undo: UndoOffer;
  undoRequest: Table['undoRequest'];
  seatRequest: Table['seatRequest'];
  /** Rises when the invitations so far are cancelled. */
  inviteVersion: number;
  /** A guest's own, which gets them their place back from an invitation. */
  returnCode?: string;
  /** For the host: who is asking to be let back in, and as whom. */
  claims?: Pick<Claim, 'member' | 'number'>[];
  /** `soFar` is the action that waits for them, with its events up to this roll. */
  diceWanted: (WaitingAction['asked'] & { withdrawable: boolean; retypable: boolean; soFar: Entry<T['event']> }) | null;
  /** Its text is given once the game is over, or from the start if the dice are known. */
  seed: { hash: string; text: string | null };
  knownDice: boolean;
  atRealTable: boolean;
  verified: boolean;
  hasSequel: boolean;
  practice: boolean;
  challenge?: Challenge;
}

/** A snapshot, with the entries that led to it since the reader's last. */
export interface Update<T extends GameTypes = GameTypes> {
  snapshot: Snapshot<T>;
  entries: Entry<T['event']>[];
  /** The house rules, which come once, with the set-up entry. */
  pack?: string;
}

/** What may be told to the world: an onlooker's update, and the story so far. */
export interface Bulletin extends Update {
  recap: string[];
  /** Whether it was read out at the table in these entries. */
  recapWasRead: boolean;
  rematchId: string | null;
}

export function bulletinOf(table: Table, box: Box, entries: readonly Entry[]): Bulletin {
  const update = updateFor(table, box, ONLOOKER, entries);
  return {
    ...update,
    recap: box.recap?.of(update.snapshot.view) ?? [],
    recapWasRead: update.entries.some(({ lines }) => lines.some(({ event }) => box.recap?.isReadAt(event))),
    rematchId: table.rematchId,
  };
}

/** Whether the table is waiting for this member. */
export function isAwaited({ seats }: Snapshot, member: MemberId): boolean {
  return seats.some((seat) => seat.awaited && seat.member === member && !seat.bot);
}

/** Whether the reader has joined the table, as an onlooker has not. */
export function isMember({ members, you }: Snapshot): boolean {
  return members.some(({ id }) => id === you);
}

/** The reader's seats, if the computer is playing every one of them. Otherwise none. */
export function lentSeats({ seats, you }: Snapshot): Snapshot['seats'] {
  const own = seats.filter(({ member }) => member === you);
  return own.every(({ bot }) => bot) ? own : [];
}

/** For a reader that plays one seat at a time. */
export function firstDecision({ turns }: Snapshot): Turn['decision'] {
  return turns.find(({ decision }) => decision)?.decision ?? null;
}

export function updateFor(table: Table, box: Box, member: MemberId, entries: readonly Entry[]): Update {
  const { rules } = box;
  const { id, game, seq, title, outcome, resigned, members, undoRequest, verified, state, waiting } = table;
  const seats = seating(table, box);
  const eyes = seatsSeenBy(seats, member);
  const toAct = awaited(table, box);
  const turns = (resigned || waiting ? [] : seatsPlayedBy(seats, member)).map((seat) => ({
    seat,
    decision: toAct.includes(seat) ? rules.decision(state, seat) : null,
    extras: rules.extras(state, seat),
  }));
  const seed = currentSeed(table.seeds);
  const snapshot: Snapshot = {
    id,
    game,
    seq,
    title,
    over: outcome !== null,
    outcome,
    resigned,
    view: rules.view(state, eyes[0], eyes),
    turns,
    you: member,
    members,
    seats: seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      role: seat.role,
      member: seat.member,
      bot: seat.bot,
      awaited: toAct.includes(seat.id),
      whyNotTake: whyNotTake(table, seats, seat),
      replaceable: seat.role === 'player' && !whyNotReplace(table, box, member, seat.id),
    })),
    settings: { ...table.settings, undoPastRolls: undoesPastRolls(table) },
    undo: undoOffer(table, member),
    undoRequest,
    seatRequest: table.seatRequest,
    inviteVersion: table.inviteVersion,
    ...returnsSeenBy(table, member),
    diceWanted: waiting && {
      ...waiting.asked,
      withdrawable: canWithdraw(table, box, member),
      retypable: canRetype(table, member),
      soFar: seenBy(unfinished(waiting), member, eyes, rules.secrets),
    },
    seed: { hash: seed.hash, text: seed.shown || table.knownDice ? seed.text : null },
    knownDice: table.knownDice !== null,
    atRealTable: box.atRealTable ?? false,
    verified,
    hasSequel: table.rematchId !== null,
    practice: table.practice ?? false,
    ...(table.challenge && { challenge: table.challenge }),
  };
  const pack = entries[0]?.kind === 'setup' && table.pack;
  return {
    snapshot,
    entries: entries.map((entry) => seenBy(entry, member, eyes, rules.secrets)),
    ...(pack && { pack }),
  };
}

function unfinished({ declaredAt, seat, lines }: WaitingAction): Entry {
  return { kind: 'action', seq: declaredAt, at: 0, seat, by: null, dice: [], lines };
}
