import type { Reasoned } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
// The Siege's own decisions, for every bot.
import { counted, percent } from '../../../engine/text/words.ts';
import type { Action, SiegeAction } from '../model/action.ts';
import { LAST_WAVE } from '../model/army.ts';
import type { SiegeDecision } from '../model/decision.ts';
import { playerAt, type State } from '../model/state.ts';
import type { Content } from '../model/types.ts';
import { has, type Stats } from '../model/unit.ts';
import { rerollPrice, waresFor, whyNotReroll } from '../rules/market.ts';
import { SHOOTER_RULES } from '../rules/units.ts';
import { assaultsFor } from './assaults.ts';
import { buying, keeping, saving } from './shopping.ts';
import { RISKS } from './shopping-plan.ts';
import { waresOf } from './wares.ts';

/** Without `ground`, as at a real table, no wave brings its own. The first is the plainest answer. */
export function siegeCandidates(
  state: State,
  asked: SiegeDecision,
  content: Content,
  { ground } = { ground: true },
): SiegeAction[] {
  switch (asked.type) {
    case 'enter': {
      const keep = { type: 'enter', tier: asked.tiers } as const;
      return [keep, ...asked.heroes.map((_, hero) => ({ ...keep, hero }))];
    }
    case 'herald':
      return [{ type: 'herald', choices: assaultsFor(state, content, ground) }];
    case 'choose-wave':
      return must(state.siege).choices.map((_, choice) => ({ type: 'choose-wave', choice }));
    case 'stock':
      return [{ type: 'stock', seat: asked.seat, wares: waresOf(state, asked.seat) }];
  }
}

/** Until this wave, points have long enough to work that the richer wave is worth its risk. */
const GREEDY_UNTIL = 4;

export function siegeChoice(state: State, asked: SiegeDecision, content: Content): Reasoned<SiegeAction> {
  if (asked.type === 'enter')
    return {
      action: { type: 'enter', tier: asked.tiers },
      why: () => `Tier ${asked.tiers} is the hardest that is open.`,
    };
  if (asked.type === 'herald') {
    const choices = assaultsFor(state, content, true);
    return {
      action: { type: 'herald', choices },
      why: () => `Drawn from the seed, for ${choices.map(({ bounty }) => bounty).join(' or ')} points.`,
    };
  }
  if (asked.type === 'stock') {
    const wares = waresOf(state, asked.seat);
    const off = wares.reduce((sum, ware) => sum + ware.off, 0);
    return {
      action: { type: 'stock', seat: asked.seat, wares },
      why: () => `${counted(wares.length, 'ware')} drawn from the seed, with ${counted(off, 'point')} off.`,
    };
  }
  const bounties = must(state.siege).choices.map(({ bounty }) => bounty);
  const early = asked.wave <= GREEDY_UNTIL;
  const bounty = (early ? Math.max : Math.min)(...bounties);
  const why = (): string =>
    early
      ? `It pays ${bounty} points, where the poorest pays ${Math.min(...bounties)}, and they will work for ${counted(LAST_WAVE - asked.wave, 'more wave')}.`
      : `It pays ${bounty} points, where the richest pays ${Math.max(...bounties)}, and a smaller bounty means a weaker wave.`;
  return { action: { type: 'choose-wave', choice: bounties.indexOf(bounty) }, why };
}

/** What a step of Quality, or a rule that has not been fitted, multiplies the risk by. They are guesses. */
const QUALITY_RISK = 0.45;
const GUESSED_RISKS = { Camouflaged: 0.95, Fast: 0.95, Healer: 0.85, 'Hit & Run': 0.9, Intimidating: 0.95, Small: 1.1 };
/** A ware must cut the risk by this much for each point, or the points are kept for a better. */
const WORTH_A_POINT = 0.008;
/** Only a ware that halves the risk is saved for. */
const SAVE_FOR = Math.LN2;
/** The points that must be left after a reroll. */
const WORTH_A_REROLL = 15;

/** The logarithm of a hero's risk of falling, give or take a constant. */
function riskOf(hero: Stats): number {
  const fitted: Partial<Record<string, number>> = {
    ...RISKS,
    ...GUESSED_RISKS,
    Poison: has(hero, 'Fire') ? 1 : RISKS.Fire,
  };
  const reach = [RISKS['Shooter (short)'], RISKS['Shooter (medium)']].slice(
    0,
    1 + SHOOTER_RULES.findIndex((rule) => has(hero, rule)),
  );
  const others = hero.rules.flatMap((rule) => (SHOOTER_RULES.includes(rule) ? [] : (fitted[rule] ?? 1)));
  return [...reach, ...others].reduce((sum, risk) => sum + Math.log(risk), -hero.quality * Math.log(QUALITY_RISK));
}

/** Buys what cuts the risk most, saves for a great defence, and rerolls a poor market when it is rich. */
export function shopAtMarket(state: State, seat: Seat): Reasoned<Action> {
  const { heroes, points } = playerAt(state, seat);
  const isLast = state.limits.wave === LAST_WAVE;
  const wanted = heroes
    .flatMap((hero) =>
      waresFor(state, seat, hero).map((offer) => ({ hero, offer, gain: riskOf(hero) - riskOf(offer.after) })),
    )
    .filter(({ offer, gain }) => gain > (isLast ? 0 : WORTH_A_POINT * offer.price))
    .sort((a, b) => b.gain - a.gain);
  const [best] = wanted;
  if (best && !isLast && best.offer.price > points && best.gain > SAVE_FOR) return saving(best.offer, points);
  const open = wanted.find(({ offer }) => !offer.whyNot);
  if (open)
    return buying(
      open.hero,
      open.offer,
      points,
      () => `it cuts the risk of falling by about ${percent(1 - Math.exp(-open.gain))}, the most of what they can buy`,
    );
  if (!whyNotReroll(state, seat) && points - rerollPrice(state, seat) >= WORTH_A_REROLL)
    return {
      action: { type: 'reroll' },
      why: () => `Nothing here is worth its price, and new wares cost ${rerollPrice(state, seat)} of ${points} points.`,
    };
  return keeping(points);
}
