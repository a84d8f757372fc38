import { must } from '../../engine/errors.ts';
import { HOST, SPECTATOR } from '../../engine/game.ts';
import { conform, isObject } from '../../engine/json.ts';
import { Random, secret } from '../../engine/random.ts';
import { withCodes } from '../members/returning.ts';
import { contentOf } from '../model/content.ts';
import { type Entry, type Start, undoneIn } from '../model/entry.ts';
import type { RematchRequest } from '../model/requests.ts';
import type { Box, Table } from '../model/table.ts';
import { type NewTable, openTable } from './opening.ts';

/** Another game like this one, with the same people in the same seats, those who came late among them. */
export function openRematch(table: Table, box: Box, entries: readonly Entry[], request: RematchRequest): NewTable {
  const { game, pack, settings, members, holders, practice, player } = table;
  const start = nextStart(table, box, entries, request);
  const memory = box.memory?.after(
    box.rules.view(table.state, SPECTATOR),
    conform(box.memory.schema, request.memory ?? {}, 'memory'),
  );
  const opened = openTable(box, {
    game,
    ...start,
    memory,
    seed: request.seed,
    settings,
    practice,
    player,
    pack: pack ?? undefined,
  });
  const guests = members.length > 1 && { returns: { ...withCodes(table), claims: [] } };
  return { ...opened, table: { ...opened.table, members, holders, ...guests } };
}

/** A position is played again as it was. */
function nextStart({ pack }: Table, box: Box, entries: readonly Entry[], { change, seed }: RematchRequest): Start {
  const { input, position } = must(entries.find((entry) => entry.kind === 'setup'));
  if (position !== undefined) return { position };

  const undone = undoneIn(entries);
  const isLook = (action: unknown): boolean => isObject(action) && !!box.isLook?.({ type: String(action.type) });
  const actions = entries.flatMap((entry) =>
    entry.kind === 'action' && (entry.seat === HOST || entry.private || isLook(entry.action)) && !undone.has(entry.seq)
      ? (box.schemas.action.safeParse(entry.action).data ?? [])
      : [],
  );
  const random = new Random(`rematch/${seed ?? secret()}`);
  const content = contentOf(box, pack);
  const played = box.withNewcomers(conform(box.schemas.input, input, 'input'), actions, random, content);
  return { input: box.rematch(played, change, random, content) };
}
