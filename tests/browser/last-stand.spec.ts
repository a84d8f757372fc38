import type { Locator, Page } from '@playwright/test';
import { HEROES } from '../../src/games/last-stand/content/index.ts';
import { expect, expectAccessible, invitationTo, openGame, settled, test } from './fixtures.ts';
import {
  button,
  type Hands,
  log,
  model,
  mouse,
  nextChoice,
  pixel,
  playUntil,
  spotOf,
  tabTo,
  veterans,
} from './last-stand-table.ts';

test.use({ reducedMotion: 'reduce' });

const shop = (page: Page) => page.getByRole('heading', { name: 'For sale' });

const finger: Hands = {
  press: (control) => control.tap(),
  async choose(page, x, y) {
    const before = await log(page).textContent();
    await page.touchscreen.tap(...(await pixel(page, x, y)));
    await expect(button(page, 'Back')).toBeVisible();
    if (y < 24) await expectAccessible(page);
    expect(await log(page).textContent()).toBe(before);
    await page.touchscreen.tap(...(await pixel(page, x, y)));
  },
};

const keys: Hands = {
  async press(control) {
    await tabTo(control);
    await control.page().keyboard.press('Enter');
  },
  async choose(page, x, y) {
    await tabTo(page.getByRole('application'));
    await page.keyboard.press('ArrowLeft');
    const cursor = await page.locator('g:has(> g > .ls-cursor)').getAttribute('transform');
    const [left = 0, top = 0] = cursor?.match(/\d+/g)?.map((value) => Number(value) / 100) ?? [];
    for (let step = 0; step < Math.abs(x - left); step++)
      await page.keyboard.press(x > left ? 'ArrowRight' : 'ArrowLeft');
    for (let step = 0; step < Math.abs(y - top); step++) await page.keyboard.press(y > top ? 'ArrowDown' : 'ArrowUp');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
  },
};

test('a Quick stand is played to the end of its first wave', async ({ page }) => {
  const end = shop(page).or(page.locator('.ls-fanfare[data-result]'));
  await page.goto('/');
  await button(page, 'Quick stand').click();
  await playUntil(page, mouse, end);
  await expect(page.getByRole('heading', { name: /^(Wave 1 is beaten|Fell in wave 1)$/ })).toBeVisible();
});

for (const [how, hands, options] of [
  ['mouse', mouse, {}],
  ['touch', finger, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }],
  ['keyboard alone', keys, { viewport: { width: 768, height: 1024 } }],
] as const) {
  test.describe(() => {
    test.use(options);
    test(`two heroes fight two waves, sell and buy, by ${how}`, async ({ page }) => {
      await openGame(page, veterans(['Shooter (short)']));
      for (const [name, x] of [
        ['Ada', 24],
        ['Bram', 30],
      ] as const) {
        await expect(page.getByRole('heading', { name: `Set up ${name}` })).toBeVisible();
        await hands.choose(page, x, 24);
      }
      await playUntil(page, hands, button(page, 'Hunker'));

      // The spot is 6" off, but the way round the wall makes it a Rush.
      await hands.choose(page, 24, 18);
      await expect(log(page)).toContainText(/Ada rushes (8|9)/);
      expect((await spotOf(model(page, 'Ada')))[1]).toBeCloseTo(18, 0);
      await expect(page.getByRole('application')).toBeInViewport({ ratio: 1 });
      await expect(nextChoice(page)).toBeInViewport();
      await expectAccessible(page);

      await playUntil(page, hands, shop(page));
      await hands.press(button(page, /^Sell Fire/));
      await expect(log(page)).toContainText(/Ada sells Fire/);
      await hands.press(button(page, /^Buy Frenzy/));
      await expect(button(page, /^Sell Frenzy/)).toBeVisible();
      await hands.press(button(page, 'Done shopping'));
      await hands.press(button(page, 'Face wave 2'));
      await expect(shop(page)).toBeHidden();
      await playUntil(page, hands, page.getByRole('heading', { name: 'Wave 2 is beaten' }));
    });
  });
}

