import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { openStore } from '../../src/server/stores/open.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { readBackup } from '../../src/table/saves/backup.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { scratchFolder } from '../support/serve.ts';
import type { Postgres } from '../support/services.ts';

/** One folder of tests/fixtures. Its files are never rewritten, so its stores are opened as copies. */
export function fixtures(name: string) {
  const folder = join('tests/fixtures', name);
  const text = (file: string) => readFileSync(join(folder, file), 'utf8');

  function sqlite() {
    const data = scratchFolder();
    onTestFinished(data.remove);
    cpSync(join(folder, 'standfast.db'), join(data.path, 'standfast.db'));
    return { data: data.path };
  }

  /** The two stores share a schema, so the saved file's own tables and rows make a PostgreSQL of its format too. */
  async function postgres(server: Postgres) {
    const database = await server.database();
    const client = new pg.Client(database);
    await client.connect();
    const file = new Database(join(sqlite().data, 'standfast.db'));
    const rowsOf = (query: string) => file.prepare(query).raw().all();
    await client.query('begin');
    for (const [type, table, sql] of rowsOf('select type, name, sql from sqlite_schema where sql is not null')) {
      await client.query(sql);
      for (const row of type === 'table' ? rowsOf(`select * from ${table}`) : [])
        await client.query(
          `insert into ${table} values (${row.map((_, column) => `$${column + 1}`)})`,
          row.map((value) => (value instanceof ArrayBuffer ? Buffer.from(value) : value)),
        );
    }
    await client.query('commit');
    file.close();
    await client.end();
    return { database };
  }

  return { name, text, json: (file: string) => JSON.parse(text(file)), sqlite, postgres };
}

export async function serviceOn(place) {
  const faults = [];
  const service = new GameService({
    store: await openStore(await place),
    loadBox,
    onFault: (fault) => faults.push(fault),
  });
  onTestFinished(async () => {
    await service.close();
    expect(faults).toEqual([]);
  });
  return service;
}

/** All that a backup's text holds. `read` is `readBackup`, of this build or another. */
export async function backupIn(text: string, read = readBackup) {
  const [games, shelf] = [[], []];
  for await (const { record, item } of read([text])) {
    if (record) games.push(record);
    if (item) shelf.push(item);
  }
  return { games, shelf };
}
