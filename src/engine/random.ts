import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A fast, repeatable stream for bots, generators and the lab. The rules themselves only ever see `Dice`. */
export class Random {
  readonly #generator: RandomGenerator;

  /** The seed is hashed first, because neighbouring raw seeds give related first numbers. */
  constructor(seed: string) {
    const hash = new DataView(sha256(utf8ToBytes(seed)).buffer);
    this.#generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.getInt32(offset)));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 0x1_0000_0000;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('There is nothing to pick from.');
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return [...this.dealt(items)];
  }

  /** As `shuffled`, for a long list of which only the first few may be looked at. */
  dealt<T>(items: readonly T[]): Iterable<T> {
    const draws = items.map((_, taken) => this.between(0, items.length - taken - 1));
    return { [Symbol.iterator]: () => drawnFrom(items, draws) };
  }

  /** A seed for another stream. */
  seed(): string {
    return [0, 1].map(() => (this.#generator.next() >>> 0).toString(36)).join('');
  }
}

function* drawnFrom<T>(items: readonly T[], draws: readonly number[]): Generator<T> {
  const rest = new Places(items.length);
  for (const draw of draws) yield items[rest.take(draw)] as T;
}

/** The places in a list that have not been taken, counted in a Fenwick tree. Splicing would make a shuffle quadratic. */
class Places {
  readonly #counts: number[] = [];
  readonly #widest: number;

  constructor(length: number) {
    this.#widest = 2 ** (32 - Math.clz32(length));
    for (let node = 0; node < this.#widest; node++) this.#counts.push(node & -node);
  }

  /** Takes the place that has so many free ones before it. */
  take(before: number): number {
    let place = 0;
    let left = before;
    for (let width = this.#widest >> 1; width > 0; width >>= 1) {
      const count = this.#counts[place + width] ?? 0;
      if (count > left) this.#counts[place + width] = count - 1;
      else {
        left -= count;
        place += width;
      }
    }
    return place;
  }
}

/** Unguessable text, for dice seeds, tokens and ids. */
export function secret(bytes = 24): string {
  return bytesToHex(randomBytes(bytes));
}

export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
