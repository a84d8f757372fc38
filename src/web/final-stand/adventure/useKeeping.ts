import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '../../../engine/errors.ts';
import { capitalised } from '../../../engine/text/words.ts';
import type { Adventure } from '../../../games/final-stand/model/index.ts';
import type { ShelfItem } from '../../../table/model/shelf.ts';
import { useDraft } from '../../kit/drafts.tsx';
import { revise } from '../../shelf/useShelf.ts';
import type { Editing } from './editing.ts';
import { textOf, titleOf } from './file.ts';

const PAUSE_MS = 600;

export interface Kept {
  adventure: Adventure;
  /** A new one and the example are not on the shelf until they are first changed. */
  item?: ShelfItem | undefined;
}

interface Keeping {
  adventure: Editing<Adventure>;
  item: ShelfItem | undefined;
  unsaved: boolean;
  /** Why the shelf would not take it. */
  problem: string;
}

/** Each change is a draft at once, and goes to the shelf at the next pause or on leaving. */
export function useKeeping(opened: Kept, origin: string): Keeping {
  const [{ adventure: saved, item }, setKept] = useState(opened);
  const [draft, setDraft, discardDraft] = useDraft(
    item ? `shelved ${item.name}` : `unshelved ${origin}`,
    opened.adventure,
  );
  const [value, update] = useState(draft);
  const [problem, setProblem] = useState('');
  const unsaved = value !== saved;
  // Each version replaces the one before it, so they go to the shelf one at a time.
  const shelved = useRef(Promise.resolve(opened));

  const save = useEffectEvent(() => {
    if (!unsaved) return;
    shelved.current = shelved.current.then(async (old) => {
      try {
        const kept = {
          adventure: value,
          item: await revise(old.item, { kind: 'adventure', name: titleOf(value), text: textOf(value) }),
        };
        discardDraft();
        setKept(kept);
        setProblem('');
        return kept;
      } catch (error) {
        setProblem(capitalised(messageOf(error)));
        return old;
      }
    });
  });
  const keepDraft = useEffectEvent(() => setDraft(value));
  useEffect(() => {
    if (value === saved) return;
    keepDraft();
    const timer = setTimeout(() => save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, saved]);
  useEffect(() => () => save(), []);

  return { adventure: { value, update }, item, unsaved, problem };
}
