import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, invitationTo, openGame, prepare, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const SAVED = readFileSync('tests/fixtures/format-1/companion.json', 'utf8');

const unit = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function roll(page: Page, ...faces: number[]) {
  const prompt = page.getByRole('group', { name: 'Type in your dice' });
  for (const face of faces) {
    await prompt.getByRole('button', { name: `${face}`, exact: true, disabled: false }).tap();
    await settled(page);
  }
}

async function openWith(page: Page, saved: string) {
  await page.goto('/#/rules/last-stand');
  await page.evaluate((text) => localStorage.setItem('standfast.companion', text), saved);
  await page.goto('/#/companion');
}

async function exported(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return download.path();
}

test('companion mode runs a wave of the players’ own miniatures, with their own dice', async ({ page }) => {
  await page.goto('/#/companion');
  await button(page, 'Load a roster').tap();
  await page.getByLabel('Type or paste a roster').fill('name,quality,rules,count\nBog Rat,6+,,2');
  await button(page, 'Read it').tap();
  await button(page, 'Use this roster').tap();
  await page.getByRole('switch', { name: 'Type in real dice' }).tap();
  await page.getByRole('switch', { name: 'Centimetres' }).tap();
  await expectAccessible(page);
  await button(page, 'Begin the campaign').tap();

  await expect(page.getByRole('main').getByText('cannot fill the budget')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'Roll the edges').tap();
  await expect(page.getByText('The horde rolls for a group’s edge')).toBeVisible();
  await roll(page, 1, 6);
  await button(page, 'Left').tap();
  await expect(page.getByText('Left Bog Rat 2')).toBeVisible();
  await expect(unit(page, 'Bog Rat 1')).toContainText('Advance 15 cm');

  await button(page, 'Attack').first().tap();
  await expectAccessible(page);
  await button(page, /^Shoot Bog Rat 1/).tap();
  await expectAccessible(page);
  await roll(page, 5, 1, 1);
  await expect(unit(page, 'Bog Rat 1')).toContainText('stunned');
  await expect(page.getByRole('checkbox').first()).toBeChecked();

  await page.reload();
  await expect(unit(page, 'Bog Rat 1')).toContainText('1 wound');
  await button(page, 'Undo').tap();
  await expect(unit(page, 'Bog Rat 1')).not.toContainText('wound');

  await button(page, 'Guard').tap();
  await expect(page.getByRole('group').filter({ hasText: 'on guard' }).getByRole('checkbox')).toBeChecked();

  await unit(page, 'Bog Rat 1').getByRole('button', { name: 'Markers' }).tap();
  await button(page, 'Mark as killed').tap();
  await expect(page.getByText('Bog Rat 2 tests on 6+')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'End the round and test morale').tap();
  await roll(page, 2);
  await button(page, 'The wave is beaten: go on').tap();
  await roll(page, 6);
  await expect(page.getByText('15 points', { exact: true })).toBeVisible();
  await button(page, /^Buy Fast/).tap();
  await expect(button(page, /^Sell Fast/)).toContainText('Advance 20.5 cm → 15 cm');
  await expectAccessible(page);
});

