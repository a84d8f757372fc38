import { bearings, offset } from '../geometry/compass.ts';
import type { Action } from '../model/action.ts';
import type { State } from '../model/state.ts';
import { allowance, moveFault } from '../rules/movement.ts';
import { sensiblePosts } from '../tactics/placing.ts';
import { sensibleMoves } from '../tactics/sensible.ts';
import type { Errand, ErrandOf } from './errands.ts';
import { type Plan, planOf } from './plans.ts';

export interface Suggestion {
  label: string;
  plan: Plan;
}

/** Enough choices to see an errand done without a pointer, the best first. */
export function suggestionsFor(state: State, errand: Errand): Suggestion[] {
  return choicesFor(state, errand).map(({ label, action }) => ({ label, plan: planOf(state, errand, action) }));
}

interface Choice {
  label: string;
  action: Action;
}

function choicesFor(state: State, errand: Errand): Choice[] {
  const { id } = errand.unit;
  switch (errand.type) {
    case 'place':
      return sensiblePosts(state, errand.unit).map(({ label, at }) => ({
        label,
        action: { type: 'place', unit: id, at },
      }));
    case 'activate':
      return sensibleMoves(state, id);
    case 'shift':
      return shifts(state, errand);
  }
}

const WAYS = ['right', 'down and right', 'down', 'down and left', 'left', 'up and left', 'up', 'up and right'];

function shifts(state: State, { unit, gait, must }: ErrandOf<'shift'>): Choice[] {
  const moves = bearings(4).flatMap((way, turn): Choice[] => {
    const path = [offset(unit.at, way, allowance(state, unit, gait) - 1)];
    const label = `${gait === 'push' ? 'Push' : 'Step'} ${WAYS[turn]}`;
    return moveFault(state, unit, gait, path) ? [] : [{ label, action: { type: 'shift', path } }];
  });
  const stay = gait === 'push' ? 'Leave it there' : 'Stay put';
  return [{ label: must ? 'Back straight away' : stay, action: { type: 'shift', path: [] } }, ...moves];
}
