import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, openGame, settled, test } from './fixtures.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const QUICK_FIGHT = { game: 'final-stand', preset: 'quick' };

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

test('undo strikes a move out, and a log line opens to its dice and its rule', async ({ page }) => {
  await openGame(page, QUICK_FIGHT);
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
  await openGame(page, { ...QUICK_FIGHT, settings: { typedDice: true } });
  const prompt = page.getByRole('group', { name: 'Type in your dice' });
  while (!(await prompt.isVisible())) await followHint(page);
  await expectAccessible(page);
  await expect(async () => {
    await page.keyboard.press('6');
    await expect(page.getByRole('log')).toContainText(/rolls \d+ dice/, { timeout: 100 });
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
  await button(page, 'Delete it').click();
  await expect(page.getByText('No game is waiting')).toBeVisible();

  await button(page, 'Import a game').click();
  await page.getByLabel('A game record').fill('{"format": 1}');
  await button(page, 'Read it').click();
  await expect(page.getByRole('alert')).toContainText('game');
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await expect(page.getByRole('log')).toHaveText(log);

  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign it').click();
  await expect(page.getByText('0 won, 1 lost')).toBeVisible();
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

test('the rules can be searched, and no page spills over a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of [
    '',
    'shelf',
    'lab',
    'new/final-stand',
    'new/last-stand',
    'rules/final-stand',
    'rules/last-stand',
  ]) {
    await page.goto(`/#/${path}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
  await page.getByLabel('Search the rules').fill('death blow');
  await expect(page.getByRole('heading', { name: 'Death Blow' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Strider' })).toBeHidden();
  await expectAccessible(page);
});
