import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { scratchFolder, serve } from '../support/serve.ts';
import {
  addLevel,
  addMember,
  addScene,
  beginAdventure,
  dock,
  FIGHT_NOTES,
  field,
  kept,
  LETTER,
  LEVEL,
  OPENING,
  openNotes,
  openSession,
  pickPicture,
  playStep,
  prepareAdventure,
  runIt,
  SECRET,
  step,
  TITLE,
  turnTo,
  WITNESS,
} from './adventure-desk.ts';
import { newGame, openAs, playUntil, question, radio, scriptedStory } from './final-stand-table.ts';
import { button, doubleClick, expect, expectAccessible, invitationTo, prepare, settled, test } from './fixtures.ts';

const PHONE = { width: 360, height: 740 };
const EXAMPLE = 'Short Measure';

const dialog = (page: Page) => page.getByRole('dialog');
const lacks = (page: Page) => page.getByRole('region', { name: 'What it lacks' });
const shelved = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const gists = (page: Page) => page.locator('.fs-steps .fs-billed');

async function expectToFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await expectAccessible(page);
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function guestOf(gm: Page, browser: Browser) {
  const context = await browser.newContext({ viewport: PHONE });
  const errors = await prepare(context);
  const page = await context.newPage();
  await page.goto(await invitationTo(gm));
  await page.getByLabel('Your name').fill('Guest');
  await button(page, 'Join').click();
  await dialog(page)
    .getByRole('button', { name: /^Play / })
    .first()
    .click();
  await expect(dialog(page)).toBeHidden();
  return { page, errors };
}

test('an unfinished adventure is kept, says what it lacks, and is put in order by keyboard on a phone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await beginAdventure(page, 'Half');
  await kept(page);
  await field(page, 'Title').pressSequentially(' a Tale ');
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue(/Half/);
  await expect(field(page, 'Title')).toHaveValue(/a Tale/);
  await field(page, 'Title').fill('Half a Tale');
  await expect(lacks(page)).toContainText('needs a level');
  await expect(button(page, 'Run it')).toBeDisabled();
  await button(page, 'Add a tie-in').click();
  await button(page, 'Add a reward').click();
  await expectToFit(page);

  await addMember(page, 'Old Ho');
  await addLevel(page, LEVEL);
  await addScene(page, 'First.', 'Old Ho');
  await doubleClick(page, button(page, 'Add a check'));
  await expect(gists(page)).toHaveText([/^Scene/, /^Check/]);
  await kept(page);
  await page.reload();
  await expect(step(page, 2)).toContainText('A scene needs a few words.');

  await turnTo(page, /^Cast/);
  await field(page, 'Name').fill('Older Ho');
  await button(page, 'Give them a sheet').click();
  await button(page, /^Boss/).click();
  await expectToFit(page);
  await lacks(page)
    .getByRole('button', { name: /step 2/ })
    .click();
  await field(page, 'The scene').fill('A wall.');
  await field(page, 'A way past').fill('Climb it');
  await button(page, 'acrobatics').click();
  await expectToFit(page);

  await button(page, 'Add a fight').click();
  await radio(page, 'Major').check();
  await button(page, /^Replace/).click();
  await dialog(page)
    .getByRole('button', { name: /^Older Ho/ })
    .click();
  await expect(page.locator('.fs-chance b')).toHaveText(/%$/);
  await expect(step(page, 3)).toContainText(/A party of 2 like yours meets Older Ho at \d+ energy/);
  await expect(lacks(page)).toBeHidden();
  await expectToFit(page);

  await button(page, 'Move Step 3 earlier').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(gists(page)).toHaveText(['Major fight Older Ho (fair)', 'Scene Older Ho: First.', 'Check A wall.']);
  await button(page, 'Remove Step 2').press('Enter');
  await expect(gists(page)).toHaveCount(2);
  await button(page, 'Put it back').click();
  await button(page, `Remove ${LEVEL}`).click();
  await button(page, 'Put it back').click();
  await expect(gists(page)).toHaveText([/^Major/, /^Scene/, /^Check/]);

  await page.getByRole('link', { name: 'Shelf', exact: true }).click();
  await radio(page, 'Adventures (1)').check();
  await expect(shelved(page, 'Half a Tale')).toBeVisible();
  await expectToFit(page);
});

