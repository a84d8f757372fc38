import type { Reasoned } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import { counted, percent } from '../../../engine/text/words.ts';
import type { ShopAction } from '../model/action.ts';
import { LAST_WAVE } from '../model/army.ts';
import type { Player, State } from '../model/state.ts';
import { has, type Prices, type RuleName, type Stats } from '../model/unit.ts';
import { offerOf } from '../rules/improve-heroes.ts';
import { costOf, STARTING_POINTS, shootingRange, whyNotCreate } from '../rules/units.ts';
import { buying, leaving } from './shopping.ts';

/** What each rule multiplies a lone hero's risk of falling in a wave by, as `bench/fit/shopping.ts` prints it. */
export const RISKS = {
  Armored: 0.44,
  Deadly: 0.69,
  Fire: 0.85,
  Freeze: 0.87,
  Frenzy: 0.92,
  Large: 0.95,
  Mounted: 0.94,
  Regeneration: 0.69,
  'Shooter (short)': 0.85,
  'Shooter (medium)': 0.95,
  Slow: 1.05,
  Tough: 0.25,
  Wizard: 0.75,
} satisfies Partial<Record<RuleName, number>>;

interface Item {
  rule: keyof typeof RISKS;
  /** The item before it in the list, which it improves on. */
  after?: RuleName;
}

/** Slow and Large are not for sale. */
const ITEMS: readonly Item[] = [
  { rule: 'Tough' },
  { rule: 'Armored' },
  { rule: 'Deadly' },
  { rule: 'Wizard' },
  { rule: 'Fire' },
  { rule: 'Regeneration' },
  { rule: 'Shooter (short)' },
  { rule: 'Shooter (medium)', after: 'Shooter (short)' },
  { rule: 'Frenzy' },
  { rule: 'Freeze' },
  { rule: 'Mounted' },
];
const INCOMES = [5, 10, 15];
/** Nobody needs to save more than the dearest item costs, which also keeps the search small. */
const MOST_SAVED = 30;

/** A set of items, one bit each. */
type Kit = number;

/** Finds the purchases that leave the least risk over the waves to come, over every way that the D3 can fall. */
class Planner {
  readonly #prices: readonly number[];
  readonly #lastWave: number;
  readonly #known = new Map<number, number>();

  constructor(prices: Prices, lastWave: number) {
    this.#prices = ITEMS.map(({ rule, after }) => Math.max(0, prices.rules[rule] - (after ? prices.rules[after] : 0)));
    this.#lastWave = lastWave;
  }

  /** The best next purchase in the shop before this wave, if any, and the risk that is left with it. */
  shop(wave: number, kit: Kit, points: number): { item: Item | undefined; risk: number } {
    let best: { item: Item | undefined; risk: number } = { item: undefined, risk: Infinity };
    for (const [bit, item] of ITEMS.entries()) {
      const price = must(this.#prices[bit]);
      if (kit & (1 << bit) || price > points || (item.after && !(kit & (1 << (bit - 1))))) continue;
      const risk = this.#riskFromShop(wave, kit | (1 << bit), points - price);
      if (risk < best.risk) best = { item, risk };
    }
    const saving = best.item && points > MOST_SAVED ? Infinity : this.fight(wave, kit, points);
    return saving < best.risk ? { item: undefined, risk: saving } : best;
  }

  /** Risk grows as the square of a wave's budget. */
  fight(wave: number, kit: Kit, points: number): number {
    let risk = (wave + 1) * (wave + 1);
    for (const [bit, item] of ITEMS.entries()) if (kit & (1 << bit)) risk *= RISKS[item.rule];
    if (wave >= this.#lastWave) return risk;
    for (const income of INCOMES) risk += this.#riskFromShop(wave + 1, kit, points + income) / INCOMES.length;
    return risk;
  }

  #riskFromShop(wave: number, kit: Kit, points: number): number {
    const key = (points * (1 << ITEMS.length) + kit) * 16 + (this.#lastWave - wave);
    let risk = this.#known.get(key);
    if (risk === undefined) {
      risk = this.shop(wave, kit, points).risk;
      this.#known.set(key, risk);
    }
    return risk;
  }
}

let latest: { key: string; planner: Planner } | undefined;

/** In endless play it looks two waves ahead. */
function plannerFor(prices: Prices, wave: number): Planner {
  const lastWave = wave > LAST_WAVE ? wave + 2 : LAST_WAVE;
  const key = JSON.stringify([prices.rules, lastWave]);
  if (latest?.key !== key) latest = { key, planner: new Planner(prices, lastWave) };
  return latest.planner;
}

function kitOf(hero: Pick<Stats, 'rules'>): Kit {
  const owns = ({ rule }: Item): boolean =>
    has(hero, rule) ||
    (rule === 'Fire' && has(hero, 'Poison')) ||
    (shootingRange({ rules: [rule] }) || Infinity) <= shootingRange(hero);
  return ITEMS.reduce((kit, item, bit) => (owns(item) ? kit | (1 << bit) : kit), 0);
}

/** For a player's first hero. Undefined once the plan has no more to say, and until it has the best Quality. */
export function shopByPlan(state: State, { heroes, points }: Player): Reasoned<ShopAction> | undefined {
  const hero = must(heroes[0]);
  const { wave } = state.limits;
  if (hero.quality > 2) return undefined;
  const { item } = plannerFor(state.prices, wave).shop(wave, kitOf(hero), points);
  const offer = item && offerOf(hero, item.rule, points, state.prices);
  if (offer && !offer.whyNot)
    return buying(
      hero,
      offer,
      points,
      () =>
        `it cuts the risk of falling by about ${percent(1 - RISKS[item.rule])}, the best step of a plan for the waves to come`,
    );
  return item || wave === LAST_WAVE || points > MOST_SAVED
    ? undefined
    : leaving(
        () => `With ${counted(points, 'point')} in hand, it pays to wait for the 5 to 15 that the next wave brings.`,
      );
}

/** The new hero with the least risk over a whole campaign, or undefined if the prices put Quality 2+ out of reach. */
export function plannedBuild(prices: Prices): Stats | undefined {
  const choices: RuleName[] = [...ITEMS.map(({ rule }) => rule), 'Slow', 'Large'];
  let builds: Stats[] = [{ quality: 2, rules: [] }];
  for (const rule of choices) {
    builds = builds
      .flatMap((build) => [build, { ...build, rules: [...build.rules, rule] }])
      .filter((build) => !whyNotCreate(build));
  }
  const planner = plannerFor(prices, 1);
  const riskOf = (build: Stats): number =>
    planner.fight(1, kitOf(build), STARTING_POINTS - costOf(build, prices)) *
    (has(build, 'Slow') ? RISKS.Slow : 1) *
    (has(build, 'Large') ? RISKS.Large : 1);
  const affordable = builds.filter((build) => costOf(build, prices) <= STARTING_POINTS);
  return affordable.map((build) => ({ build, risk: riskOf(build) })).sort((a, b) => a.risk - b.risk)[0]?.build;
}
