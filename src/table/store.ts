import type { Entry } from './entry.ts';
import type { Opening } from './play/opening.ts';
import type { Shelf } from './shelf.ts';
import type { MemberId, Step, Summary, Table } from './table.ts';

/** What a token opens. Only its hash is stored. */
export interface Key {
  hash: string;
  /** The game's id, or `OWNER` for the key to the list of games. */
  table: string;
  member: MemberId;
}

export const OWNER = '';

/** Where games are kept. A write that resolves is on disk; one that rejects is all there or not there at all. */
export interface Store {
  create(opening: Opening, key: Key): Promise<void>;
  load(id: string): Promise<Table | undefined>;
  /** A cheap way to learn whether a cached table is still the latest. */
  seq(id: string): Promise<number | undefined>;
  /**
   * Moves the game on by one `seq`, appends the entry, and drops all but the `versionsWanted`.
   * Resolves to false, having written nothing, if someone else has moved the game first.
   */
  commit(step: Step): Promise<boolean>;
  /** The entries after `after` up to and including `until`, in order. */
  entries(id: string, after: number, until: number): Promise<Entry[]>;
  /** The table as it stood at an earlier `seq`, if that version is still kept. */
  version(id: string, seq: number): Promise<Table | undefined>;
  /** The latest played first. */
  list(): Promise<Summary[]>;
  remove(id: string): Promise<void>;
  addKey(key: Key): Promise<void>;
  key(hash: string): Promise<Key | undefined>;
  shelf: Shelf;
  /** Rejects if the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The versions of a table that a store must keep, by `seq`: the latest, and the one before each checkpoint. */
export function versionsWanted({ seq, checkpoints }: Table): number[] {
  return [...checkpoints.map((checkpoint) => checkpoint.seq - 1), seq];
}
