import { percent } from '../../../engine/text/words.ts';
import { inches } from '../geometry/measure.ts';
import type { Troop } from '../model/army.ts';
import type { Stats, Upgrade } from '../model/unit.ts';
import { chargeOdds, type Odds, shotOdds, spellOdds } from '../odds.ts';
import { allowance } from '../rules/movement.ts';
import { has, shootingRange } from '../rules/profile.ts';
import { behaviourOf } from '../tactics/behaviour.ts';
import { sizeOf } from '../waves/army.ts';

export interface Figure {
  label: string;
  value: string;
}

function attackBy(enemy: Stats, hero: Stats): Odds {
  if (behaviourOf(enemy) !== 'ranged') return chargeOdds(enemy, hero);
  return shootingRange(enemy) > 0 ? shotOdds(enemy, hero) : spellOdds('fire', enemy, hero);
}

/** A hero's measures, and its odds with one attack in the open against the average unhurt model of an army. */
export function figuresOf(
  hero: Stats,
  troops: readonly Troop[],
  length: (length: number) => string = inches,
): Figure[] {
  const mean = (chance: (enemy: Troop) => number): string | false =>
    troops.length > 0 && percent(troops.reduce((sum, troop) => sum + troop.count * chance(troop), 0) / sizeOf(troops));
  const range = shootingRange(hero);
  const figures = {
    Advance: length(allowance({ closingIn: 0 }, { rules: hero.rules, side: 'heroes' }, 'advance')),
    Range: range > 0 && length(range),
    'Shot kills': range > 0 && mean((enemy) => shotOdds(hero, enemy).target.killed),
    'Charge kills': mean((enemy) => chargeOdds(hero, enemy).target.killed),
    'Spell kills': has(hero, 'Wizard') && mean((enemy) => spellOdds('fire', hero, enemy).target.killed),
    'Foe floors you': mean((enemy) => {
      const { killed, stunned } = attackBy(enemy, hero).target;
      return killed + stunned;
    }),
  };
  return Object.entries(figures).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** Each figure that differs, as "Shot kills 12% → 21%". */
export function changesBetween(before: readonly Figure[], after: readonly Figure[]): string[] {
  const labels = new Set([...before, ...after].map(({ label }) => label));
  return [...labels].flatMap((label) => {
    const [was, is] = [before, after].map(
      (figures) => figures.find((figure) => figure.label === label)?.value ?? 'none',
    );
    return was === is ? [] : `${label} ${was} → ${is}`;
  });
}

/** Why a purchase would do this hero little or no good, or null. */
export function caveatOf(upgrade: Upgrade, hero: Stats, alone: boolean): string | null {
  switch (upgrade) {
    case 'Undead':
      return 'No use to a hero: only the horde can break.';
    case 'Fearless':
      return 'A hero needs it only against Intimidating enemies.';
    case 'Healer':
    case 'Leader':
      return alone ? 'No use to a hero who fights alone.' : null;
    case 'Fire':
    case 'Poison':
      return has(hero, upgrade === 'Fire' ? 'Poison' : 'Fire') ? 'Fire and Poison do not add up.' : null;
    case 'Strider':
      return has(hero, 'Flying') ? 'Flying already ignores difficult ground.' : null;
    default:
      return null;
  }
}
