import { fromLargest, only, total } from '../characters/piles.ts';
import type { Attack, Kind, Piles } from '../model/sheet.ts';

/**
 * The moves to throw away for so much Flair once an attack is paid for: of one kind, or else from whichever pile is
 * largest. If too few are left, it is all of those.
 */
export function flairFrom(moves: Piles, { kind, cost }: Attack, count: number, pile: Kind | null): Piles {
  const left = { ...moves, [kind]: Math.max(0, moves[kind] - cost) };
  return pile ? only(pile, Math.min(count, left[pile])) : fromLargest(left, Math.min(count, total(left)));
}
