import { io } from 'socket.io-client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Addresses } from '../../src/server/addresses.ts';
import { apiAt, duelInput } from '../support/api.ts';
import { type Served, scratchFolder, serve } from '../support/serve.ts';

const data = scratchFolder();
let server: Served;
beforeAll(async () => {
  server = await serve(['--data', data.path]);
});
afterAll(() => server.stop().finally(data.remove));

const duel = () => apiAt(server.address).create({ game: 'final-stand', input: duelInput() });
const next = (socket, event: string) => new Promise((resolve) => socket.once(event, resolve));

function connect(auth: object) {
  const socket = io(server.address, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth: { after: -1, ...auth },
  });
  onTestFinished(() => void socket.close());
  return socket;
}

test('a socket needs a token of its game', async () => {
  const [game, other] = [await duel(), await duel()];
  expect(await next(connect({ ...game.ticket, token: other.ticket.token }), 'ended')).toMatchObject({
    code: 'forbidden',
  });
  expect(await next(connect({ id: 7 }), 'ended')).toMatchObject({ code: 'malformed' });
});

test("a socket's messages are held to the limits on nesting, text, rate and size", async () => {
  const game = await duel();
  const socket = connect(game.ticket);
  await next(socket, 'update');
  const refusal = async (event: string, message: unknown) => (await socket.emitWithAck(event, message)).error;

  expect((await refusal('act', JSON.parse(`${'['.repeat(30)}${']'.repeat(30)}`))).message).toContain('nests deeper');
  expect((await refusal('command', { type: 'chat', text: 'x'.repeat(1001) })).message).toContain('1000');
  const flood = await Promise.all(Array.from({ length: 2000 }, () => refusal('act', {})));
  expect(new Set(flood.map(({ code }) => code))).toEqual(new Set(['malformed', 'too-fast']));
  socket.emit('command', 'x'.repeat(600_000));
  await next(socket, 'disconnect');
  expect((await game.get()).body.seq).toBe(0);
});

test('deleting a game closes it for those who are watching', async () => {
  const { ticket } = await duel();
  const socket = connect(ticket);
  await next(socket, 'update');
  const [why] = await Promise.all([
    next(socket, 'ended'),
    apiAt(server.address).call('DELETE', `/api/games/${ticket.id}`, ticket.token),
  ]);
  expect(why.message).toContain('deleted');
});

test('a server on loopback has no address to share, and only one behind a proxy believes the proxy', () => {
  const request = { address: '127.0.0.1', headers: { 'x-forwarded-for': 'claimed, seen' } };
  const [plain, proxied] = [
    new Addresses('127.0.0.1', undefined),
    new Addresses('127.0.0.1', 'https://example.org/games/'),
  ];
  expect([plain.shared(1), plain.clientOf(request)]).toEqual([[], '127.0.0.1']);
  expect([proxied.shared(1), proxied.clientOf(request)]).toEqual([['https://example.org/games'], 'seen']);
});

test('without a port, a second server takes the next that is free', async () => {
  const { startServer } = await import('../../src/server/server.ts');
  const servers = [await startServer({ data: data.path }), await startServer({ data: data.path })];
  const statuses = await Promise.all(servers.map(async ({ address }) => (await fetch(`${address}/healthz`)).status));
  for (const running of servers) await running.close();
  expect(statuses).toEqual([200, 200]);
  expect(servers[0].address).not.toBe(servers[1].address);
});