test('under house rules, a Leader gives orders and a push is rolled, and the campaign is lost', async ({ page }) => {
  await page.goto('/#/companion');
  await button(page, 'House rules').tap();
  await page.getByLabel('A new pack').fill(JSON.parse(SAVED).pack);
  await button(page, 'Read it').tap();
  await button(page, 'Change hero').tap();
  await button(page, 'Load a hero').tap();
  await page
    .getByLabel('Type or paste a hero')
    .fill('name: Wren\nquality: 5+\nrules: Leader, Armored\nsidekicks: [Pip 6+]');
  await button(page, 'Read it').tap();
  await expect(page.getByText('50 of 50 points')).toBeVisible();
  await button(page, 'Take this hero').tap();
  for (const name of ['Pushing', 'Type in real dice']) await page.getByRole('switch', { name }).tap();
  await button(page, 'Begin the campaign').tap();

  await expect(button(page, 'Redraw')).toBeVisible();
  await page.reload();
  await button(page, 'Redraw').tap();
  await expect(page.getByRole('main')).toContainText('The Scarecrows');
  await expectAccessible(page);
  await button(page, 'Build by hand').tap();
  await expect(page.getByLabel('Add from')).toContainText('The Scarecrows');
  await expectAccessible(page);
  await button(page, 'Use this wave').tap();
  await button(page, 'Roll the edges').tap();
  await button(page, 'Roll the rest for me').tap();
  await button(page, 'Give orders').tap();
  await button(page, 'Pip').tap();
  await expectAccessible(page);
  await button(page, 'Roll for orders').tap();
  await roll(page, 4, 1, 1);
  await expect(unit(page, 'Pip')).toContainText('extra action');
  await unit(page, 'Pip').getByRole('button', { name: 'Attack' }).tap();
  await button(page, /^Charge /)
    .first()
    .tap();
  await roll(page, 6, 1, 1, 4);
  await expect(page.getByRole('log')).toContainText('Pip may push');
  await expect(unit(page, 'Pip').getByRole('checkbox')).not.toBeChecked();

  for (const name of ['Wren', 'Pip']) {
    await unit(page, name).getByRole('button', { name: 'Markers' }).tap();
    await expectAccessible(page);
    await button(page, 'Mark as killed').tap();
  }
  await button(page, /end the campaign/).tap();
  await expect(page.getByRole('heading', { name: 'Defeat in wave 1' })).toBeVisible();
  await expectAccessible(page);
});

test('a campaign saved in format 1 moves to the store once, undoes, and travels in a file', async ({ page }) => {
  await openWith(page, SAVED);
  await expect(page.getByRole('region', { name: 'What just happened' })).toContainText('is stunned');
  expect(await page.evaluate(() => localStorage.getItem('standfast.companion'))).toBeNull();
  await button(page, 'Companion settings').tap();
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await button(page, 'Menu').tap();
  const file = await exported(page, 'Export the game');

  await page.goto('/#/');
  await expect(page.getByRole('link', { name: /Your campaign with miniatures/ })).toHaveCount(1);
  await button(page, 'Import a game').tap();
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(unit(page, 'Pip')).toContainText('extra action');
  await expect(page.getByRole('main')).toContainText('stunned');
  await button(page, 'Undo').tap();
  await expect(page.getByRole('log')).toContainText('takes back the last move');
});

test('a second phone joins by a link, and both show the same campaign', async ({ page, browser }) => {
  await openGame(page, { game: 'companion', preset: 'quick' });
  const link = await invitationTo(page);

  const context = await browser.newContext();
  const errors = await prepare(context);
  const phone = await context.newPage();
  await phone.goto(link);
  await phone.getByLabel('Your name').fill('Guest');
  await phone.keyboard.press('Enter');
  await button(phone, 'Build or bring a character').click();
  await button(phone, 'Join with this hero').click();
  await button(phone, 'Roll the edges').click();
  await page.getByRole('checkbox').last().tap();
  await expect(phone.getByRole('checkbox').last()).toBeChecked();
  await button(phone, 'End the round').click();
  await expect(page.getByRole('main')).toContainText('Round 2');
  expect(errors).toEqual([]);
  await context.close();
});

for (const [why, text] of [
  ['from a newer Standfast', SAVED.replace('"format":1', '"format":2')],
  ['cut short', SAVED.slice(0, 900)],
]) {
  test(`a campaign that is ${why} is left alone, and exported before a new one begins`, async ({ page }) => {
    await openWith(page, text);
    await expect(page.getByRole('alert')).toContainText(why);
    await expectAccessible(page);
    expect(readFileSync(await exported(page, 'Export it, and start a new campaign'), 'utf8')).toBe(text);
    await expect(button(page, 'Begin the campaign')).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('standfast.companion'))).toBe(text);
  });
}
