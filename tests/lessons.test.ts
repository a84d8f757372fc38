import { describe, expect, test } from 'vitest';
import { FastDice } from '../src/engine/dice/fast.ts';
import { copy } from '../src/engine/json.ts';
import { judge, PUPIL } from '../src/engine/lesson.ts';
import { Random } from '../src/engine/random.ts';
import { finalStand } from '../src/games/final-stand/box.ts';
import { WINNING } from '../src/games/final-stand/lessons/gauges.ts';
import { lessons as fights } from '../src/games/final-stand/lessons/index.ts';
import { promptsOf, suggestionsFor, unranked } from '../src/games/last-stand/advice/index.ts';
import { lastStand } from '../src/games/last-stand/box.ts';
import { lessons as stands } from '../src/games/last-stand/lessons/index.ts';
import { openTable } from '../src/table/play/opening.ts';

const courses = [
  { box: finalStand, lessons: fights },
  { box: lastStand, lessons: stands },
];
const stepsOf = (lessons) =>
  lessons.flatMap(({ id, steps }) => steps.map((make, place) => ({ name: `${id} ${place + 1}`, step: make() })));

describe.each(courses)('$box.id', ({ box, lessons }) => {
  describe.each(stepsOf(lessons))('$name', ({ step }) => {
    const { position, taught, tempting, seed } = step;

    test('opens at a table, with the pupil to move', () => {
      const { table } = openTable(box, { game: box.id, position, seed, practice: true });
      expect(box.faults(table.state)).toEqual([]);
      expect(box.rules.toAct(table.state)).toEqual([PUPIL]);
      for (const action of [taught, tempting.action]) {
        const state = copy(table.state);
        box.rules.apply(state, PUPIL, box.schemas.action.parse(action), new FastDice(new Random(seed)));
        expect(box.faults(state)).toEqual([]);
      }
    });

    test('passes the taught move, and refuses the tempting one by nine points or more', () => {
      const before = copy(position);
      expect(judge(step, taught)).toMatchObject({ passed: true, text: step.moral });
      const { passed, text, figures } = judge(step, tempting.action);
      expect(passed).toBe(false);
      expect(text).not.toBe(step.moral);
      expect(Math.max(...figures.map(({ yours, other }) => Math.abs(yours - other)))).toBeGreaterThan(0.09);
      expect(position).toEqual(before);
    });
  });
});

test.each(stepsOf(fights))('$name: the taught move wins more whole fights than the tempting one', ({ step }) => {
  const { position, taught, tempting } = step;
  expect(WINNING.of(position, taught) - WINNING.of(position, tempting.action)).toBeGreaterThan(0.04);
});

test('Chi spent on something else does not pass for a stance', () => {
  expect(judge(fights[0].steps[0](), { type: 'power-up', chi: 1 }).passed).toBe(false);
});

test.each(stands)('$id: the first move on the list does not pass every step', ({ steps }) => {
  const passes = steps.map((make) => {
    const step = make();
    const [prompt] = promptsOf(step.position, PUPIL, lastStand.rules.decision(step.position, PUPIL));
    const [first] = unranked(suggestionsFor(step.position, prompt).slice(0, 4));
    return judge(step, first.plan.action).passed;
  });
  expect(passes).toContain(false);
});
