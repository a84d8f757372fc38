import type { Saved } from '../../engine/migration.ts';
import type { CareerStore } from '../career/career.ts';
import { Refusal } from '../model/refusal.ts';
import type { ShelfItems } from '../model/shelf.ts';
import type { MemberId, Summary } from '../model/table.ts';
import type { PictureStore } from '../pictures/store.ts';
import type { NewTable } from '../play/opening.ts';

/** What a token opens. Only its hash is stored. */
export interface Key {
  hash: string;
  /** The game's id, or `OWNER` for the key to the list of games. */
  table: string;
  member: MemberId;
}

export const OWNER = '';

/** How a table stood at one `seq`. */
export interface Revision {
  seq: number;
  /** At 0 the body is the whole table. Otherwise it is a delta, this many revisions after a whole one. */
  depth: number;
  body: unknown;
}

/** A game's summary, or what is left of it where that is damaged. */
export type Listing = Summary | Pick<Summary, 'id' | 'updatedAt'>;

export interface Creation extends Pick<NewTable, 'images' | 'uses'> {
  summary: Summary;
  seq: number;
  revisions: Revision[];
  /** From the set-up on, with none missing. */
  entries: Saved[];
  key: Key;
}

export interface Commit {
  summary: Summary;
  revision: Revision;
  entry: Saved;
  /** If given, the earlier revisions are dropped, except the runs from a whole one that hold these. */
  keepOnly: number[] | undefined;
}

/**
 * Where games are kept. It looks inside neither tables nor entries, which stay in the shapes that they were saved in.
 * A write that resolves is on disk; one that rejects is all there or not there at all.
 */
export interface Store {
  create(creation: Creation): Promise<void>;
  /** A cheap way to learn whether a cached table is still the latest. */
  seq(id: string): Promise<number | undefined>;
  /** Moves the game on by one `seq`. Resolves to false, having written nothing, if someone else has moved it first. */
  commit(commit: Commit): Promise<boolean>;
  /** The bodies that make up the latest revision kept at or before `seq`: a whole table, and then its deltas. */
  revisions(id: string, seq: number): Promise<unknown[]>;
  /** The entries after `after` up to and including `until`, in order. If they are many, only the first of them. */
  entries(id: string, after: number, until: number): Promise<Saved[]>;
  /** The latest played first. */
  list(): Promise<Listing[]>;
  remove(id: string): Promise<void>;
  addKey(key: Key): Promise<void>;
  key(hash: string): Promise<Key | undefined>;
  /** A hint is no entry, since asking for one must not move `seq`. */
  markHinted(id: string): Promise<void>;
  wasHinted(id: string): Promise<boolean>;
  shelf: ShelfItems;
  pictures: PictureStore;
  career: CareerStore;
  /** Rejects if the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export function storeIsDown(cause: unknown): Refusal {
  const message = 'The store of games is not answering, or its disk is full. Play can go on when it is back.';
  return new Refusal('unavailable', message, { cause });
}

export function damaged(cause: unknown): Refusal {
  const message = 'This game is damaged in the store. Delete it, and import it from a backup if you have one.';
  return new Refusal('internal', message, { cause });
}

/** The same store, with every failure of it turned into a refusal that a player can understand. */
export function guarded(store: Store): Store {
  const guard =
    <Args extends unknown[], Result>(method: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      try {
        return await method.apply(store, args);
      } catch (cause) {
        if (cause instanceof Refusal) throw cause;
        throw cause instanceof SyntaxError ? damaged(cause) : storeIsDown(cause);
      }
    };
  return {
    create: guard(store.create),
    seq: guard(store.seq),
    commit: guard(store.commit),
    entries: guard(store.entries),
    revisions: guard(store.revisions),
    list: guard(store.list),
    remove: guard(store.remove),
    addKey: guard(store.addKey),
    key: guard(store.key),
    shelf: { items: guard(store.shelf.items), keep: guard(store.shelf.keep), discard: guard(store.shelf.discard) },
    pictures: { uses: guard(store.pictures.uses), bytes: guard(store.pictures.bytes), add: guard(store.pictures.add) },
    markHinted: guard(store.markHinted),
    wasHinted: guard(store.wasHinted),
    career: { items: guard(store.career.items), keep: guard(store.career.keep) },
    ping: guard(store.ping),
    close: () => store.close(),
  };
}
