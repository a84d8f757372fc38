import bulb from 'icon:light-bulb';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Tagged } from '../../engine/game.ts';
import { listed } from '../../engine/text/words.ts';
import { HOST_MEMBER } from '../../table/members/seating.ts';
import { isMember, lentSeats, type Snapshot } from '../../table/messages/snapshot.ts';
import type { Screens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { SharingTrouble } from '../sharing/SharingBar.tsx';
import { TypedDice } from './dice/TypedDice.tsx';
import type { LiveGame } from './liveGame.ts';
import { Claims } from './members/Claims.tsx';
import { nameIn } from './members/names.ts';
import { CodeNotice, IfCutOff } from './members/ReturnCode.tsx';
import type { Advice } from './useAdvice.ts';

interface BannersProps {
  game: LiveGame;
  snapshot: Snapshot;
  playing: boolean;
  advice: Advice;
  screens: Screens;
  view: unknown;
  ending: ReactNode;
  /** A guide's. */
  children?: ReactNode;
}

/** What the table, as against the game, has to say just now. */
export function Banners({ game, snapshot, playing, advice, screens, view, ending, children }: BannersProps): ReactNode {
  const { connected, present } = useStore(game.status);
  const { hint } = advice;
  const { diceWanted } = snapshot;
  const describe = (action: Tagged): string => screens.describe(action, view);
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      <div className="banners above" ref={makeRoom}>
        {!connected && (
          <p className="banner">
            <span>
              Reconnecting… Nothing is lost, and any move that you make will be sent. <IfCutOff snapshot={snapshot} />
            </span>
          </p>
        )}
        {children}
        {hint && (
          <div className="banner">
            <Icon path={bulb} />
            <p className="grow">
              <b>{describe(hint.action)}</b>
              <br />
              <span className="muted">{hint.reason.replace(`${describe(hint.action)}: `, '')}</span>
            </p>
            <Button look="primary" small onClick={() => game.act(hint.seat, hint.action)}>
              Do it
            </Button>
            <Button look="quiet" small aria-label="Hide the hint" onClick={advice.dismiss}>
              ✕
            </Button>
          </div>
        )}
        <UndoRequest game={game} snapshot={snapshot} />
        <SeatRequest game={game} snapshot={snapshot} />
        <Claims game={game} snapshot={snapshot} present={present} />
        <CodeNotice snapshot={snapshot} />
        <SharingTrouble />
        {!present.includes(HOST_MEMBER) && <AbsentHost game={game} snapshot={snapshot} />}
      </div>
      <div className="banners below">
        {diceWanted && !playing && (
          <TypedDice
            key={`${diceWanted.soFar.seq} ${diceWanted.first}`}
            game={game}
            snapshot={snapshot}
            wanted={diceWanted}
            question={screens.askForDice?.(diceWanted, view)}
          />
        )}
        {!snapshot.over && <StandIn game={game} snapshot={snapshot} />}
        {snapshot.resigned && (
          <div className="banner resigned">
            <h2>Resigned</h2>
            {ending}
          </div>
        )}
      </div>
    </section>
  );
}

/** Banners above a table that has no others. */
export function Notices({ children }: { children: ReactNode }): ReactNode {
  return (
    <section className="notices" aria-label="Notices">
      <div className="banners above" ref={makeRoom}>
        {children}
      </div>
    </section>
  );
}

/** The game's own screen moves down by as much as the notices above it take, so that they cover nothing. */
function makeRoom(notices: HTMLDivElement): () => void {
  const frame = notices.closest<HTMLElement>('.table');
  const observer = new ResizeObserver(() => frame?.style.setProperty('--notices', `${notices.offsetHeight}px`));
  observer.observe(notices);
  return () => {
    observer.disconnect();
    frame?.style.removeProperty('--notices');
  };
}

/** For someone who has no seat left to play because the computer has it. */
function StandIn({ game, snapshot }: { game: LiveGame; snapshot: Snapshot }): ReactNode {
  const own = lentSeats(snapshot);
  const relieved = own.length > 0;
  const deserted = snapshot.seats.every(({ bot }) => bot);
  if (!relieved && !deserted) return null;
  return (
    <div className="banner stand-in">
      <p className="grow">
        {deserted
          ? 'The computer has every seat, so play waits.'
          : `The computer is playing ${listed(own.map(({ name }) => name))} for you.`}
        {!relieved && ' Take one back under People.'}
      </p>
      {relieved && (
        <Button small look="primary" onClick={() => game.takeOver(own)}>
          Take over
        </Button>
      )}
    </div>
  );
}

function UndoRequest({ game, snapshot }: { game: LiveGame; snapshot: Snapshot }): ReactNode {
  const { undoRequest: request, you } = snapshot;
  const answer = (agree: boolean, label: string): ReactNode => (
    <Button small look={agree ? 'primary' : 'normal'} onClick={() => game.command({ type: 'answer-undo', agree })}>
      {label}
    </Button>
  );
  if (request?.by === you) {
    return (
      <div className="banner">
        <p className="grow">
          Your undo would take back another player’s move. Asking{' '}
          {listed(request.awaiting.map((id) => nameIn(snapshot, id)))}…
        </p>
        {answer(false, 'Never mind')}
      </div>
    );
  }
  if (!request?.awaiting.includes(you)) return null;
  return (
    <div className="banner">
      <p className="grow">{nameIn(snapshot, request.by)} asks to undo, which takes back your move too.</p>
      {answer(true, 'Agree')}
      {answer(false, 'Refuse')}
    </div>
  );
}

function SeatRequest({ game, snapshot }: { game: LiveGame; snapshot: Snapshot }): ReactNode {
  const { seatRequest: request, you, seats } = snapshot;
  if (!request || (you !== request.by && you !== HOST_MEMBER)) return null;
  const seat = seats.find(({ id }) => id === request.seat)?.name;
  const answer = (agree: boolean, label: string): ReactNode => (
    <Button small look={agree ? 'primary' : 'normal'} onClick={() => game.command({ type: 'answer-seat', agree })}>
      {label}
    </Button>
  );
  return you === HOST_MEMBER ? (
    <div className="banner">
      <p className="grow">
        {nameIn(snapshot, request.by)} asks to play {seat}, and would see its notes and plans.
      </p>
      {answer(true, 'Agree')}
      {answer(false, 'Refuse')}
    </div>
  ) : (
    <div className="banner">
      <p className="grow">That seat has notes and plans, so the host is being asked…</p>
      {answer(false, 'Never mind')}
    </div>
  );
}

function AbsentHost({ game, snapshot }: { game: LiveGame; snapshot: Snapshot }): ReactNode {
  const { seats, you, settings, atRealTable } = snapshot;
  const awaited = seats.filter((seat) => seat.awaited && seat.member === HOST_MEMBER && !seat.bot);
  const isGuest = you !== HOST_MEMBER && isMember(snapshot);
  if (awaited.length === 0 || !isGuest || atRealTable || !settings.relieveHost) return null;
  return (
    <div className="banner">
      <p className="grow">It is the turn of {nameIn(snapshot, HOST_MEMBER)}, who is away.</p>
      <Button
        small
        onClick={() => Promise.all(awaited.map(({ id }) => game.command({ type: 'bot', seat: id, bot: 'standard' })))}
      >
        Let the computer stand in
      </Button>
    </div>
  );
}
