import { button, expect, expectAccessible, openGame, settled, test } from './fixtures.ts';
import { pixel } from './last-stand-table.ts';

test('a deck is built by mouse and keyboard, and marked while it has no way up', async ({ page }) => {
  await page.goto('/#/new/last-stand');
  await page.getByRole('switch', { name: 'Decks' }).click();
  await expect(page.getByRole('img', { name: /table with/ })).toContainText(/[2-4]″/);
  await button(page, 'Edit the table').click();
  await button(page, 'Clear').click();
  await button(page, 'roof').click();
  await button(page, 'More Height in inches').press('Enter');
  await expect(page.getByRole('application')).toContainText('4″');

  const side = page.getByRole('group', { name: 'Way up 1' }).getByLabel('Side').locator(':checked');
  await expect(side).toHaveText('3: bottom');
  await page.mouse.move(...(await pixel(page, 24, 26.25)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 21, 24)), { steps: 4 });
  await page.mouse.up();
  await expect(side).toHaveText('4: left');
  await expectAccessible(page);

  await button(page, 'Take away the steps').press('Enter');
  await expect(page.getByText('Trouble here')).toBeVisible();
  await expect(button(page, 'Use this table')).toBeDisabled();
  await page.mouse.click(...(await pixel(page, 26.5, 24)));
  await expect(side).toHaveText('2: right');
  await button(page, 'Use this table').click();
  await expect(page.getByRole('img', { name: /table with 1 piece$/ })).toContainText('4″');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a tap on a way up removes it, though the corners are near', async ({ page }) => {
    await page.goto('/#/new/last-stand');
    await button(page, 'Edit the table').tap();
    await button(page, 'Clear').tap();
    await button(page, 'roof').tap();
    await page.touchscreen.tap(...(await pixel(page, 24.8, 26.4)));
    await expect(page.getByRole('group', { name: 'Way up 1' })).toHaveCount(0);
    await page.touchscreen.tap(...(await pixel(page, 24, 21.6)));
    await expect(page.getByLabel('Side').locator(':checked')).toHaveText('1: top');
  });

  test('Companion rolls a jump and a fall from their lengths, in inches or centimetres', async ({ page }) => {
    const players = [{ heroes: [{ name: 'Wren', quality: 3, rules: ['Tough'] }] }];
    await openGame(page, { game: 'companion', input: { seed: 'edge', players, difficulty: 'printed' } });
    await button(page, 'Roll the edges').tap();
    const wren = page.getByRole('group', { name: 'Wren', exact: true });
    await wren.getByRole('button', { name: 'Heights' }).tap();
    await page.getByRole('radio', { name: 'Jump' }).check();
    await expect(page.getByRole('dialog')).toContainText('3+ on 1 die: 67%');
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'Pushed off' }).check();
    await expect(page.getByRole('dialog')).toContainText('A fall of 3" is 2 hits');
    await page.keyboard.press('Escape');
    await button(page, 'Companion settings').tap();
    await page.getByRole('switch', { name: 'Centimetres' }).tap();
    await page.keyboard.press('Escape');
    await wren.getByRole('button', { name: 'Heights' }).tap();
    await expect(page.getByRole('group', { name: 'Height', exact: true })).toContainText('7.5 cm');
    await expect(page.getByRole('dialog')).not.toContainText(/"|inch/i);
    await button(page, 'Roll for the fall').tap();
    await settled(page);
    await expect(wren).toContainText('stunned');
  });
});
