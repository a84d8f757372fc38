import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { FACES } from '../../src/engine/dice/dice.ts';
import { chanceThat, possibilities } from '../../src/engine/dice/enumerated.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { withDice } from '../../src/engine/dice/scripted.ts';
import { seededFaces } from '../../src/engine/dice/seeded.ts';
import { Random } from '../../src/engine/random.ts';

test('scripted dice must all be used, and must suffice', () => {
  expect(withDice([2, 3, 6], (dice) => dice.successes(3, 3, 'kick', 'a'))).toBe(2);
  expect(() => withDice([2, 3], (dice) => dice.face('d3', 'a'))).toThrow('never rolled: 3');
  expect(() => withDice([], (dice) => dice.test(4, 'block', 'a'))).toThrow('ran out at the block roll');
});

test('a foregone test rolls no die', () => {
  expect(withDice([], (dice) => [dice.test(1, 'x', 'a'), dice.test(7, 'x', 'a')])).toEqual([true, false]);
});

test('a graded die shows a target only if it can miss', () => {
  const rolls = withDice([4, 4], (dice) => {
    dice.grade([3, 6], 'hit', 'a');
    dice.grade([1, 3, 5], 'points', 'a');
    return dice.rolls;
  });
  expect(rolls.map(({ need }) => need)).toEqual([3, undefined]);
});

test('enumerated dice give the odds that counting every face gives', () => {
  const play = (dice) => dice.successes(2, 5, 'x', 'a') * 10 + dice.grade([3, 6], 'x', 'a');
  const byFace = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => withDice([a, b, c], play))));
  const all = possibilities(play);
  expect(all).toHaveLength(9);
  for (const result of new Set(byFace)) {
    expect(chanceThat(all, (other) => other === result)).toBeCloseTo(
      byFace.filter((other) => other === result).length / 216,
      12,
    );
  }
});

test('seeded dice follow the published recipe', () => {
  const bytes = [0, 1].flatMap((block) => [...createHmac('sha256', 'seed').update(`7/${block}`).digest()]);
  const faces = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
  const faceAt = seededFaces('seed', 7);
  expect(faces.map((_, index) => faceAt(index))).toEqual(faces);
});

test.each([
  ['seeded', (n) => seededFaces('fair', n)(0)],
  ['fast, first of neighbouring seeds', (n) => new FastDice(new Random(String(n))).face()],
])('%s dice are fair', (_, roll) => {
  const faces = Array.from({ length: 12_000 }, (_, n) => roll(n));
  const chiSquared = FACES.reduce(
    (sum, face) => sum + (faces.filter((other) => other === face).length - 2000) ** 2 / 2000,
    0,
  );
  // Fair dice pass this bound 999 times in 1,000.
  expect(chiSquared).toBeLessThan(20.5);
});
