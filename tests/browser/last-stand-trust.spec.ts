// On Last Stand's and Companion's screens nothing is lost, one press is one act, and nothing hides what matters.
import type { Page } from '@playwright/test';
import { createGame, doubleClick, expect, openGame, settled, test } from './fixtures.ts';
import { button, log, model, mouse, nextChoice, pixel, playUntil, veterans } from './last-stand-table.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1280, height: 800 } });

const RATS = [{ name: 'Rat', quality: 6, rules: [], count: 4 }];
const BY_HAND = { morale: false, pushing: false, personAsHorde: true };

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const picture = (page: Page) => page.locator('figcaption');

async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().click();
}

async function leaveAndReturn(page: Page) {
  await page.goto('/#/rules/last-stand');
  await page.goBack();
  await page.reload();
}

async function loadRoster(page: Page, line: string) {
  await press(page, 'Load a roster');
  await page.getByLabel('Type or paste a roster').fill(`name,quality,rules,count\n${line}`);
  await press(page, 'Read it', 'Use this roster');
}

/** Opens a game as its host, and returns a guest who plays the second seat from elsewhere. */
async function withGuest(page: Page, server, newGame: object) {
  const game = await createGame(server, newGame);
  const guest = await game.seat('p2');
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await settled(page);
  return {
    async act(action: object) {
      const { status, body } = await guest.post('/actions', { seq: (await guest.get()).body.seq, action });
      expect(status, JSON.stringify(body)).toBe(200);
    },
  };
}

test.describe('nothing is lost', () => {
  for (const game of ['last-stand', 'companion']) {
    test(`from the party and the roster of a new game of ${game}`, async ({ page }) => {
      await page.goto(`/#/new/${game}`);
      await loadRoster(page, 'Ogre,3+,Armored,2');
      await press(page, 'Add a player', 'Change hero', /^A blank sheet/);
      await field(page, 'Name').fill('Odo');
      await press(page, 'Add a sidekick');
      await field(page, 'Name').fill('Pip');
      await leaveAndReturn(page);

      await button(page, 'Remove player 1').click();
      await press(page, 'Change hero', 'Edit Pip', /^A blank sheet/);
      await expect(button(page, 'Edit Odo')).toBeVisible();
      await press(page, 'Put it back', 'Take this hero', 'Change hero', 'Dismiss Pip');
      await page.keyboard.press('Escape');
      await press(page, 'Discard the changes');
      await expect(page.getByRole('group', { name: 'Player 1' })).toContainText(/Odo.*Pip/);

      await expect(page.getByRole('alert')).toContainText('no unit of 10 points or less');
      await press(
        page,
        'Fight the stock armies',
        'Put it back',
        'Start at wave 4',
        /^(Make your stand|Begin the campaign)$/,
      );
      await expect(page.getByRole('main')).toContainText(/Coming in wave 4.*Ogre/);
    });
  }

  test('from an edited table', async ({ page }) => {
    await page.goto('/#/new/last-stand');
    await press(page, 'Edit the table');
    await field(page, 'Name').fill('My Own Fen');
    await leaveAndReturn(page);
    await press(page, 'Edit the table', 'Use this table');
    await leaveAndReturn(page);
    await press(page, 'Another', 'Another');
    await expect(picture(page)).not.toHaveText('My Own Fen');
    await press(page, 'Put it back');
    await expect(picture(page)).toHaveText('My Own Fen');
  });

  test('from the Referee or a sidekick, while a guest shops', async ({ page, server }) => {
    const guest = await withGuest(page, server, veterans([], { startWave: 2 }));
    await press(page, 'Referee');
    await page.getByLabel('Name of the wave').fill('My Wave');
    await radio(page, 'Rules').check();
    await press(page, /^Brutal/);
    await radio(page, 'Points').check();
    await page.getByLabel('Points of Ada').fill('20');
    await page.getByLabel('Points of Bram').fill('30');
    await guest.act({ type: 'sell', hero: 'h2', upgrade: 'Fire' });
    await expect(log(page)).toContainText('Bram sells Fire');
    await leaveAndReturn(page);

    await press(page, 'Referee', 'Set the points');
    await expect(log(page)).toContainText(/points of Ada to 20.*points of Bram to 30/);
    await press(page, 'Recruit a sidekick');
    await field(page, 'Name').fill('Pip');
    await page.reload();
    await press(page, 'Recruit a sidekick', 'Recruit');
    await expect(log(page)).toContainText('Ada takes on Pip');

    await press(page, 'Referee');
    await radio(page, 'Table').check();
    await press(page, 'Edit the table');
    await field(page, 'Name').fill('My Own Fen');
    await press(page, 'Use this table');
    await expect(log(page)).toContainText('lays out My Own Fen');
    await press(page, 'Referee');
    await radio(page, 'Wave').check();
    await page.mouse.click(5, 400);
    await press(page, 'Keep it for later', 'Referee', 'Use this wave');
    await expect(log(page)).toContainText('Wave 2: My Wave');
    await press(page, 'Referee');
    await radio(page, 'Rules').check();
    await press(page, 'Change the rules');
    await expect(log(page)).toContainText('Brutal (130% of the printed budget)');
  });

  test('from the horde’s wave or a correction, which lapses with its wave', async ({ page }) => {
    await openGame(page, veterans([], { roster: [{ ...RATS[0], count: 1 }], settings: BY_HAND }));
    await page.getByLabel('Name of the wave').fill('My Wave');
    await leaveAndReturn(page);
    await press(page, 'Clear', 'Put it back', 'Send in wave 1');
    await expect(log(page)).toContainText('Wave 1: My Wave');
    await playUntil(page, mouse, button(page, 'Hunker'));

    await press(page, 'Referee', 'More Wounds');
    await page.getByLabel('Inches from left').fill('');
    await page.getByLabel('Inches from left').pressSequentially('55');
    await expect(page.getByRole('alert')).toContainText('from 0 to 48');
    await leaveAndReturn(page);
    await press(page, 'Referee', 'Correct');
    await expect(log(page)).toContainText(/corrects Ada: .*1 wound/);
    await expect(log(page)).not.toContainText('now 5"');

    await press(page, 'Referee');
    await radio(page, 'Points').check();
    await page.getByLabel('Points of Ada').fill('77');
    await radio(page, 'Units').check();
    await press(page, 'Rat', 'Take off the table');
    await expect(page.getByRole('heading', { name: 'Wave 1 is beaten' })).toBeVisible();
    await expect(page.locator('.unfinished')).toHaveCount(0);
  });

  test('from Companion’s wave, measurements and dice, while a guest keeps the books', async ({ page, server }) => {
    const { input } = veterans(['Shooter (long)', 'Leader'], { roster: RATS });
    const guest = await withGuest(page, server, { game: 'companion', input, settings: { typedDice: true } });
    await press(page, 'Build by hand');
    await page.getByLabel('Name of the wave').fill('My Wave');
    await guest.act({ type: 'redraw' });
    await leaveAndReturn(page);
    await press(page, 'Build by hand', 'Use this wave', 'Roll the edges', 'Roll the rest for me');
    await expect(page.getByRole('main').getByRole('heading', { name: 'My Wave' })).toBeVisible();

    const ada = page.getByRole('group', { name: 'Ada', exact: true });
    await ada.getByRole('button', { name: 'Attack' }).click();
    await page.getByRole('switch', { name: 'Target in cover' }).click();
    await guest.act({ type: 'tick', unit: 'w1e1', acted: true });
    await page.reload();
    await ada.getByRole('button', { name: 'Attack' }).click();
    await press(page, /^Shoot Rat 2.*in cover/, '3');
    await expect(page.getByText('Rat 2 rolls for cover')).toBeVisible();
    await page.mouse.click(5, 400);
    await page.reload();
    await press(page, '5');
    await expect(log(page)).toContainText('Ada shoots at Rat 2, but cover stops it');
  });
});

