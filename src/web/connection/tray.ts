// Pictures that were picked or opened in this browser wait here for a game or a shelf, and stay while a draft names them.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Image, type Picture, picturesIn } from '../../engine/picture.ts';

/** For one that nothing names: it may be on its way into a draft in another tab. */
const SPARED_FOR_MS = 24 * 60 * 60 * 1000;

interface Shape extends DBSchema {
  pictures: { key: Picture; value: { at: number; bytes: Uint8Array }; indexes: { at: number } };
}

const thisVisit = new Map<Picture, Uint8Array>();

/** Each use has a connection of its own, since iOS closes those of a tab in the background. */
async function withTray<T>(work: (tray: IDBPDatabase<Shape>) => Promise<T>): Promise<T> {
  const tray = await openDB<Shape>('standfast-tray', 1, {
    upgrade: (fresh) => fresh.createObjectStore('pictures').createIndex('at', 'at'),
  });
  return work(tray).finally(() => tray.close());
}

export async function fromTray(name: Picture): Promise<Uint8Array | undefined> {
  return thisVisit.get(name) ?? (await withTray((tray) => tray.get('pictures', name)).catch(() => undefined))?.bytes;
}

export function holdForVisit(images: readonly Image[]): void {
  for (const { name, bytes } of images) thisVisit.set(name, bytes);
}

/** Resolves to whether they will outlast the visit, which they do unless the browser's storage is full or barred. */
export async function putInTray(images: readonly Image[]): Promise<boolean> {
  if (images.length === 0) return true;
  holdForVisit(images);
  return withTray(async (tray) => {
    await clearOut(tray);
    for (const { name, bytes } of images) await tray.put('pictures', { at: Date.now(), bytes }, name);
    return true;
  }).catch(() => false);
}

/** Drafts and a visitor's shelf are in `localStorage`. */
async function clearOut(tray: IDBPDatabase<Shape>): Promise<void> {
  const named = picturesIn(Object.values(localStorage));
  const old = await tray.getAllKeysFromIndex('pictures', 'at', IDBKeyRange.upperBound(Date.now() - SPARED_FOR_MS));
  for (const name of old) if (!named.includes(name)) await tray.delete('pictures', name);
}
