import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useMemo } from 'react';
import { picturesIn } from '../../engine/picture.ts';
import { importItem, reviseItem, type ShelfItem, type ShelfKind } from '../../table/model/shelf.ts';
import { gathered } from '../../table/pictures/carried.ts';
import { connection } from '../connection/connect.ts';
import { putInTray } from '../connection/tray.ts';
import { offerUndo, showProblem, succeeds, toast } from '../kit/toast.tsx';
import { findPicture } from '../pictures/find.ts';

const shelved = atom<ShelfItem[]>([]);

async function reload(): Promise<void> {
  shelved.set(await connection.shelf.items());
}

/** What is on the shelf, of one kind or of all. */
export function useShelf(kind?: ShelfKind): ShelfItem[] {
  useEffect(() => {
    reload().catch(showProblem);
  }, []);
  const all = useStore(shelved);
  return useMemo(() => all.filter((item) => (kind ?? item.kind) === item.kind), [all, kind]);
}

/** Puts an item on the shelf, and says so. Another of the same kind and name stays, unless the person then says otherwise. */
export async function shelve(item: ShelfItem): Promise<boolean> {
  try {
    const kept = await importItem(connection.shelf, item);
    await reload();
    const where = connection.shelfInBrowser() ? 'on your shelf, in this browser only' : 'on your shelf';
    if (kept.name === item.name) toast(`${item.name} is ${where}.`);
    else
      offerUndo(
        `You had a ${item.name} already, so this is ${where} as ${kept.name}.`,
        () => move(kept, item),
        'Replace the old one',
      );
    return true;
  } catch (error) {
    showProblem(error);
    return false;
  }
}

/** Resolves to whether it was done. A sheet that has its name in it is given the new one too. */
export async function rename(item: ShelfItem, name: string): Promise<boolean> {
  if (name === item.name) return true;
  if (shelved.get().some((other) => other.kind === item.kind && other.name === name)) {
    toast(`There is a ${name} on the shelf already.`, true);
    return false;
  }
  const sheet = (await import('yaml')).parseDocument(item.text);
  const named = sheet.errors.length === 0 && sheet.has('name');
  if (named) sheet.set('name', name);
  return move(item, { ...item, name, text: named ? sheet.toString({ lineWidth: 0 }) : item.text });
}

function move({ kind, name }: ShelfItem, to: ShelfItem): Promise<boolean> {
  const { shelf } = connection;
  return succeeds(
    shelf
      .keep(to)
      .then(() => shelf.discard({ kind, name }))
      .then(reload),
  );
}

export async function revise(old: ShelfItem | undefined, item: ShelfItem): Promise<ShelfItem> {
  // The shelf lets go of a picture that nothing names, and its removal may yet be undone.
  const dropped = picturesIn(old?.text).filter((name) => !item.text.includes(name));
  await putInTray(await gathered(dropped, findPicture));
  const kept = await reviseItem(connection.shelf, old, item);
  await reload();
  return kept;
}

export async function unshelve(item: ShelfItem): Promise<void> {
  const { kind, name } = item;
  if (await succeeds(connection.shelf.discard({ kind, name }).then(reload)))
    offerUndo(`${name} is discarded. Games that are under way keep their own copy.`, () => shelve(item));
}
