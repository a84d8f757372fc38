import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { type Served, scratchFolder, serve } from '../support/serve.ts';

export { expect };

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Turns animations off, and returns the list that the context's uncaught errors are added to. */
export async function prepare(context: BrowserContext) {
  const errors: string[] = [];
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  await context.addInitScript(() => {
    if (location.protocol.startsWith('http')) localStorage['standfast.pace'] ??= '"instant"';
  });
  return errors;
}

/** Every test gets a real server, a page with no animations, and fails if the page throws. */
export const test = base.extend<object, { server: Served }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const data = scratchFolder();
      const server = await serve(['--data', data.path, '--no-rate-limit']);
      await use(server);
      await server.stop();
      data.remove();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.address),
  context: async ({ context }, use) => {
    const errors = await prepare(context);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Makes a game as `POST /api/games` does, and opens it in the page as its host. */
export async function openGame(page: Page, newGame: object) {
  const response = await page.request.post('/api/games', { data: newGame });
  expect(response.status(), await response.text()).toBe(201);
  const ticket = await response.json();
  await page.goto(`/#/game/${ticket.id}/${ticket.token}`);
  await expect(page.getByRole('log')).toBeAttached();
  return ticket;
}

/** Resolves once the page has sent what was asked of it and shown all that came of it. */
export async function settled(page: Page) {
  await expect(page.locator('.table-main')).toHaveAttribute('aria-busy', 'false');
}

/** axe finds nothing serious on the screen as it stands, in the light theme or the dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      ),
    ).toEqual([]);
  }
}
