import { useStore } from '@nanostores/react';
import { type ReactNode, useCallback } from 'react';
import type { Rematch } from '../../engine/box.ts';
import type { CareerItem } from '../../table/career/career.ts';
import { isFromLink, memoryIn, runsIn } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { HOST_MEMBER } from '../../table/members/seating.ts';
import { isMember, type Snapshot } from '../../table/messages/snapshot.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import type { Screens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { pageSeed } from '../kit/seed.ts';
import { showProblem } from '../kit/toast.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { career, latestCareer, memoryFor, runIdOf } from '../record/career.ts';
import { Standing } from '../record/Standing.tsx';
import { ReviewLink } from '../replay/ReviewLink.tsx';
import { go } from '../routes.ts';

/** There is no run for practice, or for a game that is not this player's. */
async function standingAfter({ id }: Ticket): Promise<{ items: CareerItem[]; run: Run | undefined }> {
  const items = await latestCareer();
  return { items, run: runsIn(items).find((run) => run.id === runIdOf(id)) };
}

/** What a finished game offers: another, a look back, and how the player has fared so far. */
export function Ending({
  ticket,
  snapshot,
  screens,
}: {
  ticket: Ticket;
  snapshot: Snapshot;
  screens: Screens;
}): ReactNode {
  const { seq } = snapshot;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a game that goes on can come to another end
  const { value } = useLoaded(useCallback(() => standingAfter(ticket), [ticket, seq]));
  const rematch = (change: Rematch) => async () =>
    connection
      .rematch(ticket, { change, seed: pageSeed, memory: await memoryFor(snapshot.game) })
      .then(({ id }) => go(`game/${id}`), showProblem);
  const remembered = screens.box.memory?.schema.safeParse(memoryIn(useStore(career) ?? [], snapshot.game)).data;
  const sole = screens.soleRematch?.(snapshot.view, remembered ?? {});

  return (
    <div className="ending">
      <div className="row">
        {isFromLink(snapshot) ? (
          <a className="button primary" href="#/">
            Play a run of your own
          </a>
        ) : snapshot.you === HOST_MEMBER ? (
          <>
            <Button look="primary" onClick={rematch('same')}>
              {sole ?? 'Rematch'}
            </Button>
            {!sole && <Button onClick={rematch('easier')}>Easier</Button>}
            {!sole && <Button onClick={rematch('harder')}>Harder</Button>}
          </>
        ) : (
          isMember(snapshot) && (
            <Button
              look="primary"
              whyNot={!snapshot.hasSequel && 'The host has not started a rematch yet.'}
              onClick={rematch('same')}
            >
              Join the rematch
            </Button>
          )
        )}
        <ReviewLink ticket={ticket} snapshot={snapshot} />
      </div>
      {value?.run && <Standing run={value.run} career={value.items} ticket={ticket} />}
    </div>
  );
}
