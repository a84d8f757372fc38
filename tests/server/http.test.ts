import { readdirSync, readFileSync } from 'node:fs';
import { get as httpGet } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { type Served, scratchFolder, serve } from '../support/serve.ts';

const data = scratchFolder();
const FLAGS = [
  '--data',
  data.path,
  '--no-rate-limit',
  '--log-level',
  'info',
  '--public-url',
  'https://games.example.org',
];
const QUICK_FIGHT = { game: 'final-stand', preset: 'quick' };
let server: Served;
let api: ReturnType<typeof apiAt>;

async function start() {
  server = await serve(FLAGS);
  api = apiAt(server.address);
}
beforeAll(start);
afterAll(() => server.stop().finally(data.remove));

describe.each([
  ['final-stand', 'quick'],
  ['final-stand', 'story'],
  ['last-stand', 'quick'],
])('%s, preset %s', (game, preset) => {
  test('hints play it to its end, and its record imports as the same game', async () => {
    const played = await api.create({ game, preset });
    await played.follow(game === 'final-stand' ? 1 : 3);
    const midway = (await played.get('/record')).body;
    expect(midway.seed).toBeUndefined();
    const copy = api.game((await api.call('POST', '/api/games/import', undefined, midway)).body);
    const { seq, view, decision } = (await played.get()).body;
    expect((await copy.get()).body).toMatchObject({ seq, view, decision, verified: true });

    await copy.follow();
    expect((await copy.get()).body).toMatchObject({ over: true, decision: null });
    const record = (await copy.get('/record')).body;
    expect(record.seed).toMatch(/^[0-9a-f]{48}$/);
    expect(JSON.stringify(record)).not.toContain(copy.ticket.token);
    const again = api.game((await api.call('POST', '/api/games/import', undefined, record)).body);
    expect((await again.get('/record')).body).toEqual(record);
    expect(server.log()).not.toContain('"level":50');
  });
});

test('a restart comes back to the same decision, on any port, with the game in the owner’s list', async () => {
  const game = await api.create(QUICK_FIGHT);
  await game.follow(1);
  const before = (await game.get()).body;
  expect(await server.stop()).toBe(0);
  await start();
  expect((await api.game(game.ticket).get()).body).toEqual(before);

  const owner = server.ownerLink.split('/').at(-1);
  expect((await api.call('GET', '/api/owner/games', owner)).body[0]).toMatchObject({ id: before.id, outcome: null });
  const { body: ticket } = await api.call('POST', `/api/owner/games/${before.id}/links`, owner, {});
  expect((await api.game(ticket).get()).body).toEqual(before);
  expect((await api.call('GET', '/api/owner/games', ticket.token)).status).toBe(403);
});

test('refusals come in the order token, seq, action, name their cause, and change nothing', async () => {
  const [game, other] = [await api.create(QUICK_FIGHT), await api.create(QUICK_FIGHT)];
  await game.follow(1);
  const before = (await game.get()).body;
  const { seq } = before;
  const send = async (token, body) => {
    const { status, body: answer } = await api.call('POST', `/api/games/${before.id}/actions`, token, body);
    return `${status} ${answer.error.code}: ${answer.error.message}`;
  };
  const { token } = game.ticket;
  expect(await send(undefined, '{broken')).toMatch(/^401 unauthorised/);
  expect(await send('guess', { seq: 999 })).toMatch(/^401/);
  expect(await send(other.ticket.token, { seq: 999 })).toMatch(/^403 forbidden/);
  expect(await send(token, { seq: 999, action: 5 })).toMatch(/^409 stale/);
  expect(await send(token, { seq: 0, action: 5 })).toMatch(/^409 stale/);
  expect(await send(token, { action: {} })).toMatch(/^400 malformed: request\.seq/);
  expect(await send(token, { seq, action: { type: 'moonwalk' } })).toMatch(/^400 malformed: action\.type/);
  expect(await send(token, { seq, action: { type: 'simultaneous', on: true } })).toMatch(/^422 illegal/);
  expect(await send(token, '{broken')).toMatch(/^400 malformed: .*JSON/);
  expect(await send(token, `{"seq":${seq},"action":${'['.repeat(5000)}${']'.repeat(5000)}}`)).toMatch(
    /^400 .*nests deeper/,
  );
  expect(await send(token, { seq, action: 'x'.repeat(600_000) })).toMatch(/^413 too-large: .*512 kB/);
  expect((await game.get()).body).toEqual(before);
});

