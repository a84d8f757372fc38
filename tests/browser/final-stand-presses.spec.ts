// In a story, every double click makes one action.
import type { Locator, Page } from '@playwright/test';
import { thug } from '../final-stand/stage.ts';
import { openAs, question, radio, scriptedStory, usualAnswer } from './final-stand-table.ts';
import { button, doubleClick, expect, expectAccessible, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 1280, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

/** Double-clicks, and checks that the game has gained so many entries and that nothing was refused. */
function counting(page: Page, story: { now(): Promise<{ seq: number }> }) {
  return async (target: Locator, actions = 1) => {
    const { seq } = await story.now();
    await doubleClick(page, target);
    await settled(page);
    expect((await story.now()).seq - seq, String(target)).toBe(actions);
    await expect(page.locator('.toast.trouble')).toHaveCount(0);
  };
}

test('from the Doom through a scene and a skill check to the first fight', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await openAs(page, story);
  const twice = counting(page, story);
  const answer = async (kinds: string[]) => {
    for (const kind of kinds) {
      expect(await question(page)).toBe(kind);
      await twice(usualAnswer(page, kind));
    }
  };
  await answer(['doom', 'reward', 'tie-in', 'reward', 'tie-in', 'reward']);
  await button(page, 'Add a skill check').click();
  await page.getByLabel('A way past').fill('Scale the wall');
  await button(page, 'acrobatics').press('Enter');
  await page.getByRole('switch', { name: /^Wait for/ }).click();
  await twice(button(page, 'Set the scene'));
  await answer(['scene', 'scene', 'attempt']);
  await twice(button(page, 'Plan a level'), 0);
  await twice(button(page, 'Begin the level'));
  await twice(button(page, 'Start the fight'));
  expect(await question(page)).toBe('ready');
});

test('through the twist and the draft, where a special is seen with its side effects before it is taken', async ({
  page,
  server,
}) => {
  const story = await scriptedStory(server);
  await story.skipTo('reward');
  for (const seat of ['p1', 'p2']) {
    if (!(await story.now()).view.story.tieIns.some(({ fighter }) => fighter === seat))
      await story.act(seat, { type: 'tie-in', text: 'For my sister.' });
    await story.act(seat, { type: 'reward', reward: { kind: 'special', amount: 0, text: `Scroll of ${seat}` } });
  }
  await story.skipTo('offer-twists');
  await openAs(page, story);
  const twice = counting(page, story);
  for (const kind of ['offer-twists', 'choose-twist', 'tell-twist']) {
    expect(await question(page)).toBe(kind);
    await twice(usualAnswer(page, kind));
  }
  await twice(button(page, 'Set the scene'));
  await twice(button(page, 'Call the draft'));
  await twice(button(page, /^Scroll of p1/), 0);
  const applied = page.getByLabel('Applied to');
  const label = await applied
    .getByRole('option', { name: /foe loses/ })
    .first()
    .textContent();
  await applied.selectOption({ label });
  await expect(page.locator('.fs-taking .field > small')).toContainText('foe loses');
  await expectAccessible(page);
  await twice(button(page, 'Take it'));
  await expect(page.getByRole('log')).toContainText(label.split(' (')[0]);
  await expect(button(page, /^Scroll of p2/)).toBeVisible();
});

test('at the GM’s screen', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await story.act('gm', { type: 'bench', opponents: [thug({ name: 'Iron Bo' }), thug({ name: 'Tin Bo' })] });
  await openAs(page, story);
  const twice = counting(page, story);
  const desk = page.getByRole('dialog');
  await twice(button(page, 'GM’s screen'), 0);
  await desk.getByLabel('Set to').fill('7');
  await twice(desk.getByRole('button', { name: 'Overrule' }));
  await twice(button(page, 'Add a character'), 0);
  await twice(button(page, 'Join the party'));
  await twice(button(page, 'Retire Lotus Wai'), 0);
  await twice(button(page, 'Yes, retire'));
  await radio(page, 'Table').check();
  await twice(button(page, 'Roll them'));
  await twice(button(page, 'More GM’s levels'));
  await radio(page, 'Opponents').check();
  await twice(button(page, 'Discard Iron Bo'));
  await twice(button(page, /^Gang/));
  await radio(page, 'Levels').check();
  await twice(button(page, 'Prepare a level'), 0);
  await twice(button(page, 'Remove').first(), 0);
  await twice(button(page, 'Keep it for later'));
  await expect(desk).toContainText('1 fight');
});

test('the key for the GM’s notes concedes no duel', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct', 'fluff');
  await story.act('p1', { type: 'challenge', to: 'p2', kind: 'sparring' });
  await story.act('p2', { type: 'answer', accept: true });
  // With this much energy, both see a second round.
  for (const fighter of ['p1', 'p2']) await story.act('gm', { type: 'overrule', fighter, what: 'energy', value: 200 });
  while (!(await story.now()).turns.some(({ decision }) => decision?.mayConcede)) await story.follow(1);
  await openAs(page, story);
  await page.keyboard.press('n');
  await expect(button(page, 'GM’s notes')).toHaveAttribute('aria-expanded', 'false');
  await settled(page);
  expect((await story.now()).view.fight.winner).toBeNull();
  await button(page, 'Concede').click();
  await expect(page.getByRole('log')).toContainText('by concession');
});
