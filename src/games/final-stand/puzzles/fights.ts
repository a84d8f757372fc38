/** The simulated fights that puzzles are found in. They are between small fighters, so that they can be solved to the end. */

import { actionOf } from '../../../engine/bot.ts';
import { FaceDice } from '../../../engine/dice/faces.ts';
import { must } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { copyFight } from '../advice/imagined.ts';
import { usualPlay } from '../advice/usual-play.ts';
import { bots, rules } from '../bots/bots.ts';
import { matchupInput } from '../bots/matchup.ts';
import { builtIn } from '../content/content.ts';
import type { Action } from '../model/actions.ts';
import { BACKDROPS } from '../model/fight.ts';
import { fightOf } from '../model/lookups.ts';
import { piles, waysToTake } from '../model/piles.ts';
import type { Piles, Sheet } from '../model/sheet.ts';
import type { FightInput, State } from '../model/state.ts';
import { randomCharacter, refigured, specialsOf } from '../rules/characters/character.ts';
import { randomFighter, randomGang } from '../rules/characters/opponents.ts';
import { flairRoom } from '../rules/rewards/standing.ts';
import { type Asked, askedIn, candidates } from './answers.ts';
import type { Lead } from './puzzle.ts';

type Range = readonly [least: number, most: number];

/** Whatever a fighter brings multiplies the positions, so a cast has little but what its puzzle turns on. */
export interface Casting {
  action: Range;
  energy: Range;
  chi: number;
  /** A gang has one more. */
  foeAction: Range;
  foeEnergy: Range;
  /** The most dice of each kind that the foe may have. Kicks make even a last stand dangerous to a fresh hero. */
  foeDice: Piles;
  /** The shares of heroes who bring a special and an ability, and of opponents that are gangs. */
  special: number;
  ability: number;
  gang: number;
}

export const ANY_DICE = piles(4, 4, 2);
const FOES_WITH_A_SPECIAL = 0.3;

/** The share of moves that are made at random. Fighters who never slip would meet the same few positions. */
const SLIPS = 0.3;

export function castFor(casting: Casting, random: Random): FightInput {
  const { action, energy, chi, foeAction, foeEnergy, foeDice, special, ability, gang } = casting;
  const novice = (sheet: Sheet, dice: number, most: Piles, full: Range, specials: number): Sheet => {
    const { attacks, defences } = specialsOf(sheet);
    const affordable = [...attacks.filter(({ cost }) => cost <= 2), ...defences];
    const kept = random.fraction() < specials && affordable.length > 0 ? random.pick(affordable) : null;
    return {
      ...refigured(sheet, { action: dice, energy: random.between(...full) }),
      split: random.pick(waysToTake(most, dice)),
      haze: false,
      attacks: sheet.attacks.filter((attack) => !attack.special || attack === kept),
      defences: sheet.defences.filter((defence) => defence.basic || defence === kept),
    };
  };
  const hero = novice(randomCharacter(random, builtIn), random.between(...action), ANY_DICE, energy, special);
  const foe =
    random.fraction() < gang
      ? novice(randomGang(random, builtIn), random.between(...foeAction) + 1, foeDice, foeEnergy, FOES_WITH_A_SPECIAL)
      : novice(randomFighter(random, builtIn), random.between(...foeAction), foeDice, foeEnergy, FOES_WITH_A_SPECIAL);
  const party = [{ ...hero, chi, ability: random.fraction() < ability ? hero.ability : null }];
  return { ...matchupInput({ party, opponents: [foe] }), backdrop: random.pick(BACKDROPS) };
}

/** Plays one fight, and stops before each decision. What it yields is changed by the next. */
export function* simulate(input: FightInput, random: Random): Generator<{ state: State; lead: Lead }> {
  const dice = new FaceDice(({ count }) => Array.from({ length: count }, () => random.between(1, 6)));
  const state = rules.setup(input, builtIn, dice);
  const lead: Lead = { input, dice: dice.faces.splice(0), actions: [] };
  while (fightOf(state).winner === null) {
    yield { state, lead };
    const asked = askedIn(state);
    const { seat } = asked.me;
    const action = moveOf(asked, random);
    rules.apply(state, seat, action, dice);
    lead.actions.push({ seat, action, dice: dice.faces.splice(0) });
  }
}

/** Whoever holds Chi plays as `greedy` does, and so still holds it at the end. */
function moveOf(asked: Asked, random: Random): Action {
  const { state, me } = asked;
  if (me.chi > 0) return actionOf(bots.greedy, state, me.seat, { content: builtIn, random });
  return random.fraction() < SLIPS ? random.pick(candidates(asked)) : must(usualPlay(state, me.seat));
}

/** A copy in which Flair has earned all that it can, since Standing is no part of a puzzle. */
export function withoutFlair(state: State): State {
  const copy = copyFight(state);
  for (const fighter of copy.fighters) fighter.flair += flairRoom(copy, fighter);
  return copy;
}
