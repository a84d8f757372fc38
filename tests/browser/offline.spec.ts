import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { dayAt, dayBefore, seedOfDay } from '../../src/table/model/days.ts';
import { carrying } from '../../src/table/pictures/carried.ts';
import { FORMAT } from '../../src/table/saves/formats.ts';
import { apiAt, duelInput } from '../support/api.ts';
import { image } from '../support/pictures.ts';
import { scratchFolder } from '../support/serve.ts';
import { buildSite, hostSite } from '../support/site.ts';
import { winByDecree } from './final-stand-table.ts';
import { button, createGame, expect, settled, test } from './fixtures.ts';

const site = scratchFolder();
const SLOW = { timeout: 150_000 };

// One worker runs these, so that the site is built once.
test.describe.configure({ mode: 'default' });
test.beforeAll(() => buildSite(site.path));
test.afterAll(site.remove);

/** Visits the static page once, under a sub-path, and then takes its host away for good. */
async function visitOnce(page: Page) {
  const { address, close } = await hostSite(site.path);
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  await close();
  await page.reload();
  await expect(page.getByText('kept in this browser')).toBeVisible();
  return address;
}

const saved = (name: string, format = 1) =>
  JSON.parse(readFileSync(`tests/fixtures/format-${format}/${name}.json`, 'utf8'));

test('both games are played offline, kept, backed up and carried to a server', async ({ page, server }) => {
  const address = await visitOnce(page);
  await button(page, 'Quick fight').click();
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(button(page, 'Rematch')).toBeVisible(SLOW);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByText(/^Looked at \d+ decisions/)).toBeVisible(SLOW);

  await page.goto(`${address}#/`);
  await button(page, 'Quick stand').click();
  await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(
    page
      .getByRole('log')
      .getByText(/^Wave 2/)
      .or(button(page, 'Rematch'))
      .first(),
  ).toBeVisible(SLOW);
  await page.reload();
  await settled(page);
  await button(page, 'Undo').click();
  await expect(page.getByRole('log')).toContainText('takes back the last move');

  await page.goto(`${address}#/`);
  await expect(page.getByText('Finished games (1)')).toBeVisible();
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);
  const { games: records } = JSON.parse(readFileSync(await backup.path(), 'utf8'));
  expect(records.map(({ game }) => game)).toEqual(['last-stand', 'final-stand']);
  const api = apiAt(server.address);
  for (const record of records) {
    const { body: ticket } = await api.call('POST', '/api/games/import', undefined, record);
    expect((await api.game(ticket).get()).body).toMatchObject({ verified: true, seq: record.actions.length });
  }
});

test('a record goes from a server into the offline page, joins the one there, and is the same if sent twice', async ({
  page,
  server,
}) => {
  const day = dayBefore(dayAt(Date.now()));
  const game = await createGame(server, {
    game: 'final-stand',
    preset: 'tournament',
    seed: seedOfDay(day),
    challenge: { day },
  });
  await game.post('/actions', { seq: 0, action: { type: 'enter', entrant: 0 } });
  await winByDecree(game);
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await settled(page);
  await page.goto('/');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);

  const address = await visitOnce(page);
  await button(page, 'Today’s Tournament').click();
  await settled(page);
  await button(page, 'Hint').click();
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign it').click();
  await expect(page.getByText('Helped by Hint or Autoplay.')).toBeVisible();

  const records = [];
  for (const news of [/imported\. Your record has grown\.$/, /imported\.$/]) {
    await page.goto(`${address}#/`);
    await button(page, 'Import a game').click();
    await page.locator('input[type=file]').setInputFiles(await backup.path());
    await expect(page.getByText(news)).toBeVisible();
    await expect(page.getByRole('region', { name: 'Final Stand' })).toContainText('White belt');
    await page.getByRole('link', { name: 'Your record' }).click();
    await expect(page.getByRole('link', { name: /Watch the replay/ })).toHaveCount(2);
    records.push(await page.getByRole('main').innerText());
  }
  expect(records[0]).toMatch(/1 day running.*1 won, 1 lost.*White belt\s+Won with help/is);
  expect(records[1]).toBe(records[0]);
  await page.getByRole('link', { name: /Won the White belt.*an overrule/ }).click();
  await expect(button(page, 'Play from here')).toBeVisible();
});

