import { expect, test } from 'vitest';
import { loadBox } from '../../src/table/model/boxes.ts';
import { newService, person, sharedRace, soloRace } from './service.ts';

const UNDO = { type: 'undo' };

test("undo takes the computer's reply with it, and leaves both in the record, marked", async () => {
  const { host } = await soloRace();
  await host.act('walk');
  await host.act('roll');
  await host.look();
  await host.command(UNDO);
  expect(await host.places()).toEqual([1, 1]);
  const { actions } = await host.record();
  expect(actions.map(({ seq, kind, undone }) => [seq, undone ? 'undone' : kind])).toEqual([
    [1, 'action'],
    [2, 'action'],
    [3, 'undone'],
    [4, 'undone'],
    [5, 'undo'],
  ]);
});

test("with the setting off, undo stops at a roll, the computer's included", async () => {
  const { host } = await soloRace({ settings: { undoPastRolls: false } });
  await host.act('walk');
  await host.look();
  await host.command(UNDO);
  await host.command({ type: 'bot', seat: 'p2', bot: 'greedy' });
  await host.act('walk');
  await host.look();
  await expect(host.command(UNDO)).rejects.toThrow('Dice have been rolled');
});

test.each([
  ['last-stand', 'siege'],
  ['final-stand', 'tournament'],
])('what %s draws for a %s stops undo as a roll does', async (game, preset) => {
  const { service } = newService({ loadBox });
  const host = person(
    service,
    await service.create({ game, preset, seed: 'draw', settings: { undoPastRolls: false } }),
  );
  await host.act((await service.hint(host.ticket)).action);
  await host.look();
  expect((await host.entries()).flatMap(({ dice }) => dice)).toEqual([]);
  await expect(host.command(UNDO)).rejects.toThrow('something drawn');
});

test('undoing past a roll is on alone and off in company', async () => {
  expect((await (await soloRace()).host.look()).settings.undoPastRolls).toBe(true);
  expect((await (await sharedRace()).host.look()).settings.undoPastRolls).toBe(false);
});

test('the last twenty actions can be undone, and no more', async () => {
  const { host } = await soloRace();
  for (let move = 0; move < 23; move++) await host.act('walk');
  await host.look();
  for (let move = 0; move < 20; move++) await host.command(UNDO);
  expect(await host.places()).toEqual([3, 3]);
  await expect(host.command(UNDO)).rejects.toThrow('Nothing of yours to undo');
});

test('an undo sent twice takes back one action', async () => {
  const { host } = await soloRace();
  await host.act('walk');
  await host.act('walk');
  const undo = { ...UNDO, to: (await host.look()).undo.to };
  await host.command(undo);
  await expect(host.command(undo)).rejects.toMatchObject({ code: 'stale' });
  expect(await host.places()).toEqual([1, 1]);
});

test("undoing past another player's action needs their consent", async () => {
  const { host, guest } = await sharedRace();
  await host.act('walk');
  await guest.act('walk');
  await host.command(UNDO);
  await expect(host.command({ type: 'answer-undo', agree: true })).rejects.toThrow('Nobody is asking you');
  await guest.command({ type: 'answer-undo', agree: false });
  expect(await host.places()).toEqual([1, 1]);
  await host.command(UNDO);
  await guest.command({ type: 'answer-undo', agree: true });
  expect(await host.places()).toEqual([0, 0]);
});

test('a request to undo lapses when someone plays on', async () => {
  const { host, guest } = await sharedRace();
  await host.act('walk');
  await guest.act('walk');
  await host.command(UNDO);
  await guest.act('walk');
  expect((await host.look()).undoRequest).toBeNull();
});

test.each([
  ['undoing the end', (host) => host.command(UNDO)],
  ['playing on', (host) => host.act('play-on', 'host')],
])('%s starts a new seed, since the old one was shown', async (_, goOn) => {
  const { host } = await soloRace({ goal: 1 });
  await host.act('roll');
  const ended = (await host.look()).seed;
  await goOn(host);
  const { seed, over } = await host.look();
  expect([ended.text === null, over, seed.text, seed.hash === ended.hash]).toEqual([false, false, null, false]);
});
