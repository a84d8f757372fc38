/** The GM's last word on numbers, sheets and who is in the party. */

import { refuse } from '../../../engine/errors.ts';
import { unusedName } from '../../../engine/text/words.ts';
import type { Overrulable } from '../model/actions.ts';
import { MAX_NAME } from '../model/bounds.ts';
import type { Fight, Fighter } from '../model/fight.ts';
import type { RuleContext } from '../model/game.ts';
import {
  billing,
  boutOf,
  fighterOf,
  fightOn,
  figuresOf,
  isBeforeRoll,
  partyOf,
  playerSeat,
  standingOf,
} from '../model/lookups.ts';
import type { Sheet } from '../model/sheet.ts';
import { GM, type State } from '../model/state.ts';
import { copyFighter, enterFight, newFighter, replaceSheet } from './characters/fighter.ts';
import { breakOff, forceDiscard, offerAttack } from './fighting/exchange.ts';
import { getReady } from './fighting/fight.ts';
import { putOut } from './fighting/hit.ts';
import { offerPreparation } from './fighting/prepare.ts';
import { advance } from './fighting/turns.ts';
import { award } from './rewards/standing.ts';
import { whyNotParty } from './setup.ts';
import { joinStory, leaveStory, recast } from './structure/session.ts';

const MOST_MOVES = 60;
const MOST_USES = 99;
const STILL_RISING = 'First let the fallen fighter decide whether to get up.';

export function overrule(context: RuleContext, fighter: Fighter, what: Overrulable, value: number): void {
  const fight = fightOn(context.state);
  const fighting = fight !== null && [...fight.party, ...fight.opponents].includes(fighter.id);
  const bout = fight ? boutOf(fight, fighter) : undefined;
  const record = (was: number): void =>
    context.log?.({
      type: 'overruled',
      fighter: fighter.id,
      what,
      was,
      value,
      figures: context.state.fighters.map(figuresOf),
    });
  if (value < 0 && what !== 'standing') refuse('Only Standing can be below 0.');

  switch (what) {
    case 'standing':
      record(standingOf(fighter));
      award(context, fighter, 'overruled', value - standingOf(fighter));
      return;
    case 'energy': {
      if (value === 0 && !fighting) refuse('Outside a fight, energy is at least 1.');
      if (bout?.step === 'rise') refuse(STILL_RISING);
      const withdrawn = fighting && value === 0;
      const was = swapIn(fighter, 'energy', value);
      if (withdrawn) withdraw(context.state, fight, fighter);
      record(was);
      if (withdrawn) fightOnWithout(context, fighter);
      else if (fighting) revive(context, fighter);
      return;
    }
    case 'full':
    case 'chi':
    case 'abilityUses':
      if (what === 'full' && value === 0) refuse('Full energy is at least 1.');
      if (what === 'abilityUses' && value > MOST_USES) refuse(`An ability has at most ${MOST_USES} uses.`);
      if (what === 'abilityUses' && bout?.step === 'rise') refuse(STILL_RISING);
      record(swapIn(fighter, what, value));
      break;
    default:
      if (!bout || isBeforeRoll(bout)) refuse('There are no moves until the dice are rolled.');
      if (value + fighter.failures[what] > MOST_MOVES) refuse(`A pile holds at most ${MOST_MOVES} dice.`);
      record(swapIn(fighter.moves, what, value));
  }
  askAgain(context, fighter);
}

/** Returns the number that was there. */
function swapIn<Key extends string>(holder: Record<NoInfer<Key>, number>, key: Key, value: number): number {
  const was = holder[key];
  holder[key] = value;
  return was;
}

/** A question may have lost its answers along with the number that was changed. */
function askAgain(context: RuleContext, fighter: Fighter): void {
  const fight = fightOn(context.state);
  const bout = fight && boutOf(fight, fighter);
  if (bout?.asked !== fighter.id) return;
  if (bout.step === 'attack') offerAttack(context, bout);
  else if (bout.step === 'discard') forceDiscard(context, bout, fighter, bout.owed);
  advance(context);
}

