import { describe, expect, test } from 'vitest';
import { measureStalls } from '../../bench/last-stand/campaigns.ts';
import { BOT_NAMES } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { Random } from '../../src/engine/random.ts';
import { buildHero, campaignInput } from '../../src/games/last-stand/bots/campaign.ts';
import { Peril } from '../../src/games/last-stand/bots/peril.ts';
import { WEIGHTS } from '../../src/games/last-stand/bots/peril-weights.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { whyNotJoin } from '../../src/games/last-stand/rules/preparation.ts';
import { playTrial } from '../../src/lab/trial.ts';
import { campaign, content, profile, rules, skirmish } from './skirmish.ts';

const { bots } = lastStand;
const context = (steps, stock = content) => ({ content: stock, random: new Random('bot'), steps });

test('no campaign stalls, with fast, flying and hiding heroes among them', () => {
  const { stalled, waves } = measureStalls(30);
  expect(stalled).toEqual([]);
  expect(waves).toBeGreaterThan(100);
});

test('a slow hero hunts down a lone shooter, whatever stands between them', () => {
  for (const seed of 'abcdefgh') {
    const { terrain } = campaignInput({ seed });
    const game = campaign([{ heroes: [profile('2+ Tough, Slow, Armored')], points: 0 }], { terrain, startWave: 3 });
    game.as('horde', {
      type: 'muster',
      army: { name: 'Sniper', troops: [{ ...profile('6+ Shooter (long)'), count: 1 }] },
    });
    const dice = new FastDice(new Random(seed));
    while (game.state.wavesCleared === 0 && !(game.state.phase.round > 25)) {
      rules.apply(game.state, rules.toAct(game.state)[0], game.advice().action, dice);
    }
    expect(game.state.wavesCleared).toBe(1);
  }
});

test('a campaign follows from its seed, and its input is one that a table takes', () => {
  expect(playTrial({ type: 'stand' }, 'same')).toEqual(playTrial({ type: 'stand' }, 'same'));
  expect(lastStand.schemas.input.parse(campaignInput({ seed: 'same' }))).toEqual(campaignInput({ seed: 'same' }));
});

test('quick stands are valid, and differ', () => {
  const inputs = [...'abcdef'].map((seed) =>
    lastStand.schemas.input.parse(lastStand.presets.quick(new Random(seed), content)),
  );
  expect(inputs.flatMap((input) => lastStand.faults(rules.setup(input, content)))).toEqual([]);
  expect(new Set(inputs.map(({ players }) => players[0].heroes[0].name)).size).toBeGreaterThan(2);
  expect(new Set(inputs.map(({ terrain }) => terrain.theme)).size).toBeGreaterThan(2);
});

test.each(BOT_NAMES)('%s builds a legal hero, at any prices', (bot) => {
  const dear = lastStand.content('last-stand: {prices: {quality: {2: 50, 3: 40}, rules: {Slow: 0}}}');
  for (const stock of [content, dear])
    expect(whyNotJoin({ heroes: [buildHero(bot, new Random(bot), stock)] }, stock.prices)).toBeNull();
});

test('greedy buys Quality first', () => {
  const { state } = campaign([{ heroes: [profile('4+')], points: 30 }], { startWave: 2 });
  expect(bots.greedy(state, 'p1', context()).action.upgrade).toBe('Quality');
});

describe('the expert', () => {
  test.each([{}, { friend: ['3+', 6, 6] }])(
    'leaves the state alone, and repeats itself given the same stream',
    (friends) => {
      const { state } = skirmish({
        alone: true,
        heroes: { hero: ['2+ Shooter (short)', 10, 10], ...friends },
        horde: { a: ['4+', 18, 10], b: ['5+ Shooter (short)', 10, 19] },
      });
      const before = copy(state);
      expect(bots.expert(state, 'p1', context(24))).toEqual(bots.expert(state, 'p1', context(24)));
      expect(state).toEqual(before);
    },
  );

  test('alone, finishes the stunned, and keeps its distance from a horde that is about to break', () => {
    const finishing = skirmish({
      alone: true,
      heroes: { hero: ['2+', 24, 24] },
      horde: { down: ['2+', 24, 30], far: ['2+', 46, 2] },
    });
    finishing.unit('down').stunned = true;
    expect(bots.expert(finishing.state, 'p1', context()).action).toMatchObject({ type: 'charge', target: 'down' });

    const { state } = skirmish({
      alone: true,
      heroes: { hero: ['2+', 24, 24] },
      horde: { a: ['5+ Deadly, Armored', 22, 16], b: ['5+ Deadly, Armored', 26, 16] },
    });
    Object.assign(state.phase, { hordeSize: 4 });
    state.settings.morale = true;
    const { action, reason } = bots.expert(state, 'p1', context());
    expect([action.type, action.path.at(-1).y > 2800]).toEqual(['rush', true]);
    expect(reason).toMatch(/^Run from .* Expect 0\.\d\d wounds in the rest of the wave, against 0\.\d\d/);
  });

  test('has a weight for each figure that it reads', () => {
    const { state } = skirmish({ heroes: { hero: ['2+', 24, 24] }, horde: { orc: ['4+', 24, 30] } });
    const { members, facts } = new Peril(WEIGHTS, state, state.phase, state.units[0]).figures();
    const hidden = WEIGHTS.output.length - 1;
    expect([WEIGHTS.member.length, WEIGHTS.whole.length]).toEqual([
      hidden * (members[0].length + 1),
      hidden * (hidden + facts.length + 1),
    ]);
  });

  test('saves for what is worth waiting for, unless no wave is left to wait for', () => {
    const shopping = (startWave) =>
      campaign([{ heroes: [profile('2+ Armored, Deadly, Fire')], points: 25 }], { startWave }).state;
    expect([4, 10].map((wave) => bots.expert(shopping(wave), 'p1', context()).action.type)).toEqual([
      'leave-shop',
      'buy',
    ]);
  });

  test('builds by the prices of a pack', () => {
    const stock = lastStand.content('last-stand: {prices: {rules: {Tough: 500, Deadly: 0}}}');
    expect(buildHero('expert', new Random('a'), stock).rules).toContain('Armored');
  });

  test('plays a campaign to its end', () => {
    expect(playTrial({ type: 'stand', bot: 'expert', difficulty: 'gentle', steps: 2 }, 'expert')).toMatchObject({
      stalled: false,
      length: expect.toSatisfy((waves) => waves > 2),
    });
  });
});

test.each([
  ['overlaps', (state) => Object.assign(state.units[0].at, state.units[1].at)],
  ['share an id', (state) => state.units.push({ ...state.units[1], at: { x: 900, y: 900 } })],
  ['no such seat', (state) => Object.assign(state.units[0], { seat: 'p4' })],
  ['not on the table', (state) => Object.assign(state.phase, { turn: 'horde', queue: ['nobody'] })],
  ['one side gone', (state) => state.units.shift()],
  ['its budget', (state) => Object.assign(state.army.troops[0], { count: 50 })],
])('a state that was tampered with has the fault "%s"', (fault, tamper) => {
  const game = campaign(['2+']);
  game.do(game.advice().action).do(game.advice().action, 1, 2, 3, 4);
  tamper(game.state);
  expect(lastStand.faults(game.state).join()).toContain(fault);
});