test('pictures go from a server to the offline page, and back in a backup', async ({ page, server }) => {
  const [face, shelved] = [image(1, 40), image(2, 50)];
  const input = duelInput();
  Object.assign(input.party[0].sheet, { portrait: face.name });
  const game = await createGame(server, { game: 'final-stand', input });
  await game.post('/pictures', face.bytes);
  const { body: record } = await game.get('/record');
  const text = `name: Grandmother Thunder\nrank: boss\nenergy: 50\naction: 25\nportrait: ${shelved.name}\n`;
  const shelf = [carrying({ kind: 'opponent', name: 'Grandmother Thunder', text }, [shelved])];

  const address = await visitOnce(page);
  await button(page, 'Import a game').click();
  const buffer = Buffer.from(JSON.stringify({ format: FORMAT, shelf, games: [record] }));
  await page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('1 game imported, and 1 thing for your shelf.')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: record.title }).click();
  await expect(page.locator('img.fs-photo').first()).toHaveJSProperty('naturalWidth', 40);

  await page.goto(`${address}#/`);
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);
  const back = JSON.parse(readFileSync(await backup.path(), 'utf8'));
  expect(back.shelf).toEqual(shelf);
  const api = apiAt(server.address);
  const { body: ticket } = await api.call('POST', '/api/games/import', undefined, back.games[0]);
  expect((await api.game(ticket).get('/record')).body).toMatchObject({
    state: record.state,
    pictures: record.pictures,
  });
});

test('offline, a puzzle is made, and its rating is kept', async ({ page }) => {
  const address = await visitOnce(page);
  await page.goto(`${address}#/puzzles`);
  await button(page, 'Give up').click(SLOW);
  await expect(page.getByRole('region', { name: 'The answer' })).toContainText(/Rating −\d+/);
  await page.reload();
  await expect(page.locator('.puzzle-rating')).toContainText(/Rated 7\d\d/, SLOW);
});

test('Companion’s old campaign moves in offline, goes on, and is in the backup', async ({ page }) => {
  const address = await visitOnce(page);
  await page.evaluate((text) => localStorage.setItem('standfast.companion', text), JSON.stringify(saved('companion')));
  await page.reload();
  await page.getByRole('link', { name: /Your campaign with miniatures/ }).click();
  await button(page, /^End the round/).click();
  await settled(page);
  await button(page, 'Undo').click();
  await expect(page.getByRole('log')).toContainText('takes back the last move');

  await page.goto(`${address}#/`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);
  const { games } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(games).toMatchObject([{ game: 'companion', pack: saved('companion').pack }]);
});

test("offline, a server's record goes on, its replay travels in a link, and the lab and companion work", async ({
  page,
  server,
}) => {
  const address = await visitOnce(page);
  const begun = await createGame(server, { game: 'last-stand', preset: 'quick' });
  await begun.follow(3);
  await button(page, 'Import a game').click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify((await begun.get('/record')).body)),
  });
  await settled(page);
  const story = await page.getByRole('log').textContent();

  await button(page, 'Menu').click();
  await button(page, 'Replay').click();
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Link to the replay').inputValue());
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(page.getByRole('log')).toHaveText(story);

  await page.goto(`${address}#/lab`);
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('of 2,000 fights', SLOW);
  await page.goto(`${address}#/companion`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Companion');
});

for (let format = 1; format <= FORMAT; format++) {
  test(`what a browser kept in format ${format} opens whole, and goes on`, async ({ page, context }) => {
    const { address, close } = await hostSite(site.path);
    const origin = { origin: new URL(address).origin, ...saved('browser', format) };
    await context.setStorageState({ cookies: [], origins: [origin] });
    await page.goto(address);
    await expect(page.getByText('Finished games (1)')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);
    const { games, shelf } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    const backup = saved('backup', format);
    expect(shelf).toEqual(backup.shelf);
    for (const { setup, actions } of backup.games)
      expect(games.find((game) => game.setup.at === setup.at).actions.slice(0, actions.length)).toEqual(actions);

    await page
      .getByRole('link', { name: /Last Stand · / })
      .first()
      .click();
    const undone = page.getByRole('log').getByText('takes back the last move');
    await settled(page);
    const before = await undone.count();
    await button(page, 'Undo').click();
    await expect(undone).toHaveCount(before + 1);
    await close();
  });
}

