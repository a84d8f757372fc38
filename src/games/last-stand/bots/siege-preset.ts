import type { Remembering } from '../../../engine/box.ts';
import { same } from '../../../engine/json.ts';
import type { Random } from '../../../engine/random.ts';
import { SIEGE_HEROES } from '../content/siege.ts';
import { LAST_WAVE } from '../model/army.ts';
import { DEFAULT_SETTINGS, type Input } from '../model/input.ts';
import { type Gate, HEROES_OFFERED, MAX_TIER, type Memory, memorySchema } from '../model/siege.ts';
import type { Content, LastStand } from '../model/types.ts';
import type { Profile } from '../model/unit.ts';
import { buildHero, isAffordable } from './campaign.ts';
import { generateTerrain } from './terrain.ts';

/** The first hero on offer holds the seat until the choice is made. */
export function firstSiege(random: Random, content: Content): Input {
  const seed = random.seed();
  const heroes = heroesOffered(random, content);
  return {
    seed,
    players: [{ heroes: [heroes[0] ?? buildHero('standard', random, content)] }],
    terrain: generateTerrain(seed),
    difficulty: 'normal',
    settings: { ...DEFAULT_SETTINGS },
    siege: { tiers: 1, heroes },
  };
}

function heroesOffered(random: Random, { prices }: Content): Profile[] {
  return random
    .shuffled(SIEGE_HEROES.filter((hero) => isAffordable(hero, prices)))
    .slice(0, HEROES_OFFERED)
    .map(({ style: _, ...hero }) => hero);
}

/** The same party in another Siege. If heroes were on offer, a fresh three are, and a first seat that held one of the old holds one of these. */
export function anotherSiege(input: Input, gate: Gate, random: Random, content: Content): Input {
  const seed = random.seed();
  const heroes = gate.heroes.length > 0 ? heroesOffered(random, content) : [];
  const [first] = heroes;
  const wasOffered = gate.heroes.some((hero) => same(input.players[0], { heroes: [hero] }));
  const players = first && wasOffered ? input.players.with(0, { heroes: [first] }) : input.players;
  return { ...input, seed, players, siege: { ...gate, heroes } };
}

/** Winning a tier opens the next. It takes all ten waves: a Siege that skipped some opens nothing. */
export const memory = {
  schema: memorySchema,
  after: ({ siege, won, wavesCleared }, before) =>
    siege && won && wavesCleared >= LAST_WAVE ? { ...before, tier: Math.max(siege.tier, before.tier ?? 0) } : before,
  brought<T extends Pick<Input, 'siege'>>(input: T, { tier = 0 }: Memory): T {
    const { siege } = input;
    return siege
      ? { ...input, siege: { ...siege, tiers: Math.max(siege.tiers, Math.min(MAX_TIER, tier + 1)) } }
      : input;
  },
  merged: (own, other) => ((other.tier ?? 0) > (own.tier ?? 0) ? other : own),
} satisfies Remembering<LastStand, Memory>;
