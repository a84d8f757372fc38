import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { useTable } from '../handle.ts';
import { Technique } from './fight/Technique.tsx';

/** While there is nothing to decide: who is awaited and, in a fight, the person's hand lying on the table. */
export function Idle({ fighting }: { fighting: boolean }): ReactNode {
  const { view, seats, turns, beat } = useTable();
  const awaited = beat ? [] : seats.filter((seat) => seat.awaited).map(({ name }) => name);
  const [own, another] = view.fighters.filter(
    ({ seat, retired }) => !retired && turns.some((turn) => turn.seat === seat),
  );
  return (
    <div className="fs-deck">
      <div className="fs-prompt">
        <header>
          <p className="display" role="status">
            {awaited.length > 0 && `Waiting for ${listed(awaited)}…`}
          </p>
        </header>
        {fighting && own && !another && (
          <div className="fs-hand resting" inert>
            {[...own.sheet.attacks.entries()].map(([place, attack]) => (
              <div key={place} className={clsx('fs-card', { special: attack.special })} data-kind={attack.kind}>
                <Technique attack={attack} />
              </div>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
