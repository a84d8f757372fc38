import { readFileSync, writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { apiAt } from '../support/api.ts';
import { asPhoto, GPS, JPEG, png, UNFIT, webp } from '../support/pictures.ts';
import { newGame, radio } from './final-stand-table.ts';
import { button, expect, expectAccessible, invitationTo, prepare, settled, test } from './fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const pickerIn = (page: Page, name = 'Backdrop') => page.getByRole('group', { name, exact: true });
const pick = (picker: Locator, buffer: Buffer, name = 'picture.png') =>
  picker.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });

/** Red on the left, and on the right blue or else nothing. */
async function halves(page: Page, width: number, height: number, type: string) {
  const url = await page.evaluate(
    ([width, height, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      for (const [half, colour] of ['red', type === 'image/png' ? 'transparent' : 'blue'].entries()) {
        pen.fillStyle = colour;
        pen.fillRect((half * width) / 2, 0, width / 2, height);
      }
      return canvas.toDataURL(type);
    },
    [width, height, type],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** A picture's size, and whether each channel is lit at its top left and its bottom right. */
const looksOf = (image: Locator) =>
  image.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const at = (x, y) => [...pen.getImageData(x, y, 1, 1).data].map((channel) => Math.round(channel / 255)).join('');
    return { width, height, first: at(0, 0), last: at(width - 1, height - 1) };
  });

async function saved(page: Page, press: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), press.click()]);
  return download.path();
}

test('a phone’s photo is turned upright and scaled down, and what is unfit is refused with the old picture kept', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await newGame(page, /^One fight/);
  const picker = pickerIn(page);
  const photo = asPhoto(await halves(page, 4032, 3024, 'image/jpeg'), 6);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Pick a picture').press('Enter');
  await (await choosing).setFiles({ name: 'IMG_0001.JPG', mimeType: 'image/jpeg', buffer: photo });
  const upright = { width: 1440, height: 1920, first: '1001', last: '0011' };
  expect(await looksOf(picker.getByRole('img'))).toEqual(upright);

  for (const [name, bytes, said] of [...UNFIT, ['cut.jpg', photo.subarray(0, photo.length / 2), /cut short/]]) {
    await pick(picker, bytes, name);
    await expect(picker.getByRole('alert')).toHaveText(said);
  }
  writeFileSync(test.info().outputPath('huge.png'), Buffer.alloc(41_000_000));
  await picker.locator('input[type=file]').setInputFiles(test.info().outputPath('huge.png'));
  await expect(picker.getByRole('alert')).toHaveText(/the limit is 40 MB/);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(page, 'Remove it').click();
  await expect(picker.getByRole('img')).toBeHidden();
  await button(page, 'Put it back').click();
  await page.reload();
  expect(await looksOf(picker.getByRole('img'))).toEqual(upright);

  await button(page, 'Start the fight').click();
  await settled(page);
  await button(page, 'Menu').click();
  const { pictures } = JSON.parse(readFileSync(await saved(page, button(page, 'Export the game')), 'utf8'));
  const [sent] = Object.values(pictures).map((url) => Buffer.from(url.split(',')[1], 'base64'));
  expect([sent.includes('Exif'), sent.includes(GPS), sent.length > 1000]).toEqual([false, false, true]);
});

for (const encodesWebp of [true, false]) {
  test(`a picture is dropped or pasted, and keeps its transparency ${encodesWebp ? 'as WebP' : 'where a canvas gives only PNG'}`, async ({
    page,
  }) => {
    await newGame(page, /^One fight/);
    if (!encodesWebp)
      await page.evaluate(() => {
        const { toBlob } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
          toBlob.call(this, done, type.replace('webp', 'png'), quality);
        };
      });
    const picker = pickerIn(page);
    const hand = (how: 'drop' | 'paste', bytes: Buffer) =>
      picker.evaluate(
        (picker, [how, text]) => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], 'image'));
          const common = { bubbles: true, cancelable: true };
          if (how === 'drop') picker.dispatchEvent(new DragEvent(how, { ...common, dataTransfer: data }));
          else document.body.dispatchEvent(new ClipboardEvent(how, { ...common, clipboardData: data }));
        },
        [how, bytes.toString('base64')],
      );
    const looks = () => expect.poll(() => looksOf(picker.getByRole('img')));
    await hand('drop', await halves(page, 200, 100, 'image/png'));
    await looks().toEqual({ width: 200, height: 100, first: '1001', last: '0000' });
    await hand('paste', JPEG);
    await looks().toMatchObject({ width: 8, first: '1111' });
    await hand('paste', webp());
    await looks().toMatchObject({ width: 1, first: '0000' });
    // Noise cannot be compressed, so it has to shrink to fit.
    await hand('drop', png(0, 1000));
    await expect.poll(async () => (await looksOf(picker.getByRole('img'))).width).toBeGreaterThan(300);
  });
}

