import { clamp } from '../../../../engine/clamp.ts';
import type { ActionOf } from '../../model/actions.ts';
import { MAX_BOOST } from '../../model/bounds.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { isGang } from '../../model/lookups.ts';
import { alike, copyOf, covers, minus, plus, slashed, total } from '../../model/piles.ts';
import type { Piles } from '../../model/sheet.ts';
import { hasAbilityAt, invoked, NO_ABILITY, spendAbility } from '../characters/abilities.ts';

export function lacksChi({ sheet, chi }: Fighter, price: number): string {
  return `That takes ${price} Chi, and ${sheet.name} has ${chi}.`;
}

// Power Up: 1 Chi for 1 energy.

/** The most Chi that Power Up can turn into energy. */
export function powerUpRoom(fighter: Fighter): number {
  return isGang(fighter) || fighter.energy === 0 ? 0 : clamp(fighter.full - fighter.energy, 0, fighter.chi);
}

export function whyNotPowerUp(fighter: Fighter, chi: number): string | null {
  if (chi === 0 || chi <= powerUpRoom(fighter)) return null;
  if (isGang(fighter)) return 'A gang cannot Power Up.';
  return chi > fighter.chi ? lacksChi(fighter, chi) : 'Power Up cannot go above full energy, or follow a KO.';
}

export function powerUp({ log }: RuleContext, fighter: Fighter, amount: number, words?: string): void {
  if (amount === 0) return;
  fighter.chi -= amount;
  fighter.energy += amount;
  log?.({ type: 'powered-up', fighter: fighter.id, amount, energy: fighter.energy, chi: fighter.chi, words });
}

// Ultimate Stance: a failed die becomes a move.

export const STANCE_PRICE = 2;

/** The failures that the fighter's Chi could turn. */
export function affordableTurns(fighter: Fighter): number {
  return Math.min(total(fighter.failures), Math.floor(fighter.chi / STANCE_PRICE));
}

type Stance = ActionOf<'stance'>;

export function stancePrice(fighter: Fighter, { turn, ability }: Stance): number {
  return (total(turn) - invoked(fighter, ability).freeTurns) * STANCE_PRICE;
}

export function whyNotStance(fighter: Fighter, stance: Stance): string | null {
  if (!covers(fighter.failures, stance.turn))
    return 'Only a die that failed can be turned, and only into its own kind.';
  if (stance.ability && !hasAbilityAt(fighter, 'after-roll')) return NO_ABILITY;
  const price = stancePrice(fighter, stance);
  if (price < 0) return `Choose a failure for ${fighter.sheet.ability} to turn.`;
  return price > fighter.chi ? lacksChi(fighter, price) : null;
}

export function turnFailures(context: RuleContext, fighter: Fighter, stance: Stance): void {
  const { turn, ability, words } = stance;
  const price = stancePrice(fighter, stance);
  fighter.chi -= price;
  fighter.moves = plus(fighter.moves, turn);
  fighter.failures = minus(fighter.failures, turn);
  if (ability) spendAbility(context, fighter);
  context.log?.({
    type: 'stance',
    fighter: fighter.id,
    turned: total(turn),
    price,
    moves: copyOf(fighter.moves),
    failures: copyOf(fighter.failures),
    chi: fighter.chi,
    words,
  });
}

// Realign Self: a new split.

export const REALIGN_PRICE = 2;

export function mayRealign(fighter: Fighter): boolean {
  return !fighter.sheet.haze && fighter.chi >= REALIGN_PRICE;
}

export function whyNotSplit(fighter: Fighter, split: Piles): string | null {
  const { haze, action } = fighter.sheet;
  if (haze) return 'A Drunken fighter has no fixed split.';
  if (total(split) !== action) return `The new split adds up to ${total(split)}, but the action is ${action}.`;
  return alike(split, fighter.split) ? `The split is already ${slashed(split)}.` : null;
}

/** At no price it is a training montage. */
export function resplit({ log }: RuleContext, fighter: Fighter, split: Piles, price: number, words?: string): void {
  const how = price > 0 ? 'realign' : 'montage';
  fighter.chi -= price;
  fighter.split = copyOf(split);
  log?.({ type: 'resplit', fighter: fighter.id, split: copyOf(split), how, price, chi: fighter.chi, words });
}

// Recharge: a spent special, once more.

/** A special's first use is free, and its n-th costs n Chi. */
export function rechargePrice(timesUsed: number | undefined): number {
  return timesUsed ? timesUsed + 1 : 0;
}

// Improvise: 1 Chi for 1 damage, on an attack or a defence.

export function improviseRoom({ chi }: Fighter): number {
  return Math.min(MAX_BOOST, chi);
}
