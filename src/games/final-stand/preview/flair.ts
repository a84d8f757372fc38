import { fromLargest, total } from '../characters/piles.ts';
import type { Kind, Piles } from '../model/sheet.ts';

/**
 * The moves to throw away for so much Flair once an attack is paid for, each from whichever pile is then the largest.
 * If too few are left, it is all of those.
 */
export function flairFrom(moves: Piles, { kind, cost }: { kind: Kind; cost: number }, count: number): Piles {
  const left = { ...moves, [kind]: Math.max(0, moves[kind] - cost) };
  return fromLargest(left, Math.min(count, total(left)));
}
