// Two evenings, from a blank adventure to a level played out with friends at two addresses.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { picturesIn } from '../../src/engine/picture.ts';
import { LETTER, LEVEL, openSession, playStep, prepareAdventure, runIt, SECRET } from './adventure-desk.ts';
import { question } from './final-stand-table.ts';
import { button, expect } from './fixtures.ts';
import { join, share, test } from './game-night.ts';

/** All that the server sends to a page from now on. */
function overhear(page: Page) {
  const heard: string[] = [];
  page.on('request', (request) => heard.push(request.url()));
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  return heard;
}

function takeFreeSeat(guest: Page) {
  return guest
    .getByRole('button', { name: /^Play /, disabled: false })
    .first()
    .click();
}

async function expectLetter(guest: Page) {
  const picture = guest.getByRole('dialog').getByRole('img', { name: LETTER.title });
  await expect(picture).toHaveJSProperty('naturalWidth', 64);
  await guest.keyboard.press('Escape');
}

async function exported(page: Page, copy?: string) {
  await button(page, 'Menu').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export the game').click();
  if (copy) await button(page, copy).click();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}

test('a GM prepares an adventure, and plays a level of it with two guests across a restart', async ({
  page: gm,
  night,
}) => {
  test.slow();
  await prepareAdventure(gm);
  await runIt(gm);
  const link = await share(gm);
  const guests = [await night.phone(link), await night.phone(link)];
  const [north, south] = guests;
  const heard = guests.map(overhear);
  await join(north, 'North');
  await takeFreeSeat(north);
  const code = await north.locator('.banner .return-code').textContent();
  await button(north, 'Noted').click();
  await join(south, 'South');
  await takeFreeSeat(south);
  await button(south, 'Noted').click();

  await openSession(gm, guests);
  for (const deed of ['Set the scene', 'Begin the level', 'Show it'] as const) await playStep(gm, deed);
  for (const guest of guests) await expectLetter(guest);

  await night.restart();
  const nextWeek = await share(gm);
  expect(new URL(nextWeek).host).not.toBe(new URL(link).host);
  for (const guest of guests) await guest.goto(nextWeek);
  await button(north, /^I am North/).click();
  await north.getByLabel('Your return code').fill(code);
  await north.keyboard.press('Enter');
  await button(south, /^I am South/).click();
  await button(south, 'No code? Ask the host').click();
  await button(gm, `Let in South, ${await south.locator('.check-number').textContent()}`).click();
  for (const guest of guests) {
    await expect(guest.getByRole('heading', { name: LEVEL })).toBeVisible();
    await button(guest, 'Handouts').click();
    await expectLetter(guest);
  }

  await playStep(gm, 'Start the fight');
  for (const guest of guests) expect(await question(guest)).toBe('ready');
  for (const page of [gm, ...guests]) await page.getByRole('switch', { name: 'Autoplay' }).click();
  await expect(north.locator('.fs-ending')).toBeVisible({ timeout: 180_000 });

  const full = await exported(gm, 'The full copy');
  const [secret] = picturesIn(full.state.adventure.handouts.find(({ title }) => title === SECRET.title));
  expect(Object.keys(full.pictures)).toHaveLength(4);
  expect(Object.keys(full.pictures)).toContain(secret);
  expect(full.state.story.levelsPlayed).toBe(1);
  const guestsKnow = JSON.stringify([heard, await exported(north)]);
  expect(guestsKnow).toContain(LETTER.text);
  for (const unshown of [SECRET.text, SECRET.title, secret.replace('picture:', '')])
    expect(guestsKnow).not.toContain(unshown);

  const imported = night.api.game((await night.api.call('POST', '/api/games/import', undefined, full)).body);
  const { state, pictures } = (await imported.get('/record')).body;
  expect({ state, pictures }).toEqual({ state: full.state, pictures: full.pictures });
});
