/** A measured figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** What some games came to. It holds only whole-number sums, so tallies add up the same in any order. */
export interface Tally {
  runs: number;
  wins: number;
  stalled: number;
  decisions: number;
  /** How many games had each length: rounds of a fight, or waves cleared. */
  lengths: number[];
}

export function emptyTally(): Tally {
  return { runs: 0, wins: 0, stalled: 0, decisions: 0, lengths: [] };
}

export function countLength({ lengths }: Tally, length: number, games = 1): void {
  while (lengths.length <= length) lengths.push(0);
  lengths[length] = (lengths[length] ?? 0) + games;
}

export function addTally(sum: Tally, part: Tally): void {
  sum.runs += part.runs;
  sum.wins += part.wins;
  sum.stalled += part.stalled;
  sum.decisions += part.decisions;
  for (const [length, games] of part.lengths.entries()) countLength(sum, length, games);
}

/** Wilson's interval, which stays sensible near 0 and 1. */
export function proportion(successes: number, runs: number): Estimate {
  const value = successes / runs;
  const centre = (successes + (Z * Z) / 2) / (runs + Z * Z);
  const margin = (Z * Math.sqrt(runs * value * (1 - value) + (Z * Z) / 4)) / (runs + Z * Z);
  return {
    value,
    low: Math.max(0, Math.min(value, centre - margin)),
    high: Math.min(1, Math.max(value, centre + margin)),
  };
}

export function winRate({ wins, runs }: Tally): Estimate {
  return proportion(wins, runs);
}

export function meanLength({ lengths, runs }: Tally): Estimate {
  const value = lengths.reduce((sum, games, length) => sum + games * length, 0) / runs;
  const squares = lengths.reduce((sum, games, length) => sum + games * (length - value) ** 2, 0);
  return around(value, Z * Math.sqrt(squares / Math.max(1, runs - 1) / runs));
}

export function meanOf(values: readonly number[]): Estimate {
  const { length } = values;
  const value = values.reduce((sum, each) => sum + each, 0) / length;
  const squares = values.reduce((sum, each) => sum + (each - value) ** 2, 0);
  return around(value, Z * Math.sqrt(squares / Math.max(1, length - 1) / length));
}

/** How far `a` exceeds `b`, taking the two as independent. */
export function difference(a: Estimate, b: Estimate): Estimate {
  return around(a.value - b.value, Math.hypot(a.high - a.low, b.high - b.low) / 2);
}

/** Of the least-squares line through the points. */
export function slope(points: readonly (readonly [x: number, y: number])[]): number {
  const meanX = points.reduce((sum, [x]) => sum + x, 0) / points.length;
  const firstY = points[0]?.[1] ?? 0;
  const rise = points.reduce((sum, [x, y]) => sum + (x - meanX) * (y - firstY), 0);
  return rise / points.reduce((sum, [x]) => sum + (x - meanX) ** 2, 0);
}

function around(value: number, margin: number): Estimate {
  return { value, low: value - margin, high: value + margin };
}
