/** A hero's token, which its player may change at any time because no rule reads it. */

import { refuse } from '../../../engine/errors.ts';
import type { Log, Seat } from '../../../engine/game.ts';
import type { ActionOf } from '../model/action.ts';
import type { EventOf } from '../model/event.ts';
import { playerAt, type State } from '../model/state.ts';
import type { Model } from '../model/unit.ts';

/** At a Siege's gate the heroes are not yet chosen. */
export function maySetToken({ players, phase, siege }: State, seat: Seat): boolean {
  return phase.type !== 'over' && !siege?.gate && players.some((player) => player.seat === seat);
}

/** `aside` are models that a game keeps neither on the table nor in reserve. */
export function setToken(
  state: State,
  seat: Seat,
  { seat: owner, hero: place, token }: ActionOf<'set-token'>,
  log: Log<EventOf<'token-set'>> | undefined,
  aside: readonly Model[] = [],
): void {
  if (owner !== seat || !maySetToken(state, seat)) refuse('A token is set by its hero’s player, while the game is on.');
  const hero = playerAt(state, seat).heroes[place] ?? refuse('This seat has no such hero.');
  const models = [...state.units, ...state.reserve, ...aside].filter(({ id }) => id === hero.id);
  for (const each of [hero, ...models]) {
    if (token) each.token = token;
    else delete each.token;
  }
  log?.({ type: 'token-set', hero: hero.id, ...(token && { token }) });
}
