import pg from 'pg';
import type { Saved } from '../../engine/migration.ts';
import { type CareerItem, type CareerStore, keyOf } from '../../table/career/career.ts';
import type { ShelfItem, ShelfItems } from '../../table/model/shelf.ts';
import type { PictureStore } from '../../table/pictures/store.ts';
import type { Commit, Creation, Key, Listing, Store } from '../../table/service/store.ts';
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
import type { Statement } from './sqlite-writer.ts';
import { type WebhookStore, webhooksIn } from './webhooks.ts';

/** Any number will do: it only keeps servers that start together from migrating twice. */
const SCHEMA_LOCK = 4747;

/** Whoever adds a use of a picture, or takes one away, holds this, so that no picture is deleted as it gains one. */
const PICTURES_LOCK = 4748;

const PATIENCE_MS = 5000;

/** Games in PostgreSQL, shared by any number of servers. A write is one statement, unless it may touch pictures. */
export class PostgresStore implements Store {
  readonly #pool: pg.Pool;
  readonly #names = new Map<string, string>();

  private constructor(url: string) {
    this.#pool = new pg.Pool({
      connectionString: asPsqlReads(url),
      max: 20,
      connectionTimeoutMillis: 5000,
      // The database gives a slow write up before we do, so that one that we refuse does not commit after all.
      onConnect: (client) => client.query(`set statement_timeout = ${PATIENCE_MS}`),
      query_timeout: 3 * PATIENCE_MS,
    });
    // Without a listener, an idle connection that the database drops kills the process. The pool replaces it.
    this.#pool.on('error', () => {});
  }

  static async open(url: string, mustExist = false): Promise<PostgresStore> {
    const store = new PostgresStore(url);
    try {
      if (mustExist) await store.ping();
      await store.#migrate();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  async create(creation: Creation): Promise<void> {
    const { summary, seq, revisions, entries, key } = creation;
    const game: Statement<unknown> = [
      `with game as (insert into games values ($1, $2, $3, $4)), key as (insert into keys values ($5, $1, $6)),
       kept as (insert into revisions select $1, * from unnest($7::integer[], $8::text[], $9::integer[]))
       insert into entries select $1, place - 1, body from unnest($10::text[]) with ordinality as entry (body, place)`,
      ...gameRow(summary, seq),
      key.hash,
      key.member,
      revisions.map((revision) => revision.seq),
      revisions.map(({ body }) => JSON.stringify(body)),
      revisions.map(({ depth }) => depth),
      entries.map((entry) => JSON.stringify(entry)),
    ];
    const pictures = picturesOfNewGame(creation);
    await (pictures.length > 0 ? this.#withPictures([game, ...pictures]) : this.#column(...game));
  }

  async seq(id: string): Promise<number | undefined> {
    return (await this.#column<number>('select seq from games where id = $1', id))[0];
  }

  async commit({ summary, revision, entry, keepOnly }: Commit): Promise<boolean> {
    const appended = await this.#column(
      `with moved as (
         update games set seq = $2, updated_at = $3, summary = $4 where id = $1 and seq = $2 - 1 returning id
       ), dropped as (
         delete from revisions where $8::integer[] is not null and game = (select id from moved)
         and seq - depth not in (select seq - depth from revisions where game = $1 and seq = any ($8))
       ), kept as (
         insert into revisions select id, $2, $5, $6 from moved
       )
       insert into entries select id, $2, $7 from moved returning seq`,
      ...gameRow(summary, revision.seq),
      JSON.stringify(revision.body),
      revision.depth,
      JSON.stringify(entry),
      keepOnly,
    );
    return appended.length === 1;
  }

  revisions(id: string, seq: number): Promise<unknown[]> {
    return this.#json(REVISIONS, id, seq);
  }

  entries(id: string, after: number, until: number): Promise<Saved[]> {
    return this.#json(ENTRIES, id, after, until);
  }

  async list(): Promise<Listing[]> {
    return (await this.#column<string>(GAMES)).map(listingIn);
  }

  async remove(id: string): Promise<void> {
    const game = `with entry as (delete from entries where game = $1), kept as (delete from revisions where game = $1),
       key as (delete from keys where game = $1), hint as (delete from hinted where game = $1),
       hook as (delete from webhooks where game = $1)
       delete from games where id = $1`;
    await this.#withPictures([[game, id], ...releasingGame(id)]);
  }

  async addKey({ hash, table, member }: Key): Promise<void> {
    await this.#column('insert into keys values ($1, $2, $3)', hash, table, member);
  }

  async key(hash: string): Promise<Key | undefined> {
    const sql = `select json_build_object('hash', hash, 'table', game, 'member', member) from keys where hash = $1`;
    return (await this.#column<Key>(sql, hash))[0];
  }

  async markHinted(id: string): Promise<void> {
    await this.#column(MARK_HINTED, id);
  }

  async wasHinted(id: string): Promise<boolean> {
    return (await this.#column('select game from hinted where game = $1', id)).length > 0;
  }

  readonly webhooks: WebhookStore = webhooksIn({
    json: (query, ...values) => this.#json(query, ...values),
    change: async (statement, ...values) => (await this.#column(`${statement} returning game`, ...values)).length > 0,
  });

  readonly career: CareerStore = {
    items: () => this.#json<CareerItem>('select body from career order by key'),
    keep: async (items) => {
      const rows = new Map(items.map((item) => [keyOf(item), JSON.stringify(item)]));
      await this.#column(
        `insert into career select * from unnest($1::text[], $2::text[])
         on conflict (key) do update set body = excluded.body`,
        [...rows.keys()],
        [...rows.values()],
      );
    },
  };

  readonly shelf: ShelfItems = {
    items: () => this.#json<ShelfItem>('select body from shelf order by kind, name'),
    keep: async (item) => {
      const sql = 'insert into shelf values ($1, $2, $3) on conflict (kind, name) do update set body = $3';
      await this.#withPictures([
        [sql, item.kind, JSON.stringify(item.name), JSON.stringify(item)],
        ...picturesOfItem(item),
      ]);
    },
    discard: async ({ kind, name }) => {
      const sql = 'delete from shelf where kind = $1 and name = $2';
      await this.#withPictures([[sql, kind, JSON.stringify(name)], ...picturesOfItem({ kind, name })]);
    },
  };

  readonly pictures: PictureStore = {
    uses: async (place) => (await this.#column<string>(USES, place)).map(useIn),
    bytes: async (picture) => (await this.#column<Buffer>(PICTURE, picture)).map((blob) => new Uint8Array(blob))[0],
    add: (...upload) => this.#withPictures(addingPicture(...upload)),
  };

  async ping(): Promise<void> {
    await this.#column('select version from format');
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #migrate(): Promise<void> {
    const client = await this.#pool.connect();
    try {
      await client.query(
        `begin; set local statement_timeout = 0; select pg_advisory_xact_lock(${SCHEMA_LOCK}); ${SCHEMA_VERSION.prepare}`,
      );
      const { rows } = await client.query<[number]>({ text: SCHEMA_VERSION.read, rowMode: 'array' });
      for (const statement of migrationFrom(Number(rows[0]?.[0]))) await client.query(statement);
      await client.query('commit');
    } finally {
      // Closing the connection rolls back whatever was not committed.
      client.release(true);
    }
  }

  /** Runs all of the statements or, if the first changes no row, none of the others. */
  async #withPictures([first, ...others]: Statement<unknown>[]): Promise<boolean> {
    const client = await this.#pool.connect();
    // The query that is under way reports a dropped connection. Without a listener, that would kill the process too.
    const ignore = (): void => {};
    const run = ([sql, ...values]: Statement<unknown>): Promise<pg.QueryResult> => client.query(sql, values);
    let committed = false;
    try {
      await client.on('error', ignore).query(`begin; select pg_advisory_xact_lock(${PICTURES_LOCK})`);
      const changed = first !== undefined && (await run(first)).rowCount !== 0;
      if (changed) for (const statement of others) await run(statement);
      await client.query('commit');
      committed = true;
      return changed;
    } finally {
      client.off('error', ignore).release(!committed);
    }
  }

  /** The first column of a query. Naming it makes each connection prepare it only once. */
  async #column<T>(text: string, ...values: unknown[]): Promise<T[]> {
    const name = this.#names.get(text) ?? `standfast-${this.#names.size}`;
    this.#names.set(text, name);
    const { rows } = await this.#pool.query<[T]>({ name, text, values, rowMode: 'array' });
    return rows.map(([value]) => value);
  }

  async #json<T>(text: string, ...values: unknown[]): Promise<T[]> {
    return (await this.#column<string>(text, ...values)).map((body) => JSON.parse(body));
  }
}

/** To psql, `sslmode=require` asks for encryption alone. Left to itself the driver would check the certificate too. */
function asPsqlReads(url: string): string {
  const parsed = new URL(url);
  const { searchParams } = parsed;
  if (!['prefer', 'require'].includes(searchParams.get('sslmode') ?? '') || searchParams.has('uselibpqcompat'))
    return url;
  searchParams.set('uselibpqcompat', 'true');
  return parsed.href;
}
