import { FaceDice } from '../../engine/dice/faces.ts';
import { seededFaces } from '../../engine/dice/seeded.ts';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { copy, copyExcept, same } from '../../engine/json.ts';
import { nameOf, seating } from '../members/seating.ts';
import { sharing } from '../model/delta.ts';
import {
  type Box,
  type Checkpoint,
  type DeclaredAction,
  type MemberId,
  notice,
  type Table,
  type Transition,
  transition,
  type WaitingAction,
} from '../model/table.ts';
import { captureEvents } from './capture.ts';
import { allShown, currentSeed, unspoiled } from './seeds.ts';

export const CHECKPOINTS_KEPT = 20;

class DiceWanted extends Error {
  readonly asked: WaitingAction['asked'];

  constructor(asked: WaitingAction['asked']) {
    super('Real dice are wanted.');
    this.asked = asked;
  }
}

export function typesDice(table: Table, box: Box, seat: Seat): boolean {
  return table.settings.typedDice && seating(table, box).some(({ id, bot }) => id === seat && !bot);
}

/** Runs an action on a copy of the state, as far as the dice at hand allow. */
export function resolve(from: Table, box: Box, declared: DeclaredAction): Transition {
  const { seat, action, member, reason, declaredAt, typed } = declared;
  const table = { ...from, seeds: unspoiled(from, declaredAt) };
  const state = copyExcept(table.state, box.unchanging);
  const dice = diceFor(table, box, state, declared);

  let asked: WaitingAction['asked'] | undefined;
  const { lines } = captureEvents(box, dice, (log) => {
    try {
      box.rules.apply(state, seat, copy(action), dice, log);
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      asked = error.asked;
      // Dice belong to the next event, so this one takes those whose own event is still to come.
      log({ type: 'interrupted' });
    }
    return state;
  });
  if (asked) {
    return notice(table, '', {
      waiting: { ...declared, asked, lines: lines.slice(0, -1) },
      changedAt: { ...table.changedAt, [seat]: table.seq + 1 },
      undoRequest: null,
    });
  }

  const byHand = Object.keys(typed).map(Number);
  const rolled = dice.faces.length > 0 || box.isDraw?.(action) === true;
  return transition(
    table,
    {
      kind: 'action',
      rulesVersion: box.rulesVersion,
      seat,
      action,
      by: member === null ? null : nameOf(table, member),
      dice: dice.faces,
      lines,
      ...(reason && { reason }),
      ...(box.rules.secrets?.isPrivate(action) && { private: true }),
      ...(declaredAt !== table.seq + 1 && { declaredAt }),
      ...(byHand.length > 0 && { typed: byHand }),
    },
    {
      ...movedTo(table, box, sharing(table.state, state), [seat]),
      checkpoints: checkpointsAfter(table.checkpoints, table.seq + 1, member, rolled),
      knownDice: table.knownDice && { actions: table.knownDice.actions + 1 },
      undoRequest: member === null ? table.undoRequest : null,
    },
  );
}

/** Typed faces where there are any, and seeded ones for the computer. A person's next roll stops the action. */
function diceFor(
  table: Table,
  box: Box,
  state: unknown,
  { seat, declaredAt, typed, waived }: DeclaredAction,
): FaceDice {
  const faceAt = seededFaces(
    must(currentSeed(table.seeds).text),
    table.knownDice ? table.knownDice.actions + 1 : declaredAt,
  );
  return new FaceDice((request, first) => {
    if (table.settings.typedDice && !(first in typed)) {
      const roller = box.atRealTable ? seat : box.rules.seatOf(state, request.roller);
      if (typesDice(table, box, roller) && !waived?.includes(roller))
        throw new DiceWanted({ ...request, seat: roller, first });
    }
    return Array.from({ length: request.count }, (_, die) => typed[first + die] ?? faceAt(first + die));
  });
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
    seeds: outcome ? allShown(table.seeds) : unspoiled(table, seq),
    changedAt: { ...table.changedAt, ...Object.fromEntries([...actors, ...changed].map((seat) => [seat, seq])) },
  };
}

export function checkpointsAfter(
  checkpoints: Checkpoint[],
  seq: number,
  member: MemberId | null,
  rolled: boolean,
): Checkpoint[] {
  if (member !== null) return [...checkpoints, { seq, member, rolled }].slice(-CHECKPOINTS_KEPT);
  const last = checkpoints.at(-1);
  return last && rolled ? checkpoints.with(-1, { ...last, rolled }) : checkpoints;
}
