import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { hero } from '../final-stand/stage.ts';
import { apiAt } from '../support/api.ts';
import { fightOf } from './final-stand-table.ts';
import { button, doubleClick, expect, expectAccessible, invitationTo, openGame, settled, test } from './fixtures.ts';

const QUICK_FIGHT = { game: 'final-stand', preset: 'quick' };
/** Neither fighter has a gift that rolls dice before the first decision. */
const PLAIN_FIGHT = fightOf([hero()], { gm: 'computer' });

async function followHint(page: Page) {
  await settled(page);
  await button(page, 'Hint').click();
  await button(page, 'Do it').click();
  await expect(button(page, 'Do it')).toBeHidden();
  await settled(page);
}

test('the first load is under 250 kB of compressed script', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(button(page, 'Quick stand')).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`First load: ${Math.round(bytes / 1000)} kB`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(250_000);
});

test("a game survives a reload and a cleared browser, through the owner's link", async ({ page, server }) => {
  await page.goto('/');
  await button(page, 'Quick fight').click();
  await followHint(page);
  const log = await page.getByRole('log').textContent();
  await page.reload();
  await expect(page.getByRole('log')).toHaveText(log);

  await button(page, 'Menu').click();
  await expectAccessible(page);
  await page.getByLabel('Title').fill('<i>Tuesday</i>');
  await button(page, 'Rename').click();
  await expect(page).toHaveTitle(/^<i>Tuesday<\/i>/);
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(server.ownerLink);
  await expect(page.getByRole('link', { name: '<i>Tuesday</i>' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '<i>Tuesday</i>' }).click();
  await expect(page.getByRole('log')).toHaveText(log);
});

test('a game started with no seed has secret dice, and one with a seed repeats itself', async ({
  page,
  context,
  server,
}) => {
  const recordFrom = async (tab: Page) => {
    await tab.goto('/');
    const [made] = await Promise.all([tab.waitForResponse('**/api/games'), button(tab, 'Quick fight').click()]);
    const game = apiAt(server.address).game(await made.json());
    await game.follow();
    return (await game.get('/record')).body;
  };
  const dice = ({ actions }) => actions.flatMap((action) => action.dice);
  const plain = await context.newPage();
  const [secret, another] = [await recordFrom(plain), await recordFrom(plain)];
  expect(secret.seed).not.toBe(another.seed);
  expect(dice(secret)).not.toEqual(dice(another));
  expect(dice(await recordFrom(page))).toEqual(dice(await recordFrom(page)));
});

test('the question mark lists the keyboard shortcuts', async ({ page }) => {
  await openGame(page, QUICK_FIGHT);
  await settled(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Show a hint');
  await expectAccessible(page);
});

test('undo strikes a move out, and a log line opens to its dice and its rule', async ({ page }) => {
  await openGame(page, PLAIN_FIGHT);
  const roll = page
    .getByRole('log')
    .locator('details', { hasText: /rolls \d+ dice/ })
    .first();
  while (!(await roll.isVisible())) await followHint(page);
  await roll.locator('summary').click();
  await expect(roll.getByRole('img').first()).toBeVisible();
  await roll.getByRole('button', { name: /^Rule:/ }).click();
  await expect(page.getByRole('dialog').locator('[aria-current]')).toBeInViewport();
  await page.keyboard.press('Escape');

  await button(page, 'Undo').click();
  await expect(page.getByRole('log')).toContainText('takes back the last move');
  await expect(roll.locator('del')).toBeVisible();
});

test('real dice are typed in, and show in the panel of rolls', async ({ page }) => {
  await openGame(page, { ...PLAIN_FIGHT, settings: { typedDice: true } });
  const prompt = page.getByRole('group', { name: 'Type in your dice' });
  while (!(await prompt.isVisible())) await followHint(page);
  await expectAccessible(page);
  await doubleClick(page, button(page, '6'));
  await page.reload();
  await expect(prompt.locator('p').getByRole('img')).toHaveCount(2);
  await expect(async () => {
    await page.keyboard.press('6');
    await expect(page.getByRole('log')).toContainText(/rolls \d+ dice.*rolls \d+ dice/, { timeout: 100 });
  }).toPass({ intervals: [50] });

  await button(page, 'Menu').click();
  await button(page, 'Check the dice').click();
  await expect(page.getByRole('figure').last()).toContainText(/(×0\s*){5}×\d+/);
  await expectAccessible(page);
});

test('a game is exported, deleted, imported again and resigned', async ({ page }) => {
  await openGame(page, QUICK_FIGHT);
  await followHint(page);
  const log = await page.getByRole('log').textContent();
  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the game').click()]);
  await button(page, 'Delete').click();
  await expectAccessible(page);
  await button(page, 'Delete it').click();
  await expect(page.getByText('No game is waiting')).toBeVisible();

  await button(page, 'Import a game').click();
  await page.getByLabel('A game record').fill('{"format": 1}');
  await button(page, 'Read it').click();
  await expect(page.getByRole('alert')).toContainText('game');
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await expect(page.getByRole('log')).toHaveText(log);

  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign it').click();
  await expect(page.getByText('0 won, 1 lost')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Easier').click();
  await expect(page.getByRole('log')).not.toContainText('resigns');
});

test('the shelf takes a pasted sheet, names what is wrong with a bad one, and exports', async ({ page }) => {
  await page.goto('/#/shelf');
  const paste = async (text: string) => {
    await page.getByRole('textbox').fill(text);
    await button(page, 'Read it').click();
  };
  await paste('Hunting Tigre Smooth Operator');
  await expect(page.getByRole('alert')).toContainText('did you mean Tiger?');
  await paste('[b]Name:[/b] Lightning Feng\nSTYLE: hunting\nForm: Tiger\nStereotype: Smooth Operator');
  await page.reload();
  await expect(page.getByRole('listitem').filter({ hasText: 'Lightning Feng' })).toContainText('Gouging Fingers');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('name: Lightning Feng');
});

for (const [state, spoil] of Object.entries({
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  },
  barred: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
})) {
  test(`with storage ${state}, a game lasts the visit and the shelf says that it cannot keep a sheet`, async ({
    page,
  }) => {
    await page.addInitScript(spoil);
    await page.goto('/');
    await button(page, 'Quick fight').click();
    await expect(page.getByRole('log')).toBeAttached();
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: / vs / }).click();
    await expect(page.getByRole('log')).toBeAttached();

    await page.goto('/#/shelf');
    await page.locator('input[type=file]').setInputFiles('tests/fixtures/samples/feng.yaml');
    await expect(page.getByText('storage is full or barred. Export Lightning Feng to keep it.')).toBeVisible();
  });
}

