import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { networkAddresses } from '../../src/server/addresses.ts';
import { installingOn, newsIn, whyMissing } from '../../src/server/sharing/cloudflared.ts';
import { Tunnel } from '../../src/server/sharing/tunnel.ts';
import { apiAt, duelInput } from '../support/api.ts';
import { standInCloudflare } from '../support/cloudflare.ts';
import { png } from '../support/pictures.ts';
import { scratchFolder, serveIn } from '../support/serve.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const next = (socket, event: string) => new Promise((resolve) => socket.once(event, resolve));

async function hosting({ flags = ['--share'], connects = true, env = {} } = {}) {
  const data = scratchFolder();
  const cloudflare = await standInCloudflare({ connects });
  const server = await serveIn({ ...cloudflare.env, ...env }, ['--data', data.path, ...flags]);
  onTestFinished(() => server.stop().finally(cloudflare.close).finally(data.remove));
  const api = apiAt(server.address);
  const owner = server.ownerLink.split('/').at(-1);
  const order = async (method: string, way = '') => (await api.call(method, `/api/owner/sharing${way}`, owner)).body;
  const game = await api.create({ game: 'final-stand', input: duelInput() });
  const invite = async () => (await game.post('/links', { for: 'guests' })).body;
  const anywhere = async () => (await order('GET')).anywhere;
  const opened = async () => {
    const tunnel = await cloudflare.nextTunnel();
    await soon(anywhere).toEqual({ state: 'open', addresses: [tunnel.address] });
    return tunnel;
  };
  return { cloudflare, server, api, owner, order, game, invite, anywhere, opened };
}

async function seatedAt(address: string, ticket: object) {
  const auth = { ...ticket, after: -1 };
  const socket = io(address, { transports: ['websocket'], forceNew: true, reconnection: false, auth });
  onTestFinished(() => void socket.close());
  await next(socket, 'update');
  return socket;
}

