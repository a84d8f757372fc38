import type { Dice } from '../../../engine/dice/dice.ts';
import { must } from '../../../engine/errors.ts';
import type { Log, Seat } from '../../../engine/game.ts';
import { within } from '../geometry/measure.ts';
import type { Orders } from '../model/action.ts';
import type { Event } from '../model/event.ts';
import { HORDE, type Player, type State } from '../model/state.ts';
import { findUnit, unitOf } from './targets.ts';
import { type Combatant, NEAR, type Scene } from './wounds.ts';

/** A game while one action is applied to it. It is also the scene of any attack. */
export class Play implements Scene {
  readonly state: State;
  readonly dice: Dice;
  readonly log: Log<Event> | undefined;

  constructor(state: State, dice: Dice, log: Log<Event> | undefined) {
    this.state = state;
    this.dice = dice;
    this.log = log;
  }

  near(unit: Combatant): Combatant[] {
    const { at } = unitOf(this.state, unit.id);
    return this.state.units.filter((other) => other !== unit && within(at, other.at, NEAR));
  }

  isAlive(unit: Combatant): boolean {
    return findUnit(this.state, unit.id) !== undefined;
  }

  remove(unit: Combatant): void {
    this.state.units = this.state.units.filter((other) => other !== unit);
  }

  /** An attack ends a lull, and with it the horde's closing in. */
  noteAttack(): void {
    if (this.state.phase.type === 'battle') this.state.phase.attacked = true;
    this.state.closingIn = 0;
  }
}

export function playerAt(state: State, seat: Seat): Player {
  return must(
    state.players.find((player) => player.seat === seat),
    'a player in this seat',
  );
}

export function ordersOf(state: State, seat: Seat): Orders {
  return seat === HORDE ? state.hordeOrders : playerAt(state, seat).orders;
}
