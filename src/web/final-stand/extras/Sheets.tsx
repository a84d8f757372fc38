import { type ReactNode, useState } from 'react';
import { counted } from '../../../engine/text/words.ts';
import { useTable } from '../handle.ts';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { SheetCard } from '../sheets/SheetCard.tsx';
import { KeepButtons } from '../sheets/shelf.tsx';
import { Someone } from './Someone.tsx';

/** The Standing board, and the sheet of anyone in play as it is now. */
export function Sheets({ first }: { first: string | undefined }): ReactNode {
  const { view } = useTable();
  const [id, setId] = useState(first);
  const fighters = view.fighters.filter(({ retired }) => !retired);
  const fighter = fighters.find((each) => each.id === id) ?? fighters[0];
  if (!fighter) return null;
  const { sheet, split, energy, full, chi, abilityUses } = fighter;
  const tieIn = view.story?.tieIns.find((each) => each.fighter === fighter.id)?.text;
  return (
    <>
      <StandingBoard />
      <Someone label="Sheet" among={fighters.map((each) => each.id)} value={fighter.id} onChange={setId} />
      <p>
        Now at {energy} of {full} energy and {chi} Chi
        {sheet.ability && `, with ${counted(abilityUses, 'use')} of ${sheet.ability} left`}.
      </p>
      {tieIn && <p className="muted">“{tieIn}”</p>}
      <SheetCard sheet={{ ...sheet, split, chi: 0 }} />
      <div className="row">
        <KeepButtons sheet={{ ...sheet, split }} />
      </div>
    </>
  );
}
