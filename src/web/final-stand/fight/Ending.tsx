import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/game.ts';
import { Button } from '../../kit/Button.tsx';
import { StandingBoard } from '../extras/StandingBoard.tsx';
import { offersOf, useTable } from '../handle.ts';

const HEADLINES: Record<Outcome['result'], string> = { won: 'Victory!', lost: 'Defeat', drawn: 'Honours even' };

export function Ending({ outcome }: { outcome: Outcome }): ReactNode {
  const table = useTable();
  const [sequel] = offersOf(table, 'next-session');
  const duel = !table.view.story && table.view.fight?.opponents.length === 0;
  return (
    <section className="fs-ending fs-columns" aria-label="The end">
      <div className="stack">
        <div>
          <h2>{duel ? 'The duel is over' : HEADLINES[outcome.result]}</h2>
          <p>{outcome.summary}</p>
        </div>
        {sequel && (
          <Button look="primary" onClick={() => table.act(sequel.seat, { type: 'next-session' })}>
            Play the next game session
          </Button>
        )}
        {!table.view.story && <StandingBoard />}
      </div>
      {table.ending}
    </section>
  );
}
