// The rest of a round, played through the real rules on a scratch state: the heroes stay as they are, and the horde follows its mind.
import type { Dice } from '../../../engine/dice/dice.ts';
import type { Log, Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import type { Action, Orders } from '../model/action.ts';
import type { Event } from '../model/event.ts';
import type { State } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { actors, readiness } from '../rules/activation.ts';
import { hordeMind, inActivationOrder } from '../rules/enemy-ai.ts';
import { rules, take } from '../rules/game.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { GameInPlay } from '../rules/in-play.ts';
import { playRound } from '../rules/structure.ts';
import type { Plan } from './plans.ts';

/** Work that pauses often, so that a page can do it a little at a time. It may yield what it has so far. */
export type Work<T, SoFar = never> = Generator<SoFar | undefined, T, void>;

export interface Move {
  seat: Seat;
  unit: string;
  action: Action;
  /** Why the horde's mind chose it. Ask before the move is made. */
  why?: () => string;
}

/** Whether the horde's turn is next. In its own turn there is nothing to read: the heroes have no mind to follow. */
export function canRead({ phase }: State): boolean {
  return phase.type === 'battle' && phase.turn === 'heroes';
}

/** Null for a plan that leaves the model's action still to come. */
export function moveOf({ final, after, action }: Plan): Move | null {
  return final ? { seat: after.seat, unit: after.id, action } : null;
}

/** A copy that shares what no round changes in place. */
export function scratchOf(state: State): State {
  const { phase, units } = state;
  return { ...state, phase: copy(phase), units: units.map(standIn) };
}

/** Written out, this is several times as quick as a spread, and a rehearsal makes hundreds of thousands. */
function standIn(unit: Unit): Unit {
  return {
    id: unit.id,
    name: unit.name,
    quality: unit.quality,
    rules: unit.rules,
    icon: unit.icon,
    token: unit.token,
    side: unit.side,
    seat: unit.seat,
    boss: unit.boss,
    ward: unit.ward,
    raider: unit.raider,
    at: unit.at,
    wounds: unit.wounds,
    stunned: unit.stunned,
    frozen: unit.frozen,
    hunkered: unit.hunkered,
    guarding: unit.guarding,
    activated: unit.activated,
  } satisfies Record<keyof Unit, unknown>;
}

/** A scratch state in which nobody is asked about a Guard's shot or a step after a melee. */
export function stageOf(state: State): State {
  const unasked = (orders: Orders): Orders => ({ ...orders, askGuard: false, askAfterMelee: false });
  return {
    ...scratchOf(state),
    players: state.players.map((player) => ({ ...player, orders: unasked(player.orders) })),
    hordeOrders: unasked(state.hordeOrders),
  };
}

const mind = thrifty(hordeMind);

/** Null outside a battle. A question that was already open gets the answer that standing orders would give. */
export function nextMove(state: State): Move | null {
  const { phase } = state;
  if (phase.type !== 'battle') return null;
  const [task] = phase.agenda;
  const [seat] = task ? rules.toAct(state) : [];
  if (task && seat) {
    const action: Action = task.type === 'move' ? { type: 'guard-shot', fire: true } : { type: 'shift', path: [] };
    return { seat, unit: task.unit, action };
  }
  const [unit] = phase.activation ? actors(state, phase) : inActivationOrder(actors(state, phase));
  if (!unit) return null;
  const mover = { seat: unit.seat, unit: unit.id };
  return unit.side === 'heroes'
    ? { ...mover, action: { type: 'hold', unit: unit.id } }
    : { ...mover, ...mind(state, readiness(state, phase, unit)) };
}

/**
 * Makes a move, and says whether the round goes on. If not, the state is left at the moment that it ended: before the
 * stunned get up, and before a beaten wave is cleared away.
 */
export function rehearse(stage: State, { seat, action }: Move, dice: Dice, log?: Log<Event>): boolean {
  const play = new GameInPlay(stage, dice, log);
  take(play, seat, action);
  return stage.phase.type === 'battle' && playRound(play, stage.phase) === 'decision';
}
