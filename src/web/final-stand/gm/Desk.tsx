import directorChair from 'icon:director-chair';
import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { GM, type Story } from '../../../games/final-stand/model/index.ts';
import { Segmented } from '../../kit/controls.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { labelled } from '../parts/inputs.tsx';
import { useTable } from '../playback/handle.ts';
import { FighterRulings } from './FighterRulings.tsx';
import { Bench, PreparedLevels } from './preparation.tsx';
import { TableRulings } from './TableRulings.tsx';
import './desk.css';

const OPEN_PAGES = ['fighters', 'table'] as const;
const ALL_PAGES = [...OPEN_PAGES, 'levels', 'opponents'] as const;

export function DeskButton({ seat }: { seat: Seat }): ReactNode {
  const { story } = useTable().view;
  const latest = useRef(story);
  useEffect(() => {
    latest.current = story;
  });
  const title = seat === GM ? 'GM’s screen' : 'Overrule';
  return (
    <Opener small wide look="quiet" icon={directorChair} label={title} title={title} shortcut="g">
      {(close) => <Desk seat={seat} latest={latest} onDone={close} />}
    </Opener>
  );
}

/** The GM's screen. A host who is not the GM has the rulings, but none of the secrets. */
function Desk({ seat, latest, onDone }: { seat: Seat; latest: RefObject<Story | null>; onDone(): void }): ReactNode {
  const { view } = useTable();
  const [page, setPage] = useState<(typeof ALL_PAGES)[number]>('fighters');
  const story = seat === GM ? view.story : null;
  return (
    <div className="fs-desk stack">
      <Segmented
        unlabelled
        label="Page"
        value={page}
        options={labelled(story ? ALL_PAGES : OPEN_PAGES)}
        onChange={setPage}
      />
      <Drafts name={`desk ${page}`}>
        {page === 'fighters' && <FighterRulings seat={seat} />}
        {page === 'table' && <TableRulings seat={seat} onDone={onDone} />}
        {page === 'levels' && story && <PreparedLevels story={story} latest={latest} />}
        {page === 'opponents' && story && <Bench story={story} latest={latest} />}
      </Drafts>
    </div>
  );
}
