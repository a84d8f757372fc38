// Pictures travel inside a record, a backup or a sheet as a map from name to `data:` URL.
import { base64 } from '@scure/base';
import { InputError, messageOf } from '../../engine/errors.ts';
import { isObject } from '../../engine/json.ts';
import { type Image, type Picture, picturesIn, withPicturesRenamed } from '../../engine/picture.ts';
import { Refusal } from '../model/refusal.ts';
import { imageFrom, mediaTypeOf, PICTURE_TOO_LARGE, weightOf } from './image.ts';
import { LEAST_WEIGHT, MAX_GAME_WEIGHT, MAX_PICTURE_BYTES, MB } from './limits.ts';
import { damagedPicture } from './strip.ts';

export type Carried = Record<Picture, string>;

/** Something that names pictures, and those of them that came with it. */
export interface Illustrated<T> {
  value: T;
  images: Image[];
}

export type FindPicture = (name: Picture) => Promise<Uint8Array | undefined>;

const TOO_MANY = new Refusal('too-large', `This holds too many pictures: the limit is ${MAX_GAME_WEIGHT / MB} MB.`);

/** Those of these pictures that can be found. */
export async function gathered(names: readonly Picture[], find: FindPicture): Promise<Image[]> {
  const images: Image[] = [];
  for (const name of names) {
    const bytes = await find(name);
    if (bytes) images.push({ name, bytes });
  }
  return images;
}

export function dataUrlOf(bytes: Uint8Array): string {
  return `data:${mediaTypeOf(bytes)};base64,${base64.encode(bytes)}`;
}

export function carrying<T extends object>(value: T, images: readonly Image[]): T & { pictures?: Carried } {
  if (images.length === 0) return value;
  return { ...value, pictures: Object.fromEntries(images.map(({ name, bytes }) => [name, dataUrlOf(bytes)])) };
}

/**
 * Checks the pictures that came with a value, and drops any that it does not name. One that came with metadata, or under
 * a name that is not its own, is given its true name throughout.
 */
export function unloaded<T>(value: T, carried: unknown): Illustrated<T> {
  if (carried === undefined) return { value, images: [] };
  if (!isObject(carried) || Array.isArray(carried)) throw new InputError('pictures: give each name a data: URL');
  const names = picturesIn(value).filter((name) => name in carried);
  if (names.length * LEAST_WEIGHT > MAX_GAME_WEIGHT) throw TOO_MANY;
  const images = new Map<Picture, Image>();
  for (const name of names) {
    images.set(name, imageAt(name, carried[name]));
    checkWeight([...images.values()]);
  }
  return {
    value: withPicturesRenamed(value, (name) => images.get(name)?.name ?? name),
    images: [...new Map([...images.values()].map((image) => [image.name, image])).values()],
  };
}

/** Throws unless one game could hold them all. */
export function checkWeight(images: readonly Image[]): void {
  if (weightOf(images) > MAX_GAME_WEIGHT) throw TOO_MANY;
}

function imageAt(name: Picture, url: unknown): Image {
  try {
    const start = typeof url === 'string' && /^data:[^,]{0,100};base64,/.exec(url)?.[0];
    if (!start) throw new InputError('this is not a data: URL in base64');
    if (url.length > 2 * MAX_PICTURE_BYTES) throw PICTURE_TOO_LARGE;
    return imageFrom(decoded(url.slice(start.length)));
  } catch (error) {
    const { code } = Refusal.from(error);
    if (code === 'internal') throw error;
    throw new Refusal(code, `In pictures, ${name.slice(0, 16)}…: ${messageOf(error)}`);
  }
}

function decoded(text: string): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    return damagedPicture();
  }
}
