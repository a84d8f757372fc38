import type { Reading } from '../../../engine/text/sheet.ts';
import type { Roster } from '../../../games/last-stand/model/army.ts';
import type { Entrant } from '../../../games/last-stand/model/input.ts';
import type { Terrain } from '../../../games/last-stand/model/terrain.ts';
import { MAX_NAME } from '../../../games/last-stand/model/unit.ts';
import { readRoster, writeRoster } from '../../../games/last-stand/sheets/roster.ts';
import { readTable, writeTable } from '../../../games/last-stand/sheets/table.ts';
import { readHero, writeHero } from '../../../games/last-stand/sheets/unit.ts';
import type { ShelfSection } from '../../screens.ts';

/** One kind of thing that goes to and from a file. */
export interface FileKind<T> extends Pick<ShelfSection, 'kind' | 'extension'> {
  example: string;
  nameOf(value: T): string;
  read(text: string): Reading<T>;
  write(value: T): string;
}

function nameOfAll([first, ...others]: readonly { name: string }[]): string {
  const name = first?.name ?? '';
  return others.length > 0 ? `${name.slice(0, MAX_NAME - 16)} and ${others.length} more` : name;
}

export const HERO_FILE: FileKind<Entrant> = {
  kind: 'hero',
  extension: 'yaml',
  example: 'Marsh Warden: 3+, Armored, Shooter (medium)',
  nameOf: ({ heroes }) => nameOfAll(heroes),
  read: readHero,
  write: writeHero,
};

export const ROSTER_FILE: FileKind<Roster> = {
  kind: 'roster',
  extension: 'csv',
  example: 'name,quality,rules,count\nBog Rat,6+,,12\nSlinger,5+,Shooter (short),6',
  nameOf: nameOfAll,
  read: readRoster,
  write: writeRoster,
};

export const TABLE_FILE: FileKind<Terrain> = {
  kind: 'table',
  extension: 'yaml',
  example: 'The text of an exported table',
  nameOf: ({ name }) => name,
  read: readTable,
  write: writeTable,
};
