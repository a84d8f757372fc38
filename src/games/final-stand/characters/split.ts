import type { Attack, Piles } from '../model/sheet.ts';
import { apportion, piles, shift } from './piles.ts';

/** A split with some of every kind, most of it in punches, which also defend, and more wherever the specials are good. */
export function sensibleSplit(action: number, attacks: readonly Attack[]): Piles {
  const weights = piles(8, 5, 4);
  for (const { special, kind, cost, damage, movesLost } of attacks) {
    if (special && damage + 2 * movesLost >= 2 * cost) shift(weights, kind, 2);
  }
  return apportion(action, weights);
}
