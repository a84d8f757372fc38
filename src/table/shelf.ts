import { z } from 'zod';
import { MAX_SHEET_BYTES } from '../engine/text/decode.ts';
import { title } from './messages/commands.ts';

export const SHELF_KINDS = ['character', 'opponent', 'hero', 'roster', 'table', 'pack'] as const;
export type ShelfKind = (typeof SHELF_KINDS)[number];

/** Something kept for later, as the text of its file. Kind and name together say which it is. */
export const shelfItemSchema = z.object({
  kind: z.enum(SHELF_KINDS),
  name: title,
  text: z.string().max(MAX_SHEET_BYTES),
});
export type ShelfItem = z.infer<typeof shelfItemSchema>;
export type ShelfLabel = Pick<ShelfItem, 'kind' | 'name'>;

export interface Shelf {
  items(): Promise<ShelfItem[]>;
  /** Replaces any item of the same kind and name. */
  keep(item: ShelfItem): Promise<void>;
  discard(label: ShelfLabel): Promise<void>;
}
