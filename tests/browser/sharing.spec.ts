import type { Page } from '@playwright/test';
import { networkAddresses } from '../../src/server/addresses.ts';
import { duelInput } from '../support/api.ts';
import { button, doubleClick, expect, expectAccessible, openGame, SEED } from './fixtures.ts';
import { invitation, join, PHONE, share, test } from './game-night.ts';

async function openDuel(host: Page, { api }) {
  const { ticket } = await api.create({ game: 'final-stand', input: duelInput(), seed: SEED });
  await host.reload();
  await host.locator(`a[href$="${ticket.id}"]`).click();
}

async function expectFit(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test('friends come through a tunnel, and get their seats back at next week’s address', async ({
  page: host,
  night,
}) => {
  await openDuel(host, night);
  const link = await share(host);
  expect(link).toMatch(/^https:\/\/[\w-]+\.trycloudflare\.com\/#\/join\//);
  const [north, south] = [await night.phone(link), await night.phone(link)];
  await join(north, 'North');
  await button(north, /^Play .*Mantis/).click();
  const code = await north.locator('.banner .return-code').textContent();
  await expectFit(north);
  await button(north, 'Noted').click();
  await button(north, 'People').click();
  await expect(north.getByRole('dialog')).toContainText(code);
  await expectFit(north);
  await button(north, 'Close').click();
  await join(south, 'South');
  await host.getByLabel('Say it to').selectOption({ label: 'Whisper to North' });
  await host.getByLabel('Message').fill('psst');
  await button(host, 'Send').click();
  await expect(north.getByRole('log')).toContainText('psst');

  await night.restart();
  await expect(north.getByText('If the host has stopped sharing')).toContainText(code);
  await expect(button(host, 'Stop sharing')).toBeHidden();
  const nextWeek = await share(host);
  expect(new URL(nextWeek).host).not.toBe(new URL(link).host);

  await north.goto(nextWeek);
  await expect(button(north, /^I am North .*Mantis/)).toBeVisible();
  await expectFit(north);
  await button(north, /^I am North/).press('Enter');
  await north.getByLabel('Your return code').fill('UUU UUU');
  await north.keyboard.press('Enter');
  await expect(north.getByRole('alert')).toContainText('4 tries left');
  await expectFit(north);
  await north.getByLabel('Your return code').fill(code.toLowerCase());
  await north.keyboard.press('Enter');
  await expect(north.getByRole('log')).toContainText('psst');
  await north.close();

  const prankster = await night.phone(nextWeek);
  await south.goto(nextWeek);
  for (const page of [prankster, south]) {
    await button(page, /^I am South/).click();
    await doubleClick(page, button(page, 'No code? Ask the host'));
  }
  const number = await south.locator('.check-number').textContent();
  await south.reload();
  await expect(south.locator('.check-number')).toHaveText(number);
  await expectFit(south);
  await expect(host.getByRole('group', { name: 'Asking to return as South' })).toContainText('2 people say');
  await expectFit(host);
  await host.setViewportSize(PHONE);
  await button(host, 'People').click();
  await expect(invitation(host)).toHaveValue(/trycloudflare/);
  await expectFit(host);
  await button(host, `Let in South, ${number}`).click();
  await expect(south.getByRole('log')).toContainText('The host lets South back in.');
  await expect(south.getByRole('log')).not.toContainText('psst');
  await expect(prankster.getByRole('alert')).toContainText('has not let you in');

  const cancelled = await invitation(host).inputValue();
  await host.getByRole('group', { name: 'South' }).getByRole('button', { name: 'Remove' }).click();
  await button(host, 'Yes, remove').click();
  await expect(invitation(host)).not.toHaveValue(cancelled);
  await button(host, 'Stop: Friends anywhere').click();
  await expect(invitation(host)).toBeHidden();
});

test('a stranger finds nothing to start, and the owner sees from the home page how sharing stands', async ({
  page: host,
  night,
}) => {
  await openDuel(host, night);
  const link = await share(host);
  const tunnel = await night.cloudflare.nextTunnel();
  const visitor = await night.phone(tunnel.address);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('By invitation');
  await expect(button(visitor, 'Quick fight')).toBeHidden();
  await visitor.goto(link);
  await join(visitor, 'North');
  await button(visitor, 'Just watch').click();
  await visitor.getByRole('link', { name: 'Home' }).click();
  await expect(visitor.locator('.saved-games li')).toHaveCount(1);
  await expectFit(visitor);

  await host.getByRole('link', { name: 'Home' }).click();
  const sharing = host.getByRole('region', { name: 'Sharing' });
  await expect(sharing).toContainText('Open to friends anywhere');
  await expectFit(host);
  tunnel.drop();
  await expect(sharing).toContainText('lost its connection');
  tunnel.die();
  await expect(sharing).toContainText('The tunnel has closed');
  await expectFit(host);
  await button(host, 'Try again').click();
  const second = await night.cloudflare.nextTunnel();
  await expect(sharing).toContainText('Open to friends anywhere');
  await button(host, 'Stop sharing').click();
  await second.ended;
  await expect(sharing).toBeEmpty();
});

test('friends in this house come in with no restart, until the owner stops it', async ({ page: host, night }) => {
  await openDuel(host, night);
  test.skip(networkAddresses().length === 0, 'This machine is on no network.');
  const link = await share(host, 'Friends in this house');
  expect(new URL(link).hostname).toBe(networkAddresses()[0]);
  const guest = await night.phone(link, {});
  await join(guest, 'North');
  await button(host, 'Stop sharing').click();
  await expect(guest.getByText('Reconnecting…')).toBeVisible();
  await share(host, 'Friends in this house');
  await expect(guest.getByText('Reconnecting…')).toBeHidden();
});

test('without cloudflared, People says how to get it', async ({ page: host, night }) => {
  await openDuel(host, night);
  night.cloudflare.close();
  await host.setViewportSize(PHONE);
  await button(host, 'People').click();
  await button(host, 'Friends anywhere').press('Enter');
  await expect(host.getByRole('dialog').getByRole('link', { name: 'Cloudflare’s downloads' })).toBeVisible();
  await expect(invitation(host)).toBeHidden();
  await expectFit(host);
});

test('a host who is not the owner is told what to do, and given no link that only they could open', async ({
  page,
}) => {
  await openGame(page, { game: 'final-stand', preset: 'quick' });
  await button(page, 'People').click();
  await expect(page.getByRole('dialog')).toContainText('only its owner can share it');
  await expect(invitation(page)).toBeHidden();
  await expect(button(page, 'Friends anywhere')).toBeHidden();
});
