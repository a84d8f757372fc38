import 'fake-indexeddb/auto';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { NO_PICTURE } from '../../src/engine/picture.ts';
import { Random, secret } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readFighter } from '../../src/games/final-stand/sheets/index.ts';
import { openStore } from '../../src/server/stores/open.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { MAX_RECORD_BYTES } from '../../src/table/model/limits.ts';
import { carrying, dataUrlOf } from '../../src/table/pictures/carried.ts';
import { LEAST_WEIGHT, MAX_CARRIED_BYTES, MAX_GAME_WEIGHT, MAX_GUEST_WEIGHT } from '../../src/table/pictures/limits.ts';
import { SHELF, userOnShelf } from '../../src/table/pictures/store.ts';
import { readBackup, restoreBackup, writeBackup } from '../../src/table/saves/backup.ts';
import { packedRecord, unpacked, unpackedRecord } from '../../src/table/saves/link.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { indexedStore } from '../../src/web/connection/local/indexed.ts';
import { exif, GPS, image, png, pngChunk } from '../support/pictures.ts';
import { scratchFolder } from '../support/serve.ts';
import { hasPostgres, type Postgres, startPostgres } from '../support/services.ts';
import { newService, person } from './service.ts';

const [FACE, MAP, LETTER, OTHER] = [1, 2, 3, 4].map((seed) => image(seed));
const namesOf = (...images) => images.map(({ name }) => name).sort();
const carriedIn = (record) => Object.keys(record.pictures ?? {}).sort();
const item = (name: string, ...images) => ({
  kind: 'character',
  name,
  text: `name: x\n${namesOf(...images).join('\n')}`,
});
const show = (picture, to?: string) => ({
  type: 'show',
  handout: { title: 'A clue', text: '', picture: picture.name },
  to,
});
const dress = ({ name }) => ({ type: 'dress', fighter: 'p1', portrait: name });

function storyInput(portrait?) {
  const input = { ...finalStand.presets.story(new Random('story'), finalStand.content()), gm: 'person', length: 1 };
  if (portrait) input.party[0].sheet = { ...input.party[0].sheet, portrait: portrait.name };
  return input;
}

/** Someone at a table, with their pictures. */
function seated(service: GameService, ticket) {
  return {
    ...person(service, ticket),
    send: (sent) => service.pictures.add(ticket, sent),
    fetch: ({ name }) => service.pictures.get(ticket, name),
    sees: async () => (await service.pictures.list(ticket)).sort(),
  };
}

const begin = async (service: GameService, portrait?) =>
  seated(service, await service.create({ game: 'final-stand', input: storyInput(portrait), seed: 'story' }));

/** A story whose host is the GM, and has prepared a level with `MAP`. One guest plays p1, and another p2. */
async function story(service: GameService = newService({ loadBox }).service, portrait?) {
  const host = await begin(service, portrait);
  const invitation = await service.link(host.ticket, { for: 'guests' });
  const join = async (seat: string) => {
    const guest = seated(service, await service.join(invitation, `Guest in ${seat}`));
    const id = (await guest.look()).you;
    await host.command({ type: 'seat', seat, member: id });
    return { ...guest, id };
  };
  const [guest, other] = [await join('p1'), await join('p2')];
  const opponents = finalStand.presets.quick(new Random('foe'), finalStand.content()).opponents;
  const level = { title: 'Docks', hook: '', environment: '', backdrop: 'street', picture: MAP.name };
  await host.send(MAP);
  await host.act(
    { type: 'prepare-levels', levels: [{ ...level, fights: [{ kind: 'normal', intro: '', opponents }] }] },
    'gm',
  );
  const onlooker = seated(service, await service.link(host.ticket, { for: 'onlookers' }));
  return { service, host, guest, other, onlooker, invited: seated(service, invitation) };
}

async function backupOf(service: GameService) {
  const { text } = writeBackup({
    games: await service.list(),
    shelf: await service.shelf.items(),
    career: [],
    findPicture: service.shelf.picture,
    recordOf: (id) => service.hostRecord(id, 'full'),
    loadBox,
  });
  const pieces: string[] = [];
  for await (const piece of text) pieces.push(piece);
  return pieces;
}

