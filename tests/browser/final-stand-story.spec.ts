import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { hero } from '../final-stand/stage.ts';
import { auditDialogs, newGame, overrule, playUntil, question, radio, storyOf } from './final-stand-table.ts';
import { button, expect, expectAccessible, openGame, settled, test } from './fixtures.ts';

test.use({ viewport: { width: 1100, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

async function setScene(page: Page) {
  await page.getByLabel('The scene').fill('Rain on the noodle stall.');
  await button(page, 'Set the scene').click();
  await expect(page.locator('.fs-tale')).toContainText('Rain on the noodle stall.');
  await playUntil(page, ['direct']);
}

test('a duel, the dialogs of a story and the GM’s pages are accessible', async ({ page }) => {
  await newGame(page, /Story with a GM/);
  await expectAccessible(page);
  await button(page, 'Begin the story').click();
  await playUntil(page, ['direct'], { audited: ['tie-in'] });
  await auditDialogs(page, ['Sheets', 'Orders', 'Speak', 'Train', 'Duel', 'Chronicle']);

  await button(page, 'GM’s screen').click();
  await radio(page, 'Table').check();
  await expectAccessible(page);
  await radio(page, 'Opponents').check();
  await button(page, /^Boss/).click();
  await expect(page.locator('.fs-chance b')).toHaveText(/%$/);
  await expectAccessible(page);
  await button(page, /^Edit/).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await radio(page, 'Levels').check();
  await button(page, 'Prepare a level').click();
  await page.getByLabel(/^Hook/).fill('A letter with no name');
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel(/^Hook/)).toHaveValue('A letter with no name');
  await page.keyboard.press('Escape');
  await button(page, 'Discard the changes').click();
  await page.keyboard.press('Escape');

  await button(page, 'Duel').click();
  await button(page, /^Call .+ out$/).click();
  expect(await playUntil(page, ['prepare'], { audited: ['answer'] })).toContain('answer');
  await auditDialogs(page, ['Confidence']);
});

test('a Mystic finishes a fallen foe and meditates, and a GM who wins strikes a reward out', async ({ page }) => {
  await openGame(page, storyOf([hero('Quiet Mystic', { name: 'Lotus Wai' })]));
  await playUntil(page, ['direct']);
  await setScene(page);
  await button(page, 'Plan a level').click();
  await button(page, 'Begin the level').click();
  await expect(button(page, 'Start the fight')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start the fight').click();
  await settled(page);
  await overrule(page, 0, 'energy', 500);
  await overrule(page, 1, 'energy', 1);
  await playUntil(page, ['direct']);

  await button(page, 'Finish').click();
  await expectAccessible(page);
  await page.getByLabel('How it ends').fill('Into the harbour.');
  await button(page, /^Declare .+ dead$/).click();
  await expect(page.getByRole('log')).toContainText('Into the harbour.');
  await overrule(page, 0, 'energy', 5);
  await button(page, 'Meditate').click();
  await expectAccessible(page);
  await page.getByLabel('How you still your mind').fill('Counts the gulls.');
  await page.getByRole('dialog').getByRole('button', { name: 'Meditate' }).click();
  await expect(page.getByRole('log')).toContainText('Counts the gulls.');

  await button(page, 'Start the fight').click();
  await button(page, 'GM’s screen').click();
  await radio(page, 'Table').check();
  await button(page, 'More GM’s levels').click();
  await settled(page);
  await expectAccessible(page);
  await button(page, 'The party flees').click();
  await playUntil(page, ['direct']);
  await setScene(page);
  await button(page, 'Call the draft').click();
  expect(await playUntil(page, ['end'], { audited: ['strike-reward', 'end'] })).toContain('strike-reward');
});

test('a solo story runs from the Doom to the draft, and its chronicle exports', async ({ page }) => {
  await newGame(page, /Solo story/);
  await button(page, 'Less Levels').click({ clickCount: 2 });
  await expectAccessible(page);
  await button(page, 'Begin the story').click();
  const audited = ['reward', 'scene', 'attempt', 'ready', 'take-reward', 'end'];
  const met = await playUntil(page, ['end'], { audited });
  expect(met).toEqual(expect.arrayContaining(['tie-in', 'reward', 'scene', 'prepare']));
  await expect(page.getByRole('heading', { name: /^The Doom (is stopped!|comes to pass)$/ })).toBeVisible();

  await button(page, 'Chronicle').click();
  const saving = page.waitForEvent('download');
  await button(page, 'Export as Markdown').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/^# .+### Chapter 1: .+### Afterwards/s);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rematch')).toBeHidden();
  await page.getByText('Start afresh').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play the next game session').click();
  await expect(page.locator('.fs-tale')).toContainText('The story so far');
  await expectAccessible(page);
});

test('a line being written survives a claim made in the middle of the scene', async ({ page }) => {
  await openGame(page, { game: 'final-stand', preset: 'story' });
  await playUntil(page, ['scene']);
  await page.evaluate(() => localStorage.setItem('standfast.pace', '"fast"'));
  await page.reload();
  await page.getByLabel('What you say').fill('Not so fast.');
  await button(page, /\+3 Chi$/)
    .first()
    .click();
  await expect(page.getByRole('log')).toContainText('+3 Chi');
  await settled(page);
  await expect(page.getByLabel('What you say')).toHaveValue('Not so fast.');
});

test('a GM runs one level for three players at one screen', async ({ page }) => {
  await newGame(page, /Story with a GM/);
  await button(page, 'Begin the story').click();
  await page.getByLabel('Title').fill('The Long Night');
  await playUntil(page, ['direct'], { audited: ['doom', 'direct'] });
  await setScene(page);

  await page.getByLabel('Your notes').fill('The cook is the traitor.');
  await button(page, 'GM’s notes').click();
  await settled(page);
  await page.reload();
  await button(page, 'GM’s notes').click();
  await expect(page.getByLabel('Your notes')).toHaveValue('The cook is the traitor.');
  await button(page, 'GM’s screen').click();
  await expectAccessible(page);
  await radio(page, 'Levels').check();
  await button(page, 'Prepare a level').click();
  await page.getByLabel('Title').fill('The Wharf');
  await expect(page.locator('.fs-chance b').first()).toHaveText(/%$/);
  await expectAccessible(page);
  await button(page, 'Keep it for later').click();
  await expect(button(page, 'Edit The Wharf')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Begin “The Wharf”').click();

  // The brawl is fought out, with the opponents weakened and handed to the computer.
  await button(page, 'Start the fight').click();
  expect(await question(page)).toBe('ready');
  await button(page, 'GM’s screen').click();
  for (const player of await page.getByLabel(/^Who plays/).all()) await player.selectOption('automaton');
  await settled(page);
  await page.keyboard.press('Escape');
  for (const opponent of [3, 4, 5]) await overrule(page, opponent, 'energy', 3);
  await playUntil(page, ['prepare'], { audited: ['pick', 'prepare'] });
  await expect(page.getByRole('list', { name: 'The whole brawl' }).getByRole('img')).toHaveCount(6);
  await playUntil(page, ['direct']);

  // The boss gives up after the first roll.
  await button(page, 'Start the fight').click();
  await playUntil(page, ['attack']);
  await button(page, 'GM’s screen').click();
  await radio(page, 'Table').check();
  await button(page, 'The opposition surrenders').click();
  const met = await playUntil(page, ['direct'], { audited: ['offer-twists', 'choose-twist', 'tell-twist'] });
  expect(met).toEqual(['offer-twists', 'choose-twist', 'tell-twist', 'direct']);
  await expect(page.getByRole('log')).toContainText(/The level (goes to the players|is drawn)/);
});
