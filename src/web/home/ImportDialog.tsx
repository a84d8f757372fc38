import { type ReactNode, useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { decodePieces } from '../../engine/text/decode.ts';
import { counted } from '../../engine/text/words.ts';
import { type Restored, restoreBackup } from '../../table/saves/backup.ts';
import { pathIn } from '../challenge/links.ts';
import { connection } from '../connection/connect.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { FileDrop } from '../kit/FileDrop.tsx';
import { toast } from '../kit/toast.tsx';
import { wholeCareer } from '../record/career.ts';
import { go } from '../routes.ts';
import { Failures } from './Failures.tsx';

const PIECE_BYTES = 1024 * 1024;

export default function ImportDialog({ onImport, onClose }: { onImport(): void; onClose(): void }): ReactNode {
  const [partly, setPartly] = useState<Restored<unknown>>();
  const [busy, setBusy] = useState(false);

  async function importAll(text: AsyncIterable<string> | string[]): Promise<void> {
    setPartly(undefined);
    setBusy(true);
    const restored = await restoreBackup(text, connection).finally(() => setBusy(false));
    const { games, shelved, careerGrew, failures } = restored;
    if (games.length + shelved + failures.length === 1 && careerGrew === undefined) {
      if (games[0]) return go(`game/${games[0].id}`);
      if (failures[0]) throw new InputError(failures[0].why);
    }
    await wholeCareer();
    onImport();
    if (failures.length > 0) return setPartly(restored);
    toast(inWords(restored));
    return onClose();
  }

  return (
    <Dialog title="Import a game" onClose={onClose}>
      <p>
        Any exported game or backup will do, from this Standfast or another. It is checked move by move, then goes on
        from where it stood. A backup’s record is joined to yours. A friend’s challenge can be pasted here too.
      </p>
      {busy && <progress aria-label="Importing" />}
      {partly && <Failures failures={partly.failures}>{inWords(partly)} These were not:</Failures>}
      <FileDrop
        label="A game record"
        onText={(text) => {
          const challenge = text.trimStart().startsWith('{') ? undefined : pathIn(text);
          return challenge ? go(challenge) : importAll([text]);
        }}
        onFile={(file) => importAll(decodePieces(piecesOf(file)))}
      />
    </Dialog>
  );
}

async function* piecesOf(file: File): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += PIECE_BYTES)
    yield new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
}

function inWords({ games, shelved, careerGrew }: Restored<unknown>): string {
  const shelf = shelved > 0 ? `, and ${counted(shelved, 'thing')} for your shelf` : '';
  const career = careerGrew ? ' Your record has grown.' : '';
  return `${counted(games.length, 'game')} imported${shelf}.${career}`;
}
