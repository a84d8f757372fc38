import { type ReactNode, useMemo } from 'react';
import { InputError } from '../../../engine/errors.ts';
import type { Reading } from '../../../engine/text/sheet.ts';
import { builtIn } from '../../../games/final-stand/content/index.ts';
import type { Content, Sheet } from '../../../games/final-stand/model/index.ts';
import { readFighter, writeFighter } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import { downloadWithPictures } from '../../pictures/files.ts';
import type { ShelfSection } from '../../screens.ts';
import { Bring } from '../../shelf/Bring.tsx';
import { shelve } from '../../shelf/useShelf.ts';
import { SheetCard } from './SheetCard.tsx';

type SheetKind = 'character' | 'opponent';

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

/** Puts a sheet on the shelf, or into a file. It spells out all that the book lacks, so it needs no pack to be read. */
export function KeepButtons({ sheet }: { sheet: Sheet }): ReactNode {
  const text = (): string => writeFighter(sheet, builtIn);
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
      <Button whyNot={whyNot} onClick={() => downloadWithPictures(sheet.name, 'yaml', text())}>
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

export function BringButton({ kind, content, onSheet }: BringProps): ReactNode {
  return (
    <Bring
      kind={kind}
      example="Lightning Feng, the Smooth Operator, Way of the Hunting Tiger, 6/2/2"
      read={(text) => readAs(kind, text, content)}
      onBring={onSheet}
    />
  );
}
