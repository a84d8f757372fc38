// Pictures made to order, each built here from its format's own parts.
import { createCipheriv } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { imageFrom } from '../../src/table/pictures/image.ts';

export const GPS = 'GPS 51.5007N 0.1246W';

const be32 = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

export function pngChunk(tag: string, data: Uint8Array = Buffer.alloc(0)) {
  const tagged = Buffer.concat([Buffer.from(tag), data]);
  return Buffer.concat([be32(data.length), tagged, be32(crc32(tagged))]);
}

/** Noise, which differs for each seed and takes four bytes a pixel. `declared` is the size that it claims to have. */
export function png(seed = 0, side = 8, { extra = [] as Buffer[], declared = side } = {}) {
  const row = 1 + 4 * side;
  const pixels = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.concat([be32(seed), Buffer.alloc(12)])).update(
    Buffer.alloc(row * side),
  );
  for (let start = 0; start < pixels.length; start += row) pixels[start] = 0;
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', Buffer.concat([be32(declared), be32(declared), Buffer.from([8, 6, 0, 0, 0])])),
    ...extra,
    pngChunk('IDAT', deflateSync(pixels, { level: 0 })),
    pngChunk('IEND'),
  ]);
}

/** A picture as it is kept. At a side of 700 it weighs just under 2 MB. */
export const image = (seed = 0, side = 8) => imageFrom(png(seed, side));

/** An EXIF block with an orientation, and a place that must reach nobody. */
export function exif(orientation = 1) {
  const directory = `4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([Buffer.from(directory.replaceAll(' ', ''), 'hex'), Buffer.from(GPS)]);
}

export function jpegSegment(marker: number, data: Uint8Array) {
  return Buffer.concat([Buffer.from([0xff, marker]), be32(data.length + 2).subarray(2), data]);
}

/** A JPEG as a phone saves it: with EXIF in front, and a film after its end. */
export function asPhoto(jpeg: Uint8Array, orientation = 1) {
  const segment = jpegSegment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), exif(orientation)]));
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2), Buffer.from(`ftypmp42 ${GPS}`)]);
}

/** One grey block of 8 by 8, whose two Huffman tables have one code each. */
export const JPEG = Buffer.concat([
  Buffer.from([0xff, 0xd8]),
  jpegSegment(0xdb, Buffer.from([0, ...Array(64).fill(1)])),
  jpegSegment(0xc0, Buffer.from([8, 0, 8, 0, 8, 1, 1, 0x11, 0])),
  ...[0x00, 0x10].map((table) => jpegSegment(0xc4, Buffer.from([table, 1, ...Array(16).fill(0)]))),
  jpegSegment(0xda, Buffer.from([1, 1, 0, 0, 63, 0])),
  Buffer.from([0x3f, 0xff, 0xd9]),
]);

/** One clear pixel, with these flags in its header and these chunks after it. */
export function webp(flags = 0x10, extra: Record<string, Buffer> = {}) {
  const chunk = (tag: string, data: Buffer) =>
    Buffer.concat([Buffer.from(tag), be32(data.length).reverse(), data, Buffer.alloc(data.length % 2)]);
  const chunks = {
    VP8X: Buffer.from([flags, ...Array(9).fill(0)]),
    VP8L: Buffer.from('2f00000010071011118888fe07', 'hex'),
    ...extra,
  };
  return chunk('RIFF', Buffer.concat([Buffer.from('WEBP'), ...Object.entries(chunks).map((part) => chunk(...part))]));
}

/** The header of an iPhone's photo, with no pixels. */
export function heic() {
  const box = (tag: string, ...parts: Buffer[]) =>
    Buffer.concat([be32(8 + Buffer.concat(parts).length), Buffer.from(tag), ...parts]);
  const first = Buffer.from([0, 1]);
  const sizeOfFirst = box('ipma', be32(0), be32(1), first, Buffer.from([1, 1]));
  const size = box('ispe', be32(0), be32(4032), be32(3024));
  return Buffer.concat([
    box('ftyp', Buffer.from('heic'), be32(0), Buffer.from('mif1heic')),
    box('meta', be32(0), box('pitm', be32(0), first), box('iprp', box('ipco', size), sizeOfFirst)),
  ]);
}

/** Files that are no fit picture, and what the page and the server both say of each. */
export const UNFIT: [name: string, bytes: Buffer, said: RegExp][] = [
  ['page.png', Buffer.from('<!DOCTYPE html><html><script>alert(1)</script>'), /a web page, not a picture/],
  ['drawing.svg', Buffer.from('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'), /an SVG drawing/],
  ['photo.heic', heic(), /HEIC.*JPEG/],
  ['half.heic', heic().subarray(0, 40), /HEIC.*JPEG/],
  ['billion.png', png(0, 8, { declared: 32_000 }), /32000 by 32000.*the limit is/],
  ['half.png', png(0, 64).subarray(0, 8000), /damaged or cut short/],
  ['half.jpg', JPEG.subarray(0, -2), /damaged or cut short/],
  ['half.webp', webp().subarray(0, -4), /damaged or cut short/],
  ['empty.png', Buffer.alloc(0), /is empty/],
  ['notes.jpg', Buffer.from('Dear all,'), /not a picture that Standfast reads/],
];
