/** Copies of a fight for the expert to play with, by the real rules. */

import type { Dice } from '../../../engine/dice/dice.ts';
import { type Possibility, possibilities } from '../../../engine/dice/enumerated.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { copyFight } from '../advice/imagined.ts';
import { choosePick, ruleOfThumb } from '../advice/usual-play.ts';
import { lifeOf, type Weights, WORTH } from '../advice/worth.ts';
import type { Action } from '../model/actions.ts';
import type { Side } from '../model/fight.ts';
import { fighterOf, fightOf, foeOf, membersOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { answerInFight, askedOf, questionFor, seatsAsked } from '../rules/fighting/answers.ts';

export function copyAfter(state: State, seat: Seat, action: Action, dice: Dice): State {
  const after = copyFight(state);
  answerInFight({ state: after, dice, log: undefined }, fightOf(after), seat, action);
  return after;
}

/** Every state that an action can lead to. */
export function outcomesOf(state: State, seat: Seat, action: Action): Possibility<State>[] {
  return possibilities((dice) => copyAfter(state, seat, action, withToss(dice)));
}

/** A roll-off between two could go on for ever, so it is settled by the fair toss that it amounts to. */
function withToss(dice: Dice): Dice {
  let rolled = 0;
  return {
    test: (need, purpose, roller) => dice.test(need, purpose, roller),
    successes: (count, need, purpose, roller) => dice.successes(count, need, purpose, roller),
    grade: (needs, purpose, roller) => dice.grade(needs, purpose, roller),
    face: (purpose, roller) => (rolled++ % 2 === 0 ? 3 : dice.test(4, purpose, roller) ? 6 : 1),
  };
}

/** Decisions for each character. An ordinary fight takes about 25, and hardly ever 75. */
const LENGTH_ALLOWED = 50;
const LONGEST = 250;
/** No Way has more attacks. Weighing a longer list takes time in proportion to its square. */
const USUAL_ATTACKS = 16;

/** The decisions of play that so many playouts of this fight may take between them. */
export function decisionsFor(state: State, playouts: number): number {
  return playouts * LENGTH_ALLOWED * scaleOf(state);
}

function scaleOf(state: State): number {
  let attacks = USUAL_ATTACKS;
  for (const { sheet } of state.fighters) attacks = Math.max(attacks, sheet.attacks.length);
  return fightOf(state).party.length * (USUAL_ATTACKS / attacks) ** 2;
}

/** The party's life less the opponents'. */
export function lead(state: State): number {
  let sum = 0;
  for (const id of membersOf(fightOf(state), 'party')) sum += lifeOf(fighterOf(state, id));
  for (const id of membersOf(fightOf(state), 'opponents')) sum -= lifeOf(fighterOf(state, id));
  return sum;
}

/** A playout that was cut short goes to whoever is ahead. */
export function winnerOf(state: State): Side {
  return fightOf(state).winner ?? (lead(state) > 0 ? 'party' : 'opponents');
}

/** A fighter whose rules of thumb have other weights than the standard bot's. */
export interface Styled {
  id: string;
  weights: Weights;
}

/** Plays rules of thumb for everyone, in place, until the fight is over or has gone on too long. Counts the decisions. */
export function playOn(state: State, dice: Dice, styled?: Styled): number {
  const context = { state, dice, log: undefined };
  const fight = fightOf(state);
  const longest = LONGEST * scaleOf(state);
  let decisions = 0;
  for (; fight.winner === null && decisions < longest; decisions++) {
    const seat = must(seatsAsked(state, fight)[0]);
    const question = must(questionFor(state, fight, seat));
    const asked = askedOf(state, fight, seat, question);
    const action: Action =
      question === 'ready'
        ? { type: 'ready' }
        : typeof question === 'string'
          ? choosePick(state, fight)
          : ruleOfThumb(
              state,
              question,
              asked,
              foeOf(state, question, asked),
              asked.id === styled?.id ? styled.weights : WORTH,
            );
    answerInFight(context, fight, seat, action);
  }
  return decisions;
}
