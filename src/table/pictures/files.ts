// A sheet, a table or an adventure carries its pictures in a last `pictures:` map, which its own reader never sees.
import { InputError } from '../../engine/errors.ts';
import { picturesIn } from '../../engine/picture.ts';
import { checkSize, decodePieces, MAX_SHEET_BYTES } from '../../engine/text/decode.ts';
import { checkFile, fileText } from '../../engine/text/file.ts';
import { carrying, checkWeight, dataUrlOf, type FindPicture, gathered, type Illustrated, unloaded } from './carried.ts';
import { MAX_CARRIED_BYTES } from './limits.ts';

const YAML_MAP = /^["']?pictures["']?[ \t]*:/m;
const JSON_MAP = /(,\s{0,200})?"pictures"\s*:\s*\{/;
const IS_JSON = /^\s*\{/;

/** The file's text with every picture that it names, so far as they can be found. */
export async function withPictures(text: string, find: FindPicture): Promise<string> {
  const images = await gathered(picturesIn(text), find);
  if (images.length === 0) return text;
  checkWeight(images);
  if (IS_JSON.test(text)) {
    const members = text.slice(0, text.lastIndexOf('}')).trimEnd();
    return `${members},${JSON.stringify(carrying({}, images), null, 2).slice(1)}\n`;
  }
  const lines = images.map(({ name, bytes }) => `  ${name}: ${dataUrlOf(bytes)}\n`);
  return `${text}${text.endsWith('\n') ? '' : '\n'}pictures:\n${lines.join('')}`;
}

/** Takes the pictures off a file's text. Every other line and column stays where it was. */
export function withoutPictures(text: string): Illustrated<string> {
  const { before, map, after } = (IS_JSON.test(text) ? jsonMapIn(text) : yamlMapIn(text)) ?? {};
  if (map === undefined || !map.includes('data:')) return { value: text, images: [] };

  const [, ...parts] = map.replace(/\s#.*/g, '').split(/(picture:[0-9a-f]{64})/);
  if (parts.length === 0) throw new InputError('pictures: give each one a name, "picture:" and 64 hex digits');
  const carried: Record<string, string> = {};
  for (let part = 0; part < parts.length; part += 2) carried[parts[part] ?? ''] = urlIn(parts[part + 1] ?? '');
  const gap = /[^\s}]/.test(after ?? '') ? map.replace(/[^\n]+/g, '') : '';
  return unloaded(`${before}${gap}${after}`, carried);
}

/** Refuses what is not worth opening, whatever pictures it may carry. */
export function checkIllustratedFile(name: string, size: number, maxBytes: number): void {
  checkFile(name, size - MAX_CARRIED_BYTES, maxBytes);
}

/** From a file that someone has picked to its text and its pictures. `maxBytes` is for the text alone. */
export async function illustratedFile(bytes: Uint8Array, maxBytes = MAX_SHEET_BYTES): Promise<Illustrated<string>> {
  if (bytes.length <= maxBytes || !mayHavePictures(bytes.subarray(0, 2 * maxBytes)))
    return withoutPictures(await fileText(bytes, maxBytes));
  let text = '';
  // The encoding is told from one piece, which is much quicker than from the whole.
  for await (const piece of decodePieces(piecesOf(bytes))) text += piece;
  const file = withoutPictures(text.replace(/\r\n?/g, '\n'));
  checkSize(file.value.length, maxBytes);
  return file;
}

interface Found {
  before: string;
  map: string;
  after: string;
}

function yamlMapIn(text: string): Found | undefined {
  const start = text.search(YAML_MAP);
  if (start < 0) return undefined;
  const length = text.slice(start).search(/\n[^\s#}]/) + 1;
  const end = length === 0 ? text.length : start + length;
  return { before: text.slice(0, start), map: text.slice(start, end), after: text.slice(end) };
}

function jsonMapIn(text: string): Found | undefined {
  const key = JSON_MAP.exec(text);
  const end = key ? text.indexOf('}', key.index) + 1 : 0;
  if (!key || end === 0) return undefined;
  // The comma before it goes with it, or else the one after.
  const after = key[1] ? text.slice(end) : text.slice(end).replace(/^(\s*),/, '$1 ');
  return { before: text.slice(0, key.index), map: text.slice(key.index, end), after };
}

/** Whatever quotes, folds or escapes an editor has put in and round it are no part of base64. */
function urlIn(text: string): string {
  const start = /data:[^,]{0,100};base64,/.exec(text);
  return start ? start[0] + text.slice(start.index + start[0].length).replace(/[^\w+/=]/g, '') : text;
}

/** In UTF-16 there is a zero beside each letter. */
function mayHavePictures(start: Uint8Array): boolean {
  return new TextDecoder().decode(start).replaceAll('\0', '').includes('data:image');
}

function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += MAX_SHEET_BYTES) yield bytes.subarray(at, at + MAX_SHEET_BYTES);
}
