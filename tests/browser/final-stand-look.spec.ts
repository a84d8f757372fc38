import { hero, piles, thug } from '../final-stand/stage.ts';
import { fightOf, overrule, playUntil, question } from './final-stand-table.ts';
import { button, expect, expectAccessible, openGame, settled, test } from './fixtures.ts';

const reversal = { name: 'Second Wind', text: 'He takes off the other coat.', temperament: 'wall' };
/** A gambler never defends, and with one die against thirty never strikes first. */
const gambler = { ...thug(), name: 'Du', energy: 40, action: 1, split: piles(1), temperament: 'gambler', reversal };
const champion = { ...hero(undefined, { form: 'Dragon' }), energy: 60, action: 30, split: piles(24, 6) };
const bout = fightOf([champion], { gm: 'computer', opponents: [gambler] });

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a tell can be read by touch, and a reversal is foreseen, told and kept', async ({ page }) => {
    await openGame(page, bout);
    await playUntil(page, ['prepare']);
    await expect(page.locator('.fs-cue')).toContainText('never defends');
    await button(page, 'Gambler').tap();
    await expect(page.getByRole('tooltip')).toContainText('Bounces on both toes');
    await expect(page.getByRole('img', { name: /^Du: .* a reversal to come/ })).toBeVisible();

    await playUntil(page, ['attack']);
    await expect(page.locator('.fs-cue')).toContainText('Flair is safe');
    await expect(page.locator('.fs-choice .fs-card-picture')).toHaveCount(champion.attacks.length);
    await overrule(page, 1, 'energy', 21);
    await button(page, /^Light Punch/).click();
    await expect(page.locator('.fs-turned')).toContainText('He takes off the other coat. (turns wall)');
    await expect(button(page, 'Wall')).toBeVisible();
    await expect(page.getByRole('img', { name: /a reversal to come/ })).toHaveCount(0);
    await expectAccessible(page);

    await button(page, 'Second Wind').tap();
    await expect(page.getByRole('tooltip')).toContainText('He takes off the other coat.');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('on a phone no stamp or badge covers a card’s cost or damage', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, bout);
  await playUntil(page, ['attack']);
  await overrule(page, 1, 'energy', 1);
  await button(page, 'Hint').click();
  await expect(page.locator('.fs-card .fs-hinted')).toBeVisible();
  await expect(page.locator('.fs-card .fs-stamp').first()).toBeVisible();
  const covered = await page.locator('.fs-hand').evaluate((hand) => {
    const boxes = (selector: string) => [...hand.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    return boxes('.fs-card-cost, .fs-card-damage').filter((figure) =>
      boxes('.fs-stamp, .fs-hinted').some(
        ({ left, right, top, bottom }) =>
          left < figure.right && right > figure.left && top < figure.bottom && bottom > figure.top,
      ),
    ).length;
  });
  expect(covered).toBe(0);
});

test('on a laptop an open hint leaves the buttons under the cards on the screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openGame(page, bout);
  await playUntil(page, ['attack']);
  await button(page, 'Hint').click();
  await expect(button(page, 'Do it')).toBeVisible();
  // As tall as the longest reasons, whichever the dice have led to.
  await page.locator('.banner', { hasText: 'Do it' }).evaluate(({ style }) => style.setProperty('height', '8rem'));
  await expect(page.locator('.table')).toHaveCSS('--notices', /^1[3-9]\d/);
  await expect(page.locator('.fs-extras')).toBeInViewport({ ratio: 0.98 });
});

test('on a phone, a late press of Skip asks for no hint', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => localStorage.setItem('standfast.pace', '"slow"'));
  await openGame(page, bout);
  const hint = await button(page, 'Hint').boundingBox();
  await page.keyboard.press('.');
  await settled(page);
  await button(page, /^Roll/).click();
  const skip = await button(page, 'Skip').boundingBox();
  await page.keyboard.press('.');
  await settled(page);
  expect(await button(page, 'People').boundingBox()).toEqual(skip);
  expect(await button(page, 'Hint').boundingBox()).toEqual(hint);
});

test('a special’s cut-in holds still under reduced motion, and Skip ends it', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, bout);
  await playUntil(page, ['attack']);
  await page.evaluate(() => localStorage.setItem('standfast.pace', '"normal"'));
  await page.clock.install();
  await page.reload();
  expect(await question(page)).toBe('attack');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await button(page, /^Celestial Claw/).click();
  const name = page.locator('.fs-cut-in strong');
  await expect(name).toContainText('Celestial Claw');
  await expect(name).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.keyboard.press('.');
  await expect(name).toHaveCount(0);
  await page.clock.resume();
  await settled(page);
});
