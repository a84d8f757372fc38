// A turn reaches someone who is looking elsewhere.
import { apiAt, duelInput } from '../support/api.ts';
import { mockDiscord, WEBHOOK_URL } from '../support/discord.ts';
import { scratchFolder, serve } from '../support/serve.ts';
import { button, createGame, expect, expectAccessible, SEED, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 640 } });

test('a player who asks is notified of a turn, and the notification goes when the turn does', async ({
  page,
  server,
}) => {
  // A headless browser has no notifications of its own.
  await page.addInitScript(() => {
    window.shown = [];
    let permission = 'default';
    Object.defineProperty(Notification, 'permission', { get: () => permission });
    Notification.requestPermission = async () => (permission = 'granted');
    Object.assign(ServiceWorkerRegistration.prototype, {
      async showNotification(title, { body }) {
        if (this.active) window.shown.push(`${title}: ${body}`);
      },
      getNotifications: async () => [{ close: () => window.shown.pop() }],
    });
    document.hasFocus = () => false;
  });
  const host = await createGame(server, { game: 'final-stand', input: duelInput(99), title: 'A long duel' });
  const guest = await host.seat('p2');
  const playUntilGuest = async (awaited: boolean) => {
    while (Boolean((await guest.get()).body.decision) !== awaited) await (awaited ? host : guest).follow(1);
  };
  const shown = () => page.evaluate(() => window.shown);
  await playUntilGuest(false);
  await page.goto(`/#/game/${guest.ticket.id}/${guest.ticket.token}`);
  await settled(page);
  await playUntilGuest(true);
  await expect(page.getByRole('banner').getByText('Your turn')).toBeVisible();
  await playUntilGuest(false);
  await expect(page.getByRole('banner').getByText('Your turn')).toHaveCount(0);
  expect(await shown()).toEqual([]);

  await button(page, 'Menu').click();
  await expect(page.getByRole('heading', { name: 'Discord' })).toHaveCount(0);
  await page.getByRole('switch', { name: 'Notify me of my turn' }).press('Space');
  await expect(page.getByRole('switch', { name: 'Notify me of my turn' })).toBeChecked();
  await playUntilGuest(true);
  await expect.poll(shown).toEqual(['Your turn: A long duel']);
  await playUntilGuest(false);
  await expect.poll(shown).toEqual([]);
});

test('the owner gives a game a Discord webhook, and takes it away', async ({ page }) => {
  const [discord, data] = [await mockDiscord(), scratchFolder()];
  const server = await serve(['--data', data.path, '--discord-api', discord.api]);
  try {
    const game = await apiAt(server.address).create({ game: 'final-stand', input: duelInput(), seed: SEED });
    await page.goto(server.ownerLink);
    await expect(button(page, 'Quick fight')).toBeVisible();
    await page.goto(`${server.address}/#/game/${game.ticket.id}`);
    await button(page, 'Menu').click();
    const url = page.getByLabel('Webhook URL');
    await url.fill('https://discord.gg/friends');
    await url.press('Enter');
    await expect(page.getByRole('dialog').getByText('not the URL of a Discord webhook')).toBeVisible();
    await expectAccessible(page);

    await url.fill(WEBHOOK_URL);
    await url.press('Enter');
    await expect(button(page, 'Stop posting')).toBeVisible();
    expect(discord.saved).toEqual([expect.stringContaining('will post here')]);
    await button(page, 'Stop posting').click();
    await expect(url).toHaveValue('');
  } finally {
    await server.stop();
    discord.close();
    data.remove();
  }
});
