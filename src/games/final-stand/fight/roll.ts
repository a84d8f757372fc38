/** The roll, the stances that follow it, and who attacks first. */
import { refuse } from '../../../engine/errors.ts';
import { copyOf, covers, minus, plus, total } from '../characters/piles.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { Piles } from '../model/sheet.ts';
import { offerAttack } from './exchange.ts';
import { canUse, lacksChi, NO_ABILITY, spendAbility } from './fighter.ts';
import { ask, fighterOf, fightOf, type Play, rollOff } from './play.ts';

/** A die at or above its kind's target becomes a move. */
export const TARGETS: Readonly<Piles> = { punch: 2, kick: 3, throw: 3 };
export const STANCE_PRICE = 2;

export function rollRound(play: Play, bout: Bout, first: Fighter, second: Fighter): void {
  const fight = fightOf(play.state);
  fight.rounds++;
  fight.satOut = 0;
  first.rounds++;
  second.rounds++;
  play.log?.({ type: 'round-began', fighter: second.id, foe: first.id, round: second.rounds });
  rollAction(play, first);
  rollAction(play, second);

  const secondTrails = total(second.moves) < total(first.moves);
  bout.stanceNext = secondTrails ? first.id : second.id;
  offerStance(play, bout, secondTrails ? second : first);
}

function rollAction({ dice, log }: Play, fighter: Fighter): void {
  const { id, moves, failures, dice: pool } = fighter;
  moves.punch = dice.successes(pool.punch, TARGETS.punch, 'punch', id);
  moves.kick = dice.successes(pool.kick, TARGETS.kick, 'kick', id);
  moves.throw = dice.successes(pool.throw, TARGETS.throw, 'throw', id);
  failures.punch = pool.punch - moves.punch;
  failures.kick = pool.kick - moves.kick;
  failures.throw = pool.throw - moves.throw;
  log?.({ type: 'rolled', fighter: id, dice: copyOf(pool), moves: copyOf(moves) });
}

/** The failures that the fighter's Chi could turn. */
export function affordableTurns(fighter: Fighter): number {
  return Math.min(total(fighter.failures), Math.floor(fighter.chi / STANCE_PRICE));
}

function offerStance(play: Play, bout: Bout, fighter: Fighter): void {
  const able = affordableTurns(fighter) > 0 || (total(fighter.failures) > 0 && canUse(fighter, 'Hidden Reserves'));
  if (able && !fighter.orders.skipStance) ask(play, bout, 'stance', fighter);
  else afterStance(play, bout);
}

export function takeStance(play: Play, bout: Bout, fighter: Fighter, stance: ActionOf<'stance'>): void {
  const { turn, ability, words } = stance;
  const paid = total(turn) - (ability ? 1 : 0);
  if (!covers(fighter.failures, turn)) refuse('Only a die that failed can be turned, and only into its own kind.');
  if (ability && !canUse(fighter, 'Hidden Reserves')) refuse(NO_ABILITY);
  if (paid < 0) refuse('Choose a failure for Hidden Reserves to turn.');
  if (paid * STANCE_PRICE > fighter.chi) refuse(lacksChi(fighter, paid * STANCE_PRICE));

  if (total(turn) > 0) {
    fighter.chi -= paid * STANCE_PRICE;
    fighter.moves = plus(fighter.moves, turn);
    fighter.failures = minus(fighter.failures, turn);
    if (ability) spendAbility(play, fighter);
    const { id, moves, chi } = fighter;
    play.log?.({ type: 'stance', fighter: id, turned: total(turn), moves: copyOf(moves), chi, words });
  }
  afterStance(play, bout);
}

function afterStance(play: Play, bout: Bout): void {
  const { state, log } = play;
  const { first, second, stanceNext } = bout;
  if (stanceNext !== null) {
    bout.stanceNext = null;
    offerStance(play, bout, fighterOf(state, stanceNext));
    return;
  }
  const lead = total(fighterOf(state, first).moves) - total(fighterOf(state, second).moves);
  bout.attacker = lead === 0 ? rollOff(play, [first, second], 'attack') : lead > 0 ? first : second;
  log?.({ type: 'initiative', fighter: bout.attacker, foe: bout.attacker === first ? second : first });
  offerAttack(play, bout);
}
