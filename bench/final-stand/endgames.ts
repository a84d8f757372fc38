/** The winning chance that a bot gives away in endgames small enough to solve exactly, against perfect play. */

import type { BotName } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Effort } from '../../src/engine/effort.ts';
import { must } from '../../src/engine/errors.ts';
import { Random } from '../../src/engine/random.ts';
import { copyFight } from '../../src/games/final-stand/advice/imagined.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { piles } from '../../src/games/final-stand/model/piles.ts';
import type { Piles, Sheet } from '../../src/games/final-stand/model/sheet.ts';
import type { State } from '../../src/games/final-stand/model/state.ts';
import { askedIn } from '../../src/games/final-stand/puzzles/answers.ts';
import { Solver } from '../../src/games/final-stand/puzzles/solver.ts';
import { makeOpponent } from '../../src/games/final-stand/rules/characters/opponents.ts';
import { atMost, type Figure, round } from '../figures.ts';

const { rules, bots } = finalStand;

/** Each fighter's energy and split. They have no Chi and no specials. */
const ENDGAMES: [number, Piles, number, Piles][] = [
  [4, piles(1, 1, 1), 4, piles(1, 1, 1)],
  [3, piles(2, 1, 0), 4, piles(1, 0, 2)],
  [4, piles(0, 2, 0), 3, piles(3, 0, 1)],
];

/** The sum, over one game, of what each of the bot's actions gave away. Its mean is the winning chance lost. */
function regret(solver: Solver, start: State, bot: BotName, side: string, random: Random, steps?: number): number {
  const state = copyFight(start);
  let lost = 0;
  for (let seat = rules.toAct(state)[0]; seat !== undefined; seat = rules.toAct(state)[0]) {
    // The solver keeps the states that it is shown.
    const now = copyFight(state);
    const perfect = must(solver.best(now));
    const action = seat === side ? bots[bot](state, seat, { content, random, steps }).action : perfect.action;
    if (seat === side) lost += Math.abs(perfect.chance - must(solver.chanceOf(askedIn(now), action)));
    rules.apply(state, seat, action, new FastDice(random));
  }
  return lost;
}

/** Losses are in percentage points, over games played from each side in turn. */
export function endgames(games = 30, steps?: number): Figure[] {
  const random = new Random('endgames');
  return ENDGAMES.map(([energy, split, theirEnergy, theirSplit]) => {
    const [ours, theirs] = [fighter(energy, split), fighter(theirEnergy, theirSplit)];
    const start = rules.setup(matchupInput({ party: [ours], opponents: [theirs] }), content, new FastDice(random));
    const solver = new Solver({ effort: new Effort(Number.POSITIVE_INFINITY) });
    const loss = (bot: BotName): number => {
      let lost = 0;
      for (let game = 0; game < games; game++)
        lost += regret(solver, start, bot, game % 2 ? 'gm' : 'p1', random, steps);
      return (100 * lost) / games;
    };
    const [standard, expert] = [loss('standard'), loss('expert')];
    const what = `Winning chance that the expert gives up in a solved endgame of ${round(solver.size)} positions (standard: ${standard.toFixed(1)})`;
    return atMost(what, expert, 1, (points) => `${points.toFixed(1)} points`);
  });
}

function fighter(energy: number, split: Piles): Sheet {
  return makeOpponent(
    { name: 'Fighter', rank: 'fighter', energy, action: split.punch + split.kick + split.throw, split },
    content,
  );
}
