import { useStore } from '@nanostores/react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { connection } from '../connection/connect.ts';
import { Guided } from '../kit/guided.ts';
import { useLoaded } from '../kit/useLoaded.ts';
import { Loading, Trouble } from '../kit/Waiting.tsx';
import { Site } from '../site/Site.tsx';
import type { Guide } from './guide.ts';
import { LiveTable } from './LiveTable.tsx';
import { LiveGame } from './liveGame.ts';

/** Opens a game with this browser's own ticket, or with the token of a link to watch it. */
export default function GamePage({ id, token, guide }: { id: string; token?: string; guide?: Guide }): ReactNode {
  const { value: ticket, problem } = useLoaded(
    useCallback(async () => (token ? { id, token } : connection.ticket(id)), [id, token]),
  );
  const [game, setGame] = useState<LiveGame>();
  useEffect(() => {
    const opened = ticket && new LiveGame(ticket);
    setGame(opened);
    return () => opened?.leave();
  }, [ticket]);

  if (problem) return <Closed why={problem} />;
  return game ? <Seated game={game} guide={guide} /> : <Loading />;
}

function Seated({ game, guide }: { game: LiveGame; guide: Guide | undefined }): ReactNode {
  const { opened, ended, connected } = useStore(game.status);
  if (ended) return <Closed why={ended} />;
  if (!opened)
    return <Loading>{connected ? 'Setting the table…' : 'The server is not answering. Still trying…'}</Loading>;
  return (
    <Guided value={guide !== undefined}>
      <LiveTable game={game} opened={opened} guide={guide} />
    </Guided>
  );
}

function Closed({ why }: { why: string }): ReactNode {
  return (
    <Site title="Closed">
      <Trouble title="This game cannot be opened">{why}</Trouble>
    </Site>
  );
}
