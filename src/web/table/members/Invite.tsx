import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import { sharing } from '../../sharing/status.ts';
import { Ways } from '../../sharing/Ways.tsx';
import { ShareLink } from './ShareLink.tsx';

/** The host's part of People: the ways to open the server, and the one link for the whole group. */
export function Invite({ ticket, snapshot }: { ticket: Ticket; snapshot: Snapshot }): ReactNode {
  const status = useStore(sharing);
  const unshared =
    status === null ? (
      <p>
        Only this computer can reach this server, and only its owner can share it. If that is you, open “Your own link”
        from the terminal where Standfast is running, and come back to this game. If not, ask the owner to press Friends
        in this house or Friends anywhere.
      </p>
    ) : (
      <p className="muted">Open either way to get a link. Only people who have the link get in.</p>
    );
  return (
    <section className="stack">
      <h3>Invite friends</h3>
      {status && <Ways status={status} />}
      <ShareLink
        key={snapshot.inviteVersion}
        ticket={ticket}
        for="guests"
        page="join"
        label="Invitation link"
        instead={unshared}
      >
        <p className="muted">
          Send this one link to everyone. Whoever has played here before picks their name and gets their seat back, by
          their code or your nod.
        </p>
      </ShareLink>
    </section>
  );
}
