/** Copies of a fight for the expert to play with, by the real rules. */
import type { Dice } from '../../../engine/dice/dice.ts';
import { type Possibility, possibilities } from '../../../engine/dice/enumerated.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { answerInFight, askedOf, questionFor, seatsAsked } from '../fight/answers.ts';
import { copyFighter } from '../fight/fighter.ts';
import { fightOf, foeOf } from '../fight/play.ts';
import type { Action } from '../model/actions.ts';
import type { State } from '../model/state.ts';
import { standard } from './standard.ts';
import { choosePick } from './tactics.ts';

/** A duel in the copy is not undone at its end, so that the result can be read. */
export function imagine(state: State): State {
  const fight = fightOf(state);
  const { unready, unpaired, bouts } = fight;
  return {
    ...state,
    fighters: state.fighters.map(copyFighter),
    fight: {
      ...fight,
      unready: unready.slice(),
      unpaired: unpaired.slice(),
      bouts: bouts.map((bout) => ({ ...bout })),
      before: [],
    },
  };
}

export function imagineAfter(state: State, seat: Seat, action: Action, dice: Dice): State {
  const after = imagine(state);
  answerInFight({ state: after, dice, log: undefined }, fightOf(after), seat, action);
  return after;
}

/** Every state that an action can lead to. */
export function outcomesOf(state: State, seat: Seat, action: Action): Possibility<State>[] {
  return possibilities((dice) => imagineAfter(state, seat, action, withToss(dice)));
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

/** Plays rules of thumb for everyone, in place, until the fight is over. */
export function playOn(state: State, dice: Dice): State {
  const play = { state, dice, log: undefined };
  const fight = fightOf(state);
  while (fight.winner === null) {
    const seat = must(seatsAsked(state, fight)[0]);
    const question = must(questionFor(state, fight, seat));
    const asked = askedOf(state, fight, seat, question);
    const choice =
      typeof question === 'string'
        ? choosePick(state, fight)
        : standard(state, question, asked, foeOf(state, question, asked));
    answerInFight(play, fight, seat, choice.action);
  }
  return state;
}
