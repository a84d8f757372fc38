import { type ReactNode, useState } from 'react';
import { counted } from '../../../engine/text/words.ts';
import { Segmented } from '../../kit/controls.tsx';
import { useTable } from '../handle.ts';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { SheetCard } from '../sheets/SheetCard.tsx';
import { KeepButtons } from '../sheets/shelf.tsx';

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
      <Segmented
        label="Sheet"
        value={fighter.id}
        options={fighters.map((each) => ({ value: each.id, label: each.sheet.name }))}
        onChange={setId}
      />
      <p>
        Now at {energy} of {full} energy and {chi} Chi
        {sheet.ability && `, with ${counted(abilityUses, 'use')} of ${sheet.ability} left`}. {tieIn}
      </p>
      <SheetCard sheet={{ ...sheet, split, chi: 0 }} />
      <div className="row">
        <KeepButtons sheet={{ ...sheet, split }} />
      </div>
    </>
  );
}
