import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { assaultsFor, threatOfAll, threatOfWave } from '../../src/games/last-stand/bots/assaults.ts';
import { hasStalled, isAffordable } from '../../src/games/last-stand/bots/index.ts';
import { waresOf } from '../../src/games/last-stand/bots/wares.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { CAPTAINS, COMMON_GOODS, SIEGE_HEROES, TYRANTS, WARDS } from '../../src/games/last-stand/content/siege.ts';
import { ASSAULT_KINDS, HABIT_NAMES, sizeOf } from '../../src/games/last-stand/model/index.ts';
import { reference } from '../../src/games/last-stand/reference/index.ts';
import { campaign, content, profile } from './skirmish.ts';

const { rules, bots, schemas } = lastStand;
const bosses = [...CAPTAINS, ...TYRANTS].map(({ boss }) => boss);
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const stateAt = (seed, startWave, more = {}, hero = '2+') =>
  campaign([hero], { seed, startWave, siege: { tiers: 1, heroes: [] }, ...more }).state;
const troopsOf = ({ army, reinforcements }) => [...army.troops, ...(reinforcements?.troops ?? [])];

/** Plays a Siege, checking every action, state and line of the log on the way. */
function play(seed, bot, change = (input) => input) {
  const random = new Random(seed);
  const dice = new FastDice(new Random(`dice/${seed}`));
  const narrate = lastStand.narrator();
  const events = [];
  const log = (event) => {
    events.push(event);
    const line = narrate(event);
    if (line) expect(line.text).not.toMatch(/undefined|\bw\d+e\d|\bp\d\b/);
    if (line?.rule) expect(reference.map(({ id }) => id)).toContain(line.rule);
  };
  const state = rules.setup(schemas.input.parse(change(lastStand.presets.siege(random, content))), content, dice, log);
  for (let seats = rules.toAct(state); seats.length > 0; seats = rules.toAct(state)) {
    const seat = random.pick(seats);
    const { action } = bots[seat === 'horde' ? 'standard' : bot](state, seat, { content, random, steps: 1 });
    rules.apply(state, seat, schemas.action.parse(action), dice, log);
    expect([schemas.state.safeParse(state).error, lastStand.faults(state), hasStalled(state)]).toEqual([
      undefined,
      [],
      false,
    ]);
  }
  expect(rules.outcome(state).score).toBe(events.filter(({ type }) => type === 'cleared').length);
  return { state, events };
}

const party = (size) => (input) => ({
  ...input,
  players: SIEGE_HEROES.slice(0, size).map((hero) => ({ heroes: [hero] })),
});

test.each([
  ['standard', 1],
  ['standard', 2],
  ['greedy', 1],
  ['expert', 1],
  ['random', 1],
  ['random', 6],
])('%s plays a whole Siege with %i, and every state is sound', { timeout: 120_000 }, (bot, size) => {
  expect(play(`${bot} ${size}`, bot, party(size)).state.phase.type).toBe('over');
});

test('a champion meets both bosses and the market, and wins', { timeout: 120_000 }, () => {
  const champion = { heroes: [profile('2+ Tough, Armored, Regeneration, Deadly, Wizard')], points: 0 };
  const { state, events } = play('champion', 'standard', (input) => ({ ...input, players: [champion] }));
  const told = (type) => events.filter((event) => event.type === type).length;
  expect([state.won, told('entrance'), told('heralded'), told('bought') > 0]).toEqual([true, 2, 9, true]);
});

test('the ready-made heroes are legal, every habit has a boss, and all have real icons', () => {
  expect(SIEGE_HEROES.filter((hero) => !isAffordable(hero, content.prices))).toEqual([]);
  expect(bosses.map(({ habit }) => habit).sort()).toEqual([...HABIT_NAMES].sort());
  expect([...SIEGE_HEROES, ...bosses, ...WARDS].filter(({ icon }) => !(icon in icons.icons))).toEqual([]);
});

test('two different waves are offered, of every kind, near the curve, and bosses in waves 5 and 10', () => {
  const kinds = new Set();
  for (const seed of seeds(6)) {
    for (let wave = 2; wave <= 10; wave++) {
      const [a, b] = assaultsFor(stateAt(seed, wave), content, false);
      expect(a.boss?.name ?? a.kind).not.toBe(b.boss?.name ?? b.kind);
      for (const assault of [a, b]) {
        kinds.add(assault.kind);
        expect(assault.boss !== undefined).toBe(wave % 5 === 0);
        const share = threatOfAll(troopsOf(assault)) / threatOfWave(wave, 1, 1);
        if (!assault.boss) expect(Math.abs(Math.log(share))).toBeLessThan(0.5);
      }
    }
  }
  expect([...kinds].sort()).toEqual([...ASSAULT_KINDS].sort());
});

test('a seed deals the same waves and ground, whoever the hero is', () => {
  const deal = (seed, hero) => assaultsFor(stateAt(seed, 4, {}, hero), content, true);
  expect(deal('one', '2+')).toEqual(deal('one', '4+ Tough'));
  expect(deal('one', '2+')).not.toEqual(deal('two', '2+'));
});

test('waves keep to the miniatures that are owned, and to the table however late', () => {
  const roster = [{ ...profile('Rat: 5+'), count: 4 }];
  for (const seed of seeds(4)) {
    for (const assault of assaultsFor(stateAt(seed, 9, { roster }), content, false))
      expect([assault.army.name, sizeOf(troopsOf(assault))]).toEqual(['Your own miniatures', 4]);
    const choices = assaultsFor(stateAt(seed, 999), content, false);
    expect(schemas.action.safeParse({ type: 'herald', choices }).error).toBeUndefined();
  }
});

test('a Tough hero can be trained to 2+ only from wave 9', () => {
  const offered = (wave) =>
    seeds(20).some((seed) =>
      waresOf(stateAt(seed, wave, {}, '3+ Tough'), 'p1').some(({ upgrade }) => upgrade === 'Quality'),
    );
  expect([offered(8), offered(9)]).toEqual([false, true]);
});

test('a market has four wares and one bargain, and never sells both great defences', () => {
  for (const seed of seeds(20)) {
    const sold = (hero) => waresOf(stateAt(seed, 3, {}, hero), 'p1');
    const upgrades = (hero) => sold(hero).map(({ upgrade }) => upgrade);
    expect([sold('2+').length, sold('2+').filter(({ off }) => off > 0).length]).toEqual([4, 1]);
    expect(upgrades('2+').filter((rule) => rule === 'Tough' || rule === 'Armored')).toHaveLength(1);
    expect(upgrades('2+ Armored')).not.toContain('Tough');
    for (const barred of ['Armored', 'Regeneration', 'Quality']) expect(upgrades('3+ Tough')).not.toContain(barred);
  }
});

test('two players are sold different prized goods and different defences', () => {
  for (const seed of seeds(5)) {
    const soldTo = (seat) =>
      [2, 3, 4, 5, 6]
        .flatMap((startWave) =>
          waresOf(campaign(['2+', '2+'], { seed, startWave, siege: { tiers: 1, heroes: [] } }).state, seat),
        )
        .map(({ upgrade }) => upgrade)
        .filter((upgrade) => !COMMON_GOODS.includes(upgrade));
    const [first, second] = [soldTo('p1'), soldTo('p2')];
    expect(first.length).toBeGreaterThan(4);
    expect(first.filter((upgrade) => second.includes(upgrade))).toEqual([]);
  }
});
