import { z } from 'zod';

/** A picture's name, wherever one is meant: the SHA-256 of its bytes. No rule looks inside one. */
export type Picture = `picture:${string}`;

export const pictureSchema = z.templateLiteral(
  ['picture:', z.string().regex(/^[0-9a-f]{64}$/)],
  'this is not the name of a picture',
);

/** What takes the place of a name that its sender had no right to. No picture has it. */
export const NO_PICTURE: Picture = `picture:${'0'.repeat(64)}`;

/** A picture that has been checked and has no metadata, under its name. */
export interface Image {
  name: Picture;
  bytes: Uint8Array;
}

const NAMES = /picture:[0-9a-f]{64}/g;

/** Every picture that a text or any JSON names, so that whoever carries them need know no game's shapes. */
export function picturesIn(value: unknown): Picture[] {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return [...new Set(text.match(NAMES))] as Picture[];
}

/** A text or any JSON with its pictures under other names. It is the same value if none of them changes. */
export function withPicturesRenamed<T>(value: T, rename: (name: Picture) => Picture): T {
  if (picturesIn(value).every((name) => rename(name) === name)) return value;
  return JSON.parse(JSON.stringify(value).replace(NAMES, (name) => rename(name as Picture)));
}
