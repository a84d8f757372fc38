import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../engine/errors.ts';
import { checkSize, decodeText, MAX_SHEET_BYTES } from '../engine/text/decode.ts';
import type { Reading } from '../engine/text/sheet.ts';
import { finalStand } from '../games/final-stand/box.ts';
import { lastStand } from '../games/last-stand/box.ts';

const STANDARD_INPUT = '-';

/** Reads a file, or standard input for "-". What goes wrong is reported with the file's name. */
export function fromFile<T>(path: string, read: (text: string) => T, maxBytes = MAX_SHEET_BYTES): T {
  try {
    return read(decodeText(bytesOf(path, maxBytes), maxBytes));
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(`${path === STANDARD_INPUT ? 'standard input' : path}: ${error.message}`);
    throw error;
  }
}

/** A SHEET is a file or, if there is no such file, the text itself. */
export function fromSheet<T>(sheet: string, read: (text: string) => T): T {
  const looksLikeFile = /^\S+\.(ya?ml|json|txt|csv)$/i.test(sheet);
  return sheet === STANDARD_INPUT || looksLikeFile || exists(sheet) ? fromFile(sheet, read) : read(sheet);
}

/** Prints a reading's warnings, and returns what was read. */
export function warned<T>({ value, warnings }: Reading<T>): T {
  for (const warning of warnings) console.error(`warning: ${warning}`);
  return value;
}

/** The text of a pack of house rules, once both games have checked it. */
export function readPack(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  return fromFile(path, (text) => {
    for (const box of [finalStand, lastStand]) box.content(text);
    return text;
  });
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
  if (!exists(path)) throw new InputError('there is no such file');
  checkSize(statSync(path).size, maxBytes);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
