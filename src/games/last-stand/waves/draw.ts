import { InputError } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { bare, noSuch } from '../../../engine/text/words.ts';
import type { Bestiary } from '../content/bestiaries.ts';
import type { Content } from '../content/content.ts';
import { type Army, LAST_WAVE, type Limits, MAX_HORDE, type Roster, type Troop } from '../model/army.ts';
import type { State } from '../model/state.ts';
import { MAX_NAME, type Prices, QUALITIES } from '../model/unit.ts';
import { costOf, creationFault } from '../rules/profile.ts';
import { spentOn } from './army.ts';
import { bestFill, type Fill, fullestFill, type Order, type Stock } from './fill.ts';
import { GUIDELINES, usualSize } from './limits.ts';
import { THREAT_PER_POINT, threatOf } from './threat.ts';

export interface WaveSource {
  seed: string;
  /** Another number gives another wave from the same seed. */
  redraws?: number | undefined;
  bestiary?: string | undefined;
  roster?: Roster | undefined;
}

/** A type in stock. Types of one `family` are the same creature, so a wave has only one of them. */
interface Kind extends Stock {
  family: string;
  ranked: boolean;
}

/** An army whose threat is this near to the aim is as good as any. It is under half the least step between two budgets. */
const NEAR_ENOUGH = 0.025;
/** A roster can make so few armies that the one nearest the aim would come every time. */
const ANY_THREAT = Number.POSITIVE_INFINITY;
const MAX_COMPARED = 150;
/** How many plain types are tried as the core of the army. Only a very large roster has more. */
const MAX_CORES = 12;

/** An army that spends as much of the budget as the guidelines allow. `checkArmy` says where it falls short. */
export function drawWave(limits: Limits, source: WaveSource, content: Pick<Content, 'prices' | 'bestiaries'>): Army {
  const { prices } = content;
  const random = new Random(`wave/${source.seed}/${limits.wave}/${source.redraws ?? 0}`);
  if (source.roster) {
    const troops = troopsFor(
      kindsOf(
        source.roster.map((troop, row) => ({ troop, family: `${row}`, ranked: false })),
        limits,
        prices,
      ),
      limits,
      random,
      ANY_THREAT,
    );
    if (troops.length === 0) throw tooDear('roster', limits);
    return { name: 'Your own miniatures', troops };
  }
  let best: Army | undefined;
  for (const bestiary of inTurn(content.bestiaries, limits.wave, source)) {
    const troops = troopsFor(kindsOf(specimensOf(bestiary), limits, prices), limits, random, NEAR_ENOUGH);
    if (spentOn(troops, prices) > spentOn(best?.troops ?? [], prices)) best = { name: bestiary.name, troops };
    if (best && (spentOn(best.troops, prices) === limits.budget || limits.wave > LAST_WAVE)) break;
  }
  if (!best) throw tooDear('bestiary', limits);
  return best;
}

/** The wave that the computer brings to this game. If the chosen source has nothing cheap enough, any will do. */
export function waveFor(state: State, content: Content): Army {
  const stock = { ...content, prices: state.prices };
  try {
    return drawWave(state.limits, state, stock);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return drawWave(state.limits, { seed: state.seed, redraws: state.redraws }, stock);
  }
}

function tooDear(source: string, { wave, maxUnitCost }: Limits): InputError {
  return new InputError(
    `the ${source} cannot fill the budget of wave ${wave}: it has no unit of ${maxUnitCost} points or less`,
  );
}

/** Each bestiary has its wave before any has a second. The rest follow, in case the first cannot spend the budget. */
function inTurn(
  bestiaries: readonly Bestiary[],
  wave: number,
  { seed, redraws = 0, bestiary }: WaveSource,
): Bestiary[] {
  if (bestiary !== undefined) {
    const chosen = bestiaries.filter(({ name }) => bare(name) === bare(bestiary));
    if (chosen.length === 0)
      throw new InputError(
        noSuch(
          'bestiary',
          bestiary,
          bestiaries.map(({ name }) => name),
        ),
      );
    return chosen;
  }
  const order = new Random(`bestiaries/${seed}`).shuffled(bestiaries);
  const first = (wave + redraws) % order.length;
  return [...order.slice(first), ...order.slice(0, first)];
}

