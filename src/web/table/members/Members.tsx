import './members.css';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isAwaited, type Snapshot } from '../../../table/messages/snapshot.ts';

/** Who is here, and who is being waited for. */
export function Members({ snapshot, present }: { snapshot: Snapshot; present: readonly string[] }): ReactNode {
  return (
    <ul className="members plain-list" aria-label="At the table">
      {snapshot.members.map(({ id, name }) => {
        const away = !present.includes(id);
        const awaited = isAwaited(snapshot, id);
        const notes = [id === snapshot.you && 'you', away && 'away', awaited && 'to play'].filter(Boolean);
        return (
          <li key={id} className={clsx({ away, awaited })}>
            {name} {notes.length > 0 && <small>({notes.join(', ')})</small>}
          </li>
        );
      })}
    </ul>
  );
}
