export { makePuzzle } from './make.ts';
export { optionPlayed } from './played.ts';
export { HARDEST, KIND_NAMES, type Option, PUZZLE_KINDS, type Puzzle, type PuzzleKind } from './puzzle.ts';
export { meansOf, situationOf } from './situation.ts';
