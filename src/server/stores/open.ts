import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { InputError, messageOf } from '../../engine/errors.ts';
import { isObject } from '../../engine/json.ts';
import type { Store } from '../../table/service/store.ts';
import type { WebhookStore } from './webhooks.ts';

const NO_STORE = 'Standfast has kept no games there';
const UNDEFINED_TABLE = '42P01';

export interface StoreOptions {
  /** The folder of the SQLite file. The user's data folder by default. */
  data?: string | undefined;
  /** A PostgreSQL URL, used in place of SQLite. */
  database?: string | undefined;
}

/** Where the games are kept, fit to print: it has no password in it. */
export function storeName({ data, database }: StoreOptions): string {
  if (database === undefined) return join(data ?? envPaths('standfast', { suffix: '' }).data, 'standfast.db');
  const url = URL.canParse(database) ? new URL(database) : undefined;
  if (!url || !/^postgres(ql)?:$/.test(url.protocol))
    throw new InputError('--database takes a URL such as postgres://user@host/name');
  return `PostgreSQL at ${url.host}${url.pathname}`;
}

/** With `mustExist`, a mistyped folder or database is an error, and not the start of an empty store. */
export async function openStore(
  options: StoreOptions,
  { mustExist = false } = {},
): Promise<Store & { webhooks: WebhookStore }> {
  const name = storeName(options);
  try {
    if (options.database !== undefined)
      return await (await import('./postgres.ts')).PostgresStore.open(options.database, mustExist);
    if (mustExist && !existsSync(name)) throw new Error(NO_STORE);
    // If it fails to load by `import`, Node 20 ends the process, whoever has caught the error.
    createRequire(import.meta.url)('libsql');
    return new (await import('./sqlite.ts')).SqliteStore(name);
  } catch (error) {
    throw new InputError(`cannot open ${name}: ${causeOf(error instanceof AggregateError ? error.errors[0] : error)}`);
  }
}

function causeOf(error: unknown): string {
  const code = isObject(error) && error.code;
  if (code === UNDEFINED_TABLE) return NO_STORE;
  if (code === 'MODULE_NOT_FOUND')
    return `SQLite is not installed for ${process.platform} on ${process.arch}. On Windows on ARM use the x64 Node.js; or else keep the games in PostgreSQL, with --database`;
  return messageOf(error);
}
