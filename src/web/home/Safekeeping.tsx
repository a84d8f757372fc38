import { useStore } from '@nanostores/react';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { counted } from '../../engine/text/words.ts';
import type { Summary } from '../../table/model/table.ts';
import type { Failure } from '../../table/saves/backup.ts';
import { connection } from '../connection/connect.ts';
import { storageRisk } from '../connection/local/storage.ts';
import { Button } from '../kit/Button.tsx';
import { Opener } from '../kit/Opener.tsx';
import { stored } from '../kit/stored.ts';
import { showProblem } from '../kit/toast.tsx';
import { useLoaded } from '../kit/useLoaded.ts';
import { downloadBackup } from './backups.ts';
import { ClearOut } from './ClearOut.tsx';
import { Failures } from './Failures.tsx';

/** When this browser last downloaded a whole backup. */
const backedUpAt = stored('backed-up', 0);

/** So many games, where the risk is remote. */
const WORTH_A_BACKUP = 5;

const NO_RISK = async (): Promise<undefined> => undefined;

/** Where this person's games are kept, and the ways to keep them safe and few. */
export function Safekeeping({ games, onChange }: { games: Summary[]; onChange(): void }): ReactNode {
  const offline = !connection.network;
  const { value: risk } = useLoaded(offline ? storageRisk : NO_RISK);
  const lastBackup = useStore(backedUpAt);
  const [missing, setMissing] = useState<Failure[]>([]);
  const unsaved = games.filter(({ updatedAt }) => updatedAt > lastBackup).length;
  const urgent = risk !== undefined && unsaved >= (risk.soon ? 1 : WORTH_A_BACKUP);

  const backUp = async (): Promise<void> => {
    const begun = Date.now();
    const left = await downloadBackup(await connection.games().then(hosted));
    setMissing(left);
    if (left.length === 0) backedUpAt.set(begun);
  };

  if (!offline && hosted(games).length === 0) return null;
  return (
    <div className={clsx('safekeeping panel stack', { 'at-risk': urgent })}>
      <div className="row">
        <p className={clsx({ muted: !urgent })}>
          {offline
            ? 'Your games, shelf and record are kept in this browser, on this device, and work offline. Clearing the site’s data erases them.'
            : 'Your games are kept on the server. A backup holds them all, your shelf and your record, and any Standfast can import it.'}
          {risk && ` ${risk.why}`}
          {urgent && <strong role="status"> No backup has the latest moves of {counted(unsaved, 'game')}.</strong>}
        </p>
        <Button small look={urgent ? 'primary' : 'normal'} onClick={() => backUp().catch(showProblem)}>
          Back them up
        </Button>
        {games.length > 0 && (
          <Opener small label="Clear out old games" title="Clear out old games">
            {(done) => <ClearOut games={hosted(games)} onChange={onChange} onDone={done} />}
          </Opener>
        )}
      </div>
      <Failures failures={missing}>The backup is not whole. It cannot restore:</Failures>
    </div>
  );
}

function hosted(games: readonly Summary[]): Summary[] {
  return games.filter(({ guest }) => !guest);
}
