import whistle from 'icon:whistle';
import { type ReactNode, useState } from 'react';
import { HOST } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import { inches } from '../../../games/last-stand/geometry/measure.ts';
import type { State } from '../../../games/last-stand/model/state.ts';
import { sideOf } from '../../../games/last-stand/rules/targets.ts';
import type { LastStand } from '../../../games/last-stand/types.ts';
import { Button } from '../../kit/Button.tsx';
import type { TableHandle } from '../../screens.ts';
import { Referee } from '../host/Referee.tsx';
import { WaveTrack } from './WaveTrack.tsx';

function standingOf(view: State): string {
  const { phase, closingIn, terrain } = view;
  if (phase.type === 'deployment') return 'Setting up';
  if (phase.type !== 'battle') return terrain.name;
  const left = counted(sideOf(view, 'horde').length, 'enemy', 'enemies');
  return [`Round ${phase.round}`, left, closingIn > 0 && `closing in by ${inches(closingIn)}`]
    .filter(Boolean)
    .join(' · ');
}

export function Banner({ table }: { table: TableHandle<LastStand> }): ReactNode {
  const [refereeing, setRefereeing] = useState(false);
  return (
    <>
      <WaveTrack view={table.view}>
        <p className="grow">{standingOf(table.view)}</p>
        {table.turns.some(({ seat }) => seat === HOST) && (
          <Button small icon={whistle} onClick={() => setRefereeing(true)}>
            <span className="ls-roomy">Referee</span>
          </Button>
        )}
      </WaveTrack>
      {refereeing && <Referee table={table} onClose={() => setRefereeing(false)} />}
    </>
  );
}
