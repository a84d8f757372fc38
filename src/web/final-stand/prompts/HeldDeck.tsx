import { Activity, type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { Decision } from '../../../games/final-stand/types.ts';
import { type Handle, TableContext, useTable } from '../handle.ts';
import { Deck } from './Deck.tsx';

export interface Asked {
  seat: Seat;
  decision: Decision;
}

/**
 * A question steps aside while the stage plays, as it does when Chi is claimed in the middle of a scene. If the same
 * one comes back, so does whatever had been typed or toggled.
 */
export function HeldDeck({ asked }: { asked: Asked | undefined }): ReactNode {
  const table = useTable();
  const [held, hold] = useState<Asked & { table: Handle }>();
  if (asked && (held?.table !== table || held.seat !== asked.seat)) hold({ ...asked, table });
  return (
    held && (
      <Activity mode={asked ? 'visible' : 'hidden'}>
        <TableContext value={held.table}>
          <Deck key={JSON.stringify([held.seat, held.decision])} seat={held.seat} decision={held.decision} />
        </TableContext>
      </Activity>
    )
  );
}
