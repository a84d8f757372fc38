import './members.css';
import { type ReactNode, useCallback } from 'react';
import { must } from '../../../engine/errors.ts';
import { listed } from '../../../engine/text/words.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import { MAX_NAME } from '../../../table/model/limits.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import { connection } from '../../connection/connect.ts';
import { heldTicket } from '../../connection/tickets.ts';
import { GAMES } from '../../games.ts';
import { ownName } from '../../kit/preferences.ts';
import { TextForm } from '../../kit/TextForm.tsx';
import { succeeds } from '../../kit/toast.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { Loading, Trouble } from '../../kit/Waiting.tsx';
import { redirect } from '../../routes.ts';
import { Site } from '../../site/Site.tsx';
import { Returning } from './Returning.tsx';

export default function JoinPage({ id, token }: Ticket): ReactNode {
  const { value: snapshot, problem } = useLoaded(useCallback(() => peek({ id, token }), [id, token]));
  const join = async (name: string): Promise<boolean> => {
    const joined = await succeeds(must(connection.network).join({ id, token }, name));
    if (joined) {
      ownName.set(name);
      redirect(`game/${id}`);
    }
    return joined;
  };

  if (!snapshot)
    return (
      <Site title="Invitation">
        {problem ? <Trouble title="This invitation does not work">{problem}</Trouble> : <Loading />}
      </Site>
    );
  return (
    <Site title="Invitation" game={GAMES[snapshot.game].book}>
      <div className="standby">
        <p className="muted">You are invited to a game of {GAMES[snapshot.game].name}</p>
        <h1 className="page-title">{snapshot.title}</h1>
        <Returning invitation={{ id, token }} snapshot={snapshot}>
          <p>At the table: {listed(snapshot.members.map(({ name }) => name))}.</p>
          <TextForm
            label="Your name"
            deed="Join"
            primary
            initial={ownName.get()}
            maxLength={MAX_NAME}
            onSubmit={join}
          />
        </Returning>
      </div>
    </Site>
  );
}

/** Someone who follows an invitation a second time goes back to the seat that they have. */
async function peek(invitation: Ticket): Promise<Snapshot | undefined> {
  const held = heldTicket(invitation.id);
  const stillSeated = held && (await connection.look(held).catch(() => undefined));
  return stillSeated ? void redirect(`game/${invitation.id}`) : connection.look(invitation);
}
