import { type ReactNode, useMemo } from 'react';
import { InputError } from '../../../engine/errors.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Adventure } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useShelf } from '../../shelf/useShelf.ts';
import { adventureIn, EXAMPLE, whyNotPlayable } from './file.ts';
import { Poster } from './Poster.tsx';
import './shelf.css';

export interface Offered {
  /** Its name on the shelf. The example's is empty. */
  name: string;
  adventure: Adventure;
}

/** The shelf itself says what is wrong with one that cannot be read. */
function readable(text: string): Adventure[] {
  try {
    return [adventureIn(text)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Those on the shelf, and the example. */
export function useAdventures(): Offered[] {
  const items = useShelf('adventure');
  return useMemo(
    () =>
      [...items.filter(({ text }) => text !== EXAMPLE), { name: '', text: EXAMPLE }].flatMap(({ name, text }) =>
        readable(text).map((adventure) => ({ name, adventure })),
      ),
    [items],
  );
}

export function AdventurePicker({
  chosen,
  onChoose,
}: {
  chosen?: string | undefined;
  onChoose(offered: Offered): unknown;
}): ReactNode {
  return (
    <ul className="fs-adventures plain-list" aria-label="Adventures">
      {useAdventures().map(({ name, adventure }) => (
        <li key={name} className="stack">
          <Poster adventure={adventure} />
          <Button
            aria-pressed={chosen === undefined ? undefined : name === chosen}
            whyNot={whyNotPlayable(adventure)}
            onClick={() => onChoose({ name, adventure })}
          >
            {name || adventure.doom.title}
          </Button>
          <small className="muted">
            {name ? 'On your shelf' : 'The example'}, in {counted(adventure.levels.length, 'level')}
          </small>
        </li>
      ))}
    </ul>
  );
}
