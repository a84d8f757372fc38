// Whatever is typed or built in Final Stand is there until it has been taken, and no longer.
import type { Locator, Page } from '@playwright/test';
import { thug } from '../final-stand/stage.ts';
import { newGame, openAs, question, radio, scriptedStory } from './final-stand-table.ts';
import { button, expect, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 1280, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

const field = (page: Page, name: string | RegExp) => page.getByRole('textbox', { name, exact: true });
const figure = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });
const cast = (within: Page | Locator) => within.locator('.fs-cast-card strong');
const scene = (text: string, wait = false) => ({ type: 'scene', scene: { text, approaches: [], wait } });

async function leaveAndComeBack(page: Page) {
  await page.goto('/#/shelf');
  await expect(page.getByRole('heading', { name: 'Your shelf' })).toBeVisible();
  await page.goBack();
}

/** By the keys, which never have to wait out a double click. */
async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().press('Enter');
}

async function openDesk(page: Page, tab: string) {
  await press(page, 'GM’s screen');
  await radio(page, tab).press('Space');
}

test('New game keeps one party for every mode, a character half built, and the opponents of each kind', async ({
  page,
}) => {
  await newGame(page, /Solo story/);
  await button(page, /^Build/)
    .first()
    .click();
  await field(page, 'Name').fill('Lightning Feng');
  await page.reload();
  await button(page, /^Build/)
    .first()
    .click();
  await expect(field(page, 'Name')).toHaveValue('Lightning Feng');
  await press(page, 'Random character', 'Put it back', 'Done');
  await expect(cast(page).first()).toHaveText('Lightning Feng');
  const party = await cast(page).allTextContents();

  await radio(page, /One fight/).check();
  await press(page, /^Edit/);
  await field(page, 'Name').fill('Iron Bo');
  await press(page, 'Done');
  const everyone = await cast(page).allTextContents();
  expect(everyone).toEqual([...party, expect.any(String), 'Iron Bo']);
  for (const kind of ['Major', 'Sparring', 'Normal']) await radio(page, kind).check();
  await press(page, /^Remove/, 'Put it back', /^Someone else/, 'Put it back', /^Replace/, /^Gang/, 'Put it back');
  await press(page, 'Tune to', 'Put it back');
  await leaveAndComeBack(page);
  await expect(cast(page)).toHaveText(everyone);

  await press(page, /^Someone else/, 'Start the fight');
  await settled(page);
  await expect(button(page, 'Put it back')).toBeHidden();
  await page.goto('/#/new/final-stand');
  await expect(radio(page, /Solo story/)).toBeChecked();
  await expect(button(page, 'Build Lightning Feng')).toBeHidden();
});

test('a character that is shelved under a name that is there leaves the old one', async ({ page }) => {
  await newGame(page, /One fight/);
  await press(page, /^Build/);
  await field(page, 'Name').fill('Mei Sung');
  await press(page, 'Keep on shelf');
  await expect(page.getByRole('dialog')).toContainText('Mei Sung is on your shelf');
  await radio(page, 'Touches').check();
  await field(page, 'General look').fill('A red scarf');
  await press(page, 'Keep on shelf');
  await expect(button(page, 'Replace the old one')).toBeVisible();
  await press(page, 'Load a character');
  await expect(button(page, /^Mei Sung/)).toHaveText(['Mei Sung', 'Mei Sung (2)']);
});

test('a guest’s character outlives the others’ moves and a reload', async ({ page, server }) => {
  const story = await scriptedStory(server);
  const { id, token } = (await story.post('/links', { for: 'guests' })).body;
  await page.goto(`/#/join/${id}/${token}`);
  await page.getByLabel('Your name').fill('Guest');
  await press(page, 'Join', 'Build or bring a character');
  await field(page, 'Name').fill('Lightning Feng');
  await story.skipTo('direct');
  await page.reload();
  await press(page, 'Build or bring a character', 'Play this character');
  await expect(page.locator('.fs-stakes')).toContainText('Lightning Feng');
});

