import { z } from 'zod';
import { same } from '../../engine/json.ts';
import type { Image, Picture } from '../../engine/picture.ts';
import { MAX_SHEET_BYTES } from '../../engine/text/decode.ts';
import { MAX_TITLE } from './limits.ts';
import { title } from './requests.ts';

export const SHELF_KINDS = ['character', 'opponent', 'hero', 'roster', 'table', 'pack', 'adventure'] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

/** Something kept for later, as the text of its file. Kind and name together say which it is. */
export const shelfItemSchema = z.object({
  kind: z.enum(SHELF_KINDS),
  name: title,
  text: z.string().max(MAX_SHEET_BYTES),
});
export type ShelfItem = z.infer<typeof shelfItemSchema>;
export type ShelfLabel = Pick<ShelfItem, 'kind' | 'name'>;

export interface ShelfItems {
  items(): Promise<ShelfItem[]>;
  /** Replaces any item of the same kind and name. */
  keep(item: ShelfItem): Promise<void>;
  discard(label: ShelfLabel): Promise<void>;
}

/** The items, and the pictures that they name. A picture goes when the last item that names it does. */
export interface Shelf extends ShelfItems {
  pictures(): Promise<Picture[]>;
  picture(name: Picture): Promise<Uint8Array | undefined>;
  /** For an item that has been kept. */
  addPicture(label: ShelfLabel, image: Image): Promise<void>;
}

/** Keeps what came from a file, under a new name if something else has its own. Returns it as it was kept. */
export async function importItem(shelf: Omit<ShelfItems, 'discard'>, item: ShelfItem): Promise<ShelfItem> {
  const others = (await shelf.items()).filter(({ kind, text }) => kind === item.kind && text !== item.text);
  let { name } = item;
  for (let copy = 2; others.some((other) => other.name === name); copy++) {
    name = `${item.name.slice(0, MAX_TITLE - 8)} (${copy})`;
  }
  await shelf.keep({ ...item, name });
  return { ...item, name };
}

/**
 * Keeps a new version of an item, which may have another name. It replaces nothing else: if `old` has been changed
 * elsewhere meanwhile, both versions stay. Returns it as it was kept.
 */
export async function reviseItem(shelf: ShelfItems, old: ShelfItem | undefined, item: ShelfItem): Promise<ShelfItem> {
  const all = await shelf.items();
  const others = all.filter((other) => !same(other, old));
  const kept = await importItem({ items: async () => others, keep: (each) => shelf.keep(each) }, item);
  if (old && others.length < all.length && kept.name !== old.name)
    await shelf.discard({ kind: old.kind, name: old.name });
  return kept;
}
