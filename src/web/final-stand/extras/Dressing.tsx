import clothes from 'icon:kimono';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import type { ButtonProps } from '../../kit/Button.tsx';
import { Drafts, useDrafts } from '../../kit/drafts.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { findFighter, offersOf, useTable } from '../playback/handle.ts';
import { FittingRoom } from '../sheets/Wardrobe.tsx';
import { Someone } from './ExtraButton.tsx';

/** The wardrobe, for everyone whom any of the person's seats may dress. It opens on the character in `seat`. */
export function DressButton({
  seat,
  ...button
}: { seat: Seat | undefined } & Pick<ButtonProps, 'small' | 'look'>): ReactNode {
  if (offersOf(useTable(), 'dress').length === 0) return null;
  return (
    <Opener wide {...button} className="fs-dress" icon={clothes} label="Look" title="Look and portrait">
      {(close) => <Dressing first={seat} close={close} />}
    </Opener>
  );
}

function Dressing({ first, close }: { first: Seat | undefined; close(): void }): ReactNode {
  const table = useTable();
  const [chosen, choose] = useState(first);
  const offers = offersOf(table, 'dress').toSorted((a, b) => a.fighters.length - b.fighters.length);
  const among = [...new Set(offers.flatMap(({ fighters }) => fighters))];
  const id = among.find((each) => each === chosen) ?? among[0] ?? '';
  const folder = `${id} look`;
  const draft = useDrafts(folder);
  const seat = offers.find(({ fighters }) => fighters.includes(id))?.seat;
  const sheet = findFighter(table.view, id)?.sheet;
  if (!seat || !sheet) return null;
  return (
    <>
      <Someone label="Whose" among={among} value={id} onChange={choose} />
      <Drafts name={folder}>
        <FittingRoom
          of={sheet}
          onDone={async (appearance) => {
            if (!(await table.act(seat, { type: 'dress', fighter: id, ...appearance }))) return;
            draft.discard();
            close();
          }}
        />
      </Drafts>
    </>
  );
}
