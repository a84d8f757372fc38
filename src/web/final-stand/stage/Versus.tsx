import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import type { Backdrop } from '../../../games/final-stand/types.ts';
import type { Likeness } from '../art/costume.ts';
import { GOLD } from '../art/ink.ts';
import type { Beat } from '../handle.ts';
import { Actor } from './Actor.tsx';
import { Stage } from './Stage.tsx';

const MOST_BILLED = 3;

export interface VersusProps {
  backdrop: Backdrop;
  left: readonly Likeness[];
  right: readonly Likeness[];
  beat?: Beat | null;
}

function lineUp(side: readonly Likeness[], sign: number): ReactNode {
  return [...side.entries()]
    .reverse()
    .map(([place, likeness]) => (
      <Actor
        key={`${sign} ${place}`}
        likeness={likeness}
        x={sign * (195 + 105 * place)}
        y={390 - 6 * place}
        scale={1.35 - 0.09 * place}
        motes={place === 0 ? 4 : 0}
        gang={likeness.rank === 'gang' && side.length === 1 ? [6, 6] : undefined}
      />
    ));
}

/** The bill for a fight: both sides, lined up. */
export function Versus({ backdrop, left, right, beat = null }: VersusProps): ReactNode {
  const names = (side: readonly Likeness[]): string =>
    side.length > MOST_BILLED ? `${side[0]?.name} and company` : listed(side.map(({ name }) => name));
  return (
    <Stage
      beat={beat}
      backdrop={backdrop}
      label={`${names(left)} against ${names(right)}`}
      cast={
        <>
          {lineUp(left, -1)}
          {lineUp(right, 1)}
          <text className="fs-callout large" y="235" fontSize="84" fill={GOLD} transform="rotate(-5 0 235)">
            VS
          </text>
        </>
      }
    >
      <p className="fs-bill display" aria-hidden="true">
        <span>{names(left)}</span>
        <span>{names(right)}</span>
      </p>
    </Stage>
  );
}
