/** Copies of a fight to try things out on, by the real rules. */

import { withDice } from '../../../engine/dice/scripted.ts';
import { must } from '../../../engine/errors.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { boutOf, fighterOf, fightOf, foeOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { copyFighter } from '../rules/characters/fighter.ts';
import { declareAttack } from '../rules/fighting/attack.ts';

/** A duel in the copy is not undone at its end, so that the result can be read. */
export function copyFight(state: State): State {
  const fight = fightOf(state);
  const { unready, unpaired, bouts } = fight;
  return {
    ...state,
    fighters: state.fighters.map(copyFighter),
    fight: {
      ...fight,
      unready: unready.slice(),
      unpaired: unpaired.slice(),
      bouts: bouts.map((bout) => ({ ...bout })),
      before: [],
    },
  };
}

export interface Facing {
  state: State;
  bout: Bout;
  attacker: Fighter;
  defender: Fighter;
}

/** A copy in which the attack has been declared and paid for. Null if the defender would not be asked to meet it. */
export function facing(before: State, id: string, declared: ActionOf<'attack'>): Facing | null {
  const state = copyFight(before);
  const attacker = fighterOf(state, id);
  const bout = must(boutOf(fightOf(state), attacker));
  const defender = foeOf(state, bout, attacker);
  withDice([], (dice) => declareAttack({ state, dice, log: undefined }, bout, attacker, defender, declared));
  return bout.step === 'defend' ? { state, bout, attacker, defender } : null;
}
