import { expect, test } from 'vitest';
import { actionOf } from '../../src/engine/bot.ts';
import { chanceThat, possibilities } from '../../src/engine/dice/enumerated.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { forecastAttack } from '../../src/games/final-stand/advice/index.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { anyGame } from './any-game.ts';
import { hero, midRound, rules, thug } from './stage.ts';

const { standard } = finalStand.bots;

function forecast(stage, name, more = {}) {
  const technique = stage.p1.sheet.attacks.findIndex((attack) => attack.name === name);
  const { lands, against } = forecastAttack(stage.state, 'p1', { type: 'attack', technique, ...more });
  return [Math.round(36 * lands), against];
}

test('the chance goes by the foe’s temperament', () => {
  const against = (temperament, name) =>
    forecast(midRound({ p1: [2, 2, 2], o1: [3, 1] }, hero(), thug({ temperament })), name);
  expect(against('wall', 'Heavy Punch')).toEqual([9, '2 Blocks']);
  expect(against('wall', 'Heavy Kick')).toEqual([36, null]);
  expect(against('gambler', 'Heavy Punch')).toEqual([36, null]);
  expect(against('flincher', 'Heavy Punch')).toEqual([3, '3 Blocks and 1 Dodge']);
});

test('a boost that makes a blow deadly draws a defence, and No Mercy weakens it', () => {
  const stage = midRound({ p1: [0, 1], o1: [0, 2] }, hero('Reformed Villain'));
  stage.o1.energy = 4;
  expect(forecast(stage, 'Light Kick')[0]).toBeGreaterThan(16);
  expect(forecast(stage, 'Light Kick', { charge: 2 })).toEqual([16, '2 Dodges']);
  expect(forecast(stage, 'Light Kick', { charge: 2, ability: true })).toEqual([25, '2 Dodges']);
});

test('in whole fights, the chance from a seat’s view is that of what then happens, over every fall of the dice', () => {
  let doubtful = 0;
  for (const seed of [0, 1, 2, 3, 4, 7]) {
    const random = new Random(`forecast ${seed}`);
    const [dice, context] = [new FastDice(random), { content, random }];
    const checking = (state, seat) => {
      const { type, fighter, foe } = rules.decision(state, seat);
      const attacks = rules.candidates(state, seat, content).filter((action) => action.type === 'attack');
      if (type === 'attack' && attacks.length > 0) {
        const attack = random.pick(attacks);
        const { lands } = forecastAttack(rules.secrets.conceal(state, seat), fighter, attack);
        expect(lands).toBeCloseTo(chanceOfLanding(state, seat, attack, foe, context), 9);
        if (lands < 1) doubtful++;
      }
      return standard(state, seat, context);
    };
    const input = anyGame(seed, random);
    const state = rules.setup({ ...input, settings: { ...input.settings, simultaneous: false } }, content, dice);
    playOut(rules, state, { botFor: () => checking, context, dice });
  }
  expect(doubtful).toBeGreaterThan(20);
});

function chanceOfLanding(before, seat, attack, foe, context) {
  const state = copy(before);
  rules.apply(state, seat, attack, new FastDice(context.random));
  const [defending] = rules.toAct(state);
  const asked = defending && rules.decision(state, defending);
  if (asked?.type !== 'defend' || asked.fighter !== foe) return 1;
  const answer = actionOf(standard, state, defending, context);
  const falls = possibilities((dice) => {
    const events = [];
    // Whatever is rolled once the defence is over has no bearing, and a roll-off could go on for ever.
    const any = new FastDice(context.random);
    const defenceOnly = {
      successes: (...roll) => (events.some(isDefence) ? any : dice).successes(...roll),
      face: () => any.face(),
    };
    rules.apply(copy(state), defending, answer, defenceOnly, (event) => events.push(event));
    return events.find(isDefence);
  });
  return chanceThat(falls, (defence) => !defence?.stopped);
}

const isDefence = ({ type }) => type === 'defended';
