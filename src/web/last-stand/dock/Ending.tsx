import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/game.ts';
import type { LastStand } from '../../../games/last-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import type { TableHandle } from '../../screens.ts';
import { Veterans } from '../shelf/Veterans.tsx';
import { Figures } from '../units/Figures.tsx';

export function Ending({ table, outcome }: { table: TableHandle<LastStand>; outcome: Outcome }): ReactNode {
  const { view, lines, turns } = table;
  const heroes = new Set(view.players.flatMap((player) => player.heroes.map(({ id }) => id)));
  const onward = turns.find(({ extras }) => extras.some(({ type }) => type === 'play-on'));
  const tallies = {
    'Waves beaten': view.wavesCleared,
    Slain: lines.filter(({ event }) => event.type === 'killed' && !heroes.has(event.unit)).length,
    Routed: lines.reduce((sum, { event }) => sum + (event.type === 'morale' ? event.routed.length : 0), 0),
    Rounds: lines.filter(({ event }) => event.type === 'turn' && event.side === 'heroes').length,
  };
  return (
    <div className="ls-ending">
      <h2 tabIndex={-1} data-next={!onward || undefined}>
        {outcome.summary}
      </h2>
      <div className="ls-tallies">
        <Figures figures={Object.entries(tallies).map(([label, count]) => ({ label, value: `${count}` }))} />
      </div>
      {onward && (
        <Button look="primary" data-next onClick={() => table.act(onward.seat, { type: 'play-on' })}>
          Play on, without end
        </Button>
      )}
      {table.ending}
      <Veterans players={view.players} />
    </div>
  );
}
