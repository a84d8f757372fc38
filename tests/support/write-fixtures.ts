// Writes the fixtures of a new format, after a build: `npx tsx tests/support/write-fixtures.ts`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import Database from 'libsql';
import { findBrowser } from '../../scripts/programs.js';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readAdventure } from '../../src/games/final-stand/sheets/index.ts';
import { resultOf } from '../../src/table/career/figures.ts';
import { FORMAT } from '../../src/table/saves/formats.ts';
import { packedRecord } from '../../src/table/saves/link.ts';
import { dealIn, pathOf } from '../../src/web/challenge/links.ts';
import { apiAt } from './api.ts';
import { mockDiscord, WEBHOOK_URL } from './discord.ts';
import { image } from './pictures.ts';
import { BIN, scratchFolder, serve } from './serve.ts';
import { buildSite, hostSite } from './site.ts';

const FOLDER = `tests/fixtures/format-${FORMAT}`;
if (existsSync(join(FOLDER, 'standfast.db')))
  throw new Error(`${FOLDER} exists. Delete it first, and only if that format is not yet released.`);
mkdirSync(FOLDER, { recursive: true });

const scratch = scratchFolder();
const standfast = (...args: string[]) => execFileSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
const write = (name: string, value: unknown) => writeFileSync(join(FOLDER, name), `${JSON.stringify(value)}\n`);

const BOSS = 'name: Grandmother Thunder\nrank: boss\nenergy: 50\naction: 25\nchi: 8\nspecials: Death Blow';
const HERO = 'name: Marsh Warden\nquality: 3+\nrules: [Armored, Fast]\nbought: [{upgrade: Fast, paid: 5}]\nsaved: 5';
const [PORTRAIT, SHELVED] = [image(1), image(2)];
const SHELF = [
  ['character', 'Lightning Feng', standfast('sheet', 'tests/fixtures/samples/feng.yaml', '--yaml')],
  ['opponent', 'Grandmother Thunder', standfast('sheet', `${BOSS}\nportrait: ${SHELVED.name}`, '--yaml')],
  ['hero', 'Marsh Warden', standfast('sheet', HERO, '--yaml')],
  ['roster', 'Marsh folk', standfast('roster', 'tests/fixtures/samples/roster.csv', '--csv')],
  ['table', 'Ruins', standfast('table', '--seed', 'fixture', '--theme', 'ruins')],
  ['adventure', 'Short Measure', standfast('adventure', '--example')],
  ['pack', 'Our rules', /```yaml\n(.*?)```/s.exec(readFileSync('docs/house-rules.md', 'utf8'))[1]],
];

/** A game that is under way, with a line of chat and an undo in it, and a story with a portrait too. The dice may end one early, so it tries again. */
async function underWay(api, game: string, preset: string, moves: number, seed?: string) {
  const host = await api.create({ game, preset, seed });
  if (preset === 'story') {
    await host.post('/pictures', PORTRAIT.bytes);
    const action = { type: 'dress', fighter: 'p1', portrait: PORTRAIT.name };
    await host.post('/actions', { seq: (await host.get()).body.seq, seat: 'p1', action });
  }
  await host.follow(moves);
  await host.post('/commands', { type: 'chat', text: 'Back in a week 🥋' });
  await host.post('/commands', { type: 'undo' });
  await host.follow(2);
  if (!(await host.get()).body.over) return host;
  await api.call('DELETE', `/api/games/${host.ticket.id}`, host.ticket.token);
  return underWay(api, game, preset, moves, seed && `${seed}!`);
}

/** The example under the computer GM, as far as its second level, part of it still secret. */
async function adventureUnderWay(api) {
  const content = finalStand.content();
  const { value: adventure } = readAdventure(readFileSync('examples/short-measure.yaml', 'utf8'), content);
  const input = { ...finalStand.presets.story(new Random('fixture'), content), adventure };
  const host = await api.create({ game: 'final-stand', input, seed: 'fixture' });
  const isThere = ({ story }) => story.levelsPlayed > 0 && story.level.results.length === 1;
  while (!isThere((await host.get()).body.view)) await host.follow(1);
  return host;
}

