import type { Page } from '@playwright/test';
import { HABITS, TIERS } from '../../src/games/last-stand/content/index.ts';
import { HEROES_OFFERED, LAST_WAVE } from '../../src/games/last-stand/model/index.ts';
import type { Served } from '../support/serve.ts';
import { openAs } from './final-stand-table.ts';
import { button, createGame, doubleClick, expect, expectAccessible, invitationTo, settled, test } from './fixtures.ts';
import { log, model, nextChoice, playUntil, tabTo, veterans } from './last-stand-table.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });
const wares = (page: Page) => button(page, /^Buy /);

/** A Siege of rich veterans, whose host can take any enemy off the table. */
async function riggedSiege(server: Served, { party = 1, game = 'last-stand', ...more } = {}) {
  const { input } = veterans(['Shooter (long)'], { siege: { tiers: 1, heroes: [] }, ...more });
  const players = input.players.slice(0, party).map((player) => ({ ...player, points: 90 }));
  const table = await createGame(server, { game, input: { ...input, players } });
  const now = async () => (await table.get()).body;
  async function act(seat: string, action: object) {
    const { status, body } = await table.post('/actions', { seq: (await now()).seq, seat, action });
    expect(status, JSON.stringify(body)).toBe(200);
  }
  async function winWave() {
    const { wavesCleared } = (await now()).view;
    for (let { view } = await now(); view.wavesCleared === wavesCleared; { view } = await now()) {
      const enemy = view.phase.type === 'battle' && view.units.findLast(({ side }) => side === 'horde');
      await (enemy ? act('host', { type: 'remove', unit: enemy.id }) : table.follow(1));
    }
  }
  return { ...table, now, act, winWave };
}

for (const [how, press, options] of [
  ['mouse', (control) => control.click(), {}],
  ['touch', (control) => control.tap(), PHONE],
  ['keyboard alone', (control) => tabTo(control).then(() => control.page().keyboard.press('Enter')), {}],
] as const) {
  test.describe(() => {
    test.use(options);
    test(`a wave is chosen, the market tried and a boss met, by ${how}`, async ({ page, server }) => {
      const siege = await riggedSiege(server, { startWave: 5 });
      async function shows(name: string | RegExp) {
        await expect(heading(page, name)).toBeVisible();
        await settled(page);
        if (how !== 'touch') return;
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      }
      await openAs(page, siege);
      await shows('How hard a siege?');
      await press(button(page, 'Man the walls'));

      await shows('Choose wave 5');
      const { boss, bounty, terrain } = (await siege.now()).view.siege.choices[1];
      const bill = page.getByRole('article', { name: boss.name });
      await expect(bill).toContainText(`Bounty ${bounty}`);
      await expect(bill).toContainText(HABITS[boss.habit].text);
      await expect(bill.getByRole('img', { name: terrain.name })).toBeVisible();
      await press(bill.getByRole('button', { name: /^Take on/ }));

      await shows('For sale');
      await press(button(page, /^Other wares/));
      await expect.poll(async () => (await siege.now()).view.siege.markets[0].rerolls).toBe(1);
      await settled(page);
      await press(wares(page).and(page.locator(':not([aria-disabled])')).first());
      await expect(log(page)).toContainText('Ada buys');
      await shows('For sale');
      await press(button(page, 'Face wave 5'));

      await playUntil(page, { press }, model(page, boss.name));
      const habit = page
        .getByRole('list', { name: 'In this wave' })
        .getByRole('button', { name: HABITS[boss.habit].text });
      await expect(habit).toContainText(HABITS[boss.habit].name);
      expect(await habit.evaluate((strip) => strip.scrollWidth - strip.clientWidth), 'pixels cut off').toBe(0);
      await expect(log(page)).toContainText(boss.entrance);
      await shows(/^Wave 5/);
      await press(nextChoice(page));
      await settled(page);
      const survivor = (await siege.now()).view.units.find((unit) => unit.boss);
      if (survivor) await siege.act('host', { type: 'remove', unit: survivor.id });
      await shows('Choose wave 6');
    });
  });
}

test('with two heroes, the waves say whose odds they show', async ({ page, server }) => {
  const siege = await riggedSiege(server, { party: 2, startWave: 2 });
  await openAs(page, siege);
  await button(page, 'Man the walls').click();
  await expect(page.getByRole('article').getByText('Odds for Ada')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Bram' }).check();
  await expect(page.getByRole('article').getByText('Odds for Bram')).toHaveCount(2);
});

test('the end of a Quick stand leads to the Siege', async ({ page, server }) => {
  const game = await createGame(server, { game: 'last-stand', preset: 'quick' });
  while ((await game.get()).body.view.phase.type !== 'battle') await game.follow(1);
  await game.post('/actions', {
    seq: (await game.get()).body.seq,
    seat: 'host',
    action: { type: 'remove', unit: 'h1' },
  });
  await openAs(page, game);
  await button(page, 'Face the Siege').click();
  await expect(heading(page, 'Who holds the walls?')).toBeVisible();
});

test('the home page offers three heroes, and keeps the higher tiers shut', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Siege').click();
  await expect(heading(page, 'Who holds the walls?')).toBeFocused();
  await expect(page.getByRole('article')).toHaveCount(HEROES_OFFERED);
  await expect(button(page, new RegExp(`^${TIERS[1].name}`))).toBeDisabled();
  await expectAccessible(page);
  const name = await page.getByRole('article').last().getAttribute('aria-label');
  await button(page, `Play ${name}`).click();
  await expect(heading(page, `Set up ${name}`)).toBeVisible();
});

