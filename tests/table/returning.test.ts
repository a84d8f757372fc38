import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_CLAIMS } from '../../src/table/model/limits.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { race } from '../support/race.ts';
import { person, sharedRace } from './service.ts';

const WRONG = 'UUU-UUU';

async function nextWeek() {
  const table = await sharedRace();
  const { service, store, invitation, guest, guestId, host } = table;
  const onFault = (fault) => expect.unreachable(fault);
  return {
    ...table,
    code: (await guest.look()).returnCode,
    /** Another server on the same store, or this one after a restart. */
    elsewhere: () => new GameService({ store, loadBox: async () => race, onFault }).returning,
    byCode: (code: string, member = guestId) => service.returning.byCode(invitation, member, code),
    ask: (client = 'home', member = guestId) => service.returning.ask(invitation, member, client),
    answerTo: ({ claim }) => service.returning.answer(invitation, claim),
    nod: ({ number }, agree = true) => host.command({ type: 'answer-claim', number, agree }),
  };
}

function later(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

test('a code gives a guest their seat and whispers back, however it is typed', async () => {
  const { service, host, guestId, code, byCode } = await nextWeek();
  await host.command({ type: 'chat', text: 'psst', to: guestId });
  expect(code).toMatch(/^[\dA-Z]{3}-[\dA-Z]{3}$/);
  const misread = code.replaceAll('0', 'O').replaceAll('1', 'l').toLowerCase();
  for (const typed of [code, ` ${misread.replace('-', ' ')}.`, code.replace('-', '–')]) {
    const back = person(service, await byCode(typed));
    expect(await back.look()).toMatchObject({ you: guestId, turns: [{ seat: 'p2' }], returnCode: code });
    expect(await back.entries()).toContainEqual(expect.objectContaining({ text: 'psst' }));
  }
  await expect(byCode('K7M')).rejects.toThrow('6 letters and digits');
});

test('a code is in nobody else’s view, and in no record or log', async () => {
  const { service, host, guest, invitation, code, byCode, ask } = await nextWeek();
  await byCode(code);
  const { claim } = await ask();
  const others = [
    host.ticket,
    invitation,
    await service.join(invitation, 'Other'),
    await service.link(host.ticket, { for: 'onlookers' }),
  ];
  const seen = await Promise.all(others.flatMap((ticket) => [service.look(ticket, -1), service.record(ticket)]));
  const text = JSON.stringify([seen, await guest.record(), await guest.entries(), await service.list()]);
  for (const hidden of [code, code.replace('-', ''), claim]) expect(text).not.toContain(hidden);
  expect(await guest.look()).not.toHaveProperty('claims');
});

test('nobody returns as the host, with another’s code, or by any link but an invitation', async () => {
  const { service, host, guest, guestId, invitation, code, byCode, ask } = await nextWeek();
  const other = person(service, await service.join(invitation, 'Other'));
  await expect(byCode((await other.look()).returnCode)).rejects.toThrow('not the code of Guest');
  await expect(byCode(code, 'host')).rejects.toThrow('never opens the host');
  await expect(ask('home', 'host')).rejects.toThrow('never opens the host');
  for (const member of ['onlooker', 'constructor'])
    await expect(ask('home', member)).rejects.toThrow('not at this table');
  for (const ticket of [other.ticket, await service.link(host.ticket, { for: 'onlookers' })])
    await expect(service.returning.byCode(ticket, guestId, code)).rejects.toThrow('not an invitation');
  const { number } = await ask();
  await expect(other.command({ type: 'answer-claim', number, agree: true })).rejects.toThrow('Only the host');

  await guest.command({ type: 'change-code' });
  await expect(byCode(code)).rejects.toThrow('not the code');
  await byCode((await guest.look()).returnCode);
});

test('five wrong codes an hour are all that any number of servers allow, and the nod still works', async () => {
  const { elsewhere, invitation, guestId, code, byCode, ask, nod, answerTo } = await nextWeek();
  const tries = Array.from({ length: 12 }, () => elsewhere().byCode(invitation, guestId, WRONG));
  const codes = (await Promise.allSettled(tries)).map(({ reason }) => reason.code);
  expect(codes.sort()).toEqual([...Array(5).fill('forbidden'), ...Array(7).fill('too-fast')]);
  // This server has not seen those tries yet.
  await expect(byCode(code)).rejects.toThrow('try again in 60 minutes');

  const asking = await ask();
  await nod(asking);
  expect((await answerTo(asking)).state).toBe('agreed');
  later(61);
  await byCode(code);
});

test('of two who claim one name, the host lets in one by their number, and the other is turned away', async () => {
  const { service, host, guestId, ask, nod, answerTo } = await nextWeek();
  const [prankster, real] = [await ask('afar'), await ask()];
  expect((await host.look()).claims).toEqual([prankster, real].map(({ number }) => ({ member: guestId, number })));
  expect(await answerTo(real)).toEqual({ state: 'waiting' });
  await nod(real);
  await expect(nod(prankster)).rejects.toThrow('no longer waiting');
  for (const other of [prankster, { claim: real.number }]) expect(await answerTo(other)).toEqual({ state: 'refused' });
  expect((await person(service, await answerTo(real)).look()).you).toBe(guestId);
  expect((await host.look()).claims).toEqual([]);
});

test('a claim ends when it is refused, withdrawn or half an hour old', async () => {
  const { service, host, invitation, ask, nod, answerTo } = await nextWeek();
  const [refused, withdrawn, left] = [await ask(), await ask(), await ask()];
  await nod(refused, false);
  await service.returning.withdraw(invitation, withdrawn.claim);
  expect((await host.look()).claims).toMatchObject([{ number: left.number }]);
  await expect(nod({})).rejects.toThrow('no longer waiting');
  later(31);
  await expect(nod(left)).rejects.toThrow('no longer waiting');
  for (const asking of [refused, withdrawn, left]) expect(await answerTo(asking)).toEqual({ state: 'refused' });
});

test('a flood of claims pushes out only its own, and can be refused at once', async () => {
  const { host, ask, nod, answerTo } = await nextWeek();
  const flood = () => Promise.all(Array.from({ length: 2 * MAX_CLAIMS }, () => ask('afar')));
  await flood();
  const real = await ask();
  await flood();
  expect([(await host.look()).claims.length, await answerTo(real)]).toEqual([MAX_CLAIMS, { state: 'waiting' }]);
  await nod({}, false);
  expect((await host.look()).claims).toEqual([]);
});

test('a guest who was removed does not return, even after a nod', async () => {
  const { service, host, guestId, code, byCode, ask, nod } = await nextWeek();
  const asking = await ask();
  await nod(asking);
  await host.command({ type: 'remove', member: guestId });
  await expect(byCode(code)).rejects.toThrow('no longer opens');
  const fresh = await service.link(host.ticket, { for: 'guests' });
  await expect(service.returning.byCode(fresh, guestId, code)).rejects.toThrow('not at this table');
  await expect(service.returning.ask(fresh, guestId, 'home')).rejects.toThrow('not at this table');
  expect(await service.returning.answer(fresh, asking.claim)).toEqual({ state: 'refused' });
});

test('a rematch keeps the codes, and the count of wrong ones', async () => {
  const { service, host, guestId, code, byCode } = await nextWeek();
  await expect(byCode(WRONG)).rejects.toThrow('4 tries left');
  const invitation = await service.link(await service.rematch(host.ticket, { change: 'same' }), { for: 'guests' });
  await expect(service.returning.byCode(invitation, guestId, WRONG)).rejects.toThrow('3 tries left');
  const back = person(service, await service.returning.byCode(invitation, guestId, code));
  expect(await back.look()).toMatchObject({ id: invitation.id, turns: [{ seat: 'p2' }] });
});
