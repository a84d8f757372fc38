// Takes the manual's pictures again: `npm run build`, then `npx tsx tests/support/take-screenshots.ts`.
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/programs.js';
import { playUntil, radio } from '../browser/final-stand-table.ts';
import { button, prepare, settled } from '../browser/fixtures.ts';
import { apiAt } from './api.ts';
import { scratchFolder, serve } from './serve.ts';

const data = scratchFolder();
const server = await serve(['--data', data.path]);
const browser = await chromium.launch({ executablePath: findBrowser() });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
const page = await context.newPage();
await prepare(context);

async function take(name: string) {
  for (const tip of await button(page, 'Got it').all()) await tip.click();
  await page.mouse.move(0, 0);
  // Odds and risks are worked out after the screen is drawn.
  await page.waitForTimeout(4000);
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });
}

/** A preset, played by the hints until it is worth a look. */
async function open(game: string, preset: string, seed: string, isReady) {
  const played = await apiAt(server.address).create({ game, preset, seed });
  for (let now = (await played.get()).body; !isReady(now); now = (await played.get()).body) {
    if (now.over) throw new Error(`The ${preset} of the seed ${seed} no longer gets that far. Choose another.`);
    await played.follow(1);
  }
  await page.goto(`${server.address}/#/game/${played.ticket.id}/${played.ticket.token}`);
  await settled(page);
}

try {
  await page.goto(server.ownerLink);
  await button(page, 'Quick fight').waitFor();
  await take('home');

  await open(
    'final-stand',
    'tournament',
    'manual',
    ({ view, decision }) => view.tournament.won >= 2 && decision?.type === 'attack',
  );
  await take('final-stand');
  await open(
    'last-stand',
    'siege',
    'manual',
    ({ view, decision }) => view.limits.wave === 5 && view.phase.round >= 2 && decision?.type === 'activate',
  );
  await take('last-stand');

  await open('final-stand', 'quick', 'manual', ({ over }) => over);
  await page.getByRole('link', { name: /Review/ }).click();
  await page.getByText(/^Looked at/).waitFor({ timeout: 120_000 });
  await take('review');

  await page.goto(`${server.address}/?seed=manual#/shelf/adventure`);
  await page.getByRole('link', { name: /^Read it/ }).click();
  await page.getByRole('button', { name: /^1\./ }).click();
  await take('adventure-editor');
  await button(page, 'Run it').click();
  await playUntil(page, ['direct']);
  await button(page, 'Set the scene').click();
  await settled(page);
  // Its notes would give the plot away.
  await radio(page, 'Steps').check();
  await take('adventure');
} finally {
  await browser.close();
  await server.stop();
  data.remove();
}