test('a double click chooses and buys once, and undo, a reload, a hint and an onlooker all follow', async ({
  page,
  context,
  server,
}) => {
  const siege = await riggedSiege(server);
  await siege.winWave();
  await openAs(page, siege);
  const onlooker = await context.newPage();
  await openAs(onlooker, { ticket: (await siege.post('/links', { for: 'onlookers' })).body });
  await expect(onlooker.getByRole('article')).toHaveCount(2);
  await expect(button(onlooker, /^Take on/)).toHaveCount(0);

  await button(page, 'Hint').click();
  await doubleClick(page, page.locator('[data-hinted]'));
  await expect(heading(page, 'For sale')).toBeVisible();
  const owned = async () => (await siege.now()).view.players[0].heroes[0].bought.length;
  const before = await owned();
  await doubleClick(page, wares(page).and(page.locator(':not([aria-disabled])')).first());
  await expect(onlooker.getByText('Sold', { exact: true })).toHaveCount(1);
  await expect(wares(onlooker)).toHaveCount(0);
  expect(await owned()).toBe(before + 1);

  await page.reload();
  await expect(page.getByText('Sold', { exact: true })).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(page.getByText('Sold', { exact: true })).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(heading(page, 'Choose wave 2')).toBeVisible();
  await expect(page.locator('.toast.trouble')).toHaveCount(0);
});

test('a won Siege is retold, and opens the next tier for its rematch and on the home page', async ({
  page,
  server,
}) => {
  const siege = await riggedSiege(server);
  for (let wave = 1; wave <= LAST_WAVE; wave++) await siege.winWave();
  await openAs(page, siege);
  await expect(page.getByRole('list', { name: 'The siege, wave by wave' }).getByRole('listitem')).toHaveCount(
    LAST_WAVE,
  );
  await expect(page.getByRole('main')).toContainText(`${TIERS[1].name}, is open`);
  await expect(button(page, /^(Easier|Harder)$/)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, `On to ${TIERS[1].name}`).click();
  await expect(button(page, new RegExp(`^${TIERS[1].name}`))).toHaveAttribute('aria-pressed', 'true');
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Last Stand' })).toContainText(`${TIERS[0].name} won`);
});

test('New game sets up a Siege for two, and a guest joins it as a third', async ({ page, browser }) => {
  await page.goto('/#/new/last-stand');
  await button(page, /^The Siege/).click();
  await button(page, 'Add a player').click();
  await button(page, 'Make your stand').click();
  await expect(heading(page, 'How hard a siege?')).toBeVisible();

  const guest = await (await browser.newContext()).newPage();
  await guest.goto(await invitationTo(page));
  await guest.getByLabel('Your name').fill('Gil');
  await button(guest, 'Join').click();
  await button(guest, 'Build or bring a character').click();
  await button(guest, 'Join with this hero').click();
  await expect(page.locator('.ls-camp .ls-card')).toHaveCount(3);
  await button(page, 'Man the walls').click();
  await expect(heading(guest, /^Set up /)).toBeVisible();
  await guest.context().close();
});

test.describe('in Companion', () => {
  test.use(PHONE);
  test('a wave is chosen, the market opens, and the players are told what to do with the boss', async ({
    page,
    server,
  }) => {
    const siege = await riggedSiege(server, { startWave: 5, terrain: undefined, game: 'companion' });
    await openAs(page, siege);
    await button(page, 'Man the walls').tap();
    await expect(heading(page, 'Choose wave 5')).toBeVisible();
    await expectAccessible(page);
    const { boss } = (await siege.now()).view.siege.choices[0];
    await button(page, `Take on ${boss.name}`).tap();
    await wares(page).and(page.locator(':not([aria-disabled])')).first().tap();
    await expect(page.getByText('Sold', { exact: true })).toBeVisible();
    await button(page, 'Roll the edges').tap();
    const duties = page.getByRole('region', { name: 'In this wave' });
    await expect(duties).toContainText(`Set up ${boss.name} now, at the ${boss.edge} edge.`);
    await expect(duties).toContainText(HABITS[boss.habit].name);
    await expectAccessible(page);
  });
});