type Specimen = Pick<Kind, 'troop' | 'family' | 'ranked'>;

/** Each type, and its weaker and stronger ranks. */
export function specimensOf({ types, ranks }: Bestiary): Specimen[] {
  return types.flatMap((type) =>
    QUALITIES.filter((quality) => Math.abs(quality - type.quality) <= 1).map((quality) => {
      const ranked = quality !== type.quality;
      const rank = quality < type.quality ? ranks.better : ranks.worse;
      const name = ranked ? `${rank} ${type.name}`.slice(0, MAX_NAME).trim() : type.name;
      return { troop: { ...type, name, quality, count: MAX_HORDE }, family: type.name, ranked };
    }),
  );
}

function kindsOf(specimens: readonly Specimen[], limits: Limits, prices: Prices): Kind[] {
  return specimens
    .map((specimen) => ({ ...specimen, cost: costOf(specimen.troop, prices), threat: threatOf(specimen.troop) }))
    .filter(({ cost, troop }) => cost <= Math.min(limits.maxUnitCost, limits.budget) && !creationFault(troop));
}

/** Past wave 10 the guidelines give way, the number of units first, as far as it takes to spend the budget. */
function troopsFor(kinds: readonly Kind[], limits: Limits, random: Random, slack: number): Troop[] {
  if (kinds.length === 0) return [];
  const { budget } = limits;
  const usual = Math.min(MAX_HORDE, usualSize(limits));
  const order = { budget, maxUnits: usual, threat: budget * THREAT_PER_POINT };
  const lineUps = lineUpsOf(kinds, random);
  let best = bestOf(lineUps, order, slack);
  if (best && limits.wave <= LAST_WAVE) return troopsOf(best.lineUp, best.counts);

  const fewest = Math.ceil(budget / Math.max(...kinds.map(({ cost }) => cost)));
  while (best?.spent !== budget && order.maxUnits < MAX_HORDE && limits.wave > LAST_WAVE) {
    order.maxUnits = Math.min(MAX_HORDE, Math.max(fewest, Math.ceil(order.maxUnits * 1.15)));
    best = bestOf(lineUps, order, slack);
  }
  if (best?.spent === budget) return troopsOf(best.lineUp, best.counts);
  const dearestFirst = [...kinds].sort((a, b) => b.cost - a.cost);
  const counts = fullestFill(dearestFirst, order);
  const spent = dearestFirst.reduce((sum, { cost }, index) => sum + cost * (counts[index] ?? 0), 0);
  return best && best.spent >= spent ? troopsOf(best.lineUp, best.counts) : troopsOf(dearestFirst, counts);
}

/** Every choice of types within the guidelines, in a random order. */
function lineUpsOf(kinds: readonly Kind[], random: Random): Kind[][] {
  const usable = kinds.filter(({ troop }) => troop.rules.length <= GUIDELINES.rulesPerUnit);
  const plain = usable.filter(({ troop }) => troop.rules.length === 0);
  const lineUps: Kind[][] = [];
  for (const core of random.shuffled(plain.length > 0 ? plain : usable).slice(0, MAX_CORES)) {
    const others = usable.filter(({ family }) => family !== core.family);
    lineUps.push([core]);
    for (const [index, second] of others.entries()) {
      lineUps.push([second, core]);
      for (const third of others.slice(index + 1)) {
        if (third.family !== second.family)
          lineUps.push(third.cost > second.cost ? [third, second, core] : [second, third, core]);
      }
    }
  }
  return random.shuffled(lineUps);
}

function bestOf(lineUps: readonly Kind[][], order: Order, slack: number): (Fill & { lineUp: Kind[] }) | undefined {
  let best: (Fill & { lineUp: Kind[]; flaw: number }) | undefined;
  let compared = 0;
  for (const lineUp of lineUps) {
    const fill = bestFill(lineUp, order, best?.spent ?? 1);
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
