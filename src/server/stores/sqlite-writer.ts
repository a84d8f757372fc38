import { setImmediate } from 'node:timers/promises';
import AsyncDatabase from 'libsql/promise';

/** Booleans are left out on purpose: binding one aborts the process. */
export type Value = string | number | Buffer;

export type Statement<Bound = Value> = [sql: string, ...values: Bound[]];

/** The part of libsql's promise interface that is used here, which it ships without types. */
interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): Promise<void>;
  prepare(sql: string): Promise<Prepared>;
  close(): void;
}

interface Prepared {
  run(...values: Value[]): { changes: number };
}

interface Write {
  statements: Statement[];
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/**
 * A busy server's batch must fit in the cache (64 MB). SQLite's own checkpoints are off: before 3.51.3, which libsql
 * has not reached, one can lose what another connection commits at that instant. Ours hold the write lock.
 */
export const SETTINGS =
  'pragma busy_timeout = 5000; pragma synchronous = full; pragma cache_size = -65536; pragma wal_autocheckpoint = 0';

const CHECKPOINT_BYTES = 32 * 1024 * 1024;
const PAGE_BYTES = 4096;

/** Writes that arrive together share one transaction, and so one disk sync, during which the server goes on working. */
export class SqliteWriter {
  readonly #connection: Connection;
  readonly #prepared = new Map<string, Prepared>();
  #batch: Write[] = [];
  #flushed: Promise<void>;
  /** About how much this writer has added to the log since its last checkpoint. */
  #logged = 0;
  #closed = false;

  constructor(file: string) {
    this.#connection = new (AsyncDatabase as unknown as new (file: string) => Connection)(file);
    this.#flushed = this.#connection.exec(SETTINGS);
  }

  /** Runs all of the statements or, if the first changes no row, none of the others. Resolves once that is on disk. */
  write(statements: Statement[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.checkOpen();
      if (this.#batch.push({ statements, resolve, reject }) === 1)
        this.#flushed = this.#flushed.then(() => this.#flush());
    });
  }

  /** libsql aborts the process if a closed connection is used. */
  checkOpen(): void {
    if (this.#closed) throw new Error('The store has been closed.');
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#flushed;
    if (this.#logged > 0) await this.#checkpoint('truncate');
    this.#connection.close();
  }

  async #flush(): Promise<void> {
    await setImmediate();
    const batch = this.#batch;
    this.#batch = [];
    try {
      if (this.#connection.inTransaction) await this.#connection.exec('rollback');
      await this.#connection.exec('begin immediate');
      const written = new Set<Write>();
      for (const write of batch) if (await this.#run(write.statements)) written.add(write);
      await this.#connection.exec('commit');
      for (const write of batch) write.resolve(written.has(write));
    } catch (error) {
      // A statement that failed may hold on to its error. If the rollback fails too, the next batch tries it again.
      this.#prepared.clear();
      if (this.#connection.inTransaction) await this.#connection.exec('rollback').catch(() => {});
      for (const write of batch) write.reject(error);
    }
    if (this.#logged > CHECKPOINT_BYTES) await this.#checkpoint('restart');
  }

  /** One that fails loses nothing: the log is as good as the database, and the next one tries again. */
  async #checkpoint(mode: 'restart' | 'truncate'): Promise<void> {
    this.#logged = 1;
    await this.#connection.exec(`pragma wal_checkpoint(${mode})`).catch(() => {});
  }

  async #run(statements: Statement[]): Promise<boolean> {
    for (const [index, [sql, ...values]] of statements.entries()) {
      const prepared = this.#prepared.get(sql) ?? (await this.#connection.prepare(sql.replaceAll('$', '?')));
      this.#prepared.set(sql, prepared);
      this.#logged += values.reduce<number>(
        (sum, value) => sum + (typeof value === 'number' ? 8 : value.length),
        PAGE_BYTES,
      );
      if (prepared.run(...values).changes === 0 && index === 0) return false;
    }
    return true;
  }
}
