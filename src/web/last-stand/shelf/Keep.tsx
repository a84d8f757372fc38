import books from 'icon:bookshelf';
import { type ReactNode, useState } from 'react';
import type { Entrant } from '../../../games/last-stand/model/input.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { download } from '../../kit/download.ts';
import { FileDrop } from '../../kit/FileDrop.tsx';
import { showProblem, toast } from '../../kit/toast.tsx';
import { shelve, useShelf } from '../../shelf/useShelf.ts';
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

/** Takes something from the shelf, or from a file that is picked, dropped or pasted. */
export function Bring<T>({ file, onBring }: { file: FileKind<T>; onBring(value: T): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const take = (text: string): void => {
    const { value, warnings } = file.read(text);
    onBring(value);
    setOpen(false);
    if (warnings.length > 0) toast(warnings.join(' '));
  };
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        Load a {file.kind}
      </Button>
      {open && (
        <Dialog title={`Load a ${file.kind}`} onClose={() => setOpen(false)}>
          <Shelved kind={file.kind} onText={take} />
          <FileDrop label={`A ${file.kind} as text`} placeholder={file.example} onText={take} />
        </Dialog>
      )}
    </>
  );
}

function Shelved({ kind, onText }: { kind: FileKind<unknown>['kind']; onText(text: string): void }): ReactNode {
  const items = useShelf(kind);
  const take = (text: string): void => {
    try {
      onText(text);
    } catch (error) {
      showProblem(error);
    }
  };
  if (items.length === 0) return <p className="muted">Your shelf holds no {kind} yet.</p>;
  return (
    <fieldset>
      <legend className="field-label">On your shelf</legend>
      <div className="row">
        {items.map(({ name, text }) => (
          <Button key={name} onClick={() => take(text)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
