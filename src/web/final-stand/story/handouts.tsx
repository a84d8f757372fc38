/** Handouts as the players have them. */
import envelope from 'icon:envelope';
import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { type Event, GM, type Handout } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { firstChoice, focusNext, nameOf, useTable } from '../playback/handle.ts';
import { HandoutSheet } from './HandoutSheet.tsx';
import './handouts.css';

export function Shown({ handout, to }: { handout: Handout; to?: string | undefined }): ReactNode {
  const { view } = useTable();
  return <HandoutSheet handout={handout} note={to && `For ${nameOf(view, to)} alone`} />;
}

/** Opens a handout at its full size, from the log or the page. */
export function LookAgain({ event }: { event: Event }): ReactNode {
  if (event.type !== 'shown') return null;
  const { handout } = event;
  return (
    <Opener
      small
      wide
      className="fs-look-again"
      icon={envelope}
      label="Look closer"
      aria-label={`Look closer at ${handout.title}`}
      title="Handout"
    >
      {() => <HandoutSheet handout={handout} />}
    </Opener>
  );
}

/** All that this person has been shown, the latest first. */
export function HandoutsButton(): ReactNode {
  const shown = useTable().view.story?.shown ?? [];
  if (shown.length === 0) return null;
  return (
    <Opener small wide look="quiet" icon={envelope} label="Handouts" title="Handouts so far">
      {() => [...shown.entries()].toReversed().map(([place, each]) => <Shown key={place} {...each} />)}
    </Opener>
  );
}

function isOccupied(): boolean {
  return document.querySelector('dialog[open], :is(textarea, input:not([type=radio], [type=checkbox])):focus') !== null;
}

/** Puts each new handout before a player. One who is writing, or busy with a dialog, is only told of it. */
export function Presentation(): ReactNode {
  const { lines, turns } = useTable();
  const latest = lines.at(-1)?.seq ?? 0;
  const [seen, setSeen] = useState(latest);
  const [manner, setManner] = useState<'told' | 'open'>();
  const isPlayer = turns.length > 0 && turns.every(({ seat }) => seat !== GM);
  const fresh = lines.flatMap(({ event, seq, key }) =>
    isPlayer && seq > seen && event.type === 'shown' ? { ...event, key } : [],
  );
  const any = fresh.length > 0;
  useLayoutEffect(() => setManner(any ? (isOccupied() ? 'told' : 'open') : undefined), [any]);
  // A question that was asked behind the handout could not take the focus then.
  useEffect(() => {
    if (manner !== 'open') return undefined;
    return () => {
      const deck = document.querySelector<HTMLElement>('.fs-deck');
      focusNext(firstChoice(deck));
      deck?.scrollIntoView({ block: 'nearest' });
    };
  }, [manner]);
  const putAway = (): void => setSeen(latest);
  return (
    <>
      <div className="fs-handed" role="status">
        {manner === 'told' && (
          <p className="banner">
            <span>
              The GM hands you <b>{fresh.at(-1)?.handout.title}</b>.
            </span>
            <Button small look="primary" onClick={() => setManner('open')}>
              See it
            </Button>
            <Button small look="quiet" onClick={putAway}>
              Later
            </Button>
          </p>
        )}
      </div>
      {manner === 'open' && (
        <Dialog wide title="The GM hands you this" onClose={putAway}>
          {fresh.map(({ key, handout, to }) => (
            <Shown key={key} handout={handout} to={to} />
          ))}
        </Dialog>
      )}
    </>
  );
}
