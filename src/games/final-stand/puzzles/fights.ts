/** The simulated fights that puzzles are found in. They are between small fighters, so that they can be solved to the end. */

import { actionOf } from '../../../engine/bot.ts';
import { FaceDice } from '../../../engine/dice/faces.ts';
import { must } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { copyFight } from '../advice/imagined.ts';
import { usualPlay } from '../advice/usual-play.ts';
import { bots, rules } from '../bots/bots.ts';
import { matchupInput } from '../bots/simulation.ts';
import { builtIn } from '../content/content.ts';
import type { Action } from '../model/actions.ts';
import { BACKDROPS } from '../model/fight.ts';
import { fightOf } from '../model/lookups.ts';
import { piles, waysToTake } from '../model/piles.ts';
import type { Sheet } from '../model/sheet.ts';
import type { FightInput, State } from '../model/state.ts';
import { randomCharacter, refigured, specialsOf } from '../rules/characters/character.ts';
import { randomFighter, randomGang } from '../rules/characters/opponents.ts';
import { flairRoom } from '../rules/rewards/standing.ts';
import { type Asked, askedIn, candidates } from './answers.ts';
import type { Lead, PuzzleKind } from './puzzle.ts';

interface Casting {
  action: readonly [least: number, most: number];
  chi: number;
  /** The shares of heroes who bring a special and an ability, and of opponents that are gangs. */
  special: number;
  ability: number;
  gang: number;
}

/** Whatever a fighter brings multiplies the positions, so each kind has little but what it turns on. */
const CASTINGS: Record<PuzzleKind, Casting> = {
  attack: { action: [3, 4], chi: 0, special: 0.6, ability: 0.15, gang: 0.6 },
  defence: { action: [3, 4], chi: 0, special: 0.4, ability: 0.15, gang: 0.5 },
  burn: { action: [1, 1], chi: 0, special: 0.3, ability: 0, gang: 1 },
  chi: { action: [2, 3], chi: 1, special: 0.2, ability: 0, gang: 0.7 },
  initiative: { action: [2, 2], chi: 2, special: 0, ability: 0, gang: 0 },
};

/** The share of moves that are made at random. Fighters who never slip would meet the same few positions. */
const SLIPS = 0.3;

export function castFor(kind: PuzzleKind, random: Random): FightInput {
  const { action, chi, special, ability, gang } = CASTINGS[kind];
  const novice = (sheet: Sheet, dice: number, schooled: boolean): Sheet => {
    const { attacks, defences } = specialsOf(sheet);
    const affordable = [...attacks.filter(({ cost }) => cost <= 2), ...defences];
    const kept = schooled && affordable.length > 0 ? random.pick(affordable) : null;
    return {
      ...refigured(sheet, { action: dice, energy: random.between(5, 9) }),
      split: random.pick(waysToTake(piles(dice, dice, 1), dice)),
      haze: false,
      attacks: sheet.attacks.filter((attack) => !attack.special || attack === kept),
      defences: sheet.defences.filter((defence) => defence.basic || defence === kept),
    };
  };
  const hero = novice(randomCharacter(random, builtIn), random.between(...action), random.fraction() < special);
  const foe =
    random.fraction() < gang
      ? novice(randomGang(random, builtIn), random.between(3, 4), false)
      : novice(randomFighter(random, builtIn), 2, false);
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
