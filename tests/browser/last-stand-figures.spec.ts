import { openAs } from './final-stand-table.ts';
import { createGame, expect, openGame, settled, test } from './fixtures.ts';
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

test('a throng is drawn from bitmaps, each of which holds the whole of its figure', async ({ page, server }) => {
  const game = await createGame(server, veterans([], { difficulty: 'printed', startWave: 40 }));
  const rider = { name: 'Orc', quality: 6, rules: ['Mounted', 'Flying', 'Leader', 'Shooter (long)'], count: 1 };
  const army = { name: 'Throng', troops: [{ name: 'Goblin', quality: 6, rules: [], count: 60 }, rider] };
  const redraw = { seq: (await game.get()).body.seq, seat: 'host', action: { type: 'redraw', army } };
  expect((await game.post('/actions', redraw)).status).toBe(200);
  while ((await game.get()).body.view.phase.type !== 'battle') await game.follow(1);
  await openAs(page, game);
  const castings = page.locator('.ls-models image');
  await expect(castings).toHaveCount(army.troops.length);
  for (const casting of await castings.all()) {
    const painted = await casting.evaluate(async (image: SVGImageElement) => {
      const bitmap = Object.assign(new Image(), { src: image.href.baseVal });
      await bitmap.decode();
      const { width, height } = bitmap;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(bitmap, 0, 0);
      const hasPaint = () => canvas.getImageData(0, 0, width, height).data.some(Boolean);
      const anywhere = hasPaint();
      canvas.clearRect(1, 1, width - 2, height - 2);
      return { anywhere, atEdge: hasPaint() };
    });
    expect(painted).toEqual({ anywhere: true, atEdge: false });
  }
});
