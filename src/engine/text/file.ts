/** From a file that someone has picked to its text. A workbook gives its cells, between tabs. */
import { InputError } from '../errors.ts';
import { checkSize, decodeText, MAX_SHEET_BYTES } from './decode.ts';

/** Most of a large workbook is its pictures, which are never unpacked. */
const MAX_WORKBOOK_BYTES = 16 * 1024 * 1024;

export const BATTLE_MAP =
  'this is a Universal VTT map (.dd2vtt), which cannot be read; export it as a picture, lay that as a mat and draw its walls in the terrain editor, or write the table as YAML, as `standfast table` prints it';

/** Formats that cannot be read, by how their files begin. */
const UNREAD: [start: string, advice: string][] = [
  ['\xd0\xcf\x11\xe0', 'this is an old or password-protected Office file; save it as .xlsx, CSV or plain text'],
  ['%PDF-', 'this is a PDF; copy its text, and paste that'],
  ['{\\rtf', 'this is rich text (.rtf); save it as plain text'],
];

/** Refuses what is not worth opening. */
export function checkFile(name: string, size: number, maxBytes = MAX_SHEET_BYTES): void {
  if (/\.(?:dd2|df2|u)vtt$/i.test(name)) throw new InputError(BATTLE_MAP);
  checkSize(size, /\.(?:xls[xm]?|ods|docx?|pdf)$/i.test(name) ? Math.max(maxBytes, MAX_WORKBOOK_BYTES) : maxBytes);
}

export async function fileText(bytes: Uint8Array, maxBytes = MAX_SHEET_BYTES): Promise<string> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, advice] = UNREAD.find(([mark]) => start.startsWith(mark)) ?? [];
  if (advice) throw new InputError(advice);
  if (!start.startsWith('PK\x03\x04')) return decodeText(bytes, maxBytes);
  checkSize(bytes.length, MAX_WORKBOOK_BYTES);
  const { workbookText } = await import('./workbook.ts');
  return workbookText(bytes);
}
