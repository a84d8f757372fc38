import type { Dice } from '../../../engine/dice/dice.ts';
import {
  type Hero,
  type Prices,
  type Purchase,
  QUALITIES,
  RULE_NAMES,
  type RuleName,
  type Stats,
  type Upgrade,
} from '../model/unit.ts';
import { has, profileFault, SHOOTER_RULES } from './profile.ts';

const ONLY_AT_CREATION: readonly RuleName[] = ['Slow', 'Large', 'Small'];

/** What the shop needs to know of a hero. */
export type Customer = Stats & Pick<Hero, 'bought'>;

export interface Offer {
  upgrade: Upgrade;
  price: number;
  /** Why it cannot be bought now, or null. */
  fault: string | null;
  /** The hero once it is bought. */
  after: Customer;
}

export interface Sale {
  upgrade: Upgrade;
  /** These differ on an odd price, which a die rounds. */
  least: number;
  most: number;
  after: Customer;
}

/** D3 × 5, from one die. */
export function collect(dice: Dice, roller: string): number {
  return 5 * dice.grade([1, 3, 5], 'points', roller);
}

/** Everything in the shop that the hero does not have yet. */
export function offers(hero: Customer, points: number, prices: Prices): Offer[] {
  const upgrades = RULE_NAMES.filter((rule) => !has(hero, rule) && !ONLY_AT_CREATION.includes(rule));
  return ['Quality' as const, ...upgrades].map((upgrade) => offerOf(hero, upgrade, points, prices));
}

export function offerOf(hero: Customer, upgrade: Upgrade, points: number, prices: Prices): Offer {
  const { stats, purchase, fault } =
    upgrade === 'Quality' ? betterQuality(hero, prices) : newRule(hero, upgrade, prices);
  const price = Math.max(0, purchase.paid);
  return {
    upgrade,
    price,
    fault: fault ?? (price > points ? `That costs ${price} points, and you have ${points}.` : null),
    after: { ...stats, bought: [...hero.bought, { ...purchase, paid: price }] },
  };
}

interface Change {
  stats: Stats;
  purchase: Purchase;
  fault: string | null;
}

function betterQuality({ quality, rules }: Stats, prices: Prices): Change {
  const better = QUALITIES.find((other) => other === quality - 1) ?? quality;
  return {
    stats: { quality: better, rules },
    purchase: { upgrade: 'Quality', paid: prices.quality[better] - prices.quality[quality] },
    fault: better === quality ? 'Quality cannot be better than 2+.' : null,
  };
}

function newRule(hero: Stats, rule: RuleName, prices: Prices): Change {
  const shorter = SHOOTER_RULES.slice(0, Math.max(0, SHOOTER_RULES.indexOf(rule)));
  const replaces = shorter.find((range) => has(hero, range));
  const rules = replaces ? hero.rules.map((held) => (held === replaces ? rule : held)) : [...hero.rules, rule];
  const clash = profileFault({ rules });
  return {
    stats: { quality: hero.quality, rules },
    purchase: {
      upgrade: rule,
      paid: prices.rules[rule] - (replaces ? prices.rules[replaces] : 0),
      ...(replaces && { replaces }),
    },
    fault: ONLY_AT_CREATION.includes(rule) ? `${rule} can only be taken when a unit is created.` : clash && `${clash}.`,
  };
}

/** What the hero could sell: only what it bought, and of Shooter ranges the longest first. */
export function sales(hero: Customer): Sale[] {
  const upgrades = new Set(hero.bought.map(({ upgrade }) => upgrade));
  return [...upgrades].flatMap((upgrade) => saleOf(hero, upgrade) ?? []);
}

export function saleOf(hero: Customer, upgrade: Upgrade): Sale | null {
  const purchase = hero.bought.findLast((bought) => bought.upgrade === upgrade);
  const quality = QUALITIES.find((other) => other === hero.quality + (upgrade === 'Quality' ? 1 : 0));
  if (!purchase || !quality || (upgrade !== 'Quality' && !has(hero, upgrade))) return null;
  const rules = hero.rules.flatMap((rule) => (rule === upgrade ? (purchase.replaces ?? []) : rule));
  return {
    upgrade,
    least: Math.floor(purchase.paid / 2),
    most: Math.ceil(purchase.paid / 2),
    after: { quality, rules, bought: hero.bought.toSpliced(hero.bought.lastIndexOf(purchase), 1) },
  };
}

export function proceedsOf(sale: Sale, dice: Dice, roller: string): number {
  return sale.least < sale.most && dice.test(4, 'rounding', roller) ? sale.most : sale.least;
}
