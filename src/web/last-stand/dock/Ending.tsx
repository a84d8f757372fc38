import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/game.ts';
import type { LastStand } from '../../../games/last-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import type { TableHandle } from '../../screens.ts';
import { HERO_FILE } from '../shelf/files.ts';
import { Keep } from '../shelf/Keep.tsx';
import { UnitCard } from '../units/UnitCard.tsx';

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
    <>
      <h2 tabIndex={-1} data-next={!onward || undefined}>
        {outcome.summary}
      </h2>
      <dl className="ls-figures">
        {Object.entries(tallies).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {onward && (
        <Button look="primary" data-next onClick={() => table.act(onward.seat, { type: 'play-on' })}>
          Play on, without end
        </Button>
      )}
      {table.ending}
      {view.players.map((player, tint) => (
        <div key={player.seat} className="ls-section">
          {player.heroes.map((hero) => (
            <UnitCard key={hero.id} unit={hero} side="heroes" tint={tint} />
          ))}
          <Keep file={HERO_FILE} value={{ heroes: player.heroes, points: player.points }} />
        </div>
      ))}
    </>
  );
}
