import { type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Saved } from '../../../engine/migration.ts';
import type { CareerItem } from '../../../table/career/career.ts';
import { Refusal } from '../../../table/model/refusal.ts';
import type { ShelfItem } from '../../../table/model/shelf.ts';
import type { Summary } from '../../../table/model/table.ts';
import { SHELF, userOnShelf } from '../../../table/pictures/store.ts';
import type { Key, Revision, Store } from '../../../table/service/store.ts';
import {
  addPicture,
  addPicturesOfNewGame,
  keepPicturesOfItem,
  type PictureRows,
  type PictureShape,
  releaseGame,
} from './indexed-pictures.ts';

type Row = [game: string, seq: number];

interface Shape extends PictureShape {
  games: { key: string; value: Summary & { seq: number } };
  entries: { key: Row; value: Saved };
  revisions: { key: Row; value: Revision };
  keys: { key: string; value: Key; indexes: { table: string } };
  shelf: { key: [string, string]; value: ShelfItem };
  hinted: { key: string; value: true };
  career: { key: [string, string]; value: CareerItem };
}

type Writing = IDBPTransaction<Shape, StoreNames<Shape>[], 'readwrite'>;

/** What makes each version of the database. A version that has been released never changes. */
const SCHEMAS: ((all: IDBPTransaction<unknown, string[], 'versionchange'>) => Promise<void> | void)[] = [
  ({ db }) => {
    db.createObjectStore('games', { keyPath: 'id' });
    db.createObjectStore('entries');
    db.createObjectStore('versions');
    db.createObjectStore('keys', { keyPath: 'hash' }).createIndex('table', 'table');
    db.createObjectStore('shelf', { keyPath: ['kind', 'name'] });
  },
  async (all) => {
    const revisions = all.db.createObjectStore('revisions');
    for (const name of ['versions', 'games']) {
      for await (const row of all.objectStore(name)) {
        const { id, seq, game, title, progress, outcome, updatedAt } = row.value;
        await revisions.add({ seq, depth: 0, body: row.value }, [id, seq]);
        if (name === 'games') await row.update({ id, seq, game, title, progress, outcome, updatedAt });
      }
    }
    all.db.deleteObjectStore('versions');
    all.db.createObjectStore('hinted');
    all.db.createObjectStore('career', { keyPath: ['kind', 'id'] });
    all.db.createObjectStore('pictures');
    const uses = all.db.createObjectStore('uses', { keyPath: ['place', 'user', 'picture'] });
    for (const part of ['place', 'picture']) uses.createIndex(part, part);
  },
];

/** All of a migration is one transaction, so one that is cut short leaves the database as it was. */
function open(name: string): Promise<IDBPDatabase<Shape>> {
  return new Promise((resolve, reject) => {
    const unavailable = (why: string): void => reject(new Refusal('unavailable', why));
    const opening = openDB(name, SCHEMAS.length, {
      async upgrade(_database, version, _wanted, all) {
        all.done.catch(reject);
        try {
          for (const migrate of SCHEMAS.slice(version)) await migrate(all);
        } catch (error) {
          reject(error);
          if (!all.error) all.abort();
        }
      },
      blocked: () => unavailable('An older Standfast is open in another tab. Close it, and reload this one.'),
      blocking: () => opening.then((database) => database.close()),
    });
    opening.then(
      (database) => resolve(database as IDBPDatabase<Shape>),
      (error) =>
        error.name === 'VersionError'
          ? unavailable('The games in this browser were saved by a newer Standfast. Go online and reload to get it.')
          : reject(error),
    );
  });
}

