// What every screen gets from the kit and the table's frame: nothing is lost, one press is one act, secrets stay so.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, createGame, doubleClick, expect, openGame, prepare, settled, test } from './fixtures.ts';

const QUICK = { game: 'final-stand', preset: 'quick' };

function requestsTo(page: Page, path: RegExp) {
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && path.test(request.url()) && sent.push(request.url()));
  return sent;
}

test('a double click starts one game, imports one, and joins once, however slow the server', async ({
  page,
  server,
}) => {
  await page.route(/\/api\/games(\/import|.*\/members)?$/, async (route) => {
    await new Promise((slow) => setTimeout(slow, 600));
    await route.continue();
  });
  const sent = requestsTo(page, /games$|import$|members$/);
  const other = await createGame(server, QUICK);
  await page.goto('/');
  await doubleClick(page, button(page, 'Quick fight'));
  await settled(page);

  await page.goto('/#/');
  await button(page, 'Import a game').click();
  await page.getByLabel('A game record').fill(JSON.stringify((await other.get('/record')).body));
  await doubleClick(page, button(page, 'Read it'));
  await settled(page);

  const { id, token } = (await other.post('/links', { for: 'guests' })).body;
  await page.goto(`/#/join/${id}/${token}`);
  await page.getByLabel('Your name').fill('Guest');
  await doubleClick(page, button(page, 'Join'));
  await expect(page.getByRole('dialog')).toContainText('Take a seat');
  await expect(page.locator('.toast')).toHaveCount(0);
  expect(sent.map((url) => url.split('/').at(-1))).toEqual(['games', 'import', 'members']);
});

test('what is typed on the shelf, in the lab and in the chat outlives leaving and a reload', async ({
  page,
  server,
}) => {
  const game = await createGame(server, QUICK);
  await game.seat('gm');
  const places = [
    ['shelf', page.getByLabel('Add to Characters')],
    ['lab', page.getByRole('textbox').first()],
    [`game/${game.ticket.id}/${game.ticket.token}`, page.getByLabel('Message')],
  ] as const;
  for (const [path, field] of places) {
    await page.goto(`/#/${path}`);
    await field.fill(`half a sent`);
    await page.goto('/#/rules/final-stand');
    await page.goBack();
    await expect(field).toHaveValue('half a sent');
  }
  await page.reload();
  await expect(page.getByLabel('Message')).toHaveValue('half a sent');
});

test('the shelf keeps both of two namesakes, renames one, and says that it is in this browser alone', async ({
  page,
}) => {
  await page.goto('/#/shelf');
  await expect(page.getByText('kept in this browser alone')).toBeVisible();
  for (const way of ['Gentle Crane', 'Hunting Tiger']) {
    await page.getByLabel('Add to Characters').fill(`Mei Sung, the Old Master, Way of the ${way}`);
    await button(page, 'Read it').click();
    await expect(page.getByRole('article').filter({ hasText: way })).toBeVisible();
  }
  await expect(button(page, 'Replace the old one')).toBeVisible();
  await page.getByRole('group', { name: 'Mei Sung (2)' }).getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Mei Lin');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article').filter({ hasText: 'Hunting Tiger' })).toContainText('Mei Lin');
  const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back it up').click()]);
  expect(JSON.parse(readFileSync(await backup.path(), 'utf8')).shelf.map(({ name }) => name)).toEqual([
    'Mei Sung',
    'Mei Lin',
  ]);
});

test("a guest's private link does not make the host a guest, and a guest is offered only what they may do", async ({
  page,
  server,
  browser,
}) => {
  const game = await createGame(server, QUICK);
  const { id, token } = (await game.seat('gm')).ticket;
  await page.goto(`/#/game/${id}/${game.ticket.token}`);
  await settled(page);
  await page.goto(`/#/game/${id}/${token}`);
  await expect(page.getByRole('list', { name: 'At the table' })).toContainText('Guest in gm (you');
  await page.goto(`/#/game/${id}`);
  await expect(page.getByRole('list', { name: 'At the table' })).toContainText('Host (you');

  const context = await browser.newContext({ baseURL: server.address });
  const errors = await prepare(context);
  const guest = await context.newPage();
  await guest.goto(`/#/game/${id}/${token}`);
  await settled(guest);
  await guest.goto('/#/');
  await button(guest, /^Export /).click();
  await expect(guest.getByRole('dialog').getByRole('button')).toHaveText(['✕', 'Export the game']);
  await guest.goto(`/#/game/${id}`);
  for (const name of ['People', 'Leave', 'Yes, leave']) await button(guest, name).click();
  await expect(guest.getByText('No game is waiting')).toBeVisible();
  await context.close();
  expect(errors).toEqual([]);
});

test('a whisper to a guest who is removed goes to nobody else', async ({ page, server }) => {
  const game = await createGame(server, QUICK);
  await game.seat('p1');
  await game.seat('gm');
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await page.getByLabel('Say it to').selectOption({ label: 'Whisper to Guest in gm' });
  await button(page, 'People').click();
  await page.getByRole('group', { name: 'Guest in gm' }).getByRole('button', { name: 'Remove' }).click();
  await button(page, 'Yes, remove').click();
  await button(page, 'Close').click();
  await expect(page.getByLabel('Say it to').locator(':checked')).toHaveText('To someone who has left');
  await expect(button(page, 'Send')).toBeDisabled();
});

test('an onlooker replays and reviews a story, whose host chooses which copy to export', async ({ page, server }) => {
  const game = await createGame(server, { game: 'final-stand', preset: 'story' });
  while (!(await game.get()).body.view.fight?.winner) await game.follow(1);
  await game.post('/commands', { type: 'resign' });
  const { id, token } = (await game.post('/links', { for: 'onlookers' })).body;
  await page.goto(`/#/replay/${id}/${token}`);
  await button(page, 'Step forward').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog').getByRole('img').first()).toBeVisible({ timeout: 150_000 });

  await page.goto(`/#/game/${id}/${game.ticket.token}`);
  for (const name of ['Menu', 'Export the game']) await button(page, name).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'A copy to share').click()]);
  const { actions } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  expect(actions.find(({ action }) => action?.type === 'level').action.plan.fights[0].opponents).toEqual([]);
});

for (const game of ['final-stand', 'last-stand']) {
  test(`a hint covers nothing of ${game} on a small phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openGame(page, { game, preset: 'quick' });
    await settled(page);
    await button(page, 'Hint').click();
    const hint = await page.locator('.banner').boundingBox();
    await expect
      .poll(async () => (await page.locator('.table-main').boundingBox()).y)
      .toBeGreaterThanOrEqual(hint.y + hint.height);
  });
}

test('with large text, no page scrolls sideways on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/');
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  for (const [path, heading] of [
    ['', 'Continue'],
    ['shelf', 'Your shelf'],
    ['lab', 'The lab'],
    ['rules/last-stand', /rules of/],
  ]) {
    await page.goto(`/#/${path}`);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});
