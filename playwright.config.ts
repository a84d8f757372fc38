import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/programs.js';

const executablePath = findBrowser();

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  workers: 1,
  // Live games roll secret dice, so a rare run of them can end a test's game early. A retry shows as "flaky".
  retries: process.env.CI ? 1 : 0,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { ...(executablePath ? { executablePath } : { channel: 'chromium' }), args: ['--disable-quic'] },
  },
});
