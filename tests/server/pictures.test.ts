import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withPictures } from '../../src/table/pictures/files.ts';
import { imageFrom } from '../../src/table/pictures/image.ts';
import { apiAt, duelInput } from '../support/api.ts';
import { asPhoto, image, JPEG, png, UNFIT } from '../support/pictures.ts';
import { BIN, type Served, scratchFolder, serve } from '../support/serve.ts';

const data = scratchFolder();
let server: Served;
let api: ReturnType<typeof apiAt>;
beforeAll(async () => {
  server = await serve(['--data', data.path, '--no-rate-limit']);
  api = apiAt(server.address);
});
afterAll(() => server.stop().finally(data.remove));

const standfast = (...args: string[]) =>
  execFileSync(process.execPath, [BIN, ...args], { encoding: 'utf8', maxBuffer: 1e8 });
const fetchPicture = ({ id, token }, name: string) =>
  fetch(`${server.address}/api/games/${id}/pictures/${name}`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });

async function duel(portrait?: string) {
  const input = duelInput();
  Object.assign(input.party[0].sheet, { portrait });
  return api.create({ game: 'final-stand', input });
}

test('a photo is served without its place, only as a picture, and only with a token of its game', async () => {
  const { name } = imageFrom(JPEG);
  const [host, another] = [await duel(name), await duel(name)];
  const guest = await host.seat('p2');
  expect(await host.post('/pictures', asPhoto(JPEG))).toEqual({ status: 201, body: { picture: name } });

  const served = await fetchPicture(guest.ticket, name);
  expect(Buffer.from(await served.arrayBuffer())).toEqual(JPEG);
  expect(Object.fromEntries(served.headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; sandbox",
    'cache-control': 'private, max-age=31536000, immutable',
    vary: 'authorization',
  });
  for (const [ticket, status] of [
    [{ id: host.ticket.id }, 401],
    [{ ...another.ticket, id: host.ticket.id }, 403],
    [another.ticket, 404],
  ]) {
    const refused = await fetchPicture(ticket, name);
    expect([refused.status, refused.headers.get('cache-control')]).toEqual([status, 'no-store']);
  }
  expect((await fetchPicture(host.ticket, 'portrait.png')).status).toBe(400);
  expect((await fetch(server.address)).headers.get('content-security-policy')).toContain("img-src 'self' data: blob:;");
});

test('what is huge, broken or disguised is refused in words, whatever it is called, and nothing is kept', async () => {
  const host = await duel();
  for (const [, bytes, said] of [
    ...UNFIT,
    ['huge', Buffer.alloc(3_000_000), /the limit is 2 MB/],
    ['long and cut short', png(0, 400).subarray(0, -20), /cut short/],
  ]) {
    const { status, body } = await host.post('/pictures', bytes);
    expect([status, body.error.message]).toEqual([/limit/.test(said.source) ? 413 : 400, expect.stringMatching(said)]);
  }
  expect((await host.post('/pictures', { picture: 'a name' })).body.error.message).toContain('not a picture');
  for (const readers of ['onlookers', 'guests']) {
    const link = api.game((await host.post('/links', { for: readers })).body);
    expect((await link.post('/pictures', png())).status).toBe(403);
  }
  expect((await host.get('/pictures')).body).toEqual({ pictures: [] });
});

test('a record may pass 32 MB by its pictures, and by nothing else', async () => {
  const large = Array.from({ length: 12 }, (_, seed) => image(seed, 705));
  const host = await duel();
  for (const { name, bytes } of large) {
    await host.post('/pictures', bytes);
    const { seq } = (await host.get()).body;
    await host.post('/actions', { seq, seat: 'p1', action: { type: 'dress', fighter: 'p1', portrait: name } });
  }
  const record = JSON.stringify((await host.get('/record')).body);
  const padded = (megabytes: number) =>
    api.call('POST', '/api/games/import', undefined, record + ' '.repeat(megabytes << 20));
  expect((await api.game((await padded(5)).body).get('/pictures')).body.pictures).toHaveLength(12);
  expect((await padded(33)).body.error).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining('not counting'),
  });
  for (const { id } of (await api.call('GET', '/api/owner/games', ownerToken())).body) {
    const { token } = (await api.call('POST', `/api/owner/games/${id}/links`, ownerToken(), {})).body;
    await api.call('DELETE', `/api/games/${id}`, token);
  }
});

const ownerToken = () => server.ownerLink.split('/').at(-1);

test('the command line carries the pictures of a sheet, a game and the shelf', async () => {
  const [face, other] = [image(1, 300), image(2)];
  const sheet = join(data.path, 'sheet.yaml');
  const text = `${standfast('sheet', 'Hunting Tiger Smooth Operator', '--yaml')}portrait: ${face.name}\n`;
  writeFileSync(sheet, await withPictures(text, async () => face.bytes));
  expect(standfast('sheet', sheet, '--yaml')).toContain(Buffer.from(face.bytes).toString('base64'));

  await api.call('PUT', '/api/owner/shelf', ownerToken(), { kind: 'character', name: 'Feng & co', text });
  const path = '/api/owner/shelf/pictures?kind=character&name=Feng+%26+co';
  expect((await api.call('POST', path, undefined, face.bytes)).status).toBe(401);
  expect((await api.call('POST', path, ownerToken(), face.bytes)).status).toBe(201);
  const host = await duel(other.name);
  await host.post('/pictures', other.bytes);

  const [file, elsewhere] = [join(data.path, 'backup.json'), join(data.path, 'elsewhere')];
  const backup = standfast('export', '--data', data.path);
  writeFileSync(file, backup);
  standfast('import', file, '--data', elsewhere);
  const carried = (some: string) => {
    const { shelf, games } = JSON.parse(some);
    return [...shelf, ...games].flatMap(({ pictures = {} }) => Object.entries(pictures)).sort();
  };
  expect(carried(backup).map(([name]) => name)).toEqual(expect.arrayContaining([face.name, other.name]));
  expect(carried(standfast('export', '--data', elsewhere))).toEqual(carried(backup));
});
