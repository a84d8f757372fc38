/** A blow that was not stopped: softening it, its damage, and the KO. */
import { must, refuse } from '../../../engine/errors.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Blow, Bout, Fighter } from '../model/fight.ts';
import type { State } from '../model/state.ts';
import { forceDiscard } from './discard.ts';
import { endRound } from './exchange.ts';
import {
  canUse,
  gangMembers,
  isGang,
  NO_ABILITY,
  powerUp,
  powerUpRoom,
  spendAbility,
  whyNotPowerUp,
} from './fighter.ts';
import { ask, fighterOf, type Play } from './play.ts';
import { award, awardVictory, fightsForStanding, flairRoom, STANDING, spoilFlawless } from './standing.ts';

export const OPTIMISM_SOAK = 2;
const CONFIDENT_SOAK = 1;

export function canSurvive(victim: Fighter, damage: number): boolean {
  return damage < victim.energy + powerUpRoom(victim);
}

export function isOrderedTaken(victim: Fighter, { damage }: Blow): boolean {
  return damage < victim.orders.takeUnder && damage < victim.energy;
}

/** The damage that the victim's ability would prevent. Tireless Optimism is only ever in place of a defence. */
export function soakOf(victim: Fighter, inPlaceOfDefence: boolean): number {
  if (canUse(victim, 'Confident Manner')) return CONFIDENT_SOAK;
  return inPlaceOfDefence && canUse(victim, 'Tireless Optimism') ? OPTIMISM_SOAK : 0;
}

/** Asks the victim if the answer could matter, and always if it could prevent a KO. */
export function offerBrace(play: Play, bout: Bout, striker: Fighter, victim: Fighter): void {
  const blow = must(bout.blow);
  const soak = soakOf(victim, false);
  const matters = blow.damage >= victim.energy || (soak > 0 && !isOrderedTaken(victim, blow));
  if (matters && canSurvive(victim, blow.damage - soak)) ask(play, bout, 'brace', victim);
  else land(play, bout, striker, victim, 0);
}

export function take(play: Play, bout: Bout, victim: Fighter, striker: Fighter, taken: ActionOf<'take'>): void {
  const { ability, powerUp: chi = 0, words } = taken;
  const soak = ability ? soakOf(victim, bout.step === 'defend') : 0;
  const why = ability && soak === 0 ? NO_ABILITY : whyNotPowerUp(victim, chi);
  if (why) refuse(why);
  powerUp(play, victim, chi);
  if (ability) spendAbility(play, victim);
  land(play, bout, striker, victim, soak, words);
}

function land(play: Play, bout: Bout, striker: Fighter, victim: Fighter, soak: number, words?: string): void {
  const blow = must(bout.blow);
  const damage = Math.max(0, blow.damage - soak);
  const before = victim.energy;
  bout.blow = null;
  victim.energy = Math.max(0, before - damage);
  if (damage > 0) spoilFlawless(victim, striker.id);
  play.log?.({
    type: 'hit',
    fighter: victim.id,
    foe: striker.id,
    technique: striker.sheet.attacks[blow.technique]?.name ?? null,
    kind: striker.sheet.attacks[blow.technique]?.kind ?? null,
    damage,
    energy: victim.energy,
    dropped: isGang(victim) ? gangMembers(before) - gangMembers(victim.energy) : 0,
    words,
  });

  if (blow.flair > 0) {
    const earned = Math.min(blow.flair, flairRoom(play.state, striker));
    striker.flair += earned;
    award(play, striker, 'flair', earned);
  }
  if (victim.energy === 0) knockOut(play, bout, striker, victim);
  else forceDiscard(play, bout, victim, soak > 0 && damage === 0 ? 0 : blow.movesLost);
}

function knockOut(play: Play, bout: Bout, striker: Fighter, victim: Fighter): void {
  striker.determined = victim.determined = false;
  play.log?.({ type: 'knocked-out', fighter: victim.id, foe: striker.id });
  if (fightsForStanding(play.state, victim)) award(play, victim, 'knockouts', STANDING.knockedOut);
  if (canUse(victim, 'Dogged Tenacity')) ask(play, bout, 'rise', victim);
  else rise(play, bout, victim, striker, false);
}

/** Either way, the round is over. */
export function rise(play: Play, bout: Bout, victim: Fighter, striker: Fighter, up: boolean, words?: string): void {
  if (up) {
    victim.energy = 1;
    spendAbility(play, victim, words);
  } else {
    putOut(play.state, victim);
    if (victim.side === 'opponents') {
      victim.felledBy = striker.id;
      awardVictory(play, striker, victim);
    }
  }
  endRound(play, bout);
}

/** Takes a fighter out of the fight, which frees whoever it was paired with. */
export function putOut(state: State, fighter: Fighter): void {
  fighter.down = true;
  if (fighter.foe !== null) fighterOf(state, fighter.foe).foe = null;
  fighter.foe = null;
}