/** Has the worker that keeps the games run this first. */
function beforeWorker(page: Page, script: string) {
  return page.context().route(/\/worker-[^/]+\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

const schemaOf = (page: Page) => page.evaluate(async () => (await indexedDB.databases())[0].version);

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a migration that is killed half way loses nothing, and two tabs then migrate once', async ({
    page,
    context,
  }) => {
    const { address, close } = await hostSite(site.path);
    await context.setStorageState({ cookies: [], origins: [{ origin: new URL(address).origin, ...saved('browser') }] });
    await beforeWorker(
      page,
      `{ const { update } = IDBCursor.prototype; let left = 2;
         IDBCursor.prototype.update = function (value) {
           if (--left === 0) for (console.log('half way'); ; );
           return update.call(this, value);
         } }`,
    );
    await Promise.all([page.waitForEvent('console', (said) => said.text() === 'half way'), page.goto(address)]);
    await page.close();
    await context.unrouteAll();

    const tabs = [await context.newPage(), await context.newPage()];
    await tabs[0].goto(`${address}icon.svg`);
    expect(await schemaOf(tabs[0])).toBe(1);
    await Promise.all(tabs.map((tab) => tab.goto(address)));
    for (const tab of tabs) await expect(tab.getByText('Finished games (1)')).toBeVisible();
    await tabs[1].getByRole('link', { name: /Last Stand · / }).click();
    await button(tabs[1], 'Undo').click();
    await expect(tabs[1].getByRole('log').getByText('takes back the last move')).toHaveCount(2);
    await close();
  });

  test('games that a newer Standfast saved are refused untouched', async ({ page }) => {
    const { address, close } = await hostSite(site.path);
    await page.goto(`${address}icon.svg`);
    await page.evaluate(
      () => new Promise((done) => Object.assign(indexedDB.open('standfast', 99), { onsuccess: () => done(null) })),
    );
    await page.goto(address);
    await expect(page.getByText('saved by a newer Standfast')).toBeVisible();
    expect(await schemaOf(page)).toBe(99);
    await close();
  });
});

test('a page installed as version 1.0 takes the update, keeps its games, and leaves no cache behind', async ({
  page,
  context,
}) => {
  const hosted = scratchFolder();
  const worker = readFileSync('tests/fixtures/installed-1.0/service-worker.js', 'utf8');
  writeFileSync(join(hosted.path, 'service-worker.js'), `const VERSION = 'old';\nconst FILES = ['./'];\n${worker}`);
  writeFileSync(
    join(hosted.path, 'index.html'),
    `<h1>Version 1.0</h1><script>navigator.serviceWorker.register('./service-worker.js')</script>`,
  );
  const { address, close } = await hostSite(hosted.path);
  const neighbour = `standfast ${address}other/ old`;
  await context.setStorageState({ cookies: [], origins: [{ origin: new URL(address).origin, ...saved('browser') }] });
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate((name) => caches.open(name), neighbour);

  cpSync(site.path, hosted.path, { recursive: true });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await close();
  hosted.remove();
  await page.reload();
  await expect(page.getByRole('heading')).toHaveText('Version 1.0');

  await page.goto('about:blank');
  const update = context.serviceWorkers().at(-1);
  await expect.poll(() => update.evaluate(() => self.serviceWorker.state)).toBe('activated');
  await page.goto(`${address}?seed=x`);
  await expect(page.getByText('Finished games (1)')).toBeVisible();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([neighbour, `workbox-precache-v2-${address}`]);
});

test('a host that redirects index.html is visited twice, and a new version is offered and taken', async ({ page }) => {
  const hosted = scratchFolder();
  cpSync(site.path, hosted.path, { recursive: true });
  const { address, close } = await hostSite(hosted.path);
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await expect(button(page, 'Quick fight')).toBeVisible();
  await expect(button(page, 'Reload with it')).toBeHidden();

  const change = (file: string, from: RegExp, to: string) =>
    writeFileSync(join(hosted.path, file), readFileSync(join(hosted.path, file), 'utf8').replace(from, to));
  change('index.html', /<html/, '<html data-version="next"');
  change('service-worker.js', /(?<=url:"index.html",revision:")\w+/, 'next');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await button(page, 'Reload with it').click();
  await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
  await close();
  hosted.remove();
});

test('where the browser may erase its storage soon, the page says so until there is a backup', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  const address = await visitOnce(page);
  const warning = page.getByText('No backup has the latest moves of 1 game');
  await expect(page.getByText('after seven days')).toBeVisible();
  await button(page, 'Quick stand').click();
  await settled(page);
  await page.goto(`${address}#/`);
  await expect(warning).toBeVisible();
  await Promise.all([page.waitForEvent('download'), button(page, 'Back them up').click()]);
  await expect(warning).toBeHidden();
});

test('the server’s own page has no service worker', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Quick fight')).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect((await page.request.get('/service-worker.js')).status()).toBe(404);
});

test('a lesson is played offline', async ({ page }) => {
  await page.goto(`${await visitOnce(page)}#/lessons/final-stand/defending`);
  for (const [answer, then] of [
    [/Dodge ×3/, 'Next'],
    [/Take it/, 'Next'],
    [/Block ×2(?! \+)/, 'Play a Quick fight'],
  ] as const) {
    await button(page, answer).click();
    await button(page, then).click();
  }
  await expect(page.getByRole('switch', { name: 'Autoplay' })).toBeVisible();
  await page.evaluate(() => location.assign('#/lessons'));
  await expect(page.getByRole('link', { name: /^What to stake.*Done$/ })).toBeVisible();
});
