import bubble from 'icon:chat-bubble';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { listed } from '../../../engine/text/words.ts';
import { isAwaited, isMember, type Snapshot } from '../../../table/messages/snapshot.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import type { LiveGame } from '../liveGame.ts';
import type { LogItem } from '../log/journal.ts';
import { Log } from '../log/Log.tsx';
import { Chat } from './Chat.tsx';
import { Members } from './Members.tsx';
import { nameIn } from './names.ts';

interface MembersStripProps {
  game: LiveGame;
  snapshot: Snapshot;
  present: readonly string[];
  items: readonly LogItem[];
}

/** Where the log is under the game and out of sight, this keeps in view whose turn it is and what is being said. */
export function MembersStrip({ game, snapshot, present, items }: MembersStripProps): ReactNode {
  const { you, seq } = snapshot;
  const [open, setOpen] = useState(false);
  const [readTo, setReadTo] = useState(seq);
  const said = items.filter((item) => item.type === 'chat');
  const sinceOwn = said.slice(said.findLastIndex(({ by }) => by === nameIn(snapshot, you)) + 1);
  const unread = open ? [] : sinceOwn.filter((line) => line.seq > readTo);
  const latest = unread.at(-1);
  const close = (): void => {
    setOpen(false);
    setReadTo(said.at(-1)?.seq ?? readTo);
  };

  return (
    <>
      <div className="table-strip members-strip">
        <p className={clsx({ awaited: isAwaited(snapshot, you) })}>{whoseTurn(snapshot, present)}</p>
        <Button look="bare" className={clsx({ unread: latest })} icon={bubble} onClick={() => setOpen(true)}>
          {latest && <b>{unread.length} new</b>}
          <span>{latest ? `${latest.by}${latest.to ? ' whispers' : ''}: ${latest.text}` : 'Chat'}</span>
        </Button>
      </div>
      {open && (
        <Dialog title="Chat" onClose={close}>
          <div className="chat-room">
            <Members snapshot={snapshot} present={present} />
            <Log label="What has been said" items={said} />
            {isMember(snapshot) && <Chat game={game} snapshot={snapshot} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

function whoseTurn(snapshot: Snapshot, present: readonly string[]): string {
  if (snapshot.over) return 'The game is over';
  if (snapshot.atRealTable && !snapshot.diceWanted) return `${snapshot.members.length} at the table`;
  if (isAwaited(snapshot, snapshot.you)) return 'Your turn';
  const names = snapshot.members
    .filter(({ id }) => isAwaited(snapshot, id))
    .map(({ id, name }) => (present.includes(id) ? name : `${name} (away)`));
  return `Waiting for ${names.length > 0 ? listed(names) : 'the computer'}`;
}
