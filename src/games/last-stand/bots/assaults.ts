// The Siege's waves, sized by threat along one rising line.

import { must } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { OWN_ARMY, type Specimen, specimensIn, specimensOf } from '../content/bestiaries.ts';
import { CAPTAINS, TIERS, TYRANTS, WARDS, type Warlord } from '../content/siege.ts';
import { type Army, type Bestiary, LAST_WAVE, sizeOf, type Troop } from '../model/army.ts';
import type { Assault, AssaultKind } from '../model/siege.ts';
import type { State } from '../model/state.ts';
import { EDGES } from '../model/terrain.ts';
import type { Content } from '../model/types.ts';
import { has } from '../model/unit.ts';
import { bestiariesFor } from '../rules/generate-wave.ts';
import { isBossWave } from '../rules/siege.ts';
import { whyNotEnemy } from '../rules/units.ts';
import { generateTerrain } from './terrain.ts';
import { threatOf } from './threat.ts';

/**
 * A lone hero's wave has `first` threat, and each that follows `growth` times the last. A party's has that times its number to
 * the power of `party`. The first two are choices, which `npm run bench siege` measures; bench/fit/siege.ts fits the third.
 */
export const CURVE = { first: 15, growth: 1.258, party: 1.3 };
/** Of two waves on offer, one is the safer and the other pays better. */
const STAKES = [
  { threat: 0.9, bounty: 6 },
  { threat: 1.1, bounty: 10 },
] as const;
const BOSS_BOUNTY = 15;
const WARD_BOUNTY = 4;

/** For each kind: its number against a warband's, and its threat on paper against one that is as dangerous. */
const MAKE_UP: Record<AssaultKind, { size: number; threat: number }> = {
  warband: { size: 1, threat: 1 },
  swarm: { size: 1.9, threat: 1.2 },
  elite: { size: 0.55, threat: 0.88 },
  pincer: { size: 1.3, threat: 1.25 },
  raid: { size: 1.2, threat: 1.2 },
  boss: { size: 0.6, threat: 1.5 },
};
const USUAL_KINDS = ['warband', 'swarm', 'elite', 'pincer', 'raid'] as const;
const REINFORCED = { round: 3, share: 0.4 };
/** A boss always has an escort worth this share of the wave. */
const LEAST_ESCORT = 0.2;
/** More than this on the table makes a turn a chore. */
const MAX_SIZE = 60;
/** The share of tables that have decks. */
const WITH_DECKS = 2 / 3;
const TRIES = 120;

export function threatOfWave(wave: number, players: number, tier: number): number {
  const alone = CURVE.first * CURVE.growth ** (wave - 1);
  return (alone * players ** CURVE.party * must(TIERS[tier - 1]).percent) / 100;
}

/** What the horde offers next. The seed alone decides the kinds, bosses and ground, whatever has been chosen before. */
export function assaultsFor(state: State, content: Content, ground: boolean): Assault[] {
  const { seed, redraws, limits } = state;
  const { wave } = limits;
  const key = `siege/${seed}/${wave}/${redraws}`;
  const random = new Random(key);
  const allowed = bestiariesFor(state, content);
  const bestiaries = random.shuffled(allowed.length > 0 ? allowed : content.bestiaries);
  const warlords = random.shuffled(wave % LAST_WAVE === 0 ? TYRANTS : CAPTAINS);
  const kinds = wave === 1 ? (['warband'] as const) : random.shuffled(USUAL_KINDS).slice(0, STAKES.length);
  return kinds.map((kind, place) => {
    const draw = new Random(`${key}/${place}`);
    const warlord = isBossWave(wave) ? warlords[place] : undefined;
    const bestiary = must(
      bestiaries.find(({ name }) => name === warlord?.bestiary) ?? bestiaries[place % bestiaries.length],
    );
    const assault = warlord
      ? bossAssault(state, warlord, bestiary, draw)
      : usualAssault(state, kind, must(STAKES[wave === 1 ? 1 : place]), bestiary, draw);
    if (!ground || wave === 1) return assault;
    const decks = new Random(`${key}/${place}/decks`).fraction() < WITH_DECKS;
    return { ...assault, terrain: generateTerrain(`${key}/${place}`, undefined, { decks }) };
  });
}

interface Order {
  threat: number;
  size: number;
}

function orderFor({ limits, players, siege }: State, kind: AssaultKind): Order {
  const threat = threatOfWave(limits.wave, players.length, must(siege).tier);
  const alone = 3 + Math.min(limits.wave, LAST_WAVE) / 3;
  return {
    threat: threat * MAKE_UP[kind].threat,
    size: Math.min(MAX_SIZE, alone * players.length * MAKE_UP[kind].size),
  };
}

