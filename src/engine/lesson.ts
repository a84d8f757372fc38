import type { GameTypes, Seat } from './game.ts';

/** The seat that a lesson is played from. */
export const PUPIL: Seat = 'p1';

export interface Lesson<T extends GameTypes> {
  /** Part of its address, and how a player's record knows it. */
  id: string;
  title: string;
  /** What it teaches, in a sentence. */
  gist: string;
  /** Each is worked out when it is wanted, since its words quote the odds. */
  steps: readonly (() => Step<T>)[];
}

/** One decision in a set position. */
export interface Step<T extends GameTypes> {
  position: T['state'];
  /** The table's declared seed. No verdict depends on it. */
  seed: string;
  brief: string;
  taught: T['action'];
  tempting: { name: string; action: T['action'] };
  /** A move passes if it does about as well as the taught one by each of these. */
  aims: readonly Aim<T>[];
  /** Said once a move has passed. */
  moral: string;
}

/** A chance that a move can be measured by, before any die is rolled. */
export interface Gauge<T extends GameTypes> {
  label: string;
  wanted: 'high' | 'low';
  of(position: T['state'], action: T['action']): number;
}

export interface Aim<T extends GameTypes> {
  gauge: Gauge<T>;
  /** Said of a move that falls short by this gauge. Without it the gauge is only shown. */
  miss?: string | ((action: T['action']) => string);
}

export interface Verdict {
  passed: boolean;
  text: string;
  /** A move that passed is set against the tempting one, and any other against the taught one. */
  figures: { label: string; yours: number; other: number }[];
}

/** How far short of the taught move another may fall, and still pass. */
const SLACK = 0.05;

/** Judges the choice, and never the dice that followed it. */
export function judge<T extends GameTypes>(step: Step<T>, action: T['action']): Verdict {
  const { position, aims, taught, tempting, moral } = step;
  const measured = aims.map((aim) => ({ ...aim, yours: aim.gauge.of(position, action) }));
  const missed = measured.find(
    ({ gauge, miss, yours }) =>
      miss && (gauge.of(position, taught) - yours) * (gauge.wanted === 'high' ? 1 : -1) > SLACK,
  );
  const said = missed?.miss ?? moral;
  return {
    passed: !missed,
    text: typeof said === 'string' ? said : said(action),
    figures: measured.map(({ gauge, yours }) => ({
      label: gauge.label,
      yours,
      other: gauge.of(position, missed ? taught : tempting.action),
    })),
  };
}
