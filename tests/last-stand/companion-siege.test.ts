import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { withDice } from '../../src/engine/dice/scripted.ts';
import { copy } from '../../src/engine/json.ts';
import { Random } from '../../src/engine/random.ts';
import { oddsAgainst, troopsOf } from '../../src/games/last-stand/advice/index.ts';
import { type Action, companion, hasActed } from '../../src/games/last-stand/companion/index.ts';
import { type Assault, DEFAULT_SETTINGS, HORDE, sideOf } from '../../src/games/last-stand/model/index.ts';

const { rules, schemas, faults } = companion;
const content = companion.content();
const wren = { name: 'Wren', quality: 3, rules: [] };
const rats = (count: number) => [{ name: 'Rat', quality: 6, rules: [], count }];
const warband: Assault = { kind: 'warband', army: { name: 'Rats', troops: rats(1) }, bounty: 10 };
const king = { name: 'Rat King', quality: 4, rules: ['Tough'], habit: 'tires', entrance: 'Squeak.', edge: 'left' };

/** A Siege whose first wave has been announced. Every action must use exactly the dice that it is given. */
function siegeOf(...choices: object[]) {
  const input = {
    seed: 'a',
    players: [{ heroes: [wren], points: 0 }],
    difficulty: 'normal',
    settings: DEFAULT_SETTINGS,
  };
  const table = {
    campaign: withDice([], (dice) => rules.setup({ ...input, siege: { tiers: 1, heroes: [] } }, content, dice)),
    take(action: Action, ...faces: number[]) {
      const campaign = copy(table.campaign);
      const seat = ['herald', 'stock'].includes(action.type) ? HORDE : 'p1';
      withDice(faces, (dice) => rules.apply(campaign, seat, schemas.action.parse(action), dice));
      table.campaign = schemas.state.parse(campaign);
      expect(faults(campaign)).toEqual([]);
    },
    horde: () => sideOf(table.campaign, 'horde'),
    ward: () => table.campaign.units.find(({ ward }) => ward),
  };
  table.take({ type: 'enter', tier: 1 });
  table.take({ type: 'herald', choices: choices.map((choice) => ({ ...warband, ...choice })) });
  return table;
}

test('no edge is rolled until a wave has been chosen', () => {
  const table = siegeOf({}, { bounty: 15 });
  expect(() => table.take({ type: 'roll-edges' })).toThrow('has not been chosen');
  table.take({ type: 'choose-wave', choice: 1 });
  table.take({ type: 'roll-edges' }, 1);
  table.take({ type: 'remove', unit: 'w1e1' });
  table.take({ type: 'end-wave' });
  expect(table.campaign.players[0].points).toBe(15);
});

test('the market sells only its wares, and stays open while others are fetched', () => {
  const table = siegeOf({});
  table.take({ type: 'roll-edges' }, 1);
  table.take({ type: 'remove', unit: 'w1e1' });
  table.take({ type: 'end-wave' });
  table.take({ type: 'herald', choices: [warband] });
  table.take({ type: 'stock', seat: 'p1', wares: [{ upgrade: 'Fast', off: 2 }] });
  expect(() => table.take({ type: 'buy', hero: 'h1', upgrade: 'Frenzy' })).toThrow('no Frenzy');
  table.take({ type: 'buy', hero: 'h1', upgrade: 'Fast' });
  expect(table.campaign.players[0].points).toBe(7);
  table.take({ type: 'reroll' });
  expect(rules.toAct(table.campaign)).toEqual(['p1', HORDE]);
});

test('reinforcements join the list as their round begins', () => {
  const table = siegeOf({ kind: 'pincer', reinforcements: { round: 2, edge: 'top', troops: rats(2) } });
  table.take({ type: 'roll-edges' }, 1);
  expect(table.horde()).toHaveLength(1);
  table.take({ type: 'end-round' });
  expect(table.horde()).toHaveLength(3);
});

test('the escort flees when its boss is taken off, and a slip can be put right', () => {
  const table = siegeOf({ kind: 'boss', boss: king });
  table.take({ type: 'roll-edges' }, 1);
  table.take({ type: 'remove', unit: 'w1e2' });
  expect(table.horde()).toEqual([]);
  table.take({ type: 'bring-back', unit: 'w1e1' });
  table.take({ type: 'bring-back', unit: 'w1e2' });
  expect(table.horde().map(({ name }) => name)).toEqual(['Rat', 'Rat King']);
});

test('a ward has nothing to do, and is no hero to hold the table', () => {
  const table = siegeOf({ kind: 'raid', ward: { name: 'Well', quality: 5, rules: [], bounty: 5 } });
  table.take({ type: 'roll-edges' }, 1);
  table.take({ type: 'end-round' });
  expect(hasActed(table.campaign, table.ward())).toBe(true);
  table.take({ type: 'remove', unit: 'h1' });
  table.take({ type: 'end-wave' });
  expect(table.campaign.phase).toEqual({ type: 'over', end: 'defeat' });
});

test('a wave is weighed with its boss and its reinforcements', () => {
  const reinforcements = { round: 2, edge: 'top', troops: rats(2) };
  const troops = troopsOf({ ...warband, boss: king, reinforcements });
  expect(troops.map(({ name, count }) => `${count} ${name}`)).toEqual(['1 Rat', '2 Rat', '1 Rat King']);
  expect(oddsAgainst(wren, troops).map(({ label }) => label)).toEqual(['Charge kills', 'Foe floors you']);
});

test('a Tough hero, whom no one attack can floor, is told the chance once two wounds are taken', () => {
  const floors = (rules) =>
    oddsAgainst({ quality: 4, rules }, [{ name: 'Orc', quality: 4, rules: [], count: 1 }]).at(-1).value;
  expect([[], ['Tough'], ['Tough', 'Armored']].map(floors)).toEqual([
    '25%',
    '25% after 2 wounds',
    '13% after 2 wounds',
  ]);
});

test('random play at a real table ends a Siege without a fault', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), (seed, startWave) => {
      const random = new Random(`${seed}`);
      const dice = new FastDice(random);
      const input = schemas.input.parse({ ...companion.presets.siege(random, content), startWave });
      const campaign = rules.setup(input, content, dice);
      for (let [seat] = rules.toAct(campaign); seat; [seat] = rules.toAct(campaign)) {
        rules.apply(campaign, seat, random.pick(rules.candidates(campaign, seat, content)), dice);
        expect(faults(campaign)).toEqual([]);
      }
      expect(schemas.state.parse(campaign).phase.type).toBe('over');
    }),
    { numRuns: 8, seed: 1 },
  );
});
