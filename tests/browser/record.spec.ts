import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../src/table/model/days.ts';
import { apiAt } from '../support/api.ts';
import { scratchFolder, serve } from '../support/serve.ts';
import { button, createGame, expect, expectAccessible, SEED, test } from './fixtures.ts';

test('the owner’s record has the games of format 1, but no visitor’s and no practice, and outlives them', async ({
  page,
  browser,
}) => {
  const data = scratchFolder();
  cpSync('tests/fixtures/format-1/standfast.db', join(data.path, 'standfast.db'));
  const server = await serve(['--data', data.path]);
  const owner = server.ownerLink.split('/').at(-1);
  const old = (await apiAt(server.address).call('GET', '/api/owner/games', owner)).body.filter(
    ({ outcome }) => outcome,
  );
  expect(old.length).toBeGreaterThan(0);
  for (const mark of [{ player: 'a-visitor' }, { practice: true }]) {
    const game = await createGame(server, { game: 'final-stand', preset: 'quick', ...mark });
    await game.post('/commands', { type: 'resign' });
  }

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(server.ownerLink);
  await button(page, 'Clear out old games').click();
  await page.getByRole('radio', { name: 'Any time' }).check();
  await page.getByRole('switch', { name: 'Unfinished games too' }).click();
  await button(page, /^Delete \d+ games$/).click();
  await button(page, 'Delete them').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const another = await browser.newPage();
  for (const each of [page, another]) {
    await each.goto(server.ownerLink);
    await each.getByRole('link', { name: 'Your record' }).click();
    const heroes = each.getByRole('region', { name: 'Hall of heroes' }).getByRole('listitem');
    await expect(heroes).toHaveCount(old.length);
    for (const { outcome } of old) await expect(heroes.filter({ hasText: outcome.summary }).first()).toBeVisible();
  }
  await another.close();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await server.stop();
  data.remove();
});

test('the home page deletes practice that is a day old, but no real game and nobody else’s practice', async ({
  page,
  server,
}) => {
  const [practice, real, visited] = await Promise.all(
    [true, false, true].map((practice) => createGame(server, { game: 'final-stand', preset: 'quick', practice })),
  );
  const { token: invitation } = (await visited.post('/links', { for: 'guests' })).body;
  const guest = await apiAt(server.address).call('POST', `/api/games/${visited.ticket.id}/members`, invitation, {
    name: 'Guest',
  });
  for (const { id, token } of [practice.ticket, real.ticket, guest.body]) {
    await page.goto(`/#/game/${id}/${token}`);
    await expect(page.getByRole('log')).toBeAttached();
    await page.goto('about:blank');
  }
  const deleted: string[] = [];
  page.on('request', (request) => request.method() === 'DELETE' && deleted.push(request.url().split('/').at(-1)));
  const visitAfter = async (days: number) => {
    await page.clock.setFixedTime(Date.now() + days * DAY_MS);
    await page.goto('about:blank');
    await page.goto('/#/', { waitUntil: 'networkidle' });
    await expect(page.locator('a[href^="#/game/"]')).toHaveCount(1);
  };

  await visitAfter(0.9);
  expect(deleted).toEqual([]);
  await visitAfter(1.1);
  await expect.poll(async () => (await practice.get()).status).toBe(404);
  expect(deleted).toEqual([practice.ticket.id]);
});

for (const study of ['Review', 'Play from here'])
  test(`${study} in the middle of a run is help, and its ending says so`, async ({ page, server }) => {
    const game = await createGame(server, { game: 'final-stand', preset: 'quick', seed: `${SEED}/study` });
    const { id, token } = game.ticket;
    const helps = async () => (await game.get('/run')).body.run.helps;
    await page.goto(`/#/game/${id}/${token}`);
    await expect(button(page, 'Hint')).toBeVisible();
    await page.goto(`/#/replay/${id}`);
    await expect(button(page, study)).toBeVisible();
    expect(await helps()).toEqual([]);
    await button(page, study).click();
    await expect.poll(helps).toEqual(['hint']);

    await game.follow();
    await page.goto(`/#/game/${id}`);
    await expect(page.getByText(/^Your record at Final Stand.+Hint/i)).toBeVisible();
  });
