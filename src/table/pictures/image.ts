import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../../engine/errors.ts';
import { same } from '../../engine/json.ts';
import type { Image } from '../../engine/picture.ts';
import { Refusal } from '../model/refusal.ts';
import { LEAST_WEIGHT, MAX_PICTURE_BYTES, MAX_PICTURE_SIDE, MB } from './limits.ts';
import { asksToBeTurned, DAMAGED, damagedPicture, isAnimatedWebp, isKeptFormat, STRIP } from './strip.ts';

export const PICTURE_TOO_LARGE = new Refusal(
  'too-large',
  `This picture is too large: the limit is ${MAX_PICTURE_BYTES / MB} MB.`,
);

/** What other files are, by how they begin. */
const UNREAD: [start: RegExp, advice: string][] = [
  [/^(?:\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s, DAMAGED],
  [/^.{4}ftyp(?:hei|hev|m[is]f1)/s, 'this HEIC picture cannot be read; save it as a JPEG, and use that'],
  [/<(?:!doctype html|html|head|body)\b/i, 'this is a web page, not a picture; save the picture itself from the page'],
  [/<svg\b/i, 'this is an SVG drawing, which can hold scripts; export it as a PNG'],
  [/^%PDF-/, 'this is a PDF; export its page as a PNG or a JPEG'],
  [/^$/, 'this file is empty'],
];

/** What a picture says of itself, read without decoding it. Throws `InputError` for anything that is no picture. */
export function headerOf(bytes: Uint8Array): { type: string; width: number; height: number } {
  const header = imageDimensionsFromData(bytes);
  if (header) return header.width > 0 && header.height > 0 ? header : damagedPicture();
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const [, advice] = UNREAD.find(([mark]) => mark.test(start)) ?? [];
  throw new InputError(advice ?? 'this is not a picture that Standfast reads; save it as a JPEG, PNG or WebP');
}

export function mediaTypeOf(bytes: Uint8Array): string {
  return `image/${headerOf(bytes).type}`;
}

/** The one way in for a picture, whoever sends it. It loses its metadata, and is named by what is left. */
export function imageFrom(sent: Uint8Array): Image {
  if (sent.length > MAX_PICTURE_BYTES) throw PICTURE_TOO_LARGE;
  const { type, width, height } = headerOf(sent);
  if (!isKeptFormat(type)) throw new InputError(`this picture is in ${type.toUpperCase()}; send a JPEG, PNG or WebP`);
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new Refusal(
      'too-large',
      `This picture is ${width} by ${height} pixels: the limit is ${MAX_PICTURE_SIDE} each way.`,
    );
  if (type === 'webp' && isAnimatedWebp(sent)) throw new InputError('this picture is animated; send one frame of it');
  const { bytes, exif } = STRIP[type](sent);
  // A header can hide in a part that is dropped, and so vouch for a size that the rest does not have.
  if (!same(headerOf(bytes), { type, width, height })) damagedPicture();
  if (exif && asksToBeTurned(exif))
    throw new InputError('this photo is upright only by its EXIF, which is not kept; turn it, or add it in the page');
  return { name: `picture:${bytesToHex(sha256(bytes))}`, bytes };
}

/** What pictures count for against a limit. */
export function weightOf(images: readonly Image[]): number {
  return images.reduce((sum, { bytes }) => sum + Math.max(bytes.length, LEAST_WEIGHT), 0);
}
