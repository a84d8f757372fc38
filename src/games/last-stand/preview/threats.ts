import type { State } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import type { StrikeKind } from '../odds.ts';
import { has, shootingRange } from '../rules/profile.ts';
import { choosesOrder } from '../rules/rounds.ts';
import { enemiesOf, SPELL_RANGE } from '../rules/targets.ts';
import { behaviourOf } from '../tactics/behaviour.ts';
import { planCharge } from '../tactics/paths.ts';
import { firingWay } from './firing.ts';
import { type Strike, strikeOf } from './plans.ts';

export interface Threat {
  enemy: Unit;
  strike: Strike;
}

/** Who could attack the unit with their next action, were it standing as given. A stunned enemy has none. */
export function threatsTo(state: State, unit: Unit): Threat[] {
  const field = { ...state, units: [...state.units.filter(({ id }) => id !== unit.id), unit] };
  return enemiesOf(field, unit).flatMap((enemy): Threat[] => {
    if (enemy.stunned) return [];
    const charges = behaviourOf(enemy) !== 'ranged' || choosesOrder(state, enemy.side);
    const ranges: [StrikeKind, number][] = [
      ['shot', shootingRange(enemy)],
      ['fire', has(enemy, 'Wizard') ? SPELL_RANGE.fire : 0],
      ['freeze', has(enemy, 'Wizard') ? SPELL_RANGE.freeze : 0],
    ];
    const charge = charges && planCharge(field, enemy, unit);
    if (charge)
      return [{ enemy, strike: strikeOf(field, { ...enemy, at: charge.at(-1) ?? enemy.at }, 'charge', unit) }];
    for (const [kind, range] of ranges) {
      const way = range > 0 && firingWay(field, enemy, unit, range);
      if (way) return [{ enemy, strike: strikeOf(field, { ...enemy, at: way.at(-1) ?? enemy.at }, kind, unit) }];
    }
    return [];
  });
}
