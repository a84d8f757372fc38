import { must, refuse } from '../../engine/errors.ts';
import { HOST } from '../../engine/game.ts';
import { nameOf } from '../members/seating.ts';
import { Refusal } from '../model/refusal.ts';
import { type Box, type MemberId, notice, type Table, type Transition, transition } from '../model/table.ts';
import { CHECKPOINTS_KEPT, movedTo } from './resolve.ts';

/** Where a member's undo would lead and whose consent it takes, or why there can be none. */
export type UndoOffer = { to: number; needs: MemberId[] } | { why: string };

/** Fetches the table as it stood before a checkpoint. */
export type Recall = (seq: number) => Promise<Table>;

export function undoesPastRolls({ settings, members }: Table): boolean {
  return settings.undoPastRolls ?? members.length === 1;
}

export function undoOffer(table: Table, member: MemberId): UndoOffer {
  if (table.resigned) return { why: 'This game was resigned.' };
  if (table.waiting) return { why: 'The table is waiting for dice to be typed in.' };
  const index = table.checkpoints.findLastIndex((checkpoint) => checkpoint.member === member);
  if (index < 0) return { why: `Nothing of yours to undo: the last ${CHECKPOINTS_KEPT} actions can be taken back.` };
  const lost = table.checkpoints.slice(index);
  if (lost.some(({ rolled }) => rolled) && !undoesPastRolls(table)) {
    return { why: 'Dice have been rolled, or something drawn, since. The host can let undo pass a roll, under Menu.' };
  }
  const others = table.members.filter(({ id }) => id !== member && lost.some((checkpoint) => checkpoint.member === id));
  return { to: must(lost[0]).seq, needs: others.map(({ id }) => id) };
}

export async function askUndo(
  table: Table,
  box: Box,
  member: MemberId,
  to: number | undefined,
  recall: Recall,
): Promise<Transition> {
  const offer = undoOffer(table, member);
  if ('why' in offer) refuse(offer.why);
  if (to !== undefined && to !== offer.to)
    throw new Refusal('stale', 'The game has moved on since that undo was offered.');
  if (offer.needs.length === 0) return rewind(table, box, member, offer.to, recall);
  return notice(table, `${nameOf(table, member)} asks to undo.`, {
    undoRequest: { by: member, to: offer.to, awaiting: offer.needs },
  });
}

export async function answerUndo(
  table: Table,
  box: Box,
  member: MemberId,
  agree: boolean,
  recall: Recall,
): Promise<Transition> {
  const request = table.undoRequest;
  const name = nameOf(table, member);
  if (request?.by === member && !agree) return notice(table, `${name} no longer asks to undo.`, { undoRequest: null });
  if (!request?.awaiting.includes(member)) refuse('Nobody is asking you about an undo.');
  if (!agree) return notice(table, `${name} would rather play on.`, { undoRequest: null });

  const awaiting = request.awaiting.filter((id) => id !== member);
  if (awaiting.length > 0)
    return notice(table, `${name} agrees to the undo.`, { undoRequest: { ...request, awaiting } });
  const offer = undoOffer(table, request.by);
  if ('why' in offer) return notice(table, `The undo lapsed. ${offer.why}`, { undoRequest: null });
  return rewind(table, box, request.by, request.to, recall);
}

async function rewind(table: Table, box: Box, member: MemberId, to: number, recall: Recall): Promise<Transition> {
  const { state, knownDice } = await recall(to);
  const everySeat = [HOST, ...box.rules.seats(state).map(({ id }) => id)];
  return transition(
    table,
    { kind: 'undo', by: nameOf(table, member), to },
    {
      ...movedTo(table, box, state, everySeat),
      knownDice,
      checkpoints: table.checkpoints.filter(({ seq }) => seq < to),
      undoRequest: null,
    },
  );
}
