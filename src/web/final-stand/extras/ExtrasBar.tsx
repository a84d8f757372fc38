import biceps from 'icon:biceps';
import crown from 'icon:crown';
import crystalBall from 'icon:crystal-ball';
import skull from 'icon:death-skull';
import fastForward from 'icon:fast-forward-button';
import gong from 'icon:gong';
import laurels from 'icon:laurels';
import meditation from 'icon:meditation';
import scroll from 'icon:scroll-unfurled';
import shield from 'icon:shield';
import talk from 'icon:talk';
import yinYang from 'icon:yin-yang';
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import { GM } from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { Chronicle } from '../chronicle/Chronicle.tsx';
import { DeskButton } from '../gm/Desk.tsx';
import { StandingBoard } from '../parts/StandingBoard.tsx';
import { offersOf, useTable } from '../playback/handle.ts';
import { SheetCard } from '../sheets/SheetCard.tsx';
import { KeepButtons } from '../sheets/shelf.tsx';
import { HandoutsButton } from '../story/handouts.tsx';
import { DressButton } from './Dressing.tsx';
import { ExtraButton, Someone } from './ExtraButton.tsx';
import { Aside, Challenge, Claims, Confidence, Meditate, Orders, Resplit, Slay } from './forms.tsx';
import { Oracle } from './Oracle.tsx';

/** All that can be done out of turn. `seat` is the one whose decision is on show. */
export function ExtrasBar({ seat }: { seat: Seat | undefined }): ReactNode {
  const table = useTable();
  const [referee] = offersOf(table, 'overrule');
  const [impatient] = offersOf(table, 'move-on');
  return (
    <nav className="fs-extras" aria-label="At any time">
      <ExtraButton type="claim" seat={seat} icon={yinYang} label="Earn Chi" shortcut="q" Form={Claims} />
      <Opener small look="quiet" icon={laurels} label="Sheets" title="Standing and sheets" shortcut="s">
        {() => <Sheets first={seat} />}
      </Opener>
      <DressButton small look="quiet" seat={seat} />
      <ExtraButton type="orders" seat={seat} icon={shield} label="Orders" title="Standing orders" Form={Orders} />
      <ExtraButton type="confidence" seat={seat} icon={crown} label="Confidence" Form={Confidence} />
      <ExtraButton type="part" seat={seat} icon={talk} label="Speak" title="Say or do something" Form={Aside} />
      <ExtraButton type="resplit" seat={seat} icon={biceps} label="Train" Form={Resplit} />
      <ExtraButton type="challenge" seat={seat} icon={gong} label="Duel" Form={Challenge} />
      <ExtraButton type="meditate" seat={seat} icon={meditation} label="Meditate" Form={Meditate} />
      <ExtraButton type="slay" seat={seat} icon={skull} label="Finish" title="Finish a fallen foe" Form={Slay} />
      <ExtraButton type="oracle" seat={seat} icon={crystalBall} label="Oracle" title="Ask the oracle" Form={Oracle} />
      {(table.view.story || table.view.tournament) && (
        <Opener small look="quiet" icon={scroll} label="Chronicle" title="The chronicle">
          {() => <Chronicle />}
        </Opener>
      )}
      <HandoutsButton />
      {referee && <DeskButton seat={referee.seat} />}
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

/** The Standing board, and the sheet of anyone in play as it is now. */
function Sheets({ first }: { first: string | undefined }): ReactNode {
  const { view } = useTable();
  const [id, setId] = useState(first);
  const fighters = view.fighters.filter(({ retired }) => !retired);
  const fighter = fighters.find((each) => each.id === id) ?? fighters[0];
  if (!fighter) return null;
  const { sheet, split, energy, full, chi, abilityUses } = fighter;
  const tieIn = view.story?.tieIns.find((each) => each.fighter === fighter.id)?.text;
  return (
    <>
      <StandingBoard />
      <Someone label="Sheet" among={fighters.map((each) => each.id)} value={fighter.id} onChange={setId} />
      <p>
        Now at {energy} of {full} energy and {chi} Chi
        {sheet.ability && `, with ${counted(abilityUses, 'use')} of ${sheet.ability} left`}.
      </p>
      {tieIn && <p className="muted">“{tieIn}”</p>}
      <SheetCard sheet={{ ...sheet, split, chi: 0 }} />
      <div className="row">
        <DressButton seat={fighter.id} />
        <KeepButtons sheet={{ ...sheet, split }} />
      </div>
    </>
  );
}
