import { expect, test, vi } from 'vitest';
import { think } from '../../src/table/play/think.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { race } from '../support/race.ts';
import { person, sharedRace, soloRace } from './service.ts';

test('the computer answers a move, and says why', async () => {
  const { host } = await soloRace();
  await host.act('walk');
  expect(await host.places()).toEqual([1, 1]);
  expect((await host.entries()).at(-1)).toMatchObject({ seat: 'p2', by: null, reason: 'It likes to walk.' });
});

test('each event carries the dice that led to it, and whose they were', async () => {
  const { host } = await soloRace();
  await host.act('roll');
  const [, { dice, lines }] = await host.entries();
  expect(lines).toEqual([
    {
      event: { type: 'moved', id: 'p1', at: dice[0] + dice[1] },
      rolls: dice.map((face) => ({ purpose: 'pace', roller: 'p1', seat: 'p1', faces: [face] })),
    },
  ]);
});

test('a request is checked in the order seat, seq, action, and a refusal changes nothing', async () => {
  const { service, host } = await soloRace();
  await host.act('walk');
  const before = await host.look();
  const refusal = (request) => service.act(host.ticket, request).catch(({ code }) => code);
  expect(await refusal({ seq: 99, seat: 'p2', action: 'nonsense' })).toBe('forbidden');
  expect(await refusal({ seq: 99, action: 'nonsense' })).toBe('stale');
  expect(await refusal({ seq: 0, action: { type: 'walk' } })).toBe('stale');
  await expect(service.act(host.ticket, { seq: before.seq, action: { type: 'fly' } })).rejects.toThrow(/action\.type/);
  await expect(service.act(host.ticket, { seq: before.seq, action: { type: 'play-on' } })).rejects.toThrow(
    'Only the host may.',
  );
  expect(await host.look()).toEqual(before);
});

test("an action that crosses another player's unrelated one is taken, but never twice", async () => {
  const { service, host, guest } = await sharedRace();
  const request = { seq: (await host.look()).seq, action: { type: 'walk' } };
  await guest.command({ type: 'chat', text: 'Go!' });
  const results = await Promise.allSettled([host, guest, guest].map(({ ticket }) => service.act(ticket, request)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
  expect(await host.places()).toEqual([1, 1]);
});

test("an action is stale once another has changed its seat's decision", async () => {
  const { service, host, guest } = await sharedRace();
  const { seq } = await host.look();
  await guest.act('shove');
  await expect(service.act(host.ticket, { seq, action: { type: 'walk' } })).rejects.toMatchObject({ code: 'stale' });
});

test('a game with no person in any seat is left alone', async () => {
  const { host } = await soloRace();
  await host.command({ type: 'bot', seat: 'p1', bot: 'standard' });
  expect(await host.places()).toEqual([0, 0]);
  await host.command({ type: 'bot', seat: 'p1', bot: null });
  expect((await host.look()).decision).toEqual({ type: 'move', at: 0 });
});

test('a bot that breaks the rules is reported, and play goes on', async () => {
  const { host, faults } = await soloRace({ bots: { p2: 'expert' } });
  await host.act('walk');
  expect(await host.places()).toEqual([1, 1]);
  expect(faults).toHaveLength(1);
});

test('a bot is told nothing that its seat may not know', async () => {
  const spy = vi.fn(think);
  const { host } = await soloRace({ serviceOptions: { think: spy } });
  await host.act({ type: 'note', text: 'my plan' });
  await host.act('walk');
  await host.look();
  expect(spy).toHaveBeenCalled();
  expect(JSON.stringify(spy.mock.calls.map(([question]) => question))).not.toContain('my plan');
});

test('a slow computer turn holds up neither other games nor its own chat', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const slow = async (question, box) =>
    question.bot === 'greedy' ? held.then(() => think(question, box)) : think(question, box);
  const { service, host } = await soloRace({ bots: { p2: 'greedy' }, serviceOptions: { think: slow } });
  await host.act('walk');
  await host.command({ type: 'chat', text: 'Any day now.' });
  const other = person(service, await service.create({ game: 'last-stand', preset: 'quick' }));
  await other.act('walk');
  expect(await other.places()).toEqual([1, 1]);
  release();
  expect((await host.places())[1]).toBeGreaterThan(1);
});

test('another server finishes the turn of one that died, and a stale cache is no obstacle', async () => {
  const { service, store, host } = await soloRace();
  const dying = new GameService({ store, loadBox: async () => race, think: () => new Promise(() => {}), onFault() {} });
  await service.look(host.ticket);
  await dying.act(host.ticket, { seq: 0, action: { type: 'walk' } });
  expect(await host.places()).toEqual([1, 1]);
  await expect(dying.act(host.ticket, { seq: 2, action: { type: 'walk' } })).resolves.toEqual({ seq: 3 });
});

test('while the store fails an action is refused, and it is taken once the store is back', async () => {
  const { store, host } = await soloRace();
  vi.spyOn(store, 'commit').mockRejectedValueOnce(new Error('disk full'));
  const service = new GameService({ store, loadBox: async () => race, onFault() {} });
  const request = { seq: 0, action: { type: 'walk' } };
  await expect(service.act(host.ticket, request)).rejects.toMatchObject({ code: 'unavailable' });
  expect(await host.places()).toEqual([0, 0]);
  await expect(service.act(host.ticket, request)).resolves.toEqual({ seq: 1 });
  await service.settled(host.ticket);
});

test('resigning ends the game and shows its seed', async () => {
  const { host } = await soloRace();
  await host.command({ type: 'resign' });
  expect(await host.look()).toMatchObject({ over: true, decision: null, seed: { text: expect.any(String) } });
  await expect(host.act('walk')).rejects.toThrow('resigned');
});

test('a rematch keeps the company, each with a ticket of their own', async () => {
  const { service, host, guest } = await sharedRace();
  await expect(service.rematch(guest.ticket, { change: 'same' })).rejects.toThrow('has not started a rematch');
  const sequel = await service.rematch(host.ticket, { change: 'harder' });
  const { id, view, turns } = await person(service, await service.rematch(guest.ticket, { change: 'same' })).look();
  expect([id, view.goal, turns[0].seat]).toEqual([sequel.id, 1010, 'p2']);
});

test('with no seat named, an action is for the seat that the decision and the hint are for', async () => {
  const backwards = { ...race, rules: { ...race.rules, toAct: (state) => race.rules.toAct(state).toReversed() } };
  const { service, host } = await soloRace({
    input: { goal: 1000, people: 2, computers: 0 },
    serviceOptions: { loadBox: async () => backwards },
  });
  expect((await service.hint(host.ticket)).seat).toBe('p1');
  await host.act('walk');
  expect(await host.places()).toEqual([1, 0]);
});