test('the shelf opens on what it holds, and a roster’s cards lie side by side', async ({ page }) => {
  await page.goto('/#/shelf');
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/samples/roster.csv');
  await button(page, 'Add it to Rosters of miniatures').click();
  await button(page, 'Use this roster').click();
  await expect(page.getByText('roster is on your shelf')).toBeVisible();
  await page.reload();
  const [first, second] = [page.getByRole('article').first(), page.getByRole('article').nth(1)];
  expect((await second.boundingBox()).y).toBe((await first.boundingBox()).y);
});

test('a file brought to the wrong part of the shelf is offered the right one, and prints alone', async ({ page }) => {
  await page.goto('/#/shelf');
  for (const [file, section] of [
    ['warden.yaml', 'Heroes'],
    ['roster.csv', 'Rosters of miniatures'],
    ['feng.yaml', 'Characters'],
  ]) {
    await page.locator('input[type=file]').setInputFiles(`tests/fixtures/samples/${file}`);
    await button(page, `Add it to ${section}`).click();
    if (file === 'roster.csv') await button(page, 'Use this roster').click();
    await expect(page.getByRole('radio', { name: `${section} (1)` })).toBeChecked();
  }
  const toast = page.getByText('Lightning Feng is on your shelf');
  await expect(toast).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  expect(await toast.isVisible()).toBe(false);
  await expect(page.getByRole('article')).toBeVisible();
});

test('a character made under house rules has its card on the shelf, and loads without them', async ({ page }) => {
  const clap = '{ name: Thunderclap, kind: punch, cost: 2, damage: 3 }';
  await page.goto('/#/new/final-stand');
  await button(page, 'House rules').click();
  await page
    .getByLabel('A new pack')
    .fill(`name: Storm\nfinal-stand:\n  styles: [{ name: Thunder, energy: 6, action: 7, attacks: [${clap}] }]`);
  await button(page, 'Read it').click();
  await expect(button(page, 'House rules: Storm')).toBeVisible();
  await button(page, /^Build/)
    .first()
    .click();
  await page.getByLabel('Name', { exact: true }).fill('Lotus Wai');
  await page.getByRole('radio', { name: 'Style' }).check();
  await page.getByRole('radio', { name: /^Thunder/ }).check();
  await button(page, 'Keep on shelf').click();
  await expect(page.getByRole('dialog').getByText('Lotus Wai is on your shelf')).toBeVisible();

  await page.goto('/#/shelf');
  await expect(page.getByRole('article').filter({ hasText: 'Lotus Wai' })).toContainText('Thunderclap');
  await page.goto('/#/new/final-stand');
  await button(page, 'Start afresh').click();
  await expect(button(page, 'House rules')).toBeVisible();
  await button(page, /^Build/)
    .first()
    .click();
  await button(page, 'Load a character').click();
  await button(page, 'Lotus Wai').click();
  await expect(page.getByRole('article')).toContainText('Thunderclap');
});

