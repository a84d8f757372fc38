import type { Troop } from '../model/army.ts';
import type { Quality, RuleName, Stats } from '../model/unit.ts';

const BY_QUALITY: Record<Quality, number> = { 2: 25, 3: 18, 4: 12, 5: 8, 6: 4 };

const BY_RULE: Partial<Record<RuleName, number>> = {
  Armored: 1.5,
  Deadly: 2,
  Tough: 2,
  Regeneration: 1.5,
  Leader: 1.6,
  Wizard: 1.6,
  Fire: 1.2,
  Poison: 1.2,
  Mounted: 1.4,
  'Shooter (short)': 1.5,
  'Shooter (medium)': 1.8,
  'Shooter (long)': 2,
};

/** How dangerous a unit is to heroes, on a scale of its own. Equal points are not equal danger. */
export function threatOf({ quality, rules }: Stats): number {
  return rules.reduce((threat, rule) => threat * (BY_RULE[rule] ?? 1), BY_QUALITY[quality]);
}

export function armyThreat(troops: readonly Troop[]): number {
  return troops.reduce((sum, troop) => sum + troop.count * threatOf(troop), 0);
}

/** What the generator aims at for each point of budget, so that waves grow steadily worse. */
export const THREAT_PER_POINT = 0.9;
