import type { BotName } from '../../../engine/bot.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { type Prices, type Profile, QUALITIES, RULE_NAMES, type RuleName, type Stats } from '../model/unit.ts';
import { costOf, creationFault, STARTING_POINTS } from '../rules/profile.ts';
import { plannedBuild } from './shopping-plan.ts';

export function isAffordable(stats: Stats, prices: Prices): boolean {
  return !creationFault(stats) && costOf(stats, prices) <= STARTING_POINTS;
}

/** The hero that a bot makes for itself. */
export function buildHero(bot: BotName, random: Random, { prices, heroes }: Content): Profile {
  const readyMade = heroes.filter((hero) => isAffordable(hero, prices));
  const best = bot === 'expert' && plannedBuild(prices);
  if (best) return { name: 'The Veteran', icon: 'spartan-helmet', ...best };
  if (bot === 'random')
    return {
      name: 'The Wanderer',
      icon: 'hooded-figure',
      ...withRules(random.shuffled(QUALITIES), random.shuffled(RULE_NAMES), prices),
    };
  if (bot !== 'greedy' && readyMade.length > 0) return random.pick(readyMade);
  const dearestFirst = RULE_NAMES.toSorted((a, b) => prices.rules[b] - prices.rules[a]).filter(
    (rule) => prices.rules[rule] > 0,
  );
  return { name: 'The Glutton', icon: 'barbarian', ...withRules(QUALITIES, dearestFirst, prices) };
}

/** The first Quality that can be paid for, and then every rule that still can. */
function withRules(qualities: readonly Stats['quality'][], rules: readonly RuleName[], prices: Prices): Stats {
  let stats: Stats = {
    quality: qualities.find((quality) => prices.quality[quality] <= STARTING_POINTS) ?? 6,
    rules: [],
  };
  for (const rule of rules) {
    const more = { ...stats, rules: [...stats.rules, rule] };
    if (isAffordable(more, prices)) stats = more;
  }
  return stats;
}
