import type { ReactNode } from 'react';
import type { Unit } from '../../../games/last-stand/model/unit.ts';
import { Button } from '../../kit/Button.tsx';

interface UnitChipsProps {
  question: string;
  units: readonly Unit[];
  /** Their ids, in the order in which they were picked. */
  picked: string[];
  /** Shows that order. */
  ranked?: boolean;
  onChange(picked: string[]): void;
}

/** Picks any number of units by name. */
export function UnitChips({ question, units, picked, ranked, onChange }: UnitChipsProps): ReactNode {
  return (
    <fieldset>
      <legend className="field-label">{question}</legend>
      <div className="ls-chips">
        {units.map(({ id, name }) => {
          const place = picked.indexOf(id);
          return (
            <Button
              key={id}
              small
              aria-pressed={place >= 0}
              onClick={() => onChange(place < 0 ? [...picked, id] : picked.toSpliced(place, 1))}
            >
              {ranked && place >= 0 && `${place + 1}. `}
              {name}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
