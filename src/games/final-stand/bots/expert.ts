/**
 * Tries each answer in imagined fights, played by the real rules, and drops the worse half until one is left. In them it goes
 * on by its own keener rules of thumb, and everyone else by the standard bot's.
 */

import type { Reasoned } from '../../../engine/bot.ts';
import { CommonDice } from '../../../engine/dice/common.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import { counted, percent } from '../../../engine/text/words.ts';
import { isSamePlay, ruleOfThumb } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import type { Fighter, Side } from '../model/fight.ts';
import { fightOf, membersOf, temperamentOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import { Endgame, isEndgame } from './endgame.ts';
import { KEEN } from './keen.ts';
import { optionsFor } from './options.ts';
import { copyAfter, decisionsFor, lead, playOn, winnerOf } from './playouts.ts';
import { standard, type Tactics } from './tactics.ts';

/** Playouts for one decision of a fight of two. Larger and longer fights take more to play out, and get fewer. */
const DEFAULT_STEPS = 12_000;
/** How much each point of life left over adds to a result. It tells actions apart when nearly every playout agrees. */
const MARGIN = 0.01;
/** In wins. Most rivals are a little worse than the rule of thumb, and the luckiest of so many leads it by a few fights. */
const HEAD_START = 4;

interface Trial {
  action: Action;
  score: number;
  wins: number;
}

export const expert: Tactics = (state, bout, me, foe, context) => {
  const { random, steps } = context;
  const usual = standard(state, bout, me, foe, context);
  // A tell that a cleverer bot did not keep to would be a lie.
  if (temperamentOf(me)) return usual;
  // Flair is only ever put on a certain KO, which no search could improve on.
  if (usual.action.type === 'attack' && usual.action.flair) return usual;
  const options = [ruleOfThumb(state, bout, me, foe, KEEN), usual.action, ...optionsFor(state, bout, me, foe)].filter(
    (action, place, all) => !all.slice(0, Math.min(2, place)).some((habit) => isSamePlay(action, habit)),
  );
  if (options.length === 1) return usual;

  const allowed = steps ?? DEFAULT_STEPS / fightOf(state).party.length;
  const solved = isEndgame(state, bout, me, foe) && new Endgame(state, bout, new FastDice(random), allowed).best(state);
  if (solved && solved.chance > 0) {
    return {
      action: solved.action,
      why: () => `Has worked the round out, and wins ${percent(solved.chance)} of the time.`,
    };
  }
  return bestOf(options, state, me, allowed, new CommonDice(random.seed()));
};

/** The first option is the rule of thumb's. */
function bestOf(options: Action[], state: State, me: Fighter, playouts: number, dice: CommonDice): Reasoned<Action> {
  const side: Side = membersOf(fightOf(state), 'party').includes(me.id) ? 'party' : 'opponents';
  const keen = { id: me.id, weights: KEEN };
  const trials: Trial[] = options.map((action, place) => ({ action, score: place === 0 ? HEAD_START : 0, wins: 0 }));
  const budget = playouts / Math.ceil(Math.log2(trials.length));
  let runs = 0;
  for (let field = trials; field.length > 1; field = field.slice(0, Math.ceil(field.length / 2))) {
    let decisions = decisionsFor(state, budget);
    for (let left = Math.ceil(budget / field.length); left > 0 && decisions > 0; left--, runs++) {
      for (const trial of field) {
        dice.rewind(runs);
        const end = copyAfter(state, me.seat, trial.action, dice);
        decisions -= playOn(end, dice, keen);
        const won = winnerOf(end) === side ? 1 : 0;
        trial.wins += won;
        trial.score += won + MARGIN * (side === 'party' ? lead(end) : -lead(end));
      }
    }
    trials.splice(0, field.length, ...field.sort((a, b) => b.score - a.score));
  }
  const [best, next] = [must(trials[0]), must(trials[1])];
  const excuse = best.wins < next.wins ? ' So small a gap may be luck.' : '';
  return {
    action: best.action,
    why: () =>
      `Won ${percent(best.wins / runs)} of ${counted(runs, 'imagined fight')}, against ${percent(next.wins / runs)} for the runner-up of ${options.length} choices.${excuse}`,
  };
}
