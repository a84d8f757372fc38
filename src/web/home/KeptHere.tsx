import type { ReactNode } from 'react';
import type { Summary } from '../../table/table.ts';
import { connection } from '../connection/connect.ts';
import { Button } from '../kit/Button.tsx';
import { download } from '../kit/download.ts';
import { showProblem } from '../kit/toast.tsx';

/** For the page with no server: where its games are, and a way to keep them safe. */
export function KeptHere({ games }: { games: Summary[] }): ReactNode {
  async function backUp(): Promise<void> {
    const records = await Promise.all(games.map(({ id }) => connection.ticket(id).then(connection.record)));
    download(`standfast backup ${new Date().toISOString().slice(0, 10)}`, 'json', JSON.stringify(records));
  }
  return (
    <div className="row panel">
      <p className="grow muted">
        Your games are kept in this browser, on this device, and work offline. Clearing the site’s data erases them.
      </p>
      <Button
        small
        whyNot={games.length === 0 && 'There is no game to back up yet.'}
        onClick={() => backUp().catch(showProblem)}
      >
        Back up all games
      </Button>
    </div>
  );
}
