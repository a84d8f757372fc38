import { InputError } from '../../engine/errors.ts';
import { SPECTATOR } from '../../engine/game.ts';
import { copy, same } from '../../engine/json.ts';
import type { Line } from '../model/entry.ts';
import type { Box } from '../model/table.ts';
import type { GameRecord } from './record.ts';
import { rerun } from './rerun.ts';

/**
 * A record with no secret in it that can still be played through: what has been played is no secret, so each action is
 * given only what came of it in the open. Null if the game offers no such thing, or the record does not then follow.
 */
export function disclosed(whole: GameRecord, box: Box): GameRecord | null {
  const { secrets } = box.rules;
  if (!secrets?.disclose) return null;
  const record = copy(whole);
  const entries = [record.setup, ...record.actions];
  const events = entries.flatMap(({ lines }) => inTheOpen(lines).map(({ event }) => event));
  try {
    let before: unknown;
    const seen: Line[][] = [];
    for (const { entry, lines, state } of rerun(whole, box)) {
      const open = entries[entry.seq];
      if (open?.kind === 'action') {
        open.action = copy(secrets.disclose(box.schemas.action.parse(open.action), before, events));
        if (open.private) delete open.reason;
        delete open.private;
      }
      seen.push(inTheOpen(lines));
      before = copy(state);
    }

    if (record.setup.position !== undefined) record.setup.position = secrets.conceal(record.setup.position, SPECTATOR);
    else if (secrets.concealInput) record.setup.input = secrets.concealInput(record.setup.input, SPECTATOR);
    for (const { entry, lines, state } of rerun(record, box)) {
      if (!same(inTheOpen(lines), seen[entry.seq])) return null;
      entry.lines = lines;
      record.state = state;
    }
    return record;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function inTheOpen(lines: Line[]): Line[] {
  return lines.filter(({ event }) => !event.onlyFor);
}
