import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import { HOST_MEMBER } from '../../../table/members/seating.ts';
import type { Snapshot } from '../../../table/messages/snapshot.ts';
import { Refusal } from '../../../table/model/refusal.ts';
import type { Member } from '../../../table/model/table.ts';
import type { Asking } from '../../../table/service/returning-guests.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import { connection } from '../../connection/connect.ts';
import { Button } from '../../kit/Button.tsx';
import { ownName } from '../../kit/preferences.ts';
import { spendPress } from '../../kit/press.tsx';
import { stored } from '../../kit/stored.ts';
import { TextForm } from '../../kit/TextForm.tsx';
import { showProblem } from '../../kit/toast.tsx';
import { redirect } from '../../routes.ts';
import { nameIn, seatsOf } from './names.ts';
import { codeNoted } from './ReturnCode.tsx';

const ASKED_EVERY_MS = 1000;

/** What this browser is asking a host, so that a reload goes on waiting under the same number. */
const pending = stored<(Asking & { game: string; member: string }) | null>('asking', null);

interface ReturningProps {
  invitation: Ticket;
  snapshot: Snapshot;
}

/** Lets a guest who has played here before say who they are. Until they do, it shows `children`, which are for newcomers. */
export function Returning({ invitation, snapshot, children }: ReturningProps & { children: ReactNode }): ReactNode {
  const asking = useStore(pending);
  const [chosen, setChosen] = useState(asking?.game === invitation.id ? asking.member : undefined);
  const guests = snapshot.members.filter(({ id }) => id !== HOST_MEMBER);
  const guest = guests.find(({ id }) => id === chosen);
  const choose = (member?: string): void => {
    spendPress();
    setChosen(member);
  };
  if (guest) return <Proof invitation={invitation} snapshot={snapshot} guest={guest} onBack={() => choose()} />;
  if (guests.length === 0) return children;
  return (
    <div className="returning">
      <h2>Played here before?</h2>
      <ul className="plain-list">
        {guests.map(({ id, name }) => (
          <li key={id}>
            <Button onClick={() => choose(id)}>
              I am {name} <small className="muted">{seatsOf(snapshot, id)}</small>
            </Button>
          </li>
        ))}
      </ul>
      <h2>New here?</h2>
      {children}
    </div>
  );
}

function Proof({ invitation, snapshot, guest, onBack }: ReturningProps & { guest: Member; onBack(): void }): ReactNode {
  const network = must(connection.network);
  const { id, token } = invitation;
  const asked = useStore(pending);
  const asking = asked?.game === id && asked.member === guest.id ? asked : undefined;
  const [problem, setProblem] = useState<string>();
  const host = nameIn(snapshot, HOST_MEMBER);
  const heading = useRef<HTMLHeadingElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the button that had the focus goes when the asking begins or ends
  useEffect(() => heading.current?.focus(), [asking?.claim]);

  useEffect(() => {
    if (!asking) return undefined;
    const giveUp = (why: string): void => {
      pending.set(null);
      setProblem(why);
    };
    let waiting = true;
    const timer = setInterval(
      () =>
        network.hostsAnswer({ id, token }, asking.claim).then(
          ({ state }) => {
            if (waiting && state === 'agreed') enter(id, guest);
            if (waiting && state === 'refused') giveUp('The host has not let you in. Ask again, or give your code.');
          },
          (error) => waiting && Refusal.from(error).code !== 'unavailable' && giveUp(Refusal.from(error).message),
        ),
      ASKED_EVERY_MS,
    );
    return () => {
      waiting = false;
      clearInterval(timer);
    };
  }, [network, id, token, guest, asking]);

  const byCode = (code: string): Promise<boolean> =>
    network.returnByCode(invitation, guest.id, code).then(
      () => {
        codeNoted.set([...codeNoted.get(), guest.id]);
        enter(id, guest);
        return true;
      },
      (error) => {
        setProblem(Refusal.from(error).message);
        return false;
      },
    );
  const ask = (): Promise<void> =>
    network.askToReturn(invitation, guest.id).then((begun) => {
      setProblem(undefined);
      pending.set({ ...begun, game: id, member: guest.id });
    }, showProblem);
  const withdraw = (claim: string): Promise<unknown> => {
    pending.set(null);
    return network.withdrawClaim(invitation, claim).catch(showProblem);
  };

  return (
    <div className="returning">
      <h2 ref={heading} tabIndex={-1}>
        {asking ? `Asking ${host}…` : `Welcome back, ${guest.name}`}
      </h2>
      {asking ? (
        <>
          <p>The host needs to have this game open, and may ask you for this number:</p>
          <b className="return-code check-number">{asking.number}</b>
          <Button onClick={() => withdraw(asking.claim)}>Never mind</Button>
        </>
      ) : (
        <>
          <TextForm label="Your return code" deed="Return" primary initial="" maxLength={20} onSubmit={byCode} />
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          <Button onClick={ask}>No code? Ask the host</Button>
          <Button look="quiet" onClick={onBack}>
            I am not {guest.name}
          </Button>
        </>
      )}
    </div>
  );
}

function enter(game: string, { name }: Member): void {
  pending.set(null);
  ownName.set(name);
  redirect(`game/${game}`);
}
