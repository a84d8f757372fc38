import { expect, test } from 'vitest';
import { actionOf } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { bestOption, optionsFor } from '../../src/games/last-stand/advice/options.ts';
import { campaignInput, generateTerrain } from '../../src/games/last-stand/bots/index.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { HEROES } from '../../src/games/last-stand/content/index.ts';
import { at, content, profile, rules, skirmish } from './skirmish.ts';

const { bots } = lastStand;
/** A chance, a length, a price or a count. The number in a name such as "Ghoul 2" is none of them. */
const FIGURE = /\d%|\d"|\d (points?|choices?)\b|Tier \d/;

const PARTY = ['3+ Leader', '3+ Wizard', '3+ Stealthy, Shooter (short)', '3+ Hit & Run, Fast'].map((line) => ({
  heroes: [profile(line)],
}));
const GAMES = {
  alone: (seed) => campaignInput({ seed, players: [{ heroes: [HEROES[0]] }], difficulty: 'gentle' }),
  'in a party among decks': (seed) =>
    campaignInput({
      seed,
      players: PARTY,
      difficulty: 'gentle',
      settings: { pushing: true },
      terrain: generateTerrain(seed, undefined, { decks: true }),
    }),
  'in a Siege': (seed) => lastStand.schemas.input.parse(lastStand.presets.siege(new Random(seed), content)),
};

/** Each decision of a game in which the heroes are asked everything that they can be, before it is made. */
function* decisionsOf(game, bot, waves) {
  const seed = `${bot} ${game}`;
  const dice = new FastDice(new Random(seed));
  const state = rules.setup(GAMES[game](seed), content, dice);
  for (const { orders } of state.players) Object.assign(orders, { askGuard: true, askAfterMelee: true });
  for (let count = 0; rules.toAct(state).length > 0 && state.wavesCleared < waves; count++) {
    const [seat] = rules.toAct(state);
    const asked = () => [state, seat, { content, random: new Random(`${count}`), steps: 2 }];
    const player = bots[seat === 'horde' ? 'standard' : bot];
    const choice = player(...asked());
    yield { state, seat, ...choice, unworded: () => actionOf(player, ...asked()) };
    rules.apply(state, seat, choice.action, dice);
  }
}

const PLAYED = Object.keys(GAMES).flatMap((game) => Object.keys(bots).map((bot) => [bot, game]));

test.each(PLAYED)(
  'every reason of %s %s names a figure, and wording it changes no choice',
  { timeout: 60_000 },
  (bot, game) => {
    const kinds = new Set();
    for (const { action, reason, unworded } of decisionsOf(
      game,
      bot,
      bot === 'expert' || game.includes('party') ? 2 : 10,
    )) {
      expect(reason).toMatch(bot === 'expert' ? new RegExp(`${FIGURE.source}|\\d wounds`) : FIGURE);
      expect(reason).not.toMatch(/undefined|NaN|Infinity|null|false|-\d| {2}/);
      if (!kinds.has(action.type)) expect(unworded()).toEqual(action);
      kinds.add(action.type);
    }
    expect(kinds.size).toBeGreaterThan(3);
  },
);

test.each(Object.keys(GAMES))(
  'the option that is found by pruning is the best of all, %s',
  { timeout: 60_000 },
  (game) => {
    let compared = 0;
    for (const { state, seat } of decisionsOf(game, 'standard', 5)) {
      const { ready = [] } = seat === 'horde' ? {} : rules.decision(state, seat);
      for (const each of ready) expect(bestOption(state, each).value).toBeCloseTo(optionsFor(state, each)[0].value, 12);
      compared += ready.length;
    }
    expect(compared).toBeGreaterThan(10);
  },
);

test('the figures of a reason are those of the dice', () => {
  const game = skirmish({ heroes: { hero: ['2+', 24, 24] }, horde: { orc: ['4+ Shooter (short)', 24, 30] } });
  // It hits on 2+, the orc fails on 1 to 3, and the wound kills on 5+.
  expect(game.advice().reason).toBe('Charge orc: 14% to kill and 28% to stun. Estimated risk of a wound: 9%.');
});

test('a hero that waits for a charge says what striking back is worth', () => {
  const game = skirmish({
    heroes: { hero: ['2+ Tough, Armored, Fire', 24, 24] },
    horde: { rat: ['6+', 24, 44] },
    alone: true,
  });
  // It hits on 2+, the rat fails on 1 to 5, and with Fire the wound kills on 4+.
  expect(game.advice().reason).toContain('Striking back at a charge is 35% to kill and 35% to stun.');
});

test('the reason for a Guard’s shot counts a Healer beside the target', () => {
  const reasonWith = (friend: string) =>
    skirmish({
      heroes: { hero: ['3+ Shooter (short)', 10, 10] },
      horde: { orc: ['4+', 20, 10], friend: [friend, 21, 12] },
    })
      .as('p1', { type: 'set-orders', orders: { askGuard: true, askAfterMelee: false } })
      .do({ type: 'guard', unit: 'hero' })
      .endTurn()
      .do({ type: 'advance', unit: 'orc', path: [at(19.5, 10)] })
      .advice().reason;
  expect(reasonWith('4+')).toContain('another shot may never come');
  expect(reasonWith('4+ Healer')).not.toBe(reasonWith('4+'));
});