function usualAssault(
  state: State,
  kind: AssaultKind,
  stake: (typeof STAKES)[number],
  bestiary: Bestiary,
  random: Random,
): Assault {
  const usual = orderFor(state, kind);
  const order = { ...usual, threat: usual.threat * stake.threat };
  const army = armyFor(state, bestiary, order, random);
  const assault = { kind, army, bounty: stake.bounty };
  if (kind === 'raid') return { ...assault, ward: { ...random.pick(WARDS), bounty: WARD_BOUNTY } };
  if (kind !== 'pincer') return assault;
  const [first, late] = split(army.troops, Math.round(sizeOf(army.troops) * REINFORCED.share));
  if (late.length === 0) return { ...assault, kind: 'warband' };
  const reinforcements = { round: REINFORCED.round, edge: random.pick(EDGES), troops: late };
  return { ...assault, army: { ...army, troops: first }, reinforcements };
}

/** Takes so many models from the head of a list. Returns those that are left, and those taken. */
function split(troops: readonly Troop[], models: number): [Troop[], Troop[]] {
  const taken = troops.map(({ count }, index) => Math.min(count, Math.max(0, models - sizeOf(troops.slice(0, index)))));
  const withCounts = (countOf: (troop: Troop, taken: number) => number): Troop[] =>
    troops
      .map((troop, index) => ({ ...troop, count: countOf(troop, must(taken[index])) }))
      .filter(({ count }) => count);
  return [withCounts(({ count }, gone) => count - gone), withCounts((_, gone) => gone)];
}

function bossAssault(state: State, { boss, menace }: Warlord, bestiary: Bestiary, random: Random): Assault {
  const order = orderFor(state, 'boss');
  const escort = Math.max(LEAST_ESCORT, 1 - (menace * threatOf(boss)) / order.threat);
  const army = armyFor(state, bestiary, { ...order, threat: order.threat * escort }, random);
  return { kind: 'boss', army, bounty: BOSS_BOUNTY, boss: { ...boss, edge: random.pick(EDGES) } };
}

/** The best of many random line-ups: nearest in threat above all, and then in number. The most dangerous type comes first. */
function armyFor({ roster }: State, bestiary: Bestiary, order: Order, random: Random): Army {
  const stock = roster ? specimensIn(roster) : stockOf(bestiary);
  const lineUps = Array.from({ length: TRIES }, () => lineUp(stock, order, random));
  const flawOf = (troops: readonly Troop[]): number =>
    4 * Math.abs(threatOfAll(troops) / order.threat - 1) +
    Math.abs(sizeOf(troops) / order.size - 1) +
    (troops.length === 1 ? 0.15 : 0);
  const best = lineUps.reduce((a, b) => (flawOf(b) < flawOf(a) ? b : a));
  return {
    name: roster ? OWN_ARMY : bestiary.name,
    troops: best.toSorted((a, b) => threatOf(b) - threatOf(a)),
  };
}

/** Anything Tough and of the best Quality takes longer to kill than a boss does, so it stays at home. */
function stockOf(bestiary: Bestiary): Specimen[] {
  const all = specimensOf(bestiary).filter(({ troop }) => !whyNotEnemy(troop));
  const brisk = all.filter(({ troop }) => !(troop.quality === 2 && has(troop, 'Tough')));
  return brisk.length > 0 ? brisk : all;
}

/** Up to three types, with the threat shared among them at random. */
function lineUp(stock: readonly Specimen[], order: Order, random: Random): Troop[] {
  const drawn = Array.from({ length: random.between(2, 3) }, () => random.pick(stock));
  const types = drawn.filter(({ family }, index) => drawn.findIndex((other) => other.family === family) === index);
  let { threat } = order;
  let room = MAX_SIZE;
  return types.flatMap(({ troop }, index) => {
    const share = index === types.length - 1 ? 1 : random.fraction();
    const wanted = Math.max(index === 0 ? 1 : 0, Math.round((threat * share) / threatOf(troop)));
    const count = Math.min(wanted, troop.count, room);
    threat -= count * threatOf(troop);
    room -= count;
    return count > 0 ? [{ ...troop, rules: [...troop.rules], count }] : [];
  });
}

export function threatOfAll(troops: readonly Troop[]): number {
  return troops.reduce((sum, troop) => sum + troop.count * threatOf(troop), 0);
}
