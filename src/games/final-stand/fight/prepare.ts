/** Before the roll: Drunken Haze, Realign, Burn, Power Up, Meditation and Double Team. */
import { refuse } from '../../../engine/errors.ts';
import { apportion, copyOf, NONE, plus, slashed, total } from '../characters/piles.ts';
import type { ActionOf } from '../model/actions.ts';
import { MAX_ACTION, MAX_FIGURE } from '../model/bounds.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import type { Piles } from '../model/sheet.ts';
import {
  canUse,
  gangMembers,
  isGang,
  lacksChi,
  NO_ABILITY,
  powerUp,
  powerUpRoom,
  spendAbility,
  whyNotPowerUp,
} from './fighter.ts';
import { ask, fighterOf, fightOf, foeOf, type Play } from './play.ts';
import { rollRound } from './roll.ts';

export const REALIGN_PRICE = 2;
export const MEDITATION_ENERGY = 2;
const DOUBLE_TEAM_DICE = 2;
const HAZE_DICE = 3;

type Roll = ActionOf<'roll'>;
const PLAIN_ROLL: Roll = { type: 'roll' };

export function startBout(play: Play, first: Fighter, second: Fighter): void {
  const bout: Bout = {
    first: first.id,
    second: second.id,
    step: 'prepare',
    asked: first.id,
    ticket: 0,
    attacker: first.id,
    stanceNext: null,
    blow: null,
    owed: 0,
    passes: 0,
    attacked: false,
    suckered: false,
  };
  fightOf(play.state).bouts.push(bout);
  offerPreparation(play, bout);
}

/** A character is always asked, since that is the click that starts the round. */
function offerPreparation(play: Play, bout: Bout): void {
  const first = fighterOf(play.state, bout.first);
  const fighter = first.prepared ? fighterOf(play.state, bout.second) : first;
  if (fighter.prepared) rollRound(play, bout, first, fighter);
  else if (fighter.sheet.haze && total(fighter.dice) === 0) ask(play, bout, 'haze', foeOf(play.state, bout, fighter));
  else if (fighter.side === 'party' || hasChoice(fighter)) ask(play, bout, 'prepare', fighter);
  else prepare(play, bout, fighter, PLAIN_ROLL);
}

function hasChoice(fighter: Fighter): boolean {
  return (
    mayBurn(fighter, 2) ||
    mayRealign(fighter) ||
    hasAbilityBeforeRoll(fighter) ||
    powerUpRoom(fighter) > 0 ||
    hazeLeftOver(fighter) > 0
  );
}

function actionOf(fighter: Fighter): number {
  return isGang(fighter) ? Math.min(MAX_ACTION, gangMembers(fighter.energy)) : fighter.sheet.action;
}

/** The dice of a Drunken fighter that the opponent places. */
export function hazeCount(drunk: Fighter): number {
  return Math.min(HAZE_DICE, actionOf(drunk));
}

/** The dice of its action that a Drunken fighter places itself. */
export function hazeLeftOver(fighter: Fighter): number {
  return fighter.sheet.haze ? Math.max(0, actionOf(fighter) - total(fighter.dice)) : 0;
}

export function placeHaze(play: Play, bout: Bout, placer: Fighter, drunk: Fighter, dice: Piles): void {
  if (total(dice) !== hazeCount(drunk)) refuse(`Place exactly ${hazeCount(drunk)} of ${drunk.sheet.name}'s dice.`);
  drunk.dice = copyOf(dice);
  play.log?.({ type: 'haze', fighter: placer.id, foe: drunk.id, dice: copyOf(dice) });
  offerPreparation(play, bout);
}

export function mayBurn(fighter: Fighter, amount: number): boolean {
  return amount === 0 || (!isGang(fighter) && fighter.energy > amount);
}

export function mayRealign(fighter: Fighter): boolean {
  return !fighter.sheet.haze && fighter.chi >= REALIGN_PRICE;
}

export function hasAbilityBeforeRoll(fighter: Fighter): boolean {
  return canUse(fighter, 'Meditation') || canUse(fighter, 'Double Team');
}

