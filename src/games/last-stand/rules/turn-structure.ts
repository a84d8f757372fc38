import { INCH } from '../model/measure.ts';
import { type Battle, findUnit, MAX_CLOSING_IN, type State, sideOf } from '../model/state.ts';
import type { Side, Unit } from '../model/unit.ts';
import { beginSiegeRound } from './assault.ts';
import { inActivationOrder } from './enemy-ai.ts';
import type { GameInPlay } from './in-play.ts';
import { testMorale } from './morale.ts';

/** The horde closes in after this many rounds in a row with no attack. */
const PATIENCE = 10;
const CLOSING_STEP = 2 * INCH;

export function freshBattle(hordeSize: number): Battle {
  return {
    type: 'battle',
    round: 1,
    turn: 'heroes',
    queue: [],
    activation: null,
    agenda: [],
    hordeSize,
    quietRounds: 0,
    attacked: false,
  };
}

export function beginBattle(play: GameInPlay): void {
  const battle = freshBattle(sideOf(play.state, 'horde').length);
  play.state.phase = battle;
  beginTurn(play, battle, 'heroes');
}

export function beginTurn(play: GameInPlay, battle: Battle, side: Side): void {
  const { state, log } = play;
  battle.turn = side;
  log?.({ type: 'turn', wave: state.limits.wave, round: battle.round, side, closingIn: state.closingIn });
  if (side === 'heroes') beginSiegeRound(play, battle);
}

/** Hunker and Guard last until the unit's next activation. */
export function beginActivation(unit: Unit): void {
  unit.activated = true;
  unit.hunkered = false;
  unit.guarding = false;
}

/** Whether the side may activate its units in any order. */
export function choosesOrder(state: State, side: Side): boolean {
  return side === 'heroes' || state.settings.personAsHorde;
}

/** Plays on to the next activation that someone must decide. False if the turn has none left. */
export function awaitActivation(play: GameInPlay, battle: Battle): boolean {
  const { state } = play;
  if (holdsOpen(state, battle)) return true;
  if (choosesOrder(state, battle.turn)) {
    // The stunned go first, since a side never gains by leaving them down.
    for (const unit of state.units) if (unit.stunned && isDue(unit, battle)) recover(play, unit);
    if (battle.turn === 'horde') tidyQueue(state, battle);
    if (state.units.some((unit) => isDue(unit, battle))) return true;
  } else {
    for (let next = tidyQueue(state, battle); next; next = tidyQueue(state, battle)) {
      if (!next.stunned) return true;
      recover(play, next);
    }
  }
  return false;
}

export function isDue(unit: Unit, battle: Battle): boolean {
  return !unit.activated && unit.side === battle.turn;
}

/** An open activation lapses for any unit in it that is killed or stunned. */
export function holdsOpen(state: State, battle: Battle): boolean {
  const { activation } = battle;
  if (!activation) return false;
  const able = (id: string): boolean => findUnit(state, id)?.stunned === false;
  activation.ordered = activation.ordered.filter(able);
  if (activation.ordered.length > 0 || able(activation.unit)) return true;
  battle.activation = null;
  return false;
}

/** Drops those that are done from the head of the queue, and returns the unit that is next. */
function tidyQueue(state: State, battle: Battle): Unit | undefined {
  for (let id = battle.queue[0]; id !== undefined; id = battle.queue[0]) {
    const unit = findUnit(state, id);
    if (unit && !unit.activated) return unit;
    battle.queue.shift();
  }
  const due = inActivationOrder(state.units.filter((unit) => isDue(unit, battle)));
  battle.queue = due.map(({ id }) => id);
  return due[0];
}

export function recover({ log }: GameInPlay, unit: Unit): void {
  beginActivation(unit);
  unit.stunned = false;
  unit.frozen = false;
  log?.({ type: 'recovered', unit: unit.id });
}

export function endRound(play: GameInPlay, battle: Battle): void {
  const { state } = play;
  testMorale(play, battle);
  if (sideOf(state, 'horde').length === 0) return;

  battle.round++;
  battle.queue = [];
  battle.quietRounds = battle.attacked ? 0 : battle.quietRounds + 1;
  battle.attacked = false;
  state.closingIn = Math.min(MAX_CLOSING_IN, Math.max(0, battle.quietRounds + 1 - PATIENCE) * CLOSING_STEP);
  for (const unit of state.units) unit.activated = false;
  beginTurn(play, battle, 'heroes');
}
