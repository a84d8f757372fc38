import { cpSync } from 'node:fs';
import { join } from 'node:path';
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
