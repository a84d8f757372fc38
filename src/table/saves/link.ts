import { base64urlnopad } from '@scure/base';
import type { GameId } from '../../engine/box.ts';
import { InputError } from '../../engine/errors.ts';
import { MAX_RECORD_BYTES } from '../model/limits.ts';
import type { Box } from '../model/table.ts';
import { type GameRecord, readRecord } from './record.ts';
import { rerun, whyNotRerun } from './rerun.ts';

/** A game as text for a link: its record, less the chat, the pictures and all that playing it again brings back. */
export function packedRecord({ setup, actions, pictures: _pictures, ...record }: GameRecord): Promise<string> {
  const slim = actions.map(({ seq, dice, ...entry }) => ({
    ...(entry.kind === 'chat' ? { kind: 'notice', text: '' } : entry),
    seq,
    dice,
    at: 0,
    lines: [],
  }));
  return packed({ ...record, state: null, setup: { ...setup, lines: [] }, actions: slim });
}

/** A JSON value, compressed into text that can stand in a link. */
export async function packed(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  return base64urlnopad.encode(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** The record in a link, with its log and state brought back. */
export async function unpackedRecord(text: string, loadBox: (game: GameId) => Promise<Box>): Promise<GameRecord> {
  const record = await readRecord(await unpacked(text), loadBox);
  const box = await loadBox(record.game);
  const why = whyNotRerun(record, box);
  if (why) throw new InputError(`this game cannot be played through again, because ${why}`);
  for (const { entry, lines, state } of rerun(record, box)) {
    entry.lines = lines;
    record.state = state;
  }
  return record;
}

export async function unpacked(text: string, mostBytes = MAX_RECORD_BYTES): Promise<unknown> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > mostBytes) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([base64urlnopad.decode(text).slice()]).stream();
    return await new Response(stream.pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded)).json();
  } catch {
    throw new InputError('this link is damaged; it may have been cut short on its way to you');
  }
}
