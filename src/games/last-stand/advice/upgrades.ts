import { percent } from '../../../engine/text/words.ts';
import { sizeOf, type Troop } from '../model/army.ts';
import { inches } from '../model/measure.ts';
import type { Assault, Ware } from '../model/siege.ts';
import { has, type Prices, type Stats, type Upgrade } from '../model/unit.ts';
import { behaviourOf } from '../rules/enemy-ai.ts';
import { type Customer, type Offer, offers, type Sale, sales } from '../rules/improve-heroes.ts';
import { shootingRange } from '../rules/units.ts';
import { TOUGH_MARKERS } from '../rules/wounds.ts';
import { distancesOf } from './building.ts';
import { type Contender, chargeOdds, type Odds, shotOdds, spellOdds } from './odds.ts';

export interface Figure {
  label: string;
  value: string;
}

function attackBy(enemy: Stats, hero: Contender): Odds {
  if (behaviourOf(enemy) !== 'ranged') return chargeOdds(enemy, hero);
  return shootingRange(enemy) > 0 ? shotOdds(enemy, hero) : spellOdds('fire', enemy, hero);
}

/** A hero's measures, and its odds with one attack in the open against the average unhurt model of an army. */
export function figuresOf(
  hero: Stats,
  troops: readonly Troop[],
  length: (length: number) => string = inches,
): Figure[] {
  const mean = (chance: (enemy: Troop) => number): string | false =>
    troops.length > 0 && percent(troops.reduce((sum, troop) => sum + troop.count * chance(troop), 0) / sizeOf(troops));
  const { advance, range } = distancesOf(hero);
  // No one attack floors a fresh hero who is Tough, so the figure is for the first wound that could.
  const wounds = has(hero, 'Tough') ? TOUGH_MARKERS - 1 : 0;
  const floors = mean((enemy) => {
    const { killed, stunned } = attackBy(enemy, { ...hero, wounds }).target;
    return killed + stunned;
  });
  const figures = {
    Advance: length(advance),
    Range: range > 0 && length(range),
    'Shot kills': range > 0 && mean((enemy) => shotOdds(hero, enemy).target.killed),
    'Charge kills': mean((enemy) => chargeOdds(hero, enemy).target.killed),
    'Spell kills': has(hero, 'Wizard') && mean((enemy) => spellOdds('fire', hero, enemy).target.killed),
    'Foe floors you': floors && wounds > 0 ? `${floors} after ${wounds} wounds` : floors,
  };
  return Object.entries(figures).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** The figures that depend on the enemy. */
export function oddsAgainst(hero: Stats, troops: readonly Troop[]): Figure[] {
  const measures = figuresOf(hero, []).map(({ label }) => label);
  return figuresOf(hero, troops).filter(({ label }) => !measures.includes(label));
}

/** All who will come on in a wave, sooner or later. */
export function troopsOf({ army, reinforcements, boss }: Pick<Assault, 'army' | 'reinforcements' | 'boss'>): Troop[] {
  return [...army.troops, ...(reinforcements?.troops ?? []), ...(boss ? [{ ...boss, count: 1 }] : [])];
}

/** Each figure that differs, as "Shot kills 12% → 21%". */
export function changesBetween(before: readonly Figure[], after: readonly Figure[]): string[] {
  const labels = new Set([...before, ...after].map(({ label }) => label));
  return [...labels].flatMap((label) => {
    const [was, is] = [before, after].map(
      (figures) => figures.find((figure) => figure.label === label)?.value ?? 'none',
    );
    return was === is ? [] : `${label} ${was} → ${is}`;
  });
}

/** Whether a rule could do this hero any good. `alone` is with no friend at all. */
export function isOfUse(upgrade: Upgrade, hero: Stats, alone: boolean): boolean {
  switch (upgrade) {
    case 'Undead':
      return false;
    case 'Healer':
    case 'Leader':
      return !alone;
    case 'Fire':
    case 'Poison':
      return !has(hero, upgrade === 'Fire' ? 'Poison' : 'Fire');
    case 'Strider':
      return !has(hero, 'Flying');
    default:
      return true;
  }
}

const CAVEATS: Partial<Record<Upgrade, string>> = { Fearless: 'A hero needs it only against Intimidating enemies.' };

/** Wares that change a figure come first. They are sorted against this, so that none moves when the wave is mustered. */
const YARDSTICK: Troop[] = [{ name: 'Anyone', quality: 4, rules: [], count: 1 }];

/** An offer, which in a Siege may be a bargain. */
type Stocked = Offer & { ware?: Ware; usual?: number };

function caveatOf({ upgrade, ware }: Stocked): string | null {
  return ware?.catch ? `The catch: it makes you ${ware.catch}, for good.` : (CAVEATS[upgrade] ?? null);
}

export interface Shelves {
  figures: Figure[];
  /** The most telling first. */
  offers: (Stocked & { changes: string[]; caveat: string | null })[];
  sales: (Sale & { changes: string[] })[];
}

/** What a hero could buy to any purpose, or sell, and what each would change against these troops. A `stock` is shown whole, as it lies. */
export function shelvesFor(
  hero: Customer,
  { points, prices, alone, stock }: { points: number; prices: Prices; alone: boolean; stock?: Stocked[] | undefined },
  troops: readonly Troop[],
  length?: (length: number) => string,
): Shelves {
  const figures = figuresOf(hero, troops, length);
  const changes = (after: Customer): string[] => changesBetween(figures, figuresOf(after, troops, length));
  const tells = ({ after }: Offer): number =>
    Number(changesBetween(figuresOf(hero, YARDSTICK), figuresOf(after, YARDSTICK)).length > 0);
  const weighed = (offer: Stocked): Shelves['offers'][number] => ({
    ...offer,
    changes: changes(offer.after),
    caveat: caveatOf(offer),
  });
  return {
    figures,
    offers:
      stock?.map(weighed) ??
      offers(hero, points, prices)
        .filter(({ upgrade, after }) =>
          upgrade === 'Quality' ? after.quality !== hero.quality : isOfUse(upgrade, hero, alone),
        )
        .map(weighed)
        .sort((a, b) => tells(b) - tells(a) || Number(!b.caveat) - Number(!a.caveat) || b.price - a.price),
    sales: sales(hero).map((sale) => ({ ...sale, changes: changes(sale.after) })),
  };
}
