import { InputError } from '../errors.ts';

export const MAX_SHEET_BYTES = 256 * 1024;

/** A file's text, whether it was saved as UTF-8, UTF-16 (with a byte-order mark or without) or Windows-1252. */
export function decodeText(bytes: Uint8Array, maxBytes = MAX_SHEET_BYTES): string {
  checkSize(bytes.length, maxBytes);
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError('this is not a text file; save it as text, YAML, JSON or CSV');
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

export function checkSize(size: number, maxBytes = MAX_SHEET_BYTES): void {
  const kB = Math.round(maxBytes / 1024);
  if (size > maxBytes)
    throw new InputError(`this is too large: the limit is ${kB < 1024 ? `${kB} kB` : `${kB / 1024} MB`}`);
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads this as Latin-1, which has no curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
