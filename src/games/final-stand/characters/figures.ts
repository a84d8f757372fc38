import { MAX_ACTION, MAX_ENERGY } from '../model/bounds.ts';
import type { Sheet } from '../model/sheet.ts';
import { apportion } from './piles.ts';

function within(most: number, figure: number): number {
  return Math.max(1, Math.min(most, Math.round(figure)));
}

/** A sheet with new figures that is still a legal one: the split follows the action, and so does a gang's energy. */
export function refigured(sheet: Sheet, change: Partial<Pick<Sheet, 'rank' | 'energy' | 'action'>>): Sheet {
  const { rank = sheet.rank } = change;
  const action = within(MAX_ACTION, change.action ?? sheet.action);
  const energy = rank === 'gang' ? 2 * action : within(MAX_ENERGY, change.energy ?? sheet.energy);
  return { ...sheet, rank, action, energy, split: apportion(action, sheet.split) };
}
