import { Argument, type Command } from 'commander';
import { secret } from '../../engine/random.ts';
import {
  HARDEST,
  KIND_NAMES,
  makePuzzle,
  PUZZLE_KINDS,
  type PuzzleKind,
  situationOf,
} from '../../games/final-stand/puzzles/index.ts';
import { oneOf, whole } from '../flags.ts';
import { exactly, print } from '../print.ts';

interface Flags {
  seed?: string;
  grade?: number;
  kind?: PuzzleKind;
  answer?: boolean;
  json?: boolean;
}

export function addPuzzle(program: Command): void {
  program
    .command('puzzle')
    .description('set a puzzle: a position in which one choice is much the best')
    .addArgument(new Argument('<game>', 'final-stand').argParser(oneOf('game with puzzles', ['final-stand'])))
    .option('--seed <text>', 'the same seed gives the same puzzle')
    .option('--grade <n>', `how hard, from 1 to ${HARDEST}`, whole(1, HARDEST))
    .option('--kind <kind>', PUZZLE_KINDS.join(', '), oneOf('kind', PUZZLE_KINDS))
    .option('--answer', 'give the answer, and why')
    .option('--json', 'print one JSON value, with the answer')
    .action((_, flags: Flags) => puzzle(flags));
}

function puzzle(flags: Flags): void {
  const { seed, kind, grade, state, seat, options } = makePuzzle(flags.seed ?? secret(4), flags);
  const question = [
    ['What gives the best chance of winning?', ...options.map(({ label }) => `- ${label}`).sort()].join('\n'),
    `For the answer, run this again with --seed ${JSON.stringify(seed)} --answer.`,
  ];
  const answer = [
    [['Choice', 'Wins'], ...options.map(({ label, chance }) => [label, exactly(chance)])],
    ...options.slice(0, 2).map(({ label, why }) => [`${label}:`, ...why].join('\n  ')),
  ];
  print(flags, {
    json: { seed, kind, grade, state, seat, options },
    text: [
      `Grade ${grade} of ${HARDEST}${flags.answer ? `, ${KIND_NAMES[kind]}` : ''}. Seed ${seed}.`,
      situationOf(state).join('\n'),
      ...(flags.answer ? answer : question),
    ],
  });
}