/** The dice that are placed before the owner has any say. */
export function fixedDice(fighter: Fighter, split: Piles): Piles {
  if (fighter.sheet.haze) return fighter.dice;
  return isGang(fighter) ? apportion(actionOf(fighter), split) : split;
}

export function freeDice(fighter: Fighter, roll: Roll): number {
  const doubled = roll.ability && fighter.sheet.ability === 'Double Team';
  return hazeLeftOver(fighter) + (roll.burn ?? 0) + (doubled ? DOUBLE_TEAM_DICE : 0);
}

export function diceToRoll(fighter: Fighter, roll: Roll): Piles {
  const split = roll.realign ?? fighter.split;
  const free = freeDice(fighter, roll);
  return plus(fixedDice(fighter, split), roll.place ?? (free > 0 ? apportion(free, split) : NONE));
}

export function energyAtRoll(fighter: Fighter, roll: Roll): number {
  const meditated = roll.ability && fighter.sheet.ability === 'Meditation';
  return fighter.energy + (roll.powerUp ?? 0) + (meditated ? MEDITATION_ENERGY : 0) - (roll.burn ?? 0);
}

export function rollPrice(roll: Roll): number {
  return (roll.powerUp ?? 0) + (roll.realign ? REALIGN_PRICE : 0);
}

export function whyNotSplit(fighter: Fighter, split: Piles): string | null {
  const { haze, action } = fighter.sheet;
  if (haze) return 'A Drunken fighter has no fixed split.';
  if (total(split) !== action) return `The new split adds up to ${total(split)}, but the action is ${action}.`;
  const unchanged = split.punch === fighter.split.punch && split.kick === fighter.split.kick;
  return unchanged ? `The split is already ${slashed(split)}.` : null;
}

export function whyNotRoll(fighter: Fighter, roll: Roll): string | null {
  if (roll.ability && !hasAbilityBeforeRoll(fighter)) return NO_ABILITY;
  if (roll.burn && isGang(fighter)) return 'A gang cannot Burn.';
  if (energyAtRoll(fighter, roll) < 1) return 'Burn must leave at least 1 energy.';
  if (rollPrice(roll) > fighter.chi) return lacksChi(fighter, rollPrice(roll));
  if (roll.place && total(roll.place) !== freeDice(fighter, roll)) {
    return `There are ${freeDice(fighter, roll)} dice to place, not ${total(roll.place)}.`;
  }
  return whyNotPowerUp(fighter, roll.powerUp ?? 0) ?? (roll.realign ? whyNotSplit(fighter, roll.realign) : null);
}

export function prepare(play: Play, bout: Bout, fighter: Fighter, roll: Roll): void {
  const why = whyNotRoll(fighter, roll);
  if (why) refuse(why);
  const { realign, burn = 0, ability, words } = roll;
  fighter.dice = diceToRoll(fighter, roll);
  fighter.prepared = true;

  // The player's words go with the last thing done.
  powerUp(play, fighter, roll.powerUp ?? 0, burn || ability || realign ? undefined : words);
  if (realign) {
    fighter.chi -= REALIGN_PRICE;
    resplit(play, fighter, realign, 'realign', burn || ability ? undefined : words);
  }
  if (ability) {
    if (fighter.sheet.ability === 'Meditation')
      fighter.energy = Math.min(MAX_FIGURE, fighter.energy + MEDITATION_ENERGY);
    spendAbility(play, fighter, burn ? undefined : words);
  }
  if (burn) {
    fighter.energy -= burn;
    play.log?.({ type: 'burned', fighter: fighter.id, amount: burn, energy: fighter.energy, words });
  }
  offerPreparation(play, bout);
}

export function resplit(
  { log }: Play,
  fighter: Fighter,
  split: Piles,
  how: 'realign' | 'montage',
  words?: string,
): void {
  fighter.split = copyOf(split);
  log?.({ type: 'resplit', fighter: fighter.id, split: copyOf(split), how, words });
}
