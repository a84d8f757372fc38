import { pathToFileURL } from 'node:url';
import { makeCharacter } from '../src/games/final-stand/characters/character.ts';
import { evenly } from '../src/games/final-stand/characters/piles.ts';
import { builtIn } from '../src/games/final-stand/content/content.ts';
import type { Sheet } from '../src/games/final-stand/types.ts';

/** All 144 Ways, with an even split and no stereotype. */
export const WAYS: Sheet[] = builtIn.styles.flatMap((style) =>
  builtIn.forms.map((form) => {
    const split = evenly(style.action + form.action);
    return makeCharacter({ stereotype: null, style: style.name, form: form.name, split }, builtIn);
  }),
);

/** Prints a measurement's figures when its file is the one being run. Arguments are passed on as numbers. */
export function printIfMain(url: string, measure: (...sizes: number[]) => unknown): void {
  const [, script = '', ...sizes] = process.argv;
  if (url === pathToFileURL(script).href) console.log(JSON.stringify(measure(...sizes.map(Number)), null, 2));
}
