import type { Roll } from '../../engine/dice/dice.ts';
import type { GameEvent, GameTypes, Seat, Secrets } from '../../engine/game.ts';
import { asciiJson, same } from '../../engine/json.ts';

/** An event, with the dice that led to it. */
export interface Line<Event extends GameEvent = GameEvent> {
  event: Event;
  rolls: (Roll & { seat?: Seat | undefined })[];
}

interface Rolled<Event extends GameEvent> {
  /** Of a set-up or an action: the version of the rules that it was played under. Those of format 1 do not say. */
  rulesVersion?: number | undefined;
  dice: number[];
  lines: Line<Event>[];
}

/** What a game begins from: an input for its rules to set up, or else a state. */
export interface Start {
  input?: unknown;
  position?: unknown;
}

interface Played {
  kind: 'action';
  seat: Seat;
  /** Absent where it is withheld from the reader. */
  action?: unknown;
  /** The person's name, or null for the computer. */
  by: string | null;
  reason?: string | undefined;
  private?: boolean | undefined;
  /** The `seq` that keys its seeded dice, where that is not its own. */
  declaredAt?: number | undefined;
  /** Which of its dice were typed in, by index. */
  typed?: number[] | undefined;
}

export type EntryBody<Event extends GameEvent = GameEvent> = Partial<Rolled<Event>> &
  (
    | ({ kind: 'setup' } & Start)
    | Played
    /** The game goes back to how it stood before entry `to`. */
    | { kind: 'undo'; by: string; to: number }
    | { kind: 'resign'; by: string }
    | { kind: 'chat'; by: string; text: string; whisper?: { to: string; members: string[] } | undefined }
    | { kind: 'notice'; text: string }
  );

/** One row of a game's history. Rows are only ever appended; entry 0 is the set-up. */
export type Entry<Event extends GameEvent = GameEvent> = EntryBody<Event> & Rolled<Event> & { seq: number; at: number };

export function rulesVersionOf({ rulesVersion = 1 }: Entry): number {
  return rulesVersion;
}

/** The most that they take in a record, where any of them may be marked as undone. */
export function bytesOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + asciiJson(entry).length + ',"undone":true,'.length, 0);
}

/** The `seq` of every action that a later entry took back. */
export function undoneIn(entries: readonly Entry[]): Set<number> {
  const undone = new Set<number>();
  let from = Number.POSITIVE_INFINITY;
  for (const entry of entries.toReversed()) {
    if (entry.kind === 'undo') from = Math.min(from, entry.to);
    else if (entry.kind === 'action' && entry.seq >= from) undone.add(entry.seq);
  }
  return undone;
}

/** An entry without what this reader may not know. It is the same object if nothing had to go. */
export function seenBy(
  entry: Entry,
  member: string,
  seats: readonly [Seat, ...Seat[]],
  secrets: Secrets<GameTypes> | undefined,
): Entry {
  const { seq, at, dice } = entry;
  if (entry.kind === 'chat' && entry.whisper && !entry.whisper.members.includes(member)) {
    return { seq, at, dice, lines: [], kind: 'notice', text: '' };
  }
  const lines = entry.lines.filter(({ event }) => event.onlyFor?.some((seat) => seats.includes(seat)) ?? true);
  if (entry.kind === 'action' && entry.private && !seats.includes(entry.seat)) {
    const { action: _action, reason: _reason, ...rest } = entry;
    return { ...rest, lines };
  }
  if (entry.kind === 'setup' && entry.position !== undefined && secrets) {
    const position = secrets.conceal(entry.position, seats[0]);
    if (!same(position, entry.position)) return { ...entry, position, lines };
  }
  if (entry.kind === 'setup' && entry.input !== undefined && secrets?.concealInput) {
    const input = secrets.concealInput(entry.input, seats[0]);
    if (input !== entry.input) return { ...entry, input, lines };
  }
  return lines.length === entry.lines.length ? entry : { ...entry, lines };
}
