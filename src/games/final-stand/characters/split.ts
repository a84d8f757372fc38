import type { Attack, Piles } from '../model/sheet.ts';
import { apportion, piles, shift } from './piles.ts';

/** A split that leans on kicks, which hit hardest, and keeps enough of the other kinds to pay for the specials. */
export function sensibleSplit(action: number, attacks: readonly Attack[]): Piles {
  const weights = piles(5, 9, 2);
  for (const { special, kind, cost, damage, movesLost } of attacks) {
    if (special && damage + 2 * movesLost >= 2 * cost) shift(weights, kind, 2);
  }
  return apportion(action, weights);
}
