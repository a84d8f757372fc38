import notebook from 'icon:quill-ink';
import { useStore } from '@nanostores/react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { GM, type Story } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { useShortcuts } from '../../kit/shortcut.ts';
import { stored } from '../../kit/stored.ts';
import { toast } from '../../kit/toast.tsx';
import { labelled } from '../parts/inputs.tsx';
import { type Handle, TableContext, useTable } from '../playback/handle.ts';
import { AdventureButton } from './AdventureButton.tsx';
import { Notes } from './Notes.tsx';
import { CastList, HandoutList } from './props.tsx';
import { RunningOrder, WrittenNotes } from './RunningOrder.tsx';
import './dock.css';

const PAGES = ['notes', 'steps', 'cast', 'handouts'] as const;

/** Null until the GM has chosen. The notes are then open where they have a column of their own. */
const unfolded = stored<boolean | null>('notes open', null);

/** What the GM reads and writes while play goes on. */
export function Dock({ table }: { table: Handle }): ReactNode {
  const open = useStore(unfolded) ?? matchMedia('(width >= 1100px)').matches;
  const body = useId();
  const dock = useRef<HTMLElement>(null);
  const story = table.turns.some(({ seat }) => seat === GM) && table.view.gm === 'person' ? table.view.story : null;
  const toggle = (): void => {
    flushSync(() => unfolded.set(!open));
    if (!open) dock.current?.scrollIntoView({ block: 'nearest' });
  };
  useShortcuts(story ? { n: toggle } : {});
  if (!story) return null;
  return (
    <TableContext value={table}>
      <section ref={dock} className="fs-dock" aria-label="For the GM alone">
        <h2>
          <Button
            look="bare"
            icon={notebook}
            aria-expanded={open}
            aria-controls={body}
            aria-keyshortcuts="n"
            onClick={toggle}
          >
            GM’s notes
          </Button>
        </h2>
        <div id={body} className="stack">
          {open && (
            <Drafts name="desk notes">
              <Pages story={story} />
            </Drafts>
          )}
        </div>
      </section>
    </TableContext>
  );
}

function Pages({ story }: { story: Story }): ReactNode {
  const { view, act } = useTable();
  const { adventure } = view;
  const [page, setPage] = useState<(typeof PAGES)[number]>('notes');
  const putAway = async (): Promise<void> => {
    if (await act(GM, { type: 'adventure', adventure: null }))
      toast('The adventure is put away. Undo brings it back, at the same step.');
  };
  return (
    <>
      <Segmented unlabelled label="Page of the notes" value={page} options={labelled(PAGES)} onChange={setPage} />
      {page === 'notes' && (
        <>
          <WrittenNotes />
          <Notes story={story} />
        </>
      )}
      {page === 'steps' && (
        <>
          {adventure ? <RunningOrder /> : <p className="muted">With an adventure in hand, its steps are here.</p>}
          <div className="row">
            <AdventureButton small seat={GM} label={adventure ? 'Take up another' : 'Take up an adventure'} />
            {adventure && (
              <Button small look="quiet" onClick={putAway}>
                Put it away
              </Button>
            )}
          </div>
        </>
      )}
      {page === 'cast' &&
        (adventure?.cast.length ? (
          <CastList cast={adventure.cast} />
        ) : (
          <p className="muted">An adventure’s cast waits here, to be brought on stage.</p>
        ))}
      {page === 'handouts' && <HandoutList handouts={adventure?.handouts ?? []} />}
    </>
  );
}