test('a fight as written is tuned against the stated party', async ({ page }) => {
  await beginAdventure(page);
  await turnTo(page, /^The party/);
  await button(page, 'Add a character').click();
  await addLevel(page, LEVEL);
  await button(page, 'Add a fight').click();
  await radio(page, 'As written').check();
  await expect(step(page, 1).locator('.fs-cast-card')).toHaveCount(3);
  for (let presses = 0; presses < 8; presses++) await button(page, 'Less chance for the party').click();
  await button(page, 'Tune to').click();
  await expect(page.getByText('The opposition is tuned.')).toBeVisible();
  await expect(page.locator('.fs-chance b')).toHaveText(/^[1-3]?\d%$/);
});

test('an adventure leaves as one file with its pictures and comes back the same, and a faulty one is told where', async ({
  page,
}) => {
  const data = scratchFolder();
  const server = await serve(['--data', data.path]);
  await page.goto(server.ownerLink);
  await expect(page).not.toHaveURL(/owner/);
  await prepareAdventure(page);
  const file = await saved(page, 'Export');
  expect(file.match(/data:image\//g)).toHaveLength(4);

  await page.getByRole('link', { name: 'your shelf' }).click();
  await shelved(page, TITLE).getByRole('button', { name: 'Discard' }).click();
  await button(page, 'Put it back').click();
  await expect(shelved(page, TITLE)).toBeVisible();
  expect(await saved(page, 'Export')).toEqual(file);
  await shelved(page, TITLE).getByRole('button', { name: 'Discard' }).click();

  await field(page, 'Add to Adventures').fill('adventure: Oops\nlevels:\n  - title: One\n    backdrop: moon\n');
  await button(page, 'Read it').click();
  await expect(page.getByRole('alert')).toContainText(/line 4, column \d+/i);

  await page.evaluate(() => indexedDB.deleteDatabase('standfast-tray'));
  await page.reload();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'gong.yaml', mimeType: 'text/yaml', buffer: Buffer.from(file) });
  await shelved(page, TITLE).getByRole('link', { name: 'Edit' }).click();
  await expect(field(page, 'Title')).toHaveValue(TITLE);
  expect(await saved(page, 'Export')).toEqual(file);
  await server.stop();
  data.remove();
});

test('a GM runs a level for a guest, departs from it, and hands things over', async ({ page: gm, browser }) => {
  await prepareAdventure(gm);
  await runIt(gm);
  const { page: guest, errors } = await guestOf(gm, browser);
  await openSession(gm, [guest]);
  await expectAccessible(gm);
  await expect(dock(guest)).toBeHidden();
  await expect(guest.locator('body')).not.toContainText(OPENING);

  await button(gm, 'Skip it').click();
  await expect(button(gm, 'Begin the level')).toBeDisabled();
  await button(gm, 'Go back').press('Enter');
  await expect(button(gm, 'Set the scene')).toBeFocused();
  await button(gm, 'Change it first').click();
  await field(gm, 'The scene').fill(`${OPENING} It is raining.`);
  await dialog(gm).getByRole('button', { name: 'Set the scene' }).click();
  await expect(guest.locator('.fs-tale')).toContainText('It is raining.');
  await expect(guest.getByRole('img', { name: new RegExp(`${WITNESS} before`) })).toBeVisible();
  await expect(dock(gm)).toContainText('She is lying.');

  await gm.getByRole('switch', { name: 'Do something else first' }).click();
  await field(gm, 'The scene').fill('A dog has the beater.');
  await gm.getByRole('switch', { name: 'Wait for everyone’s part' }).click();
  await playStep(gm, 'Set the scene');
  await field(guest, 'What you say').fill('Good d');
  await openNotes(gm, 'Handouts');
  await button(gm, 'Make one on the spot').click();
  await field(gm, 'Its title').fill('A paw print');
  await pickPicture(dialog(gm), 'Its picture', 5);
  await expectAccessible(gm);
  await dialog(gm).getByRole('button', { name: 'Show it' }).click();
  await expect(guest.getByText('The GM hands you A paw print.')).toBeVisible();
  await guest.keyboard.type('og.');
  await expect(field(guest, 'What you say')).toHaveValue('Good dog.');
  await expectToFit(guest);
  await button(guest, 'See it').click();
  await expect(dialog(guest).getByRole('img', { name: 'A paw print' })).toBeVisible();
  await guest.keyboard.press('Escape');
  await button(guest, 'Play it').click();
  await playUntil(gm, ['direct']);

  await openNotes(gm, 'Cast');
  await button(gm, `On stage: ${WITNESS}`).click();
  await expect(guest.locator('.fs-tale')).toContainText('A widow arrives');
  await playStep(gm, 'Begin the level');
  await expect(guest.getByRole('heading', { name: LEVEL })).toBeVisible();
  await expect(guest.locator('body')).not.toContainText(LETTER.text);
  await expect(button(gm, 'Show it')).toBeVisible();
  await button(gm, 'Show it').press('Enter');
  await expect(dialog(guest)).toContainText(LETTER.text);
  await expect(dialog(guest).getByRole('img', { name: LETTER.title })).toBeVisible();
  await expectToFit(guest);

  await expect(gm.locator('.fs-chance b')).toHaveText(/%$/);
  await openNotes(gm, 'Steps');
  await expect(dock(gm).locator('[aria-current=step]')).toContainText('Fight');
  await expectAccessible(gm);
  await playStep(gm, 'Start the fight');
  // The key that puts a handout away answers nothing that has been asked behind it.
  await expect(guest.locator('[data-decision=ready]')).toBeAttached();
  await guest.keyboard.press('Enter');
  await expect(dialog(guest)).toBeHidden();
  expect(await question(guest)).toBe('ready');

  await gm.setViewportSize(PHONE);
  await openNotes(gm, 'Notes');
  await expect(dock(gm)).toContainText(FIGHT_NOTES);
  await expectToFit(gm);
  await button(gm, 'GM’s notes').focus();
  await gm.keyboard.press('n');
  await expect(dock(gm)).not.toContainText(FIGHT_NOTES);

  await guest.reload();
  await button(guest, 'Handouts').click();
  await expect(dialog(guest).getByRole('figure')).toHaveText([new RegExp(LETTER.title), /A paw print/]);
  await guest.keyboard.press('Escape');
  await guest
    .getByRole('log')
    .getByRole('button', { name: `Look closer at ${LETTER.title}` })
    .click();
  await expect(dialog(guest).getByRole('img', { name: LETTER.title })).toBeVisible();
  await guest.keyboard.press('Escape');
  await button(guest, 'Chronicle').click();
  await expect(dialog(guest).getByRole('img', { name: LETTER.title })).toBeVisible();
  const tale = await saved(guest, 'Save the illustrated tale');
  expect(tale).toMatch(new RegExp(`<img src="data:image/[^"]+" alt="${LETTER.title}"`));
  expect(tale).not.toContain(SECRET.title);

  await guest.goto(guest.url().replace('/game/', '/replay/'));
  await guest.getByRole('slider').press('End');
  await guest.getByRole('log').getByRole('button', { name: 'Look closer at A paw print' }).click();
  await expect(dialog(guest).getByRole('img', { name: 'A paw print' })).toBeVisible();
  await guest.context().close();
  expect(errors).toEqual([]);
});