/** Out of the fight with no KO, so no Standing changes hands. */
function withdraw(state: State, fight: Fight, fighter: Fighter): void {
  const bout = boutOf(fight, fighter);
  if (bout?.step === 'rise') putOut(state, fighterOf(state, bout.asked));
  if (bout) breakOff(state, bout);
  putOut(state, fighter);
  if (fight.pick && [fight.pick.by, ...fight.pick.options].includes(fighter.id)) fight.pick = null;
}

function fightOnWithout(context: RuleContext, fighter: Fighter): void {
  getReady(context, fighter);
  advance(context);
}

function revive(context: RuleContext, fighter: Fighter): void {
  fighter.down = false;
  fighter.felledBy = null;
  advance(context);
}

export function editSheet(context: RuleContext, fighter: Fighter, sheet: Sheet): void {
  const fight = fightOn(context.state);
  if (fight && boutOf(fight, fighter)?.blow) refuse('A sheet cannot change while a blow is in the air.');
  if (fighter.side === 'party') checkNewcomer(context, sheet, fighter);
  replaceSheet(fighter, sheet);
  context.log?.({ type: 'sheet-edited', fighter: billing(fighter), figures: [figuresOf(fighter)] });
}

function checkNewcomer({ state }: RuleContext, sheet: Sheet, replacing?: Fighter): void {
  const others = partyOf(state).filter((character) => character !== replacing);
  const why = whyNotParty([...others.map((other) => other.sheet), sheet]);
  if (why) refuse(why);
}

/** The sheet, under a name that nobody else in the party has. */
function admitted(context: RuleContext, sheet: Sheet, replacing?: Fighter): Sheet {
  checkNewcomer(context, sheet, replacing);
  const names = partyOf(context.state).flatMap((other) => (other === replacing ? [] : other.sheet.name));
  return { ...sheet, name: unusedName(sheet.name, names, MAX_NAME) };
}

/** The newcomer has a seat at once, and fights from the next fight. */
export function enrol(context: RuleContext, sheet: Sheet, computer: boolean): void {
  const { state } = context;
  const seat = playerSeat(state.fighters.filter(({ side }) => side === 'party').length);
  const character = newFighter(seat, 'party', seat, admitted(context, sheet), computer);
  state.fighters.push(character);
  context.log?.({ type: 'enrolled', fighter: billing(character) });
  if (state.story) joinStory(state.story, character);
}

/** A character who has rolled in a fight sees it out. */
export function replaceable(state: State): Fighter[] {
  if (state.tournament) return [];
  if (!fightOn(state)) return state.story ? partyOf(state) : [];
  return partyOf(state).filter(({ rounds, down }) => rounds === 0 && !down);
}

/** The newcomer plays at once. Standing, spent claims and the place in a fight go with the seat. */
export function replace(context: RuleContext, character: Fighter, sheet: Sheet): void {
  const { state } = context;
  const { id, standing, claimed, challenged, foe } = character;
  const newcomer = newFighter(id, 'party', id, admitted(context, sheet, character), false);
  enterFight(newcomer);
  Object.assign(character, newcomer, { standing, claimed, challenged, foe });
  state.claims = state.claims.filter(({ fighter }) => fighter !== id);
  context.log?.({ type: 'replaced', fighter: billing(character), figures: [figuresOf(character)] });
  if (state.story) recast(state.story, character);

  const fight = fightOn(state);
  if (!fight) return;
  fight.before = fight.before.map((duellist) => (duellist.id === id ? copyFighter(character) : duellist));
  const bout = boutOf(fight, character);
  if (bout) offerPreparation(context, bout);
}

export function retire(context: RuleContext, character: Fighter): void {
  const { state } = context;
  const fight = fightOn(state);
  character.retired = true;
  for (const lent of state.fighters) if (lent !== character && lent.seat === character.seat) lent.seat = GM;
  const fighting = fight?.party.includes(character.id) ? fight : null;
  if (fighting) withdraw(state, fighting, character);
  context.log?.({ type: 'retired', fighter: character.id, figures: state.fighters.map(figuresOf) });
  if (fighting) fightOnWithout(context, character);
  if (state.story) leaveStory(context, state.story, character);
}
