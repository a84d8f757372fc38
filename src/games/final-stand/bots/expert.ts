/** Tries each answer in imagined fights, played by the real rules, and drops the worse half until one is left. */

import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import { same } from '../../../engine/json.ts';
import { percent } from '../../../engine/text/words.ts';
import { ruleOfThumb } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import type { Side } from '../model/fight.ts';
import { fightOf, membersOf, temperamentOf } from '../model/lookups.ts';
import { Endgame, isEndgame } from './endgame.ts';
import { optionsFor } from './options.ts';
import { copyAfter, decisionsFor, lead, playOn, RewindableDice, winnerOf } from './playouts.ts';
import { explained, type Tactics } from './tactics.ts';

/** Playouts for one decision of a fight of two. Larger and longer fights take more to play out, and get fewer. */
const DEFAULT_STEPS = 12_000;
/** How much each point of life left over adds to a result. It tells actions apart when nearly every playout agrees. */
const MARGIN = 0.01;

interface Trial {
  action: Action;
  score: number;
  wins: number;
}

export const expert: Tactics = (state, bout, me, foe, { random, steps }) => {
  const fight = fightOf(state);
  const habit = explained(state, me.seat, ruleOfThumb(state, bout, me, foe));
  // A tell that a cleverer bot did not keep to would be a lie.
  if (temperamentOf(me)) return habit;
  const rivals = optionsFor(state, bout, me, foe).filter((action) => !same(action, habit.action));
  // Flair is only ever put on a certain KO, which no search could improve on.
  if (rivals.length === 0 || (habit.action.type === 'attack' && habit.action.flair)) return habit;

  const allowed = steps ?? DEFAULT_STEPS / fight.party.length;
  const solved = isEndgame(state, bout, me, foe) && new Endgame(state, bout, new FastDice(random), allowed).best(state);
  if (solved && solved.chance > 0) {
    return {
      action: solved.action,
      why: () => `Has worked the round out, and wins ${percent(solved.chance)} of the time.`,
    };
  }

  const side: Side = membersOf(fight, 'party').includes(me.id) ? 'party' : 'opponents';
  const dice = new RewindableDice(random);
  // The rule of thumb comes first, so it wins a tie.
  let trials: Trial[] = [habit.action, ...rivals].map((action) => ({ action, score: 0, wins: 0 }));
  const budget = allowed / Math.ceil(Math.log2(trials.length));
  let runs = 0;
  while (trials.length > 1) {
    let decisions = decisionsFor(state, budget);
    for (let left = Math.ceil(budget / trials.length); left > 0 && decisions > 0; left--, runs++) {
      dice.skip();
      for (const trial of trials) {
        dice.rewind();
        const end = copyAfter(state, me.seat, trial.action, dice);
        decisions -= playOn(end, dice);
        const won = winnerOf(end) === side ? 1 : 0;
        trial.wins += won;
        trial.score += won + MARGIN * (side === 'party' ? lead(end) : -lead(end));
      }
    }
    trials = trials.sort((a, b) => b.score - a.score).slice(0, Math.ceil(trials.length / 2));
  }
  const { action, wins } = must(trials[0]);
  return {
    action,
    why: () => `Won ${percent(wins / runs)} of ${runs} imagined fights, the best of ${rivals.length + 1} choices.`,
  };
};
