// Each format is a list of parts. Only those that a decoder needs for the pixels are kept, so whatever a camera or an
// editor adds goes, known or not, and so does anything after the picture's end.
import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../engine/errors.ts';

export interface Stripped {
  bytes: Uint8Array;
  /** The EXIF block that went, from its TIFF header on. */
  exif?: Uint8Array | undefined;
}

/** A PNG of 40 MB in the usual pieces of 8 kB has a quarter as many. */
const MAX_PARTS = 20_000;

export const DAMAGED = 'this picture is damaged or cut short; save it again, and try that copy';

export function damagedPicture(): never {
  throw new InputError(DAMAGED);
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
const tiffIn = (block: Uint8Array): Uint8Array => (tagAt(block, 0) === 'Exif' ? block.subarray(6) : block);

const PNG_PIXELS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

function png(bytes: Uint8Array): Stripped {
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, 8)];
  let exif: Uint8Array | undefined;
  let hasPixels = false;
  for (let at = 8, parts = 0; at + 12 <= bytes.length && parts < MAX_PARTS; parts++) {
    const tag = tagAt(bytes, at + 4);
    const end = at + 12 + view.getUint32(at);
    if (PNG_PIXELS.includes(tag)) kept.push(bytes.subarray(at, end));
    if (tag === 'eXIf') exif = tiffIn(bytes.subarray(at + 8, end));
    if (tag === 'IEND' && hasPixels && end === at + 12) return { bytes: concatBytes(...kept), exif };
    hasPixels ||= tag === 'IDAT';
    at = end;
  }
  return damagedPicture();
}

const JPEG = { restart: 0xd0, start: 0xd8, end: 0xd9, scan: 0xda, application: 0xe0, exif: 0xe1, adobe: 0xee };

/** Adobe's segment says how the colours are coded. At its proper length it has room for nothing else. */
const ADOBE_LENGTH = 14;

function jpeg(bytes: Uint8Array): Stripped {
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, 2)];
  let exif: Uint8Array | undefined;
  let hasPixels = false;
  for (let at = markerFrom(bytes, 2), parts = 0; at < bytes.length && parts < MAX_PARTS; parts++) {
    const marker = view.getUint8(at + 1);
    if (marker === JPEG.end && hasPixels) return { bytes: concatBytes(...kept, bytes.subarray(at, at + 2)), exif };
    const length = at + 4 <= bytes.length ? view.getUint16(at + 2) : 0;
    if (length < 2) break;
    const end = at + 2 + length;
    const next = markerFrom(bytes, end);
    if (marker < JPEG.application || (marker === JPEG.adobe && length === ADOBE_LENGTH))
      kept.push(bytes.subarray(at, marker === JPEG.scan ? next : end));
    if (marker === JPEG.exif && tagAt(bytes, at + 4) === 'Exif') exif = tiffIn(bytes.subarray(at + 4, end));
    hasPixels ||= marker === JPEG.scan;
    at = next;
  }
  return damagedPicture();
}

/** Where the next segment begins, past any coded pixels, restarts and padding. The length of `bytes` if none does. */
function markerFrom(bytes: Uint8Array, from: number): number {
  for (let at = from; at < bytes.length - 1; at++) {
    if (bytes[at] !== 0xff) continue;
    const code = bytes[at + 1] ?? 0;
    if (code !== 0 && code !== 0xff && (code < JPEG.restart || code >= JPEG.start)) return at;
  }
  return bytes.length;
}

const WEBP_FRAMES = ['VP8 ', 'VP8L', 'ANMF'];
const WEBP_PIXELS = ['VP8X', 'ALPH', 'ANIM', ...WEBP_FRAMES];
const WEBP_FLAGS = { at: 20, alpha: 0x10, animation: 0x02 };

function webp(bytes: Uint8Array): Stripped {
  const view = viewOf(bytes);
  const length = 8 + view.getUint32(4, true);
  const kept = [bytes.subarray(0, 12)];
  let exif: Uint8Array | undefined;
  let hasPixels = false;
  let at = 12;
  for (let parts = 0; at + 8 <= length && length <= bytes.length && parts < MAX_PARTS; parts++) {
    const tag = tagAt(bytes, at);
    const size = view.getUint32(at + 4, true);
    const end = at + 8 + size + (size % 2);
    if (WEBP_PIXELS.includes(tag)) kept.push(bytes.subarray(at, end));
    if (tag === 'EXIF') exif = tiffIn(bytes.subarray(at + 8, end));
    hasPixels ||= WEBP_FRAMES.includes(tag);
    at = end;
  }
  if (!hasPixels || at !== length) damagedPicture();

  const stripped = concatBytes(...kept);
  const header = viewOf(stripped);
  header.setUint32(4, stripped.length - 8, true);
  if (tagAt(stripped, 12) === 'VP8X')
    header.setUint8(WEBP_FLAGS.at, header.getUint8(WEBP_FLAGS.at) & (WEBP_FLAGS.alpha | WEBP_FLAGS.animation));
  return { bytes: stripped, exif };
}

/** By the format that the header names. Each throws `InputError` unless the picture is all there. */
export const STRIP = { png, jpeg, webp };

export function isKeptFormat(format: string | undefined): format is keyof typeof STRIP {
  return format !== undefined && format in STRIP;
}

export function isAnimatedWebp(bytes: Uint8Array): boolean {
  return tagAt(bytes, 12) === 'VP8X' && ((bytes[WEBP_FLAGS.at] ?? 0) & WEBP_FLAGS.animation) !== 0;
}

const ORIENTATION_TAG = 0x0112;

/** Whether an EXIF block asks for its picture to be turned or mirrored. */
export function asksToBeTurned(exif: Uint8Array): boolean {
  if (exif.length < 8) return false;
  const view = viewOf(exif);
  const little = tagAt(exif, 0).startsWith('II');
  const directory = view.getUint32(4, little);
  const fields = directory + 2 <= exif.length ? view.getUint16(directory, little) : 0;
  for (let field = 0, at = directory + 2; field < fields && at + 12 <= exif.length; field++, at += 12) {
    if (view.getUint16(at, little) === ORIENTATION_TAG) return view.getUint16(at + 8, little) > 1;
  }
  return false;
}