test.each([
  [{ game: 'chess', preset: 'quick' }, 'request.game'],
  [{ game: 'final-stand', preset: 'quik' }, 'did you mean quick?'],
  [{ game: 'final-stand', preset: 'constructor' }, 'no preset'],
  [{ game: 'final-stand' }, 'give a preset or an input'],
  [{ game: 'final-stand', input: { mode: 'fight' } }, 'input.party'],
  [{ ...QUICK_FIGHT, pack: 'final-stand: [' }, 'line 1'],
])('a game is not made from %j', async (request, cause) => {
  const { status, body } = await api.call('POST', '/api/games', undefined, request);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('the expert gives a legal hint from its worker thread', async () => {
  const game = await api.create(QUICK_FIGHT);
  const { seq, action } = (await game.get('/hint?bot=expert')).body;
  expect((await game.post('/actions', { seq, action })).status).toBe(200);
  expect((await game.get('/hint?bot=oracle')).status).toBe(400);
});

test('other sites are turned away by Host and by Origin, sockets too', async () => {
  const status = (path, headers) =>
    new Promise((resolve) =>
      httpGet(`${server.address}${path}`, { headers, agent: false })
        .on('response', (response) => resolve(response.resume().statusCode))
        .on('upgrade', (response, socket) => resolve(socket.destroy() && response.statusCode)),
    );
  expect(await status('/healthz', { host: 'elsewhere.example' })).toBe(403);
  expect(await status('/healthz', { origin: 'https://elsewhere.example' })).toBe(403);
  expect(await status('/healthz', { host: 'games.example.org', origin: 'https://games.example.org' })).toBe(200);

  const upgrade = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': 'c3RhbmRmYXN0IHNvY2tldA==',
  };
  const socket = '/socket.io/?EIO=4&transport=websocket';
  expect(await status(socket, { ...upgrade, origin: server.address })).toBe(101);
  expect(await status(socket, { ...upgrade, origin: 'https://elsewhere.example' })).toBe(400);
});

test('the page comes with a content security policy, and links use the public address', async () => {
  expect((await fetch(server.address)).headers.get('content-security-policy')).toContain("script-src 'self';");
  const { body } = await (await api.create(QUICK_FIGHT)).post('/links', { for: 'guests' });
  expect(body.addresses).toEqual(['https://games.example.org']);
});

test('tokens are in neither the log nor the store', async () => {
  const game = await api.create(QUICK_FIGHT);
  await game.follow(1);
  const kept = server.log() + readdirSync(data.path).map((file) => readFileSync(join(data.path, file), 'latin1'));
  expect(kept).toContain(game.ticket.id);
  expect(kept).not.toContain(game.ticket.token);
  expect(kept).not.toContain(server.ownerLink.split('/').at(-1));
});

test('too many new games in a minute are refused, and play goes on', async () => {
  const limited = await serve(['--data', data.path]);
  const { call, create } = apiAt(limited.address);
  const game = await create(QUICK_FIGHT);
  const answers = await Promise.all(Array.from({ length: 125 }, () => call('POST', '/api/games', undefined, {})));
  const { status } = await game.get();
  await limited.stop();
  expect(answers.filter(({ body }) => body.error.code === 'too-fast')).toHaveLength(6);
  expect(status).toBe(200);
});

test('a busy port is named if it was asked for', async () => {
  await expect(serve(['--data', data.path, '--port', server.port])).rejects.toThrow(`port ${server.port} is in use`);
});

test.each([
  ['final-stand', (input) => ({ ...input.party[0].sheet, name: 'Latecomer', stereotype: null })],
  ['last-stand', () => ({ name: 'Latecomer', quality: 3, rules: [] })],
])('a guest who brings a character to %s plays the rematch from its start', async (game, characterFor) => {
  const host = await api.create({ game, preset: 'quick' });
  const invitation = api.game((await host.post('/links', { for: 'guests' })).body);
  const guest = api.game((await invitation.post('/members', { name: 'Guest' })).body);
  const character = characterFor((await host.get('/record')).body.setup.input);
  expect((await guest.post('/commands', { type: 'enrol', character })).status).toBe(200);
  await host.post('/rematch', {});
  const sequel = api.game((await guest.post('/rematch', {})).body);
  const { seats, you, decision, view } = (await sequel.get()).body;
  expect(seats.filter(({ member }) => member === you)).toMatchObject([{ id: 'p2', name: 'Latecomer' }]);
  if (game === 'last-stand') expect(decision).not.toBeNull();
  else expect(view).toMatchObject({ fight: { party: ['p1', 'p2'] }, settings: { simultaneous: true } });
});
