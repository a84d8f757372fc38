import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/state.ts';
import { hero, piles, thug } from '../final-stand/stage.ts';
import { button, expect, expectAccessible, openGame, settled, test } from './fixtures.ts';

const MOST_DECISIONS = 600;
const QUICK = { game: 'final-stand', preset: 'quick' };

const radio = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true });
const openChoices = (page: Page) => page.locator('.fs-choice:not([aria-disabled])');

test.use({ viewport: { width: 1100, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

/** The kind of decision on show, or "end". */
async function question(page: Page) {
  await settled(page);
  const shown = page.locator('[data-decision]:visible, .fs-ending');
  return (await shown.getAttribute('data-decision')) ?? 'end';
}

/** The last card that can be played, or else the first answer on offer. */
async function click(page: Page, kind: string) {
  if (kind === 'attack')
    await ((await openChoices(page).count()) ? openChoices(page).last() : button(page, 'Pass')).click();
  else await openChoices(page).or(page.locator('.fs-deck .primary:not([aria-disabled])')).first().click();
}

/** Answers until one of the wanted kinds comes up, and returns every kind met on the way. */
async function playUntil(page: Page, wanted: string[], { answer = click, audited = [] as string[] } = {}) {
  const met = new Set<string>();
  for (let decisions = 0; decisions < MOST_DECISIONS; decisions++) {
    const kind = await question(page);
    if (!met.has(kind) && audited.includes(kind)) await expectAccessible(page);
    met.add(kind);
    if (wanted.includes(kind)) return [...met];
    await answer(page, kind);
  }
  throw new Error(`Never came to ${wanted}.`);
}

async function newGame(page: Page, mode: RegExp) {
  await page.goto('/#/new/final-stand');
  await radio(page, mode).check();
}

async function overrule(page: Page, whose: number, what: string, value: number) {
  await button(page, /^(Overrule|GM’s screen)$/).click();
  const desk = page.getByRole('dialog');
  await desk.getByLabel('Whose').selectOption({ index: whose });
  await desk.getByLabel('Number').selectOption(what);
  if ((await desk.getByLabel('Set to').inputValue()) !== String(value)) {
    await desk.getByLabel('Set to').fill(String(value));
    await desk.getByRole('button', { name: 'Overrule' }).click();
  }
  await settled(page);
  await page.keyboard.press('Escape');
}

/** One against one, with both sides played at this screen. */
function openFight(page: Page, sheet: object) {
  const party = [{ sheet, computer: false }];
  const settings = DEFAULT_SETTINGS;
  const input = {
    mode: 'fight',
    kind: 'normal',
    party,
    opponents: [thug()],
    gm: 'person',
    backdrop: 'street',
    settings,
  };
  return openGame(page, { game: 'final-stand', input });
}

async function auditDialogs(page: Page, openers: string[]) {
  for (const opener of openers) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
}

test('a Quick fight is played to its KO by clicks', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Quick fight').click();
  await playUntil(page, ['end'], { audited: ['attack', 'defend', 'end'] });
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
  await question(page);
  await page.keyboard.press('b');
  await expect(button(page, /^Burn/)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('1');
  await expect(page.getByRole('log')).toContainText('Burn 2');
  await playUntil(page, ['end'], { answer });
  await expect(page.getByRole('img', { name: /: 0 of \d+ energy/ })).toHaveCount(1);
});

test('on a phone the stage and the whole hand are in view, and a blow carries its boost and its words', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openGame(page, QUICK);
  await overrule(page, 0, 'energy', 500);
  await overrule(page, 1, 'energy', 500);
  await playUntil(page, ['attack']);
  // An Old Master may be offered a free attack before a real one.
  while (await page.getByRole('heading', { name: 'One free attack?' }).isVisible()) {
    await button(page, 'Pass').click();
    await playUntil(page, ['attack']);
  }
  await overrule(page, 0, 'punch', 20);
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
  await openFight(page, { ...hero(), action: 60, split: piles(20, 20, 20) });
  await button(page, /^Burn and roll/).click();
  await expect(page.getByRole('log')).toContainText('(Burn 4)');
  await playUntil(page, ['attack']);
  await button(page, /^Flair/).click();
  await button(page, 'Choose the moves').click();
  const less = page.getByRole('button', { name: /^Less/, disabled: false });
  await less.click();
  await button(page, 'More kick moves').click();
  await button(page, 'More throw moves').click();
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

test('the rarer questions of a fight are accessible', async ({ page }) => {
  const drunk = hero('Street Bum', { style: 'Drunken', chi: 10 });
  await openFight(page, { ...drunk, action: 60, split: piles(20, 20, 20) });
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

test('a duel, the dialogs of a story and the GM’s pages are accessible', async ({ page }) => {
  await newGame(page, /Story with a GM/);
  await button(page, 'Begin the story').click();
  await playUntil(page, ['direct'], { audited: ['tie-in'] });
  await auditDialogs(page, ['Sheets', 'Orders', 'Speak', 'Train', 'Duel', 'Chronicle']);

  await button(page, 'GM’s screen').click();
  for (const tab of ['Table', 'Notes']) {
    await radio(page, tab).check();
    await expectAccessible(page);
  }
  await radio(page, 'Opponents').check();
  await button(page, 'Boss').click();
  await expect(page.locator('.fs-chance b')).toHaveText(/%$/);
  await expectAccessible(page);
  await button(page, /^Edit/).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await button(page, 'Duel').click();
  await button(page, 'Call them out').click();
  expect(await playUntil(page, ['prepare'], { audited: ['answer'] })).toContain('answer');
  await auditDialogs(page, ['Confidence']);
});

test('a quirk pays Chi out of turn, and shows the use that is left', async ({ page }) => {
  await openGame(page, QUICK);
  await button(page, 'Earn Chi').click();
  await expectAccessible(page);
  await page.getByLabel('In your words').fill('Checks the shine on one shoe.');
  await button(page, 'Claim 3 Chi').click();
  await expect(page.getByRole('log')).toContainText('Checks the shine on one shoe.');
  await expect(button(page, '6 Chi')).toBeVisible();
  await button(page, 'Earn Chi').click();
  await expect(radio(page, /quirk, 1 of 2 left/)).toHaveCount(1);
});

test('a character is built, exported, and read back from its file', async ({ page }) => {
  await newGame(page, /One fight/);
  await button(page, /^Build/).click();
  const sheet = page.locator('.fs-sheet');
  await page.getByLabel('Name', { exact: true }).fill('Lightning Feng');
  await radio(page, /Smooth Operator/).check();
  await radio(page, 'Style').check();
  await radio(page, /^Hunting/).check();
  await radio(page, 'Form').check();
  await radio(page, /^Tiger/).check();
  await expect(sheet).toContainText('22 energy10 action');
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = await (await saving).path();
  const built = await sheet.innerText();
  await button(page, 'Random character').click();
  await button(page, 'Load a character').click();
  await page.getByLabel('Type or paste a character').fill('Hunting Tigre Smooth Operator');
  await button(page, 'Read it').click();
  await expect(page.getByRole('alert')).toContainText('did you mean Tiger?');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(sheet).toHaveText(built, { useInnerText: true });
});

test('a boss is tuned to the chance that is asked for', async ({ page }) => {
  await newGame(page, /One fight/);
  await radio(page, 'Major').check();
  await button(page, /^Replace/).click();
  await button(page, 'The book’s boss').click();
  const chance = page.locator('.fs-chance b');
  await expect(chance).toHaveText(/^<?\d%$/);
  await expectAccessible(page);
  await button(page, 'Tune to').click();
  await expect(chance).toHaveText(/^(4[5-9]|[56]\d|7[0-5])%$/);
});

test('a solo story runs from the Doom to the draft, and its chronicle exports', async ({ page }) => {
  await newGame(page, /Solo story/);
  await button(page, 'Less Levels').click({ clickCount: 2 });
  await button(page, 'Begin the story').click();
  const audited = ['reward', 'scene', 'attempt', 'ready', 'take-reward', 'end'];
  const met = await playUntil(page, ['end'], { audited });
  expect(met).toEqual(expect.arrayContaining(['tie-in', 'reward', 'scene', 'prepare']));
  await expect(page.getByRole('heading', { name: /^The Doom (is stopped!|comes to pass)$/ })).toBeVisible();

  await button(page, 'Chronicle').click();
  const saving = page.waitForEvent('download');
  await button(page, 'Export as Markdown').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/^# .+### Level 1: .+### The draft/s);
  await page.keyboard.press('Escape');
  await button(page, 'Play the next game session').click();
  await expect(page.locator('.fs-tale')).toContainText('The story so far');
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
  await expect(button(page, /1 left \+3 Chi$/)).toBeVisible();
  await settled(page);
  await expect(page.getByLabel('What you say')).toHaveValue('Not so fast.');
});

test('a GM runs one level for three players at one screen', async ({ page }) => {
  await newGame(page, /Story with a GM/);
  await button(page, 'Begin the story').click();
  await page.getByLabel('Title').fill('The Long Night');
  await playUntil(page, ['direct'], { audited: ['doom', 'direct'] });
  await page.getByLabel('The scene').fill('Rain on the noodle stall.');
  await button(page, 'Set the scene').click();
  await expect(page.locator('.fs-tale')).toContainText('Rain on the noodle stall.');
  await playUntil(page, ['direct']);

  await button(page, 'GM’s screen').click();
  await expectAccessible(page);
  await radio(page, 'Notes').check();
  await page.getByLabel('Your notes').fill('The cook is the traitor.');
  await page.keyboard.press('Escape');
  await settled(page);
  await page.reload();
  await button(page, 'GM’s screen').click();
  await radio(page, 'Notes').check();
  await expect(page.getByLabel('Your notes')).toHaveValue('The cook is the traitor.');
  await radio(page, 'Levels').check();
  await button(page, 'Prepare a level').click();
  await page.getByLabel('Title').fill('The Wharf');
  await expect(page.locator('.fs-chance b').first()).toHaveText(/%$/);
  await expectAccessible(page);
  await button(page, 'Keep it for later').click();
  await expect(button(page, 'Edit The Wharf')).toBeVisible();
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
