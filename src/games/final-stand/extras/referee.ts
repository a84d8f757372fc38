/** The GM's last word on numbers, sheets and who is in the party. */

import { refuse } from '../../../engine/errors.ts';
import { unusedName } from '../../../engine/text/words.ts';
import { getReady } from '../fight/begin.ts';
import { forceDiscard } from '../fight/discard.ts';
import { breakOff, offerAttack } from '../fight/exchange.ts';
import { billing, newFighter, partyOf, replaceSheet } from '../fight/fighter.ts';
import { putOut } from '../fight/hit.ts';
import { boutOf, fighterOf, fightOn, type Play } from '../fight/play.ts';
import { award, standingOf } from '../fight/standing.ts';
import { advance } from '../fight/turns.ts';
import type { Overrulable } from '../model/actions.ts';
import { MAX_NAME } from '../model/bounds.ts';
import type { Fight, Fighter } from '../model/fight.ts';
import type { Sheet } from '../model/sheet.ts';
import { GM } from '../model/state.ts';
import { playerSeat, whyNotParty } from '../setup.ts';
import { joinStory, leaveStory } from '../story/session.ts';

const MOST_MOVES = 60;
const MOST_USES = 99;

export function overrule(play: Play, fighter: Fighter, what: Overrulable, value: number): void {
  const fight = fightOn(play.state);
  const fighting = fight !== null && [...fight.party, ...fight.opponents].includes(fighter.id);
  const bout = fight ? boutOf(fight, fighter) : undefined;
  const record = (was: number): void => play.log?.({ type: 'overruled', fighter: fighter.id, what, was, value });
  if (value < 0 && what !== 'standing') refuse('Only Standing can be below 0.');

  switch (what) {
    case 'standing':
      record(standingOf(fighter));
      award(play, fighter, 'overruled', value - standingOf(fighter));
      return;
    case 'energy':
      if (value === 0 && !fighting) refuse('Outside a fight, energy is at least 1.');
      if (bout?.step === 'rise') refuse('First let the fallen fighter decide whether to get up.');
      record(fighter.energy);
      fighter.energy = value;
      if (fighting && value === 0) withdraw(play, fight, fighter);
      else if (fighting) revive(play, fighter);
      return;
    case 'full':
    case 'chi':
    case 'abilityUses':
      if (what === 'full' && value === 0) refuse('Full energy is at least 1.');
      if (what === 'abilityUses' && value > MOST_USES) refuse(`An ability has at most ${MOST_USES} uses.`);
      if (what === 'abilityUses' && bout?.step === 'rise')
        refuse('First let the fallen fighter decide whether to get up.');
      record(fighter[what]);
      fighter[what] = value;
      break;
    default:
      if (!bout || bout.step === 'prepare' || bout.step === 'haze')
        refuse('There are no moves until the dice are rolled.');
      if (value + fighter.failures[what] > MOST_MOVES) refuse(`A pile holds at most ${MOST_MOVES} dice.`);
      record(fighter.moves[what]);
      fighter.moves[what] = value;
  }
  askAgain(play, fighter);
}

/** A question may have lost its answers along with the number that was changed. */
function askAgain(play: Play, fighter: Fighter): void {
  const fight = fightOn(play.state);
  const bout = fight && boutOf(fight, fighter);
  if (bout?.asked !== fighter.id) return;
  if (bout.step === 'attack') offerAttack(play, bout);
  else if (bout.step === 'discard') forceDiscard(play, bout, fighter, bout.owed);
  advance(play);
}

/** Out of the fight with no KO, so no Standing changes hands. */
function withdraw(play: Play, fight: Fight, fighter: Fighter): void {
  const bout = boutOf(fight, fighter);
  if (bout?.step === 'rise') putOut(play.state, fighterOf(play.state, bout.asked));
  if (bout) breakOff(play.state, bout);
  putOut(play.state, fighter);
  if (fight.pick && [fight.pick.by, ...fight.pick.options].includes(fighter.id)) fight.pick = null;
  getReady(play, fighter);
  advance(play);
}

function revive(play: Play, fighter: Fighter): void {
  fighter.down = false;
  fighter.felledBy = null;
  advance(play);
}

export function editSheet(play: Play, fighter: Fighter, sheet: Sheet): void {
  const fight = fightOn(play.state);
  if (fight && boutOf(fight, fighter)?.blow) refuse('A sheet cannot change while a blow is in the air.');
  if (fighter.side === 'party') checkNewcomer(play, sheet, fighter);
  replaceSheet(fighter, sheet);
  play.log?.({ type: 'sheet-edited', fighter: billing(fighter) });
}

function checkNewcomer({ state }: Play, sheet: Sheet, replacing?: Fighter): void {
  const others = partyOf(state).filter((character) => character !== replacing);
  const why = whyNotParty([...others.map((other) => other.sheet), sheet]);
  if (why) refuse(why);
}

/** The newcomer has a seat at once, and fights from the next fight. */
export function enrol(play: Play, sheet: Sheet, computer: boolean): void {
  const { state } = play;
  checkNewcomer(play, sheet);
  const seat = playerSeat(state.fighters.filter(({ side }) => side === 'party').length);
  const name = unusedName(
    sheet.name,
    partyOf(state).map((other) => other.sheet.name),
    MAX_NAME,
  );
  const character = newFighter(seat, 'party', seat, { ...sheet, name }, computer);
  state.fighters.push(character);
  play.log?.({ type: 'enrolled', fighter: billing(character) });
  if (state.story) joinStory(state.story, character);
}

export function retire(play: Play, character: Fighter): void {
  const { state } = play;
  const fight = fightOn(state);
  character.retired = true;
  for (const lent of state.fighters) if (lent !== character && lent.seat === character.seat) lent.seat = GM;
  play.log?.({ type: 'retired', fighter: character.id });
  if (fight?.party.includes(character.id)) withdraw(play, fight, character);
  if (state.story) leaveStory(play, state.story, character);
}
