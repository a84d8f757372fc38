import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { channelAt, Discord } from '../../src/server/discord/channel.ts';
import { Crier } from '../../src/server/discord/crier.ts';
import { plain, recap } from '../../src/server/discord/messages.ts';
import { apiAt } from '../support/api.ts';
import { mockDiscord, WEBHOOK_TOKEN, WEBHOOK_URL } from '../support/discord.ts';
import { scratchFolder, serve } from '../support/serve.ts';
import { sharedRace } from '../table/service.ts';

const NEVER = 2 ** 30;
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** A race of the host and a guest, with a webhook, on so many servers. The host has it open. */
async function criedRace({ waits = {}, servers = 1, goal = 1000 } = {}) {
  const discord = await mockDiscord();
  const criers: Crier[] = [];
  const announce = (id: string) => criers.map((crier) => crier.hear(id));
  const race = await sharedRace({ input: { goal, people: 2, computers: 0 } }, { announce });
  const { service, store, faults, host } = race;
  const { id } = host.ticket;
  await service.watch(host.ticket, -1, { update() {}, ended() {} });
  for (let server = 0; server < servers; server++) {
    const options = { service, webhooks: store.webhooks, discord: new Discord(discord.api, [200, 0, 0]) };
    const quickly = { lull: 0, patience: NEVER, greeting: NEVER, message: NEVER, ...waits };
    criers.push(new Crier({ ...options, waits: quickly, onFault: (fault) => faults.push(fault) }));
  }
  onTestFinished(() => {
    for (const crier of criers) crier.close();
    discord.close();
    expect(faults).toEqual([]);
  });
  const [crier] = criers;
  await crier.connect(id, WEBHOOK_URL);
  await soon(() => discord.saved.length).toBeGreaterThan(1);
  const calls = discord.saved.splice(0, 2).slice(1);
  discord.requests.length = 0;
  const lookedAt = async () => {
    const { seq } = await host.look();
    await soon(async () => (await store.webhooks.get(id)).seq).toBe(seq);
  };
  const round = async () => {
    await race.guest.act('walk');
    await host.act('walk');
  };
  return { ...race, id, crier, discord, calls, lookedAt, round };
}

const CALL = 'Your turn in **A race**: Guest';

describe('a webhook’s URL', () => {
  const channel = { id: '123456789012345678', token: WEBHOOK_TOKEN };

  test.each([
    WEBHOOK_URL,
    ` <${WEBHOOK_URL}/>\n`,
    WEBHOOK_URL.replace('discord.com/api', 'canary.discordapp.com/api/v10'),
  ])('is read from %j', (url) => expect(channelAt(url)).toEqual(channel));

  test('may name a thread', () => {
    expect(channelAt(`${WEBHOOK_URL}?wait=false&thread_id=876543210987654321`).thread).toBe('876543210987654321');
  });

  test.each(['', 'https://discord.gg/abc', WEBHOOK_URL.replace('.com', '.com.example.org'), WEBHOOK_URL.slice(0, 55)])(
    'is not %j',
    (url) => expect(() => channelAt(url)).toThrow('not the URL of a Discord webhook'),
  );
});

