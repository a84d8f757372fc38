import { isObject } from '../../engine/json.ts';
import { type Help, joinHelps } from '../model/challenge.ts';
import { type Entry, undoneIn } from '../model/entry.ts';
import type { Box, Table } from '../model/table.ts';

/** All the help that a game has had: what its table was marked with, and what its history shows. */
export function helpsIn(table: Table, box: Box, entries: readonly Entry[]): Help[] {
  // With real miniatures, typed dice and corrections are how the game is played.
  if (box.atRealTable) return [];
  const seats = box.rules.seats(table.state);
  const hero = seats.find(({ role, computer }) => role === 'player' && !computer)?.id;
  const opposition = seats.filter(({ role, computer }) => role !== 'player' && computer).map(({ id }) => id);
  const undone = undoneIn(entries);
  const found = new Set<Help>(table.challenge?.again ? ['again'] : []);

  let lastRoll = 0;
  for (const entry of entries) {
    if (entry.kind === 'undo' && entry.to <= lastRoll) found.add('undo');
    if (entry.kind !== 'action') continue;
    // A game that was imported unverified may have actions of any shape, or none.
    const action = isObject(entry.action) && { ...entry.action, type: String(entry.action.type) };
    if (entry.dice.length > 0 || (action && box.isDraw?.(action))) lastRoll = entry.seq;
    if (entry.typed) found.add('typed-dice');
    if (entry.by === null) {
      if (entry.seat === hero) found.add('computer');
    } else if (!undone.has(entry.seq)) {
      if (opposition.includes(entry.seat)) found.add('opposition');
      const help = action && box.scoring?.helpIn(action);
      if (help && (help !== 'company' || table.challenge)) found.add(help);
    }
  }
  return joinHelps(table.helps, [...found]);
}
