import type { Browser, Page } from '@playwright/test';
import { apiAt } from '../support/api.ts';
import type { Served } from '../support/serve.ts';
import {
  button,
  createGame,
  expect,
  expectAccessible,
  invitationTo,
  openGame,
  prepare,
  settled,
  test,
} from './fixtures.ts';

const dialog = (page: Page) => page.getByRole('dialog');
const company = (page: Page) => page.getByRole('list', { name: 'At the table' });
const autoplay = (page: Page) => page.getByRole('switch', { name: 'Autoplay' });

/** A device of its own, whose connection can be cut as a train tunnel would cut it. */
async function device(browser: Browser, link: string) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 } });
  const errors = await prepare(context);
  const page = await context.newPage();
  const line = { up: true, hangUp() {} };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    line.hangUp = () => socket.close();
    if (line.up) socket.connectToServer();
    else socket.close();
  });
  await page.goto(link);
  return {
    page,
    async setOnline(up: boolean) {
      line.up = up;
      await context.setOffline(!up);
      if (!up) line.hangUp();
    },
    async close() {
      await context.close();
      expect(errors).toEqual([]);
    },
  };
}

async function guest(browser: Browser, link: string, name: string) {
  const joined = await device(browser, link);
  await joined.page.getByLabel('Your name').fill(name);
  await button(joined.page, 'Join').click();
  await expect(dialog(joined.page)).toContainText('Take a seat');
  return joined;
}

async function say(page: Page, text: string, to = 'To everyone') {
  await page.getByLabel('Say it to').selectOption({ label: to });
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').click();
}

/** The quick game's input, with three players. */
async function threePlayers(server: Served, game: string) {
  const quick = async () =>
    (await (await createGame(server, { game, preset: 'quick' })).get('/record')).body.setup.input;
  const input = await quick();
  if (game === 'last-stand')
    return {
      ...input,
      players: [0, 1, 2].map((n) => ({ heroes: [{ ...input.players[0].heroes[0], name: `Hero ${n + 1}` }] })),
    };
  const three = (sheet, name) => [0, 1, 2].map((n) => ({ ...sheet, name: `${name} ${n + 1}`, stereotype: null }));
  return {
    ...input,
    party: three(input.party[0].sheet, 'Hero').map((sheet) => ({ sheet, computer: false })),
    opponents: three(input.opponents[0], 'Thug'),
  };
}

for (const game of ['final-stand', 'last-stand']) {
  test(`three devices play ${game}, and one drops out in mid-turn and loses nothing`, async ({
    page: host,
    browser,
    server,
  }) => {
    const ticket = await openGame(host, { game, input: await threePlayers(server, game) });
    const api = apiAt(server.address).game(ticket);
    const link = await invitationTo(host);
    const [north, south] = [await guest(browser, link, 'North'), await guest(browser, link, 'South')];
    await button(north.page, 'Play Hero 2').click();
    await button(south.page, 'Play Hero 3').click();
    const pages = [host, north.page, south.page];
    for (const page of pages) await expect(company(page).getByRole('listitem')).toHaveText([/Host/, /North/, /South/]);

    await say(north.page, '<b>psst</b>', 'Whisper to South');
    await say(north.page, 'Good luck');
    await expect(south.page.getByRole('log')).toContainText('<b>psst</b>');
    await expect(host.getByRole('log')).toContainText('North: Good luck');
    await expect(host.getByRole('log')).not.toContainText('psst');

    // The others play until the game can go no further without South.
    for (const page of [host, north.page]) await autoplay(page).click();
    const awaited = async () => (await api.get()).body.seats.flatMap((seat) => (seat.awaited ? [seat.id] : []));
    await expect.poll(awaited, { timeout: 60_000 }).toEqual(['p3']);
    const movesOfSouth = async () => (await api.get('/record')).body.actions.filter(({ seat }) => seat === 'p3').length;
    await expect(company(south.page)).toContainText('South (you, to play)');
    await settled(south.page);
    await button(south.page, 'Hint').click();
    await expect(button(south.page, 'Do it')).toBeVisible();

    await south.setOnline(false);
    await expect(south.page.getByText('Reconnecting…')).toBeVisible();
    await expect(company(host)).toContainText('South (away, to play)');
    await button(south.page, 'Do it').click();
    await say(host, 'Are you there?');
    expect(await movesOfSouth()).toBe(0);
    await south.setOnline(true);
    await expect(south.page.getByRole('log')).toContainText('Are you there?');
    await expect.poll(movesOfSouth).toBe(1);

    await autoplay(south.page).click();
    const finished = async () => {
      const { over, view } = (await api.get()).body;
      return over || view.wavesCleared > 0;
    };
    await expect.poll(finished, { timeout: 150_000 }).toBe(true);
    for (const page of pages) await autoplay(page).click();
    const lastLines = async (page: Page) =>
      (await page.locator('.log-line:not(.log-chat)').allTextContents()).slice(-20);
    await expect(async () => {
      const [first, ...others] = await Promise.all(pages.map(lastLines));
      expect(first).toHaveLength(20);
      expect(others).toEqual([first, first]);
    }).toPass();
    await north.close();
    await south.close();
  });
}

test('a guest moves to another device, is handed to the computer, and is removed', async ({
  page: host,
  browser,
  server,
}) => {
  await openGame(host, { game: 'last-stand', input: await threePlayers(server, 'last-stand') });
  const first = await guest(browser, await invitationTo(host), 'North');
  await expectAccessible(first.page);
  await button(first.page, 'Play Hero 2').click();
  await button(first.page, 'People').click();
  await button(first.page, 'Private link').click();
  const second = await device(browser, await first.page.getByLabel('Private link for North').inputValue());
  await first.close();
  await expect(company(second.page)).toContainText('North (you, to play)');

  await second.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(second.page).toHaveTitle(/Your turn/);

  await button(host, 'People').click();
  await expectAccessible(host);
  await host.getByLabel('Who plays Hero 2').selectOption('standard');
  await expect(second.page.getByRole('log')).toContainText('The computer (standard) now plays Hero 2.');
  await expect(second.page.getByText('The computer is playing Hero 2 for you.')).toBeVisible();
  await button(host, 'Remove').click();
  await button(host, 'Yes, remove').click();
  await expect(second.page.getByRole('alert')).toContainText('no longer opens the game');
  await second.close();
});
