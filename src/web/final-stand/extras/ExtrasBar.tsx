import biceps from 'icon:biceps';
import crown from 'icon:crown';
import skull from 'icon:death-skull';
import directorChair from 'icon:director-chair';
import fastForward from 'icon:fast-forward-button';
import gong from 'icon:gong';
import laurels from 'icon:laurels';
import meditation from 'icon:meditation';
import scroll from 'icon:scroll-unfurled';
import shield from 'icon:shield';
import talk from 'icon:talk';
import yinYang from 'icon:yin-yang';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { GM } from '../../../games/final-stand/model/state.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { Desk } from '../gm/Desk.tsx';
import { offersOf, useTable } from '../handle.ts';
import { Chronicle } from './Chronicle.tsx';
import { Claims } from './Claims.tsx';
import { ExtraButton } from './ExtraButton.tsx';
import { Aside, Challenge, Confidence, Meditate, Orders, Resplit, Slay } from './forms.tsx';
import { Sheets } from './Sheets.tsx';

/** All that can be done out of turn. `seat` is the one whose decision is on show. */
export function ExtrasBar({ seat }: { seat: Seat | undefined }): ReactNode {
  const table = useTable();
  const [referee] = offersOf(table, 'overrule');
  const [impatient] = offersOf(table, 'move-on');
  const desk = referee?.seat === GM ? 'GM’s screen' : 'Overrule';
  return (
    <nav className="fs-extras" aria-label="At any time">
      <ExtraButton type="claim" seat={seat} icon={yinYang} label="Earn Chi" shortcut="q" Form={Claims} />
      <Opener small look="quiet" icon={laurels} label="Sheets" title="Standing and sheets" shortcut="s">
        {() => <Sheets first={seat} />}
      </Opener>
      <ExtraButton type="orders" seat={seat} icon={shield} label="Orders" title="Standing orders" Form={Orders} />
      <ExtraButton type="confidence" seat={seat} icon={crown} label="Confidence" Form={Confidence} />
      <ExtraButton type="part" seat={seat} icon={talk} label="Speak" title="Say or do something" Form={Aside} />
      <ExtraButton type="resplit" seat={seat} icon={biceps} label="Train" Form={Resplit} />
      <ExtraButton type="challenge" seat={seat} icon={gong} label="Duel" Form={Challenge} />
      <ExtraButton type="meditate" seat={seat} icon={meditation} label="Meditate" Form={Meditate} />
      <ExtraButton type="slay" seat={seat} icon={skull} label="Finish" title="Finish a fallen foe" Form={Slay} />
      {table.view.story && (
        <Opener small look="quiet" icon={scroll} label="Chronicle" title="The chronicle">
          {() => <Chronicle />}
        </Opener>
      )}
      {referee && (
        <Opener small wide look="quiet" icon={directorChair} label={desk} title={desk} shortcut="g">
          {(close) => <Desk seat={referee.seat} onDone={close} />}
        </Opener>
      )}
      {impatient && (!seat || impatient.seat === GM) && !table.beat && (
        <Button
          small
          look="quiet"
          icon={fastForward}
          tip="Go on without those whom the scene is waiting for."
          onClick={() => table.act(impatient.seat, { type: 'move-on' })}
        >
          Move on
        </Button>
      )}
    </nav>
  );
}
