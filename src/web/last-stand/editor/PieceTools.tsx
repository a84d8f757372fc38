import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import { INCH } from '../../../games/last-stand/geometry/measure.ts';
import { type Piece, TERRAIN_KINDS } from '../../../games/last-stand/model/terrain.ts';
import { Button } from '../../kit/Button.tsx';
import { moved, turned } from './edits.ts';

const NUDGES: [sign: string, label: string, edit: (piece: Piece) => Piece][] = [
  ['←', 'Move left', (piece) => moved(piece, -INCH, 0)],
  ['↑', 'Move up', (piece) => moved(piece, 0, -INCH)],
  ['↓', 'Move down', (piece) => moved(piece, 0, INCH)],
  ['→', 'Move right', (piece) => moved(piece, INCH, 0)],
  ['↺', 'Turn anticlockwise', (piece) => turned(piece, -15)],
  ['↻', 'Turn clockwise', (piece) => turned(piece, 15)],
  ['−', 'Shrink', (piece) => turned(piece, 0, 1 / 1.15)],
  ['+', 'Enlarge', (piece) => turned(piece, 0, 1.15)],
];

/** Edits a piece without a pointer. `onChange` is given nothing to remove it. */
export function PieceTools({ piece, onChange }: { piece: Piece; onChange(...pieces: Piece[]): void }): ReactNode {
  return (
    <>
      <div className="ls-chips">
        {NUDGES.map(([sign, label, edit]) => (
          <Button key={label} small aria-label={label} tip={label} onClick={() => onChange(edit(piece))}>
            {sign}
          </Button>
        ))}
        <Button small onClick={() => onChange()}>
          Remove
        </Button>
      </div>
      <fieldset>
        <legend className="field-label">Counts as</legend>
        <div className="ls-chips">
          {TERRAIN_KINDS.map((kind) => {
            const on = piece.kinds.includes(kind);
            const kinds = on ? piece.kinds.filter((other) => other !== kind) : [...piece.kinds, kind];
            return (
              <Button
                key={kind}
                small
                aria-pressed={on}
                whyNot={kinds.length === 0 && 'A piece needs at least one kind.'}
                onClick={() => onChange({ ...piece, kinds })}
              >
                {capitalised(kind)}
              </Button>
            );
          })}
        </div>
      </fieldset>
    </>
  );
}
