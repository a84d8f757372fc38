import { capitalised, counted } from '../../../engine/text/words.ts';
import { DIFFICULTIES } from '../content/difficulties.ts';
import { type Army, type Limits, MAX_HORDE } from '../model/army.ts';
import type { DifficultyName } from '../model/input.ts';
import type { Prices } from '../model/unit.ts';
import { costOf, creationFault } from '../rules/profile.ts';
import { sizeOf, spentOn } from './army.ts';

export const GUIDELINES = { rulesPerUnit: 2, types: 3, unitsPerPlayer: 5 };

/** A difficulty scales the budget, to the nearest five points, and leaves the cost of one unit alone. */
export function waveLimits(wave: number, players: number, difficulty: DifficultyName = 'printed'): Limits {
  const printed = printedBudget(wave) * players;
  return {
    wave,
    players,
    budget: Math.round((printed * DIFFICULTIES[difficulty].percent) / 500) * 5,
    maxUnitCost: 10 * wave,
  };
}

/** The most units that the guidelines allow. A budget above the printed one could not be spent without more. */
export function usualSize({ wave, players, budget }: Limits): number {
  return Math.max(
    GUIDELINES.unitsPerPlayer * players,
    Math.ceil((GUIDELINES.unitsPerPlayer * budget) / printedBudget(wave)),
  );
}

function printedBudget(wave: number): number {
  return 25 + 25 * wave;
}

export interface ArmyCheck {
  spent: number;
  size: number;
  /** Why it cannot be played. */
  faults: string[];
  /** Where it leaves points unspent or goes beyond the guidelines, which bind only the generator. */
  notes: string[];
}

export function checkArmy({ troops }: Pick<Army, 'troops'>, limits: Limits, prices: Prices): ArmyCheck {
  const spent = spentOn(troops, prices);
  const size = sizeOf(troops);
  const faults = troops.flatMap((troop) => {
    const cost = costOf(troop, prices);
    const fault = creationFault(troop);
    if (fault) return [`${troop.name}: ${fault}.`];
    return cost > limits.maxUnitCost
      ? [`${troop.name} costs ${cost}, and the most in wave ${limits.wave} is ${limits.maxUnitCost}.`]
      : [];
  });
  if (size === 0) faults.push('A wave needs at least one unit.');
  if (spent > limits.budget) faults.push(`The wave costs ${spent}, and its budget is ${limits.budget}.`);
  if (size > MAX_HORDE) faults.push(`The table has room for ${MAX_HORDE} enemies, not ${size}.`);

  const usual = usualSize(limits);
  const capped = size === usual ? `, and the guidelines allow only ${usual} units` : '';
  const notes = [
    spent < limits.budget && `this army cannot fill the budget: it spends ${spent} of ${limits.budget} points${capped}`,
    size > usual && `${counted(size, 'unit')} are more than the guideline of ${usual}`,
    troops.length > GUIDELINES.types && `${troops.length} types are more than the guideline of ${GUIDELINES.types}`,
    troops.some(({ rules }) => rules.length > GUIDELINES.rulesPerUnit) &&
      `a type has more than the guideline of ${GUIDELINES.rulesPerUnit} special rules`,
    size > 0 &&
      troops.every(({ rules }) => rules.length > 0) &&
      'the guidelines ask for one type with no special rules',
  ].flatMap((note) => (note ? [`${capitalised(note)}.`] : []));
  return { spent, size, faults, notes };
}
