import { accessSync, constants, createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../engine/errors.ts';
import type { Picture } from '../engine/picture.ts';
import { decodePieces, MAX_SHEET_BYTES } from '../engine/text/decode.ts';
import type { Reading } from '../engine/text/sheet.ts';
import { quoted } from '../engine/text/words.ts';
import { finalStand } from '../games/final-stand/box.ts';
import type { Content, Sheet } from '../games/final-stand/model/index.ts';
import { readFighter } from '../games/final-stand/sheets/index.ts';
import { looksLikeUnit, readPack as readLastStandPack } from '../games/last-stand/sheets/index.ts';
import { checkIllustratedFile, illustratedFile, withPictures } from '../table/pictures/files.ts';
import { complain } from './print.ts';

const STANDARD_INPUT = '-';
const PIECE_BYTES = 1024 * 1024;

const picturesRead = new Map<Picture, Uint8Array>();

/** Reads a file, or standard input for "-". What goes wrong is reported with the file's name. */
export function fromFile<T>(path: string, read: (text: string) => T, maxBytes = MAX_SHEET_BYTES): Promise<T> {
  return naming(sourceName(path), async () => {
    const { value, images } = await illustratedFile(bytesOf(path, maxBytes), maxBytes);
    for (const { name, bytes } of images) picturesRead.set(name, bytes);
    return read(value);
  });
}

/** For a file that is printed: its text, with the pictures that it names and that came in the files read so far. */
export function withPicturesRead(text: string): Promise<string> {
  return withPictures(text, async (name) => picturesRead.get(name));
}

/** The same for a file of any size, whose text comes a piece at a time. */
export function fromLongFile<T>(path: string, read: (text: AsyncIterable<string>) => Promise<T>): Promise<T> {
  return naming(sourceName(path), async () => {
    if (path === STANDARD_INPUT) return read(decodePieces(process.stdin));
    checkReadable(path);
    return read(decodePieces(createReadStream(path, { highWaterMark: PIECE_BYTES })));
  });
}

/** A SHEET is a file or, if there is no such file, the text itself. */
export async function fromSheet<T>(sheet: string, read: (text: string) => T): Promise<T> {
  const looksLikeFile = /\.(ya?ml|json|txt|md|[ct]sv|xlsx)$|^[.~]*\/\S*$/i.test(sheet);
  if (sheet === STANDARD_INPUT || looksLikeFile || exists(sheet)) return fromFile(sheet, read);
  return sheet.includes('\n') ? read(sheet) : naming(quoted(sheet), async () => read(sheet));
}

export async function fighterFrom(sheet: string, content: Content): Promise<Sheet> {
  return warned(
    await fromSheet(sheet, (text) => {
      try {
        return readFighter(text, content);
      } catch (error) {
        throw looksLikeUnit(text) ? new InputError('this is a Last Stand unit, not a Final Stand fighter') : error;
      }
    }),
  );
}

/** Prints a reading's warnings, and returns what was read. */
export function warned<T>({ value, warnings }: Reading<T>): T {
  for (const warning of warnings) complain('warning', warning);
  return value;
}

/** The text of a pack of house rules, once both games have checked it. */
export async function readPack(path: string | undefined): Promise<string | undefined> {
  if (path === undefined) return undefined;
  return fromFile(path, (text) => {
    finalStand.content(text);
    if (text.trim()) warned(readLastStandPack(text));
    return text;
  });
}

/** A command may take several sheets, so a complaint says which one it is about. */
function naming<T>(source: string, read: () => Promise<T>): Promise<T> {
  return read().catch((error) => {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  });
}

function sourceName(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

function exists(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function bytesOf(path: string, maxBytes: number): Uint8Array {
  if (path === STANDARD_INPUT) return readFileSync(0);
  checkReadable(path);
  checkIllustratedFile(path, statSync(path).size, maxBytes);
  return readFileSync(path);
}

function checkReadable(path: string): void {
  if (!exists(path)) throw new InputError(existsSync(path) ? 'this is a folder, not a file' : 'there is no such file');
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
