import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { hero } from '../final-stand/stage.ts';
import { fightOf, newGame, openAs, radio, scriptedStory } from './final-stand-table.ts';
import { button, createGame, expect, expectAccessible, openGame, prepare, settled, test } from './fixtures.ts';
import { model, mouse, pixel, playUntil, tabTo, veterans } from './last-stand-table.ts';

const PHONE = { width: 360, height: 740 };

/** Picks a chequered picture with a sun in the middle, so many squares across and down. */
async function pick(picker: Locator, [across, down]: [number, number], hue = 30) {
  const drawn = await picker.page().evaluate(
    ([across, down, hue]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: across * 40, height: down * 40 });
      const pen = canvas.getContext('2d');
      for (let square = 0; square < across * down; square++) {
        const [x, y] = [square % across, Math.floor(square / across)];
        pen.fillStyle = `hsl(${hue + 3 * x} 45% ${(x + y) % 2 ? 45 : 60}%)`;
        pen.fillRect(x * 40, y * 40, 40, 40);
      }
      pen.fillStyle = 'gold';
      pen.arc(across * 20, down * 20, 70, 0, 7);
      pen.fill();
      return canvas.toDataURL().split(',')[1];
    },
    [across, down, hue],
  );
  const file = { name: 'picture.png', mimeType: 'image/png', buffer: Buffer.from(drawn, 'base64') };
  await picker.locator('input[type=file]').setInputFiles(file);
  await expect(picker.getByRole('img')).toBeVisible();
}

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function exported(page: Page, press: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), press.click()]);
  return download.path();
}

async function expectToFit(page: Page) {
  const spill = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect(Math.max(...spill)).toBe(0);
  await expectAccessible(page);
}

test('a look is chosen by keyboard on a phone, and outlasts a new name and a reload', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await newGame(page, /^One fight/);
  await button(page, /^Build /).click();
  await radio(page, 'Look').check();
  const mirror = page.locator('.fs-mirror > .fs-pinup');
  const usual = await mirror.innerHTML();
  await tabTo(button(page, 'Surprise me'));
  await page.keyboard.press('Enter');
  await expect.poll(() => mirror.innerHTML()).not.toBe(usual);
  await button(page, 'Usual look').click();
  await expect.poll(() => mirror.innerHTML()).toBe(usual);

  await tabTo(radio(page, 'Body'));
  await page.keyboard.press('ArrowRight');
  await tabTo(group(page, 'Hairstyle').locator(':checked'));
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => mirror.innerHTML()).not.toBe(usual);
  await expect(mirror).toBeInViewport();
  for (const shelf of ['Hair', 'Face', 'Clothes']) {
    await radio(page, shelf).check();
    await expectToFit(page);
  }

  const chosen = await mirror.innerHTML();
  await page.getByLabel('Name', { exact: true }).fill('Lady Pearl');
  expect(await mirror.innerHTML()).toBe(chosen);
  await button(page, 'Done').click();
  await page.reload();
  await button(page, 'Build Lady Pearl').click();
  await radio(page, 'Look').check();
  expect(await mirror.innerHTML()).toBe(chosen);
});

