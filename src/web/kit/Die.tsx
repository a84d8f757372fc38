import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** The pips of each face, as cells of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die. One that `failed` is faded and struck through, so that colour is not the only sign. */
export function Die({
  face,
  failed,
  size = '1.5em',
}: {
  face: number;
  failed?: boolean;
  size?: string | number;
}): ReactNode {
  return (
    <svg
      className={clsx('die', { failed })}
      viewBox="0 0 24 24"
      width={size}
      height={size}
      role="img"
      aria-label={`${face}${failed ? ', failed' : ''}`}
    >
      <rect x="1" y="1" width="22" height="22" rx="5" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r={face === 1 ? 3 : 2} />
      ))}
      {failed && <path d="M3 21 21 3" />}
    </svg>
  );
}

/** A row of dice, with those under `need` marked as failures. */
export function DiceRow({ faces, need = 0 }: { faces: readonly number[]; need?: number | undefined }): ReactNode {
  return (
    <span className="dice-row">
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} failed={face < need} />
      ))}
    </span>
  );
}
