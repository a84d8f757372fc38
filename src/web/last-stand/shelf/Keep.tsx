import books from 'icon:bookshelf';
import type { ReactNode } from 'react';
import type { Entrant } from '../../../games/last-stand/model/input.ts';
import { Button } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { shelve } from '../../shelf/useShelf.ts';
import { type FileKind, HERO_FILE } from './files.ts';

/** Puts things on the shelf, or offers them as files. */
export function Keep<T>({
  file,
  values,
  whyNot,
}: {
  file: FileKind<T>;
  values: T[];
  whyNot?: string | null;
}): ReactNode {
  const each = (deed: (name: string, text: string) => unknown) => () => {
    for (const value of values) deed(file.nameOf(value), file.write(value));
  };
  return (
    <div className="row">
      <Button
        small
        icon={books}
        whyNot={whyNot}
        onClick={each((name, text) => shelve({ kind: file.kind, name, text }))}
      >
        Shelve
      </Button>
      <Button small whyNot={whyNot} onClick={each((name, text) => download(name, file.extension, text))}>
        Export
      </Button>
    </div>
  );
}

/** Each model has a sheet of its own, and the first carries the player's points. */
export function KeepHeroes({
  entrant: { heroes, points },
  whyNot,
}: {
  entrant: Entrant;
  whyNot?: string | null;
}): ReactNode {
  const sheets = heroes.map((hero, place) => ({ heroes: [hero], points: points && place > 0 ? 0 : points }));
  return <Keep file={HERO_FILE} values={sheets} whyNot={whyNot} />;
}