/** Builds a character with a portrait so many pixels wide, and keeps it on the shelf. */
async function shelveWithPortrait(page: Page, name: string, stereotype: RegExp, side: number) {
  await newGame(page, /^One fight/);
  await button(page, /^Build /).click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await radio(page, stereotype).check();
  await radio(page, 'Look').check();
  await pick(pickerIn(page, 'Portrait'), png(side, side));
  await expect(pickerIn(page, 'Portrait').getByRole('img')).toBeVisible();
  await button(page, 'Keep on shelf').click();
  await expect(page.getByRole('dialog').getByText(`${name} is on your shelf`)).toBeVisible();
  await button(page, 'Done').click();
}

const expectPortrait = (page: Page, side: number) =>
  expect
    .poll(() => page.locator('img.fs-photo').evaluateAll((all) => all.map((image) => image.naturalWidth)))
    .toContain(side);

test('pictures go from two shelves to one table, and on to a replay and a game played from it', async ({
  page,
  browser,
  server,
}) => {
  const visit = async (address: string) => {
    const context = await browser.newContext({ baseURL: server.address, reducedMotion: 'reduce' });
    await prepare(context);
    // As over plain HTTP.
    await context.addInitScript(() => delete Crypto.prototype.subtle);
    const visitor = await context.newPage();
    await visitor.goto(address);
    return visitor;
  };
  const builder = await visit(server.ownerLink);
  await expect(button(builder, 'Quick fight')).toBeVisible();
  await shelveWithPortrait(builder, 'Wai', /Smooth Operator/, 40);
  await builder.context().close();

  await page.goto(server.ownerLink);
  await expect(button(page, 'Quick fight')).toBeVisible();
  await newGame(page, /^One fight/);
  await button(page, /^Build /).click();
  await button(page, 'Load a character').click();
  await button(page, /^Wai/).click();
  await button(page, 'Done').click();
  await button(page, 'Start the fight').click();
  await settled(page);

  const guest = await visit('/');
  await shelveWithPortrait(guest, 'Mei', /Old Master/, 50);
  await guest.goto(await invitationTo(page));
  await guest.reload();
  await guest.getByLabel('Your name').fill('Guest');
  await button(guest, 'Join').click();
  await button(guest, 'Build or bring a character').click();
  await button(guest, 'Load a character').click();
  await button(guest, /^Mei/).click();
  await button(guest, 'Play this character').click();
  await expect(guest.getByRole('dialog')).toBeHidden();
  await expectPortrait(guest, 40);
  await guest.context().close();

  const ticketOf = async (seated: Page) => {
    const id = seated.url().split('/').at(-1);
    return { id, token: await seated.evaluate((id) => JSON.parse(localStorage['standfast.tickets'])[id], id) };
  };
  const picturesAt = async (ticket) => (await apiAt(server.address).game(ticket).get('/pictures')).body.pictures;
  const first = await ticketOf(page);
  expect(await picturesAt(first)).toHaveLength(2);

  const watcher = await visit(`/#/replay/${first.id}/${first.token}`);
  await expectPortrait(watcher, 40);
  await button(watcher, 'Play from here').click();
  await watcher.waitForURL(/#\/game\//);
  await settled(watcher);
  await watcher.reload();
  await expectPortrait(watcher, 40);
  await watcher.context().close();
});

test('a picture that nothing names leaves the browser after a day, and a draft’s stays', async ({ page }) => {
  await newGame(page, /^One fight/);
  const picker = pickerIn(page);
  const choose = async (from: Locator, side: number) => {
    await pick(from, png(0, side));
    await expect.poll(async () => (await looksOf(from.getByRole('img'))).width).toBe(side);
  };
  for (const side of [10, 20]) await choose(picker, side);
  await page.clock.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  await button(page, /^Build /).click();
  await radio(page, 'Look').check();
  await choose(pickerIn(page, 'Portrait'), 30);
  const [{ indexedDB }] = (await page.context().storageState({ indexedDB: true })).origins;
  expect(indexedDB[0].stores[0].records).toHaveLength(2);
  await button(page, 'Done').click();
  await page.reload();
  expect(await looksOf(picker.getByRole('img'))).toMatchObject({ width: 20 });
});
