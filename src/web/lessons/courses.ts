import type { BookId } from '../../engine/box.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Lesson } from '../../engine/lesson.ts';
import { lessons as finalStand } from '../../games/final-stand/lessons/index.ts';
import { lessons as lastStand } from '../../games/last-stand/lessons/index.ts';

/** A game's lessons in order, and the real game that they lead to. */
export interface Course {
  game: BookId;
  lessons: readonly Lesson<GameTypes>[];
  realGame: { preset: string; name: string };
}

export const COURSES: readonly Course[] = [
  { game: 'final-stand', lessons: anyLessons(finalStand), realGame: { preset: 'quick', name: 'Quick fight' } },
  { game: 'last-stand', lessons: anyLessons(lastStand), realGame: { preset: 'quick', name: 'Quick stand' } },
];

/** Forgetting the game is safe: a lesson is only handed moves from the table that it set. */
function anyLessons<T extends GameTypes>(lessons: readonly Lesson<T>[]): readonly Lesson<GameTypes>[] {
  return lessons as unknown as readonly Lesson<GameTypes>[];
}

/** What the player's record calls it, and its address under `#/lessons`. */
export function keyOf({ game }: Course, { id }: Lesson<GameTypes>): string {
  return `${game}/${id}`;
}