test.describe('a double click is one action', () => {
  /** Double-clicks, and returns what that added to the game's record. */
  function recorder(page: Page, ticket) {
    const record = async () => {
      const response = await page.request.get(`/api/games/${ticket.id}/record`, {
        headers: { authorization: `Bearer ${ticket.token}` },
      });
      const { actions } = await response.json();
      return actions.flatMap(({ seat, action }) => (action && seat !== 'horde' ? action.type : []));
    };
    return async (target) => {
      await settled(page);
      const { length } = await record();
      await (target.length ? doubleClickAt(page, target) : doubleClick(page, target));
      await settled(page);
      await expect(page.locator('.toast')).toHaveCount(0);
      return (await record()).slice(length);
    };
  }

  async function doubleClickAt(page: Page, [x, y]: readonly [number, number]) {
    await page.locator('.press-shield').waitFor({ state: 'detached' });
    await page.mouse.click(x, y);
    await new Promise((gap) => setTimeout(gap, 150));
    await page.mouse.click(x, y);
  }

  test('in the shop, on the board and for a rematch', async ({ page }) => {
    const { players } = veterans([]).input;
    const rich = players.map((player) => ({ ...player, points: 60 }));
    const ticket = await openGame(page, veterans([], { players: rich, startWave: 2, roster: RATS }));
    const twice = recorder(page, ticket);
    expect(await twice(button(page, /^Buy /).first())).toEqual(['buy']);
    expect(await twice(button(page, /^Sell /).first())).toEqual(['sell']);
    expect(await twice(button(page, 'Done shopping'))).toEqual(['leave-shop']);
    expect(await twice(button(page, 'Face wave 2'))).toEqual(['leave-shop']);
    expect(await twice(await pixel(page, 24, 24))).toEqual(['place']);
    await playUntil(page, mouse, button(page, 'Hunker'));
    expect(await twice(await pixel(page, 24, 28))).toEqual(['advance']);
    expect(await twice(button(page, /^\d+ more$/))).toEqual([]);
    expect(await twice(nextChoice(page))).toHaveLength(1);

    await press(page, 'Menu', 'Resign', 'Resign it');
    const sent: string[] = [];
    page.on('request', (request) => request.url().endsWith('/rematch') && sent.push(request.url()));
    await doubleClick(page, button(page, 'Rematch'));
    await expect(button(page, 'Done shopping')).toBeVisible();
    expect(sent).toHaveLength(1);
  });

  test('in Companion, for a round or a die', async ({ page }) => {
    const { input } = veterans(['Shooter (long)'], { roster: RATS });
    const ticket = await openGame(page, { game: 'companion', input, settings: { typedDice: true } });
    const twice = recorder(page, ticket);
    await doubleClick(page, button(page, 'Roll the edges'));
    for (const face of ['1', '2', '3', '4']) await doubleClick(page, button(page, face));
    await expect(page.locator('.ls-edges p')).toHaveText([
      /Top Rat \d$/,
      /Right Rat \d$/,
      /Bottom Rat \d$/,
      /Left Rat \d$/,
    ]);
    expect(await twice(page.getByRole('checkbox').first())).toEqual(['tick']);
    expect(await twice(button(page, 'Hunker').last())).toEqual(['hunker']);
    expect(await twice(button(page, 'End the round'))).toEqual(['end-round']);
    await expect(page.getByRole('main')).toContainText('Round 2');
  });
});

