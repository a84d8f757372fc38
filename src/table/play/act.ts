import { FaceDice } from '../../engine/dice/faces.ts';
import { seededFaces } from '../../engine/dice/seeded.ts';
import { must, refuse } from '../../engine/errors.ts';
import { HOST, type Seat } from '../../engine/game.ts';
import { conform, copy, same } from '../../engine/json.ts';
import { counted } from '../../engine/text/words.ts';
import { awaited, HOST_MEMBER, nameOf, seating, seatsPlayedBy } from '../company/seating.ts';
import type { ActionRequest } from '../messages/commands.ts';
import { sharing } from '../messages/delta.ts';
import { Refusal } from '../messages/refusal.ts';
import {
  type Attempt,
  type Box,
  type Checkpoint,
  type MemberId,
  notice,
  type Step,
  step,
  type Table,
  type Waiting,
} from '../table.ts';
import { allShown, currentSeed, unspoiled } from './seeds.ts';
import { type Witnessed, witness } from './witness.ts';

export const CHECKPOINTS_KEPT = 20;

/** A person's action, checked in the order seat, `seq`, action. */
export function act(table: Table, box: Box, member: MemberId, request: ActionRequest): Step {
  const own = seatsPlayedBy(seating(table, box), member);
  const seat = request.seat ?? awaited(table, box).find((id) => own.includes(id)) ?? own[0];
  if (seat === undefined || !own.includes(seat)) throw new Refusal('forbidden', 'That seat is not yours to play.');

  if (request.seq > table.seq) throw new Refusal('stale', `The game is at seq ${table.seq}, not ${request.seq}.`);
  if ((request.seat ? [seat] : own).some((id) => request.seq < (table.changedAt[id] ?? 0))) {
    throw new Refusal('stale', 'The game has moved on since that choice was made.');
  }
  return play(table, box, { seat, member, action: conform(box.schemas.action, request.action, 'action') });
}

export function play(table: Table, box: Box, attempt: Attempt): Step {
  if (table.resigned) refuse('This game was resigned.');
  if (table.waiting) refuse('The table is waiting for dice to be typed in.');
  return resolve(table, box, { ...attempt, declaredAt: table.seq + 1, typed: {} });
}

/** Switches a game to its ways for people on separate devices, if it has any and can take them now. */
export function goOnline(table: Table, box: Box): Step | null {
  const { goOnline: action } = box;
  const offered =
    !table.outcome && !table.waiting && box.rules.extras(table.state, HOST).some(({ type }) => type === action?.type);
  return action && offered ? play(table, box, { seat: HOST, action, member: null }) : null;
}

export function typeDice(table: Table, box: Box, member: MemberId, first: number, faces: number[]): Step {
  const { waiting } = table;
  if (waiting?.asked.first !== first) throw new Refusal('stale', 'Those dice are not being waited for.');
  const { seat, count } = waiting.asked;
  if (!seatsPlayedBy(seating(table, box), member).includes(seat))
    throw new Refusal('forbidden', 'Those dice are not yours.');
  if (faces.length !== count) refuse(`This roll takes ${counted(count, 'die', 'dice')}, not ${faces.length}.`);
  const typed = Object.fromEntries(faces.map((face, die) => [first + die, face]));
  return resolve(table, box, { ...waiting, typed: { ...waiting.typed, ...typed } });
}

export function canWithdraw({ waiting }: Table, member: MemberId): boolean {
  return waiting?.member === member && Object.keys(waiting.typed).length === 0;
}

export function withdraw(table: Table, member: MemberId): Step {
  if (!canWithdraw(table, member)) refuse('Only your own action can be withdrawn, and only before any die is in.');
  return notice(table, '', { waiting: null });
}

export function typesDice(table: Table, box: Box, seat: Seat): boolean {
  return table.settings.typedDice && seating(table, box).some(({ id, bot }) => id === seat && !bot);
}

class DiceWanted extends Error {
  readonly asked: Waiting['asked'];

  constructor(asked: Waiting['asked']) {
    super('Real dice are wanted.');
    this.asked = asked;
  }
}

