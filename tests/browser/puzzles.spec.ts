import type { Page } from '@playwright/test';
import { makePuzzle } from '../../src/games/final-stand/puzzles/index.ts';
import { ratingAfter, ratingIn } from '../../src/web/puzzles/rating.ts';
import { button, doubleClick, expect, expectAccessible, SEED, test } from './fixtures.ts';

const MAKING = { timeout: 60_000 };
const verdict = (page: Page) => page.getByRole('region', { name: 'The answer' });
const asked = (page: Page) => expect(page.locator('.fs-deck[data-decision]')).toBeVisible(MAKING);

/** An attack puzzle whose answer, and one wrong answer, are cards with no boost. */
function plainPuzzle() {
  const isPlain = ({ action }) => action.type === 'attack' && !action.charge && !action.improvise && !action.ability;
  for (let index = 0; ; index++) {
    const puzzle = makePuzzle(`${SEED}/${index}`, { grade: 2 });
    const [best, ...others] = puzzle.options;
    const wrong = others.find(isPlain);
    if (isPlain(best) && wrong)
      return { link: `/#/puzzles/2/${encodeURIComponent(puzzle.seed)}`, grade: puzzle.grade, best, wrong };
  }
}

test('a puzzle is solved on the real prompts, rated once, and followed by another', async ({ page }) => {
  test.slow();
  const { link, grade, best, wrong } = plainPuzzle();
  const { rating } = ratingAfter(ratingIn([]), grade, true, 0);
  const card = ({ action }) => page.locator('.fs-choice.fs-card').nth(action.technique);
  await page.goto(link);
  await asked(page);
  await expect(page.locator('[data-default]')).toHaveCount(0);
  await expect(page.locator('.table-main')).not.toContainText('%');
  await expect(page.getByRole('note')).toHaveCount(0);
  await expect(button(page, /Hint/)).toHaveCount(0);

  await doubleClick(page, card(best));
  await expect(verdict(page)).toContainText('Solved!');
  await expect(verdict(page)).toContainText(best.why[0]);
  await expect(page.locator('.puzzle-rating')).toHaveText(`Rated ${rating} 1 in a row`);
  await expectAccessible(page);

  await button(page, 'Try it again').click();
  await card(wrong).click();
  await expect(verdict(page)).toContainText(`Your choice: ${wrong.label}`);
  await expect(verdict(page)).toContainText('Only your first answer is rated.');
  await page.reload();
  await expect(verdict(page)).toContainText('Solved!', MAKING);
  await expect(page.locator('.puzzle-rating')).toHaveText(`Rated ${rating} 1 in a row`);

  await button(page, 'Next puzzle').click();
  await asked(page);
  const dealt = page.url();
  expect(dealt).toMatch(/#\/puzzles\/\d\/\w+$/);
  await page.goto('/#/puzzles');
  await expect(page).toHaveURL(dealt);
  await button(page, 'Give up').click(MAKING);
  await expect(page.locator('.puzzle-rating')).toContainText('0 in a row');
});

test('a phone shows the grade, and a full stop after a link opens the same puzzle', async ({ page }) => {
  const { grade, state } = makePuzzle('shared', { grade: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/#/puzzles/1/shared).');
  await asked(page);
  for (const { sheet } of state.fighters) await expect(page.locator('.table-main')).toContainText(sheet.name);
  const title = page.getByRole('heading', { name: `Grade ${grade} of 3` });
  await expect(title).toHaveCSS('clip-path', 'none');
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('a link that names no puzzle says so', async ({ page }) => {
  for (const link of ['9/seed', '2', '2/%E0']) {
    await page.goto(`/#/puzzles/${link}`);
    await expect(page.getByText('This puzzle cannot be opened')).toBeVisible();
  }
});
