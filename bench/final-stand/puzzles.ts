/** How long a puzzle takes to make, and how its grades and kinds fall. */

import { makePuzzle } from '../../src/games/final-stand/puzzles/make.ts';
import { HARDEST, PUZZLE_KINDS } from '../../src/games/final-stand/puzzles/puzzle.ts';
import { atLeast, type Figure, processorTime, quantile } from '../figures.ts';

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
  const within = (grades: number) => made.filter(({ grade, asked }) => Math.abs(grade - asked) <= grades).length;
  return [
    {
      what: `Processor time to make a puzzle, over ${count}`,
      value: `median ${seconds(0.5)} s, nine in ten ${seconds(0.9)} s, longest ${seconds(1)} s`,
    },
    { what: 'Kinds', value: spread('kind', PUZZLE_KINDS) },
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
