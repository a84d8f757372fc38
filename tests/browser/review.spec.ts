import { apiAt } from '../support/api.ts';
import { button, createGame, expect, expectAccessible, SEED, settled, test } from './fixtures.ts';

const SLOW = { timeout: 150_000 };

test('a fight that was thrown away is reviewed in one click, and tried again from a mistake', async ({
  page,
  server,
}) => {
  const game = await createGame(server, { game: 'final-stand', preset: 'quick', seed: `${SEED}/review` });
  for (let now = (await game.get()).body; !now.over; now = (await game.get()).body) {
    const action = { type: now.decision.type === 'defend' ? 'take' : 'pass' };
    const isIdle = ['attack', 'defend'].includes(now.decision.type);
    if (!isIdle || (await game.post('/actions', { seq: now.seq, action })).status !== 200) await game.follow(1);
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('img', { name: /chance of winning the fight/ })).toBeInViewport();
  await expect(page.getByText(/^Looked at \d+ decisions/)).toBeVisible(SLOW);
  const worst = page.getByRole('list', { name: 'Mistakes' }).getByRole('listitem').first();
  await expect(worst).toContainText(/Played.+%Better.+%It .+\d/);
  await expectAccessible(page);
  const better = await worst.locator('.better b').textContent();
  const move = Number(/move (\d+)/.exec(await worst.locator('header').textContent())[1]);

  await worst.getByRole('button', { name: 'Show me' }).click();
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveValue(`${move - 1}`);
  await button(page, 'Back to the review').click();
  const [created] = await Promise.all([
    page.waitForResponse((response) => response.url().endsWith('/api/games') && response.status() === 201),
    worst.getByRole('button', { name: 'Try again from here' }).click(),
  ]);
  await expect(page.getByText(`The better move was: ${better}`).last()).toBeVisible();
  await settled(page);
  const retry = apiAt(server.address).game(await created.json());
  expect((await retry.get()).body).toMatchObject({ seq: 0, over: false, practice: true, decision: expect.anything() });
  await button(page, 'Hint').click();
  await button(page, 'Do it').click();
  await expect.poll(async () => (await retry.get()).body.seq).toBeGreaterThan(0);

  await page.goBack();
  await expect(worst.locator('.better b')).toHaveText(better);
});

test("an idle hero's better move is drawn on the board, looked at more deeply and tried again", async ({
  page,
  server,
}) => {
  const game = await createGame(server, { game: 'last-stand', preset: 'quick', seed: `${SEED}/idle` });
  for (let now = (await game.get()).body; !now.over; now = (await game.get()).body) {
    const unit = now.decision.type === 'activate' && now.decision.wave > 1 && now.decision.ready[0].unit;
    if (unit) await game.post('/actions', { seq: now.seq, action: { type: 'hold', unit } });
    else await game.follow(1);
  }
  await page.goto(`/#/game/${game.ticket.id}/${game.ticket.token}`);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  const graph = page.getByRole('img', { name: /^The chance of/ });
  await button(page, 'Look deeper').click(SLOW);
  await expect(graph).toHaveAttribute('aria-busy', 'true');
  await expect(graph).toHaveAttribute('aria-busy', 'false', SLOW);
  await expectAccessible(page);

  const card = page
    .getByRole('list', { name: 'Mistakes' })
    .getByRole('listitem')
    .filter({ has: page.locator('.better', { hasText: /^Better(Charge|Finish off|Run|Fall back|Advance)/ }) })
    .first();
  const better = await card.locator('.better b').textContent();
  await card.getByRole('button', { name: 'Show me' }).click();
  await expect(page.locator('.review-note')).toContainText(`Better: ${better}`);
  await expect(page.locator('.ls-ghost')).toBeVisible();
  await button(page, 'Try again from here').click();
  await expect(page.getByText(`The better move was: ${better}`).last()).toBeVisible();
  await settled(page);
  await button(page, 'Hint').click();
  await expect(button(page, 'Do it')).toBeVisible();
});

for (const [game, preset, noun] of [
  ['final-stand', 'story', 'Fight'],
  ['final-stand', 'tournament', 'Bout'],
  ['last-stand', 'quick', 'Wave'],
  ['last-stand', 'siege', 'Wave'],
]) {
  test(`the review is one click from the end of ${game}'s ${preset}`, async ({ page, server }) => {
    const played = await createGame(server, { game, preset });
    await played.follow();
    await page.goto(`/#/game/${played.ticket.id}/${played.ticket.token}`);
    await page.getByRole('link', { name: 'Review', exact: true }).click();
    await expect(page.getByRole('img', { name: /^The chance of/ })).toContainText(new RegExp(`${noun}.*1[✓✗]`));
    await expect(page.getByText(/^Looked at \d+ decisions/)).toBeVisible(SLOW);
  });
}
