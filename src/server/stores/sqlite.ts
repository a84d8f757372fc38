import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import type { Entry } from '../../table/entry.ts';
import type { Opening } from '../../table/opening.ts';
import type { Shelf, ShelfItem } from '../../table/shelf.ts';
import { type Key, type Store, versionsWanted } from '../../table/store.ts';
import { FORMAT, type Step, type Summary, type Table } from '../../table/table.ts';
import { checkFormat, gameRow, SCHEMA } from './schema.ts';

/** Booleans are left out on purpose: binding one aborts the process. */
type Value = string | number;

interface Write {
  run(): () => void;
  fail(error: unknown): void;
}

/** Games in one SQLite file. Writes that arrive together share one transaction, and so one disk sync. */
export class SqliteStore implements Store {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<Value[]>>();
  #batch: Write[] = [];

  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.#database = new Database(file);
    this.#database.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
    // A busy server's batch must fit in the cache (64 MB), and should not copy the log back at every commit.
    this.#database.exec('pragma cache_size = -65536; pragma wal_autocheckpoint = 8000');
    this.#database.exec(`begin immediate; ${SCHEMA}; commit`);
    checkFormat(this.#column<number>('select max(version) from format')[0] ?? FORMAT);
  }

  create({ table, entries }: Opening, key: Key): Promise<void> {
    return this.#write(() => {
      this.#run('insert into games values (?, ?, ?, ?)', ...gameRow(table));
      this.#append('versions', table.id, table);
      for (const entry of entries) this.#append('entries', table.id, entry);
      this.#insertKey(key);
    });
  }

  async load(id: string): Promise<Table | undefined> {
    return this.#json<Table>('select body from versions where game = ? order by seq desc limit 1', id)[0];
  }

  async seq(id: string): Promise<number | undefined> {
    return this.#column<number>('select seq from games where id = ?', id)[0];
  }

  commit({ table, entry }: Step): Promise<boolean> {
    return this.#write(() => {
      const move = 'update games set seq = ?2, updated_at = ?3, summary = ?4 where id = ?1 and seq = ?2 - 1';
      if (this.#run(move, ...gameRow(table)) === 0) return false;
      const prune = 'delete from versions where game = ? and seq not in (select value from json_each(?))';
      this.#run(prune, table.id, JSON.stringify(versionsWanted(table)));
      this.#append('versions', table.id, table);
      this.#append('entries', table.id, entry);
      return true;
    });
  }

  async entries(id: string, after: number, until: number): Promise<Entry[]> {
    return this.#json(
      'select body from entries where game = ? and seq > ? and seq <= ? order by seq',
      id,
      after,
      until,
    );
  }

  async version(id: string, seq: number): Promise<Table | undefined> {
    return this.#json<Table>('select body from versions where game = ? and seq = ?', id, seq)[0];
  }

  async list(): Promise<Summary[]> {
    return this.#json('select summary from games order by updated_at desc');
  }

  remove(id: string): Promise<void> {
    return this.#write(() => {
      this.#run('delete from games where id = ?', id);
      for (const rows of ['entries', 'versions', 'keys']) this.#run(`delete from ${rows} where game = ?`, id);
    });
  }

  addKey(key: Key): Promise<void> {
    return this.#write(() => this.#insertKey(key));
  }

  async key(hash: string): Promise<Key | undefined> {
    return this.#json<Key>(
      `select json_object('hash', hash, 'table', game, 'member', member) from keys where hash = ?`,
      hash,
    )[0];
  }

  readonly shelf: Shelf = {
    items: async () => this.#json<ShelfItem>('select body from shelf order by kind, name'),
    keep: (item) =>
      this.#write(
        () =>
          void this.#run(
            'insert or replace into shelf values (?, ?, ?)',
            item.kind,
            JSON.stringify(item.name),
            JSON.stringify(item),
          ),
      ),
    discard: ({ kind, name }) =>
      this.#write(() => void this.#run('delete from shelf where kind = ? and name = ?', kind, JSON.stringify(name))),
  };

  async ping(): Promise<void> {
    this.#column('select version from format');
  }

  async close(): Promise<void> {
    this.#flush();
    this.#database.exec('pragma wal_checkpoint(truncate)');
    this.#database.close();
  }

  #append(rows: 'versions' | 'entries', id: string, body: Table | Entry): void {
    this.#run(`insert into ${rows} values (?, ?, ?)`, id, body.seq, JSON.stringify(body));
  }

  #insertKey({ hash, table, member }: Key): void {
    this.#run('insert into keys values (?, ?, ?)', hash, table, member);
  }

  #write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#batch.push({ run, fail }) === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    try {
      this.#database.exec('begin immediate');
      const acknowledgements = batch.map((write) => write.run());
      this.#database.exec('commit');
      for (const acknowledge of acknowledgements) acknowledge();
    } catch (error) {
      for (const write of batch) write.fail(error);
      // A statement that failed may hold on to its error, and a full disk has already rolled back.
      this.#statements.clear();
      if (this.#database.inTransaction) this.#database.exec('rollback');
    }
  }

  #statement(sql: string): Database.Statement<Value[]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<Value[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(...values).changes;
  }

  #column<T>(sql: string, ...values: Value[]): T[] {
    return (
      this.#statement(sql)
        .raw()
        .all(...values) as [T][]
    ).map(([value]) => value);
  }

  #json<T>(sql: string, ...values: Value[]): T[] {
    return this.#column<string>(sql, ...values).map((text) => JSON.parse(text));
  }
}