test('each answer that is written in a story outlives leaving the table', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await openAs(page, story);
  const written = async (kind: string, label: string, open?: () => Promise<unknown>) => {
    await story.skipTo(kind);
    await expect(page.locator(`[data-decision=${kind}]`)).toBeVisible();
    await open?.();
    await field(page, label).fill(`Half of a ${kind}`);
    await leaveAndComeBack(page);
    if (kind === 'take-reward') await open();
    await expect(field(page, label)).toHaveValue(`Half of a ${kind}`);
  };
  await written('doom', 'Title');
  await press(page, 'Start from nothing', 'Put it back');
  await expect(field(page, 'Title')).toHaveValue('Half of a doom');
  await written('reward', 'What it is', () => page.getByText('Make up your own').click());
  await story.follow(1);
  await written('tie-in', 'Or your own tie-in');
  await story.skipTo('direct');
  await story.act('p1', { type: 'challenge', to: 'p2', kind: 'casual' });
  await written('answer', 'Your reply, if you have one');
  await written('offer-twists', 'Twist 1');
  await written('choose-twist', 'Or a twist of your own');
  await written('tell-twist', 'How it happens');
  await written('take-reward', 'How you come by it', () => page.locator('.fs-choice').first().press('Enter'));
});

test('a part outlives another player’s, a reload and its scene, until it is played', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await story.act('gm', scene('Rain on the noodle stall.', true));
  await openAs(page, story);
  await expect(button(page, 'Play it')).toBeInViewport({ ratio: 1 });
  await field(page, 'What you say').fill('Not so fast.');
  await story.act('p2', { type: 'part', line: 'A long speech. '.repeat(60) });
  await page.reload();
  await expect(field(page, 'What you say')).toHaveValue('Not so fast.');
  const [play, bar] = [await button(page, 'Play it').boundingBox(), await page.locator('.fs-extras').boundingBox()];
  expect(play.y + play.height).toBeLessThanOrEqual(bar.y);

  await story.act('gm', { type: 'move-on' });
  await story.act('gm', scene('The roof falls in.', true));
  await expect(page.locator('.fs-tale')).toContainText('The roof falls in.');
  await expect(field(page, 'What you say')).toHaveValue('Not so fast.');
  await press(page, 'Play it');
  await expect(page.locator('.fs-tale')).toContainText('Not so fast.');
  await story.act('gm', { type: 'move-on' });
  await story.act('gm', scene('Dust settles.', true));
  await expect(page.locator('.fs-tale')).toContainText('Dust settles.');
  await expect(field(page, 'What you say')).not.toHaveValue('Not so fast.');
});

test('what is written out of turn is kept until it is sent', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await story.act('gm', { type: 'overrule', fighter: 'p1', what: 'energy', value: 5 });
  await openAs(page, story);
  const forms = {
    'Earn Chi': 'In your words',
    Train: 'How you train',
    Duel: 'Your challenge',
    Meditate: 'How you still your mind',
    Speak: 'What you say',
  };
  for (const [opener, label] of Object.entries(forms)) {
    await press(page, opener);
    await field(page, label).fill(`Words for ${opener}`);
    await page.keyboard.press('Escape');
  }
  await page.reload();
  for (const [opener, label] of Object.entries(forms)) {
    await press(page, opener);
    await expect(field(page, label)).toHaveValue(`Words for ${opener}`);
    await page.keyboard.press('Escape');
  }
  await press(page, 'Speak', 'Play it');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Speak');
  await expect(field(page, 'What you say')).toHaveValue('');
});

test('the GM’s scene and level outlive a duel, and the next fight a scene and a change of kind', async ({
  page,
  server,
}) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await story.act('gm', scene('Rain on the noodle stall.'));
  await openAs(page, story);
  await field(page, 'The scene').fill('A kite comes down.');
  await press(page, 'Plan a level');
  await field(page, 'Title').fill('The Wharf');
  await press(page, 'Remove', 'Put it back');
  await story.act('p1', { type: 'challenge', to: 'p2', kind: 'casual' });
  await expect(button(page, 'Refuse')).toBeVisible();
  await press(page, 'Refuse');
  await expect(field(page, 'The scene')).toHaveValue('A kite comes down.');
  await press(page, 'Plan a level');
  await expect(field(page, 'Title')).toHaveValue('The Wharf');
  await press(page, 'Begin the level');

  await expect(page.getByRole('heading', { name: /Fight 1 of 2/ })).toBeVisible();
  await field(page, 'Read out as it begins').fill('Who goes there?');
  await press(page, /^Edit/);
  await field(page, 'Name').fill('Iron Bo');
  await press(page, 'Done');
  const opponents = await cast(page).allTextContents();
  await press(page, 'Set the scene');
  await expect(page.locator('.fs-tale')).toContainText('A kite comes down.');
  await press(page, 'Undo');
  await expect(page.getByLabel('The scene')).toHaveValue('A kite comes down.');
  await press(page, 'Set the scene');
  await expect(page.locator('.fs-tale')).toContainText('A kite comes down.');
  await radio(page, 'Major').check();
  await page.reload();
  await expect(cast(page)).toHaveCount(1);
  await expect(page.getByLabel('The scene')).toHaveValue('');
  await radio(page, 'Normal').check();
  await expect(cast(page)).toHaveText(opponents);
  await expect(field(page, 'Read out as it begins')).toHaveValue('Who goes there?');

  await radio(page, 'Major').check();
  await press(page, 'Start the fight');
  expect(await question(page)).toBe('ready');
  await story.skipTo('direct');
  await expect(page.locator('.fs-fights li')).toHaveText(['major fight: won', 'major fight']);
  await expect(field(page, 'Read out as it begins')).not.toHaveValue('Who goes there?');
});

