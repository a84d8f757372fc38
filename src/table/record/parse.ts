import { InputError, messageOf } from '../../engine/errors.ts';
import { checkSize } from '../../engine/text/decode.ts';
import { MAX_RECORD_BYTES } from '../limits.ts';

/** The records in a file's text, still unchecked: one game, or a backup, which is a list of them. */
export function parseRecords(text: string): unknown[] {
  checkSize(text.length, MAX_RECORD_BYTES);
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    throw new InputError(`this is not a game record, which is JSON: ${messageOf(error)}`);
  }
}
