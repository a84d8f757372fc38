import type { Image, Picture } from '../../engine/picture.ts';
import type { ShelfLabel } from '../model/shelf.ts';

/** A game's id, or `SHELF`. */
export type Place = string;

export const SHELF: Place = '';

/** A reason to keep a picture. In a game its user is the member who sent it, and on the shelf an item. */
export interface Use {
  picture: Picture;
  user: string;
}

/** The most that pictures may weigh in a place, and for one user there. */
export interface Room {
  place: number;
  user: number;
}

/**
 * Each picture is kept once, for as long as it has a use. Uses go in the transaction that deletes their game or changes
 * their item, and an item that is kept gains a use of each picture that it names and the shelf already has.
 */
export interface PictureStore {
  uses(place: Place): Promise<Use[]>;
  bytes(picture: Picture): Promise<Uint8Array | undefined>;
  /** Resolves to false, having written nothing, if there is no room, or no such game or item. */
  add(place: Place, user: string, image: Image, room: Room): Promise<boolean>;
}

export function userOnShelf({ kind, name }: ShelfLabel): string {
  return `${kind} ${JSON.stringify(name)}`;
}
