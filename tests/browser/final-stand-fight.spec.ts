import { builtIn } from '../../src/games/final-stand/content/index.ts';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/index.ts';
import { hero, piles } from '../final-stand/stage.ts';
import { apiAt } from '../support/api.ts';
import { fightOf, openAs, overrule, playUntil, QUICK, question, radio } from './final-stand-table.ts';
import { button, createGame, doubleClick, expect, expectAccessible, openGame, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 1100, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

const PHONE = { width: 360, height: 740 };

/** With so many dice, it is sure to attack first and to hold moves of every kind. */
const flush = (sheet: object) => ({ ...sheet, action: 60, split: piles(20, 20, 20) });

const partyOf = (size: number) =>
  builtIn.stereotypes.slice(0, size).map(({ name }, place) => hero(name, { name: `Hero ${place + 1}` }));

test('a Quick fight is played to its KO by clicks', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Quick fight').click();
  await playUntil(page, ['end'], { audited: ['prepare', 'attack', 'defend', 'end'] });
  await expect(page.getByRole('heading', { name: /^(Victory!|Defeat)$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /: 0 of \d+ energy/ })).toHaveCount(1);
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('a Quick fight is played by keyboard alone, with the focus always on the next decision', async ({ page }) => {
  await openGame(page, QUICK);
  const answer = async () => {
    await expect(page.locator('.fs-deck :focus')).toHaveCount(1);
    await page.keyboard.press('Enter');
  };
  await playUntil(page, ['prepare'], { answer });
  await page.keyboard.press('b');
  await expect(button(page, /^Burn/)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('1');
  await expect(page.getByRole('log')).toContainText('+2 dice for 2 energy');
  await playUntil(page, ['end'], { answer });
  await expect(page.getByRole('img', { name: /: 0 of \d+ energy/ })).toHaveCount(1);
  await expect(page.getByRole('heading', { name: /^(Victory!|Defeat)$/ })).toBeFocused();
});

test('every double click through a fight and into its rematch makes one action', async ({ page, server }) => {
  const ticket = await openGame(page, QUICK);
  const actionsIn = async (game) => {
    const { actions } = (await apiAt(server.address).game(game).get('/record')).body;
    return actions.filter(({ kind, seat }) => kind === 'action' && seat === 'p1').length;
  };
  let presses = 0;
  const answer = async () => {
    await doubleClick(page, page.locator('.fs-claim:visible, [data-default]:visible').last());
    await settled(page);
    expect(await actionsIn(ticket)).toBe(++presses);
  };
  await playUntil(page, ['end'], { answer });

  const rematches = [];
  page.on('response', (response) => response.url().endsWith('/rematch') && rematches.push(response.json()));
  await doubleClick(page, button(page, 'Rematch'));
  await expect(page).not.toHaveURL(new RegExp(ticket.id));
  await settled(page);
  expect(await Promise.all(rematches.map(async (rematch) => actionsIn(await rematch)))).toEqual([0]);
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('the card badged Hint plays the hint with its boosts, and the plain card stays plain', async ({ page }) => {
  await openGame(page, fightOf([flush(hero(undefined, { chi: 1 }))]));
  await playUntil(page, ['attack']);
  await overrule(page, 0, 'throw', 0);
  await overrule(page, 0, 'punch', 0);
  await overrule(page, 0, 'kick', 2);
  await overrule(page, 1, 'energy', 8);
  await button(page, 'Hint').click();
  await expect(page.locator('.banner')).toContainText('Heavy Kick, with Improvise +1 and Charge +2');
  await expect(button(page, /^Heavy Kick.*5 damage$/)).toBeVisible();
  await expectAccessible(page);
  await page.locator('.fs-choice.hinted').click();
  await expect(page.getByRole('log')).toContainText('(Improvise +1 for 1 Chi, Charge +2 for 2 energy)');
});

test('attack cards give their chance against the foe’s likely guard, and follow the boosts', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, fightOf([flush(hero())]));
  await playUntil(page, ['attack']);
  await overrule(page, 1, 'punch', 0);
  await overrule(page, 1, 'kick', 2);
  await overrule(page, 0, 'throw', 0);
  await overrule(page, 1, 'energy', 4);
  await expect(page.locator('.fs-prompt')).toContainText('Odds against the likely guard');
  await expect(button(page, /^Light Kick.*lands 100% against no guard/)).toBeVisible();
  await button(page, /^Charge/).click();
  await button(page, /^Charge/).click();
  await expect(button(page, /^Light Kick.*lands 44% against 2 Dodges/)).toBeVisible();
});

test('on a small phone, Earn Chi and the log come straight after the question', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, fightOf([flush(hero())], { gm: 'computer' }));
  await settled(page);
  await expect(button(page, 'Earn Chi')).toBeInViewport({ ratio: 1 });
  const [deck, extras, log] = await Promise.all(
    ['.fs-deck:visible', '.fs-extras', '.table-side'].map((part) => page.locator(part).boundingBox()),
  );
  expect(
    [extras.y - deck.y - deck.height, log.y - extras.y - extras.height].map((gap) => Math.round(Math.abs(gap))),
  ).toEqual([0, 0]);
  await playUntil(page, ['attack']);
  await expect(page.locator('.fs-card-damage small:visible').first()).toHaveText('damage');
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, 'Hint').click();
  const hint = await page.locator('.banner').boundingBox();
  await expect
    .poll(async () => (await page.locator('.fs-hud').boundingBox()).y)
    .toBeGreaterThanOrEqual(hint.y + hint.height);
});

