// What Companion's screens may ask about a campaign.
import { type StrikeKind, strikeOdds } from '../advice/odds.ts';
import type { Strike } from '../advice/plans.ts';
import { sideOf, unitOf } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import { isMoraleDue, steadiest } from '../rules/morale.ts';
import { shootingRange } from '../rules/units.ts';
import type { Attack, Campaign } from './model.ts';
import { findsCover } from './round.ts';

export { followersOf, LEADER_RANGE } from '../rules/activation.ts';
export { soughtRange } from '../rules/enemy-ai.ts';
export { LONGEST_JUMP, STRIDE } from '../rules/geometry/passage.ts';
export { allowance } from '../rules/movement.ts';
export { companion } from './box.ts';
export { stakesOfPlunge, whyNotPlunge } from './heights.ts';
export { type Action, type Attack, type Companion, MAX_FALL, type Plunge } from './model.ts';
export { hasActed, hasExtraAction, whyNotAttack, whyNotOrder, whyNotWait } from './round.ts';

/** The kinds of attack that a unit has, its likeliest first. */
export function attacksOf(unit: Unit): StrikeKind[] {
  const shots = shootingRange(unit) > 0 ? (['shot'] as const) : [];
  return [...shots, 'charge', ...(has(unit, 'Wizard') ? (['fire', 'freeze'] as const) : [])];
}

/** Whether anything in the attack could turn on who stands near the target. */
export function nearnessMatters(campaign: Campaign, { unit, target, kind }: Attack): boolean {
  const fighters = campaign.units.filter(({ id }) => id === target || (kind === 'charge' && id === unit));
  return fighters.some((fighter) => nearnessMattersTo(campaign, fighter));
}

/** Whether this unit’s death could turn on who stands near it, or touch them. */
export function nearnessMattersTo({ units }: Campaign, unit: Unit): boolean {
  return (
    has(unit, 'Death Blow') || units.some((other) => other !== unit && other.side === unit.side && has(other, 'Healer'))
  );
}

export function previewOf(campaign: Campaign, attack: Attack): Strike {
  const { kind, near } = attack;
  const [unit, target] = [unitOf(campaign, attack.unit), unitOf(campaign, attack.target)];
  const cover = findsCover(campaign, attack);
  const healed = (patient: Unit): boolean =>
    sideOf(campaign, patient.side).some(
      (other) => near.includes(other.id) && other !== patient && has(other, 'Healer') && !other.stunned,
    );
  const around = { cover, close: near.includes(unit.id), targetHealer: healed(target), attackerHealer: healed(unit) };
  return { kind, target, cover, odds: strikeOdds(kind, unit, target, around) };
}

/** The test at the end of this round, if one is due. A stunned enemy that has still to act will be up by then. */
export function moraleTest(campaign: Campaign): { tester: Unit | undefined } | null {
  if (campaign.phase.type !== 'battle' || !isMoraleDue(campaign, campaign.phase)) return null;
  const horde = sideOf(campaign, 'horde').map((unit) => ({ ...unit, stunned: unit.stunned && unit.activated }));
  return { tester: steadiest(horde) };
}
