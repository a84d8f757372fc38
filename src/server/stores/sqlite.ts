import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'libsql';
import type { Saved } from '../../engine/migration.ts';
import { type CareerItem, type CareerStore, keyOf } from '../../table/career/career.ts';
import type { ShelfItem, ShelfItems } from '../../table/model/shelf.ts';
import type { PictureStore } from '../../table/pictures/store.ts';
import type { Commit, Creation, Key, Listing, Revision, Store } from '../../table/service/store.ts';
import {
  addingPicture,
  PICTURE,
  picturesOfItem,
  picturesOfNewGame,
  releasingGame,
  USES,
  useIn,
} from './picture-statements.ts';
import { ENTRIES, GAMES, gameRow, listingIn, MARK_HINTED, migrationFrom, REVISIONS, SCHEMA_VERSION } from './schema.ts';
import { SETTINGS, SqliteWriter, type Statement, type Value } from './sqlite-writer.ts';
import { type WebhookStore, webhooksIn } from './webhooks.ts';

/** Games in one SQLite file. Reading has a connection of its own, which sees only what has been committed. */
export class SqliteStore implements Store {
  readonly #reader: Database.Database;
  readonly #writer: SqliteWriter;
  readonly #queries = new Map<string, Database.Statement<Value[]>>();

  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.#reader = new Database(file);
    try {
      this.#reader.exec(`${SETTINGS}; begin immediate; ${SCHEMA_VERSION.prepare}`);
      for (const statement of migrationFrom(Number(this.#column(SCHEMA_VERSION.read)[0]))) this.#reader.exec(statement);
      this.#reader.exec('commit; pragma journal_mode = wal');
    } catch (error) {
      if (this.#reader.inTransaction) this.#reader.exec('rollback');
      this.#reader.close();
      throw error;
    }
    this.#writer = new SqliteWriter(file);
  }

  async create(creation: Creation): Promise<void> {
    const { summary, seq, revisions, entries, key } = creation;
    await this.#writer.write([
      ['insert into games values (?, ?, ?, ?)', ...gameRow(summary, seq)],
      ...revisions.map((revision) => addRevision(summary.id, revision)),
      ...entries.map((entry, place) => addEntry(summary.id, place, entry)),
      addKey(key),
      ...picturesOfNewGame(creation),
    ]);
  }

  async seq(id: string): Promise<number | undefined> {
    return this.#column<number>('select seq from games where id = ?', id)[0];
  }

  commit({ summary, revision, entry, keepOnly }: Commit): Promise<boolean> {
    const { id } = summary;
    const { seq } = revision;
    const dropUnwanted = `delete from revisions where game = ?1 and seq - depth not in
      (select seq - depth from revisions where game = ?1 and seq in (select value from json_each(?2)))`;
    return this.#writer.write([
      [
        'update games set seq = ?2, updated_at = ?3, summary = ?4 where id = ?1 and seq = ?2 - 1',
        ...gameRow(summary, seq),
      ],
      ...(keepOnly ? [[dropUnwanted, id, JSON.stringify(keepOnly)] satisfies Statement] : []),
      addRevision(id, revision),
      addEntry(id, seq, entry),
    ]);
  }

  async revisions(id: string, seq: number): Promise<unknown[]> {
    return this.#json(REVISIONS, id, seq);
  }

  async entries(id: string, after: number, until: number): Promise<Saved[]> {
    // Reading blocks the thread, so others have their turn between one page and the next.
    await setImmediate();
    return this.#json(ENTRIES, id, after, until);
  }

  async list(): Promise<Listing[]> {
    return this.#column<string>(GAMES).map(listingIn);
  }

  async remove(id: string): Promise<void> {
    await this.#writer.write([
      ['delete from games where id = ?', id],
      ...releasingGame(id),
      ...['entries', 'revisions', 'keys', 'hinted', 'webhooks'].map(
        (rows): Statement => [`delete from ${rows} where game = ?`, id],
      ),
    ]);
  }

  async addKey(key: Key): Promise<void> {
    await this.#writer.write([addKey(key)]);
  }

  async key(hash: string): Promise<Key | undefined> {
    const sql = `select json_object('hash', hash, 'table', game, 'member', member) from keys where hash = ?`;
    return this.#json<Key>(sql, hash)[0];
  }

  async markHinted(id: string): Promise<void> {
    await this.#writer.write([[MARK_HINTED, id]]);
  }

  async wasHinted(id: string): Promise<boolean> {
    return this.#column('select game from hinted where game = ?', id).length > 0;
  }

  readonly webhooks: WebhookStore = webhooksIn({
    json: async (query, ...values) => this.#json(query, ...values),
    change: (statement, ...values) => this.#writer.write([[statement, ...values]]),
  });

  readonly career: CareerStore = {
    items: async () => this.#json<CareerItem>('select body from career order by key'),
    keep: async (items) => {
      const sql = 'insert or replace into career values (?, ?)';
      await this.#writer.write(items.map((item): Statement => [sql, keyOf(item), JSON.stringify(item)]));
    },
  };

  readonly shelf: ShelfItems = {
    items: async () => this.#json<ShelfItem>('select body from shelf order by kind, name'),
    keep: async (item) => {
      const row = [item.kind, JSON.stringify(item.name), JSON.stringify(item)];
      await this.#writer.write([['insert or replace into shelf values (?, ?, ?)', ...row], ...picturesOfItem(item)]);
    },
    discard: async ({ kind, name }) => {
      await this.#writer.write([
        ['delete from shelf where kind = ? and name = ?', kind, JSON.stringify(name)],
        ...picturesOfItem({ kind, name }),
      ]);
    },
  };

  readonly pictures: PictureStore = {
    uses: async (place) => this.#column<string>(USES, place).map(useIn),
    bytes: async (picture) => this.#column<ArrayBuffer>(PICTURE, picture).map((blob) => new Uint8Array(blob))[0],
    add: (...upload) => this.#writer.write(addingPicture(...upload)),
  };

  async ping(): Promise<void> {
    this.#column('select version from format');
  }

  async close(): Promise<void> {
    await this.#writer.close();
    this.#reader.close();
  }

  #column<T>(sql: string, ...values: Value[]): T[] {
    this.#writer?.checkOpen();
    const query = this.#queries.get(sql) ?? this.#reader.prepare<Value[]>(sql.replaceAll('$', '?')).raw();
    this.#queries.set(sql, query);
    return (query.all(...values) as [T][]).map(([value]) => value);
  }

  #json<T>(sql: string, ...values: Value[]): T[] {
    return this.#column<string>(sql, ...values).map((text) => JSON.parse(text));
  }
}

function addRevision(id: string, { seq, body, depth }: Revision): Statement {
  return ['insert into revisions values (?, ?, ?, ?)', id, seq, JSON.stringify(body), depth];
}

function addEntry(id: string, seq: number, entry: Saved): Statement {
  return ['insert into entries values (?, ?, ?)', id, seq, JSON.stringify(entry)];
}

function addKey({ hash, table, member }: Key): Statement {
  return ['insert into keys values (?, ?, ?)', hash, table, member];
}
