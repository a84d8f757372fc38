import { must } from '../../../engine/errors.ts';
import { HOST, type Seat } from '../../../engine/game.ts';
import type { Decision, Extra } from '../model/decision.ts';
import {
  type Battle,
  type Deployment,
  findUnit,
  HORDE,
  playerAt,
  type State,
  type Task,
  unitOf,
} from '../model/state.ts';
import { actors, readiness } from './activation.ts';
import { HOST_ACTIONS, whyNotOverrule } from './host.ts';
import { unstocked } from './market.ts';
import { siegeDecision, siegeSeat } from './siege.ts';
import { mayPlayOn } from './structure.ts';
import { toPlace } from './table-setup.ts';
import { maySetToken } from './tokens.ts';

export function toAct(state: State): Seat[] {
  const seats = waitingOn(state);
  const first = state.siege ? siegeSeat(state) : !state.army && HORDE;
  return first ? [first, ...seats] : seats;
}

function waitingOn(state: State): Seat[] {
  const { phase } = state;
  switch (phase.type) {
    case 'camp':
      return shoppers(state, phase.shopping);
    case 'deployment':
      return phase.step === 'edges' ? [must(state.players[0]).seat] : seatsOf(toPlace(state, phase));
    case 'battle': {
      const [task] = phase.agenda;
      return seatsOf(task ? [unitOf(state, (task.type === 'move' && task.asking) || task.unit)] : actors(state, phase));
    }
    case 'over':
      return [];
  }
}

/** A Siege's market opens once the wave is chosen and the wares are out. */
function shoppers(state: State, shopping: readonly Seat[]): Seat[] {
  if (state.siege && !state.army) return [];
  const waiting = unstocked(state);
  return shopping.filter((seat) => !waiting.includes(seat));
}

function seatsOf(units: readonly { seat: Seat }[]): Seat[] {
  const seats: Seat[] = [];
  for (const { seat } of units) if (!seats.includes(seat)) seats.push(seat);
  return seats.sort();
}

export function decision(state: State, seat: Seat): Decision | null {
  const { phase, limits } = state;
  if (siegeSeat(state) === seat) return siegeDecision(state, seat);
  if (seat === HORDE && !state.army && !state.siege) return { type: 'muster', limits: { ...limits } };
  if (!waitingOn(state).includes(seat)) return null;
  switch (phase.type) {
    case 'camp':
      return { type: 'shop', wave: limits.wave, points: playerAt(state, seat).points };
    case 'deployment':
      return deploymentDecision(state, phase, seat);
    case 'battle':
      return battleDecision(state, phase, seat);
    case 'over':
      return null;
  }
}

function deploymentDecision(state: State, phase: Deployment, seat: Seat): Decision {
  const { wave } = state.limits;
  if (phase.step === 'edges') {
    return {
      type: 'choose-edges',
      wave,
      groups: phase.groups.flatMap(({ edge, units }) => (edge ? [] : [[...units]])),
    };
  }
  const units = toPlace(state, phase).flatMap((model) => (model.seat === seat ? [model.id] : []));
  return { type: 'place', wave, units, stealthy: phase.step !== 'heroes' };
}

function battleDecision(state: State, battle: Battle, seat: Seat): Decision {
  const [task] = battle.agenda;
  if (task) return questionOf(state, task);
  const ready = actors(state, battle)
    .filter((unit) => unit.seat === seat)
    .map((unit) => readiness(state, battle, unit));
  return { type: 'activate', wave: state.limits.wave, round: battle.round, ready };
}

function questionOf(state: State, task: Task): Decision {
  if (task.type === 'move') return { type: 'guard-shot', unit: must(task.asking), target: task.unit };
  if (task.type === 'push') return { type: 'push', unit: task.unit, target: task.target };
  return { type: 'step', unit: task.unit, must: task.type === 'part' && findUnit(state, task.target) !== undefined };
}

export function extras(state: State, seat: Seat): Extra[] {
  const playOn: Extra[] = mayPlayOn(state) ? [{ type: 'play-on' }] : [];
  if (seat === HOST)
    return [...playOn, ...HOST_ACTIONS.filter((type) => !whyNotOverrule(state, type)).map((type) => ({ type }))];
  if (seat !== HORDE && !state.players.some((player) => player.seat === seat)) return [];
  if (state.phase.type === 'over') return playOn;
  return maySetToken(state, seat) ? [{ type: 'set-orders' }, { type: 'set-token' }] : [{ type: 'set-orders' }];
}
