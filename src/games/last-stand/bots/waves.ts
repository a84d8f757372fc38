import { Effort } from '../../../engine/effort.ts';
import { InputError, must } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { OWN_ARMY, type Specimen, specimensIn, specimensOf } from '../content/bestiaries.ts';
import { type Army, type Bestiary, LAST_WAVE, type Limits, MAX_HORDE, type Troop } from '../model/army.ts';
import type { State } from '../model/state.ts';
import type { Content } from '../model/types.ts';
import type { Prices } from '../model/unit.ts';
import {
  bestiariesFor,
  canField,
  GUIDELINES,
  type Supply,
  spentOn,
  usualSize,
  whyNotSupply,
} from '../rules/generate-wave.ts';
import { costOf } from '../rules/units.ts';
import { THREAT_PER_POINT, threatOf } from './threat.ts';

export interface WaveSource extends Supply {
  seed: string;
  /** Another number gives another wave from the same seed. */
  redraws?: number | undefined;
}

/** A type in stock. A wave has only one of each family. */
type Kind = Stock & Specimen;

/** An army whose threat is this near to the aim is as good as any. It is under half the least step between two budgets. */
const NEAR_ENOUGH = 0.025;
/** A roster can make so few armies that the one nearest the aim would come every time. */
const ANY_THREAT = Number.POSITIVE_INFINITY;
const MAX_COMPARED = 150;
/** How many plain types are tried as the core of the army. Only a very large roster has more. */
const MAX_CORES = 12;
/** How many types are tried beside each core. No built-in bestiary has more. */
const MAX_PARTNERS = 30;
/** The counts of a type that are tried for one wave, after which the best army so far will do. */
const MAX_TRIES = 400_000;
/** What listing a line-up, or starting on one, costs in tries. */
const LINE_UP_TRIES = 20;
/** Only this much of a budget, or the cost of a few of the dearest type, is worked out to the point. */
const EXACT = { points: 3000, units: 3 };

/** An army that spends as much of the budget as the guidelines allow. `checkArmy` says where it falls short. */
export function drawWave(limits: Limits, source: WaveSource, content: Pick<Content, 'prices' | 'bestiaries'>): Army {
  const { prices } = content;
  const whyNot = whyNotSupply(limits, source, content);
  if (whyNot) throw new InputError(whyNot);
  const random = new Random(`wave/${source.seed}/${limits.wave}/${source.redraws ?? 0}`);
  const effort = new Effort(MAX_TRIES);
  if (source.roster) {
    const owned = specimensIn(source.roster);
    return {
      name: OWN_ARMY,
      troops: troopsFor(kindsOf(owned, limits, prices), limits, random, ANY_THREAT, effort),
    };
  }
  let best: Army | undefined;
  for (const bestiary of inTurn(bestiariesFor(source, content), limits.wave, source)) {
    const troops = troopsFor(kindsOf(specimensOf(bestiary), limits, prices), limits, random, NEAR_ENOUGH, effort);
    if (spentOn(troops, prices) > spentOn(best?.troops ?? [], prices)) best = { name: bestiary.name, troops };
    if (best && (spentOn(best.troops, prices) === limits.budget || limits.wave > LAST_WAVE || effort.isSpent)) break;
  }
  return must(best, 'an army');
}

/** The wave that the computer brings to this game. If the chosen source has nothing cheap enough, any will do. */
export function waveFor(state: State, content: Content): Army {
  const stock = { ...content, prices: state.prices };
  const { limits, seed, redraws } = state;
  return drawWave(limits, whyNotSupply(limits, state, stock) ? { seed, redraws } : state, stock);
}

/** Each bestiary has its wave before any has a second. The rest follow, in case the first cannot spend the budget. */
function inTurn(bestiaries: readonly Bestiary[], wave: number, { seed, redraws = 0 }: WaveSource): Bestiary[] {
  const order = new Random(`bestiaries/${seed}`).shuffled(bestiaries);
  const first = (wave + redraws) % order.length;
  return [...order.slice(first), ...order.slice(0, first)];
}

