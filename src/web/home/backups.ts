import { loadBox } from '../../table/model/boxes.ts';
import type { Summary } from '../../table/model/table.ts';
import type { Failure } from '../../table/saves/backup.ts';
import { connection } from '../connection/connect.ts';
import { download } from '../kit/download.ts';
import { wholeCareer } from '../record/career.ts';

/** Downloads these games, the shelf and the player's record as one file. Resolves to the games that it cannot restore. */
export async function downloadBackup(games: readonly Summary[], name = 'backup'): Promise<Failure[]> {
  const { writeBackup } = await import('../../table/saves/backup.ts');
  const { text, failures } = writeBackup({
    games,
    loadBox,
    shelf: await connection.shelf.items(),
    career: await wholeCareer(),
    findPicture: connection.shelf.picture,
    recordOf: (id) => connection.ticket(id).then(connection.record),
  });
  // A browser keeps a blob outside the page's own memory.
  const pieces: Blob[] = [];
  for await (const piece of text) pieces.push(new Blob([piece]));
  download(`standfast ${name} ${new Date().toISOString().slice(0, 10)}`, 'json', new Blob(pieces));
  return failures;
}