test('a portrait and a backdrop go from the set-up to the fight, the shelf and a file', async ({
  page,
  browser,
  server,
}) => {
  await newGame(page, /^One fight/);
  await pick(group(page, 'Backdrop'), [24, 12], 190);
  await button(page, /^Build /).click();
  await page.getByLabel('Name', { exact: true }).fill('Wai');
  await radio(page, 'Look').check();
  await radio(page, 'Hat').check();
  await radio(page, 'Trilby').check();
  await pick(group(page, 'Portrait'), [6, 8]);
  await expect(page.locator('.fs-sheet .fs-photo')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep on shelf').click();
  const file = await exported(page, button(page, 'Export'));
  expect(readFileSync(file, 'utf8')).toMatch(/headgear: trilby.*portrait: picture:.*data:image/s);
  await button(page, 'Done').click();
  await button(page, 'Start the fight').click();
  await settled(page);
  await page.reload();
  await expect(page.locator('.fs-backdrop')).toBeVisible();
  await expect(page.locator('.fs-vitals .fs-photo')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expect(page.locator('.fs-vitals .fs-photo')).toBeVisible();

  await page.goto('/#/shelf');
  await expect(page.locator('.fs-sheet .fs-photo')).toBeAttached();

  const elsewhere = await browser.newPage({ baseURL: server.address });
  await newGame(elsewhere, /^One fight/);
  await button(elsewhere, /^Build /).click();
  await button(elsewhere, 'Load a character').click();
  await elsewhere.getByRole('dialog', { name: 'Load a character' }).locator('input[type=file]').setInputFiles(file);
  await expect(elsewhere.locator('.fs-sheet .fs-photo')).toBeVisible();
  await elsewhere.close();
});

test('a guest changes their own look and portrait in mid-fight, and the host sees it', async ({
  page,
  browser,
  server,
}) => {
  const game = await createGame(
    server,
    fightOf([hero('Old Master', { name: 'Wai' }), hero('Street Bum', { name: 'Mei' })]),
  );
  const seated = await game.seat('p2');
  await openAs(page, game);
  const context = await browser.newContext({ baseURL: server.address, viewport: PHONE });
  const errors = await prepare(context);
  const guest = await context.newPage();
  await openAs(guest, seated);
  await button(guest, 'Look').click();
  await expect(group(guest, 'Whose')).toHaveCount(0);
  await radio(guest, 'Giant').check();
  await pick(group(guest, 'Portrait'), [6, 8]);
  await expectToFit(guest);
  await button(guest, 'Wear this').click();
  await expect(guest.getByRole('dialog')).toHaveCount(0);
  await context.close();
  expect(errors).toEqual([]);

  await expect(page.getByRole('log')).toContainText('Mei has a new look.');
  expect((await game.get()).body.view.fighters[1].sheet.costume).toMatchObject({ build: 'giant', cut: 'rags' });
  await button(page, 'Sheets').click();
  await radio(page, 'Mei').last().check();
  await expect(page.locator('.fs-sheet .fs-photo')).toBeVisible();
});

test('a hero’s token is picked in the set-up, lies on a true base, and is changed in mid-battle', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/#/new/last-stand');
  await button(page, 'Change hero').click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Ada');
  await pick(group(page, 'Token'), [6, 6], 200);
  await expectAccessible(page);
  await button(page, 'Take this hero').click();
  await button(page, 'Load a roster').click();
  await page.getByLabel('Type or paste a roster').fill('name,quality,count\nRat,6+,20');
  await button(page, 'Read it').click();
  await button(page, 'Use this roster').click();
  await button(page, 'Tokens').click();
  await pick(group(page, 'Token for Rat'), [6, 6], 330);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Make your stand').click();
  await playUntil(page, mouse, button(page, 'Hunker'));

  const ada = model(page, 'Ada');
  await expect(model(page, 'Rat 1').locator('.ls-token image')).toBeAttached();
  for (let steps = 0; steps < 4; steps++) await button(page, 'Zoom in').click();
  const [base, token] = [ada.locator('.ls-footing .ls-base'), ada.locator('.ls-token .ls-base')];
  await expect
    .poll(async () => Object.values(await token.boundingBox()).map(Math.round))
    .toEqual(Object.values(await base.boundingBox()).map(Math.round));

  const before = await ada.locator('image').getAttribute('href');
  await page.setViewportSize(PHONE);
  await button(page, 'Your tokens').click();
  await pick(group(page, 'Token for Ada'), [6, 6], 90);
  await expect(ada.locator('image')).not.toHaveAttribute('href', before);
  await expectToFit(page);
  await button(page, 'Remove it').click();
  await expect(ada.locator('use')).toBeAttached();
});

test('Companion’s cards show a token, with the markers over it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const { terrain: _, ...input } = veterans([]).input;
  await openGame(page, { game: 'companion', input });
  await button(page, 'Roll the edges').click();
  await button(page, 'Companion settings').click();
  await button(page, 'Your tokens').click();
  await pick(group(page, 'Token for Ada'), [6, 6], 200);
  await page.keyboard.press('Escape');
  await button(page, 'Close').click();
  await group(page, 'Ada').getByRole('button', { name: 'Hunker' }).click();
  await expect(group(page, 'Ada').locator('.ls-token image')).toBeVisible();
  await expect(group(page, 'Ada').locator('.ls-badge')).toBeVisible();
  await expectToFit(page);
});

