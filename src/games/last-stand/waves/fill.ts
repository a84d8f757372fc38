import type { Troop } from '../model/army.ts';

/** A type that may be fielded. Its `count` is how many there are to take. */
export interface Stock {
  troop: Troop;
  cost: number;
  threat: number;
}

export interface Fill {
  counts: number[];
  spent: number;
  /** How far its threat lies from the aim, as a share of the aim. */
  miss: number;
}

export interface Order {
  budget: number;
  maxUnits: number;
  threat: number;
}

/** The counts, at least one of each type, that spend most and then come nearest in threat. Null if none spend `least`. */
export function bestFill(types: readonly Stock[], order: Order, least: number): Fill | null {
  let best: Fill | null = null;
  const counts = types.map(() => 0);
  const dearest = types.map((_, index) => Math.max(...types.slice(index).map(({ cost }) => cost)));

  const choose = (index: number, spent: number, units: number, threat: number): void => {
    const type = types[index];
    if (!type) {
      const miss = Math.abs(threat / order.threat - 1);
      if (spent >= least && (!best || spent > best.spent || (spent === best.spent && miss < best.miss))) {
        best = { counts: [...counts], spent, miss };
      }
      return;
    }
    const room = order.maxUnits - units;
    if (spent + room * (dearest[index] ?? 0) < (best?.spent ?? least)) return;
    const later = types.length - index - 1;
    const most = Math.min(type.troop.count, room - later, Math.floor((order.budget - spent) / type.cost));
    // Of the last type there is never a reason to take fewer than fit.
    for (let count = most; count >= Math.max(1, later === 0 ? most : 1); count--) {
      counts[index] = count;
      choose(index + 1, spent + count * type.cost, units + count, threat + count * type.threat);
    }
  };
  choose(0, 0, 0, 0);
  return best;
}

/** With no guideline left to keep: the counts, some of them none, that come nearest to the budget. */
export function fullestFill(types: readonly Stock[], { budget, maxUnits }: Order): number[] {
  const ceiling = Math.min(budget, maxUnits * Math.max(...types.map(({ cost }) => cost)));
  // For each sum that can be spent: the type taken last, how many of it, and how many units in all.
  const ways: ({ type: number; run: number; units: number } | undefined)[] = [{ type: -1, run: 0, units: 0 }];
  for (const [type, { cost, troop }] of types.entries()) {
    for (let sum = cost; sum <= ceiling; sum++) {
      const before = ways[sum - cost];
      if (ways[sum] || !before || before.units >= maxUnits) continue;
      const run = before.type === type ? before.run + 1 : 1;
      if (run <= troop.count) ways[sum] = { type, run, units: before.units + 1 };
    }
  }
  const counts = types.map(() => 0);
  for (let sum = ways.length - 1, way = ways[sum]; way && sum > 0; way = ways[sum]) {
    counts[way.type] = way.run;
    sum -= way.run * (types[way.type]?.cost ?? sum);
  }
  return counts;
}