test('a guest’s hero takes the place of a stock one', async ({ page, server }) => {
  const game = await createGame(server, veterans([]));
  const { id, token } = (await game.post('/links', { for: 'guests' })).body;
  await page.goto(`/#/join/${id}/${token}`);
  await page.getByLabel('Your name').fill('North');
  await press(page, 'Join', 'Build or bring a character');
  await field(page, 'Name').fill('Odo');
  await page.reload();
  await press(page, 'Build or bring a character');
  await radio(page, 'In place of Bram').check();
  await press(page, 'Join with this hero');
  await expect(page.getByRole('heading', { name: 'Set up Odo' })).toBeVisible();
  await expect(log(page)).toContainText('in place of Bram');
});

test('a hint covers no wave bar, and a fall in wave 11 is no victory', async ({ page }) => {
  const players = veterans([]).input.players.slice(0, 1);
  await openGame(page, veterans([], { players, startWave: 10, roster: [{ ...RATS[0], count: 1 }] }));
  await press(page, 'Face wave 10');
  await playUntil(page, mouse, button(page, 'Hunker'));
  await press(page, 'Hint');
  const hint = await page.locator('.banner').boundingBox();
  await expect
    .poll(async () => (await page.locator('.ls-banner').boundingBox()).y)
    .toBeGreaterThanOrEqual(hint.y + hint.height);

  await press(page, 'Referee', 'Rat', 'Take off the table');
  await expect(page.locator('.ls-fanfare')).toHaveText('Victory');
  await press(page, 'Play on, without end', 'Face wave 11');
  await playUntil(page, mouse, model(page, 'Ada'));
  await playUntil(page, mouse, button(page, 'Hunker'));
  await press(page, 'Referee', 'Take off the table');
  await expect(page.locator('.ls-fanfare')).toHaveText('Fallen at last');
});

test('on a small phone no plate covers a model, and the editor’s button stays in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, veterans(['Shooter (long)'], { roster: [{ ...RATS[0], count: 10 }], difficulty: 'printed' }));
  for (let moves = 0; moves < 2; moves++) {
    await playUntil(page, mouse, button(page, 'Hunker'));
    await press(page, 'Hunker');
  }
  await settled(page);
  await page.mouse.move(0, 0);
  const boxes = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await expect(page.locator('.ls-plate').first()).toBeVisible();
  const [plates, models] = [await boxes('.ls-plate rect'), await boxes('[data-unit]')];
  const covers = (plate, { x, y, width, height }) =>
    Math.abs(plate.x + plate.width / 2 - x - width / 2) < plate.width / 2 + width / 4 &&
    Math.abs(plate.y + plate.height / 2 - y - height / 2) < plate.height / 2 + height / 4;
  expect(plates.filter((plate) => models.some((box) => covers(plate, box)))).toEqual([]);

  await page.goto('/#/new/last-stand');
  await press(page, 'Edit the table');
  await field(page, 'Name').fill('My Own Fen');
  await expect(button(page, 'Use this table')).toBeInViewport({ ratio: 1 });
});
