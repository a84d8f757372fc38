import { type ReactNode, useState } from 'react';
import { BOT_NAMES } from '../../../engine/bot.ts';
import { HOST_MEMBER } from '../../../table/members/seating.ts';
import { isMember, type Snapshot } from '../../../table/messages/snapshot.ts';
import { MAX_NAME } from '../../../table/model/limits.ts';
import type { Member } from '../../../table/model/table.ts';
import { connection } from '../../connection/connect.ts';
import { Button } from '../../kit/Button.tsx';
import { Confirm, Dialog } from '../../kit/Dialog.tsx';
import { ownName } from '../../kit/preferences.ts';
import { TextForm } from '../../kit/TextForm.tsx';
import type { LiveGame } from '../liveGame.ts';
import { Claims } from './Claims.tsx';
import { Invite } from './Invite.tsx';
import { nameIn } from './names.ts';
import { OwnCode } from './ReturnCode.tsx';
import { ShareLink } from './ShareLink.tsx';

interface TableProps {
  game: LiveGame;
  snapshot: Snapshot;
}

export function PeopleDialog(
  props: TableProps & { present: readonly string[]; onNewcomer(): void; onClose(): void },
): ReactNode {
  const { game, snapshot, present, onNewcomer, onClose } = props;
  const me = snapshot.members.find(({ id }) => id === snapshot.you);
  const callMe = async (name: string): Promise<boolean> => {
    const taken = await game.command({ type: 'call-me', name });
    if (taken) ownName.set(name);
    return taken;
  };
  return (
    <Dialog title="People" onClose={onClose}>
      <Claims game={game} snapshot={snapshot} present={present} />
      {snapshot.you === HOST_MEMBER && connection.network && <Invite ticket={game.ticket} snapshot={snapshot} />}
      <OwnCode game={game} snapshot={snapshot} />
      {!connection.network && (
        <p className="muted">
          This copy of Standfast has no server, so everyone plays at this screen. To play online, export the game and
          import it on a server.
        </p>
      )}
      <section className="stack dialog-section">
        <h3>Seats</h3>
        {snapshot.seats
          .filter(({ bot }) => !bot || !snapshot.atRealTable)
          .map((seat) => (
            <SeatRow key={seat.id} game={game} snapshot={snapshot} seat={seat} />
          ))}
        {me && !snapshot.over && <Button onClick={onNewcomer}>Bring a new character</Button>}
      </section>
      {connection.network && (
        <section className="stack dialog-section">
          <h3>At the table</h3>
          {snapshot.members.map((member) => (
            <MemberRow
              key={member.id}
              game={game}
              snapshot={snapshot}
              member={member}
              here={present.includes(member.id)}
            />
          ))}
          {me && <TextForm label="Your name" deed="Change" initial={me.name} maxLength={MAX_NAME} onSubmit={callMe} />}
        </section>
      )}
    </Dialog>
  );
}

function SeatRow({ game, snapshot, seat }: TableProps & { seat: Snapshot['seats'][number] }): ReactNode {
  const { you, members } = snapshot;
  const player = seat.bot ? `The computer (${seat.bot})` : nameIn(snapshot, seat.member);
  const choose = (choice: string): Promise<boolean> => {
    const bot = BOT_NAMES.find((name) => name === choice);
    return game.command(bot ? { type: 'bot', seat: seat.id, bot } : { type: 'seat', seat: seat.id, member: choice });
  };
  return (
    <div className="row">
      <b className="grow">{seat.role === 'automaton' ? 'Anyone left to the computer' : seat.name}</b>
      {you === HOST_MEMBER || seat.member === you ? (
        <select
          aria-label={`Who plays ${seat.name}`}
          value={seat.bot ?? seat.member ?? ''}
          onChange={(event) => choose(event.target.value)}
        >
          {seat.role !== 'automaton' &&
            members.map(({ id, name }) => (
              <option key={id} value={id}>
                {id === you ? `${name} (you)` : name}
              </option>
            ))}
          {(snapshot.atRealTable ? [] : BOT_NAMES).map((bot) => (
            <option key={bot} value={bot}>
              The computer ({bot})
            </option>
          ))}
        </select>
      ) : (
        <>
          {player}
          {!seat.whyNotTake && isMember(snapshot) && (
            <Button small onClick={() => choose(you)}>
              Take it
            </Button>
          )}
        </>
      )}
    </div>
  );
}

function MemberRow({ game, snapshot, member, here }: TableProps & { member: Member; here: boolean }): ReactNode {
  const [open, setOpen] = useState<'link' | 'remove'>();
  const self = member.id === snapshot.you;
  const mine = self || snapshot.you === HOST_MEMBER;
  const deed = self ? 'Leave' : 'Remove';
  return (
    <>
      <fieldset className="row" aria-label={member.name}>
        <span className="grow">
          <b>{member.name}</b> <span className="muted">{here ? 'is here' : 'is away'}</span>
        </span>
        {mine && (
          <Button small aria-expanded={open === 'link'} onClick={() => setOpen(open ? undefined : 'link')}>
            Private link
          </Button>
        )}
        {mine && member.id !== HOST_MEMBER && (
          <Button small onClick={() => setOpen('remove')}>
            {deed}
          </Button>
        )}
      </fieldset>
      {open === 'link' && (
        <>
          <p className="muted">Whoever opens this link is {member.name}. Use it to move to another device.</p>
          <ShareLink
            ticket={game.ticket}
            for="member"
            member={member.id}
            page="game"
            label={`Private link for ${member.name}`}
          />
        </>
      )}
      {open === 'remove' && (
        <Confirm
          title={self ? 'Leave the table?' : `Remove ${member.name}?`}
          deed={`Yes, ${deed.toLowerCase()}`}
          onConfirm={() => (self ? game.quit() : game.command({ type: 'remove', member: member.id }))}
          onClose={() => setOpen(undefined)}
        >
          {snapshot.atRealTable ? 'The host' : 'The computer'} takes over {self ? 'your' : 'their'} seats.
          {!self && ' Invitations sent so far stop working, and People shows a new one.'}
        </Confirm>
      )}
    </>
  );
}