function keepsPictures(newPlace, open) {
  async function opened(place?) {
    const at = place ?? (await newPlace());
    const store = await open(at);
    const service = new GameService({ store, loadBox, onFault: console.error });
    onTestFinished(() => service.close());
    return { at, store, service, has: async ({ name }) => (await store.pictures.bytes(name)) !== undefined };
  }
  const shelve = async ({ shelf }: GameService, name: string, ...images) => {
    await shelf.keep(item(name, ...images));
    for (const one of images) await shelf.addPicture(item(name), one);
  };

  test('a picture stays until the last game or item that uses it goes', async () => {
    const { at, service, has } = await opened();
    const games = [await begin(service), await begin(service)];
    for (const game of [...games, ...games]) await game.send(FACE);
    await games[0].send(MAP);
    await shelve(service, `'; -- "$1" ? % 🥋`, FACE);
    expect(await seated((await opened(at)).service, games[1].ticket).fetch(FACE)).toEqual(FACE.bytes);

    await service.remove(games[0].ticket);
    expect([await has(FACE), await has(MAP)]).toEqual([true, false]);
    await service.remove(games[1].ticket);
    expect(await service.shelf.picture(FACE.name)).toEqual(FACE.bytes);
    await service.shelf.discard(item(`'; -- "$1" ? % 🥋`));
    expect(await has(FACE)).toBe(false);
  });

  test('an item keeps what it names through a rewrite and a new name, and gains nothing of a game’s', async () => {
    const { service, has } = await opened();
    await (await begin(service)).send(OTHER);
    await shelve(service, 'Feng', FACE, MAP);
    await service.shelf.keep(item('Feng', FACE, OTHER));
    await service.shelf.keep(item('Master Feng', FACE, OTHER));
    await service.shelf.discard(item('Feng'));
    expect(await service.shelf.pictures()).toEqual([FACE.name]);
    expect([await has(FACE), await has(MAP), await service.shelf.picture(OTHER.name)]).toEqual([
      true,
      false,
      undefined,
    ]);
    await expect(service.shelf.addPicture(item('Feng'), MAP)).rejects.toThrow('Feng is not on the shelf.');
  });

  test('an upload that races a deletion loses nothing and leaves nothing', async () => {
    const { at, service, store, has } = await opened();
    const second = (await opened(at)).store;
    const room = { place: MAX_GAME_WEIGHT, user: MAX_GAME_WEIGHT };
    for (let round = 0; round < 10; round++) {
      const [going, staying] = [await begin(service), await begin(service)];
      await going.send(FACE);
      await Promise.all([
        second.pictures.add(going.ticket.id, 'host', MAP, room),
        store.remove(going.ticket.id),
        second.pictures.add(staying.ticket.id, 'host', FACE, room),
        second.pictures.add(going.ticket.id, 'host', LETTER, room),
      ]);
      expect([await staying.fetch(FACE), await has(MAP), await has(LETTER)]).toEqual([FACE.bytes, false, false]);
      await store.remove(staying.ticket.id);
    }
  });

  test('uploads that arrive together cannot pass a limit, and a picture counts once', async () => {
    const { at, service, store } = await opened();
    const stores = [store, (await opened(at)).store];
    for (const name of ['A', 'B']) await service.shelf.keep(item(name));
    const room = { place: 3 * LEAST_WEIGHT, user: 2 * LEAST_WEIGHT };
    const add = (name: string, one, n = 0) => stores[n % 2].pictures.add(SHELF, userOnShelf(item(name)), one, room);
    const images = [FACE, MAP, LETTER, OTHER];
    const added = await Promise.all(images.map((one, n) => add('A', one, n)));
    const [kept, left] = [true, false].map((wanted) => images.filter((_, n) => added[n] === wanted));
    expect(kept).toHaveLength(2);
    expect([
      await add('A', kept[0]),
      await add('B', left[0]),
      await add('B', left[1]),
      await add('B', kept[0]),
    ]).toEqual([true, true, false, true]);
  });

  test('a backup gives the same games and shelf back, and a rematch outlives its first game', async () => {
    const from = await story(undefined, FACE);
    await from.host.send(FACE);
    await shelve(from.service, 'Feng', FACE, LETTER);
    const { service, has } = await opened();
    await service.shelf.keep(item('Feng'));
    const { games, failures } = await restoreBackup(await backupOf(from.service), service);
    expect(failures).toEqual([]);
    const host = seated(service, games[0]);
    const { pictures, state } = await from.host.record();
    expect(Object.keys(pictures)).toHaveLength(2);
    expect(await host.record()).toMatchObject({ pictures, state });
    expect(await service.shelf.picture(LETTER.name)).toEqual(LETTER.bytes);
    await service.shelf.discard(item('Feng (2)'));

    const rematch = seated(service, await service.rematch(host.ticket, { change: 'same' }));
    await service.remove(host.ticket);
    expect([await rematch.fetch(FACE), await has(MAP), await has(LETTER)]).toEqual([FACE.bytes, false, false]);
  });
}

