import { refuse } from '../../../engine/errors.ts';
import { counted } from '../../../engine/text/words.ts';
import { copyOf, covers, fromLargest, held, largest, minus, total } from '../characters/piles.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { Piles } from '../model/sheet.ts';
import { offerAttack } from './exchange.ts';
import { canUse, NO_ABILITY, spendAbility } from './fighter.ts';
import { ask, type Play } from './play.ts';
import { spoilFlawless } from './standing.ts';

/** Perfected Stance answers a technique, which a Sucker-Punch is not. */
export function mayKeepOne(bout: Bout, victim: Fighter): boolean {
  return canUse(victim, 'Perfected Stance') && !bout.suckered;
}

/** The victim loses up to `count` moves, and the attacker goes again. */
export function forceDiscard(play: Play, bout: Bout, victim: Fighter, count: number): void {
  const { moves, orders } = victim;
  const owed = Math.min(count, total(moves));
  if (owed === 0) {
    offerAttack(play, bout);
    return;
  }
  const oneWay = owed === total(moves) || held(moves, largest(moves)) === total(moves);
  if (orders.autoDiscard || (oneWay && !mayKeepOne(bout, victim))) lose(play, bout, victim, fromLargest(moves, owed));
  else {
    bout.owed = owed;
    ask(play, bout, 'discard', victim);
  }
}

export function discard(play: Play, bout: Bout, victim: Fighter, { moves, ability }: ActionOf<'discard'>): void {
  const owed = bout.owed - (ability ? 1 : 0);
  if (ability && !mayKeepOne(bout, victim)) refuse(NO_ABILITY);
  if (total(moves) !== owed) refuse(`Discard exactly ${counted(owed, 'move')}.`);
  if (!covers(victim.moves, moves)) refuse('Only moves in hand can be discarded.');
  if (ability) spendAbility(play, victim);
  bout.owed = 0;
  lose(play, bout, victim, moves);
}

function lose(play: Play, bout: Bout, victim: Fighter, lost: Piles): void {
  if (total(lost) > 0) {
    victim.moves = minus(victim.moves, lost);
    if (!bout.suckered) spoilFlawless(victim, bout.attacker);
    play.log?.({ type: 'discarded', fighter: victim.id, lost: copyOf(lost), moves: copyOf(victim.moves) });
  }
  offerAttack(play, bout);
}
