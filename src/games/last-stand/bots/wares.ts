// What the Siege's market lays out.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { Random } from '../../../engine/random.ts';
import { isOfUse } from '../advice/upgrades.ts';
import { CATCH_OFF, COMMON_GOODS, DEFENCES, PRIZED_GOODS, TIERS } from '../content/siege.ts';
import { CATCHES, type Ware } from '../model/siege.ts';
import { isSolo, playerAt, type State } from '../model/state.ts';
import { type Hero, has, type Prices, type RuleName, type Upgrade } from '../model/unit.ts';
import { marketOf, offerOfWare } from '../rules/market.ts';
import { SHOOTER_RULES } from '../rules/units.ts';

/** How many of the prized goods one player's traders carry in one Siege. */
const PRIZED_CARRIED = 5;
/** Before this wave a Tough hero is trained no further than this Quality, past which it would outlast every other. */
const TOUGH = { best: 3, until: 9 };
const BARGAIN_OFF = 0.4;
/** How often a bargain in anything but common goods is cheap because of a catch. */
const CATCH_CHANCE = 0.4;

/** A few things that this seat's heroes could use. One is a bargain. */
export function waresOf(state: State, seat: Seat): Ware[] {
  const { seed, limits, prices, siege } = state;
  const { heroes } = playerAt(state, seat);
  const alone = isSolo(state);
  const random = new Random(`market/${seed}/${seat}/${limits.wave}/${marketOf(state, seat)?.rerolls ?? 0}`);
  const hero = random.pick(heroes);
  const traders = tradersOf(state, seat);
  const line = DEFENCES.find((rules) => rules.some((rule) => has(hero, rule))) ?? traders.defence;
  const defence = line.filter((rule) => !has(hero, rule)).slice(0, 1);
  // A hero with no defence at all is always offered one.
  const sure = defence.filter((rule) => rule === line[0]);
  const heldBack = has(hero, 'Tough') && hero.quality <= TOUGH.best && limits.wave < TOUGH.until;
  const upgrades = [...new Set([...sure, ...random.shuffled([...COMMON_GOODS, ...traders.prized, ...defence])])]
    .filter((upgrade) => upgrade !== 'Quality' || !heldBack)
    .map((upgrade) => nextOf(upgrade, hero))
    .filter((upgrade) => isOfUse(upgrade, hero, alone) && canTake(hero, { upgrade, off: 0 }, prices))
    .slice(0, must(TIERS[must(siege).tier - 1]).wares);
  const bargain = random.between(0, Math.max(0, upgrades.length - 1));
  return upgrades.map((upgrade, place) =>
    place === bargain ? bargainOf(upgrade, hero, prices, random) : { upgrade, off: 0 },
  );
}

/** The goods are dealt round the party like cards, so that its heroes grow apart. */
function tradersOf({ seed, players }: State, seat: Seat): { prized: RuleName[]; defence: readonly RuleName[] } {
  const random = new Random(`traders/${seed}`);
  const place = players.findIndex((player) => player.seat === seat);
  const dealt = <T>(deck: readonly T[], each: number): T[] =>
    Array.from({ length: each }, (_, card) => must(deck[(place * each + card) % deck.length]));
  return {
    prized: dealt(random.shuffled(PRIZED_GOODS), PRIZED_CARRIED),
    defence: dealt(random.shuffled(DEFENCES), 1).flat(),
  };
}

function canTake(hero: Hero, ware: Ware, prices: Prices): boolean {
  return !offerOfWare(hero, ware, Infinity, prices).whyNot;
}

/** A Shooter is offered its next range. */
function nextOf(upgrade: Upgrade, hero: Hero): Upgrade {
  if (upgrade !== SHOOTER_RULES[0]) return upgrade;
  return SHOOTER_RULES[SHOOTER_RULES.findIndex((rule) => has(hero, rule)) + 1] ?? upgrade;
}

function bargainOf(upgrade: Upgrade, hero: Hero, prices: Prices, random: Random): Ware {
  const { usual } = offerOfWare(hero, { upgrade, off: 0 }, Infinity, prices);
  const rule = random.pick(CATCHES);
  const caught = { upgrade, off: Math.min(usual, CATCH_OFF[rule]), catch: rule };
  return !COMMON_GOODS.includes(upgrade) && random.fraction() < CATCH_CHANCE && canTake(hero, caught, prices)
    ? caught
    : { upgrade, off: Math.round(usual * BARGAIN_OFF) };
}