describe('SQLite', () => {
  const folder = scratchFolder();
  afterAll(folder.remove);
  keepsPictures(() => ({ data: `${folder.path}/${secret(4)}` }), openStore);
});

describe('IndexedDB', () => keepsPictures(secret, indexedStore));

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());
  keepsPictures(async () => ({ database: await postgres.database() }), openStore);
});

describe('who sees a picture', () => {
  test('nobody but the GM until it is shown, and then only those it is shown to', async () => {
    const { service, host, guest, other, onlooker, invited } = await story();
    await host.send(LETTER);
    for (const reader of [guest, other, onlooker, invited]) {
      expect([await reader.sees(), await reader.fetch(MAP), await reader.fetch(LETTER)]).toEqual([
        [],
        undefined,
        undefined,
      ]);
      expect(carriedIn(await reader.record())).toEqual([]);
    }

    await host.act(show(LETTER, 'p1'), 'gm');
    expect([await guest.fetch(LETTER), await other.fetch(LETTER)]).toEqual([LETTER.bytes, undefined]);
    expect(carriedIn(await other.record())).toEqual([]);
    expect(carriedIn(await service.record(host.ticket, 'shared'))).toEqual([]);

    await host.act(show(LETTER), 'gm');
    for (const reader of [guest, other, onlooker]) {
      expect(await reader.sees()).toEqual([LETTER.name]);
      expect(carriedIn(await reader.record())).toEqual([LETTER.name]);
    }
    expect(carriedIn(await host.record())).toEqual(namesOf(MAP, LETTER));
  });

  test('its name opens nothing, in a chat line, on a sheet or in another game', async () => {
    const { service, host, guest } = await story();
    const sheet = { ...readFighter('Hunting Tiger Old Master', finalStand.content()).value, portrait: MAP.name };
    await guest.command({ type: 'chat', text: MAP.name });
    await guest.act(dress(MAP), 'p1');
    await guest.command({ type: 'enrol', character: { ...sheet, name: 'Newcomer' } });
    const { view } = await guest.look();
    expect(JSON.stringify(view).match(/picture:\w+/g)).toEqual([NO_PICTURE, NO_PICTURE]);
    expect([await guest.fetch(MAP), carriedIn(await guest.record())]).toEqual([undefined, []]);

    await guest.act(dress(LETTER), 'p1');
    await host.send(LETTER);
    expect(await guest.fetch(LETTER)).toBeUndefined();

    const own = await begin(service, MAP);
    const copy = seated(service, await service.import(await own.record()));
    for (const game of [own, copy])
      expect([await game.fetch(MAP), carriedIn(await game.record())]).toEqual([undefined, []]);
  });

  test('nor does a host who begins a game with its name see the picture of a guest who is GM', async () => {
    const { host, guest } = await story(undefined, LETTER);
    await host.command({ type: 'seat', seat: 'gm', member: guest.id });
    await guest.send(LETTER);
    expect(await guest.sees()).toEqual(namesOf(MAP, LETTER));
    expect([await host.fetch(LETTER), carriedIn(await host.record())]).toEqual([undefined, []]);
  });

  test('a guest’s portrait is seen by all, after an undo and in a rematch too, but not by one who was removed', async () => {
    const { service, host, guest, other } = await story();
    for (const portrait of [FACE, OTHER]) {
      await guest.send(portrait);
      await guest.act(dress(portrait), 'p1');
    }
    expect(await other.sees()).toEqual(namesOf(FACE, OTHER));
    await guest.command({ type: 'undo' });
    for (const one of [host, other])
      if ((await one.look()).undoRequest) await one.command({ type: 'answer-undo', agree: true });
    expect(JSON.stringify((await other.look()).view)).toContain(FACE.name);
    expect(await other.fetch(FACE)).toEqual(FACE.bytes);

    await service.rematch(host.ticket, { change: 'same' });
    expect(await seated(service, await service.rematch(other.ticket, { change: 'same' })).sees()).toEqual([FACE.name]);
    await host.command({ type: 'remove', member: other.id });
    await expect(other.fetch(FACE)).rejects.toMatchObject({ code: 'forbidden' });
  });
});

