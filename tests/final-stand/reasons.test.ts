import { expect, test } from 'vitest';
import { actionOf, reasoning } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { reasonFor } from '../../src/games/final-stand/advice/index.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { anyGame } from './any-game.ts';
import { hero, midRound, rules, thug } from './stage.ts';

const { bots } = finalStand;
const hint = ({ state, toAct }) => bots.standard(state, toAct[0], { content, random: new Random('hint') }).reason;

function expectFigures(reason) {
  expect(reason).toMatch(/\d.*\.$/);
  expect(reason).not.toMatch(/undefined|null|NaN|Infinity|false|\[object|\d\.\d{3}|\.\./);
  expect(reason.length, reason).toBeLessThan(280);
}

/** Plays fights of every kind, stories and Tournaments to their ends. */
function playGames(count, bot) {
  for (let seed = 0; seed < count; seed++) {
    const random = new Random(`reasons ${seed}`);
    const dice = new FastDice(random);
    const state = rules.setup(anyGame(seed, random), content, dice);
    playOut(rules, state, { botFor: () => bot, context: { content, random, steps: 1 }, dice });
  }
}

test.each([
  ['standard', 7],
  ['greedy', 7],
  ['expert', 5],
  ['random', 5],
])('every reason that %s gives in whole games names figures', (name, games) => {
  playGames(games, (state, seat, context) => {
    const choice = bots[name](state, seat, context);
    expectFigures(choice.reason);
    return choice;
  });
});

test('any legal answer in a fight can be put into figures', () => {
  playGames(5, (state, seat, context) => {
    for (const action of rules.candidates(state, seat, content)) expectFigures(reasonFor(state, seat, action));
    return bots.standard(state, seat, context);
  });
});

test('wording a reason changes neither the choice nor the state', () => {
  playGames(3, (state, seat, context) => {
    const before = JSON.stringify(state);
    const choice = bots.standard(state, seat, context);
    expect(JSON.stringify(state)).toBe(before);
    expect(actionOf(bots.standard, state, seat, context)).toEqual(choice.action);
    return choice;
  });
});

test('a simulation words no reason', () => {
  let [chosen, worded] = [0, 0];
  const counting = reasoning((state, seat, context) => {
    chosen++;
    return { action: actionOf(bots.standard, state, seat, context), why: () => `${++worded}` };
  });
  playGames(1, counting);
  expect([chosen > 0, worded]).toEqual([true, 0]);
});

test('the figures are those of the position', () => {
  const stage = midRound({ p1: [0, 2, 2], o1: [3] }, hero(), thug({ temperament: 'wall' }));
  expect(hint(stage)).toBe(
    'Strips 1 of Thug’s 3 moves and does 1 damage, for 1 move. It lands 44% of the time against 2 Jabs, a guard that loses about 1 move. Fling would do 3 for 2, at 44%.',
  );
  expect(hint(stage.attack('Fling'))).toBe(
    'As a Wall does. Stakes 2 punches to stop 3 damage and the loss of 2 moves and take over the attack, 56% of the time.',
  );
  stage.defend({ Jab: 2 }, [1, 1]).o1.energy = 5;
  expect(hint(stage)).toBe('A knockout takes 5 damage. This does 5, and cannot be stopped.');
});
