// Saved data keeps opening. Every format has a folder of fixtures, written by the Standfast of its day.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/box.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readAdventure, readFighter } from '../../src/games/final-stand/sheets/index.ts';
import { readHero, readRoster, readTerrain } from '../../src/games/last-stand/sheets/index.ts';
import { openStore } from '../../src/server/stores/open.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { carrying } from '../../src/table/pictures/carried.ts';
import { FORMAT } from '../../src/table/saves/formats.ts';
import { unpackedRecord } from '../../src/table/saves/link.ts';
import { verify } from '../../src/table/saves/verify.ts';
import { readPath } from '../../src/web/challenge/links.ts';
import { WEBHOOK_TOKEN } from '../support/discord.ts';
import { image } from '../support/pictures.ts';
import { hasPostgres, type Postgres, startPostgres } from '../support/services.ts';
import { person } from '../table/service.ts';
import { backupIn, fixtures, serviceOn } from './saved.ts';

const deeds = ({ actions }) => actions.map(({ seq, kind, action, dice }) => ({ seq, kind, action, dice }));

let postgres: Postgres;
beforeAll(async () => {
  if (hasPostgres) postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

function onEachStore(saved, tests: (place: () => unknown) => void) {
  describe('in SQLite', () => tests(saved.sqlite));
  describe.skipIf(!hasPostgres)('in PostgreSQL', () => tests(() => saved.postgres(postgres)));
}

/** A record that could only be checked for its shape fails here: it must be played through again. */
async function expectReplayed(record) {
  let replayed = 0;
  const verdict = verify(record, await loadBox(record.game), () => replayed++);
  expect(verdict).toMatchObject({ fault: null, notRerun: null });
  expect(replayed).toBe(record.actions.length + 1);
  return verdict;
}

async function undoesAndPlaysOn(service, host) {
  const before = await host.look();
  await host.command({ type: 'undo' });
  expect((await host.look()).view).not.toEqual(before.view);
  expect(await service.act(host.ticket, await service.hint(host.ticket))).toEqual({ seq: before.seq + 2 });
  await host.look();
  await host.command({ type: 'resign' });
  return expectReplayed(await host.record());
}

describe.each(Array.from({ length: FORMAT }, (_, index) => fixtures(`format-${index + 1}`)))('$name', (saved) => {
  const GAMES = GAME_IDS.filter((game) => game in saved.json('tickets.json'));

  onEachStore(saved, (place) => {
    test.each(GAMES)('a game of %s opens by its old link, whole, and undoes, plays on and verifies', async (game) => {
      const where = await place();
      const service = await serviceOn(where);
      const host = person(service, saved.json('tickets.json')[game]);
      const { actions, state } = saved.json(`${game}.json`);
      expect(await host.record()).toMatchObject({ actions, state });
      expect(await undoesAndPlaysOn(service, host)).toMatchObject({ unchecked: 0 });
      expect(await person(await serviceOn(where), host.ticket).record()).toEqual(await host.record());
    });

    test("a guest's link still opens their seat at a finished game, and the shelf is all there", async () => {
      const service = await serviceOn(place());
      const { over, seats, you } = await person(service, saved.json('tickets.json').guest).look();
      expect([over, seats.find(({ id }) => id === 'p1').member]).toEqual([true, you]);
      expect(await service.shelf.items()).toEqual(saved.json('backup.json').shelf.map(({ pictures, ...item }) => item));
    });

    test('a guest has a return code once anyone has opened the game', async () => {
      const service = await serviceOn(place());
      const guest = person(service, saved.json('tickets.json').guest);
      const host = await service.hostTicket(guest.ticket.id);
      await service.watch(host, -1, { update() {}, ended() {} });
      await expect.poll(async () => (await guest.look()).returnCode).toBeDefined();
      const { you, returnCode } = await guest.look();
      const back = await service.returning.byCode(await service.link(host, { for: 'guests' }), you, returnCode);
      expect((await person(service, back).look()).you).toBe(you);
    });
  });

  test.each(GAMES)('a record of %s imports with its log, and undoes, plays on and verifies', async (game) => {
    const service = await serviceOn(saved.sqlite());
    const record = saved.json(`${game}.json`);
    const host = person(service, await service.import(record));
    expect(deeds(await host.record())).toEqual(deeds(record));
    const narrate = (await loadBox(game)).narrator();
    const told = (await host.entries()).flatMap(({ lines }) => lines.flatMap(({ event }) => narrate(event) ?? []));
    expect(told.length).toBeGreaterThan(record.actions.length / 2);
    await undoesAndPlaysOn(service, host);
  });

  test("a backup's games import, and each is played through again", async () => {
    const service = await serviceOn(saved.sqlite());
    const stored = (await service.list()).length;
    const { games } = await backupIn(saved.text('backup.json'));
    for (const record of games) await expectReplayed(await service.record(await service.import(record)));
    expect(stored).toBeGreaterThanOrEqual(3);
    expect(await service.list()).toHaveLength(2 * stored);
  });

  test('what was on the shelf still reads', async () => {
    const { shelf } = await backupIn(saved.text('backup.json'));
    const text = (kind: string) => shelf.find((item) => item.kind === kind).text;
    const content = finalStand.content();
    expect(readFighter(text('character'), content).value).toMatchObject({
      name: 'Lightning Feng',
      energy: 22,
      split: { punch: 6 },
    });
    expect(readFighter(text('opponent'), content).value).toMatchObject({
      rank: 'boss',
      energy: 50,
      action: 25,
      chi: 8,
    });
    expect(readHero(text('hero')).value).toMatchObject({
      points: 5,
      heroes: [{ quality: 3, bought: [{ upgrade: 'Fast' }] }],
    });
    expect(readRoster(text('roster')).value[0]).toMatchObject({ name: 'Bog Rat', quality: 6 });
    expect(readTerrain(text('table')).value.pieces.length).toBeGreaterThanOrEqual(10);
    expect(finalStand.content(text('pack')).styles.at(-1).name).toBe('Thunder');
  });
});

describe('what format 2 adds', () => {
  const saved = fixtures('format-2');
  onEachStore(saved, (place) => {
    test('the player’s record, a webhook and an adventure are still there', async () => {
      const store = await openStore(await place());
      onTestFinished(() => store.close());
      expect((await store.career.items()).map(({ kind }) => kind).sort()).toEqual(['lesson', 'run']);
      const webhook = await store.webhooks.get(saved.json('tickets.json')['final-stand'].id);
      expect(webhook.channel.token).toBe(WEBHOOK_TOKEN);
      const { text } = (await store.shelf.items()).find(({ kind }) => kind === 'adventure');
      expect(readAdventure(text, finalStand.content()).value.levels).toHaveLength(3);
    });

    test('a challenge’s link still deals its run', async () => {
      const { deal, toBeat } = await readPath(saved.json('challenge.json'), '2027-01-01');
      const service = await serviceOn(place());
      const { mode, ...start } = deal;
      const { view } = await person(service, await service.create({ game: 'final-stand', ...start })).look();
      const [run] = saved.json('backup.json').career.filter(({ kind }) => kind === 'run');
      expect([mode, view.fighters[0].sheet.name, toBeat.spare]).toEqual(['fight', run.hero, run.spare]);
    });

    test('pictures are still in their game, on the shelf and in a record', async () => {
      const service = await serviceOn(place());
      const { pictures } = await person(service, saved.json('tickets.json')['final-stand']).record();
      expect(pictures).toEqual(carrying({}, [image(1)]).pictures);
      expect(await service.shelf.picture(image(2).name)).toEqual(image(2).bytes);
      expect(await service.record(await service.import(saved.json('final-stand.json')))).toMatchObject({ pictures });
    });
  });
});

const more = fixtures('format-1-more');

describe.each([more, fixtures('format-2')])('the replay links of $name', (saved) => {
  test.each(Object.entries(saved.json('links.json')))('play a %s to where it stood', async (_name, expected) => {
    const record = await unpackedRecord(expected.link.replace('#/shared/', ''), loadBox);
    const { rules, describe } = await loadBox(record.game);
    await expectReplayed(record);
    expect(expected).toMatchObject({
      actions: record.actions.length,
      outcome: rules.outcome(record.state),
      progress: describe(record.state).progress,
    });
  });
});

describe('a table of format 1 that waits for real dice', () => {
  onEachStore(more, (place) => {
    test('takes the rest of them, and its invitations stand or stay cancelled', async () => {
      const service = await serviceOn(place());
      const tickets = more.json('tickets.json');
      const host = person(service, tickets.host);
      for (let wanted = (await host.look()).diceWanted; wanted; wanted = (await host.look()).diceWanted)
        await host.command({ type: 'dice', first: wanted.first, faces: Array(wanted.count).fill(2) });
      const record = await host.record();
      const { dice, typed } = record.actions.find((entry) => entry.typed);
      expect(new Set(typed.map((die) => dice[die]))).toEqual(new Set([5, 2]));
      await expectReplayed(record);

      await service.checkOwner(tickets.owner);
      await expect(service.join(tickets.cancelled, 'Late')).rejects.toThrow('no longer opens');
      await service.join(tickets.invitation, 'Welcome');
    });
  });
});

describe("Companion's campaign of format 1", () => {
  const saved = fixtures('format-1');
  const journal = () => saved.json('companion.json');
  const booksOf = ({ players, army, limits, prices, units }) => ({
    players,
    army,
    limits,
    prices,
    markers: units.map(({ activated: _, ...unit }) => unit),
  });

  test('becomes a game with its last report, and Undo goes back through every page', async () => {
    const service = await serviceOn(saved.sqlite());
    const host = person(service, await service.import(journal()));
    const { page, earlier } = journal();
    const narrate = (await loadBox('companion')).narrator();
    const told = (await host.entries())
      .at(-1)
      .lines.flatMap(({ event, rolls }) => (narrate(event) ? [{ text: narrate(event).text, rolls }] : []));
    expect(told).toMatchObject(page.report);
    for (const { campaign } of [page, ...earlier.toReversed()]) {
      const { view, undo } = await host.look();
      expect(booksOf(view)).toEqual(booksOf(campaign.game));
      expect(view).toMatchObject({ groups: campaign.groups, fallen: campaign.fallen });
      expect('to' in undo).toBe(campaign !== earlier[0].campaign || earlier[0].report.length > 0);
      if ('to' in undo) await host.command({ type: 'undo' });
    }
    await expectReplayed(await host.record());
  });

  test('goes on under its house rules, and comes out of an old backup too', async () => {
    const service = await serviceOn(saved.sqlite());
    const { games } = await backupIn(
      JSON.stringify({ format: 1, games: [], shelf: [], campaign: saved.text('companion.json') }),
    );
    const host = person(service, await service.import(games[0]));
    for (const { id, side } of (await host.look()).view.units)
      if (side === 'horde') await host.act({ type: 'remove', unit: id });
    await host.act('end-wave');
    expect((await host.look()).view).toMatchObject({
      limits: { wave: 3 },
      army: { name: 'The Scarecrows' },
      prices: { rules: { Armored: 5 } },
    });
    await expectReplayed(await host.record());
  });

  test.each([
    ['a newer Standfast', (old) => Object.assign(old, { format: 2, page: 'of a new shape' })],
    ['campaign.page.report', (old) => delete old.page.report],
    ['units.0.quality', (old) => Object.assign(old.page.campaign.game.units[0], { quality: 9 })],
    ['share an id', (old) => old.page.campaign.fallen.push(old.page.campaign.game.units[0])],
    ['No wave has been drawn', (old) => Object.assign(old.page.campaign.game, { army: null })],
    ['no special rule', (old) => Object.assign(old, { pack: 'last-stand: {prices: {rules: {Jolly: 1}}}' })],
  ])('is refused with "%s"', async (why, damage) => {
    const old = journal();
    damage(old);
    await expect((await serviceOn(saved.sqlite())).import(old)).rejects.toThrow(why);
  });
});
