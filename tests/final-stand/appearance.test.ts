import { describe, expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/state.ts';
import { readFighter, writeFighter } from '../../src/games/final-stand/sheets/index.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { newService, person } from '../table/service.ts';
import { hero, rules, Stage, thug } from './stage.ts';

const portrait = `picture:${'a1'.repeat(32)}`;
const costume = { hair: 'quiff', skin: 'dark', face: ['scar'], wears: [], carries: 'nothing' };

const fight = (more = {}) => ({
  mode: 'fight',
  kind: 'major',
  backdrop: 'docks',
  gm: 'person',
  settings: DEFAULT_SETTINGS,
  party: [hero('Old Master', { name: 'Wai' }), hero('Street Bum', { name: 'Mei' })].map((sheet) => ({
    sheet,
    computer: false,
  })),
  opponents: [thug({ rank: 'boss' })],
  ...more,
});

describe('in a file', () => {
  test.each([hero('Old Master'), thug()])('a look and a portrait come back as they went: $name', (plain) => {
    const sheet = { ...plain, costume, portrait };
    for (const text of [writeFighter(sheet, builtIn), JSON.stringify(sheet)])
      expect(readFighter(text, builtIn).value).toEqual(sheet);
  });

  const POST = 'Name: Wai\nStereotype: Old Master\nWay: Hunting Tiger\n';

  test('a post may name a picture', () => {
    expect(readFighter(`${POST}Portrait: ${portrait}`, builtIn)).toMatchObject({ value: { portrait }, warnings: [] });
  });

  test.each(['wai.jpg', 'a stern old man'])('“Portrait: %s” is left out with a warning', (prose) => {
    const { value, warnings } = readFighter(`${POST}Portrait: ${prose}`, builtIn);
    expect(value).toEqual(readFighter(POST, builtIn).value);
    expect(warnings).toEqual([expect.stringContaining(prose)]);
  });
});

describe('dressing', () => {
  test('changes the appearance and nothing else, and replaces the whole of it', () => {
    const stage = new Stage(fight());
    const before = structuredClone(stage.state);
    stage.do('p2', { type: 'dress', fighter: 'p2', costume, portrait });
    expect(stage.state.fighters[1].sheet).toEqual({ ...before.fighters[1].sheet, costume, portrait });
    expect(stage.events.at(-1)).toMatchObject({ type: 'dressed', fighter: { id: 'p2', costume, portrait } });
    stage.do('p2', { type: 'dress', fighter: 'p2' });
    expect(stage.state).toStrictEqual(before);
  });

  test('is for a character’s own player, the GM and the host', () => {
    const stage = new Stage(fight());
    stage.do('gm', { type: 'assign', fighter: 'o1', seat: 'p1' });
    const dressable = (seat) => rules.extras(stage.state, seat).find(({ type }) => type === 'dress')?.fighters;
    const everyone = ['p1', 'p2', 'o1'];
    expect(['p1', 'gm', 'host', 'spectator'].map(dressable)).toEqual([['p1'], everyone, everyone, undefined]);
    expect(() => stage.do('p1', { type: 'dress', fighter: 'p2', costume })).toThrow('cannot be used on "p2"');
  });

  test('is no help in the record, and a rematch keeps it, unless it was undone', async () => {
    const { service } = newService({ loadBox });
    const host = person(service, await service.create({ game: 'final-stand', input: fight() }));
    await host.act({ type: 'dress', fighter: 'p2', costume }, 'p2');
    await host.act({ type: 'dress', fighter: 'o1', costume: { coat: 'pink' } }, 'gm');
    await host.act({ type: 'dress', fighter: 'p1', costume }, 'p1');
    await host.command({ type: 'undo' });
    expect((await service.run(host.ticket)).helps).toEqual([]);

    const again = person(service, await service.rematch(host.ticket, { change: 'harder' }));
    const { fighters } = (await again.look()).view;
    expect(fighters.map(({ sheet }) => sheet.costume)).toEqual([undefined, costume, { coat: 'pink' }]);
  });

  test('lasts through a Tournament, as does the look that a fighter enters with', () => {
    const random = new Random('looks');
    const stage = new Stage(finalStand.presets.tournament(random, builtIn));
    expect(() => stage.do('p1', { type: 'dress', fighter: 'p1', costume })).toThrow('not possible now');
    stage.do('p1', { type: 'enter', entrant: { ...hero('Old Master'), portrait } });
    expect(stage.state.fighters[0].sheet.portrait).toBe(portrait);
    stage.do('p1', { type: 'dress', fighter: 'p1', costume, portrait });

    const { state } = stage;
    const dice = new FastDice(new Random('looks'));
    while (!rules.outcome(state)) {
      const [seat] = rules.toAct(state);
      if (state.tournament.stage === 'match')
        rules.apply(state, 'host', { type: 'end-fight', winner: 'party', how: 'surrender' }, dice);
      else rules.apply(state, seat, rules.candidates(state, seat, builtIn)[0], dice);
    }
    expect(rules.outcome(state).result).toBe('won');
    expect(state.fighters[0].sheet).toMatchObject({ costume, portrait });
  });
});

test('a fight’s picture is in its view and its opening, and a fight without one has no such field', () => {
  const picture = portrait;
  const [own, plain] = [new Stage(fight({ picture })), new Stage(fight())];
  const opening = ({ events }) => events.find(({ type }) => type === 'fight-began');
  expect([own.state.fight, opening(own)]).toMatchObject([{ picture }, { picture }]);
  for (const each of [plain.state.fight, opening(plain)]) expect(each).not.toHaveProperty('picture');
});
