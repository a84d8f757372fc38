import chart from 'icon:chart';
import next from 'icon:next-button';
import pause from 'icon:pause-button';
import play from 'icon:play-button';
import previous from 'icon:previous-button';
import share from 'icon:share';
import { lazy, type ReactNode, Suspense, useCallback, useEffect, useState } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import { contentOf } from '../../table/model/content.ts';
import { connection } from '../connection/connect.ts';
import { ExportButton, saveRecord } from '../home/Export.tsx';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { useShortcuts } from '../kit/shortcut.ts';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading } from '../kit/Waiting.tsx';
import type { TableHandle } from '../screens.ts';
import { standingEvents } from '../table/log/journal.ts';
import { LinkCard, ShareLink } from '../table/members/ShareLink.tsx';
import { TableFrame } from '../table/TableFrame.tsx';
import { Tool } from '../table/Toolbar.tsx';
import { playFrom } from './playFrom.ts';
import { markHelped, type Replay, selfContainedLink } from './sources.ts';
import { useReplayPlayer } from './useReplayPlayer.ts';

const ReviewPanel = lazy(() => import('./review/ReviewPanel.tsx'));

export function Viewer({ replay, reviewing }: { replay: Replay; reviewing: boolean }): ReactNode {
  const { record, screens, whyNot } = replay;
  const { rules } = screens.box;
  const { stage, last, playing, setPlaying, step, seek } = useReplayPlayer(replay, reviewing);
  const { moment, state } = stage.shown;
  const opensReview = reviewing && !whyNot && !screens.box.atRealTable;
  const [panel, setPanel] = useState<'review' | 'share' | undefined>(opensReview ? 'review' : undefined);
  const [reviewed, setReviewed] = useState(opensReview);
  const [better, setBetter] = useState<TableHandle<GameTypes>['better'] & { moment: number }>();
  const close = (): void => setPanel(undefined);
  useShortcuts({ p: () => setPlaying(!playing), '.': step, ',': () => seek(moment - 1) });
  useEffect(() => {
    document.title = `Replay of ${record.title} · Standfast`;
  }, [record.title]);
  useEffect(() => {
    if (reviewed) markHelped(replay);
  }, [reviewed, replay]);

  const table: TableHandle<GameTypes> = {
    view: stage.view,
    content: contentOf(screens.box, record.pack),
    beat: stage.beat,
    lines: standingEvents(stage.items),
    turns: [],
    seats: rules.seats(state).map((seat) => ({
      ...seat,
      member: null,
      bot: null,
      replaceable: false,
      awaited: rules.toAct(state).includes(seat.id),
    })),
    outcome: rules.outcome(state),
    ending: !whyNot && <Button onClick={() => setPlaying(true)}>Watch it again</Button>,
    hint: null,
    better: better?.moment === moment && !stage.beat ? better : undefined,
    act: async () => false,
    pings: [],
  };
  const still = whyNot && `This game cannot be played through again, because ${whyNot}. Its log is all here.`;
  const review = (): void => {
    setReviewed(true);
    setPanel('review');
  };

  return (
    <TableFrame
      screens={screens}
      title={record.title}
      table={table}
      items={stage.items}
      busy={stage.queue.length > 0}
      side={still && <p className="replay-note">{still}</p>}
      logTools={
        <Button
          look="quiet"
          small
          whyNot={still || (table.outcome !== null && 'The game is over here.')}
          onClick={() => playFrom(replay, moment)}
        >
          Play from here
        </Button>
      }
      tools={
        <>
          <Button
            look="quiet"
            icon={previous}
            aria-label="Step back"
            whyNot={still || (moment === 0 && 'This is the start.')}
            onClick={() => seek(moment - 1)}
          />
          <Button
            look="primary"
            icon={playing ? pause : play}
            aria-label={playing ? 'Pause' : 'Play'}
            whyNot={still}
            onClick={() => setPlaying(!playing)}
          />
          <Button
            look="quiet"
            icon={next}
            aria-label="Step forward"
            whyNot={still || (moment === last && 'This is the end.')}
            onClick={step}
          />
          <input
            className="scrubber"
            type="range"
            aria-label="Move"
            min={0}
            max={last}
            value={moment}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
          {!screens.box.atRealTable && <Tool name="Review" icon={chart} whyNot={still} onClick={review} />}
          <Tool name="Share" icon={share} onClick={() => setPanel('share')} />
        </>
      }
    >
      <Suspense
        fallback={
          panel === 'review' && (
            <Dialog title="Review" wide onClose={close}>
              <Loading>Opening the review…</Loading>
            </Dialog>
          )
        }
      >
        {reviewed && (
          <ReviewPanel
            replay={replay}
            open={panel === 'review'}
            moment={moment}
            onOpen={review}
            onBetter={setBetter}
            onClose={close}
            onSeek={(to) => {
              seek(to);
              close();
            }}
          />
        )}
      </Suspense>
      {panel === 'share' && <ShareDialog replay={replay} onClose={close} />}
    </TableFrame>
  );
}

function ShareDialog({ replay: { record, ticket, whyNot }, onClose }: { replay: Replay; onClose(): void }): ReactNode {
  const { value: url } = useLoaded(
    useCallback(
      async () =>
        ticket
          ? !connection.network && !whyNot && connection.record(ticket, 'shared').then(selfContainedLink)
          : location.href,
      [ticket, whyNot],
    ),
  );
  return (
    <Dialog title="Share this replay" onClose={onClose}>
      <p>Whoever has the link can watch, but not play.</p>
      {ticket && connection.network && (
        <ShareLink ticket={ticket} for="onlookers" page="replay" label="Link to the replay" />
      )}
      {url && <LinkCard label="Link to the replay" url={url} />}
      {ticket ? (
        <ExportButton ticket={async () => ticket} />
      ) : (
        <Button onClick={() => saveRecord(record)}>Export the game</Button>
      )}
    </Dialog>
  );
}
