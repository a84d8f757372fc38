import type { State } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { type Circumstances, chargeOdds, type Odds, shotOdds, spellOdds } from '../odds.ts';
import { has, shootingRange } from '../rules/profile.ts';
import { unitOf } from '../rules/targets.ts';
import type { Attack } from './steps.ts';

/** The kinds of attack open to a unit, its likeliest first. */
export function attacksOf(unit: Unit): Attack['kind'][] {
  const shots = shootingRange(unit) > 0 ? (['shot'] as const) : [];
  return [...shots, 'charge', ...(has(unit, 'Wizard') ? (['fire', 'freeze'] as const) : [])];
}

/** Whether anything in the attack could turn on who stands near the target. */
export function nearnessMatters({ units }: State, { unit, target, kind }: Attack): boolean {
  const fighters = units.filter(({ id }) => id === target || (kind === 'charge' && id === unit));
  return fighters.some(
    (fighter) =>
      has(fighter, 'Death Blow') ||
      units.some((other) => other !== fighter && other.side === fighter.side && has(other, 'Healer')),
  );
}

export function oddsOf(game: State, { kind, cover, near, ...ids }: Attack): Odds {
  const [unit, target] = [unitOf(game, ids.unit), unitOf(game, ids.target)];
  const healed = (patient: Unit): boolean =>
    game.units.some(
      (other) =>
        near.includes(other.id) &&
        other !== patient &&
        other.side === patient.side &&
        has(other, 'Healer') &&
        !other.stunned,
    );
  const circumstances: Circumstances = {
    cover,
    close: near.includes(unit.id),
    targetHealer: healed(target),
    attackerHealer: healed(unit),
  };
  if (kind === 'charge') return chargeOdds(unit, target, circumstances);
  return kind === 'shot' ? shotOdds(unit, target, circumstances) : spellOdds(kind, unit, target, circumstances);
}