test('the example is played under the computer in one click, with nothing given away', async ({ page }) => {
  await page.goto('/#/shelf/adventure');
  await expect(page.getByRole('heading', { name: EXAMPLE })).toBeVisible();
  await expect(page.locator('body')).not.toContainText('The thief');
  await button(page, 'Play it').click();
  for (const kind of ['tie-in', 'reward']) await page.locator(`[data-decision=${kind}] .fs-choice`).first().click();
  await expect(dialog(page)).toContainText('The constable’s report');
  await expect(dock(page)).toBeHidden();
  await expect(page.locator('body')).not.toContainText('stole the Ounce herself');
  await settled(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.fs-deck :focus')).toBeInViewport();
});

test('reading the example shelves nothing, and changing it makes a copy', async ({ page }) => {
  await page.goto('/#/shelf/adventure');
  await page.getByRole('link', { name: /^Read it/ }).click();
  await turnTo(page, /^1\./);
  await page.goBack();
  await expect(radio(page, 'Adventures (0)')).toBeChecked();
  await page.goForward();
  await field(page, 'Notes on this level').fill('Mine now.');
  await page.goBack();
  await shelved(page, EXAMPLE).getByRole('link', { name: 'Edit' }).click();
  await turnTo(page, /^1\./);
  await expect(field(page, 'Notes on this level')).toHaveValue('Mine now.');
});

test('a new game starts from an adventure, and a story takes one between game sessions', async ({ page, server }) => {
  await newGame(page, /Story with a GM/);
  await page.getByRole('switch', { name: 'From an adventure' }).click();
  await expect(button(page, EXAMPLE)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await button(page, 'Begin the story').click();
  await expect(field(page, 'Title')).toHaveValue(EXAMPLE);

  const story = await scriptedStory(server);
  await story.skipTo('take-reward');
  await openAs(page, story);
  await playUntil(page, ['end']);
  await button(page, 'Play an adventure next').click();
  await button(page, EXAMPLE).click();
  await expect(field(page, 'Title')).toHaveValue(EXAMPLE);
  await button(page, 'Proclaim the Doom').click();
  await settled(page);
  await playUntil(page, ['direct']);
  await expect(page.getByText(/^Step 1 of \d+/)).toBeVisible();
});
