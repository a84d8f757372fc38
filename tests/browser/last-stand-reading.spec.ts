// The horde's intentions, the risk of falling and the danger map, by mouse, touch and keyboard.
import type { Page } from '@playwright/test';
import { createGame, expect, expectAccessible, settled, test } from './fixtures.ts';
import { button, nextChoice, pixel } from './last-stand-table.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1280, height: 800 } });

/** Ada stands at 24", 30" on bare ground, with an orc in reach of a charge and a rat far off. All are 4+. */
async function openAmbush(page: Page, server) {
  const players = [{ heroes: [{ name: 'Ada', quality: 4, rules: [] }], points: 0 }];
  const terrain = { name: 'Bare Heath', theme: 'village', pieces: [] };
  const input = { seed: 'ambush', players, terrain, difficulty: 'printed', startWave: 1 };
  const game = await createGame(server, { game: 'last-stand', input });
  const now = async () => (await game.get()).body;
  const overrule = async (action: object) => {
    const { status, body } = await game.post('/actions', { seq: (await now()).seq, seat: 'host', action });
    expect(status, JSON.stringify(body)).toBe(200);
  };
  await expect.poll(async () => (await now()).view.army).not.toBeNull();
  const troops = ['Orc', 'Rat'].map((name) => ({ name, quality: 6, rules: [], count: 1 }));
  await overrule({ type: 'redraw', army: { name: 'Two', troops } });
  while ((await now()).view.phase.type !== 'battle') await game.follow(1);
  const spots = { Ada: { x: 2400, y: 3000 }, Orc: { x: 2400, y: 2000 }, Rat: { x: 300, y: 300 } };
  for (const { id, name } of (await now()).view.units)
    await overrule({ type: 'correct', unit: id, changes: { at: spots[name], quality: 4 } });
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await settled(page);
}

const orc = (page: Page) => page.locator('[data-enemy="Orc"]');
/** A hit, a failed test, and then 5 or 6 on the wound roll. */
const CHARGED = /Then Orc will charge\.Risk.*: 8% killed, 17% stunned/;

test('the horde is read under the pointer, in words, and as a map that is remembered', async ({ page, server }) => {
  await openAmbush(page, server);
  // The first move in the list has the focus, and so is the one that is read.
  await nextChoice(page).blur();
  await expect(orc(page)).toHaveAttribute('data-intention', 'charge');
  await expect(page.locator('.ls-play')).toContainText('25% risk');

  await page.mouse.move(...(await pixel(page, 24, 35)));
  await expect(orc(page)).toHaveAttribute('data-intention', 'move');
  await expect(page.locator('.ls-floating')).toContainText('Out of every enemy’s reach.');
  await expect(page.locator('.ls-play')).not.toContainText('% risk');
  await page.mouse.move(...(await pixel(page, 27, 29)));
  await expect(page.locator('.ls-floating')).toContainText(CHARGED);
  await page.mouse.move(0, 0);

  await page.getByText('What the horde will do').press('Enter');
  await expect(page.getByRole('region', { name: 'Orders' }).getByRole('listitem')).toHaveText([
    'Risk to Ada: 8% killed, 17% stunned.',
    'Orc. Will charge Ada.',
    'Rat. Will move 12".',
  ]);

  await page.keyboard.press('d');
  await page.reload();
  await expect(button(page, 'Danger map')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('note', { name: 'Key to the danger map' })).toContainText('Estimated');
  for (const band of [0, 4]) await expect(page.locator(`.ls-play [data-band="${band}"]`)).toHaveAttribute('d', /M/);
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a tap on the ground gives the risk there, and a tap on an enemy its intention', async ({ page, server }) => {
    await openAmbush(page, server);
    const orders = page.getByRole('region', { name: 'Orders' });
    await page.touchscreen.tap(...(await pixel(page, 28, 29)));
    await expect(button(page, 'Back')).toBeVisible();
    await expect(orders).toContainText(CHARGED);
    await page.touchscreen.tap(...(await pixel(page, 24, 20)));
    await expect(orders).toContainText('If unhurt: Will charge Ada.');
    await button(page, 'Danger map').tap();
    await expect(page.getByRole('note', { name: 'Key to the danger map' })).toBeVisible();
  });
});
