import type { ReactNode } from 'react';
import type { Roll } from '../../../engine/dice/dice.ts';
import { DiceRow } from '../../kit/Die.tsx';

/** Dice as they fell, each with what it was for. */
export function Rolls({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  return [...rolls.entries()].map(([place, { purpose, faces, need = 0 }]) => (
    <span key={place} className="ls-roll">
      <DiceRow faces={faces} need={need} />
      <small>
        {purpose} {need > 1 && `${need}+`}
      </small>
    </span>
  ));
}
