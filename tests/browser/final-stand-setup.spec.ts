import { newGame, playUntil, radio } from './final-stand-table.ts';
import { button, expect, expectAccessible, test } from './fixtures.ts';

test.use({ viewport: { width: 1100, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

test('a character is built, exported, and read back from its file', async ({ page }) => {
  await newGame(page, /One fight/);
  await expectAccessible(page);
  await button(page, /^Build/).click();
  await expectAccessible(page);
  const sheet = page.locator('.fs-sheet');
  await page.getByLabel('Name', { exact: true }).fill('Lightning Feng');
  await radio(page, /Smooth Operator/).check();
  await radio(page, 'Style').check();
  await radio(page, /^Hunting/).check();
  await expectAccessible(page);
  await radio(page, 'Form').check();
  await radio(page, /^Tiger/).check();
  await expect(sheet).toContainText('22 energy10 action');
  await expectAccessible(page);

  await radio(page, 'Touches').check();
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = await (await saving).path();
  const built = await sheet.innerText();
  await button(page, 'Random character').click();
  await button(page, 'Load a character').click();
  await page.getByLabel('Type or paste a character').fill('Hunting Tigre Smooth Operator');
  await button(page, 'Read it').click();
  await expect(page.getByRole('alert')).toContainText('did you mean Tiger?');
  await page.getByRole('dialog', { name: 'Load a character' }).locator('input[type=file]').setInputFiles(file);
  await expect(sheet).toHaveText(built, { useInnerText: true });
});

test('a character from other house rules can be given a quirk of its own', async ({ page }) => {
  await newGame(page, /One fight/);
  await button(page, /^Build/).click();
  await button(page, 'Load a character').click();
  const figures = 'rank: fighter\nenergy: 20\naction: 10\nspecials: Feral Fist';
  await page.getByLabel('Type or paste a character').fill(`stereotype: Pirate\n${figures}\nquirks: [Swagger, Shanty]`);
  await button(page, 'Read it').click();
  await radio(page, 'Touches').check();
  await page.getByLabel('A quirk of your own').pressSequentially('Hums');
  await expect(page.locator('.fs-sheet')).toContainText('Swagger (3 Chi, 2 uses); Hums (3 Chi, 2 uses)');
});

test('a sheet prints with boxes for what changes in play', async ({ page }) => {
  await page.goto('/#/shelf');
  await page.getByRole('textbox').fill('Lightning Feng, Hunting Tiger Smooth Operator');
  await button(page, 'Read it').click();
  await expect(page.getByRole('article')).toBeVisible();
  await expect(page.getByText('Energy left')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Energy left')).toBeVisible();
});

test('a duel is cast with its odds, and its end names the winner', async ({ page }) => {
  await newGame(page, /One fight/);
  await radio(page, /^Sparring/).check();
  await expect(page.locator('.fs-chance b')).toHaveText(/%$/);
  await expectAccessible(page);
  await button(page, 'Start the fight').click();
  await playUntil(page, ['end'], { audited: ['end'] });
  await expect(page.getByRole('heading', { name: /^.+ wins$/ })).toBeVisible();
});

test('a boss is tuned to the chance that is asked for', async ({ page }) => {
  await newGame(page, /One fight/);
  await radio(page, 'Major').check();
  await button(page, /^Replace/).click();
  await expectAccessible(page);
  await button(page, /^The book’s boss/).click();
  const chance = page.locator('.fs-chance b');
  await expect(chance).toHaveText(/^<?\d%$/);
  await expectAccessible(page);
  await button(page, 'Tune to').click();
  await expect(chance).toHaveText(/^(4[5-9]|[56]\d|7[0-5])%$/);
});