function kindsOf(specimens: readonly Specimen[], limits: Limits, prices: Prices): Kind[] {
  return specimens
    .filter(({ troop }) => canField(troop, limits, prices))
    .map(({ troop, family, ranked }) => ({
      troop,
      family,
      ranked,
      cost: costOf(troop, prices),
      threat: threatOf(troop),
    }));
}

/** Past wave 10 the guidelines give way, the number of units first, as far as it takes to spend the budget. */
function troopsFor(kinds: readonly Kind[], limits: Limits, random: Random, slack: number, effort: Effort): Troop[] {
  if (kinds.length === 0) return [];
  const { budget } = limits;
  const usual = Math.min(MAX_HORDE, usualSize(limits));
  const order = { budget, maxUnits: usual, threat: budget * THREAT_PER_POINT };
  const every = lineUpsOf(kinds, random);
  const lineUps = random.dealt(every);
  let best = bestOf(lineUps, order, slack, effort);
  effort.spend(LINE_UP_TRIES * every.length);
  if (best && limits.wave <= LAST_WAVE) return troopsOf(best.lineUp, best.counts);

  const fewest = Math.ceil(budget / Math.max(...kinds.map(({ cost }) => cost)));
  while (best?.spent !== budget && order.maxUnits < MAX_HORDE && limits.wave > LAST_WAVE) {
    order.maxUnits = Math.min(MAX_HORDE, Math.max(fewest, Math.ceil(order.maxUnits * 1.15)));
    if (!effort.isSpent) best = bestOf(lineUps, order, slack, effort);
  }
  if (best?.spent === budget) return troopsOf(best.lineUp, best.counts);
  const dearestFirst = [...kinds].sort((a, b) => b.cost - a.cost);
  const counts = fullestFill(dearestFirst, order);
  const spent = dearestFirst.reduce((sum, { cost }, index) => sum + cost * (counts[index] ?? 0), 0);
  return best && best.spent >= spent ? troopsOf(best.lineUp, best.counts) : troopsOf(dearestFirst, counts);
}

/** Choices of types within the guidelines: every one, unless the types are very many. */
function lineUpsOf(kinds: readonly Kind[], random: Random): Kind[][] {
  const usable = kinds.filter(({ troop }) => troop.rules.length <= GUIDELINES.rulesPerUnit);
  const plain = usable.filter(({ troop }) => troop.rules.length === 0);
  const lineUps: Kind[][] = [];
  for (const core of random.shuffled(plain.length > 0 ? plain : usable).slice(0, MAX_CORES)) {
    const others = partnersAmong(
      usable.filter(({ family }) => family !== core.family),
      random,
    );
    lineUps.push([core]);
    for (const [index, second] of others.entries()) {
      lineUps.push([second, core]);
      for (let later = index + 1; later < others.length; later++) {
        const third = must(others[later]);
        if (third.family !== second.family)
          lineUps.push(third.cost > second.cost ? [third, second, core] : [second, third, core]);
      }
    }
  }
  return lineUps;
}

/** Of too many, one at each cost comes before a second at any, since it takes a spread of costs to fit a budget. */
function partnersAmong(kinds: readonly Kind[], random: Random): readonly Kind[] {
  if (kinds.length <= MAX_PARTNERS) return kinds;
  const seen = new Map<number, number>();
  const dealt = random.shuffled(kinds).map((kind) => {
    const turn = seen.get(kind.cost) ?? 0;
    seen.set(kind.cost, turn + 1);
    return { kind, turn };
  });
  return dealt
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_PARTNERS)
    .map(({ kind }) => kind);
}

