import { expect, test } from 'vitest';
import { picturesIn } from '../../src/engine/picture.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { cuesOf } from '../../src/games/final-stand/model/index.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { verify } from '../../src/table/saves/verify.ts';
import { anyAdventure, anyAdventureGame, tokensIn } from '../final-stand/any-adventure.ts';
import { image } from '../support/pictures.ts';
import { newService, person } from './service.ts';

const GAMES = Number(process.env.STANDFAST_GAMES ?? 2);

/**
 * What a seat may know: whatever its events have told, and what the story lays before the players to choose from. It is
 * worked out from the GM's own copy, by no part of `secrets`.
 */
function shownTo(seat: string, { setup, actions }): string[] {
  const entries = [setup, ...actions];
  const events = entries.flatMap(({ lines }) => lines.map(({ event }) => event));
  const choices = entries.map(({ action }) => [
    action?.scene?.approaches.map(({ label, stakes }) => [label, stakes?.later?.warning]),
    action?.options,
    action?.twist,
  ]);
  return tokensIn([events.filter(({ onlyFor }) => onlyFor?.includes(seat) ?? true), choices]);
}

/** The same adventure with real pictures, which the host has sent. */
async function illustrated(adventure, service, { ticket }) {
  let text = JSON.stringify(adventure);
  for (const [seed, token] of picturesIn(adventure).entries()) {
    const picture = image(seed);
    await service.pictures.add(ticket, picture);
    text = text.replaceAll(token, picture.name);
  }
  return JSON.parse(text);
}

async function table(seed: string, gm: string) {
  const random = new Random(seed);
  const { service, faults } = newService({ loadBox });
  const input = anyAdventureGame(random, gm, random.between(2, 3));
  const host = person(service, await service.create({ game: 'final-stand', input, seed }));
  const guest = person(service, await service.join(await service.link(host.ticket, { for: 'guests' }), 'Guest'));
  await host.command({ type: 'seat', seat: 'p2', member: (await guest.look()).you });
  const onlooker = person(service, await service.link(host.ticket, { for: 'onlookers' }));
  const watchers = [['p2', guest], ['spectator', onlooker], ...(gm === 'computer' ? [['p1', host]] : [])];

  const expectNoLeak = async () => {
    const whole = await host.record();
    for (const [seat, who] of watchers) {
      const seen = await who.look();
      const refused = ['turn-to', 'draft', 'level'].map((type) =>
        who.act({ type, cue: 1 }).catch(({ message }) => message),
      );
      const hint = seen.decision && (await service.hint(who.ticket));
      const record = await service.record(who.ticket, who === host ? 'shared' : 'full');
      const known = shownTo(seat, whole);
      const got = tokensIn([seen, await who.entries(), hint, record, await Promise.all(refused)]);
      expect(
        got.filter((token) => !known.includes(token)),
        `unshown to ${seat}`,
      ).toEqual([]);
      expect(record.partial).toBeUndefined();
    }
  };

  /** A person who is GM wanders from the adventure now and then. */
  const playSession = async () => {
    for (let seen = await host.look(), moves = 0; !seen.over; seen = await host.look(), moves++) {
      const fighting = seen.view.fight?.winner === null;
      if (fighting && random.fraction() < 0.3) {
        await host.act({ type: 'end-fight', winner: random.pick(['party', 'opponents']), how: 'flight' }, 'host');
      } else if (seen.view.adventure && moves < 60 && random.fraction() < 0.1) {
        const { adventure } = seen.view;
        const show = {
          type: 'show',
          handout: random.pick(adventure.handouts),
          to: random.pick(['p1', 'p2', undefined]),
        };
        const turn = { type: 'turn-to', cue: random.pick(cuesOf(adventure)).number };
        await host.act(random.pick([show, turn]), 'gm');
        if (random.fraction() < 0.3) await host.command({ type: 'undo' });
      } else {
        const { ticket } = seen.decision ? host : guest;
        await service.act(ticket, await service.hint(ticket));
      }
      if (!fighting && random.fraction() < 0.15) await expectNoLeak();
    }
    await expectNoLeak();
  };
  return { random, service, faults, input, host, guest, playSession };
}

test.each(['person', 'computer'].flatMap((gm) => Array.from({ length: GAMES }, (_, run) => [gm, run])))(
  'under a %s as GM, two adventures in a row show nobody what is not theirs, and the game comes back whole (%i)',
  async (gm, run) => {
    const { random, service, faults, input, host, guest, playSession } = await table(`secrets ${gm} ${run}`, gm);
    await playSession();
    const sequel = await illustrated(anyAdventure(random), service, host);
    await host.act({ type: 'adventure', adventure: sequel }, gm === 'person' ? 'gm' : 'host');
    await guest.act({ type: 'next-session' }, 'p2');
    await playSession();

    const whole = await host.record();
    expect(whole.setup.input.adventure).toEqual(input.adventure);
    expect(whole.state).toMatchObject({ adventure: sequel, story: { session: 2, doom: sequel.doom } });
    const elsewhere = newService({ loadBox }).service;
    for (const record of [whole, await guest.record()]) {
      expect(verify(record, finalStand)).toMatchObject({ fault: null, notRerun: null, unchecked: 0 });
      const imported = await elsewhere.import(JSON.parse(JSON.stringify(record)));
      expect((await elsewhere.record(imported)).state).toEqual(record.state);
    }

    for (const picture of picturesIn(sequel)) expect(Object.keys(whole.pictures)).toContain(picture);

    const again = person(service, await service.rematch(host.ticket, { change: 'same' }));
    expect((await again.record()).setup.input.adventure).toEqual(sequel);
    expect(faults).toEqual([]);
  },
  120_000,
);
