import type { Browser, Page } from '@playwright/test';
import { packed } from '../../src/table/saves/link.ts';
import { apiAt } from '../support/api.ts';
import { scratchFolder, serve } from '../support/serve.ts';
import { openAs, playUntil, question, radio, usualAnswer, winByDecree } from './final-stand-table.ts';
import { button, createGame, doubleClick, expect, expectAccessible, prepare, settled, test } from './fixtures.ts';

const PHONE = { width: 360, height: 740 };
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const today = (page: Page) => page.getByRole('region', { name: 'Today’s challenge' });

async function friendIn(browser: Browser, options: object) {
  const context = await browser.newContext(options);
  const errors = await prepare(context);
  const page = await context.newPage();
  return { page, leave: () => context.close().then(() => expect(errors).toEqual([])) };
}

/** The same way every time, by the keyboard, and badly, so that it is soon over. Returns the log. */
async function playThrough(page: Page) {
  await playUntil(page, ['end'], {
    async answer(page, kind) {
      const easiest = page.getByRole('button', { name: /^(Fight |Pass|Take it)/ });
      return ((await easiest.count()) > 0 ? easiest.last() : usualAnswer(page, kind)).press('Enter');
    },
  });
  return page.getByRole('log').textContent();
}

async function resultOn(page: Page) {
  await button(page, 'Challenge a friend').click();
  const lines = (await page.getByLabel('Your result').inputValue()).split('\n');
  await page.keyboard.press('Escape');
  return { lines: lines.slice(0, -1), address: lines.at(-1) };
}

async function resign(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
  await button(page, 'Resign it').click();
  await expect(button(page, 'Challenge a friend')).toBeVisible();
}

test('today’s Tournament is the same run for a friend with a belt, across the world', async ({
  page,
  browser,
  server,
}) => {
  test.slow();
  const noon = new Date('2027-01-31T12:30Z');
  await page.clock.setFixedTime(noon);
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await expectAccessible(page);
  await doubleClick(page, button(page, 'Today’s Tournament'));
  const log = await playThrough(page);
  const { lines, address } = await resultOn(page);
  expect(lines).toEqual([
    'Standfast Tournament, 31 January 2027',
    expect.stringMatching(/^[●×○]{8}$/),
    expect.stringMatching(/^\d bouts?, with \d+ Standing in hand\. No help\.$/),
  ]);
  await page.goto('/');
  await expect(today(page)).toContainText('1 day running');
  await expect(page.getByText('Finished games (1)')).toBeVisible();
  await expect(page.getByText('No game is waiting')).toBeVisible();

  // It is already February there.
  const friend = await friendIn(browser, { timezoneId: 'Pacific/Kiritimati', locale: 'tr-TR' });
  await friend.page.clock.setFixedTime(noon);
  await friend.page.addInitScript(() => {
    localStorage['standfast.career'] ??= JSON.stringify([{ kind: 'memory', id: 'final-stand', memory: { belt: 3 } }]);
  });
  await friend.page.goto(server.address);
  await expect(today(friend.page)).toContainText('31 January 2027');
  await expect(friend.page.getByText('Green belt')).toBeVisible();
  await friend.page.goto(address);
  await expect(friend.page.getByRole('definition')).toHaveText(lines[2].replace('. No help.', ''));
  await expectAccessible(friend.page);
  await button(friend.page, 'Take the challenge').press('Enter');
  expect(await playThrough(friend.page)).toBe(log);
  await expect(friend.page.getByText('A dead heat.')).toBeVisible();
  expect(await resultOn(friend.page)).toEqual({ lines, address });
  await friend.leave();
});

test('a hint outlasts a reload, and deleting a try hides neither it nor the next', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Today’s Siege').click();
  await settled(page);
  await Promise.all([page.waitForResponse(/\/hint/), button(page, 'Hint').click()]);
  await page.goto('/');
  await page.reload();
  await button(page, 'Go on with today’s Siege').click();
  await resign(page);
  await expect(page.getByText('Helped by Hint or Autoplay.')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete it').click();

  await button(page, 'Siege: resigned').click();
  await button(page, 'Try again, marked as helped').click();
  await resign(page);
  await expect(page.getByText('Helped by an earlier try.')).toBeVisible();
  await link(page, 'Your record').click();
  const hall = page.getByRole('region', { name: 'Hall of heroes' });
  await expect(hall.getByRole('listitem')).toHaveText([/an earlier try.*replay/, /Hint.*not kept here/]);
  await expectAccessible(page);
  await hall.getByRole('link').press('Enter');
  await expect(page).toHaveURL(/#\/replay\//);
});

test('any run can be pasted into another Standfast, at its own belt, and wins nothing there', async ({
  page,
  browser,
  server,
}) => {
  const game = await createGame(server, {
    game: 'final-stand',
    preset: 'tournament',
    seed: undefined,
    memory: { belt: 3 },
  });
  await game.post('/actions', { seq: 0, action: { type: 'enter', entrant: 1, belt: 2 } });
  const { ladder } = (await game.get()).body.view.tournament;
  await game.post('/commands', { type: 'resign' });
  await openAs(page, game);
  const { lines, address } = await resultOn(page);
  expect(lines[0]).toBe('Standfast Tournament, Yellow belt');

  const data = scratchFolder();
  const own = await serve(['--data', data.path]);
  const friend = await friendIn(browser, {});
  await friend.page.goto(own.ownerLink);
  await button(friend.page, 'Import a game').click();
  await friend.page.getByLabel('A game record').fill([...lines, address].join('\n'));
  await button(friend.page, 'Read it').click();
  await button(friend.page, 'Take the challenge').click();
  await expect(radio(friend.page, /^Yellow/)).toBeChecked();
  await expect(radio(friend.page, /^Green/)).toBeDisabled();
  await friend.page.keyboard.press('2');
  await expect.poll(() => question(friend.page)).toBe('climb');
  const [[id, token]] = Object.entries(await friend.page.evaluate(() => JSON.parse(localStorage['standfast.tickets'])));
  const dealt = apiAt(own.address).game({ id, token });
  expect((await dealt.get()).body.view.tournament.ladder).toEqual(ladder);

  await friend.page.goto(own.address);
  await winByDecree(dealt);
  await friend.page.goto(`${own.address}/#/game/${id}`);
  await expect(friend.page.getByText('You beat it, with help.')).toBeVisible();
  await expect(friend.page.getByText('belt is open')).toHaveCount(0);
  await link(friend.page, 'Play a run of your own').click();
  await button(friend.page, 'Tournament').click();
  await expect.poll(() => question(friend.page)).toBe('enter');
  await expect(friend.page.getByRole('radio', { name: /^Yellow/, disabled: false })).toHaveCount(0);
  await friend.leave();
  await own.stop();
  data.remove();
});

test('a link that is cut short, swollen, made up or early is refused in words', async ({ page }) => {
  const refusals = {
    'siege/2026-02-30': /damaged/,
    'siege/9999-01-01': /not dealt until 1 January 9999/,
    'siege/2026-01-01/1-5': /damaged/,
    'siege/2026-01-01/0-5-1-won': /damaged/,
    'constructor/2026-01-01': /damaged/,
    [`fight/${await packed({ seed: 'x', pack: ' '.repeat(5_000_000) })}`]: /damaged/,
    [`fight/${await packed({ seed: 'x', input: { mode: 'fight' } })}`]: /input/,
  };
  for (const [path, why] of Object.entries(refusals)) {
    await page.goto(`/#/challenge/${path}`);
    await expect(page.getByRole('main')).toContainText(why);
    await expect(button(page, 'Take the challenge')).toHaveCount(0);
  }
});
