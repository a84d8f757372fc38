import type { BotContext, Reasoned } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { reasonFor } from '../advice/reasons.ts';
import { ruleOfThumb } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import type { Content } from '../model/content.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { State } from '../model/state.ts';

/** How a bot answers inside a round. The bots differ in nothing else. */
export type Tactics = (
  state: State,
  bout: Bout,
  me: Fighter,
  foe: Fighter,
  context: BotContext<Content>,
) => Reasoned<Action>;

export function explained(state: State, seat: Seat, action: Action): Reasoned<Action> {
  return { action, why: () => reasonFor(state, seat, action) };
}

export const standard: Tactics = (state, bout, me, foe) => explained(state, me.seat, ruleOfThumb(state, bout, me, foe));
