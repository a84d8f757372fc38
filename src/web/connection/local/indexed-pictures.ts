// How IndexedDB keeps pictures. Each function is part of one transaction, and no two of those run at once.
import type { DBSchema, IDBPObjectStore } from 'idb';
import { type Image, type Picture, picturesIn } from '../../../engine/picture.ts';
import type { ShelfItem, ShelfLabel } from '../../../table/model/shelf.ts';
import { weightOf } from '../../../table/pictures/image.ts';
import { type Place, type Room, SHELF, type Use, userOnShelf } from '../../../table/pictures/store.ts';
import type { Creation } from '../../../table/service/store.ts';

type UseRow = Use & { place: Place; weight: number };

export interface PictureShape extends DBSchema {
  pictures: { key: Picture; value: Uint8Array };
  uses: { key: [Place, string, Picture]; value: UseRow; indexes: { place: Place; picture: Picture } };
}

type Rows<Name extends 'pictures' | 'uses'> = IDBPObjectStore<PictureShape, ('pictures' | 'uses')[], Name, 'readwrite'>;

export interface PictureRows {
  pictures: Rows<'pictures'>;
  uses: Rows<'uses'>;
}

export async function addPicture(
  { pictures, uses }: PictureRows,
  place: Place,
  user: string,
  image: Image,
  room: Room,
): Promise<boolean> {
  const added = { place, user, picture: image.name, weight: weightOf([image]) };
  const all = [...(await uses.index('place').getAll(place)), added];
  if (weightIn(all) > room.place || weightIn(all.filter((use) => use.user === user)) > room.user) return false;
  await Promise.all([uses.put(added), pictures.put(image.bytes, image.name)]);
  return true;
}

export async function addPicturesOfNewGame(rows: PictureRows, creation: Creation): Promise<void> {
  const { summary, images = [], uses = [] } = creation;
  for (const { name, bytes } of images) await rows.pictures.put(bytes, name);
  for (const use of uses) {
    const bytes = await rows.pictures.get(use.picture);
    if (bytes) await rows.uses.put({ ...use, place: summary.id, weight: weightOf([{ name: use.picture, bytes }]) });
  }
}

export async function releaseGame(rows: PictureRows, id: string): Promise<void> {
  await release(rows, await rows.uses.index('place').getAll(id));
}

/** For an item that is kept, or with no text for one that is discarded. */
export async function keepPicturesOfItem(rows: PictureRows, item: ShelfLabel & Partial<ShelfItem>): Promise<void> {
  const user = userOnShelf(item);
  const named = new Set(picturesIn(item.text));
  const shelved = await rows.uses.index('place').getAll(SHELF);
  for (const use of shelved) if (named.has(use.picture)) await rows.uses.put({ ...use, user });
  await release(
    rows,
    shelved.filter((use) => use.user === user && !named.has(use.picture)),
  );
}

async function release({ pictures, uses }: PictureRows, unwanted: readonly UseRow[]): Promise<void> {
  for (const { place, user, picture } of unwanted) {
    await uses.delete([place, user, picture]);
    if ((await uses.index('picture').count(picture)) === 0) await pictures.delete(picture);
  }
}

function weightIn(uses: readonly UseRow[]): number {
  return [...new Map(uses.map(({ picture, weight }) => [picture, weight])).values()].reduce((sum, one) => sum + one, 0);
}
