/**
 * Fits `KEEN`, the weights by which the expert imagines its own later moves, and prints them: `npx tsx bench/fit/keen.ts`.
 * Each step plays a nudged fighter and its opposite against the standard bot, with the same dice.
 */
import { CommonDice } from '../../src/engine/dice/common.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { copyFight } from '../../src/games/final-stand/advice/imagined.ts';
import { type Weights, WORTH } from '../../src/games/final-stand/advice/worth.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { playOn, winnerOf } from '../../src/games/final-stand/bots/playouts.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { randomCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import { WAYS } from '../final-stand/ways.ts';
import { fit } from './spsa.ts';

const STEPS = 2000;
const FIGHTS_PER_STEP = 150;
const RATE = 0.008;
const CHECKS = 20_000;

const SEARCH: Record<string, [start: number, nudge: number]> = {
  leadKick: [4, 2],
  leadThrow: [15, 4],
  special: [0, 1],
  feint: [1, 0.4],
  stopRisk: [0.5, 0.3],
  holdLead: [2, 2],
  punchStake: [0.5, 0.2],
  otherStake: [1, 0.25],
  strippedStake: [0.05, 0.04],
  averageStake: [1, 0.25],
  throwsWanted: [6, 1.2],
  throwsAgainst: [15, 3],
  stance: [-1, 1],
  initiative: [5, 2],
  initiativeShare: [0.4, 0.15],
  dieLost: [3, 1],
  punchKept: [2, 1],
  throwKept: [-8, 2],
  punchesWanted: [6, 1.2],
  boostRisk: [0.8, 0.25],
};

const content = finalStand.content();
const random = new Random('keen');
const dice = new CommonDice('keen');
const character = () => ({ ...randomCharacter(random, content), chi: random.between(0, 6) });
/** Half are bare Ways against themselves with 6 Chi, and half are characters as people play them. */
const OPENINGS = WAYS.flatMap((way) => [
  { party: [way], opponents: [way], chi: 6 },
  { party: [character()], opponents: [character()] },
]).map((matchup) => finalStand.rules.setup(matchupInput(matchup), content, new FastDice(random)));

/** Each fight has a number, which settles who meets whom, on which side, and with what luck. */
function wins(changes: Partial<Weights>, first: number, count: number): number {
  const weights = { ...WORTH, ...changes };
  let won = 0;
  for (let fight = first; fight < first + count; fight++) {
    const state = copyFight(OPENINGS[(fight >> 1) % OPENINGS.length]);
    const { id, side } = state.fighters[fight % 2];
    dice.rewind(6 * fight);
    playOn(state, dice, { id, weights });
    if (winnerOf(state) === side) won++;
  }
  return won;
}

let fought = 0;
const keen = fit({
  search: SEARCH,
  whole: ['throwsWanted', 'punchesWanted'],
  steps: STEPS,
  rate: RATE,
  random,
  lead(up, down) {
    const first = fought;
    fought += FIGHTS_PER_STEP;
    return wins(up, first, FIGHTS_PER_STEP) - wins(down, first, FIGHTS_PER_STEP);
  },
});
console.log(keen, `wins ${wins(keen, fought, CHECKS)} of ${CHECKS} fresh fights with no search`);
