import dice from 'icon:rolling-dices';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../engine/text/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { NextWave } from '../camp/Camp.tsx';
import { Shop } from '../camp/Shop.tsx';
import { WaveBuilder } from '../camp/WaveBuilder.tsx';
import { Veterans } from '../shelf/Keep.tsx';
import { RunAtAGlance, Takeaway } from '../siege/Aftermath.tsx';
import { Council, isInCouncil } from '../siege/Council.tsx';
import type { PhaseProps } from './dialogs.tsx';
import { measured } from './lengths.tsx';

/** Before a wave: its unit cards, and after the first the shop. */
export function Interlude({ table, take }: PhaseProps): ReactNode {
  const { view, content, turns } = table;
  const [seat, setSeat] = useState('p1');
  const own = view.players.filter((other) => turns.some((turn) => turn.seat === other.seat));
  const player = view.limits.wave > 1 && (own.find((other) => other.seat === seat) ?? own[0]);
  if (isInCouncil(view)) return <Council table={table} atRealTable />;
  return (
    <div className={player ? 'ls-market' : undefined}>
      <NextWave view={view}>
        <div className="row">
          <Button look="primary" icon={dice} data-next onClick={() => take({ type: 'roll-edges' })}>
            Roll the edges
          </Button>
          <Button small onClick={() => take({ type: 'redraw' })}>
            Redraw
          </Button>
          {!view.siege && (
            <Opener small label="Build by hand" title={`Build wave ${view.limits.wave}`} wide draft>
              {(done) => (
                <WaveBuilder
                  view={view}
                  content={content}
                  deed="Use this wave"
                  onDone={async (army) => (await take({ type: 'redraw', army })) && done()}
                />
              )}
            </Opener>
          )}
        </div>
        <p className="ls-facts">
          {player && view.siege && 'Lay out new ground if you like. '}
          {player ? 'Shop, and set' : 'Set'} your heroes anywhere on the table, before you roll.
        </p>
      </NextWave>
      {player && (
        <div className="stack">
          <h2>The market</h2>
          {own.length > 1 && (
            <Segmented
              label="Player"
              value={player.seat}
              onChange={setSeat}
              options={own.map((other) => ({ value: other.seat, label: other.heroes[0]?.name }))}
            />
          )}
          <Shop
            key={player.seat}
            player={player}
            view={view}
            lines={table.lines}
            length={measured}
            onTrade={(action) => table.act(player.seat, action)}
          />
        </div>
      )}
    </div>
  );
}

export function TheEnd({ table }: PhaseProps): ReactNode {
  const { view, turns } = table;
  const goesOn = turns.find(({ extras }) => extras.some(({ type }) => type === 'play-on'));
  const won = view.phase.type === 'over' && view.phase.end === 'victory';
  return (
    <div className="ls-ending">
      <div className="ls-felt ls-verdict" data-won={won}>
        <h2>{won ? 'Victory' : `Defeat in wave ${view.limits.wave}`}</h2>
        <p>The heroes beat {counted(view.wavesCleared, 'wave')}.</p>
      </div>
      <Takeaway view={view} unranked={table.unranked} />
      <Veterans players={view.players} />
      {goesOn && (
        <Button look="primary" data-next onClick={() => table.act(goesOn.seat, { type: 'play-on' })}>
          Play on, without end
        </Button>
      )}
      {table.ending}
      <RunAtAGlance lines={table.lines} />
      <a className="button" href="#/new/companion">
        Start a new campaign
      </a>
    </div>
  );
}
