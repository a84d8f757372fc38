import type { BotName } from '../../engine/bot.ts';
import type { GameBox, GameId } from '../../engine/box.ts';
import type { Throw } from '../../engine/dice/dice.ts';
import type { GameTypes, Outcome, Seat, Tagged } from '../../engine/game.ts';
import type { Picture } from '../../engine/picture.ts';
import type { Challenge, Help } from './challenge.ts';
import { bytesOf, type Entry, type EntryBody, type Line } from './entry.ts';

/** A table does not care which game it runs. */
export type Box = GameBox<GameTypes>;

/** Forgets which game a box holds. That is safe because a table only hands a box what came out of it. */
export function anyBox<T extends GameTypes>(box: GameBox<T>): Box {
  return box as unknown as Box;
}

export type MemberId = string;

/** A person, on however many devices. One member may hold many seats, as at a shared screen. */
export interface Member {
  id: MemberId;
  name: string;
}

export interface Holder {
  member: MemberId | null;
  /** Set while the computer plays the seat. A member who is away keeps their claim to it. */
  bot: BotName | null;
  /** Set where the others gave the host's seat to the computer, which keeps it only until the host is back. */
  untilBack?: true;
}

export interface Settings {
  /** Null leaves it on for someone alone and off in company. */
  undoPastRolls: boolean | null;
  typedDice: boolean;
  /** Whether anyone may hand the host's seat to the computer while the host is away. */
  relieveHost: boolean;
}

/** The seed of the dice from `from` onward. A secret one that has been shown is never rolled with again. */
export interface Seed {
  from: number;
  hash: string;
  /** Null if it stayed behind on the server that the game was imported from. */
  text: string | null;
  shown: boolean;
}

/** A person's action that can still be taken back. The store has the state from before it. */
export interface Checkpoint {
  seq: number;
  member: MemberId;
  /** Whether it, or the computer's replies to it, rolled dice or made a draw. */
  rolled: boolean;
}

/** An action that someone means to take. */
export interface Intent {
  seat: Seat;
  action: Tagged;
  /** Null for the computer. */
  member: MemberId | null;
  reason?: string;
}

export interface DeclaredAction extends Intent {
  /** The `seq` at which it was declared, which keys the computer's dice however long the typing takes. */
  declaredAt: number;
  /** The faces of real dice, by their place among the action's dice. */
  typed: Record<number, number>;
  /** Who typed each handful so far, and the place of its first die. */
  handfuls?: { member: MemberId; first: number }[];
  /** The seats that have left the rest of their dice in this action to the computer. */
  waived?: Seat[];
}

/** An action held up until someone types in real dice. */
export interface WaitingAction extends DeclaredAction {
  asked: Throw & { seat: Seat; first: number };
  /** What has come of it so far. */
  lines: Line[];
}

/** Someone with an invitation says that they are this guest, and asks the host to let them back in. */
export interface Claim {
  member: MemberId;
  /** Of the secret that the asker holds. */
  hash: string;
  /** The same for all who ask from one address. */
  asker: string;
  /** Shown to the asker and to the host. */
  number: string;
  at: number;
  agreed: boolean;
}

/** How guests get their places back from a browser that has no token. None of it goes into a record. */
export interface Returns {
  codes: Record<MemberId, string>;
  /** The wrong codes that have been tried, the oldest first. */
  misses: { member: MemberId; at: number }[];
  claims: Claim[];
}

/** One running game, as stored. Never changed in place: each `Transition` makes the next. */
export interface Table {
  id: string;
  game: GameId;
  seq: number;
  updatedAt: number;
  /** What its entries take in a record. A game of format 1 counts only those since it was upgraded. */
  historyBytes: number;
  state: unknown;
  pack: string | null;
  /** False for an import that could not be played through again. */
  verified: boolean;
  title: string;
  progress: string;
  outcome: Outcome | null;
  resigned: boolean;
  settings: Settings;
  members: Member[];
  holders: Record<Seat, Holder>;
  /** The `seq` at which each seat last acted or had its decision change. Anything sent before that is stale. */
  changedAt: Record<Seat, number>;
  seeds: Seed[];
  /**
   * Set if the seed was declared. Dice and bots are then keyed by the number of actions that stand, not by `seq`, so
   * that chat and undo change nothing.
   */
  knownDice: { actions: number } | null;
  checkpoints: Checkpoint[];
  undoRequest: { by: MemberId; to: number; awaiting: MemberId[] } | null;
  /** A guest's wish for a seat that has secrets, which the host has still to answer. */
  seatRequest: { by: MemberId; seat: Seat } | null;
  waiting: WaitingAction | null;
  /** Invitations carry this number, so raising it cancels them. */
  inviteVersion: number;
  /** Absent until a guest has been given a code. */
  returns?: Returns;
  /** The id of the rematch, once the host has started one. */
  rematchId: string | null;
  /** A puzzle, a lesson or a second try at a mistake. It counts for nothing, and the page neither lists nor keeps it. */
  practice?: true;
  /** Whose record it belongs in. A game that names nobody counts for whoever lists it. */
  player?: string;
  challenge?: Challenge;
  /** Help that its entries do not show. The store knows of hints that were asked for here. */
  helps?: Help[];
  /** The pictures that the game named as it was made or imported, and that did not come with it. */
  promised?: Picture[];
}

/** What one transaction writes. */
export interface Transition {
  table: Table;
  entry: Entry;
}

export type Summary = Pick<
  Table,
  'id' | 'game' | 'title' | 'progress' | 'outcome' | 'updatedAt' | 'practice' | 'player'
> & {
  /** Set for a reader who is not the host. */
  guest?: true;
};

export function summaryOf({ id, game, title, progress, outcome, updatedAt, practice, player }: Table): Summary {
  return { id, game, title, progress, outcome, updatedAt, ...(practice && { practice }), ...(player && { player }) };
}

export function transition(table: Table, body: EntryBody, changes: Partial<Table> = {}): Transition {
  const seq = table.seq + 1;
  const at = Date.now();
  const entry = { seq, at, dice: [], lines: [], ...body };
  const historyBytes = table.historyBytes + bytesOf([entry]);
  return { table: { ...table, ...changes, seq, updatedAt: at, historyBytes }, entry };
}

/** A transition that only changes the table. Without a text, it leaves no line in the log. */
export function notice(table: Table, text: string, changes: Partial<Table>): Transition {
  return transition(table, { kind: 'notice', text }, changes);
}
