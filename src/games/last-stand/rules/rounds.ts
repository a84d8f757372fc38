import { chanceOf, type Dice } from '../../../engine/dice/dice.ts';
import { INCH } from '../geometry/measure.ts';
import type { Battle, State } from '../model/state.ts';
import type { Side, Unit } from '../model/unit.ts';
import type { Play } from './play.ts';
import { has } from './profile.ts';
import { findUnit } from './targets.ts';
import { passesMorale } from './wounds.ts';

export const PATIENCE = 10;
const CLOSING_STEP = 2 * INCH;

export function beginBattle(play: Play): void {
  const hordeSize = play.state.units.filter(({ side }) => side === 'horde').length;
  const battle: Battle = {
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
  play.state.phase = battle;
  beginTurn(play, battle, 'heroes');
}

function beginTurn({ state, log }: Play, battle: Battle, side: Side): void {
  battle.turn = side;
  log?.({ type: 'turn', wave: state.limits.wave, round: battle.round, side, closingIn: state.closingIn });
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

/** Plays on to the next activation that someone must decide. False if it had to end a turn, after which a side may be gone. */
export function awaitActivation(play: Play, battle: Battle): boolean {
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
  if (battle.turn === 'heroes') beginTurn(play, battle, 'horde');
  else endRound(play, battle);
  return false;
}

export function isDue(unit: Unit, battle: Battle): boolean {
  return !unit.activated && unit.side === battle.turn;
}

/** An open activation lapses for any unit in it that is killed or stunned. */
function holdsOpen(state: State, battle: Battle): boolean {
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
  const due = state.units.filter((unit) => isDue(unit, battle)).sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
  battle.queue = due.map(({ id }) => id);
  return due[0];
}

function recover({ log }: Play, unit: Unit): void {
  beginActivation(unit);
  unit.stunned = false;
  unit.frozen = false;
  log?.({ type: 'recovered', unit: unit.id });
}

function endRound(play: Play, battle: Battle): void {
  const { state } = play;
  const horde = state.units.filter(({ side }) => side === 'horde');
  if (state.settings.morale && mustTestMorale(horde, battle.hordeSize)) {
    const { tester, held, routed } = testMorale(play.dice, horde);
    state.units = state.units.filter((unit) => !routed.includes(unit));
    play.log?.({ type: 'morale', unit: tester?.id ?? null, held, routed: routed.map(({ id }) => id) });
    if (routed.length === horde.length) return;
  }
  battle.round++;
  battle.queue = [];
  battle.quietRounds = battle.attacked ? 0 : battle.quietRounds + 1;
  battle.attacked = false;
  state.closingIn = Math.max(0, battle.quietRounds + 1 - PATIENCE) * CLOSING_STEP;
  for (const unit of state.units) unit.activated = false;
  beginTurn(play, battle, 'heroes');
}

type Survivor = Pick<Unit, 'id' | 'quality' | 'rules' | 'stunned'>;

/** A horde of nothing but Undead has nothing to lose by the test, so it is not rolled. */
export function mustTestMorale(survivors: readonly Survivor[], startingNumber: number): boolean {
  return survivors.length * 2 <= startingNumber && survivors.some((unit) => !has(unit, 'Undead'));
}

export function steadiest<T extends Survivor>(survivors: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const unit of survivors) if (!unit.stunned && (!best || nerveOf(unit) > nerveOf(best))) best = unit;
  return best;
}

/** The chance of passing a morale test. */
export function nerveOf(unit: Survivor): number {
  const fails = 1 - chanceOf(unit.quality);
  return 1 - (has(unit, 'Fearless') ? fails * fails : fails);
}

export function testMorale<T extends Survivor>(
  dice: Dice,
  survivors: readonly T[],
): { tester: T | undefined; held: boolean; routed: T[] } {
  const tester = steadiest(survivors);
  const held = tester !== undefined && passesMorale(dice, tester, 'morale');
  return { tester, held, routed: held ? [] : survivors.filter((unit) => !has(unit, 'Undead')) };
}
