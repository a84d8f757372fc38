import { refigured } from './characters/figures.ts';
import type { Fighter } from './model/fight.ts';
import type { Sheet } from './model/sheet.ts';
import { type Matchup, partyChance } from './simulation.ts';

const TRIAL_RUNS = 400;
const HALVINGS = 8;
/** The weakest and strongest that are tried, as powers of two of the opponents' present strength. */
const WIDEST = 3;

/** A character as it would enter a fight now. */
export function asItStands({ sheet, split, chi, energy }: Fighter): Sheet {
  return { ...sheet, split, chi, energy: energy || sheet.energy };
}

/** Action counts for far more than energy, so it grows more slowly. A gang's one figure takes the middle way. */
function strengthened(sheet: Sheet, power: number): Sheet {
  const growth = sheet.rank === 'gang' ? 0.7 : 0.5;
  return refigured(sheet, { energy: sheet.energy * 2 ** power, action: sheet.action * 2 ** (power * growth) });
}

/**
 * The same opponents, made stronger or weaker until the party wins as near to `target` of its fights as whole figures
 * allow.
 */
export function tunedOpponents(matchup: Matchup, target: number): Sheet[] {
  let [weak, strong] = [-WIDEST, WIDEST];
  let best = { opponents: [...matchup.opponents], miss: Number.POSITIVE_INFINITY };
  for (let halving = 0; halving < HALVINGS; halving++) {
    const power = (weak + strong) / 2;
    const opponents = matchup.opponents.map((sheet) => strengthened(sheet, power));
    const chance = partyChance({ ...matchup, opponents }, TRIAL_RUNS);
    const miss = Math.abs(chance - target);
    if (miss < best.miss) best = { opponents, miss };
    if (chance > target) weak = power;
    else strong = power;
  }
  return best.opponents;
}