/** Runs an action on a copy of the state, as far as the dice at hand allow. */
export function resolve(from: Table, box: Box, attempt: Omit<Waiting, 'asked'>): Step {
  const { seat, action, member, reason, declaredAt, typed } = attempt;
  const table = { ...from, seeds: unspoiled(from.seeds, declaredAt) };
  const state = copy(table.state);
  const faceAt = seededFaces(must(currentSeed(table.seeds).text), declaredAt);
  const dice = new FaceDice((request, first) => {
    if (table.settings.typedDice && !(first in typed)) {
      const roller = box.rules.seatOf(state, request.roller);
      if (typesDice(table, box, roller)) throw new DiceWanted({ ...request, seat: roller, first });
    }
    return Array.from({ length: request.count }, (_, die) => typed[first + die] ?? faceAt(first + die));
  });

  let played: Witnessed;
  try {
    played = witness(box, dice, (log) => {
      box.rules.apply(state, seat, copy(action), dice, log);
      return state;
    });
  } catch (error) {
    if (!(error instanceof DiceWanted)) throw error;
    const changedAt = { ...table.changedAt, [seat]: table.seq + 1 };
    return notice(table, '', { waiting: { ...attempt, asked: error.asked }, changedAt, undoRequest: null });
  }

  const byHand = Object.keys(typed).map(Number);
  return step(
    table,
    {
      kind: 'action',
      seat,
      action,
      by: member === null ? null : nameOf(table, member),
      dice: dice.faces,
      lines: played.lines,
      ...(reason && { reason }),
      ...(box.rules.secrets?.isPrivate(action) && { private: true }),
      ...(declaredAt !== table.seq + 1 && { declaredAt }),
      ...(byHand.length > 0 && { typed: byHand }),
    },
    {
      ...movedTo(table, box, sharing(table.state, state), [seat]),
      checkpoints: checkpointsAfter(table, member, dice.faces.length > 0),
      undoRequest: member === null ? table.undoRequest : null,
    },
  );
}

/** All that follows from the game's being in a new state. */
export function movedTo(table: Table, box: Box, state: unknown, actors: readonly Seat[]): Partial<Table> {
  const { rules } = box;
  const seq = table.seq + 1;
  const [before, after] = [rules.toAct(table.state), rules.toAct(state)];
  const changed = [...new Set([...before, ...after])].filter(
    (seat) =>
      actors.includes(seat) ||
      before.includes(seat) !== after.includes(seat) ||
      !same(rules.decision(table.state, seat), rules.decision(state, seat)),
  );
  const outcome = rules.outcome(state);
  return {
    state,
    outcome,
    waiting: null,
    progress: box.describe(state).progress,
    seeds: outcome ? allShown(table.seeds) : unspoiled(table.seeds, seq),
    changedAt: { ...table.changedAt, ...Object.fromEntries([...actors, ...changed].map((seat) => [seat, seq])) },
  };
}

function checkpointsAfter({ checkpoints, seq }: Table, member: MemberId | null, rolled: boolean): Checkpoint[] {
  if (member !== null) return [...checkpoints, { seq: seq + 1, member, rolled }].slice(-CHECKPOINTS_KEPT);
  const last = checkpoints.at(-1);
  return last && rolled ? checkpoints.with(-1, { ...last, rolled }) : checkpoints;
}

/** Gives a member's character a new seat in the game, and them that seat. */
export function enrol(table: Table, box: Box, member: MemberId, character: unknown): Step {
  const action = conform(box.schemas.action, box.enrol(character), 'character');
  // Nobody sits in the new seat yet to type its dice.
  const next = play({ ...table, settings: { ...table.settings, typedDice: false } }, box, {
    seat: HOST,
    member,
    action,
  });
  const old = box.rules.seats(table.state).map(({ id }) => id);
  const holders = { ...table.holders };
  for (const { id, role } of box.rules.seats(next.table.state)) {
    if (role === 'player' && !old.includes(id)) holders[id] = { member, bot: null };
  }
  const changedAt =
    member === HOST_MEMBER ? next.table.changedAt : { ...next.table.changedAt, [HOST]: table.changedAt[HOST] ?? 0 };
  return { ...next, table: { ...next.table, holders, changedAt, settings: table.settings } };
}
