import { LRUCache } from 'lru-cache';
import { GAME_IDS, type GameId } from '../../engine/box.ts';
import { must } from '../../engine/errors.ts';
import type { Saved } from '../../engine/migration.ts';
import { type PackReader, readAhead } from '../model/content.ts';
import { type Delta, deltaOf, patched } from '../model/delta.ts';
import type { Entry } from '../model/entry.ts';
import { Refusal } from '../model/refusal.ts';
import { type Box, type Summary, summaryOf, type Table, type Transition } from '../model/table.ts';
import type { NewTable } from '../play/opening.ts';
import { SavedByNewer, stampOf, upgrade } from '../saves/upgrade.ts';
import { damaged, type Key, type Listing, type Revision, type Store } from './store.ts';

export interface LoadedTable {
  table: Table;
  box: Box;
}

interface Cached extends LoadedTable {
  /** Of its latest revision. Infinite if that is in older shapes, which no delta of today's may be laid on. */
  depth: number;
}

export type Change = (table: Table, box: Box) => Transition | null | Promise<Transition | null>;

export interface Sources {
  loadBox(game: GameId): Promise<Box>;
  /** Where packs are read. On this thread, unless given. */
  readPack?: PackReader;
}

const TABLES_CACHED = 2000;

/** A table is written whole after this many deltas, which bounds the work of loading it. */
const MAX_DEPTH = 31;

const DELETED = new Refusal('not-found', 'This game has been deleted.');

/**
 * The way to read and change stored tables, always in today's shapes. Memory is only a cache: the store's
 * compare-and-set is the referee.
 */
