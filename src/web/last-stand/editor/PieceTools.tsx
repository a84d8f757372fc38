import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/text/words.ts';
import {
  BOARD_SIZE,
  INCH,
  LOOKS,
  type Look,
  type Piece,
  type Point,
  TERRAIN_KINDS,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { toggled } from '../../kit/fields.tsx';
import { bearing, middle, mix, polar, shifted, sides, span } from '../art/shapes.ts';
import { onTable } from '../board/camera.ts';
import { DeckTools } from './DeckTools.tsx';
import { withKinds } from './ways.ts';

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
      {piece.kinds.includes('deck') && <DeckTools deck={piece} onChange={onChange} />}
      <fieldset>
        <legend className="field-label">Counts as</legend>
        <div className="ls-chips">
          {TERRAIN_KINDS.map((kind) => {
            const kinds = toggled(piece.kinds, kind);
            return (
              <Button
                key={kind}
                small
                aria-pressed={piece.kinds.includes(kind)}
                whyNot={kinds.length === 0 && 'A piece needs at least one kind.'}
                onClick={() => onChange(withKinds(piece, kinds))}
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

/** The length and width, in inches, of the looks that start as oblongs. The rest start round. */
const OBLONGS: Partial<Record<Look, [number, number]>> = {
  wall: [6, 0.6],
  hedge: [7, 0.8],
  building: [6, 4],
  ruin: [5, 5],
  crops: [6, 5],
  roof: [5, 4.5],
  rampart: [7, 4],
};
const ROUND = [2.8, 2.4, 2.9, 2.5, 3, 2.3, 2.7, 2.5];

export function newPiece(look: Look, at: Point): Piece {
  const [long, wide] = (OBLONGS[look] ?? []).map((size) => (size * INCH) / 2);
  const corners =
    long && wide
      ? [shifted(at, -long, -wide), shifted(at, long, -wide), shifted(at, long, wide), shifted(at, -long, wide)]
      : ROUND.map((radius, step) => polar(at, (step * Math.PI) / 4, radius * INCH));
  return withKinds(moved({ look, kinds: [], corners }, 0, 0), LOOKS[look]);
}

/** It stops at the table's edge with its shape kept. */
export function moved(piece: Piece, dx: number, dy: number): Piece {
  const limited = (axis: 'x' | 'y', by: number): number => {
    const values = piece.corners.map((corner) => corner[axis]);
    return Math.max(-Math.min(...values), Math.min(BOARD_SIZE - Math.max(...values), by));
  };
  return { ...piece, corners: piece.corners.map((at) => onTable(shifted(at, limited('x', dx), limited('y', dy)))) };
}

/** Turned clockwise and scaled about its middle. */
function turned(piece: Piece, degrees: number, scale = 1): Piece {
  const centre = middle(piece.corners);
  const swing = (at: Point): Point =>
    polar(centre, bearing(centre, at) + (degrees * Math.PI) / 180, span(centre, at) * scale);
  return moved({ ...piece, corners: piece.corners.map(swing) }, 0, 0);
}

/** The handles half-way along each side, which become corners when they are dragged. */
export function midpoints(piece: Piece): Point[] {
  return sides(piece.corners).map(([a, b]) => mix(a, b, 0.5));
}
