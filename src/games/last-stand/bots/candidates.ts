import { must } from '../../../engine/errors.ts';
import type { Game, Seat } from '../../../engine/game.ts';
import { sensibleMoves, sensiblePosts } from '../advice/sensible.ts';
import { shiftsFor } from '../advice/suggestions.ts';
import type { Action } from '../model/action.ts';
import { playerAt, type State, unitOf } from '../model/state.ts';
import { EDGES } from '../model/terrain.ts';
import type { Content, LastStand } from '../model/types.ts';
import { decision } from '../rules/decisions.ts';
import { rules } from '../rules/game.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { sales } from '../rules/improve-heroes.ts';
import { offersTo, whyNotReroll } from '../rules/market.ts';
import { siegeCandidates } from './siege.ts';
import { waveFor } from './waves.ts';

/** With a crowd ready to act, only the moves of the first few are listed. */
const MAX_LISTED = 3;

/** The rules, and the choices that the computer can see in them. */
export const game: Game<LastStand> = { ...rules, candidates: thrifty(candidates) };

export function candidates(state: State, seat: Seat, content: Content): Action[] {
  const asked = decision(state, seat);
  switch (asked?.type) {
    case undefined:
      return [];
    case 'enter':
    case 'herald':
    case 'choose-wave':
    case 'stock':
      return siegeCandidates(state, asked, content);
    case 'muster':
      return [{ type: 'muster', army: waveFor(state, content) }];
    case 'place': {
      const model = must(state.reserve.find(({ id }) => id === asked.units[0]));
      return sensiblePosts(state, model).map(({ at }) => ({ type: 'place', unit: model.id, at }));
    }
    case 'choose-edges':
      return EDGES.map((edge) => ({ type: 'choose-edges', edges: asked.groups.map(() => edge) }));
    case 'activate':
      return asked.ready
        .slice(0, MAX_LISTED)
        .flatMap(({ unit }) => sensibleMoves(state, unit).map(({ action }) => action));
    case 'guard-shot':
      return [true, false].map((fire) => ({ type: 'guard-shot', fire }));
    case 'step':
      return shiftsFor(state, unitOf(state, asked.unit), 'step').map(({ action }) => action);
    case 'push':
      return shiftsFor(state, unitOf(state, asked.target), 'push').map(({ action }) => action);
    case 'shop':
      return [
        { type: 'leave-shop' },
        ...trades(state, seat),
        ...(whyNotReroll(state, seat) ? [] : [{ type: 'reroll' } as const]),
      ];
  }
}

function trades(state: State, seat: Seat): Action[] {
  const { heroes } = playerAt(state, seat);
  return heroes.flatMap((hero): Action[] => [
    ...offersTo(state, seat, hero).flatMap(({ upgrade, whyNot }): Action[] =>
      whyNot ? [] : [{ type: 'buy', hero: hero.id, upgrade }],
    ),
    ...sales(hero).map(({ upgrade }): Action => ({ type: 'sell', hero: hero.id, upgrade })),
  ]);
}
