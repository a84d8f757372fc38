import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Content } from './content/content.ts';
import { bearings, offset } from './geometry/compass.ts';
import type { Action } from './model/action.ts';
import type { State } from './model/state.ts';
import { EDGES } from './model/terrain.ts';
import type { Unit } from './model/unit.ts';
import { decision } from './rules/decisions.ts';
import { allowance, moveFault } from './rules/movement.ts';
import { playerAt } from './rules/play.ts';
import { offers, sales } from './rules/shop.ts';
import { unitOf } from './rules/targets.ts';
import { sensiblePosts } from './tactics/placing.ts';
import { sensibleMoves } from './tactics/sensible.ts';
import { waveFor } from './waves/draw.ts';

/** With a crowd ready to act, only the moves of the first few are listed. */
const MAX_LISTED = 3;

export function candidates(state: State, seat: Seat, content: Content): Action[] {
  const asked = decision(state, seat);
  switch (asked?.type) {
    case undefined:
      return [];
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
      return shifts(state, unitOf(state, asked.unit), 'step');
    case 'push':
      return shifts(state, unitOf(state, asked.target), 'push');
    case 'shop':
      return [{ type: 'leave-shop' }, ...trades(state, seat)];
  }
}

function shifts(state: State, unit: Unit, gait: 'step' | 'push'): Action[] {
  const length = allowance(state, unit, gait) - 1;
  const paths = bearings(4)
    .map((way) => [offset(unit.at, way, length)])
    .filter((path) => !moveFault(state, unit, gait, path));
  return [[], ...paths].map((path) => ({ type: 'shift', path }));
}

function trades(state: State, seat: Seat): Action[] {
  const { heroes, points } = playerAt(state, seat);
  return heroes.flatMap((hero): Action[] => [
    ...offers(hero, points, state.prices).flatMap(({ upgrade, fault }): Action[] =>
      fault ? [] : [{ type: 'buy', hero: hero.id, upgrade }],
    ),
    ...sales(hero).map(({ upgrade }): Action => ({ type: 'sell', hero: hero.id, upgrade })),
  ]);
}
