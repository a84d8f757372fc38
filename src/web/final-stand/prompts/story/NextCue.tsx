import { type ReactNode, useCallback, useState } from 'react';
import { listed } from '../../../../engine/text/words.ts';
import { whyNotCue } from '../../../../games/final-stand/advice/index.ts';
import { actionFor } from '../../../../games/final-stand/bots/index.ts';
import type { Action, Cue, View } from '../../../../games/final-stand/model/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { Drafts } from '../../../kit/drafts.tsx';
import { Opener } from '../../../kit/Opener.tsx';
import { showProblem } from '../../../kit/toast.tsx';
import { useLoaded } from '../../../kit/useLoaded.ts';
import { sharedSimulator } from '../../../simulator/useEstimate.ts';
import { extra } from '../../art/townsfolk.ts';
import { Chance } from '../../gm/Chance.tsx';
import { useTroupe } from '../../gm/Opponents.tsx';
import { DEEDS, isRevisable, Revision } from '../../gm/Revision.tsx';
import { NotesOn, TurnButtons } from '../../gm/RunningOrder.tsx';
import { Portrait } from '../../parts/Portrait.tsx';
import { nameOf, useTable } from '../../playback/handle.ts';
import { CastCard } from '../../sheets/SheetCard.tsx';
import { HandoutSheet } from '../../story/HandoutSheet.tsx';
import { useAsking } from '../asking.ts';
import { Consequences } from './stakes.tsx';
import './upcoming.css';

const DEED_OF: Record<Cue['type'], string> = { ...DEEDS, handout: DEEDS.show, doom: 'Proclaim the Doom' };

/** A fight's opponents have to be sized to the party first, which is slow work. */
async function prepared(view: View, cue: Cue): Promise<Action> {
  return cue.type === 'fight' ? sharedSimulator().actionFor(view, cue) : actionFor(view, cue);
}

/** The adventure's next step, as the players will have it. It is prepared once, so give it a new key if the party changes. */
export function NextCue({ cue }: { cue: Cue }): ReactNode {
  const { view } = useTable();
  const { send } = useAsking();
  const whyNot = whyNotCue(view, cue);
  const [preparing] = useState(() => (whyNot && cue.type === 'fight' ? undefined : prepared(view, cue)));
  const { value: action } = useLoaded(useCallback(async () => preparing, [preparing]));
  return (
    <>
      <div className="fs-upcoming stack" data-step={cue.type}>
        {action ? <Preview action={action} /> : !whyNot && <p className="muted">Sizing the opponents to the party…</p>}
        <NotesOn cue={cue} />
        {whyNot && <p className="problem">{whyNot}</p>}
      </div>
      <div className="row">
        <Button look="primary" data-default whyNot={whyNot} onClick={() => preparing?.then(send, showProblem)}>
          {DEED_OF[cue.type]}
        </Button>
        {action && isRevisable(action) && (
          <Drafts name={`cue ${cue.number} ${view.adventure?.doom.title}`}>
            <Opener wide draft label="Change it first" title="This time only" whyNot={whyNot}>
              {(done) => <Revision action={action} onPlay={async (revised) => (await send(revised)) && done()} />}
            </Opener>
          </Drafts>
        )}
        <TurnButtons />
      </div>
    </>
  );
}

function Preview({ action }: { action: Action }): ReactNode {
  const { view } = useTable();
  const { party } = useTroupe();
  switch (action.type) {
    case 'scene': {
      const { text, speaker, approaches } = action.scene;
      return (
        <>
          <p className="fs-upcoming-text">
            {speaker && <Portrait of={extra(speaker)} />}
            <span>
              {speaker && <b>{speaker.name}. </b>}
              {text}
            </span>
          </p>
          {approaches.length > 0 && (
            <ul>
              {[...approaches.entries()].map(([place, { label, skills, stakes }]) => (
                <li key={place}>
                  {label} <small className="muted">{listed(skills, 'or')}</small>
                  {stakes?.gain && <Consequences of={stakes.gain} />}
                  {stakes?.cost && <Consequences of={stakes.cost} />}
                </li>
              ))}
            </ul>
          )}
        </>
      );
    }
    case 'level':
      return (
        <p>
          <b>{action.plan.title}.</b> {action.plan.hook} <span className="muted">{action.plan.environment}</span>
        </p>
      );
    case 'show':
      return (
        <>
          <HandoutSheet handout={action.handout} />
          {action.to && <p>For {nameOf(view, action.to)} alone.</p>}
        </>
      );
    case 'fight': {
      if (!action.encounter) return null;
      const { kind, intro, opponents, alone } = action.encounter;
      return (
        <>
          {intro && <p>{intro}</p>}
          <ul className="fs-cast-cards plain-list">
            {[...opponents.entries()].map(([place, sheet]) => (
              <CastCard key={place} sheet={sheet} />
            ))}
          </ul>
          <Chance matchup={{ party: alone ? party.slice(0, 1) : party, opponents, kind }} />
        </>
      );
    }
    default:
      return <p>The adventure is told. The draft ends the game session.</p>;
  }
}
