import type { Page } from '@playwright/test';
import { newGame, openAs, playUntil, question, scriptedStory, usualAnswer } from './final-stand-table.ts';
import { button, createGame, expect, expectAccessible, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: 'reduce' } });

const log = (page: Page) => page.getByRole('log', { includeHidden: true });

test('a dilemma’s price is shown, stays on show, and changes a later fight', async ({ page, server }) => {
  const game = await createGame(server, { game: 'final-stand', preset: 'story' });
  const now = async () => (await game.get()).body;
  /** Follows the hints, with each fight called for the party at once. */
  async function skipUntil(reached: (snapshot) => boolean) {
    for (let snapshot = await now(); !reached(snapshot); snapshot = await now()) {
      const action = { type: 'end-fight', winner: 'party', how: 'flight' };
      if (snapshot.view.fight?.winner === null)
        await game.post('/actions', { seq: snapshot.seq, seat: 'host', action });
      else await game.follow(1);
    }
  }
  await skipUntil(({ view: { story } }) => story.phase === 'fluff' && story.levelsPlayed === 2 && story.obstacle);
  await openAs(page, game);
  await expect(page.getByRole('heading', { name: 'What do you do?' })).toBeVisible();
  await expectAccessible(page);

  // A player's view does not hold what would be read out.
  const horns = (await game.get('/record')).body.state.story.scene.approaches;
  const { label, stakes } = horns.find((each) => each.stakes.later.effects.edge) ?? horns[0];
  const horn = page.getByRole('button', { name: label });
  await expect(horn).toContainText(`${stakes.later.warning}. In the last fight:`);
  await horn.click();
  await settled(page);
  await expect(page.locator('.fs-tale')).toContainText(stakes.passed);
  await expect(page.getByRole('list', { name: 'Still to come' })).toContainText(stakes.later.warning);

  const isLast = ({ view: { story, fight } }) =>
    fight.winner === null && story.level.results.length === story.level.plan.fights.length - 1;
  await skipUntil(isLast);
  await expect(page.getByRole('region', { name: 'Ready?' })).toContainText(stakes.later.text);
  await expectAccessible(page);

  // The record has the villain as the computer cast it, before any choice had its effect.
  const { actions } = (await game.get('/record')).body;
  const [cast] = actions.findLast(({ action }) => action?.type === 'fight').action.encounter.opponents;
  const events = (await game.get('?after=-1')).body.entries.flatMap(({ lines }) => lines.map(({ event }) => event));
  const since = events.slice(events.findLastIndex(({ type }) => type === 'fight-ended'));
  expect(since).toContainEqual(expect.objectContaining({ text: stakes.later.text, effects: stakes.later.effects }));
  const edge = since.reduce((sum, { effects }) => sum + (effects?.edge ?? 0), 0);
  const { view } = await now();
  expect(view.fighters.at(-1).sheet).toMatchObject({ action: cast.action + edge, energy: cast.energy + 2 * edge });
  expect(view.story.reckonings).toEqual([]);
});

test('a solo player writes the Doom and a tie-in, and asks the oracle', async ({ page }) => {
  await newGame(page, /Solo story/);
  await button(page, 'Less Levels').click({ clickCount: 2 });
  await page.getByRole('switch', { name: 'Write the Doom yourself' }).click();
  await page.getByLabel('Title').fill('The Rent');
  await page.getByLabel('The villain’s name').fill('Landlord Grubb');
  await expectAccessible(page);
  await button(page, 'Begin the story').click();

  expect(await question(page)).toBe('tie-in');
  await page.getByLabel('Or your own tie-in').fill('She has the flat downstairs.');
  await page.getByLabel('Who is it about?').fill('Zerlina');
  await button(page, 'Tie in').click();
  await playUntil(page, ['scene']);
  await expect(page.locator('.fs-tale')).toContainText('Landlord Grubb');

  await button(page, 'Oracle').click();
  await page.getByLabel('A yes-or-no question').fill('Is the boiler safe?');
  await button(page, 'Ask').click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^Is the boiler safe\? (Yes|No)/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(log(page)).toContainText('Is the boiler safe?');

  await playUntil(page, ['attempt']);
  await expect(page.locator('.fs-tale')).toContainText('Zerlina');
});

test('the Solo story button remembers the stories that it has begun', async ({ page }) => {
  const dooms = new Set();
  for (let story = 0; story < 3; story++) {
    await page.goto('/');
    await button(page, 'Solo story').click();
    expect(await question(page)).toBe('tie-in');
    dooms.add(await page.locator('.fs-title h2').textContent());
  }
  expect(dooms.size).toBe(3);
});

test('a GM puts stakes on an approach', async ({ page, server }) => {
  const game = await scriptedStory(server);
  await game.skipTo('direct');
  await openAs(page, game);
  await page.getByLabel('The scene').fill('A spy begs for mercy.');
  for (const [place, way] of ['Add a skill check', 'Another way past'].entries()) {
    await button(page, way).click();
    await page.getByLabel('A way past').nth(place).fill(['Let him go', 'Keep him'][place]);
    await page.getByRole('switch', { name: 'Stakes' }).nth(place).click();
  }
  await button(page, 'More Chi each').first().click();
  await page.getByLabel('Read out if it passes').first().fill('He runs.');
  await expectAccessible(page);
  await button(page, 'Set the scene').click();
  expect(await question(page)).toBe('attempt');
  await usualAnswer(page, 'attempt').click();
  await expect(log(page)).toContainText('He runs. (+1 Chi each)');
});
