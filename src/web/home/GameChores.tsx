import { type ReactNode, useState } from 'react';
import { MAX_TITLE } from '../../table/model/limits.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import { Button } from '../kit/Button.tsx';
import { Confirm } from '../kit/Dialog.tsx';
import { Drafts } from '../kit/drafts.tsx';
import { TextForm } from '../kit/TextForm.tsx';
import { succeeds } from '../kit/toast.tsx';
import { deleteGames } from '../record/career.ts';
import { ExportButton } from './Export.tsx';

interface GameChoresProps {
  id: string;
  title: string;
  onRename?(): void;
  onDelete(): void;
  /** More buttons for the same row. */
  children?: ReactNode;
}

/** Renaming, exporting and deleting, from the list of games or from inside one. */
export function GameChores({ id, title, onRename, onDelete, children }: GameChoresProps): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const attempt = (chore: (ticket: Ticket) => Promise<unknown>): Promise<boolean> =>
    succeeds(connection.ticket(id).then(chore));
  return (
    <>
      <Drafts name={id}>
        <TextForm
          label="Title"
          deed="Rename"
          initial={title}
          maxLength={MAX_TITLE}
          onSubmit={(title) =>
            attempt((ticket) => connection.command(ticket, { type: 'rename', title }).then(onRename))
          }
        />
      </Drafts>
      <div className="row">
        <ExportButton ticket={() => connection.ticket(id)} />
        {children}
        <Button onClick={() => setDeleting(true)}>Delete</Button>
      </div>
      {deleting && (
        <Confirm
          title="Delete this game?"
          deed="Delete it"
          onConfirm={() => succeeds(deleteGames([id]).then(onDelete))}
          onClose={() => setDeleting(false)}
        >
          “{title}” will be gone for everyone at its table. This cannot be undone. Your record keeps its result, but not
          its replay.
        </Confirm>
      )}
    </>
  );
}
