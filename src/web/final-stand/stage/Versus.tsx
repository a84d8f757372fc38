import type { ReactNode } from 'react';
import type { Picture } from '../../../engine/picture.ts';
import { listed } from '../../../engine/text/words.ts';
import type { Backdrop } from '../../../games/final-stand/model/index.ts';
import { GOLD } from '../art/ink.ts';
import type { Likeness } from '../art/outfit.ts';
import { Tell } from '../parts/Tell.tsx';
import type { Beat } from '../playback/handle.ts';
import { Actor } from './Actor.tsx';
import { Stage } from './Stage.tsx';

const MOST_BILLED = 3;

export interface VersusProps {
  backdrop: Backdrop;
  picture?: Picture | undefined;
  left: readonly Likeness[];
  right: readonly Likeness[];
  beat?: Beat | null;
}

/** A side stands in ranks of three, close enough to the middle that a phone shows them all. */
function spot(place: number, size: number): { x: number; y: number; scale: number } {
  if (size === 1) return { x: 185, y: 390, scale: 1.35 };
  if (size === 2) return { x: 108 + 132 * place, y: 402 - 22 * place, scale: 1.05 };
  const [rank, file] = [Math.floor(place / 3), place % 3];
  return { x: 105 + 74 * file - 30 * rank, y: 406 - 6 * file - 48 * rank, scale: 0.98 - 0.04 * file - 0.14 * rank };
}

function lineUp(side: readonly Likeness[], sign: number): ReactNode {
  const crowd = side.length === 1 ? 6 : 3;
  // A gang stands at the back, where its crowd hides nobody.
  const ranked = side.toSorted((a, b) => Number(a.rank === 'gang') - Number(b.rank === 'gang'));
  return [...ranked.entries()].reverse().map(([place, likeness]) => {
    const { x, y, scale } = spot(place, side.length);
    return (
      <Actor
        key={`${sign} ${place}`}
        likeness={likeness}
        x={sign * x}
        y={y}
        scale={scale}
        restless={side.length < 3}
        motes={side.length === 1 ? 4 : 0}
        gang={likeness.rank === 'gang' && side.length < 3 ? [crowd, crowd] : undefined}
      />
    );
  });
}

/** The bill for a fight: both sides, lined up. */
export function Versus({ backdrop, picture, left, right, beat = null }: VersusProps): ReactNode {
  const names = (side: readonly Likeness[]): string =>
    side.length > MOST_BILLED ? `${side[0]?.name} and company` : listed(side.map(({ name }) => name));
  const height = left.length > 1 ? 175 : 235;
  return (
    <Stage
      beat={beat}
      backdrop={backdrop}
      picture={picture}
      label={`${names(left)} against ${names(right)}`}
      cast={
        <>
          {lineUp(left, -1)}
          {lineUp(right, 1)}
          <text className="fs-callout large" y={height} fontSize="84" fill={GOLD} transform={`rotate(-5 0 ${height})`}>
            VS
          </text>
        </>
      }
    >
      <div className="fs-bill">
        {[left, right].map((side) => (
          <p key={side === left ? 'left' : 'right'}>
            <span className="display" aria-hidden="true">
              {names(side)}
            </span>
            <small>
              {[...new Set(side.flatMap(({ temperament }) => temperament ?? []))].map((temperament) => (
                <Tell key={temperament} of={temperament} />
              ))}
            </small>
          </p>
        ))}
      </div>
    </Stage>
  );
}
