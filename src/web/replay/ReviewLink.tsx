import type { ReactNode } from 'react';
import { isMember, type Snapshot } from '../../table/messages/snapshot.ts';
import type { Ticket } from '../../table/service/tokens.ts';

/** A game with real miniatures has no positions to weigh, so it has only its replay. */
export function ReviewLink({ ticket, snapshot }: { ticket: Ticket; snapshot: Snapshot }): ReactNode {
  const [page, name] = snapshot.atRealTable ? ['replay', 'Replay'] : ['review', 'Review'];
  return (
    <a className="button" href={`#/${page}/${ticket.id}${isMember(snapshot) ? '' : `/${ticket.token}`}`}>
      {name}
    </a>
  );
}
