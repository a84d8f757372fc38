/** The costliest inputs, held to a count of their work. */
import { afterEach, expect, test } from 'vitest';
import { INPUTS } from '../../bench/server/inputs.ts';
import { CommonDice } from '../../src/engine/dice/common.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Effort } from '../../src/engine/effort.ts';
import { copy } from '../../src/engine/json.ts';
import { Random } from '../../src/engine/random.ts';
import { foesOf } from '../../src/games/last-stand/advice/foes.ts';
import { pathLength } from '../../src/games/last-stand/model/measure.ts';
import { checkArmy } from '../../src/games/last-stand/rules/generate-wave.ts';
import { loadBox } from '../../src/table/model/boxes.ts';

const restores: (() => void)[] = [];
afterEach(() => {
  for (const restore of restores.splice(0)) restore();
});

/** Adds up `weigh` over every call of a method, from now until the test ends. */
function counted(holder, method: string, weigh = (_self, ..._given) => 1) {
  const real = holder[method];
  const count = { total: 0 };
  holder[method] = function (...given) {
    count.total += weigh(this, ...given);
    return real.apply(this, given);
  };
  restores.push(() => Object.assign(holder, { [method]: real }));
  return count;
}

async function opened(name: string, size?: number) {
  const { request, sizes } = INPUTS.find((input) => input.name.startsWith(name));
  const { game, input, position, pack } = request(size ?? sizes[2]);
  const box = await loadBox(game);
  const content = box.content(pack);
  const dice = new FastDice(new Random('bounds'));
  const state = position ?? box.rules.setup(input, content, dice);
  const choose = (seat: string, bot = 'standard', steps = undefined) =>
    box.bots[bot](copy(state), seat, { content, random: new Random('bot'), steps });
  return { rules: box.rules, state, dice, choose };
}

test('a shuffle gives what taking from the list one at a time would, without shifting the list', () => {
  const splices = counted(Array.prototype, 'splice');
  const lists = [0, 1, 2, 7, 8, 9, 1000].map((length) => Array.from({ length }, (_, index) => index));
  const shuffled = lists.map((list) => new Random('deck').shuffled(list));
  expect(splices.total).toBe(0);
  const taken = lists.map((list) => {
    const [random, rest] = [new Random('deck'), [...list]];
    return list.flatMap(() => rest.splice(random.between(0, rest.length - 1), 1));
  });
  expect(shuffled).toEqual(taken);
});

test.each(['Types in a roster, at wave 5', 'Types in a roster, at wave 40', 'Bestiaries', 'The number of an endless'])(
  '%s: the wave is legal and well spent, after a bounded search',
  async (name) => {
    const { state, choose } = await opened(name);
    const longest = { list: 0 };
    counted(Random.prototype, 'shuffled', (_, items) => (longest.list = Math.max(longest.list, items.length)));
    const tries = counted(Effort.prototype, 'spend', (_, steps = 1) => steps);
    const { objections, spent, size } = checkArmy(choose('horde').action.army, state.limits, state.prices);
    expect(objections).toEqual([]);
    expect(size === 240 || spent >= (2 / 3) * state.limits.budget).toBe(true);
    expect(longest.list).toBeLessThan(6000);
    expect(tries.total).toBeLessThan(600_000);
  },
);

test('the odds of 180 dice on three defences are exact', async () => {
  const chanceOfAll = async (moves: number) => {
    const { rules, state } = await opened('Moves in each pile', moves);
    const { ready, options } = rules.decision(state, 'p1');
    const { dice, chance } = ready.at(-1);
    const miss = dice.reduce((product, count, index) => product * ((options[index].need - 1) / 6) ** count, 1);
    expect(chance).toBeCloseTo(1 - miss, 12);
    return dice.reduce((sum, count) => sum + count);
  };
  expect(await chanceOfAll(1)).toBeGreaterThan(1);
  expect(await chanceOfAll(60)).toBeGreaterThanOrEqual(120);
});

test('the expert plays no more at 999 energy than a few times what it does at 22', async () => {
  const rolls = counted(CommonDice.prototype, 'successes');
  const rolledAt = async (energy: number) => {
    rolls.total = 0;
    (await opened('A fighter’s energy', energy)).choose('gm', 'expert', 1000);
    return rolls.total;
  };
  expect((await rolledAt(999)) / (await rolledAt(22))).toBeLessThan(5);
});

test('among 60 spiky walls the horde’s search is bounded, gains ground, and does not depend on what is cached', async () => {
  const { rules, state, dice, choose } = await opened('Heroes who bar the way');
  const steps = counted(Effort.prototype, 'spend', (_, spent = 1) => spent);
  const { action } = choose('horde');
  // A search spends of its own share and of the whole, so each step is counted twice.
  expect(steps.total / 2).toBeLessThan(9_000_000);
  expect(choose('horde').action).toEqual(action);
  expect(pathLength(state.units.find(({ id }) => id === action.unit).at, action.path)).toBeGreaterThan(1000);
  rules.apply(state, 'horde', action, dice);
});

test('a Guard’s sight is tested about once for each leg of a path, however many Guards fire', async () => {
  const { rules, state } = await opened('Waypoints of a move', 40);
  const misses = { test: () => false };
  const measured = counted(Math, 'sqrt');
  const events = [];
  rules.apply(state, 'horde', { type: 'guard-shot', fire: true }, misses, (event) => events.push(event));
  const shots = events.filter(({ kind }) => kind === 'guard').length;
  expect(shots).toBeGreaterThan(20);
  expect(measured.total).toBeLessThan(10 * 240 * (40 + shots));
});

test('a hero weighs fewer foes when every melee can go thousands of ways', async () => {
  const foes = async (name: string) => {
    const { state } = await opened(name, 20);
    return foesOf(state, state.units[0]).length;
  };
  expect(await foes('Enemies on the table')).toBe(10);
  expect(await foes('Enemies with every rule')).toBeLessThan(4);
});
