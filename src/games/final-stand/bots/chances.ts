import { FastDice } from '../../../engine/dice/fast.ts';
import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { Random } from '../../../engine/random.ts';
import { copyFight } from '../advice/imagined.ts';
import type { Action } from '../model/actions.ts';
import type { State } from '../model/state.ts';
import { rules } from './bots.ts';
import { playOn, winnerOf } from './playouts.ts';

/**
 * The share of `runs` that the party wins of the fight that is on after this action, or with none as things stand.
 * Everyone plays by rule of thumb, and claims no Chi.
 */
export function chanceAfter(state: State, seat: Seat, action: Action | null, runs: number): number {
  const dice = new FastDice(new Random('chance'));
  const start = copy(state);
  if (action) rules.apply(start, seat, action, dice);
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    const imagined = copyFight(start);
    playOn(imagined, dice);
    if (winnerOf(imagined) === 'party') wins++;
  }
  return wins / runs;
}
