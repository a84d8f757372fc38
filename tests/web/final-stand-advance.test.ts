import { expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { SPECTATOR } from '../../src/engine/game.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { advance } from '../../src/web/final-stand/playback/advance.ts';

const { rules, bots, presets } = finalStand;
const content = finalStand.content();

test('a round that is shown as far as its roll has the right number, and no dice still to roll', () => {
  const random = new Random('rounds');
  const dice = new FastDice(random);
  const state = rules.setup(presets.quick(random, content), content, dice);
  let view: unknown;
  const events = [];
  while (!events.some(({ type }) => type === 'round-began')) {
    const [seat] = rules.toAct(state);
    view = structuredClone(rules.view(state, SPECTATOR));
    events.length = 0;
    rules.apply(state, seat, bots.standard(state, seat, { content, random }).action, dice, (event) =>
      events.push(event),
    );
  }
  expect(view.fight.bouts).toMatchObject([{ step: 'prepare' }]);

  const shown = events.slice(0, events.findIndex(({ type }) => type === 'rolled') + 1).reduce(advance, view);
  expect(shown.fighters).toMatchObject([{ rounds: 1 }, { rounds: 1 }]);
  expect(shown.fight.bouts).toMatchObject([{ step: 'stance' }]);
});
