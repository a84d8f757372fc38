import type { Command } from 'commander';
import { parse } from 'yaml';
import { secret } from '../../engine/random.ts';
import { listed } from '../../engine/text/words.ts';
import { generateTerrain } from '../../games/last-stand/bots/index.ts';
import { THEMES, type Theme } from '../../games/last-stand/model/index.ts';
import { readTerrain, writeTerrain } from '../../games/last-stand/sheets/index.ts';
import { fromFile, warned, withPicturesRead } from '../files.ts';
import { oneOf } from '../flags.ts';
import { print } from '../print.ts';

interface Flags {
  seed?: string;
  theme?: Theme;
  decks?: boolean;
  json?: boolean;
}

export function addTable(program: Command): void {
  program
    .command('table')
    .description('check a table of terrain, or draw a new one, and print it as a file')
    .argument('[file]', 'a table to check')
    .option('--seed <text>', 'the same seed gives the same table')
    .option('--theme <name>', listed(THEMES, 'or'), oneOf('theme', THEMES))
    .option('--decks', 'with roofs, ramparts or crags to climb')
    .option('--json', 'print one JSON value')
    .action(async (file: string | undefined, flags: Flags) => {
      const terrain =
        file === undefined
          ? generateTerrain(flags.seed ?? secret(4), flags.theme, flags)
          : warned(await fromFile(file, readTerrain));
      const yaml = writeTerrain(terrain);
      print(flags, { json: parse(yaml), text: [(await withPicturesRead(yaml)).trimEnd()] });
    });
}