async function expectGuestsOnly(address: string, { owner, game, invite }) {
  const { call, game: through } = apiAt(address);
  const record = (await game.get('/record')).body;
  const refused = [
    await call('POST', '/api/games', undefined, { game: 'final-stand', preset: 'quick' }),
    await call('POST', '/api/%67ames', game.ticket.token, { game: 'final-stand', preset: 'quick' }),
    await call('POST', '/api/games/import', undefined, record),
    await call('GET', '/api/owner/games', owner),
    await call('DELETE', '/api/owner/sharing/anywhere', owner),
  ];
  for (const { status, body } of refused)
    expect([status, body.error.message]).toEqual([403, expect.stringContaining('link')]);
  expect((await call('GET', `/api/games/${game.ticket.id}`)).status).toBe(401);
  expect((await call('GET', '/api/door')).body).toEqual({ guestsOnly: true });
  expect(await (await fetch(address)).text()).toContain('<title>Standfast');

  const invitation = through(await invite());
  const onlooker = through((await game.post('/links', { for: 'onlookers' })).body);
  // A member would be told that this is not JSON: theirs alone is read.
  for (const outsider of [invitation, onlooker]) {
    expect((await outsider.get()).status).toBe(200);
    expect((await outsider.post('/commands', '{')).status).toBe(403);
  }
  const guest = through((await invitation.post('/members', { name: 'North' })).body);
  expect((await guest.post('/commands', { type: 'chat', text: 'Hello' })).status).toBe(200);
  const upload = async (path: string, token = '') =>
    (
      await fetch(`${address}/api${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: png(1, 8),
      })
    ).status;
  const tokens = [undefined, invitation.ticket.token, onlooker.ticket.token, guest.ticket.token];
  expect(await Promise.all(tokens.map((token) => upload(`/games/${game.ticket.id}/pictures`, token)))).toEqual([
    401, 403, 403, 201,
  ]);
  expect(await upload('/owner/shelf/pictures', owner)).toBe(403);
  return guest;
}

describe('friends anywhere', () => {
  test('an address is offered only while cloudflared says that it is connected', async () => {
    const { cloudflare, server, invite, anywhere } = await hosting({ connects: false });
    const tunnel = (await cloudflare.nextTunnel()).announce();
    expect(tunnel.args.join(' ')).toMatch(/^tunnel --config {2}--no-autoupdate --url http:\/\/127\.0\.0\.1:\d+$/);
    // The server answers to the tunnel's name once it has read it.
    await soon(async () => (await fetch(`${tunnel.direct}/healthz`)).status).toBe(200);
    expect([await anywhere(), (await invite()).addresses]).toEqual([{ state: 'connecting' }, []]);
    expect(server.output()).not.toContain('https');

    tunnel.connect();
    await soon(server.output).toContain(tunnel.address);
    expect((await invite()).addresses).toEqual([tunnel.address]);

    tunnel.drop();
    await soon(anywhere).toEqual({ state: 'stalled', problem: expect.stringMatching(/lost.*no recent network/) });
    await soon(server.log).toContain('lost its connection');
    expect((await invite()).addresses).toEqual([]);

    tunnel.connect();
    await soon(anywhere).toEqual({ state: 'open', addresses: [tunnel.address] });
  });

  test('only people with a link get in, and one click hangs up on them and nobody else', async () => {
    const host = await hosting({ flags: [] });
    expect((await host.api.call('PUT', '/api/owner/sharing/anywhere', host.game.ticket.token)).status).toBe(403);
    await Promise.all([host.order('PUT', '/anywhere'), host.order('PUT', '/anywhere')]);
    const tunnel = await host.opened();
    const guest = await expectGuestsOnly(tunnel.direct, host);
    // Its port is what marks a request, and no header.
    expect((await apiAt(tunnel.args.at(-1)).call('POST', '/api/games', undefined, {})).status).toBe(403);
    expect((await host.api.call('GET', '/api/door')).body).toEqual({ guestsOnly: false });

    const [far, near] = [
      await seatedAt(tunnel.args.at(-1), guest.ticket),
      await seatedAt(host.server.address, host.game.ticket),
    ];
    const [{ anywhere }] = await Promise.all([
      host.order('DELETE', '/anywhere'),
      next(far, 'disconnect'),
      tunnel.ended,
    ]);
    expect([anywhere.state, near.connected, (await host.invite()).addresses]).toEqual(['off', true, []]);

    await host.order('PUT', '/anywhere');
    expect((await host.opened()).address).not.toBe(tunnel.address);
  });

  test('rates are counted by the visitor whom Cloudflare names, whatever they say of themselves', async () => {
    const { opened, invite } = await hosting();
    const { direct } = await opened();
    const { id, token } = await invite();
    const status = async (visitor: string, claimed: number) => {
      const headers = {
        'x-visitor': visitor,
        'x-forwarded-for': `198.51.100.${claimed}`,
        authorization: `Bearer ${token}`,
      };
      return (await fetch(`${direct}/api/games/${id}/returns/ask`, { method: 'POST', headers })).status;
    };
    for (let n = 0; n < 30; n++) expect(await status(`2001:db8::${n}`, n)).toBe(400);
    expect([await status('2001:db8::ff', 99), await status('203.0.113.9', 1)]).toEqual([429, 400]);
  });

  test('a tunnel that fails or dies is reported, and can be tried again', async () => {
    const { cloudflare, server, order, anywhere, invite } = await hosting({ connects: false });
    const refusal = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host';
    (await cloudflare.nextTunnel()).die(refusal);
    await soon(anywhere).toEqual({ state: 'failed', problem: expect.stringContaining(refusal) });
    await soon(server.log).toContain('could not be opened');

    await order('PUT', '/anywhere');
    const second = (await cloudflare.nextTunnel()).announce().connect();
    await soon(anywhere).toMatchObject({ state: 'open' });
    process.kill(second.pid, 'SIGKILL');
    await soon(anywhere).toEqual({
      state: 'failed',
      problem: 'The tunnel has closed, and its links with it: cloudflared ended (SIGKILL).',
    });
    expect((await invite()).addresses).toEqual([]);
    await expect(fetch(second.args.at(-1))).rejects.toThrow();
  });

  test('one that does not connect is reported, and offered if it does after all', async () => {
    const cloudflare = await standInCloudflare({ connects: false });
    const statuses = [];
    vi.stubEnv('PATH', cloudflare.env.PATH);
    const running = new Tunnel(0, (status) => statuses.push(status), 0);
    vi.unstubAllEnvs();
    onTestFinished(() => running.stop().finally(cloudflare.close));
    const tunnel = (await cloudflare.nextTunnel()).announce();
    expect(statuses).toEqual([{ state: 'stalled', problem: expect.stringContaining('has not connected') }]);
    tunnel.connect();
    await soon(() => statuses.at(-1)).toEqual({ state: 'open', addresses: [tunnel.address] });
  });

  test('without cloudflared, the server says how to get it and goes on', async () => {
    const folder = scratchFolder();
    onTestFinished(folder.remove);
    const { server, order, anywhere } = await hosting({ env: { PATH: folder.path } });
    const installing = installingOn(process.platform);
    await soon(anywhere).toEqual({ state: 'failed', problem: whyMissing(process.platform), installing });
    await soon(server.log).toContain(installing.page);

    writeFileSync(join(folder.path, 'cloudflared'), '', { mode: 0o644 });
    await order('PUT', '/anywhere');
    await soon(anywhere).toEqual({ state: 'failed', problem: expect.stringContaining('cannot be run (EACCES)') });
  });

  test.each([
    ['SIGINT', 0],
    ['SIGTERM', 0],
    ['SIGHUP', null],
    ['SIGKILL', null],
  ])('cloudflared ends with the server, on %s', async (signal, code) => {
    const { server, opened } = await hosting();
    const tunnel = await opened();
    expect(await server.stop(signal)).toBe(code);
    await tunnel.ended;
    expect(server.log()).not.toContain('cannot reach');
  });

  test.each([
    ['2023-01-16T08:32:59Z INF Connection 5b1c-77 registered with protocol: quic connIndex=0', { connected: true }],
    ['2026-01-16T08:32:59Z \x1b[32mINF\x1b[0m Registered tunnel connection connIndex=0', { connected: true }],
    ['2026-01-16T08:32:59Z INF Unregistered tunnel connection connIndex=0', { connected: false }],
    ['2026-01-16T08:32:59Z INF Terms (https://www.cloudflare.com/website-terms/)', {}],
    ['2026-01-16T08:32:59Z INF https://a.trycloudflare.com.example.org', {}],
    ['2026-01-16T08:32:59Z ERR Request failed error="EOF" dest=https://a.trycloudflare.com type=http', {}],
    ['Bad \x07 news', { complaint: 'Bad \ufffd news' }],
  ])('reads %j', (line, news) => expect(newsIn(line)).toEqual(news));
});

describe.skipIf(networkAddresses().length === 0)('friends in this house', () => {
  test('come in at the server’s own port, by a link only, until the owner stops it', async () => {
    const host = await hosting({ flags: [] });
    const address = `http://${networkAddresses()[0]}:${host.server.port}`;
    await expect(fetch(address)).rejects.toThrow();
    for (let week = 0; week < 2; week++) {
      expect((await host.order('DELETE', '/house')).house).toEqual({ state: 'off' });
      expect((await host.order('PUT', '/house')).house.addresses[0]).toBe(address);
    }
    expect((await host.invite()).addresses).toContain(address);
    await soon(host.server.output).toContain(address);
    const socket = await seatedAt(address, (await expectGuestsOnly(address, host)).ticket);
    const elsewhere = get(address, { headers: { host: 'elsewhere.example' }, agent: false });
    expect((await next(elsewhere, 'response')).resume().statusCode).toBe(403);

    await Promise.all([host.order('DELETE', '/house'), next(socket, 'disconnect')]);
    await expect(fetch(address)).rejects.toThrow();
    expect((await host.invite()).addresses).toEqual([]);
  });

  test('--host stays open to all, beside a tunnel that is not', async () => {
    const { server, order, invite, opened } = await hosting({ flags: ['--host', networkAddresses()[0], '--share'] });
    const { address } = await opened();
    expect((await order('DELETE', '/house')).house).toEqual({ state: 'fixed', addresses: [server.address] });
    expect(await invite()).toMatchObject({ addresses: [address, server.address], guestsOnly: [address] });
  });
});