export class TableRepository {
  readonly #store: Store;
  readonly #sources: Sources;
  readonly #onCommit: (loaded: LoadedTable, entry: Entry) => void;
  readonly #cache = new LRUCache<string, Cached>({ max: TABLES_CACHED });
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, sources: Sources, onCommit: (loaded: LoadedTable, entry: Entry) => void) {
    this.#store = store;
    this.#sources = sources;
    this.#onCommit = onCommit;
  }

  create({ table, entries, earlier, images, uses }: NewTable, box: Box, key: Key): Promise<void> {
    const tables = [...earlier, table];
    const first = must(tables[0]).seq;
    return this.#store.create({
      summary: summaryOf(table),
      seq: table.seq,
      revisions: tables.map((then, n) => {
        const before = tables[n - 1];
        return before
          ? { seq: then.seq, depth: then.seq - first, body: deltaOf(before, then) }
          : wholeRevision(then, box);
      }),
      entries: entries.map((entry) => stamped(entry, box)),
      key,
      images,
      uses,
    });
  }

  latest(id: string): Promise<LoadedTable> {
    return this.#latest(id);
  }

  /** The latest played first. A game that is damaged is still listed, so that it can be deleted. */
  async summaries(): Promise<Summary[]> {
    const mended = (row: Listing): Promise<Summary> =>
      this.#latest(row.id).then(
        ({ table }) => summaryOf(table),
        () => ({ ...row, game: 'final-stand', title: 'A damaged game', progress: 'Unreadable', outcome: null }),
      );
    return Promise.all((await this.#store.list()).map((row) => ('title' in row ? row : mended(row))));
  }

  /** Saves a trip to the store, but may be behind it. */
  async recent(id: string): Promise<LoadedTable> {
    return this.#cache.get(id) ?? this.#load(id);
  }

  /** The table as it stood just before one of its checkpoints. */
  async before(id: string, checkpoint: number): Promise<Table> {
    const { table } = await this.#read(id, checkpoint - 1);
    return must(table.seq === checkpoint - 1 ? table : null, 'a revision for each checkpoint');
  }

  /** This table's entries after `after`, in order. */
  async entries(loaded: LoadedTable, after = -1): Promise<Entry[]> {
    const pages: Entry[][] = [];
    for await (const page of this.pages(loaded, after)) pages.push(page);
    return pages.flat();
  }

  /** The same, as many at a time as can be handled without holding anyone else up. */
  async *pages({ table, box }: LoadedTable, after: number): AsyncGenerator<Entry[]> {
    for (let last = after; last < table.seq; ) {
      const saved = await this.#store.entries(table.id, last, table.seq);
      if (saved.length === 0 && (await this.#store.seq(table.id)) === undefined) throw DELETED;
      yield intact(() => {
        const page = saved.map((entry) => unstamped<Entry>(upgrade('entry', entry, box)));
        if (page.length === 0 || page.some(({ seq }) => seq !== ++last)) throw new Error(`${table.id} lacks an entry.`);
        return page;
      });
    }
  }

  /** Commits the transition that `change` makes of the latest table, asking again if another server got in first. */
  change(id: string, change: Change): Promise<Table> {
    return this.#inTurn(id, async () => {
      let loaded = this.#cache.get(id) ?? (await this.#load(id));
      for (;;) {
        const { table, box } = loaded;
        let next: Transition | null;
        try {
          next = await change(table, box);
        } catch (error) {
          // A refusal stands only if it was judged on the latest table.
          loaded = await this.#latest(id);
          if (loaded.table.seq === table.seq) throw error;
          continue;
        }
        if (!next) return table;
        if (await this.#commit(loaded, next)) return next.table;
        loaded = await this.#load(id);
      }
    });
  }

  /** Resolves when every change under way has ended. */
  async drained(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #commit({ table: before, box, depth }: Cached, { table, entry }: Transition): Promise<boolean> {
    const whole = depth >= MAX_DEPTH;
    const revision = whole
      ? wholeRevision(table, box)
      : { seq: table.seq, depth: depth + 1, body: deltaOf(before, table) };
    const committed = await this.#store.commit({
      summary: summaryOf(table),
      revision,
      entry: stamped(entry, box),
      keepOnly: whole ? table.checkpoints.map(({ seq }) => seq - 1) : undefined,
    });
    if (committed) this.#onCommit(this.#remember({ table, box, depth: revision.depth }), entry);
    return committed;
  }

  async #latest(id: string): Promise<Cached> {
    const seq = await this.#store.seq(id);
    const cached = this.#cache.get(id);
    return cached && seq !== undefined && cached.table.seq >= seq ? cached : this.#load(id);
  }

  async #load(id: string): Promise<Cached> {
    return this.#remember(await this.#read(id, Number.MAX_SAFE_INTEGER));
  }

  async #read(id: string, seq: number): Promise<Cached> {
    const [whole, ...deltas] = await this.#store.revisions(id, seq);
    if (whole === undefined && (await this.#store.seq(id)) === undefined) {
      this.#cache.delete(id);
      throw DELETED;
    }
    const saved = intact(() => must((deltas as Delta[]).reduce(patched, whole)) as Saved);
    const game = GAME_IDS.find((known) => known === saved.game);
    const box = game && (await this.#sources.loadBox(game));
    const cached = intact((): Cached => {
      const upgraded = upgrade('table', saved, box);
      const table = unstamped<Table>(upgraded);
      const depth = upgraded === saved ? table.seq - (whole as Table).seq : Number.POSITIVE_INFINITY;
      return { table, box: must(box, 'a known game'), depth };
    });
    await readAhead(cached.box, cached.table.pack, this.#sources.readPack);
    return cached;
  }

  #remember(loaded: Cached): Cached {
    const { id, seq } = loaded.table;
    if (seq >= (this.#cache.get(id)?.table.seq ?? 0)) this.#cache.set(id, loaded);
    return loaded;
  }

  /** One game's changes queue up, so that this server never races itself. */
  #inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(id) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(id) === tail) this.#queues.delete(id);
    };
    const tail = result.then(leave, leave);
    this.#queues.set(id, tail);
    return result;
  }
}

function intact<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SavedByNewer)) throw damaged(error);
    throw new Refusal('illegal', 'This game was saved by a newer Standfast. Update to open it.');
  }
}

function wholeRevision(table: Table, box: Box): Revision {
  return { seq: table.seq, depth: 0, body: stamped(table, box) };
}

function stamped(value: Table | Entry, box: Box): Saved {
  return { ...stampOf(box), ...value };
}

/** What comes out of the store is trusted, once it has been upgraded. */
function unstamped<T extends Table | Entry>({ format: _format, shapesVersion: _shapes, ...value }: Saved): T {
  return value as unknown as T;
}
