import type { Measure } from '../../engine/judge.ts';
import { listed, percent } from '../../engine/text/words.ts';
import { meanOf } from '../statistics.ts';

/** Why one action was better than another, in the game's own figures. */
export interface Contrast {
  why: string;
  /** The figures that differ, in the game's order. `gains` is false for the better action's price. */
  rows: { label: string; played: string; better: string; gains: boolean }[];
}

type Samples = readonly Partial<Record<string, number>>[];

const MOST_ROWS = 4;
const MOST_REASONS = 2;
/** A difference of less than this share of a notable one is left unsaid. */
const SLIGHT = 0.5;

/** Samples of the same place had the same dice. A difference that could be luck is left out. */
export function contrast(measures: Record<string, Measure>, played: Samples, better: Samples): Contrast {
  const differing = Object.entries(measures).flatMap(([key, measure]) => {
    const pairs = played.flatMap(({ [key]: before }, run) => {
      const after = better[run]?.[key];
      return before === undefined || after === undefined ? [] : [{ before, after }];
    });
    if (pairs.length === 0) return [];
    const change = meanOf(pairs.map(({ before, after }) => after - before));
    const from = meanOf(pairs.map(({ before }) => before)).value;
    const show = (value: number): string =>
      measure.isChance ? percent(value) : `${Number(value.toFixed(measure.places ?? 1))}`;
    const weight = change.value / measure.notable;
    const row = { label: measure.label, played: show(from), better: show(from + change.value), gains: weight > 0 };
    const shows = (change.low > 0 || change.high < 0) && Math.abs(weight) >= SLIGHT && row.played !== row.better;
    return shows ? [{ row, weight, clause: measure.says(row.better, row.played) }] : [];
  });

  const greatestFirst = differing.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const reasons = greatestFirst.filter(({ row }) => row.gains).slice(0, MOST_REASONS);
  const shown = [...new Set([...reasons, ...greatestFirst])].slice(0, MOST_ROWS);
  return {
    why:
      reasons.length > 0
        ? `It ${listed(reasons.map(({ clause }) => clause))}.`
        : 'It gains nothing at once, but leaves you better placed for the rounds that follow.',
    rows: differing.filter((each) => shown.includes(each)).map(({ row }) => row),
  };
}