async function linkTo(game) {
  const record = (await game.get('/record')).body;
  const { outcome, progress } = (await game.get('/summary')).body;
  return { link: `#/shared/${await packedRecord(record)}`, actions: record.actions.length, outcome, progress };
}

async function writeServersFixtures() {
  const discord = await mockDiscord();
  const server = await serve(['--data', scratch.path, '--no-rate-limit', '--discord-api', discord.api]);
  const api = apiAt(server.address);
  const story = await underWay(api, 'final-stand', 'story', 40);
  const stand = await underWay(api, 'last-stand', 'quick', 25, 'fixture');
  const campaign = await underWay(api, 'companion', 'quick', 6, 'fixture');
  const tournament = await underWay(api, 'final-stand', 'tournament', 45, 'fixture');
  const siege = await underWay(api, 'last-stand', 'siege', 30, 'fixture');
  const adventure = await adventureUnderWay(api);
  const resumed = await api.create({ game: 'last-stand', position: (await stand.get('/record')).body.state });
  await resumed.follow(1);
  const finished = await api.create({ game: 'final-stand', preset: 'quick' });
  await finished.follow();
  const guest = await finished.seat('p1');
  const owner = server.ownerLink.split('/').at(-1);
  for (const [kind, name, text] of SHELF) await api.call('PUT', '/api/owner/shelf', owner, { kind, name, text });
  await api.call('POST', '/api/owner/shelf/pictures?kind=opponent&name=Grandmother+Thunder', owner, SHELVED.bytes);
  const { run } = (await finished.get('/run')).body;
  await api.call('PUT', '/api/owner/career', owner, [
    { ...run, kind: 'run' },
    { kind: 'lesson', id: 'last-stand/cover' },
  ]);
  await api.call('PUT', `/api/owner/games/${story.ticket.id}/webhook`, owner, { url: WEBHOOK_URL });

  write('challenge.json', await pathOf(await dealIn((await finished.get('/record')).body, run.mode), resultOf(run)));
  write('final-stand.json', (await story.get('/record')).body);
  write('last-stand.json', (await stand.get('/record')).body);
  write('companion.json', (await campaign.get('/record')).body);
  write('links.json', {
    story: await linkTo(story),
    stand: await linkTo(stand),
    position: await linkTo(resumed),
    tournament: await linkTo(tournament),
    siege: await linkTo(siege),
    adventure: await linkTo(adventure),
  });
  write('tickets.json', {
    'final-stand': story.ticket,
    'last-stand': stand.ticket,
    companion: campaign.ticket,
    guest: guest.ticket,
  });
  await server.stop();
  discord.close();
  write('backup.json', JSON.parse(standfast('export', '--data', scratch.path)));
  new Database(join(scratch.path, 'standfast.db')).exec(`vacuum into '${FOLDER}/standfast.db'`);
}

/** What the page with no server keeps in IndexedDB and local storage, after importing the backup and making a move. */
async function writeBrowsersFixture() {
  const folder = join(scratch.path, 'site');
  buildSite(folder);
  const site = await hostSite(folder);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  await page.goto(site.address);
  await page.getByRole('button', { name: 'Import a game' }).click();
  await page.locator('input[type=file]').setInputFiles(join(FOLDER, 'backup.json'));
  await page
    .getByRole('link', { name: /Last Stand · / })
    .last()
    .click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: 'Do it' }).click();
  await page.getByRole('button', { name: 'Do it' }).waitFor({ state: 'hidden' });
  await page.locator('.table-main[aria-busy=false]').waitFor();
  const [{ localStorage, indexedDB }] = (await page.context().storageState({ indexedDB: true })).origins;
  write('browser.json', { localStorage, indexedDB });
  await browser.close();
  await site.close();
}

await writeServersFixtures();
await writeBrowsersFixture();
scratch.remove();