describe('limits', () => {
  test('onlookers and invitees send nothing, and a guest only their share unless they are the GM', async () => {
    const { host, guest, onlooker, invited } = await story();
    for (const stranger of [onlooker, invited])
      await expect(stranger.send(FACE)).rejects.toMatchObject({ code: 'forbidden' });
    for (let seed = 0; seed < MAX_GUEST_WEIGHT / LEAST_WEIGHT; seed++) await guest.send(image(100 + seed));
    await expect(guest.send(FACE)).rejects.toThrow('a game holds 24 MB, and 2 MB from each guest');
    await host.command({ type: 'seat', seat: 'gm', member: guest.id });
    await guest.send(FACE);
  });

  test('a game with all the pictures that it can hold still imports, and one with more does not', async () => {
    const { service, host } = await story();
    const large = Array.from({ length: 13 }, (_, seed) => image(seed, 705));
    for (const one of large.slice(1)) {
      await host.send(one);
      await host.act(show(one), 'gm');
    }
    await expect(host.send(large[0])).rejects.toThrow('a game holds 24 MB.');
    const record = await host.record();
    expect(JSON.stringify(record.pictures).length).toBeGreaterThan(0.9 * MAX_RECORD_BYTES);
    expect(await seated(service, await service.import(record)).sees()).toHaveLength(13);
    const more = {
      ...record,
      title: large[0].name,
      pictures: { ...record.pictures, ...carrying({}, [large[0]]).pictures },
    };
    await expect(service.import(more)).rejects.toThrow('too many pictures: the limit is 24 MB');
  });

  test('the most pictures that a game can hold fit the room that a record has for them', () => {
    const wrapping = JSON.stringify(carrying({}, [FACE])).length - (4 / 3) * FACE.bytes.length + 4;
    expect((4 / 3) * MAX_GAME_WEIGHT + (MAX_GAME_WEIGHT / LEAST_WEIGHT) * wrapping).toBeLessThan(MAX_CARRIED_BYTES);
  });
});

describe('what comes from outside', () => {
  const located = dataUrlOf(png(3, 8, { extra: [pngChunk('eXIf', exif())] }));

  test('a record’s picture loses its metadata and takes its true name, and a disguised one is refused', async () => {
    const { service } = newService({ loadBox });
    const record = await (await begin(service, FACE)).record();
    const host = seated(service, await service.import({ ...record, pictures: { [FACE.name]: located } }));
    expect(await host.sees()).toEqual([LETTER.name]);
    expect(Buffer.from(await host.fetch(LETTER)).includes(GPS)).toBe(false);
    expect(await host.look()).toMatchObject({ verified: true });
    expect(JSON.stringify(await host.record())).not.toContain(FACE.name);

    for (const [pictures, said] of [
      [{ [FACE.name]: `data:image/png;base64,${btoa('<html>')}` }, 'a web page, not a picture'],
      [{ [FACE.name]: located.slice(0, -9) }, 'damaged or cut short'],
      [{ [FACE.name]: 'portrait.png' }, 'not a data: URL'],
      [[located], 'give each name a data: URL'],
    ])
      await expect(service.import({ ...record, pictures })).rejects.toThrow(said);
    expect(await service.list()).toHaveLength(2);
  });

  test('so does a backup’s, and a bad one costs its item only the pictures', async () => {
    const { service } = newService({ loadBox });
    const shelf = [
      { ...item('Good', FACE), pictures: { [FACE.name]: located } },
      { ...item('Bad', MAP), pictures: { [MAP.name]: 'data:image/png;base64,AAAA' } },
    ];
    for (const backup of [
      { format: 2, shelf, games: [] },
      { games: [], shelf, format: 2 },
    ]) {
      const { failures } = await restoreBackup([JSON.stringify(backup)], service);
      expect(failures).toMatchObject([{ title: 'The pictures of Bad' }]);
      expect(await service.shelf.items()).toEqual([item('Bad', MAP), item('Good', LETTER)]);
      expect(await service.shelf.picture(LETTER.name)).toEqual(LETTER.bytes);
    }
  });

  test('a backup’s illustrated items are read one at a time, unless it is from a newer Standfast', async () => {
    const start = (format: number) =>
      `{"format":${format},"shelf":[${JSON.stringify(carrying(item('Feng', FACE), [FACE]))},`;
    expect((await readBackup([start(2)]).next()).value).toMatchObject({ item: { name: 'Feng' } });
    await expect(readBackup([`${start(99)}{}],"games":[]}`]).next()).rejects.toThrow('newer Standfast');
  });
});

test('a replay link carries no picture, and still plays', async () => {
  const host = await begin(newService({ loadBox }).service, FACE);
  await host.send(FACE);
  const record = await host.record();
  const link = await packedRecord(record);
  expect([carriedIn(record), carriedIn(await unpacked(link))]).toEqual([[FACE.name], []]);
  expect((await unpackedRecord(link, loadBox)).state).toEqual(record.state);
});