test('the GM’s notes, rulings and preparations outlive a reload, and a discard can be put back', async ({
  page,
  server,
}) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct');
  await story.act('gm', { type: 'bench', opponents: [thug({ name: 'Iron Bo' })] });
  await openAs(page, story);
  await openDesk(page, 'Fighters');
  await figure(page, 'Set to').pressSequentially('.5');
  await expect(page.getByRole('alert')).toContainText('Give a whole number');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Overrule' })).toBeDisabled();
  await figure(page, 'Set to').fill('7');
  await press(page, 'Add a character');
  await field(page, 'Name').fill('Lightning Feng');
  await page.keyboard.press('Escape');
  await press(page, 'Keep it for later');
  await radio(page, 'Table').check();
  await field(page, 'What for').fill('The weather');
  await page.keyboard.press('Escape');
  await field(page, /^Your notes/).fill('The cook is the traitor.');
  await page.reload();

  await openDesk(page, 'Fighters');
  await expect(figure(page, 'Set to')).toHaveValue('7');
  await press(page, 'Add a character');
  await expect(field(page, 'Name')).toHaveValue('Lightning Feng');
  await press(page, 'Join the party');
  await radio(page, 'Table').check();
  await expect(field(page, 'What for')).toHaveValue('The weather');
  await expect(field(page, /^Your notes/)).toHaveValue('The cook is the traitor.');
  await radio(page, 'Opponents').check();
  await settled(page);
  await press(page, 'Discard Iron Bo', 'Put it back');
  await expect(button(page, 'Edit Iron Bo')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Kept in the game.')).toBeVisible();
  expect((await story.now()).view.story.notes).toBe('The cook is the traitor.');

  await field(page, /^Your notes/).fill('Or the waiter.');
  await story.act('gm', { type: 'notes', text: 'Written on a phone.' });
  await expect(field(page, 'Saved since, on another screen')).toHaveValue('Written on a phone.');
  await openDesk(page, 'Levels');
  await press(page, 'Prepare a level');
  await field(page, 'Title').fill('The Wharf');
  await page.reload();
  await openDesk(page, 'Levels');
  await press(page, 'Prepare a level', 'Keep it for later', 'Discard The Wharf', 'Put it back');
  await expect(button(page, 'Edit The Wharf')).toBeVisible();
  expect((await story.now()).view.story.notes).toBe('Written on a phone.');
});

test('a sheet’s edit outlives a refusal, and leaves what has changed meanwhile', async ({ page, server }) => {
  const story = await scriptedStory(server);
  await story.skipTo('direct', 'level');
  await story.act('gm', { type: 'fight', encounter: { kind: 'major', intro: '', opponents: [thug({ energy: 200 })] } });
  const defending = ({ turns }) => turns.some(({ seat, decision }) => seat !== 'gm' && decision?.type === 'defend');
  while (!defending(await story.now())) await story.follow(1);
  const { seat } = (await story.now()).turns.find(({ decision }) => decision);
  const sheetNow = async () => (await story.now()).view.fighters.find(({ id }) => id === seat).sheet;
  const sheet = await sheetNow();
  await openAs(page, story);
  await press(page, 'GM’s screen', `Edit ${sheet.name}`);
  await figure(page, 'Energy').fill('77');
  await press(page, 'Done');
  await expect(page.locator('.toast').last()).toContainText('a blow is in the air');
  await expect(figure(page, 'Energy')).toHaveValue('77');

  await story.act('gm', { type: 'end-fight', winner: 'party', how: 'flight' });
  await story.act('gm', { type: 'edit-sheet', fighter: seat, sheet: { ...sheet, chi: 9 } });
  await expect(figure(page, 'Chi')).toHaveValue('9');
  await figure(page, 'Action').selectText();
  await page.keyboard.type('20');
  await press(page, 'Done');
  await expect(button(page, 'Done')).toBeHidden();
  expect(await sheetNow()).toMatchObject({ energy: 77, chi: 9, split: { punch: 12, kick: 4, throw: 4 } });
});
