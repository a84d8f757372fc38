import { type ReactNode, useMemo } from 'react';
import { InputError } from '../../../engine/errors.ts';
import type { Reading } from '../../../engine/text/sheet.ts';
import { builtIn } from '../../../games/final-stand/content/content.ts';
import { readFighter } from '../../../games/final-stand/sheets/read.ts';
import { writeFighter } from '../../../games/final-stand/sheets/write.ts';
import type { Content, Sheet } from '../../../games/final-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import { download } from '../../kit/download.ts';
import { FileDrop } from '../../kit/FileDrop.tsx';
import { showProblem, toast } from '../../kit/toast.tsx';
import type { ShelfSection } from '../../screens.ts';
import { shelve, useShelf } from '../../shelf/useShelf.ts';
import { Opener } from '../parts/Opener.tsx';
import { SheetCard } from './SheetCard.tsx';

export type SheetKind = 'character' | 'opponent';

function readAs(kind: SheetKind, text: string, content: Content): Reading<Sheet> {
  const { value: sheet, warnings } = readFighter(text, content);
  if (kind === 'character' && sheet.stereotype === null) {
    throw new InputError(`${sheet.name} has no stereotype, so it is an opponent and not a character`);
  }
  return { value: sheet, warnings };
}

function ShelvedCard({ text }: { text: string }): ReactNode {
  return <SheetCard sheet={useMemo(() => readFighter(text, builtIn).value, [text])} />;
}

function section(kind: SheetKind, title: string): ShelfSection {
  const read: ShelfSection['read'] = (text) => {
    const { value: sheet, warnings } = readAs(kind, text, builtIn);
    return { name: sheet.name, text: writeFighter(sheet, builtIn), warnings };
  };
  return { kind, title, extension: 'yaml', read, Card: ShelvedCard };
}

export const SHELF = [section('character', 'Characters'), section('opponent', 'Opponents')];

/** Puts a sheet on the shelf, or into a file. */
export function KeepButtons({ sheet, content }: { sheet: Sheet; content: Content }): ReactNode {
  const text = (): string => writeFighter(sheet, content);
  const whyNot = !sheet.name.trim() && 'Give it a name first.';
  return (
    <>
      <Button
        whyNot={whyNot}
        onClick={() =>
          shelve({ kind: sheet.stereotype ? 'character' : 'opponent', name: sheet.name.trim(), text: text() })
        }
      >
        Keep on shelf
      </Button>
      <Button whyNot={whyNot} onClick={() => download(sheet.name, 'yaml', text())}>
        Export
      </Button>
    </>
  );
}

interface BringProps {
  kind: SheetKind;
  content: Content;
  onSheet(sheet: Sheet): void;
}

function Sources({ kind, content, onSheet }: BringProps): ReactNode {
  const shelved = useShelf(kind);
  const take = (text: string): void => {
    const { value, warnings } = readAs(kind, text, content);
    if (warnings.length > 0) toast(warnings.join(' '));
    onSheet(value);
  };
  const takeShelved = (text: string): void => {
    try {
      take(text);
    } catch (error) {
      showProblem(error);
    }
  };
  return (
    <>
      <div className="row">
        {shelved.length === 0 && <p className="muted">Your shelf has no {kind}s yet.</p>}
        {shelved.map(({ name, text }) => (
          <Button key={name} onClick={() => takeShelved(text)}>
            {name}
          </Button>
        ))}
      </div>
      <FileDrop
        label="A sheet"
        placeholder="Lightning Feng, the Smooth Operator, Way of the Hunting Tiger, 6/2/2"
        onText={take}
      />
    </>
  );
}

/** Takes a sheet from the shelf, a file or pasted text. */
export function BringButton({ kind, content, onSheet }: BringProps): ReactNode {
  return (
    <Opener label="Shelf or file" title={kind === 'character' ? 'Bring a character' : 'Bring an opponent'}>
      {(close) => (
        <Sources
          kind={kind}
          content={content}
          onSheet={(sheet) => {
            onSheet(sheet);
            close();
          }}
        />
      )}
    </Opener>
  );
}
