import notebook from 'icon:quill-ink';
import { useStore } from '@nanostores/react';
import { type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { GM } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Drafts } from '../../kit/drafts.tsx';
import { useShortcuts } from '../../kit/shortcut.ts';
import { stored } from '../../kit/stored.ts';
import { type Handle, TableContext } from '../playback/handle.ts';
import { Notes } from './Notes.tsx';
import './dock.css';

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
              <Notes story={story} />
            </Drafts>
          )}
        </div>
      </section>
    </TableContext>
  );
}
