import { type ReactNode, use } from 'react';
import type { Outcome } from '../../engine/game.ts';
import { standingBoard } from '../../games/final-stand/advice/index.ts';
import { doomsFate } from '../../games/final-stand/bots/index.ts';
import { membersOf } from '../../games/final-stand/model/index.ts';
import { Button } from '../kit/Button.tsx';
import { Guided } from '../kit/guided.ts';
import { ExportButton } from './chronicle/ExportButton.tsx';
import { AdventureButton } from './gm/AdventureButton.tsx';
import { StandingBoard } from './parts/StandingBoard.tsx';
import { focusNext, nameOf, offersOf, useTable } from './playback/handle.ts';
import { Invitation } from './tournament/Invitation.tsx';

const HEADLINES: Record<Outcome['result'], string> = { won: 'Victory!', lost: 'Defeat', drawn: 'Honours even' };

const FATES = { stopped: 'The Doom is stopped!', fulfilled: 'The Doom comes to pass' };

/** A story goes on, so its rematch, which starts the characters over, is folded away. */
export function Ending({ outcome }: { outcome: Outcome }): ReactNode {
  const table = useTable();
  const guided = use(Guided);
  const [sequel] = offersOf(table, 'next-session');
  const [bringer] = offersOf(table, 'adventure');
  const { story, fight } = table.view;
  const [duellist] = !story && fight?.winner && fight.opponents.length === 0 ? membersOf(fight, fight.winner) : [];
  const fate = story && table.view.gm === 'computer' && doomsFate(story);
  const headline = fate ? FATES[fate] : HEADLINES[outcome.result];
  const earned = standingBoard(table.view).some(({ sources }) => sources.length > 0);
  // The focus goes to the result, where one more Enter starts nothing.
  const title = (
    <div>
      <h2 ref={focusNext} tabIndex={-1}>
        {duellist ? `${nameOf(table.view, duellist)} wins` : headline}
      </h2>
      {!duellist && <p>{outcome.summary}</p>}
    </div>
  );
  if (sequel) {
    return (
      <section className="fs-ending stack" aria-label="The end">
        {title}
        <div className="row">
          <Button look="primary" className="fs-begin" onClick={() => table.act(sequel.seat, { type: 'next-session' })}>
            Play the next game session
          </Button>
          {bringer && <AdventureButton seat={bringer.seat} label="Play an adventure next" />}
          <p className="muted">The heroes keep what they have won.</p>
        </div>
        <div className="row">
          {table.reviewLink}
          <ExportButton />
        </div>
        <details className="fs-fold">
          <summary>Start afresh</summary>
          {table.ending}
        </details>
      </section>
    );
  }
  return (
    <section className="fs-ending fs-columns" aria-label="The end">
      <div className="stack">
        {title}
        {story && <ExportButton />}
        {!story && earned && <StandingBoard />}
        {!guided && <Invitation />}
      </div>
      {table.ending}
    </section>
  );
}
