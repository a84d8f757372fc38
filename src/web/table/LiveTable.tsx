import { useStore } from '@nanostores/react';
import { type ReactNode, useMemo, useState } from 'react';
import { type GameTypes, HOST } from '../../engine/game.ts';
import { isFromLink } from '../../table/career/figures.ts';
import { HOST_MEMBER } from '../../table/members/seating.ts';
import { isMember, type Turn } from '../../table/messages/snapshot.ts';
import { Button } from '../kit/Button.tsx';
import { ReviewLink } from '../replay/ReviewLink.tsx';
import type { TableHandle } from '../screens.ts';
import { Banners } from './Banners.tsx';
import { DiceDialog } from './dice/DiceDialog.tsx';
import { Ending } from './Ending.tsx';
import type { Guide } from './guide.ts';
import { type LiveGame, latestOf, type Opened, turnsOn } from './liveGame.ts';
import { standingEvents } from './log/journal.ts';
import { MenuDialog } from './MenuDialog.tsx';
import { Chat } from './members/Chat.tsx';
import { Members } from './members/Members.tsx';
import { MembersStrip } from './members/MembersStrip.tsx';
import { PeopleDialog } from './members/PeopleDialog.tsx';
import { justWatching, SeatDialog } from './members/SeatDialog.tsx';
import { useTurnAlert } from './members/useTurnAlert.ts';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import { TableFrame } from './TableFrame.tsx';
import { type Panel, Toolbar } from './Toolbar.tsx';
import { useAdvice } from './useAdvice.ts';

interface LiveTableProps {
  game: LiveGame;
  opened: Opened;
  guide: Guide | undefined;
}

export function LiveTable({ game, opened, guide }: LiveTableProps): ReactNode {
  const { screens, content, playback } = opened;
  const { present, pings, sending, connected, firstMove } = useStore(game.status);
  const stage = useStore(playback.stage);
  const snapshot = latestOf(stage);
  const { members, seats, you } = snapshot;
  const guided = guide !== undefined;
  const turns = useMemo(() => (guided ? decisionsOnly(turnsOn(stage)) : turnsOn(stage)), [stage, guided]);
  const lines = useMemo(() => standingEvents(stage.items), [stage.items]);
  const playing = stage.queue.length > 0;
  const open = guided || sending > 0 || snapshot.atRealTable ? undefined : turns.find(({ decision }) => decision);
  const advice = useAdvice(game, open, connected);
  useTurnAlert(snapshot);

  const inCompany = members.length > 1;
  const seatless =
    isMember(snapshot) &&
    inCompany &&
    you !== HOST_MEMBER &&
    !snapshot.over &&
    !seats.some(({ member }) => member === you);
  const [panel, setPanel] = useState<Panel | undefined>(
    seatless && justWatching.get() !== snapshot.id ? 'seat' : undefined,
  );
  const close = (): void => setPanel(undefined);
  const ending = !guided && <Ending ticket={game.ticket} snapshot={snapshot} screens={screens} />;

  const table: TableHandle<GameTypes> = {
    view: stage.view,
    content,
    beat: stage.beat,
    lines,
    turns,
    seats: stage.shown.seats,
    outcome: snapshot.resigned ? null : stage.shown.outcome,
    ending,
    unranked: opened.fromPosition || isFromLink(snapshot),
    hint: (!firstMove && guide?.shown) || advice.hint,
    reviewLink: <ReviewLink ticket={game.ticket} snapshot={snapshot} />,
    act: (seat, action) => game.act(seat, action),
    ping: inCompany && isMember(snapshot) ? game.point : undefined,
    pings,
  };
  const computerToMove = seats.some(({ awaited, bot }) => awaited && bot);

  return (
    <TableFrame
      screens={screens}
      title={snapshot.title}
      table={table}
      items={stage.items}
      busy={playing || sending > 0 || computerToMove}
      tools={
        <>
          <Toolbar
            game={game}
            snapshot={snapshot}
            advice={advice}
            onSkip={playing ? () => playback.skip() : undefined}
            onOpen={setPanel}
          />
          {inCompany && <MembersStrip game={game} snapshot={snapshot} present={present} items={stage.items} />}
        </>
      }
      side={inCompany && <Members snapshot={snapshot} present={present} />}
      logTools={
        snapshot.knownDice && (
          <Button look="quiet" small onClick={() => setPanel('dice')}>
            Known dice
          </Button>
        )
      }
      foot={inCompany && isMember(snapshot) && <Chat game={game} snapshot={snapshot} />}
    >
      <Banners
        game={game}
        snapshot={snapshot}
        playing={playing}
        advice={advice}
        screens={screens}
        view={stage.view}
        ending={ending}
      >
        {guide?.banner({
          move: firstMove && firstMove.seq <= stage.shown.seq ? firstMove.action : undefined,
          describe: (action) => screens.describe(action, stage.view),
          act: firstMove || sending > 0 ? undefined : game.act,
        })}
      </Banners>
      {panel === 'menu' && <MenuDialog game={game} snapshot={snapshot} onOpen={setPanel} onClose={close} />}
      {panel === 'people' && (
        <PeopleDialog
          game={game}
          snapshot={snapshot}
          present={present}
          onNewcomer={() => setPanel('seat')}
          onClose={close}
        />
      )}
      {panel === 'seat' && <SeatDialog game={game} snapshot={snapshot} opened={opened} onClose={close} />}
      {panel === 'dice' && <DiceDialog snapshot={snapshot} items={stage.items} onClose={close} />}
      {panel === 'shortcuts' && <ShortcutsDialog own={screens.shortcuts} onClose={close} />}
    </TableFrame>
  );
}

function decisionsOnly(turns: readonly Turn[]): Turn[] {
  return turns.flatMap((turn) => (turn.seat === HOST ? [] : [{ ...turn, extras: [] }]));
}
