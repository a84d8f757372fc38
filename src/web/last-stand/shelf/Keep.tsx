import books from 'icon:bookshelf';
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { shelve } from '../../shelf/useShelf.ts';
import type { FileKind } from './files.ts';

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
      <Button small whyNot={whyNot} onClick={() => download(nameOf(value), extension, write(value))}>
        Export
      </Button>
    </div>
  );
}
