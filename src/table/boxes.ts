import type { GameBox, GameId } from '../engine/box.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Box } from './table.ts';

/** Forgets which game a box holds. That is safe because a table only hands a box what came out of it. */
export function anyBox<T extends GameTypes>(box: GameBox<T>): Box {
  return box as unknown as Box;
}

/** Each game is loaded when it is first wanted, which keeps it out of the page's first download. */
export async function loadBox(game: GameId): Promise<Box> {
  switch (game) {
    case 'final-stand':
      return anyBox((await import('../games/final-stand/box.ts')).finalStand);
    case 'last-stand':
      return anyBox((await import('../games/last-stand/box.ts')).lastStand);
  }
}
