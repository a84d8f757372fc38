import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Decision } from '../../games/final-stand/model/index.ts';
import { Segmented } from '../kit/controls.tsx';
import { type Asked, HeldDeck } from './Deck.tsx';
import { Ending } from './Ending.tsx';
import { ExtrasBar } from './extras/ExtrasBar.tsx';
import { Billboard, FightScreen } from './fight/FightScreen.tsx';
import { Portrait } from './parts/Portrait.tsx';
import { useSounds } from './playback/beats.ts';
import { findFighter, type Handle, TableContext, useTable } from './playback/handle.ts';
import { Idle } from './prompts/Idle.tsx';
import { Teaching } from './prompts/Teaching.tsx';
import { Presentation } from './story/handouts.tsx';
import { pageStart } from './story/Page.tsx';
import { StoryScreen } from './story/StoryScreen.tsx';
import { BoutStrip } from './tournament/Bout.tsx';
import { Ladder } from './tournament/Ladder.tsx';
import { Onlooking, TournamentStage } from './tournament/TournamentScreen.tsx';
import './table.css';

/** Decisions that the whole party is asked at once, so that a shared screen needs to show only one. */
const SHARED: readonly Decision['type'][] = ['ready', 'attempt', 'choose-twist', 'tell-twist'];

function questionsAt({ turns }: Handle): Asked[] {
  const asked = turns.flatMap(({ seat, decision }) => (decision ? [{ seat, decision }] : []));
  return asked.filter(
    ({ decision: { type } }, place) =>
      !SHARED.includes(type) || asked.findIndex((each) => each.decision.type === type) === place,
  );
}

/** On a phone a character goes by its face alone, so that a whole party fits in one row. */
function Asker({ seat }: { seat: Seat }): ReactNode {
  const { view } = useTable();
  const sheet = findFighter(view, seat)?.sheet;
  if (!sheet) return 'GM';
  return (
    <>
      <Portrait of={sheet} />
      <span className="fs-roomy">{sheet.name}</span>
    </>
  );
}

export function Table({ table }: { table: Handle }): ReactNode {
  const { view, beat, outcome } = table;
  const { fight, story, tournament } = view;
  const [preferred, prefer] = useState<Seat>();
  useSounds(beat);

  const questions = questionsAt(table);
  const question = questions.find(({ seat }) => seat === preferred) ?? questions[0];
  const decision = question?.decision;
  const opening = beat?.event.type === 'fight-began' ? beat.event : null;
  const lingers = tournament ? tournament.stage === 'match' : !story || beat?.event.type === 'fight-ended';
  const onStage = fight && (!fight.winner || lingers) ? fight : null;
  const fighting = Boolean(opening ?? onStage);
  const between = fighting ? undefined : tournament;

  const top = useRef<HTMLDivElement>(null);
  const page = fighting ? 'fight' : tournament ? tournament.stage : pageStart(table.lines);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each fight and each page of the tale begins at the top
  useLayoutEffect(() => {
    top.current?.scrollIntoView();
  }, [page]);

  return (
    <TableContext value={table}>
      <div
        ref={top}
        className={clsx('fs-table', fighting ? 'fighting' : between ? 'fs-tournament' : 'telling')}
        data-stage={between?.stage}
        data-won={between?.won}
      >
        {story && <Presentation />}
        {fighting && tournament && <BoutStrip />}
        {opening && <Billboard event={opening} />}
        {!opening && onStage && <FightScreen fight={onStage} decision={decision} />}
        {!fighting && story && <StoryScreen story={story} />}
        {between && <TournamentStage />}
        <div className="fs-floor">
          {table.floor}
          {question && questions.length > 1 && (
            <Segmented
              unlabelled
              label="Whose decision to show"
              value={question.seat}
              options={questions.map(({ seat }) => ({ value: seat, label: <Asker seat={seat} /> }))}
              onChange={prefer}
            />
          )}
          <HeldDeck asked={question} />
          {!question && between && <Onlooking />}
          {!question &&
            !between &&
            !table.floor &&
            (outcome ? <Ending outcome={outcome} /> : <Idle fighting={fighting} />)}
        </div>
        {between && between.ladder.length > 0 && <Ladder />}
        {!fighting && <Teaching decision={decision} />}
        {between?.stage !== 'entry' && <ExtrasBar seat={question?.seat} />}
      </div>
    </TableContext>
  );
}
