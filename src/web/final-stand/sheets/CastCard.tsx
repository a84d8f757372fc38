import type { ReactNode } from 'react';
import type { Sheet } from '../../../games/final-stand/types.ts';
import { Pinup } from '../parts/Portrait.tsx';
import { billingOf } from './SheetCard.tsx';

/** Someone in a line-up, with what can be done to them. */
export function CastCard({ sheet, children }: { sheet: Sheet; children?: ReactNode }): ReactNode {
  const { name, energy, action, chi } = sheet;
  return (
    <li className="fs-cast-card">
      <Pinup of={sheet} aura />
      <div>
        <strong className="display">{name}</strong>
        <small>{billingOf(sheet)}</small>
        <small>
          {energy} energy, {action} action{chi > 0 && `, ${chi} Chi`}
        </small>
      </div>
      <div className="row">{children}</div>
    </li>
  );
}
