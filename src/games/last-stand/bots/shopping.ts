import type { Reasoned } from '../../../engine/bot.ts';
import { counted } from '../../../engine/text/words.ts';
import type { ShopAction } from '../model/action.ts';
import { LAST_WAVE } from '../model/army.ts';
import type { Player, State } from '../model/state.ts';
import type { Hero, Upgrade } from '../model/unit.ts';
import { type Offer, offerOf } from '../rules/improve-heroes.ts';

/** The least that a wave pays. */
const SURE_INCOME = 5;
const USUAL_INCOME = 10;

export function leaving(why: () => string): Reasoned<ShopAction> {
  return { action: { type: 'leave-shop' }, why };
}

export function keeping(points: number): Reasoned<ShopAction> {
  return leaving(() => `Nothing more is worth buying with ${counted(points, 'point')}.`);
}

export function saving({ upgrade, price }: Offer, points: number): Reasoned<ShopAction> {
  return leaving(() => `Saving for ${upgrade}, at ${price} points with ${points} in hand.`);
}

export function buying(hero: Hero, { upgrade, price }: Offer, points: number, why: () => string): Reasoned<ShopAction> {
  const what = upgrade === 'Quality' ? `Quality ${hero.quality - 1}+` : upgrade;
  return {
    action: { type: 'buy', hero: hero.id, upgrade },
    why: () => `${what} for ${price} of ${counted(points, 'point')}: ${why()}.`,
  };
}

/** Works down a wish list, saving for the next thing on it if that takes no more than `patience` waves. */
export function shopFromList(
  state: State,
  player: Player,
  wishes: readonly Upgrade[],
  patience: number,
): Reasoned<ShopAction> {
  const { wave } = state.limits;
  const shopsLeft = wave <= LAST_WAVE ? LAST_WAVE - wave : Infinity;
  for (const upgrade of wishes) {
    for (const hero of player.heroes) {
      const offer = offerOf(hero, upgrade, Infinity, state.prices);
      if (offer.whyNot) continue;
      if (offer.price <= player.points)
        return buying(hero, offer, player.points, () => 'the most useful thing within their reach');
      const short = offer.price - player.points;
      if (short <= Math.min(patience * USUAL_INCOME, shopsLeft * SURE_INCOME)) return saving(offer, player.points);
    }
  }
  return keeping(player.points);
}
