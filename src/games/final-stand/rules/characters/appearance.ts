/** How a fighter is shown, which may change at any time because no rule reads it. */

import { HOST, type Seat } from '../../../../engine/game.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { billing, fightOn } from '../../model/lookups.ts';
import { type Appearance, dressed } from '../../model/sheet.ts';
import { GM, type State } from '../../model/state.ts';

/** A player dresses their own character, and the GM and the host anyone in play. */
export function dressable(state: State, seat: Seat): Fighter[] {
  const { story, tournament, fighters } = state;
  const fighting = fightOn(state) !== null;
  const entered = tournament && tournament.stage !== 'entry' && tournament.stage !== 'ended';
  if (!fighting && !story && !entered) return [];
  const inPlay = fighters.filter(({ side, retired }) => !retired && (fighting || side === 'party'));
  return seat === GM || seat === HOST ? inPlay : inPlay.filter(({ id }) => id === seat);
}

export function dress({ log }: RuleContext, fighter: Fighter, appearance: Appearance): void {
  fighter.sheet = dressed(fighter.sheet, appearance);
  log?.({ type: 'dressed', fighter: billing(fighter) });
}
