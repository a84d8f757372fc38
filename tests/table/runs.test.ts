import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadBox } from '../../src/table/model/boxes.ts';
import { seedOfDay } from '../../src/table/model/days.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { newService, person } from './service.ts';

const DAY = '2027-01-31';
const DAILY = { game: 'final-stand', preset: 'tournament', seed: seedOfDay(DAY), challenge: { day: DAY } };

async function opened(request = {}) {
  const { service, store } = newService({ loadBox });
  const host = person(service, await service.create({ ...DAILY, ...request }));
  const run = () => host.look().then(() => service.run(host.ticket));
  return { service, store, host, run };
}

/** In the first bout of the day's Tournament, with no die rolled yet. */
async function inBout(request = {}) {
  const table = await opened(request);
  const { host } = table;
  await host.act({ type: 'enter', entrant: 0 });
  await host.act({ type: 'climb', place: (await host.look()).decision.places[0] });
  return table;
}

/** Takes the first legal action, which asks for no hint. */
async function move({ service, host }) {
  const { state } = await host.record();
  await service.act(host.ticket, {
    seq: (await host.look()).seq,
    action: (await loadBox('final-stand')).rules.candidates(state, 'p1')[0],
  });
}

async function untilRolled(table) {
  const rolledByHost = async () => (await table.host.entries()).some(({ by, dice }) => by && dice.length > 0);
  while (!(await rolledByHost())) await move(table);
}

describe('help', () => {
  test('plain play has none, nor has an undo short of a roll, or an overrule that is taken back', async () => {
    const table = await inBout();
    await table.host.act({ type: 'overrule', fighter: 'p1', what: 'chi', value: 9 }, 'host');
    await table.host.command({ type: 'undo' });
    await untilRolled(table);
    expect(await table.run()).toMatchObject({ mode: 'tournament', ending: null, helps: [], challenge: { day: DAY } });
  });

  test.each([
    ['hint', ({ service, host }) => service.hint(host.ticket)],
    ['overrule', ({ host }) => host.act({ type: 'end-fight', winner: 'party', how: 'surrender' }, 'host')],
    ['computer', ({ host }) => host.command({ type: 'bot', seat: 'p1', bot: 'standard' })],
    [
      'undo',
      async (table) => {
        await untilRolled(table);
        await table.host.command({ type: 'undo' });
      },
    ],
    [
      'opposition',
      async ({ host }) => {
        for (const bot of ['random', 'standard']) await host.command({ type: 'bot', seat: 'gm', bot });
      },
    ],
    [
      'typed-dice',
      async (table) => {
        const { host } = table;
        await host.command({ type: 'settings', settings: { typedDice: true } });
        while (!(await host.look()).diceWanted) await move(table);
        for (let wanted = (await host.look()).diceWanted; wanted; wanted = (await host.look()).diceWanted)
          await host.command({ type: 'dice', first: wanted.first, faces: Array(wanted.count).fill(6) });
      },
    ],
  ])('%s marks the run, and the mark survives export and import', async (help, take) => {
    const table = await inBout();
    // With every seat the computer's, nothing would move.
    if (help === 'computer') await table.host.command({ type: 'seat', seat: 'gm', member: 'host' });
    await take(table);
    const run = await table.run();
    expect(run.helps).toEqual([help]);

    const { service: elsewhere } = newService({ loadBox });
    const copy = await elsewhere.import(JSON.parse(JSON.stringify(await table.host.record())));
    expect(await elsewhere.run(copy)).toEqual(run);
  });

  test('a second try is marked by its table', async () => {
    expect((await (await opened({ challenge: { day: DAY, again: true } })).run()).helps).toEqual(['again']);
  });

  test('another hero is help in a challenge alone', async () => {
    const helps = [];
    for (const challenge of [{ day: DAY }, undefined]) {
      const { host, run } = await opened({ game: 'last-stand', preset: 'siege', challenge });
      await host.command({ type: 'enrol', character: (await host.look()).decision.heroes[1] });
      helps.push((await run()).helps);
    }
    expect(helps).toEqual([['company'], []]);
  });

  test('a hint moves no seq, changes nothing in a seeded game, and is known to another server', async () => {
    const [asked, plain] = [await inBout(), await inBout()];
    for (let turn = 0; turn < 5; turn++) {
      const before = (await asked.host.look()).seq;
      const { seq, action } = await asked.service.hint(asked.host.ticket);
      expect([seq, (await asked.host.look()).seq]).toEqual([before, before]);
      for (const { service, host } of [asked, plain]) await service.act(host.ticket, { seq, action });
    }
    expect((await asked.host.record()).state).toEqual((await plain.host.record()).state);
    const other = new GameService({ store: asked.store, loadBox, onFault: console.error });
    expect([(await other.run(asked.host.ticket)).helps, (await plain.run()).helps]).toEqual([['hint'], []]);
  });
});

test('practice and games from a position count for nothing, and practice stays so when imported', async () => {
  const { service, host, run } = await inBout({ challenge: undefined, practice: true });
  expect(await run()).toBeNull();
  const record = await host.record();
  expect(await service.summary(await service.import(record))).toMatchObject({ practice: true });
  expect(await service.run(await service.create({ game: 'final-stand', position: record.state }))).toBeNull();
});

test('two tries at one deal are two runs', async () => {
  const [first, second] = [await (await inBout()).run(), await (await opened()).run()];
  expect(second.deal).toBe(first.deal);
  expect(second.id).not.toBe(first.id);
});

test.each([
  [{ memory: { belt: 3 } }, /neither a position nor a memory/],
  [{ seed: undefined }, /has a seed/],
  [{ seed: 'easier' }, /with the seed "daily\/2027-01-31"/],
  [{ bots: { gm: 'random' } }, /no pack or bots/],
  [{ challenge: { day: '2027-02-30' } }, /day/],
])('a challenge that would not be everyone’s is refused: %j', async (change, why) => {
  await expect(opened(change)).rejects.toThrow(why);
});

test('a finished game stays its player’s when imported, and an unfinished one is anyone’s', async () => {
  const { service, host } = await inBout({ player: 'me' });
  const playerOfCopy = async () => (await service.summary(await service.import(await host.record()))).player;
  expect(await playerOfCopy()).toBeUndefined();
  await host.command({ type: 'resign' });
  expect(await playerOfCopy()).toBe('me');
});

test.each(['final-stand', 'last-stand'])(
  'a game of %s from format 1 is one run, however often it is imported',
  async (game) => {
    const { service } = newService({ loadBox });
    const saved = JSON.parse(readFileSync(`tests/fixtures/format-1/${game}.json`, 'utf8'));
    const run = await service.run(await service.import(saved));
    expect(run).toMatchObject({ game, hero: expect.stringMatching(/\w/), began: saved.setup.at });
    expect(await service.run(await service.import(saved))).toEqual(run);
  },
);
