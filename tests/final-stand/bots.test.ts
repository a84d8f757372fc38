import { describe, expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { copyFight } from '../../src/games/final-stand/advice/imagined.ts';
import { WORTH } from '../../src/games/final-stand/advice/worth.ts';
import { KEEN } from '../../src/games/final-stand/bots/keen.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { playOn, winnerOf } from '../../src/games/final-stand/bots/playouts.ts';
import { partyChance } from '../../src/games/final-stand/bots/simulation.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { fight, hero, midRound, piles, rules, thug } from './stage.ts';

const choice = (bot, { state, toAct }) =>
  finalStand.bots[bot](state, toAct[0], { content, random: new Random('bot'), steps: 2000 }).action;

describe('greedy', () => {
  const picked = (moves, specials) => {
    const stage = midRound({ o1: moves }, hero(), thug({ specials, chi: 9 }));
    const action = choice('greedy', stage);
    expect(action).toMatchObject({ improvise: 0, charge: 0, ability: false });
    return stage.o1.sheet.attacks[action.technique].name;
  };

  test('it plays the most damage, then the cheapest, then the most moves lost, then the first listed', () => {
    expect(picked([2, 2, 2], [])).toBe('Heavy Kick');
    expect(picked([2, 0, 2], ['Crushing Grasp'])).toBe('Crushing Grasp');
    expect(picked([2, 0, 2], [])).toBe('Fling');
    expect(picked([2], ['Praying Hands', 'Feral Fist'])).toBe('Praying Hands');
  });

  test('it meets 3 or more damage, boosts included, with one die of its likeliest basic defence', () => {
    const against = (name, more) =>
      choice(
        'greedy',
        midRound({ o1: [2, 2, 2], p1: [2, 2] }, hero('Smooth Operator', { form: 'Monkey' })).attack(name, more),
      );
    expect(against('Light Kick')).toMatchObject({ type: 'take' });
    expect(against('Light Kick', { charge: 1 })).toMatchObject({ dice: [0, 0, 1, 0], ability: false });
    expect(against('Heavy Punch').dice).toEqual([1, 0, 0, 0]);
    expect(against('Fling').dice).toEqual([0, 1, 0, 0]);
  });

  test('it loses moves from its largest pile, and places dice evenly', () => {
    expect(
      choice(
        'greedy',
        midRound({ o1: [0, 0, 2], p1: [1, 4] })
          .attack('Fling')
          .take(),
      ).moves,
    ).toEqual(piles(0, 2));
    const drunk = fight([hero(null, { style: 'Drunken', form: 'Panda' })]).answer({ type: 'roll' });
    expect(choice('greedy', drunk).dice).toEqual(piles(1, 1, 1));
    expect(choice('greedy', drunk.answer(choice('greedy', drunk)))).toMatchObject({ burn: 0, place: piles(2, 2, 1) });
  });
});

describe.each(['standard', 'expert'])('%s', (bot) => {
  test('it boosts a blow into a sure KO, and shows Flair with the moves left over', () => {
    const stage = midRound({ p1: [3, 2] });
    stage.o1.energy = 7;
    stage.answer(choice(bot, stage));
    expect([stage.state.fight.winner, stage.p1.standing.flair]).toEqual(['party', 3]);
  });

  test('it powers up to stay on its feet', () => {
    const stage = midRound({ o1: [0, 2] }, hero(null, { chi: 9 }));
    stage.p1.energy = 2;
    expect(stage.answer(choice(bot, stage.attack('Heavy Kick'))).p1.down).toBe(false);
  });
});

test('the expert finds that a throw must strip the foe’s only kick before its own kick goes in', () => {
  const stage = midRound({ p1: [0, 1, 1], o1: [0, 1] });
  stage.p1.energy = 1;
  stage.o1.energy = 3;
  expect(stage.p1.sheet.attacks[choice('expert', stage).technique].name).toBe('Take-Down');
});

test('standard beats greedy, and greedy beats random', () => {
  const chance = (bots, runs) => partyChance({ party: [hero()], opponents: [hero()], bots }, runs);
  expect(chance(['greedy', 'random'], 500)).toBeGreaterThan(0.6);
  expect(chance(['standard', 'greedy'], 500)).toBeGreaterThan(0.8);
});

test('the rules of thumb that the expert imagines itself by beat the standard bot’s', () => {
  const dice = new FastDice(new Random('keen'));
  const opening = rules.setup(matchupInput({ party: [hero()], opponents: [hero()], chi: 6 }), content, dice);
  const winsOf = (weights) =>
    Array.from({ length: 1000 }, () => copyFight(opening)).filter((state) => {
      playOn(state, dice, { id: 'p1', weights });
      return winnerOf(state) === 'party';
    }).length;
  expect(winsOf(KEEN)).toBeGreaterThan(winsOf(WORTH));
});
