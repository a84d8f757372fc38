import { counted, listed } from '../../../engine/text/words.ts';
import { KINDS, type Kind, type Piles } from './sheet.ts';

export function piles(punch: number, kick: number, throws: number): Piles {
  return { punch, kick, throw: throws };
}

export const NONE: Readonly<Piles> = piles(0, 0, 0);

export function total(of: Piles): number {
  return of.punch + of.kick + of.throw;
}

/** `of[kind]`, spelled out because a computed key is several times slower, and fights do this all the time. */
export function held(of: Piles, kind: Kind): number {
  return kind === 'punch' ? of.punch : kind === 'kick' ? of.kick : of.throw;
}

export function shift(of: Piles, kind: Kind, by: number): void {
  if (kind === 'punch') of.punch += by;
  else if (kind === 'kick') of.kick += by;
  else of.throw += by;
}

export function only(kind: Kind, count: number): Piles {
  const one = piles(0, 0, 0);
  shift(one, kind, count);
  return one;
}

export function copyOf(of: Piles): Piles {
  return piles(of.punch, of.kick, of.throw);
}

export function plus(a: Piles, b: Piles): Piles {
  return piles(a.punch + b.punch, a.kick + b.kick, a.throw + b.throw);
}

export function minus(a: Piles, b: Piles): Piles {
  return piles(a.punch - b.punch, a.kick - b.kick, a.throw - b.throw);
}

export function alike(a: Piles, b: Piles): boolean {
  return a.punch === b.punch && a.kick === b.kick && a.throw === b.throw;
}

export function covers(stock: Piles, wanted: Piles): boolean {
  return stock.punch >= wanted.punch && stock.kick >= wanted.kick && stock.throw >= wanted.throw;
}

/** Ties go to punch, then kick. */
export function largest(of: Piles): Kind {
  if (of.punch >= of.kick && of.punch >= of.throw) return 'punch';
  return of.kick >= of.throw ? 'kick' : 'throw';
}

/** `count` of the stock, taken one at a time from whichever pile is then the largest. */
export function fromLargest(stock: Piles, count: number): Piles {
  const left = copyOf(stock);
  for (let taken = 0; taken < count; taken++) shift(left, largest(left), -1);
  return minus(stock, left);
}

/** Every way of taking `count` from the stock. */
export function waysToTake(stock: Piles, count: number): Piles[] {
  const ways: Piles[] = [];
  for (let punch = Math.min(count, stock.punch); punch >= 0; punch--) {
    for (let kick = Math.min(count - punch, stock.kick); kick >= 0 && count - punch - kick <= stock.throw; kick--) {
      ways.push(piles(punch, kick, count - punch - kick));
    }
  }
  return ways;
}

/** Shares `count` out in proportion to the weights, by largest remainder. Ties go to punch, then kick. */
export function apportion(count: number, weights: Piles): Piles {
  const sum = total(weights);
  if (sum === 0) return evenly(count);
  const over = piles((count * weights.punch) % sum, (count * weights.kick) % sum, (count * weights.throw) % sum);
  const shares = piles(
    (count * weights.punch - over.punch) / sum,
    (count * weights.kick - over.kick) / sum,
    (count * weights.throw - over.throw) / sum,
  );
  while (total(shares) < count) {
    const kind = largest(over);
    shift(shares, kind, 1);
    shift(over, kind, -sum);
  }
  return shares;
}

export function evenly(count: number): Piles {
  return apportion(count, piles(1, 1, 1));
}

/** "6/2/2" */
export function slashed(of: Piles): string {
  return KINDS.map((kind) => of[kind]).join('/');
}

/** "2 punches and 1 kick" */
export function pilesInWords(of: Piles): string {
  const kinds = KINDS.filter((kind) => of[kind] > 0);
  return listed(kinds.map((kind) => counted(of[kind], kind, kind === 'punch' ? 'punches' : undefined))) || 'no moves';
}
