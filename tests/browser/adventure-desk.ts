/** Writes an adventure and runs it in the page, as a GM would. */
import type { Locator, Page } from '@playwright/test';
import { png } from '../support/pictures.ts';
import { playUntil, question, radio } from './final-stand-table.ts';
import { button, expect, settled } from './fixtures.ts';

export const TITLE = 'The Stolen Gong';
export const LEVEL = 'The Bell Foundry';
export const WITNESS = 'Widow Chan';
export const LETTER = { title: 'The ransom note', text: 'Bring nine taels to the foundry.' };
/** A handout that no step shows. */
export const SECRET = { title: 'The widow’s ledger', text: 'She sold it herself.' };
export const OPENING = 'The gong is gone, and nobody knows when to have lunch.';
export const FIGHT_NOTES = 'They run if the furnace is opened.';

export const field = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('textbox', { name, exact: true });
export const step = (page: Page, number: number) => page.getByRole('listitem', { name: `Step ${number}`, exact: true });
export const dock = (page: Page) => page.getByRole('region', { name: 'For the GM alone' });

export function turnTo(page: Page, leaf: string | RegExp) {
  return page
    .getByRole('navigation', { name: 'The adventure’s pages' })
    .getByRole('button', { name: leaf })
    .first()
    .click();
}

/** Each seed gives another picture. */
export async function pickPicture(within: Page | Locator, label: string, seed: number) {
  const picker = within.getByRole('group', { name: label, exact: true });
  await picker
    .locator('[type=file]')
    .setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: png(seed, 64) });
  await expect(picker.getByRole('img')).toBeVisible();
}

export async function kept(page: Page) {
  await expect(page.getByText('Kept on your shelf.')).toBeVisible();
}

/** On the server that the page is at, if it is at one. */
export async function beginAdventure(page: Page, title = TITLE) {
  await page.goto(`${page.url().match(/^http[^#]*/) ?? '/'}#/shelf/adventure`);
  await page.getByRole('link', { name: 'Write an adventure' }).click();
  await field(page, 'Title').fill(title);
  await field(page, 'What has happened').fill('The temple’s gong has been stolen.');
  await field(page, /^What will happen/).fill('It will be melted down at dawn.');
}

export async function addMember(page: Page, name: string, { entrance = '', notes = '', portrait = 0 } = {}) {
  await turnTo(page, /^Cast/);
  await button(page, 'Add someone').click();
  await field(page, 'Name').last().fill(name);
  await field(page, 'Read out as they enter').last().fill(entrance);
  await field(page, 'Notes on them').last().fill(notes);
  if (!portrait) return;
  await button(page, `${name}’s look`).click();
  await pickPicture(page.getByRole('dialog'), 'Portrait', portrait);
  await page.getByRole('dialog').locator('.primary').click();
}

export async function addHandout(page: Page, { title, text }: typeof LETTER, picture: number) {
  await turnTo(page, /^Handouts/);
  await button(page, 'Add a handout').click();
  await field(page, 'Its title').last().fill(title);
  await field(page, 'What it says').last().fill(text);
  await pickPicture(page.getByRole('region', { name: title }), 'Its picture', picture);
}

/** On the page of the opening or of a level. */
export async function addScene(page: Page, text: string, speaker?: string) {
  await button(page, 'Add a scene').click();
  await field(page, 'The scene').fill(text);
  if (speaker) await page.getByLabel('On stage').selectOption(speaker);
}

export async function addLevel(page: Page, title: string, backdrop?: number) {
  await button(page, 'Add a level').click();
  await field(page, 'Title').fill(title);
  await field(page, /^Hook/).fill('Smoke rises from a foundry that closed last year.');
  if (backdrop) await pickPicture(page, 'Backdrop', backdrop);
}

/**
 * A finished adventure with a portrait, a backdrop and two handouts with pictures. Its steps are a scene, the level,
 * the letter and one fight. The page is left in the editor.
 */
export async function prepareAdventure(page: Page) {
  await beginAdventure(page);
  await addMember(page, WITNESS, { entrance: 'A widow arrives, out of breath.', notes: 'She is lying.', portrait: 1 });
  await addHandout(page, LETTER, 2);
  await addHandout(page, SECRET, 3);
  await turnTo(page, 'Opening');
  await addScene(page, OPENING, WITNESS);
  await addLevel(page, LEVEL, 4);
  await button(page, 'Add a handout').click();
  await button(page, 'Add a fight').click();
  await field(page, 'Notes on this step').fill(FIGHT_NOTES);
  await kept(page);
}

/** From the editor, with its party of two. The GM holds every seat until guests take them. */
export async function runIt(page: Page) {
  await button(page, 'Run it').click();
  expect(await question(page)).toBe('doom');
}

/** The GM takes the next step as it was written. */
export async function playStep(gm: Page, deed: 'Set the scene' | 'Begin the level' | 'Show it' | 'Start the fight') {
  await button(gm, deed).click();
  await expect(gm.getByText('Sizing the opponents')).toBeHidden();
  await settled(gm);
}

/** Proclaims the Doom, and has everyone give the usual answers until the GM is asked for the first step. */
export async function openSession(gm: Page, guests: Page[]) {
  await button(gm, 'Proclaim the Doom').click();
  for (const guest of guests) {
    for (const kind of ['tie-in', 'reward']) await guest.locator(`[data-decision=${kind}] .fs-choice`).first().click();
  }
  await playUntil(gm, ['direct']);
}

export async function openNotes(gm: Page, page: 'Notes' | 'Steps' | 'Cast' | 'Handouts') {
  const fold = button(gm, 'GM’s notes');
  if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
  await radio(gm, page).check();
}
