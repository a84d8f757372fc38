import type { Dice } from '../../../engine/dice/dice.ts';
import { refuse } from '../../../engine/errors.ts';
import { copy } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/text/words.ts';
import type { Trade } from '../model/action.ts';
import type { Player } from '../model/state.ts';
import {
  type Hero,
  has,
  MAX_POINTS,
  type Prices,
  type Profile,
  type Purchase,
  QUALITIES,
  RULE_NAMES,
  type RuleName,
  type Stats,
  type Upgrade,
} from '../model/unit.ts';
import { claimBounty } from './assault.ts';
import type { GameInPlay } from './in-play.ts';
import { buyWare } from './market.ts';
import { enlist, whyNotAddModel } from './preparation.ts';
import { makeCamp } from './structure.ts';
import { costOf, SHOOTER_RULES, whyNotCombine, whyNotCreate } from './units.ts';

const ONLY_AT_CREATION: readonly RuleName[] = ['Slow', 'Large', 'Small'];

/** What the shop needs to know of a hero. */
export type Customer = Stats & Pick<Hero, 'bought'>;

export interface Offer {
  upgrade: Upgrade;
  price: number;
  /** Why it cannot be bought now, or null. */
  whyNot: string | null;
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

/** A player collects once, however many models they have. */
export function improveHeroes(play: GameInPlay): void {
  const { state, dice, log } = play;
  const bounty = claimBounty(play);
  for (const player of state.players) {
    player.collected = bounty === undefined ? collect(dice, player.seat) : Math.min(MAX_POINTS, bounty);
    earn(player, player.collected);
    log?.({ type: 'collected', seat: player.seat, gained: player.collected, points: player.points });
  }
  makeCamp(state, state.limits.wave + 1, true);
}

/** D3 × 5, from one die. */
function collect(dice: Dice, roller: string): number {
  return 5 * dice.grade([1, 3, 5], 'points', roller);
}

/** Everything in the shop that the hero does not have yet. */
export function offers(hero: Customer, points: number, prices: Prices): Offer[] {
  const upgrades = RULE_NAMES.filter((rule) => !has(hero, rule) && !ONLY_AT_CREATION.includes(rule));
  return ['Quality' as const, ...upgrades].map((upgrade) => offerOf(hero, upgrade, points, prices));
}

export function offerOf(hero: Customer, upgrade: Upgrade, points: number, prices: Prices): Offer {
  const { stats, purchase, whyNot } =
    upgrade === 'Quality' ? betterQuality(hero, prices) : newRule(hero, upgrade, prices);
  const price = Math.max(0, purchase.paid);
  return {
    upgrade,
    price,
    whyNot: whyNot ?? whyNotPay(price, points),
    after: { ...stats, bought: [...hero.bought, { ...purchase, paid: price }] },
  };
}

export function whyNotPay(price: number, points: number): string | null {
  return price > points ? `That costs ${price} points, and you have ${points}.` : null;
}

interface Change {
  stats: Stats;
  purchase: Purchase;
  whyNot: string | null;
}

function betterQuality({ quality, rules }: Stats, prices: Prices): Change {
  const better = QUALITIES.find((other) => other === quality - 1) ?? quality;
  return {
    stats: { quality: better, rules },
    purchase: { upgrade: 'Quality', paid: prices.quality[better] - prices.quality[quality] },
    whyNot: better === quality ? 'Quality cannot be better than 2+.' : null,
  };
}

function newRule(hero: Stats, rule: RuleName, prices: Prices): Change {
  const shorter = SHOOTER_RULES.slice(0, Math.max(0, SHOOTER_RULES.indexOf(rule)));
  const replaces = shorter.find((range) => has(hero, range));
  const rules = replaces ? hero.rules.map((held) => (held === replaces ? rule : held)) : [...hero.rules, rule];
  const clash = whyNotCombine({ rules });
  return {
    stats: { quality: hero.quality, rules },
    purchase: {
      upgrade: rule,
      paid: prices.rules[rule] - (replaces ? prices.rules[replaces] : 0),
      ...(replaces && { replaces }),
    },
    whyNot: ONLY_AT_CREATION.includes(rule)
      ? `${rule} can only be taken when a unit is created.`
      : clash && `${clash}.`,
  };
}

/** What the hero could sell: only what it bought, and of Shooter ranges the longest first. */
export function sales(hero: Customer): Sale[] {
  const upgrades = new Set(hero.bought.map(({ upgrade }) => upgrade));
  return [...upgrades].flatMap((upgrade) => saleOf(hero, upgrade) ?? []);
}

function saleOf(hero: Customer, upgrade: Upgrade): Sale | null {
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

function proceedsOf(sale: Sale, dice: Dice, roller: string): number {
  return sale.least < sale.most && dice.test(4, 'rounding', roller) ? sale.most : sale.least;
}

function earn(player: Player, points: number): void {
  player.points = Math.min(MAX_POINTS, player.points + points);
}

export function trade(play: GameInPlay, player: Player, action: Trade): void {
  if (action.type === 'recruit') {
    if (play.state.siege) refuse('Nobody is for hire in a Siege.');
    recruit(play, player, action.profile);
    return;
  }
  const { upgrade } = action;
  const hero = player.heroes.find(({ id }) => id === action.hero) ?? refuse('That is not one of your heroes.');
  if (action.type === 'buy' && play.state.siege) buyWare(play, player.seat, hero, upgrade);
  else if (action.type === 'buy') {
    const { whyNot, price, after } = offerOf(hero, upgrade, player.points, play.state.prices);
    if (whyNot) refuse(whyNot);
    Object.assign(hero, after);
    player.points -= price;
    play.log?.({ type: 'bought', hero: hero.id, upgrade, price, points: player.points });
  } else {
    const sale = saleOf(hero, upgrade) ?? refuse(`${hero.name} has no ${upgrade} from the shop to sell.`);
    const price = proceedsOf(sale, play.dice, hero.id);
    Object.assign(hero, sale.after);
    earn(player, price);
    play.log?.({ type: 'sold', hero: hero.id, upgrade, price, points: player.points });
  }
}

/** Why the player cannot add this model, or null. */
export function whyNotRecruit(
  player: Pick<Player, 'heroes' | 'points'>,
  profile: Profile,
  prices: Prices,
): string | null {
  const whyNot = whyNotCreate(profile);
  if (whyNot) return `${capitalised(whyNot)}.`;
  const price = costOf(profile, prices);
  const dear = price > player.points ? `${profile.name} costs ${price} points, and you have ${player.points}.` : null;
  return whyNotAddModel(player) ?? dear;
}

function recruit({ state, log }: GameInPlay, player: Player, profile: Profile): void {
  const whyNot = whyNotRecruit(player, profile, state.prices);
  if (whyNot) refuse(whyNot);
  const price = costOf(profile, state.prices);
  const hero = enlist(state, profile);
  player.heroes.push(hero);
  player.points -= price;
  log?.({ type: 'recruited', seat: player.seat, hero: copy(hero), price, points: player.points });
}
