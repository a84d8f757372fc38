import books from 'icon:bookshelf';
import type { ReactNode } from 'react';
import type { Reading } from '../../../engine/text/sheet.ts';
import {
  type Entrant,
  MAX_NAME,
  type Player,
  type Prices,
  type Roster,
  type Terrain,
} from '../../../games/last-stand/model/index.ts';
import {
  readHero,
  readRoster,
  readTerrain,
  rosterGrid,
  writeHero,
  writeRoster,
  writeTerrain,
} from '../../../games/last-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { downloadWithPictures } from '../../pictures/files.ts';
import type { Preview, ShelfSection } from '../../screens.ts';
import { shelve } from '../../shelf/useShelf.ts';
import { RosterPreview } from '../roster/RosterPreview.tsx';
import { UnitCard } from '../units/UnitCard.tsx';

/** Puts something on the shelf, or offers it as a file. */
export function Keep<T>({ file, value, whyNot }: { file: FileKind<T>; value: T; whyNot?: string | null }): ReactNode {
  const { kind, extension, nameOf, write } = file;
  return (
    <div className="row">
      <Button
        small
        icon={books}
        whyNot={whyNot}
        onClick={() => shelve({ kind, name: nameOf(value), text: write(value) })}
      >
        Shelve
      </Button>
      <Button small whyNot={whyNot} onClick={() => downloadWithPictures(nameOf(value), extension, write(value))}>
        Export
      </Button>
    </div>
  );
}

/** One kind of thing that goes to and from a file. */
export interface FileKind<T> extends Pick<ShelfSection, 'kind' | 'extension'> {
  example: string;
  nameOf(value: T): string;
  read(text: string): Reading<T>;
  write(value: T): string;
  preview?: Preview<T>;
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

export function rosterPreview(prices?: Prices): Preview<Roster> {
  return { check: rosterGrid, render: (props) => <RosterPreview {...props} prices={prices} /> };
}

export const ROSTER_FILE: FileKind<Roster> = {
  kind: 'roster',
  extension: 'csv',
  example: 'name,quality,rules,count\nBog Rat,6+,,12\nSlinger,5+,Shooter (short),6',
  nameOf: nameOfAll,
  read: readRoster,
  write: writeRoster,
  preview: rosterPreview(),
};

export const TERRAIN_FILE: FileKind<Terrain> = {
  kind: 'table',
  extension: 'yaml',
  example: 'The text of an exported table',
  nameOf: ({ name }) => name,
  read: readTerrain,
  write: writeTerrain,
};

/** The party as a campaign leaves it, to be kept for another. */
export function Veterans({ players }: { players: readonly Player[] }): ReactNode {
  return players.map(({ seat, heroes, points }, tint) => (
    <div key={seat} className="panel ls-member">
      <div className="stack">
        {heroes.map((hero) => (
          <UnitCard key={hero.id} unit={hero} side="heroes" tint={tint} />
        ))}
      </div>
      <Keep file={HERO_FILE} value={{ heroes, points }} />
    </div>
  ));
}
