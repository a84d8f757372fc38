import type { Seat } from '../../../engine/game.ts';
import { askedOf, questionFor } from '../fight/answers.ts';
import { fightOn, foeOf } from '../fight/play.ts';
import type { Action } from '../model/actions.ts';
import type { State } from '../model/state.ts';
import { standard } from './standard.ts';

/** The sensible answer to the seat's question in a round, which a screen makes its default. */
export function usualPlay(state: State, seat: Seat): Action | null {
  const fight = fightOn(state);
  const bout = fight && questionFor(state, fight, seat);
  if (!bout || typeof bout === 'string') return null;
  const fighter = askedOf(state, fight, seat, bout);
  return standard(state, bout, fighter, foeOf(state, bout, fighter)).action;
}
