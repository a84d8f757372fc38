/** How long a puzzle takes to make, and how its grades, kinds, answers and fighters fall. */

import { askedIn } from '../../src/games/final-stand/puzzles/answers.ts';
import { makePuzzle } from '../../src/games/final-stand/puzzles/make.ts';
import { motifOf } from '../../src/games/final-stand/puzzles/motifs.ts';
import { HARDEST, PUZZLE_KINDS } from '../../src/games/final-stand/puzzles/puzzle.ts';
import { atLeast, type Figure, processorTime, quantile } from '../figures.ts';

/** The share of each value, the commonest first. */
function shares(values: unknown[]): string {
  return [...new Set(values)]
    .map((value) => ({ value, times: values.filter((other) => other === value).length }))
    .sort((a, b) => b.times - a.times)
    .map(({ value, times }) => `${value}: ${Math.round((100 * times) / values.length)}%`)
    .join(', ');
}

export function puzzles(count = 200): Figure[] {
  const made = Array.from({ length: count }, (_, index) => {
    const [asked, start] = [1 + (index % HARDEST), processorTime()];
    return { ...makePuzzle(`bench ${index}`, { grade: asked }), asked, seconds: (processorTime() - start) / 1000 };
  });
  const seconds = (q: number) =>
    quantile(
      made.map((puzzle) => puzzle.seconds),
      q,
    ).toFixed(2);
  const spread = (field: 'kind' | 'grade', values: readonly unknown[]) =>
    values.map((value) => `${value}: ${made.filter((puzzle) => puzzle[field] === value).length}`).join(', ');
  const moments = made.map(({ kind, state, options }) => ({ kind, ...askedIn(state), answer: options[0].action }));
  const within = (grades: number) => made.filter(({ grade, asked }) => Math.abs(grade - asked) <= grades).length;
  return [
    {
      what: `Processor time to make a puzzle, over ${count}`,
      value: `median ${seconds(0.5)} s, nine in ten ${seconds(0.9)} s, longest ${seconds(1)} s`,
    },
    { what: 'Kinds', value: spread('kind', PUZZLE_KINDS) },
    ...PUZZLE_KINDS.map((kind) => {
      const ofKind = moments.filter((moment) => moment.kind === kind);
      return {
        what: `Answers to ${ofKind.length} of the kind ${kind}`,
        value: shares(ofKind.map((moment) => motifOf(moment, moment.answer))),
      };
    }),
    { what: 'The hero’s energy', value: shares(moments.map(({ me }) => me.energy)) },
    { what: 'The foe', value: shares(moments.map(({ foe }) => foe.sheet.rank)) },
    { what: 'The foe’s energy', value: shares(moments.map(({ foe }) => foe.energy)) },
    { what: 'Grades, each asked for as often', value: spread('grade', [...new Set(made.map(({ asked }) => asked))]) },
    { what: 'Of the grade asked for', value: `${within(0)}, and ${within(1)} within one` },
    atLeast(
      'The least by which an answer beats the next best',
      Math.min(...made.map(({ options: [best, next] }) => 100 * (best.chance - next.chance))),
      10,
      (points) => `${points.toFixed(1)} points`,
    ),
  ];
}
