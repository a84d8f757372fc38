import type { RuleName, Stats } from '../model/unit.ts';
import { has, shootingRange } from '../rules/profile.ts';
import { SPELL_RANGE } from '../rules/targets.ts';

export type Behaviour = 'melee' | 'ranged' | 'hybrid';

/** What each kind of enemy does when it activates. */
export const BEHAVIOURS: Record<Behaviour, string> = {
  melee: 'Charge the nearest hero, or Rush at it by the shortest way.',
  ranged: 'Hold or Advance to get a shot, and take it. With no shot to be had, Rush into range.',
  hybrid: 'Charge if a hero is in reach. If none is, act as a ranged unit.',
};

const BRAWLING: readonly RuleName[] = ['Frenzy', 'Mounted', 'Large', 'Hit & Run', 'Intimidating'];

export function behaviourOf(unit: Pick<Stats, 'rules'>): Behaviour {
  if (soughtRange(unit) === 0) return 'melee';
  return BRAWLING.some((rule) => has(unit, rule)) ? 'hybrid' : 'ranged';
}

/** The range that a unit seeks: a Shooter's, or else that of a Wizard's longer spell. 0 for one with neither. */
export function soughtRange(unit: Pick<Stats, 'rules'>): number {
  return shootingRange(unit) || (has(unit, 'Wizard') ? SPELL_RANGE.freeze : 0);
}