/** Opens a quick fight on a phone, and returns a way for its one guest to speak. */
async function withGuest(page: Page) {
  await page.setViewportSize({ width: 360, height: 740 });
  const { id, token } = await openGame(page, QUICK_FIGHT);
  const post = async (key: string, path: string, data: object) => {
    const headers = { authorization: `Bearer ${key}` };
    return (await page.request.post(`/api/games/${id}/${path}`, { headers, data })).json();
  };
  const invitation = await post(token, 'links', { for: 'guests' });
  const guest = await post(invitation.token, 'members', { name: 'North' });
  return (text: string) => post(guest.token, 'commands', { type: 'chat', text });
}

test('a phone keeps in view who is waited for and what is said', async ({ page }) => {
  const say = await withGuest(page);
  const bar = page.getByRole('banner');
  await expect(bar.getByText('Your turn')).toBeInViewport();
  await say('Hello');
  await say('Mind the kick');
  await expect(button(page, '2 new North: Mind the kick')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await button(page, /^2 new/).click();
  await expect(page.getByRole('dialog').getByRole('log')).toHaveText('North: HelloNorth: Mind the kick');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(button(page, 'Chat')).toBeInViewport();

  await button(page, 'People').click();
  await page.getByRole('combobox').filter({ hasText: 'North' }).last().selectOption({ label: 'North' });
  await button(page, 'Close').click();
  await expect(bar.getByText('Waiting for North (away)')).toBeInViewport();
});

test('someone whose seat the computer has is told so, and takes it back in one click', async ({ page }) => {
  await openGame(page, QUICK_FIGHT);
  await button(page, 'People').click();
  await page.getByRole('combobox').filter({ hasText: '(you)' }).last().selectOption('standard');
  await button(page, 'Close').click();
  await expect(page.getByText('The computer has every seat, so play waits.')).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  const energy = await page
    .getByRole('img', { name: /of \d+ energy/ })
    .first()
    .boundingBox();
  expect((await page.locator('.stand-in').boundingBox()).y).toBeGreaterThan(energy.y + energy.height);
  await button(page, 'Take over').click();
  await expect(page.getByRole('log')).toContainText('Host now plays');
  await expect(button(page, 'Take over')).toBeHidden();
});

test('a guest who chose to watch is not asked again after a reload', async ({ page }) => {
  await openGame(page, QUICK_FIGHT);
  const link = await invitationTo(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByLabel('Your name').fill('North');
  await expectAccessible(page);
  await button(page, 'Join').click();
  await expect(button(page, 'Be the GM, and play the opponents')).toBeVisible();
  await button(page, 'Just watch').click();
  await page.reload();
  await expect(page.getByRole('log')).toContainText('North joins');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('what is said while the connection is down is sent when it is back', async ({ page, context }) => {
  const line = { up: true, hangUp() {} };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    line.hangUp = () => socket.close();
    if (line.up) socket.connectToServer();
    else socket.close();
  });
  await withGuest(page);
  await expect(page.getByLabel('Message')).toBeAttached();
  line.up = false;
  await context.setOffline(true);
  line.hangUp();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await page.getByLabel('Message').fill('Back soon');
  await button(page, 'Send').click();
  await context.setOffline(false);
  line.up = true;
  await expect(page.getByRole('log')).toContainText('Host: Back soon');
});

test('the rules can be searched, and no page spills over a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of [
    '',
    'shelf',
    'lab',
    'new/final-stand',
    'new/last-stand',
    'companion',
    'no-such-page',
    'game/no-such-game',
    'rules/final-stand',
    'rules/last-stand',
  ]) {
    await page.goto(`/#/${path}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading').first()).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    await expectAccessible(page);
  }
  await page.getByLabel('Search the rules').fill('death blow');
  await expect(page.getByRole('heading', { name: 'Death Blow' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Strider' })).toBeHidden();
  await expectAccessible(page);
});
