import type { Dice } from '../../../engine/dice/dice.ts';
import { must, refuse } from '../../../engine/errors.ts';
import { type Game, HOST, type Log, type Outcome, type Seat, type SeatInfo } from '../../../engine/game.ts';
import { counted } from '../../../engine/text/words.ts';
import type { Action } from '../model/action.ts';
import { LAST_WAVE } from '../model/army.ts';
import type { Event } from '../model/event.ts';
import { HORDE, ordersOf, type Phase, playerAt, type State, type Task } from '../model/state.ts';
import type { LastStand } from '../model/types.ts';
import { activate } from './activation.ts';
import { decision, extras, toAct } from './decisions.ts';
import { muster } from './generate-wave.ts';
import { overrule } from './host.ts';
import { trade } from './improve-heroes.ts';
import { GameInPlay } from './in-play.ts';
import { shift } from './melee.ts';
import { setup } from './preparation.ts';
import { takeSiege } from './siege.ts';
import { goesOn, playOn } from './structure.ts';
import { chooseEdges, place } from './table-setup.ts';
import { setToken } from './tokens.ts';
import { answerGuard } from './walk.ts';

/** All but `candidates`, which takes the wave generator and the advice to list. */
export const rules: Omit<Game<LastStand>, 'candidates'> = {
  setup,
  seats,
  toAct,
  decision,
  extras,
  apply,
  view: (state) => state,
  outcome,
  seatOf,
};

function seats({ players, settings, siege }: State): SeatInfo[] {
  return [
    ...players.map(
      ({ seat, heroes }): SeatInfo => ({ id: seat, name: must(heroes[0]).name, role: 'player', computer: false }),
    ),
    { id: HORDE, name: 'The horde', role: siege ? 'automaton' : 'horde', computer: !settings.personAsHorde },
  ];
}

/** A campaign that has been won stays won, however endless play turns out. */
function outcome({ phase, limits, won, wavesCleared }: State): Outcome | null {
  if (phase.type !== 'over') return null;
  const held =
    limits.wave === LAST_WAVE && wavesCleared < LAST_WAVE
      ? 'Held to the last wave'
      : `Held for ${counted(wavesCleared, 'wave')}`;
  return {
    result: won ? 'won' : 'lost',
    summary: phase.end === 'victory' ? held : `Fell in wave ${limits.wave}`,
    score: wavesCleared,
  };
}

function seatOf({ players }: State, roller: string): Seat {
  return players.find(({ seat, heroes }) => seat === roller || heroes.some(({ id }) => id === roller))?.seat ?? HORDE;
}

function apply(state: State, seat: Seat, action: Action, dice: Dice, log?: Log<Event>): void {
  const play = new GameInPlay(state, dice, log);
  take(play, seat, action);
  while (goesOn(play));
}

/** The action itself, without all that follows from it. */
export function take(play: GameInPlay, seat: Seat, action: Action): void {
  const { state, log } = play;
  switch (action.type) {
    case 'muster':
      if (seat !== HORDE || state.army || state.siege) refuse('No wave is waiting to be built by this seat.');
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
      if (decision(state, seat)?.type !== 'shop') refuse('The shop is not open to this seat.');
      if (action.type !== 'leave-shop') trade(play, playerAt(state, seat), action);
      else {
        camp.shopping = camp.shopping.filter((other) => other !== seat);
        log?.({ type: 'left-shop', seat });
      }
      break;
    }
    case 'enter':
    case 'herald':
    case 'choose-wave':
    case 'stock':
    case 'reroll':
      takeSiege(play, seat, action);
      break;
    case 'set-orders':
      if (!extras(state, seat).some(({ type }) => type === action.type))
        refuse('This seat has no units to give orders to.');
      Object.assign(ordersOf(state, seat), action.orders);
      log?.({ type: 'orders-set', seat, orders: action.orders });
      break;
    case 'set-token':
      setToken(state, seat, action, log);
      break;
    case 'play-on':
      if (!extras(state, seat).some(({ type }) => type === action.type))
        refuse('Only a game that has just been won can go on.');
      playOn(play);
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
