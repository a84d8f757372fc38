import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { GM, MAX_NOTES, type Story } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { press } from '../../kit/press.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { useTable } from '../playback/handle.ts';

const PAUSE_MS = 3000;

interface Unsaved {
  text: string;
  /** The saved notes that it grew out of. Any others were written on another screen. */
  follows: string[];
}

/** Saved in the game when the GM pauses or folds them away, unless that would replace notes written elsewhere. */
export function Notes({ story: { notes } }: { story: Story }): ReactNode {
  const { act, view } = useTable();
  const [unsaved, setUnsaved] = useDraft<Unsaved | null>('notes', null);
  const { text, follows } = unsaved && unsaved.text !== notes ? unsaved : { text: notes, follows: [notes] };
  const overtaken = !follows.includes(notes);
  const save = async (): Promise<void> => {
    setUnsaved({ text, follows: [notes, text] });
    if (await act(GM, { type: 'notes', text })) setUnsaved((now) => (now?.text === text ? null : now));
  };
  const giveWay = (): void => {
    setUnsaved(null);
    offerUndo('Your unsaved notes are discarded.', () => setUnsaved(unsaved));
  };
  const saveIfDue = useEffectEvent(() => void (text !== notes && !overtaken && save()));
  useEffect(() => () => saveIfDue(), []);
  // Saving is a move of the GM's, which would make stale any other that was being chosen at that moment.
  const pressing = useStore(press) !== null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: typing and play each put the pause off
  useEffect(() => {
    const timer = pressing ? undefined : setTimeout(() => saveIfDue(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, view, pressing]);
  return (
    <>
      <Field
        label="Your notes, which no player sees"
        hint={text && (text === notes ? 'Kept in the game.' : 'Kept in this browser so far.')}
      >
        <textarea
          className="fs-words"
          rows={3}
          maxLength={MAX_NOTES}
          value={text}
          onChange={(event) => setUnsaved({ text: event.target.value, follows })}
        />
      </Field>
      {overtaken && (
        <>
          <Field label="Saved since, on another screen">
            <textarea readOnly rows={4} value={notes} />
          </Field>
          <div className="row">
            <Button small onClick={save}>
              Save mine in their place
            </Button>
            <Button small onClick={giveWay}>
              Discard mine
            </Button>
          </div>
        </>
      )}
    </>
  );
}
