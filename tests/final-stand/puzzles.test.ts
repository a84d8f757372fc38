import { describe, expect, test } from 'vitest';
import { withDice } from '../../src/engine/dice/scripted.ts';
import { Effort } from '../../src/engine/effort.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { askedIn } from '../../src/games/final-stand/puzzles/answers.ts';
import { withoutFlair } from '../../src/games/final-stand/puzzles/fights.ts';
import { makePuzzle, optionPlayed } from '../../src/games/final-stand/puzzles/index.ts';
import { motifOf } from '../../src/games/final-stand/puzzles/motifs.ts';
import { PUZZLE_KINDS } from '../../src/games/final-stand/puzzles/puzzle.ts';
import { Solver } from '../../src/games/final-stand/puzzles/solver.ts';
import { gradeFor, ratingAfter, ratingIn } from '../../src/web/puzzles/rating.ts';
import { bruteForce, writable } from './brute-force.ts';

const { rules, schemas, faults } = finalStand;
const content = finalStand.content();
const SLOW = 120_000;

/** One of each kind. `STANDFAST_PUZZLES=10` checks ten of each. */
const SEEDS = Array.from({ length: Number(process.env.STANDFAST_PUZZLES ?? 1) }).flatMap((_, index) =>
  PUZZLE_KINDS.map((kind) => `${kind} ${index}`),
);
const make = (seed) => makePuzzle(seed, { kind: seed.split(' ')[0] });
const made = new Map();
const puzzleOf = (seed) => made.get(seed) ?? made.set(seed, make(seed)).get(seed);

describe.each(SEEDS)('the puzzle of seed %s', { timeout: SLOW }, (seed) => {
  test('has an option for every legal answer, with the chance that another solver finds', () => {
    const puzzle = puzzleOf(seed);
    const { state, seat, options } = puzzle;
    const answers = writable(state, seat);
    const chances = bruteForce(state, seat, answers);
    const legal = answers.flatMap((action, at) => (chances[at] === null ? [] : [{ action, chance: chances[at] }]));
    for (const { action, chance } of legal) expect(optionPlayed(puzzle, action)?.chance).toBeCloseTo(chance, 7);
    expect(new Set(legal.map(({ action }) => optionPlayed(puzzle, action)))).toEqual(new Set(options));
    for (const { chance } of options.slice(1)) expect(options[0].chance - chance).toBeGreaterThanOrEqual(0.1);
  });

  test('has the same chances for a script that plays only candidates', () => {
    const { state, seat, options } = JSON.parse(JSON.stringify(puzzleOf(seed)));
    const actions = options.map(({ action }) => schemas.action.parse(action));
    const chances = bruteForce(schemas.state.parse(state), seat, actions, (at, by) =>
      rules.candidates(at, by, content),
    );
    expect(chances).toEqual(options.map(({ chance }) => expect.closeTo(chance, 7)));
  });

  test('is a sound state that a fight led to', () => {
    const { state, lead } = puzzleOf(seed);
    const replayed = withDice(lead.dice, (dice) => rules.setup(lead.input, content, dice));
    for (const { seat, action, dice } of lead.actions)
      withDice(dice, (some) => rules.apply(replayed, seat, action, some));
    expect(withoutFlair(replayed)).toEqual(state);
    expect(faults(state)).toEqual([]);
  });

  test('explains each option, with forks that add up', () => {
    const { options } = puzzleOf(seed);
    expect(new Set(options.map(({ label }) => label)).size).toBe(options.length);
    for (const { why } of options) {
      expect(why.join(' ')).toMatch(/knocked out|you win/);
      expect(why.join(' ')).not.toMatch(/undefined|NaN|null/);
      const forks = why.flatMap((sentence) => /^[<>]?(\d+)% of the time/.exec(sentence)?.[1] ?? []).map(Number);
      if (forks.length > 0) expect(Math.abs(forks.reduce((a, b) => a + b) - 100)).toBeLessThan(forks.length);
    }
  });
});

test('puzzles are of every kind, and a seed repeats', { timeout: SLOW }, () => {
  expect(new Set(SEEDS.map((seed) => puzzleOf(seed).kind))).toEqual(new Set(PUZZLE_KINDS));
  expect(make(SEEDS[0])).toEqual(puzzleOf(SEEDS[0]));
});

test.each([
  ['burn', ['no Burn', 'Burn for a kick']],
  ['initiative', ['stance', 'no stance', 'pass']],
])('%s puzzles do not all have one answer', { timeout: SLOW }, (kind, motifs) => {
  const unseen = new Set(motifs);
  for (let index = 0; index < 20 && unseen.size > 0; index++) {
    const { state, options } = makePuzzle(`varied ${index}`, { kind });
    unseen.delete(motifOf(askedIn(state), options[0].action));
  }
  expect([...unseen]).toEqual([]);
});

test('a solver that runs out of steps gives no figure', { timeout: SLOW }, () => {
  const { state, options } = SEEDS.map(puzzleOf).find(({ kind }) => kind === 'burn');
  expect(new Solver({ effort: new Effort(5) }).chanceOf(askedIn(state), options[0].action)).toBeNull();
});

test('solving raises the grade that is dealt, and a miss ends the streak', () => {
  let rating = ratingIn([]);
  expect(gradeFor(rating)).toBe(1);
  for (let solved = 0; solved < 10; solved++) rating = ratingAfter(rating, gradeFor(rating), true, 5);
  expect(gradeFor(rating)).toBe(3);
  const missed = ratingAfter(rating, 3, false, 5);
  expect(missed).toMatchObject({ streak: 0, bestStreak: 10, solved: 10, tried: 11 });
  expect(missed.rating).toBeLessThan(rating.rating);
  expect(missed.at).toBeGreaterThan(rating.at);
});