test('a mat is scaled and slid in the editor, and lies so in its file and in play', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/#/new/last-stand');
  await page.getByRole('switch', { name: 'Decks' }).click();
  await button(page, 'Edit the table').click();
  const editor = page.getByRole('dialog');
  await radio(page, 'Picture under them').check();
  await pick(group(page, 'Mat'), [30, 20]);
  const width = page.getByLabel('Width, in inches or squares');
  await button(page, 'Cover the table').click();
  await expect(width).toHaveValue('72');
  await width.fill('30');
  await page.mouse.move(...(await pixel(page, 24, 24)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 20, 28)), { steps: 3 });
  await page.mouse.up();
  const left = async () => Number(await page.locator('.ls-mat').last().getAttribute('x'));
  await expect.poll(left).toBeCloseTo(500, -1.5);
  await button(page, 'Undo').click();
  await button(page, 'Slide the mat right').click();
  await expect.poll(left).toBe(950);
  await expect(editor.locator('.ls-outline').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Paint the pieces on it' }).click();
  await expect(editor.locator('.ls-outline')).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.setViewportSize(PHONE);
  await expectToFit(page);
  await button(page, 'Use this table').click();

  const file = readFileSync(await exported(page, button(page, 'Export').last()), 'utf8');
  expect(file).toMatch(/width: 30\s+centre: \[24.5, 24\].*data:image/s);
  await button(page, 'Make your stand').click();
  await playUntil(page, mouse, button(page, 'Hunker'));
  await page.reload();
  await expect(page.locator('.ls-board .ls-mat')).toHaveAttribute('width', '3000');
  expect(await left()).toBe(950);
});

test('where a picture is missing, the drawn art stands in', async ({ page }) => {
  const missing = `picture:${'c3'.repeat(32)}`;
  await openGame(page, fightOf([{ ...hero(), portrait: missing }], { picture: missing }));
  await expect(page.locator('svg.fs-portrait').first()).toBeVisible();
  await expect(page.locator('.fs-life').first()).toBeAttached();

  const stand = veterans([]);
  stand.input.terrain.mat = { picture: missing, width: 4800, centre: { x: 2400, y: 2400 } };
  stand.input.players[0].heroes[0].token = missing;
  await openGame(page, stand);
  await playUntil(page, mouse, button(page, 'Hunker'));
  await expect(model(page, 'Ada').locator('use')).toBeAttached();
  await expect(page.locator('.ls-mat, .ls-outline')).toHaveCount(0);
});

test('a speaker’s portrait is shown on the stage', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await openAs(page, story);
  await button(page, 'Sheets').click();
  await button(page, 'Look').click();
  await pick(group(page, 'Portrait'), [6, 8]);
  await button(page, 'Wear this').click();
  await expect(button(page, 'Wear this')).toBeHidden();
  await button(page, 'Close').click();
  await expect(page.getByRole('log')).toContainText('has a new look.');
  const { portrait } = (await story.now()).view.fighters[0].sheet;
  await story.act('gm', {
    type: 'scene',
    scene: { text: 'Tea is served.', approaches: [], wait: false, speaker: { name: 'Auntie Ho', portrait } },
  });
  await expect(page.locator('.fs-cameo .fs-photo')).toBeVisible();
  await page.setViewportSize(PHONE);
  await expectToFit(page);
});

test('in a story on a phone the extras keep to one row, and the wardrobe is under Sheets', async ({ page, server }) => {
  await page.setViewportSize(PHONE);
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await openAs(page, story);
  const top = async (name: string) => (await button(page, name).boundingBox()).y;
  expect(await top('GM’s screen')).toBe(await top('Sheets'));
  await button(page, 'Sheets').click();
  await button(page, 'Look').click();
  await button(page, 'Surprise me').click();
  await button(page, 'Wear this').click();
  await expect.poll(async () => (await story.now()).view.fighters[0].sheet.costume).toHaveProperty('hair');
});

test('an opponent is given a look and a portrait in its editor', async ({ page }) => {
  await newGame(page, /^One fight/);
  await button(page, /^Edit /).click();
  await button(page, /’s look$/).click();
  await radio(page, 'Stout').check();
  await pick(group(page, 'Portrait'), [6, 8]);
  await button(page, 'Wear this').click();
  await button(page, 'Done').click();
  await button(page, 'Start the fight').click();
  await expect(page.locator('.fs-vitals.mirrored .fs-photo')).toBeVisible();
  await button(page, 'Look').click();
  await group(page, 'Whose').getByRole('radio').last().check();
  await expect(radio(page, 'Stout')).toBeChecked();
});
