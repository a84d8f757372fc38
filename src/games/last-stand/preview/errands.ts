import type { Seat } from '../../../engine/game.ts';
import type { Decision, Ready } from '../model/decision.ts';
import type { State } from '../model/state.ts';
import type { Model, Unit } from '../model/unit.ts';
import { findUnit } from '../rules/targets.ts';

/** One model that a seat must now put somewhere, which is what the board is asked to help with. */
export type Errand = { seat: Seat } & (
  | { type: 'place'; unit: Model; stealthy: boolean }
  | { type: 'activate'; unit: Unit; ready: Ready }
  /** The move after a melee, or the one that a pushed unit is given. */
  | { type: 'shift'; unit: Unit; gait: 'step' | 'push'; must: boolean }
);

export type ErrandOf<Type extends Errand['type']> = Extract<Errand, { type: Type }>;

export function errandsOf(state: State, seat: Seat, decision: Decision | null): Errand[] {
  const standing = (id: string): Unit[] => [findUnit(state, id) ?? []].flat();
  switch (decision?.type) {
    case 'place':
      return state.reserve
        .filter(({ id }) => decision.units.includes(id))
        .map((unit) => ({ type: 'place', seat, unit, stealthy: decision.stealthy }));
    case 'activate':
      return decision.ready.flatMap((ready) =>
        standing(ready.unit).map((unit) => ({ type: 'activate', seat, unit, ready })),
      );
    case 'step':
      return standing(decision.unit).map((unit) => ({ type: 'shift', seat, unit, gait: 'step', must: decision.must }));
    case 'push':
      return standing(decision.target).map((unit) => ({ type: 'shift', seat, unit, gait: 'push', must: false }));
    default:
      return [];
  }
}