test('on a phone the stage and the whole hand are in view, and a blow carries its boost and its words', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openGame(page, fightOf([flush(hero(undefined, { chi: 10 }))], { gm: 'computer' }));
  await playUntil(page, ['attack']);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator('.fs-stage')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.fs-hand')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(page, /^Charge/).click();
  await button(page, 'Tell it in your own words').click();
  await page.getByLabel('Your words', { exact: true }).fill('A <b>teapot</b> to the ear');
  await button(page, /^Heavy Punch.*4 damage/).click();
  await expect(page.getByRole('log')).toContainText('A <b>teapot</b> to the ear');
});

test('Flair throws away any mix of moves, and Enter on a deadly blow defends', async ({ page }) => {
  await openGame(page, fightOf([flush(hero())]));
  await button(page, /^Burn and roll/).click();
  await expect(page.getByRole('log')).toContainText('+4 dice for 4 energy');
  await playUntil(page, ['attack']);
  await button(page, /^Flair/).click();
  await button(page, 'Choose the moves').click();
  const less = page.getByRole('button', { name: /^Less/, disabled: false });
  await less.click();
  await button(page, 'More kick moves').click();
  await button(page, 'More throw moves').click();
  await expectAccessible(page);
  await button(page, /^Light Punch/).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Flair throws away 1 kick and 1 throw.');
  await button(page, /^Light Punch/).click();
  await playUntil(page, ['attack']);
  await expect(page.getByRole('log')).toContainText('+2 Standing');

  await overrule(page, 0, 'energy', 1);
  await overrule(page, 1, 'punch', 5);
  await button(page, 'Pass').click();
  await settled(page);
  await button(page, /^Heavy Punch/).click();
  await expect(page.locator('.fs-deck :focus')).toContainText(/Block.*risks/);
});

test('a player low on moves is warned, and Perfected Stance stands beside the only other way to lose one', async ({
  page,
}) => {
  await openGame(page, fightOf([flush(hero('Cocky Perfectionist'))]));
  await playUntil(page, ['attack']);
  for (const [kind, moves] of Object.entries({ punch: 2, kick: 0, throw: 0 })) await overrule(page, 0, kind, moves);
  await overrule(page, 1, 'throw', 5);
  await expect(page.getByText(/Thug 1 holds \d+ moves. Keep some to defend/)).toBeVisible();
  await button(page, 'Pass').click();
  await settled(page);
  await button(page, /^Take-Down/).click();
  await button(page, /^Take it/).click();
  expect(await question(page)).toBe('discard');
  await expect(page.locator('.fs-choice')).toHaveText([/^Lose 1 punch/, /^Lose no.*with Perfected Stance$/]);
  await expectAccessible(page);
  await page.keyboard.press('2');
  await expect(page.getByRole('log')).toContainText('Perfected Stance');
});

test('the defences keep to one row at any width, and the digit keys count those on show', async ({ page }) => {
  // A special defence, an ability that softens the blow and Chi to outlast it make the most choices there can be.
  await openGame(page, fightOf([flush(hero('Laughing Joker', { form: 'Monkey', chi: 10 }))]));
  await playUntil(page, ['attack']);
  await overrule(page, 0, 'energy', 2);
  await overrule(page, 1, 'punch', 5);
  await button(page, 'Pass').click();
  await settled(page);
  await button(page, /^Heavy Punch/).click();
  expect(await question(page)).toBe('defend');
  await expectAccessible(page);
  const choices = page.locator('.fs-choice:visible');
  for (const width of [1440, 768, 360]) {
    await page.setViewportSize({ ...PHONE, width });
    await page.mouse.move(0, 0);
    const tops = await choices.evaluateAll((all: HTMLElement[]) => all.map(({ offsetTop }) => offsetTop));
    expect(new Set(tops).size).toBe(1);
    await expect(choices.last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-default]')).toBeVisible();
  }
  await expect(choices).toHaveCount(5);
  await button(page, 'Mix your own').click();
  await expectAccessible(page);
  await button(page, 'Mix your own').click();
  await choices.last().evaluate((last) => last.addEventListener('click', () => document.body.classList.add('pressed')));
  await page.keyboard.press('5');
  await expect(page.locator('body.pressed')).toBeAttached();
});

