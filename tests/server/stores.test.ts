import 'fake-indexeddb/auto';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/server/stores/open.ts';
import { notice } from '../../src/table/model/table.ts';
import { act } from '../../src/table/play/act.ts';
import { openTable } from '../../src/table/play/opening.ts';
import { TableRepository } from '../../src/table/service/repository.ts';
import type { Store } from '../../src/table/service/store.ts';
import { indexedStore } from '../../src/web/connection/local/indexed.ts';
import { race } from '../support/race.ts';
import { scratchFolder } from '../support/serve.ts';
import { hasPostgres, type Postgres, startPostgres } from '../support/services.ts';

const AWKWARD = `'; drop table games; -- \u0000 \ud83e\udd4b \ud800 "$1" ?`;

/** A new one each time, so that nothing comes from its cache. */
const tablesIn = (store: Store) => new TableRepository(store, { loadBox: async () => race }, () => {});

function behavesAsStore(newPlace, open: (place) => Store | Promise<Store>) {
  let place: unknown;
  let store: Store;
  beforeEach(async () => {
    place = await newPlace();
    store = await open(place);
  });
  afterEach(() => store.close());

  async function stored(title = 'A race') {
    const opened = openTable(race, { game: 'last-stand', input: { goal: 999, people: 1, computers: 0 }, title });
    const { id } = opened.table;
    await tablesIn(store).create(opened, race, { hash: `key of ${id}`, table: id, member: 'host' });
    return id;
  }
  const walk = (table) => act(table, race, 'host', { seq: table.seq, action: { type: 'walk' } });
  const firstCommit = (id: string, title: string) => ({
    summary: { id, title, updatedAt: 1 },
    revision: { seq: 1, depth: 1, body: { title: [title] } },
    entry: { title },
  });

  test('a hint’s mark goes with its game, and the career stays', async () => {
    const [id, other] = [await stored(), await stored()];
    await Promise.all([store.markHinted(id), store.markHinted(id), store.markHinted('gone')]);
    const memory = (told: string) => ({ kind: 'memory', id: 'final-stand', memory: { told } });
    await store.career.keep([memory('old'), { kind: 'player', id: 'me' }]);
    await store.career.keep([memory(AWKWARD)]);
    await store.close();
    store = await open(place);
    expect(await Promise.all([id, other, 'gone'].map((game) => store.wasHinted(game)))).toEqual([true, false, false]);
    await store.remove(id);
    expect(await store.wasHinted(id)).toBe(false);
    expect(await store.career.items()).toEqual([memory(AWKWARD), { kind: 'player', id: 'me' }]);
  });

  test('what was committed is there after reopening, whatever text it holds', async () => {
    const id = await stored(AWKWARD);
    const table = await tablesIn(store).change(id, (table) => notice(table, AWKWARD, { progress: AWKWARD }));
    await store.close();
    store = await open(place);
    const loaded = await tablesIn(store).latest(id);
    expect(loaded.table).toEqual(table);
    expect(await tablesIn(store).entries(loaded, 0)).toEqual([
      { seq: 1, at: table.updatedAt, kind: 'notice', text: AWKWARD, dice: [], lines: [] },
    ]);
    expect(await store.list()).toMatchObject([{ id, title: AWKWARD }]);
    expect(await store.key(`key of ${id}`)).toEqual({ hash: `key of ${id}`, table: id, member: 'host' });
  });

  test('of several commits from the same seq, on two connections, exactly one is written', async () => {
    const id = await stored();
    const other = await open(place);
    const titles = ['a', 'b', 'c', 'd'];
    const won = await Promise.all(titles.map((title, n) => (n % 2 ? store : other).commit(firstCommit(id, title))));
    await other.close();
    expect(won.filter(Boolean)).toHaveLength(1);
    const title = titles[won.indexOf(true)];
    expect(await store.entries(id, 0, 9)).toEqual([{ title }]);
    expect((await tablesIn(store).latest(id)).table.title).toBe(title);
  });

  test('a table is seldom written whole, yet reads back whole after every action', async () => {
    const id = await stored();
    const commit = vi.spyOn(store, 'commit');
    for (let move = 0; move < 70; move++) {
      const table = await tablesIn(store).change(id, walk);
      expect((await tablesIn(store).latest(id)).table).toEqual(table);
    }
    const whole = commit.mock.calls.flatMap(([{ revision }]) => (revision.body.id ? [revision.seq] : []));
    expect(whole).toEqual([32, 64]);
  });

  test('only the runs of revisions that can be undone to are kept', async () => {
    const id = await stored();
    const tables = tablesIn(store);
    for (let move = 0; move < 60; move++) await tables.change(id, walk);
    for (let chat = 0; chat < 70; chat++) await tables.change(id, (table) => notice(table, '', {}));
    for (const { seq } of (await tables.latest(id)).table.checkpoints)
      expect((await tables.before(id, seq)).state.racers[0].at).toBe(seq - 1);
    expect(await store.revisions(id, 31)).toEqual([]);
    await expect(tables.before(id, 100)).rejects.toThrow('a revision for each checkpoint');
  });

  test('a removed game leaves nothing behind, and its neighbour is untouched', async () => {
    const [gone, kept] = [await stored(), await stored()];
    await store.remove(gone);
    const remains = (id: string) =>
      Promise.all([
        store.seq(id),
        store.revisions(id, 9).then(([revision]) => revision),
        store.key(`key of ${id}`),
        store.entries(id, -1, 9).then(([entry]) => entry),
      ]);
    expect(await remains(gone)).toEqual([undefined, undefined, undefined, undefined]);
    expect(await remains(kept)).not.toContain(undefined);
    expect(await store.commit(firstCommit(gone, 'late'))).toBe(false);
  });

  // A page has no webhooks.
  if (open === openStore)
    test('a webhook is replaced only by whoever read it last, and goes with its game', async () => {
      const { webhooks } = store;
      const id = await stored();
      await webhooks.keep(id, { seq: 0 });
      await webhooks.keep(id, { seq: 1, problem: AWKWARD });
      const read = await webhooks.get(id);
      expect(await webhooks.replace(id, read, { seq: 2 })).toBe(true);
      expect(await webhooks.replace(id, read, { seq: 3 })).toBe(false);
      expect(await webhooks.get(id)).toEqual({ seq: 2 });
      await store.remove(id);
      await webhooks.keep(id, { seq: 4 });
      expect(await webhooks.get(id)).toBeUndefined();
    });

  test('a write that fails leaves the store usable', async () => {
    const id = await stored();
    await expect(store.addKey({ hash: `key of ${id}`, table: id, member: 'host' })).rejects.toThrow();
    expect(await store.commit(firstCommit(id, 'next'))).toBe(true);
  });

  test('the shelf keeps one item of each kind and name', async () => {
    await store.shelf.keep({ kind: 'hero', name: AWKWARD, text: 'old' });
    await store.shelf.keep({ kind: 'hero', name: AWKWARD, text: AWKWARD });
    await store.shelf.keep({ kind: 'roster', name: AWKWARD, text: 'other' });
    await store.shelf.discard({ kind: 'roster', name: AWKWARD });
    expect(await store.shelf.items()).toEqual([{ kind: 'hero', name: AWKWARD, text: AWKWARD }]);
  });
}

describe('SQLite', () => {
  const folder = scratchFolder();
  let count = 0;
  afterAll(folder.remove);
  test('work that outlasts it fails, and the process lives', async () => {
    const store = await openStore({ data: `${folder.path}/closed` });
    await store.close();
    await expect(store.seq('any')).rejects.toThrow('closed');
    await expect(store.remove('any')).rejects.toThrow('closed');
  });
  behavesAsStore(() => ({ data: `${folder.path}/${++count}` }), openStore);
});

describe('IndexedDB', () => {
  test('a connection that the browser closed without a word is opened again', async () => {
    const opened = vi.spyOn(indexedDB, 'open');
    onTestFinished(() => opened.mockRestore());
    const store = indexedStore('closed behind our back');
    const item = { kind: 'pack', name: 'Kept', text: '' };
    await store.shelf.keep(item);
    opened.mock.results[0].value.result.close();
    expect(await Promise.all([store.shelf.items(), store.list()])).toEqual([[item], []]);
    expect(opened).toHaveBeenCalledTimes(2);
    await store.close();
  });

  let count = 0;
  behavesAsStore(() => `games ${++count}`, indexedStore);
});

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());
  behavesAsStore(async () => ({ database: await postgres.database() }), openStore);
});