describe('people’s text', () => {
  test.each([
    ['@everyone <@&12345> **now**', '@\u200beveryone \\<@\u200b&12345\\> \\*\\*now\\*\\*'],
    ['one\n# two\n> three', 'one \\# two \\> three'],
    ['Join at [here](http://10.0.0.2:4747/#/game/abc/def) now', 'Join at (link) now'],
    ['See discord.gg/abc and/or WWW.example.org', 'See (link) and/or (link)'],
    [`My key is ${'k3Y_'.repeat(8)}.`, 'My key is (link)'],
  ])('%j stays text', (typed, posted) => expect(plain(typed)).toBe(posted));

  test('never makes a message too long, or cuts a character in two', () => {
    const long = fc.tuple(fc.constantFrom('* ', '@ ', '🥋', 'a 🥋 '), fc.nat(2000)).map(([bit, n]) => bit.repeat(n));
    const snapshot = { title: 'A tale', outcome: null, seats: [], members: [] };
    fc.assert(
      fc.property(fc.array(long, { maxLength: 7 }), (story) =>
        recap(snapshot, story).every((message) => message.length <= 2000 && message.isWellFormed()),
      ),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('a turn', () => {
  test('is told once to someone who is away, by one of several servers, and pings nobody', async () => {
    const { calls, discord, host, lookedAt, round } = await criedRace({ servers: 3 });
    expect(calls).toEqual([CALL]);
    await host.command({ type: 'chat', text: 'Anyone there?' });
    await lookedAt();
    await host.command({ type: 'rename', title: '@everyone' });
    await lookedAt();
    await round();
    await soon(() => discord.saved).toEqual(['Your turn in **@\u200beveryone**: Guest']);
    expect(discord.requests[0]).toMatchObject({
      url: `/api/v10/webhooks/123456789012345678/${WEBHOOK_TOKEN}?wait=true`,
      headers: { 'user-agent': expect.stringMatching(/^DiscordBot /) },
    });
    expect(discord.requests[0].body.allowed_mentions).toEqual({ parse: [] });
  });

  test('is told to someone who has the game open only once it has stood still', async () => {
    const { calls, discord } = await criedRace({ waits: { patience: 0 } });
    await soon(() => [...calls, ...discord.saved]).toEqual([CALL, 'Your turn in **A race**: Host']);
  });
});

test('an ending is told once, and a rematch goes on posting', async () => {
  const { discord, service, host, guest, lookedAt } = await criedRace({ goal: 1 });
  await host.act({ type: 'note', text: 'A secret' }, 'p1');
  await guest.act('walk');
  await lookedAt();
  await service.rematch(host.ticket, { change: 'same' });
  await soon(() => discord.saved).toEqual([
    '## A race\n\nHome\n\nWith Host as p1 and Guest as p2.',
    expect.stringMatching(/^Your turn.*Guest$/),
  ]);
});

describe('when Discord', () => {
  test('limits the rate, the message goes after the wait that it asked for', async () => {
    const { discord, round } = await criedRace();
    const headers = { 'retry-after': '1', 'x-ratelimit-scope': 'shared' };
    discord.answers.push({ status: 429, headers, body: { retry_after: 1, global: false } });
    await round();
    await soon(() => discord.saved).toEqual([CALL]);
    const [refused, taken] = discord.requests;
    expect(taken.at - refused.at).toBeGreaterThanOrEqual(1000);
  });

  test('fails for a moment, the message goes after a pause', async () => {
    const { discord, round } = await criedRace();
    discord.answers.push({ status: 503 });
    await round();
    await soon(() => discord.saved).toEqual([CALL]);
    const [failed, taken] = discord.requests;
    expect(taken.at - failed.at).toBeGreaterThan(190);
  });

  test('keeps failing, the owner can see it, until a message gets through', async () => {
    const { discord, crier, id, round } = await criedRace();
    discord.answers.push(...Array(4).fill({ status: 502 }));
    await round();
    await soon(() => crier.status(id)).toEqual({ posting: true, problem: 'Discord answered with error 502.' });
    await round();
    await soon(() => crier.status(id)).toEqual({ posting: true });
  });

  test('has lost the webhook, it is never tried again', async () => {
    const { discord, crier, id, round } = await criedRace();
    discord.answers.push({ status: 404, body: { code: 10015, message: 'Unknown Webhook' } });
    await round();
    await soon(() => crier.status(id)).toMatchObject({ posting: false, problem: expect.stringMatching(/deleted/) });
    await round();
    await crier.connect(id, WEBHOOK_URL.replace('a-token', 'another'));
    await soon(() => discord.saved).toHaveLength(2);
    expect(discord.requests.filter(({ url }) => url.includes(WEBHOOK_TOKEN))).toHaveLength(1);
  });

  test('is silent, play goes on', async () => {
    const { discord, host, round } = await criedRace();
    discord.answers.push(...Array(4).fill('silence'));
    await round();
    await soon(() => discord.requests).toHaveLength(1);
    for (let more = 0; more < 20; more++) await round();
    expect(await host.places()).toEqual([21, 21]);
    expect(discord.saved).toEqual([]);
  });

  test('does not answer the greeting, the webhook is not kept', async () => {
    const { discord, service, store, id } = await criedRace();
    await store.webhooks.discard(id);
    discord.answers.push('silence');
    const waits = { greeting: 50 };
    const hasty = new Crier({ service, webhooks: store.webhooks, discord: new Discord(discord.api), waits });
    await expect(hasty.connect(id, WEBHOOK_URL)).rejects.toThrow('could not be reached');
    expect(await hasty.status(id)).toEqual({ posting: false });
  });
});

test('on a server only the owner sets one, a story’s recap is posted, and the URL shows nowhere', async () => {
  const [discord, data] = [await mockDiscord(), scratchFolder()];
  const server = await serve(['--data', data.path, '--discord-api', discord.api, '--log-level', 'info']);
  onTestFinished(() => server.stop().finally(discord.close).finally(data.remove));
  const api = apiAt(server.address);
  const owner = server.ownerLink.split('/').at(-1);
  const game = await api.create({ game: 'final-stand', preset: 'story', seed: 'recap' });
  const path = `/api/owner/games/${game.ticket.id}/webhook`;

  expect((await api.call('PUT', path, game.ticket.token, { url: WEBHOOK_URL })).status).toBe(403);
  expect((await api.call('PUT', path, owner, { url: 'https://example.org' })).status).toBe(400);
  expect((await api.call('PUT', path.replace(game.ticket.id, 'none'), owner, { url: WEBHOOK_URL })).status).toBe(404);
  expect((await api.call('PUT', path, owner, { url: WEBHOOK_URL })).status).toBe(200);
  await game.follow();
  const { view, outcome } = (await game.get()).body;
  await soon(() => discord.saved.join('\n')).toContain(plain(view.story.recap.at(-1).twist));
  expect(discord.saved[1]).toContain(plain(outcome.summary));

  const shown = await Promise.all([game.get('?after=-1'), game.get('/record'), api.call('GET', path, owner)]);
  expect(JSON.stringify([shown, server.log()])).not.toContain(WEBHOOK_TOKEN);

  discord.answers.push({ status: 429, headers: { 'retry-after': '3000' } });
  const asked = discord.requests.length;
  const { seq } = (await game.get()).body;
  expect((await game.post('/actions', { seq, seat: 'host', action: { type: 'next-session' } })).status).toBe(200);
  await soon(() => discord.requests.length).toBe(asked + 1);
  expect(await server.stop()).toBe(0);
});
