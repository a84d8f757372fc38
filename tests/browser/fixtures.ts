import { readFileSync } from 'node:fs';
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import { apiAt } from '../support/api.ts';
import { type Served, scratchFolder, serve } from '../support/serve.ts';

export { expect };

/** Every game of the suite has this seed. A test must pass under any other. */
export const SEED = process.env.STANDFAST_SEED ?? 'standfast';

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

/** Every test gets a real server, a page with no animations and a declared seed, and fails if the page throws. */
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
  page: ({ page, baseURL }, use) => {
    const goto = page.goto.bind(page);
    page.goto = (address, options) => {
      const url = new URL(address, baseURL);
      if (url.host && !url.search) url.searchParams.set('seed', SEED);
      return goto(url.href, options);
    };
    return use(page);
  },
});

/** Makes a game as a script would, with no page. */
export function createGame(server: Served, newGame: object) {
  return apiAt(server.address).create({ seed: SEED, ...newGame });
}

/** Makes a game as `POST /api/games` does, and opens it in the page as its host. */
export async function openGame(page: Page, newGame: object) {
  const response = await page.request.post('/api/games', { data: { seed: SEED, ...newGame } });
  expect(response.status(), await response.text()).toBe(201);
  const ticket = await response.json();
  await page.goto(`/#/game/${ticket.id}/${ticket.token}`);
  await expect(page.getByRole('log')).toBeAttached();
  return ticket;
}

/** An invitation to the game that a host has open. People offers none while only this computer can reach the server. */
export async function invitationTo(host: Page) {
  const { origin, hash } = new URL(host.url());
  const id = hash.split('/')[2];
  const token = await host.evaluate((id) => JSON.parse(localStorage['standfast.tickets'])[id], id);
  const { body } = await apiAt(origin).game({ id, token }).post('/links', { for: 'guests' });
  return `${origin}/#/join/${id}/${body.token}`;
}

/** Resolves once the page has sent what was asked of it and shown all that came of it. */
export async function settled(page: Page) {
  // An assertion would look again only after a tenth of a second or more, and this comes after every move.
  await page.waitForFunction(() => document.querySelector('.table-main')?.ariaBusy === 'false');
}

/** As a hand does it: two presses of their own, a moment apart, whatever is under the pointer by then. */
export async function doubleClick(page: Page, target: Locator) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  // A hand does not wait for a busy page to answer the first press.
  const first = page.mouse.click(x + width / 2, y + height / 2);
  await new Promise((gap) => setTimeout(gap, 150));
  await Promise.all([first, page.mouse.click(x + width / 2, y + height / 2)]);
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The themes differ only in colour, so the second needs only the rules that look at colour. */
const AUDITS = [
  ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
  ['light', {}],
] as const;

/** axe finds nothing serious on the screen as it stands, in the light theme or the dark. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const [colorScheme, rules] of AUDITS) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const faults = await page.evaluate(async (rules) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    }, rules);
    expect(faults, `in the ${colorScheme} theme`).toEqual([]);
  }
}
