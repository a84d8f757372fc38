import { InputError } from '../../engine/errors.ts';
import { copy } from '../../engine/json.ts';
import { HOST_MEMBER } from '../members/seating.ts';
import { contentOf } from '../model/content.ts';
import { bytesOf, type Entry, undoneIn } from '../model/entry.ts';
import type { Box, Checkpoint } from '../model/table.ts';
import { RESIGNED } from '../play/commands.ts';
import { type NewTable, tableWith } from '../play/opening.ts';
import { checkpointsAfter } from '../play/resolve.ts';
import { newSeed } from '../play/seeds.ts';
import type { GameRecord } from './record.ts';
import { seedsOf, verify, wasResigned } from './verify.ts';

/** A new table from a record that has passed every check that can be made of it. */
export function restoreTable(record: GameRecord, box: Box): NewTable {
  const entries: Entry[] = [record.setup, ...record.actions].map(({ undone: _undone, ...entry }) => entry);
  const undone = undoneIn(entries);
  const actions = entries.filter((entry) => entry.kind === 'action').filter(({ seq }) => !undone.has(seq));
  const checkpoints = actions.reduce<Checkpoint[]>(
    (kept, { seq, by, dice }) => checkpointsAfter(kept, seq, by === null ? null : HOST_MEMBER, dice.length > 0),
    [],
  );

  const earlier: { seq: number; state: unknown }[] = [];
  const { fault, notRerun } = verify(record, box, ({ entry: { seq }, lines, state }) => {
    // Today's events may say more than the saved ones.
    Object.assign(entries[seq] ?? {}, { lines });
    if (checkpoints.some((checkpoint) => checkpoint.seq === seq + 1)) earlier.push({ seq, state: copy(state) });
  });
  if (fault) throw new InputError(`this record cannot be trusted: ${fault}`);
  contentOf(box, record.pack);

  const blank = tableWith(box, record.state, record.bots);
  const seq = record.actions.length;
  const resigned = wasResigned(record);
  const declared = record.declaredSeed !== undefined;
  const diceAt = (until: number): { actions: number } | null =>
    declared ? { actions: actions.filter((action) => action.seq <= until).length } : null;
  const table = {
    ...blank,
    seq,
    historyBytes: bytesOf(entries),
    title: record.title,
    pack: record.pack ?? null,
    verified: notRerun === null,
    resigned,
    outcome: resigned ? RESIGNED : blank.outcome,
    seeds: record.over || declared ? seedsOf(record) : [...seedsOf(record), newSeed(seq + 1)],
    knownDice: diceAt(seq),
    checkpoints: notRerun ? [] : checkpoints,
    ...(record.practice && { practice: record.practice }),
    // An unfinished game becomes the game of whoever goes on with it.
    ...(record.player && record.over && { player: record.player }),
    ...(record.challenge && { challenge: record.challenge }),
    ...(record.helps && { helps: record.helps }),
  };
  return { table, entries, earlier: earlier.map((then) => ({ ...table, ...then, knownDice: diceAt(then.seq) })) };
}