/** Games in this browser's IndexedDB. Several tabs share it the way that several servers share a database. */
export function indexedStore(name: string): Store {
  let opening: Promise<IDBPDatabase<Shape>> | undefined;

  /** iOS closes the connections of a tab in the background, and does not always say so. Then nothing can begin. */
  async function database(): Promise<IDBPDatabase<Shape>> {
    const held = opening;
    try {
      const connected = await held;
      connected?.transaction('games');
      if (connected) return connected;
    } catch {
      // If it cannot be opened again either, that error is the one to report.
    }
    if (!opening || opening === held) opening = open(name);
    return opening;
  }

  const rows = (id: string, from = 0, to = Number.MAX_SAFE_INTEGER): IDBKeyRange =>
    IDBKeyRange.bound([id, from], [id, to]);

  async function write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    const connected = await database();
    const transaction = connected.transaction([...connected.objectStoreNames], 'readwrite', { durability: 'strict' });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }

  return {
    create: (creation) =>
      write(async (all) => {
        const { summary, seq, revisions, entries, key } = creation;
        await Promise.all([
          addPicturesOfNewGame(pictureRows(all), creation),
          all.objectStore('games').add({ ...summary, seq }),
          all.objectStore('keys').add(key),
          ...revisions.map((revision) => all.objectStore('revisions').add(revision, [summary.id, revision.seq])),
          ...entries.map((entry, place) => all.objectStore('entries').add(entry, [summary.id, place])),
        ]);
      }),
    seq: async (id) => (await (await database()).get('games', id))?.seq,
    commit: ({ summary, revision, entry, keepOnly }) =>
      write(async (all) => {
        const { id } = summary;
        const { seq } = revision;
        if ((await all.objectStore('games').get(id))?.seq !== seq - 1) return false;
        const revisions = all.objectStore('revisions');
        const earlier = keepOnly ? await revisions.getAll(rows(id)) : [];
        const runs = earlier.filter((row) => keepOnly?.includes(row.seq)).map((row) => row.seq - row.depth);
        await Promise.all([
          ...earlier.filter((row) => !runs.includes(row.seq - row.depth)).map((row) => revisions.delete([id, row.seq])),
          revisions.add(revision, [id, seq]),
          all.objectStore('games').put({ ...summary, seq }),
          all.objectStore('entries').add(entry, [id, seq]),
        ]);
        return true;
      }),
    async revisions(id, seq) {
      const { store } = (await database()).transaction('revisions');
      const newest = (await store.openCursor(rows(id, 0, seq), 'prev'))?.value;
      const run = newest ? await store.getAll(rows(id, newest.seq - newest.depth, newest.seq)) : [];
      return run.map(({ body }) => body);
    },
    entries: async (id, after, until) =>
      after < until ? (await database()).getAll('entries', rows(id, after + 1, until)) : [],
    list: async () =>
      (await (await database()).getAll('games'))
        .map(({ seq: _seq, ...summary }) => summary)
        .sort((a, b) => b.updatedAt - a.updatedAt),
    remove: (id) =>
      write(async (all) => {
        const keys = all.objectStore('keys');
        await Promise.all([
          ...(await keys.index('table').getAllKeys(id)).map((hash) => keys.delete(hash)),
          all.objectStore('games').delete(id),
          releaseGame(pictureRows(all), id),
          all.objectStore('hinted').delete(id),
          all.objectStore('entries').delete(rows(id)),
          all.objectStore('revisions').delete(rows(id)),
        ]);
      }),
    addKey: (key) => write(async (all) => void (await all.objectStore('keys').add(key))),
    key: async (hash) => (await database()).get('keys', hash),
    markHinted: (id) =>
      write(async (all) => {
        if (await all.objectStore('games').getKey(id)) await all.objectStore('hinted').put(true, id);
      }),
    wasHinted: async (id) => (await (await database()).get('hinted', id)) ?? false,
    career: {
      items: async () => (await database()).getAll('career'),
      keep: (items) =>
        write(async (all) => void (await Promise.all(items.map((item) => all.objectStore('career').put(item))))),
    },
    shelf: {
      items: async () => (await database()).getAll('shelf'),
      keep: (item) =>
        write(async (all) => {
          await all.objectStore('shelf').put(item);
          await keepPicturesOfItem(pictureRows(all), item);
        }),
      discard: ({ kind, name }) =>
        write(async (all) => {
          await all.objectStore('shelf').delete([kind, name]);
          await keepPicturesOfItem(pictureRows(all), { kind, name });
        }),
    },
    pictures: {
      uses: async (place) =>
        (await (await database()).getAllFromIndex('uses', 'place', place)).map(({ picture, user }) => ({
          picture,
          user,
        })),
      bytes: async (picture) => (await database()).get('pictures', picture),
      add: (place, user, image, room) =>
        write(async (all) => {
          const isThere =
            place === SHELF
              ? (await all.objectStore('shelf').getAll()).some((item) => userOnShelf(item) === user)
              : (await all.objectStore('games').count(place)) > 0;
          return isThere && addPicture(pictureRows(all), place, user, image, room);
        }),
    },
    ping: async () => void (await database()),
    close: async () => (await opening)?.close(),
  };
}

function pictureRows(all: Writing): PictureRows {
  return { pictures: all.objectStore('pictures'), uses: all.objectStore('uses') } as unknown as PictureRows;
}
