/** Whose attack it is, and when the round is over. */
import { refuse } from '../../../engine/errors.ts';
import { total } from '../characters/piles.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { State } from '../model/state.ts';
import { canUse, leaveRound } from './fighter.ts';
import { ask, fighterOf, fightOf, foeOf, type Play } from './play.ts';

/** Two passes in a row have ended the round, and only an Old Master's free attack can open it again. */
export function isLastChance(bout: Bout): boolean {
  return bout.passes >= 2;
}

export function offerAttack(play: Play, bout: Bout): void {
  let attacker = fighterOf(play.state, bout.attacker);
  let defender = foeOf(play.state, bout, attacker);
  while (!isLastChance(bout) && total(attacker.moves) === 0) {
    play.log?.({ type: 'passed', fighter: attacker.id, forced: true });
    bout.passes++;
    const passer = attacker;
    attacker = defender;
    defender = passer;
  }
  const next = !isLastChance(bout) || hasFreeAttack(attacker) ? attacker : hasFreeAttack(defender) ? defender : null;
  if (next) {
    bout.attacker = next.id;
    ask(play, bout, 'attack', next);
  } else endRound(play, bout);
}

function hasFreeAttack(fighter: Fighter): boolean {
  return canUse(fighter, 'Experienced Technique') && !fighter.waived;
}

export function whyNotPass(state: State, bout: Bout): string | null {
  const stalled = !bout.attacked && !isLastChance(bout) && fighterOf(state, bout.first).stalled;
  return stalled ? 'Nobody attacked last round, so someone must attack before anyone passes.' : null;
}

export function pass(play: Play, bout: Bout, attacker: Fighter, defender: Fighter): void {
  const why = whyNotPass(play.state, bout);
  if (why) refuse(why);
  if (!isLastChance(bout)) play.log?.({ type: 'passed', fighter: attacker.id, forced: false });
  bout.passes++;
  bout.suckered = false;
  bout.attacker = defender.id;
  attacker.waived = isLastChance(bout);
  offerAttack(play, bout);
}

export function endRound(play: Play, bout: Bout): void {
  play.log?.({ type: 'round-ended', fighter: bout.second, foe: bout.first });
  fighterOf(play.state, bout.first).stalled = !bout.attacked;
  breakOff(play.state, bout);
}

/** Leftover moves are gone. */
export function breakOff(state: State, bout: Bout): void {
  leaveRound(fighterOf(state, bout.first));
  leaveRound(fighterOf(state, bout.second));
  dropBout(state, bout);
}

export function dropBout(state: State, bout: Bout): void {
  const fight = fightOf(state);
  fight.bouts = fight.bouts.filter((other) => other !== bout);
}
