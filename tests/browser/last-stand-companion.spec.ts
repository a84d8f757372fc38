import { expect, expectAccessible, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

test('companion mode runs a wave of the players’ own miniatures, with their own dice', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const unit = (name: string) => page.getByRole('group', { name, exact: true });
  const roll = async (...faces: number[]) => {
    for (const face of faces)
      await page
        .getByRole('dialog')
        .getByRole('button', { name: `${face}`, exact: true })
        .tap();
  };

  await page.goto('/#/companion');
  await button('Load a roster').tap();
  await page.getByLabel('Type or paste a roster').fill('name,quality,rules,count\nBog Rat,6+,,2');
  await button('Read it').tap();
  await page.getByRole('switch', { name: 'I roll my own dice' }).tap();
  await page.getByRole('switch', { name: 'Centimetres' }).tap();
  await expectAccessible(page);
  await button('Begin the campaign').tap();

  await expect(page.getByText('cannot fill the budget')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button('Roll the edges').tap();
  await roll(1, 6);
  await button('Left').tap();
  await expect(page.getByText('Left Bog Rat 2')).toBeVisible();
  await expect(unit('Bog Rat 1')).toContainText('Advance 15 cm');

  await button('Attack').first().tap();
  await expectAccessible(page);
  await button(/^Shoot Bog Rat 1/).tap();
  await expectAccessible(page);
  await roll(5, 1, 1);
  await expect(unit('Bog Rat 1')).toContainText('stunned');
  await expect(page.getByRole('checkbox').first()).toBeChecked();

  await page.reload();
  await expect(unit('Bog Rat 1')).toContainText('1 wound');
  await button('Undo').tap();
  await expect(unit('Bog Rat 1')).not.toContainText('wound');

  await button('Guard').tap();
  await expect(page.getByRole('group').filter({ hasText: 'on guard' }).getByRole('checkbox')).toBeChecked();

  await unit('Bog Rat 1').getByRole('button', { name: 'Markers' }).tap();
  await button('Mark as killed').tap();
  await expect(page.getByText('Bog Rat 2 tests on 6+')).toBeVisible();
  await expectAccessible(page);
  await button('End the round and test morale').tap();
  await roll(2);
  await button('The wave is beaten: go on').tap();
  await roll(6);
  await expect(page.getByText('15 points', { exact: true })).toBeVisible();
  await button(/^Buy Fast/).tap();
  await expect(button(/^Sell Fast/)).toContainText('Advance 20.5 cm → 15 cm');
  await expectAccessible(page);
});
