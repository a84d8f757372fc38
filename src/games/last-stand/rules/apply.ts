import type { Dice } from '../../../engine/dice/dice.ts';
import { refuse } from '../../../engine/errors.ts';
import { HOST, type Log, type Seat } from '../../../engine/game.ts';
import type { Action } from '../model/action.ts';
import type { Event } from '../model/event.ts';
import { HORDE, type Phase, type State, type Task } from '../model/state.ts';
import { activate, runAgenda } from './activation.ts';
import { clearWave, end, improveHeroes, muster } from './campaign.ts';
import { extras, toAct } from './decisions.ts';
import { beginDeployment, chooseEdges, deploy, place } from './deployment.ts';
import { overrule } from './host.ts';
import { shift } from './melee.ts';
import { trade } from './party.ts';
import { ordersOf, Play, playerAt } from './play.ts';
import { awaitActivation, beginBattle } from './rounds.ts';
import { sideOf } from './targets.ts';
import { answerGuard } from './walk.ts';

export function apply(state: State, seat: Seat, action: Action, dice: Dice, log?: Log<Event>): void {
  const play = new Play(state, dice, log);
  take(play, seat, action);
  while (goesOn(play));
}

function take(play: Play, seat: Seat, action: Action): void {
  const { state, log } = play;
  switch (action.type) {
    case 'muster':
      if (seat !== HORDE || state.army) refuse('No wave is waiting to be built by this seat.');
      muster(play, action.army);
      break;
    case 'place':
      place(play, phaseFor(state, seat, 'deployment'), seat, action.unit, action.at);
      break;
    case 'choose-edges': {
      const phase = phaseFor(state, seat, 'deployment');
      if (phase.step !== 'edges') refuse('No group is waiting for an edge.');
      chooseEdges(play, phase, action.edges);
      break;
    }
    case 'hold':
    case 'advance':
    case 'rush':
    case 'charge':
    case 'hunker':
    case 'guard':
    case 'cast':
    case 'lead':
      activate(play, phaseFor(state, seat, 'battle'), seat, action);
      break;
    case 'guard-shot': {
      const battle = phaseFor(state, seat, 'battle');
      const [move] = battle.agenda;
      if (move?.type !== 'move' || move.asking === undefined) refuse('No Guard has a shot to take.');
      answerGuard(play, battle, move, move.asking, action.fire);
      break;
    }
    case 'shift': {
      const battle = phaseFor(state, seat, 'battle');
      shift(play, battle, pendingShift(battle.agenda[0]), action.path);
      break;
    }
    case 'buy':
    case 'sell':
    case 'recruit':
    case 'leave-shop': {
      const camp = phaseFor(state, seat, 'camp');
      if (!camp.shopping.includes(seat)) refuse('The shop is not open to this seat.');
      if (action.type !== 'leave-shop') trade(play, playerAt(state, seat), action);
      else {
        camp.shopping = camp.shopping.filter((other) => other !== seat);
        log?.({ type: 'left-shop', seat });
      }
      break;
    }
    case 'set-orders':
      if (!extras(state, seat).some(({ type }) => type === action.type))
        refuse('This seat has no units to give orders to.');
      Object.assign(ordersOf(state, seat), action.orders);
      log?.({ type: 'orders-set', seat, orders: action.orders });
      break;
    case 'play-on':
      if (!extras(state, seat).some(({ type }) => type === action.type))
        refuse('Only a game that has just been won can go on.');
      log?.({ type: 'played-on' });
      improveHeroes(play);
      break;
    default:
      if (seat !== HOST) refuse('Only the host may do that.');
      overrule(play, action);
  }
}

const DOING: Record<Phase['type'], string> = {
  camp: 'The game is between waves.',
  deployment: 'The wave is being set up.',
  battle: 'A wave is being fought.',
  over: 'The game is over.',
};

/** The phase that an action belongs to, provided that the game is in it and waiting for this seat. */
function phaseFor<Type extends Phase['type']>(state: State, seat: Seat, type: Type): Extract<Phase, { type: Type }> {
  const { phase } = state;
  if (!isPhase(phase, type)) refuse(`That cannot be done now. ${DOING[phase.type]}`);
  if (!toAct(state).includes(seat)) refuse('This seat has nothing to decide now.');
  return phase;
}

function isPhase<Type extends Phase['type']>(phase: Phase, type: Type): phase is Extract<Phase, { type: Type }> {
  return phase.type === type;
}

function pendingShift(task: Task | undefined): Extract<Task, { type: 'push' | 'part' | 'step' }> {
  if (task?.type === 'push' || task?.type === 'part' || task?.type === 'step') return task;
  return refuse('Nobody is waiting to move after a melee.');
}

/** Takes the next step that needs no decision. False when someone has one, or the game is over. */
function goesOn(play: Play): boolean {
  const { state } = play;
  const { phase } = state;
  switch (phase.type) {
    case 'camp':
      if (!state.army || phase.shopping.length > 0) return false;
      beginDeployment(state);
      return true;
    case 'deployment':
      if (!deploy(play, phase)) return false;
      beginBattle(play);
      return true;
    case 'battle':
      runAgenda(play, phase);
      if (phase.agenda.length > 0) return false;
      // The heroes are counted first, so the game is lost even if the last enemy falls with them.
      if (sideOf(state, 'heroes').length === 0) end(play, 'defeat');
      else if (sideOf(state, 'horde').length === 0) clearWave(play);
      else return !awaitActivation(play, phase);
      return true;
    case 'over':
      return false;
  }
}