test('six pairs and the whole hand fit on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const settings = { ...DEFAULT_SETTINGS, simultaneous: true };
  await openGame(page, fightOf(partyOf(6).map(flush), { gm: 'computer', settings }));
  await playUntil(page, ['attack'], { audited: ['pick', 'attack'] });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole('list', { name: 'The whole brawl' }).getByRole('img')).toHaveCount(12);
  await expect(page.locator('.fs-brawl [aria-current=true]')).toHaveCount(1);
  for (const part of ['.fs-stage', '.fs-brawl', '.fs-hand', '.fs-boosts'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('while the GM is awaited, each player sees their own pair', async ({ page, server }) => {
  const host = await createGame(server, fightOf(partyOf(3)));
  while ((await host.get()).body.view.fighters.some(({ foe }) => !foe)) await host.follow(1);
  // Once a guest has joined, the pairs fight at once, and the GM decides first in each.
  for (const place of [1, 2, 3]) {
    await openAs(page, await host.seat(`p${place}`));
    await expect(page.locator('.fs-deck')).toContainText('Waiting for');
    await expect(page.locator('.fs-stage')).toContainText(`Hero ${place}`);
  }
  await expectAccessible(page);
});

test('a guest who brings a character to a fight that has begun is told when they play', async ({ page, server }) => {
  const api = apiAt(server.address);
  const host = await createGame(server, fightOf([hero('Street Bum', { name: 'Feng' })], { gm: 'computer' }));
  const invitation = api.game((await host.post('/links', { for: 'guests' })).body);
  const { id, token } = (await invitation.post('/members', { name: 'North' })).body;
  await page.goto(`/#/game/${id}/${token}`);
  await button(page, 'Build or bring a character').click();
  await expect(radio(page, /^Street Bum/)).toBeDisabled();
  await radio(page, /^Old Master/).check();
  await page.getByLabel('Name', { exact: true }).fill('Lotus Wai');
  await button(page, 'Play this character').click();
  await expect(page.getByText('This fight began before Lotus Wai arrived. You play from the rematch.')).toBeVisible();
  await expect(page.locator('.fs-hand')).toBeHidden();
  await expectAccessible(page);
});

test('the rarer questions of a fight are accessible', async ({ page }) => {
  const drunk = hero('Street Bum', { style: 'Drunken', chi: 10 });
  await openGame(page, fightOf([flush(drunk)]));
  const met = await playUntil(page, ['attack'], { audited: ['haze', 'stance'] });
  await overrule(page, 1, 'throw', 5);
  await button(page, 'Pass').click();
  await settled(page);
  await button(page, /^Take-Down/).click();
  met.push(...(await playUntil(page, ['attack'], { audited: ['discard'] })));

  await overrule(page, 0, 'energy', 1);
  for (const kind of ['punch', 'kick']) await overrule(page, 0, kind, 0);
  await button(page, /^Take-Down/).click();
  met.push(...(await playUntil(page, ['rise'], { audited: ['brace', 'rise'] })));
  expect(met).toEqual(expect.arrayContaining(['haze', 'stance', 'discard', 'brace', 'rise']));
});

test('against the computer, a claim is offered at its moment, and pays nothing at another', async ({ page }) => {
  await openGame(page, fightOf([hero('Smooth Operator')], { gm: 'computer' }));
  await button(page, 'Earn Chi').click();
  await radio(page, /Stand Exhausted/).check();
  await expect(page.getByRole('dialog')).toContainText('Its moment is once you are beaten down');
  await expectAccessible(page);
  await page.getByLabel('In your words').fill('Checks the shine on one shoe.');
  await button(page, 'Do it for nothing').click();
  await expect(page.getByRole('log')).toContainText('one shoe. (Stand Exhausted, no Chi at this moment)');
  await button(page, 'Strike a Pose +1 Chi').click();
  await expect(button(page, '1 Chi')).toBeVisible();
  await expect(page.locator('.fs-claim')).toHaveCount(0);
});

test('"Ready?" at a shared screen offers everyone’s quirks by name', async ({ page }) => {
  await openGame(page, fightOf(partyOf(2), { gm: 'computer' }));
  await expect(page.locator('.fs-quirks strong')).toHaveText(['Hero 1:', 'Hero 1:', 'Hero 2:', 'Hero 2:']);
  await button(page, /^Hero 2: /)
    .first()
    .click();
  await expect(page.getByRole('log')).toContainText(/Hero 2: .*\+3 Chi/);
  await expect(page.locator('.fs-quirks strong')).toHaveText(['Hero 1:', 'Hero 1:']);
});

test('a guest’s character takes a stock one’s place, and fights at once', async ({ page, server }) => {
  const api = apiAt(server.address);
  const host = await createGame(server, fightOf(partyOf(2), { gm: 'computer' }));
  const invitation = api.game((await host.post('/links', { for: 'guests' })).body);
  const { id, token } = (await invitation.post('/members', { name: 'North' })).body;
  await page.goto(`/#/game/${id}/${token}`);
  await button(page, 'Build or bring a character').click();
  await radio(page, 'In place of Hero 2').check();
  await radio(page, new RegExp(`^${builtIn.stereotypes[1].name}`)).check();
  await page.getByLabel('Name', { exact: true }).fill('Lotus Wai');
  await button(page, 'Play this character').click();
  await expect(page.getByRole('log')).toContainText('Lotus Wai takes the place of Hero 2.');
  expect(await question(page)).toBe('ready');
});
