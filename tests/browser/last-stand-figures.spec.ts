import { expect, openGame, settled, test } from './fixtures.ts';
import { button, model, mouse, pixel, playUntil, spotOf, veterans } from './last-stand-table.ts';

const OGRE = { name: 'Ogre', quality: 6, rules: ['Large', 'Slow'], count: 1 };

test('a base is an inch across at any zoom, and pointing at a figure’s body picks its model', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, veterans([], { roster: [OGRE], difficulty: 'printed' }));
  await playUntil(page, mouse, button(page, 'Hunker'));
  const ogre = model(page, 'Ogre');
  const inchesAcross = () =>
    ogre.locator('.ls-base').evaluate((base: SVGCircleElement) => {
      const table = base.ownerSVGElement.getScreenCTM();
      return (base.getBBox().width * base.getScreenCTM().a) / table.a / 100;
    });
  await button(page, 'Zoom in').click();
  expect(await inchesAcross()).toBeCloseTo(1);

  await page.keyboard.press('0');
  await button(page, 'Show the whole table').click();
  expect(await inchesAcross()).toBeCloseTo(1);
  const [x, y] = await spotOf(ogre);
  await page.mouse.move(...(await pixel(page, x, y - 2)));
  await expect(page.locator('.ls-floating .ls-name')).toHaveText('Ogre');
});

test('zooming in keeps the middle of the table while heroes are set up', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, veterans([]));
  await settled(page);
  const [[x, y], [beside]] = [await pixel(page, 24, 23), await pixel(page, 25, 23)];
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await pixel(page, 25, 23))[0] - x).toBeCloseTo((beside - x) * 1.5, 0);
  expect(await pixel(page, 24, 23)).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
});