function bestOf(
  lineUps: Iterable<Kind[]>,
  order: Order,
  slack: number,
  effort: Effort,
): (Fill & { lineUp: Kind[] }) | undefined {
  let best: (Fill & { lineUp: Kind[]; flaw: number }) | undefined;
  let compared = 0;
  for (const lineUp of lineUps) {
    if (best && effort.isSpent) break;
    effort.spend(LINE_UP_TRIES);
    const fill = bestFill(lineUp, order, best?.spent ?? 1, effort);
    if (!fill) continue;
    const flaw = Math.max(fill.miss, slack) + oddness(lineUp);
    if (!best || fill.spent > best.spent || flaw < best.flaw) best = { ...fill, lineUp, flaw };
    if (fill.spent === order.budget && (flaw === slack || ++compared >= MAX_COMPARED)) break;
  }
  return best;
}

/** An army looks best with some variety, and without a rank before the name of each of three types. */
function oddness(lineUp: readonly Kind[]): number {
  const ranked = lineUp.filter((kind) => kind.ranked).length;
  const featureless = lineUp.every(({ troop }) => troop.rules.length === 0);
  return (ranked === GUIDELINES.types ? 0.02 : 0) + (featureless ? 0.1 : 0);
}

function troopsOf(kinds: readonly Kind[], counts: readonly number[]): Troop[] {
  return kinds.flatMap(({ troop }, index) => {
    const count = counts[index] ?? 0;
    return count > 0 ? [{ ...troop, rules: [...troop.rules], count }] : [];
  });
}

/** A type that may be fielded. Its `count` is how many there are to take. */
interface Stock {
  troop: Troop;
  cost: number;
  threat: number;
}

interface Fill {
  counts: number[];
  spent: number;
  /** How far its threat lies from the aim, as a share of the aim. */
  miss: number;
}

interface Order {
  budget: number;
  maxUnits: number;
  threat: number;
}

/** The counts, at least one of each type, that spend most and then come nearest in threat. Null if none spend `least`. */
function bestFill(types: readonly Stock[], order: Order, least: number, effort: Effort): Fill | null {
  let best: Fill | null = null;
  const counts = types.map(() => 0);
  const dearest = types.map((_, index) => Math.max(...types.slice(index).map(({ cost }) => cost)));

  const choose = (index: number, spent: number, units: number, threat: number): void => {
    const type = types[index];
    effort.spend();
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
function fullestFill(dearestFirst: readonly Stock[], order: Order): number[] {
  let { budget, maxUnits } = order;
  const exact = Math.max(EXACT.points, EXACT.units * must(dearestFirst[0]).cost);
  const bulk = dearestFirst.map(({ troop, cost }) => {
    const count = Math.max(0, Math.min(troop.count, maxUnits, Math.ceil((budget - exact) / cost)));
    budget -= count * cost;
    maxUnits -= count;
    return count;
  });
  const rest = dearestFirst.map(({ troop, cost }, index) => ({ cost, count: troop.count - (bulk[index] ?? 0) }));
  return exactFill(rest, Math.min(budget, exact), maxUnits).map((count, index) => count + (bulk[index] ?? 0));
}

function exactFill(types: readonly { cost: number; count: number }[], budget: number, maxUnits: number): number[] {
  // For each sum that can be spent: the type taken last, how many of it, and how many units in all.
  const ways: ({ type: number; run: number; units: number } | undefined)[] = Array.from({ length: budget + 1 });
  ways[0] = { type: -1, run: 0, units: 0 };
  for (const [type, { cost, count }] of types.entries()) {
    for (let sum = cost; sum <= budget; sum++) {
      const before = ways[sum - cost];
      if (ways[sum] || !before || before.units >= maxUnits) continue;
      const run = before.type === type ? before.run + 1 : 1;
      if (run <= count) ways[sum] = { type, run, units: before.units + 1 };
    }
  }
  const counts = types.map(() => 0);
  for (let sum = ways.findLastIndex(Boolean), way = ways[sum]; way && sum > 0; way = ways[sum]) {
    counts[way.type] = way.run;
    sum -= way.run * (types[way.type]?.cost ?? sum);
  }
  return counts;
}
