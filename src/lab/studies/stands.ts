import { must } from '../../engine/errors.ts';
import { Random } from '../../engine/random.ts';
import { isAffordable } from '../../games/last-stand/bots/builds.ts';
import { lastStand } from '../../games/last-stand/box.ts';
import { LAST_WAVE } from '../../games/last-stand/model/army.ts';
import { type Prices, QUALITIES, RULE_NAMES, type RuleName, type Stats } from '../../games/last-stand/model/unit.ts';
import { costOf, STARTING_POINTS, statLine } from '../../games/last-stand/rules/profile.ts';
import type { Lab } from '../lab.ts';
import { difference, type Estimate, meanLength, proportion, type Tally, winRate } from '../statistics.ts';
import type { StandTrial } from '../trial.ts';
import { race, runsIn } from './race.ts';

export type Stand = Omit<StandTrial, 'type'>;

export interface StandReport {
  runs: number;
  won: number;
  stalled: number;
  winRate: Estimate;
  meanWavesCleared: number;
  /** The share of campaigns that got through wave 1, 2 … 10. */
  survival: Estimate[];
  decisions: number;
}

export async function studyStand(lab: Lab, stand: Stand, runs: number): Promise<StandReport> {
  const tally = await lab.measureOne({ type: 'stand', ...stand }, runs);
  const { wins, stalled, decisions, lengths } = tally;
  const survival = Array.from({ length: LAST_WAVE }, (_, before) =>
    proportion(
      lengths.slice(before + 1).reduce((sum, games) => sum + games, 0),
      runs,
    ),
  );
  return {
    runs,
    won: wins,
    stalled,
    winRate: winRate(tally),
    meanWavesCleared: meanLength(tally).value,
    survival,
    decisions,
  };
}

export interface HeroRank extends Stats {
  cost: number;
  winRate: Estimate;
  waves: Estimate;
}

const GENERATIONS = 4;
const BROOD = 24;
const PARENTS = 6;

/**
 * Searches for the best hero that can be created. There are thousands, so it breeds: the best so far are changed a
 * rule or a Quality at a time, and the finalists play `runs` campaigns each. The best is first.
 */
export async function studyHeroes(lab: Lab, stand: Stand, runs: number): Promise<HeroRank[]> {
  const { prices, heroes } = lastStand.content(stand.pack);
  const random = new Random('breeding');
  const course = {
    trialsOf: (stats: Stats) => [trialWith(stand, stats)],
    score: (tally: Tally) => meanLength(tally).value,
  };
  const heats = [
    { entries: BROOD, runs: Math.ceil(runs / 16) },
    { entries: 2 * PARENTS, runs: Math.ceil(runs / 6) },
  ];
  const final = [{ entries: PARENTS, runs }];
  lab.plan(GENERATIONS * runsIn(heats) + runsIn(final));

  const tried = new Set<string>();
  const plain = QUALITIES.map((quality): Stats => ({ quality, rules: [] }));
  let parents: Stats[] = [...heroes, ...plain].filter((stats) => isAffordable(stats, prices));
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const brood = new Map(parents.map((stats) => [keyOf(stats), stats]));
    for (const child of random.shuffled(parents.flatMap((parent) => variantsOf(parent, prices)))) {
      if (brood.size < BROOD && !tried.has(keyOf(child))) brood.set(keyOf(child), child);
    }
    for (const key of brood.keys()) tried.add(key);
    const field = await race(lab, [...brood.values()], { ...course, heats }, `generation${generation}-`);
    parents = field.slice(0, PARENTS).map(({ entry }) => entry);
  }
  return (await race(lab, parents, { ...course, heats: final })).map(({ entry: { quality, rules }, tally }) => ({
    quality,
    rules,
    cost: costOf({ quality, rules }, prices),
    winRate: winRate(tally),
    waves: meanLength(tally),
  }));
}

/** Heroes one change away that spend nearly all their points, or all that are one change away if none does. */
function variantsOf({ quality, rules }: Stats, prices: Prices): Stats[] {
  const kept = [rules, ...rules.map((_, dropped) => rules.toSpliced(dropped, 1))];
  const variants = QUALITIES.filter((other) => Math.abs(other - quality) <= 1)
    .flatMap((other) => kept.flatMap((some) => RULE_NAMES.map((rule) => ({ quality: other, rules: [...some, rule] }))))
    .filter((stats) => isAffordable(stats, prices));
  const thrifty = variants.filter((stats) => costOf(stats, prices) >= STARTING_POINTS - 5);
  return thrifty.length > 0 ? thrifty : variants;
}

function keyOf({ quality, rules }: Stats): string {
  return statLine({ quality, rules: rules.toSorted() });
}

function trialWith(stand: Stand, { quality, rules }: Stats): StandTrial {
  return { ...stand, type: 'stand', heroes: [{ name: 'Hero', quality, rules }] };
}

export interface RuleWorth {
  rule: RuleName;
  price: number;
  /** Waves cleared with the rule, less those cleared without. */
  gain: Estimate;
  /** The same in points, at the rate that all the rules together give. */
  worth: Estimate;
}

/**
 * What each rule adds to a lone 2+ hero who gets it free. The hero still has 25 points in hand and shops as usual, so
 * this is the worth of having the rule from the start. Rules that only help friends come out as nothing.
 */
export async function studyRules(lab: Lab, stand: Stand, runs: number): Promise<RuleWorth[]> {
  const { prices } = lastStand.content(stand.pack);
  const points = Math.max(0, STARTING_POINTS - prices.quality[2]);
  const trials = [[], ...RULE_NAMES.map((rule) => [rule])].map((rules) => ({
    ...trialWith(stand, { quality: 2, rules }),
    points,
  }));
  const [plain, ...others] = (await lab.measure(trials, runs, () => '#rules')).map(meanLength);
  const gains = RULE_NAMES.map((rule, index) => ({
    rule,
    price: prices.rules[rule],
    gain: difference(must(others[index]), must(plain)),
  }));

  const allGains = gains.reduce((sum, { gain }) => sum + gain.value, 0);
  const rate = allGains > 0 ? gains.reduce((sum, { price }) => sum + price, 0) / allGains : 0;
  return gains
    .map((row) => ({
      ...row,
      worth: { value: row.gain.value * rate, low: row.gain.low * rate, high: row.gain.high * rate },
    }))
    .sort((a, b) => b.gain.value - a.gain.value);
}