test('the focus follows the game, so Enter alone wins a wave and makes a purchase', async ({ page }) => {
  await openGame(page, veterans(['Shooter (long)']));
  const press = async (control: Locator) => {
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await playUntil(page, { press }, shop(page));
  await expect(button(page, /^Buy /).first()).toBeFocused();
  await expect(page.getByText(/D3 × 5 brings (5|10|15) points/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Sell /)).toHaveCount(2);
  await expectAccessible(page);
});

test('the board previews, measures, takes waypoints and drags, and the host overrules it', async ({ page }) => {
  await openGame(page, veterans(['Shooter (short)']));
  await mouse.choose(page, 24, 24);
  await expect(model(page, 'Ada')).toBeVisible();
  await mouse.choose(page, 30, 24);
  await playUntil(page, mouse, button(page, 'Hunker'));

  await page.mouse.move(...(await pixel(page, 24, 28)));
  await expect(page.locator('.ls-play')).toContainText(/advance (3\.9|4|4\.1)" of 6"/);
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await pixel(page, 24, 28)));
  await page.keyboard.up('Shift');
  await mouse.choose(page, 28, 28);
  await expect(log(page)).toContainText(/Ada rushes (7\.9|8|8\.1)"/);

  const drag = async (from: readonly [number, number], to: readonly [number, number]) => {
    await page.mouse.move(...(await pixel(page, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await pixel(page, ...to)), { steps: 4 });
    await page.mouse.up();
  };
  await settled(page);
  await button(page, 'Ruler').click();
  await drag([30, 24], [20, 18]);
  await expect(page.getByRole('status').filter({ hasText: 'Ruler' })).toHaveText(/11\.\d", out of sight/);
  await page.keyboard.press('Escape');

  await button(page, 'Referee').click();
  await button(page, 'More Wounds').click();
  await expectAccessible(page);
  await button(page, 'Correct').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.mouse.move(...(await pixel(page, ...(await spotOf(model(page, 'Ada'))))));
  await expect(page.locator('.ls-floating')).toContainText('1 wound');

  await drag([30, 24], [33, 24]);
  await expect(log(page)).toContainText(/Bram advances (2\.9|3|3\.1)"/);
});

test('a new game has a built hero, an edited table and a person as the horde', async ({ page }) => {
  await page.goto('/#/new/last-stand');
  await button(page, 'Change hero').click();
  await button(page, /^A blank sheet/).click();
  await page.getByLabel('Name').fill('Odo');
  await button(page, 'Armored 15').click();
  await button(page, 'Add a sidekick').click();
  await expect(page.getByText('35 of 50 points')).toBeVisible();
  await expect(button(page, /^Tough/)).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Take this hero').click();

  await button(page, 'Edit the table').click();
  await button(page, 'Clear').click();
  await button(page, 'building').click();
  await page.mouse.move(...(await pixel(page, 21, 22)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 30, 24)), { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText('Trouble here')).toBeVisible();
  await expect(button(page, 'Use this table')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await button(page, 'Use this table').click();
  await expect(page.getByRole('img', { name: /table with 1 piece$/ })).toBeVisible();

  await page.getByRole('switch', { name: 'A person runs the horde' }).click();
  await expectAccessible(page);
  await button(page, 'Make your stand').click();
  await button(page, 'Clear').click();
  await expect(button(page, 'Send in wave 1')).toBeDisabled();
  await page.getByLabel('Add from').selectOption({ label: 'The Goblin Warband' });
  await expect(button(page, /^\w+ Goblin 6\+/)).toBeEnabled();
  await button(page, /^Goblin 5\+/).click();
  await expectAccessible(page);
  await button(page, 'Send in wave 1').click();
  await playUntil(page, mouse, page.getByRole('heading', { name: 'Orders for Goblin' }));
  await expect(model(page, 'Odo')).toBeAttached();
});

test('however the table editor is left, it asks first, and only Use this table changes the table', async ({ page }) => {
  await page.goto('/#/new/last-stand');
  const picture = page.getByRole('img', { name: /table with \d+ pieces?$/ });
  const before = await picture.getAttribute('aria-label');
  const question = page.getByRole('heading', { name: 'Leave it unfinished?' });
  await button(page, 'Edit the table').click();
  await button(page, 'Clear').click();
  for (let presses = 1; presses <= 8; presses++) {
    await page.keyboard.press('Escape');
    await expect(question).toHaveCount(presses % 2);
  }
  await expect(button(page, 'Undo')).toBeEnabled();
  await button(page, 'Close').click();
  await button(page, 'Discard the changes').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(picture).toHaveAttribute('aria-label', `${before}`);
});

test('the tenth wave ends in victory, and play goes on', async ({ page }) => {
  await openGame(page, veterans([], { startWave: 10, roster: [{ name: 'Rat', quality: 6, rules: [], count: 1 }] }));
  await button(page, 'Done shopping').click();
  await button(page, 'Face wave 10').click();
  await playUntil(page, mouse, button(page, 'Play on, without end'));
  await expect(log(page)).toBeAttached();
  await expectAccessible(page);
  await button(page, 'Play on, without end').click();
  await expect(page.getByText('Coming in wave 11')).toBeVisible();
});

test('a hero and a table go to the shelf and to a file, and come back', async ({ page }) => {
  await page.goto('/#/new/last-stand');
  const table = await page.locator('figcaption').textContent();
  await button(page, 'Shelve').click();
  await expect(page.getByText('is on your shelf')).toBeVisible();
  await button(page, 'Change hero').click();
  await button(page, /^A blank sheet/).click();
  await page.getByLabel('Name').fill('Odo the Filed');
  await button(page, 'Add a sidekick').click();
  const saving = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
  const file = await (await saving).path();

  await button(page, /^A blank sheet/).click();
  await button(page, 'Load a hero').click();
  await page.getByRole('dialog', { name: 'Load a hero' }).locator('input[type=file]').setInputFiles(file);
  for (const name of ['Odo the Filed', 'Squire']) await expect(button(page, `Edit ${name}`)).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Shelve' }).click();
  await expect(page.getByRole('dialog')).toContainText('Odo the Filed and 1 more is on your shelf');

  await page.goto('/#/shelf');
  for (const [section, name] of [
    [/^Heroes/, 'Odo the Filed'],
    [/^Tables/, `${table}`],
  ] as const) {
    await page.getByRole('radio', { name: section }).check();
    await expect(page.getByRole('main')).toContainText(name);
    await expectAccessible(page);
  }
});

test('a guest brings a hero, sets up only that one, and points out a spot', async ({ page, browser }) => {
  const players = HEROES.slice(0, 2).map((hero) => ({ heroes: [hero] }));
  await openGame(page, veterans([], { players }));
  const link = await invitationTo(page);

  const guest = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await guest.goto(link);
  await guest.getByLabel('Your name').fill('North');
  await button(guest, 'Join').click();
  await button(guest, 'Build or bring a character').click();
  const name = guest.getByLabel('Name', { exact: true });
  await expect(name).toHaveValue(HEROES[2].name);
  await expectAccessible(guest);
  await name.fill('Odo');
  await button(guest, 'Join with this hero').click();
  await expect(guest.getByRole('heading', { name: 'Set up Odo' })).toBeVisible();
  await expect(button(guest, 'Referee')).toBeHidden();
  await mouse.choose(guest, 30, 30);
  await expect(model(page, 'Odo')).toBeVisible();
  await expect(guest.getByText(`Waiting for ${HEROES[0].name} and ${HEROES[1].name}.`)).toBeVisible();

  await button(guest, 'Point out a spot').click();
  await guest.mouse.click(...(await pixel(guest, 12, 12)));
  await expect(page.locator('.ls-play')).toContainText('North');
  await guest.context().close();
});
