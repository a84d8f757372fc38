import type { ReactNode } from 'react';
import type { Likeness } from '../art/costume.ts';
import { Head } from '../art/Figure.tsx';
import { INK } from '../art/ink.ts';
import type { Face, Pose } from '../art/poses.ts';
import { Actor, useCostume } from '../stage/Actor.tsx';

/** A head in a roundel of its style's colour. */
export function Portrait({ of, face = 'stern' }: { of: Likeness; face?: Face }): ReactNode {
  const costume = useCostume(of);
  return (
    <svg className="fs-portrait" viewBox="-27 -29 54 54" style={{ background: costume.livery.glow }} aria-hidden="true">
      <path d="M-24 30Q-20 16-6 13H6Q20 16 24 30Z" fill={costume.coat} stroke={INK} strokeWidth={2} />
      <Head costume={costume} face={face} />
    </svg>
  );
}

/** A whole figure, alone. */
export function Pinup({ of, pose, aura }: { of: Likeness; pose?: Pose; aura?: boolean }): ReactNode {
  return (
    <svg className="fs-pinup" viewBox="-128 -236 256 256" aria-hidden="true">
      <Actor
        likeness={of}
        pose={pose}
        x={0}
        y={0}
        scale={of.rank === 'boss' ? 0.85 : 1}
        motes={aura ? 5 : 0}
        gang={of.rank === 'gang' ? [3, 3] : undefined}
      />
    </svg>
  );
}
