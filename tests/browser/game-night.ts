import type { Browser, Page } from '@playwright/test';
import { apiAt } from '../support/api.ts';
import { standInCloudflare } from '../support/cloudflare.ts';
import { scratchFolder, serveIn } from '../support/serve.ts';
import { test as base, button, doubleClick, expect, prepare } from './fixtures.ts';

export const PHONE = { width: 360, height: 700 };
export const invitation = (host: Page) => host.getByLabel('Invitation link');

/** A server of the test's own, which can be restarted, with its owner at the home page and phones that come by its tunnel. */
async function gameNight(host: Page, browser: Browser, data: string) {
  const cloudflare = await standInCloudflare();
  const start = (port = '0') => serveIn(cloudflare.env, ['--data', data, '--port', port]);
  let server = await start();
  await host.setViewportSize({ width: 1280, height: 800 });
  const goto = host.goto.bind(host);
  host.goto = (address) => goto(new URL(address, server.address).href);
  await host.goto(server.ownerLink);
  await expect(host).not.toHaveURL(/owner/);
  const phones = [];
  return {
    cloudflare,
    api: apiAt(server.address),
    async phone(link: string, network: object = cloudflare.browser) {
      const context = await browser.newContext({ ...network, viewport: PHONE });
      phones.push({ context, errors: await prepare(context) });
      const page = await context.newPage();
      await page.goto(link);
      return page;
    },
    async restart() {
      await server.stop();
      server = await start(server.port);
    },
    async end() {
      for (const { context } of phones) await context.close();
      await server.stop();
      cloudflare.close();
      expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
    },
  };
}

export const test = base.extend<{ night: Awaited<ReturnType<typeof gameNight>> }>({
  night: async ({ page, browser }, use) => {
    const data = scratchFolder();
    const night = await gameNight(page, browser, data.path);
    await use(night);
    await night.end().finally(data.remove);
  },
});

export async function share(host: Page, way = 'Friends anywhere') {
  await button(host, 'People').click();
  await expect(host.getByText('Open either way to get a link')).toBeVisible();
  await doubleClick(host, button(host, way));
  const link = await invitation(host).inputValue();
  await expect(host.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await button(host, 'Close').click();
  return link;
}

export async function join(guest: Page, name: string) {
  await guest.getByLabel('Your name').fill(name);
  await guest.keyboard.press('Enter');
  await expect(guest.getByRole('dialog')).toContainText('Take a seat');
}
