import type { Page } from '@playwright/test';
import { button, doubleClick, expect, expectAccessible, settled, test } from './fixtures.ts';
import { mouse, tabTo } from './last-stand-table.ts';

const teacher = (page: Page) => page.getByRole('region', { name: 'Lesson' });

async function atStep(page: Page, step: number) {
  await expect(teacher(page)).toContainText(`Step ${step} of`);
  await settled(page);
}

test('a lesson of Final Stand is finished through a mistake, an undo and a reload', async ({ page }) => {
  await page.goto('/#/lessons');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Stripping moves/ }).click();
  await atStep(page, 1);
  await expect(page.getByRole('note')).toHaveCount(0);
  await expect(page.getByRole('switch', { name: 'Autoplay' }).or(button(page, 'Overrule'))).toHaveCount(0);

  await page.keyboard.press('Enter');
  await expect(teacher(page)).toContainText('There is better.');
  await expect(teacher(page).getByRole('row', { name: /outlast this round \d+% \d+%/ })).toBeVisible();
  await expectAccessible(page);
  await settled(page);
  await button(page, 'Undo').click();
  await atStep(page, 1);
  await button(page, /Fling/).click();
  await doubleClick(page, button(page, 'Next'));

  await atStep(page, 2);
  await page.reload();
  await atStep(page, 2);
  await button(page, /Heavy Kick/).click();
  await button(page, 'Try again').click();
  await button(page, /Take-Down/).click();
  await button(page, 'Next').click();

  await atStep(page, 3);
  await button(page, /Heavy Kick/).click();
  await button(page, 'Next: When to Burn').click();
  await expect(page.getByRole('heading', { name: 'When to Burn' })).toBeVisible();
  await page.goto('/#/lessons');
  await expect(page.getByRole('link', { name: /^Stripping moves.*Done$/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^When to Burn/ })).not.toContainText('Done');
});

test('the last lessons of Last Stand are finished on a phone, and lead to a real game', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/#/lessons/last-stand/stunned');
  await atStep(page, 1);
  await expectAccessible(page);
  await mouse.choose(page, 19, 21);
  await expect(teacher(page).getByRole('row', { name: /kill an enemy 100% \d+%/ })).toBeVisible();
  await button(page, 'Next').click();

  await atStep(page, 2);
  await page.keyboard.press('Enter');
  await expect(teacher(page)).toContainText('There is better.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Do it')).toBeVisible();
  await tabTo(button(page, 'Do it'));
  await page.keyboard.press('Enter');
  await button(page, 'Next').click();

  await atStep(page, 3);
  await button(page, /^Fall back and shoot Orc/).click();
  await expect(teacher(page)).toContainText('Lesson done.');
  await button(page, 'Next: Holding a stair').click();

  for (const step of [1, 2]) {
    await atStep(page, step);
    await button(page, /^Hold the way up the roof and shoot/)
      .first()
      .click();
    await button(page, 'Next').click();
  }
  await atStep(page, 3);
  await button(page, /^(Charge|Finish).*Ironjaw/).click();
  await expect(teacher(page)).toContainText('Lesson done.');
  await settled(page);
  await expect(button(page, /^Face wave/)).toHaveCount(0);
  await button(page, 'Play a Quick stand').click();
  await expect(page.getByRole('switch', { name: 'Autoplay' })).toBeVisible();
  await expect(teacher(page)).toHaveCount(0);
});
