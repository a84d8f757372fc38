import type { Dice } from './dice.ts';
import { FaceDice } from './faces.ts';

export class ScriptMismatch extends Error {
  override readonly name = 'ScriptMismatch';
}

/** Runs `play` with dice that show these faces in order. Too few is an error, and so is any left unused. */
export function withDice<T>(faces: readonly number[], play: (dice: Dice & Pick<FaceDice, 'rolls'>) => T): T {
  const dice = new FaceDice(({ count, purpose, roller }, first) => {
    if (first + count > faces.length) throw new ScriptMismatch(`The dice ran out at the ${purpose} roll of ${roller}.`);
    return faces.slice(first, first + count);
  });
  const result = play(dice);
  const unused = faces.slice(dice.faces.length);
  if (unused.length > 0) throw new ScriptMismatch(`These dice were never rolled: ${unused.join(', ')}.`);
  return result;
}
