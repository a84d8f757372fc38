// Saved data keeps opening. The files in fixtures/format-1 are never rewritten: a new format gets a folder of its own.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { finalStand } from '../src/games/final-stand/box.ts';
import { readFighter } from '../src/games/final-stand/sheets/read.ts';
import { readTable } from '../src/games/last-stand/sheets/table.ts';
import { readHero } from '../src/games/last-stand/sheets/unit.ts';
import { openStore } from '../src/server/stores/open.ts';
import { loadBox } from '../src/table/boxes.ts';
import { Hall } from '../src/table/hall/hall.ts';
import { scratchFolder } from './support/serve.ts';
import { person } from './table/hall.ts';

const FOLDER = 'tests/fixtures/format-1';
const read = (name: string) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8'));

async function savedHall() {
  const data = scratchFolder();
  cpSync(join(FOLDER, 'standfast.db'), join(data.path, 'standfast.db'));
  const faults = [];
  const hall = new Hall({
    store: await openStore({ data: data.path }),
    loadBox,
    onFault: (fault) => faults.push(fault),
  });
  onTestFinished(async () => {
    await hall.close().finally(data.remove);
    expect(faults).toEqual([]);
  });
  return hall;
}

async function playsOn(hall: Hall, ticket) {
  const { seq } = await person(hall, ticket).look();
  expect(await hall.act(ticket, await hall.hint(ticket))).toEqual({ seq: seq + 1 });
  await hall.settled(ticket);
}

test.each(['final-stand', 'last-stand'])(
  'a stored game of %s opens by its old link, whole, and goes on',
  async (game) => {
    const hall = await savedHall();
    const host = person(hall, read('tickets.json')[game]);
    const { actions, state } = read(`${game}.json`);
    expect(await host.record()).toMatchObject({ actions, state });
    await host.command({ type: 'undo' });
    await playsOn(hall, host.ticket);
  },
);

test.each(['final-stand', 'last-stand'])('a record of %s imports with its log, and goes on', async (game) => {
  const hall = await savedHall();
  const record = read(`${game}.json`);
  const ticket = await hall.import(record);
  const narrate = (await loadBox(game)).narrator();
  const told = (await person(hall, ticket).entries()).flatMap(({ lines }) =>
    lines.flatMap(({ event }) => narrate(event) ?? []),
  );
  expect(told.length).toBeGreaterThan(record.actions.length / 2);
  await playsOn(hall, ticket);
});

test('what was on the shelf still reads', async () => {
  const items = await (await savedHall()).shelf.items();
  const text = (kind: string) => items.find((item) => item.kind === kind).text;
  const content = finalStand.content();
  expect(readFighter(text('character'), content).value).toMatchObject({
    name: 'Lightning Feng',
    energy: 22,
    split: { punch: 6 },
  });
  expect(readFighter(text('opponent'), content).value).toMatchObject({ rank: 'boss', energy: 50, action: 25, chi: 8 });
  expect(readHero(text('hero')).value).toMatchObject({
    points: 5,
    heroes: [{ quality: 3, bought: [{ upgrade: 'Fast' }] }],
  });
  expect(readTable(text('table')).value.pieces.length).toBeGreaterThanOrEqual(10);
});
