import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Refusal } from '../../src/table/model/refusal.ts';
import { illustratedFile, withoutPictures, withPictures } from '../../src/table/pictures/files.ts';
import { imageFrom, mediaTypeOf } from '../../src/table/pictures/image.ts';
import { asPhoto, exif, GPS, image, JPEG, jpegSegment, png, pngChunk, UNFIT, webp } from '../support/pictures.ts';

const words = Buffer.from(GPS);
const jpegWith = (at: number, ...parts: Buffer[]) => Buffer.concat([JPEG.subarray(0, at), ...parts, JPEG.subarray(at)]);
const LOCATED = [
  [
    'png',
    png(),
    Buffer.concat([
      png(0, 8, { extra: ['eXIf', 'tEXt', 'iTXt', 'iCCP', 'prVt'].map((tag) => pngChunk(tag, exif())) }),
      words,
    ]),
  ],
  ['jpeg', JPEG, asPhoto(JPEG)],
  [
    'jpeg',
    JPEG,
    jpegWith(2, ...[0xe0, 0xe1, 0xe2, 0xed, 0xee, 0xfe].map((marker) => jpegSegment(marker, words)), words),
  ],
  ['jpeg', JPEG, jpegWith(-2, jpegSegment(0xfe, words))],
  ['jpeg', JPEG, jpegWith(2, jpegSegment(0xe1, asPhoto(JPEG)))],
  ['webp', webp(), Buffer.concat([webp(0x3c, { EXIF: exif(), 'XMP ': words, ICCP: words }), words])],
] as const;

describe('a picture', () => {
  test.each(LOCATED)(
    'as a %s keeps its pixels and nothing else, and is named by their hash',
    (type, clean, located) => {
      const { name, bytes } = imageFrom(located);
      expect(Buffer.from(bytes)).toEqual(clean);
      expect(name).toBe(`picture:${createHash('sha256').update(clean).digest('hex')}`);
      expect([mediaTypeOf(bytes), imageFrom(bytes).name]).toEqual([`image/${type}`, name]);
    },
  );

  test.each([
    ...UNFIT,
    ['large.png', png(0, 710), /the limit is 2 MB/],
    ['flat.png', png(0, 8, { declared: 0 }), /damaged/],
    ['old.gif', Buffer.from('GIF89a\x01\0\x01\0\0\0\0'), /in GIF; send a JPEG, PNG or WebP/],
    ['film.webp', webp(0x02), /animated/],
    ['sideways.jpg', asPhoto(JPEG, 6), /upright only by its EXIF/],
    ['sideways.webp', webp(0x18, { EXIF: exif(8) }), /upright only by its EXIF/],
  ])('%s is refused', (_, bytes, said) => {
    expect(() => imageFrom(bytes)).toThrow(said);
  });

  test('that is cut short anywhere is refused', () => {
    for (const whole of [png(), JPEG, webp()])
      for (let length = 0; length < whole.length; length++)
        expect(() => imageFrom(whole.subarray(0, length))).toThrow(/cut short|not a picture|empty/);
  });

  test('with any bytes changed is refused in words, or kept as something that would be kept again', () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const copes = fc.property(fc.constantFrom(...LOCATED), changes, ([, , located], changed) => {
      const bytes = Buffer.from(located);
      for (const [at, byte] of changed) bytes[at % bytes.length] = byte;
      let kept: ReturnType<typeof imageFrom>;
      try {
        kept = imageFrom(bytes);
      } catch (error) {
        return Refusal.from(error).code !== 'internal';
      }
      return imageFrom(kept.bytes).name === kept.name;
    });
    fc.assert(copes, { seed: 1, numRuns: 20_000 });
  });
});

describe('a file', () => {
  const images = [image(1), image(2, 300)];
  const [face, map] = images.map(({ name }) => name);
  const find = async (name: string) => images.find((one) => one.name === name)?.bytes;
  const SHEET = `# Mine\nname: Zoë\nportrait: ${face}\nlevels:\n  - picture: ${map}\n    text: "pictures: none"\n`;
  const read = (text: string, encoding: BufferEncoding = 'utf8') => illustratedFile(Buffer.from(text, encoding));
  const namesIn = (file) => file.images.map(({ name }) => name).sort();

  test.each([
    ['YAML', SHEET],
    ['CSV', `name,token\nZoë,${face}\nOrc,${map}\n`],
  ])('in %s comes back as it was, with its pictures, however it was saved', async (_, text) => {
    const file = await withPictures(text, find);
    for (const saved of [
      read(file),
      read(file.trimEnd()),
      read(`\ufeff${file.replaceAll('\n', '\r\n')}`),
      read(`\ufeff${file}`, 'utf16le'),
      read(file, 'latin1'),
      read(file.replace('\npictures:\n', '\npictures: # do not edit\n\n# Zoë\n')),
    ]) {
      const { value, images: found } = await saved;
      expect([value, namesIn({ images: found })]).toEqual([text, [face, map].sort()]);
    }
  });

  test('may have been written again by another program, as YAML or as JSON', async () => {
    const whole = parse(await withPictures(SHEET, find));
    const { pictures, ...rest } = whole;
    for (const text of [
      stringify(whole, { defaultStringType: 'QUOTE_DOUBLE' }),
      stringify(whole, { defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' }),
      stringify(whole, { sortMapEntries: true }),
      JSON.stringify(whole),
      JSON.stringify(whole).replaceAll('/', '\\/'),
      JSON.stringify({ pictures, ...rest }, null, 2),
      await withPictures(JSON.stringify(rest, null, 2), find),
    ]) {
      const file = await read(text);
      expect([parse(file.value), namesIn(file)]).toEqual([rest, [face, map].sort()]);
    }
  });

  test('keeps the lines that were typed after its pictures where they are', async () => {
    const text = `${await withPictures(SHEET, find)}energy: lots\n`;
    const lineOf = (some: string) => some.split('\n').indexOf('energy: lots');
    expect(lineOf(withoutPictures(text).value)).toBe(lineOf(text));
  });

  test('with no pictures, or none that can be found, is left alone', async () => {
    expect(await withPictures(SHEET, async () => undefined)).toBe(SHEET);
    for (const text of [SHEET, 'pictures: 3\n']) expect(withoutPictures(text)).toEqual({ value: text, images: [] });
  });

  test('is refused if a picture is cut short, or its text alone is too long', async () => {
    const file = await withPictures(SHEET, find);
    await expect(read(file.slice(0, -1001))).rejects.toThrow(/In pictures, picture:\w{8}…: this picture is damaged/);
    for (const text of [`${'# long\n'.repeat(40_000)}${file}`, 'x'.repeat(300_000)])
      await expect(read(text)).rejects.toThrow('the limit is 256 kB');
  });
});
