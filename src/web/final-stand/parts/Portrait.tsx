import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { usePicture } from '../../pictures/usePicture.ts';
import { Head } from '../art/Figure.tsx';
import type { Hurt } from '../art/hurts.ts';
import { INK } from '../art/ink.ts';
import type { Likeness } from '../art/outfit.ts';
import type { Face, Pose } from '../art/poses.ts';
import { Actor, useOutfit } from '../stage/Actor.tsx';

/** A picture of someone's own, cut to a square. */
function Photo({ url, className }: { url: string; className: string }): ReactNode {
  return <img className={clsx('fs-photo', className)} src={url} alt="" draggable={false} />;
}

/** Someone's portrait, or else their head in a roundel of their style's colour. */
export function Portrait({
  of,
  hurt = 0,
  face = hurt > 2 ? 'weary' : 'stern',
}: {
  of: Likeness;
  face?: Face | undefined;
  hurt?: Hurt;
}): ReactNode {
  const outfit = useOutfit(of);
  const url = usePicture(of.portrait);
  if (url) return <Photo url={url} className={clsx('fs-portrait', { out: face === 'out' })} />;
  return (
    <svg className="fs-portrait" viewBox="-27 -29 54 54" style={{ background: outfit.livery.glow }} aria-hidden="true">
      <path d="M-24 30Q-20 16-6 13H6Q20 16 24 30Z" fill={outfit.coat} stroke={INK} strokeWidth={2} />
      <Head outfit={outfit} face={face} hurt={hurt} />
    </svg>
  );
}

/** Someone's portrait, or else their whole figure. */
export function Pinup({
  of,
  pose,
  aura,
  hurt = 0,
}: {
  of: Likeness;
  pose?: Pose;
  aura?: boolean;
  hurt?: Hurt;
}): ReactNode {
  const { stature } = useOutfit(of);
  const url = usePicture(of.portrait);
  if (url) return <Photo url={url} className="fs-pinup" />;
  return (
    <svg className="fs-pinup" viewBox="-128 -236 256 256" aria-hidden="true">
      <Actor
        likeness={of}
        pose={pose}
        x={0}
        y={0}
        scale={1 / Math.max(1, stature)}
        hurt={hurt}
        motes={aura ? 5 : 0}
        gang={of.rank === 'gang' ? [3, 3] : undefined}
      />
    </svg>
  );
}
