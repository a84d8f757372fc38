/** Between two matches: what Standing buys. */

import { refuse } from '../../../../engine/errors.ts';
import { costAndDamage, guardOf } from '../../content/techniques.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { figuresOf, standingOf } from '../../model/lookups.ts';
import { alike } from '../../model/piles.ts';
import type { Attack, Defence, Piles } from '../../model/sheet.ts';
import type { Tournament, Ware, WareOffer } from '../../model/tournament.ts';
import { ABILITY_USES } from '../characters/abilities.ts';
import type { Specials } from '../characters/character.ts';
import { copyFighter } from '../characters/fighter.ts';
import { whyNotSplit } from '../fighting/uses-of-chi.ts';
import { gainChi } from '../rewards/chi.ts';
import { grantReward, rewardChoices } from '../rewards/rewards.ts';
import { award } from '../rewards/standing.ts';

export function stockWares(tournament: Tournament, wares: Ware[]): void {
  Object.assign(tournament, { stage: 'break', wares, bought: [] });
}

function lessonsIn({ lesson }: Extract<Ware, { kind: 'reward' }>): Specials {
  return { attacks: lesson && 'cost' in lesson ? [lesson] : [], defences: lesson && 'need' in lesson ? [lesson] : [] };
}

function deliver(buyer: Fighter, ware: Ware): void {
  switch (ware.kind) {
    case 'rest':
      buyer.energy = Math.max(buyer.energy, Math.min(buyer.full, buyer.energy + ware.energy));
      break;
    case 'training':
      if (buyer.sheet.ability) buyer.abilityUses = Math.max(buyer.abilityUses, ABILITY_USES);
      gainChi(buyer, ware.chi);
      break;
    case 'reward':
      if (ware.reward.kind === 'chi') gainChi(buyer, ware.reward.amount);
      else grantReward(lessonsIn(ware), buyer, ware.reward, ware.choice);
  }
}

/** The fighter as it would be with this ware, or null if the ware's technique is not one that it could apply to. */
export function havingBought(buyer: Fighter, ware: Ware): Fighter | null {
  if (ware.kind === 'reward') {
    const choices = rewardChoices(lessonsIn(ware), buyer.sheet, ware.reward);
    if ((ware.choice !== undefined || choices.size > 0) && !choices.has(ware.choice ?? '')) return null;
  }
  const after = copyFighter(buyer);
  deliver(after, ware);
  return after;
}

function change(what: string, was: number, is: number): string[] {
  return was === is ? [] : [`${what} ${was} → ${is}`];
}

function costOf(technique: Attack | Defence): number {
  return 'cost' in technique ? technique.cost : technique.stake;
}

function techniqueChanges(was: Attack | Defence | undefined, is: Attack | Defence): string[] {
  if (!was) return [`${is.name}: ${'cost' in is ? costAndDamage(is) : guardOf(is)}`];
  return [
    ...change(`${is.name}: damage`, was.damage, is.damage),
    ...change(`${is.name}: cost`, costOf(was), costOf(is)),
  ];
}

/** Every figure that differs. */
function changes(before: Fighter, after: Fighter): string[] {
  const [was, is] = [before.sheet, after.sheet];
  return [
    ...(after.full === before.full
      ? change('Energy', before.energy, after.energy)
      : change('Full energy', before.full, after.full)),
    ...change('Action', was.action, is.action),
    ...change('Chi', before.chi, after.chi),
    ...change(`${was.ability} uses`, before.abilityUses, after.abilityUses),
    ...is.attacks.flatMap((attack, index) => techniqueChanges(was.attacks[index], attack)),
    ...is.defences.flatMap((defence, index) => techniqueChanges(was.defences[index], defence)),
  ];
}

export function wareOffers({ wares, bought }: Tournament, buyer: Fighter): WareOffer[] {
  const standing = standingOf(buyer);
  return wares.map((ware, index) => {
    const sold = bought.includes(index);
    const after = sold ? null : havingBought(buyer, ware);
    const effects = after ? changes(buyer, after) : [];
    const mayResplit = ware.kind === 'training' && !buyer.sheet.haze;
    const disabled =
      (sold && 'You have had this.') ||
      (effects.length === 0 && !mayResplit && 'It would change nothing.') ||
      (ware.price > Math.max(0, standing) && `That takes ${ware.price} Standing, and you have ${standing}.`);
    return { index, ware, effect: effects.join('. '), sold, disabled: disabled || null };
  });
}

export function buy(context: RuleContext, tournament: Tournament, buyer: Fighter, purchase: ActionOf<'buy'>): void {
  const { index, ware, disabled } = wareOffers(tournament, buyer)[purchase.ware] ?? refuse('That is not on offer.');
  if (disabled) refuse(disabled);
  const split = newSplit(buyer, ware, purchase.split);
  deliver(buyer, ware);
  if (split) buyer.split = split;
  tournament.bought.push(index);
  award(context, buyer, 'spent', -ware.price);
  context.log?.({ type: 'bought', fighter: buyer.id, ware, ...(split && { split }), figures: [figuresOf(buyer)] });
}

function newSplit(buyer: Fighter, ware: Ware, split: Piles | undefined): Piles | null {
  if (!split || alike(split, buyer.split)) return null;
  const why = ware.kind === 'training' ? whyNotSplit(buyer, split) : 'Only training gives a new split.';
  return why ? refuse(why) : { ...split };
}
