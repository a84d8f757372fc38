// What each enemy means to do: its turn as it would go if no die changed anything.

import type { Dice } from '../../../engine/dice/dice.ts';
import type { Event } from '../model/event.ts';
import { findUnit, type State, sideOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { ATTACK_ROLLS } from '../rules/attacks.ts';
import type { StrikeKind } from './odds.ts';
import { type Move, nextMove, rehearse, stageOf, type Work } from './rehearsal.ts';

export interface Attack {
  kind: StrikeKind;
  from: Point;
  /** As it stands when the attack is made. */
  target: Unit;
}

export interface Intention {
  enemy: Unit;
  /** From where it stands to where its move ends. Empty if it stays put. */
  route: Point[];
  attacks: Attack[];
  /** It rolls for extra actions, which are in the risks but are nobody's intention. */
  leads: boolean;
  reason: string | undefined;
}

/** Every attack misses, no Leader is heard, and every other roll is passed. */
export const QUIET_DICE: Dice = {
  test: (_, purpose) => !ATTACK_ROLLS.has(purpose),
  grade: (needs, purpose) => (ATTACK_ROLLS.has(purpose) ? 0 : needs.length),
  successes: (count, _, purpose) => (purpose === 'leader' ? 0 : count),
  face: () => 1,
};

/** One for each enemy on the table, if `first` is made and the heroes then stay as they are. */
export function* intentionsOf(state: State, first: Move | null): Work<Intention[]> {
  const stage = stageOf(state);
  const intentions = new Map<string, Intention>(
    sideOf(state, 'horde').map((enemy) => [
      enemy.id,
      { enemy, route: [], attacks: [], leads: false, reason: undefined },
    ]),
  );
  const log = (event: Event): void => {
    const intention = 'unit' in event && typeof event.unit === 'string' && intentions.get(event.unit);
    if (intention) note(stage, intention, event);
  };
  for (let move = first ?? nextMove(stage); move; move = nextMove(stage)) {
    const intention = intentions.get(move.unit);
    if (intention && move.action.type === 'lead') intention.leads = true;
    else if (intention) intention.reason = move.why?.();
    if (!rehearse(stage, move, QUIET_DICE, log)) break;
    yield;
  }
  return [...intentions.values()];
}

function note(stage: State, { enemy, route, attacks }: Intention, event: Event): void {
  if (event.type === 'moved' && ['advance', 'rush', 'charge'].includes(event.how))
    route.push(...(route.length === 0 ? [event.from] : []), ...event.path);
  const kind = kindOf(event);
  const target = kind && 'target' in event && event.target && findUnit(stage, event.target);
  // A rider's two blows are one charge.
  if (target && !attacks.some((other) => other.kind === kind && other.target.id === target.id))
    attacks.push({ kind, from: (findUnit(stage, enemy.id) ?? enemy).at, target: { ...target } });
}

function kindOf(event: Event): StrikeKind | null {
  if (event.type === 'spell') return event.spell;
  if (event.type === 'overrun') return 'charge';
  return event.type === 'attack' && (event.kind === 'shot' || event.kind === 'charge') ? event.kind : null;
}
