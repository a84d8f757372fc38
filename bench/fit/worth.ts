/**
 * Fits `WORTH`, the standard bot's weights, and prints them: `npx tsx bench/fit/worth.ts`.
 *
 * The method is SPSA, as chess engines use it. Each step nudges every weight up or down at random, plays that bot and
 * its opposite against each other and against greedy, and moves towards whichever won more.
 */
import { actionOf, type Bot } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { WORTH } from '../../src/games/final-stand/advice/worth.ts';
import { matchupInput } from '../../src/games/final-stand/bots/simulation.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import type { FinalStand } from '../../src/games/final-stand/model/game.ts';
import type { Input } from '../../src/games/final-stand/model/state.ts';
import { randomCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import { WAYS } from '../final-stand/ways.ts';

type Weights = typeof WORTH;
type Name = keyof Weights;

const STEPS = 1500;
const MATCHES_PER_STEP = 100;
/** The share of a nudge that one more win moves a weight by. */
const RATE = 0.004;
/** A point of win rate against greedy counts for this many against itself. Any less, and it overfits to its own play. */
const GREEDY_COUNTS = 2;

/** Where each weight starts, and how far it is nudged. */
const SEARCH: Record<Name, [start: number, nudge: number]> = {
  moveTaken: [4, 1],
  leadKick: [0.5, 0.6],
  leadThrow: [6, 2],
  special: [0.5, 0.5],
  feint: [0.5, 0.3],
  stopRisk: [0.5, 0.3],
  finishRisk: [1, 0.5],
  holdLead: [1, 1.5],
  punchStake: [0.5, 0.15],
  otherStake: [1, 0.2],
  doomedStake: [0.75, 0.2],
  strippedStake: [0.2, 0.07],
  averageStake: [0.5, 0.2],
  throwsWanted: [6, 1.2],
  throwsAgainst: [12, 2.5],
  stance: [1, 0.6],
  firstBlow: [1, 0.6],
};
const NAMES = Object.keys(SEARCH) as Name[];

const { rules, bots } = finalStand;
const content = finalStand.content();
const random = new Random('worth');
const dice = new FastDice(random);

function weightsOf(weight: (name: Name) => number): Weights {
  return Object.fromEntries(NAMES.map((name) => [name, weight(name)])) as Weights;
}

/** `throwsWanted` is a number of dice. */
function rounded(weights: Weights): Weights {
  return weightsOf((name) => Number(weights[name].toFixed(name === 'throwsWanted' ? 0 : 2)));
}

let inForce: Weights = WORTH;

/** The standard bot reads `WORTH`, so these weights are put there whenever it is this bot's turn. */
function standardWith(weights: Weights): Bot<FinalStand> {
  return (state, seat, context) => {
    if (inForce !== weights) Object.assign(WORTH, weights);
    inForce = weights;
    return { action: actionOf(bots.standard, state, seat, context), reason: '' };
  };
}

/** Half are bare Ways with no Chi, and half are characters as people play them. */
function mirrorMatch(): Input {
  const bare = random.pick([true, false]);
  const sheet = bare ? random.pick(WAYS) : randomCharacter(random, content);
  return matchupInput({ party: [sheet], opponents: [sheet], chi: bare ? 0 : random.between(0, 6) });
}

function wins(input: Input, seat: string, bot: Bot<FinalStand>, rival: Bot<FinalStand>): number {
  const state = rules.setup(input, content, dice);
  playOut(rules, state, { botFor: (asked) => (asked === seat ? bot : rival), context: { content, random }, dice });
  return (state.fight?.winner === 'party') === (seat === 'p1') ? 1 : 0;
}

/** How much better `up` does than `down`, in fights won. */
function lead(up: Bot<FinalStand>, down: Bot<FinalStand>): number {
  let sum = 0;
  for (let match = 0; match < MATCHES_PER_STEP; match++) {
    const [input, seat] = [mirrorMatch(), random.pick(['p1', 'gm'])];
    sum += wins(input, seat, up, down) - 0.5;
    sum += GREEDY_COUNTS * (wins(input, seat, up, bots.greedy) - wins(input, seat, down, bots.greedy));
  }
  return sum;
}

const weights = weightsOf((name) => SEARCH[name][0]);
// The steps are noisy, so the answer is the mean of their second half.
const mean = weightsOf(() => 0);
for (let step = 0; step < STEPS; step++) {
  const nudges = weightsOf((name) => SEARCH[name][1] * random.pick([1, -1]));
  const nudged = (sign: number): Bot<FinalStand> =>
    standardWith(rounded(weightsOf((name) => weights[name] + sign * nudges[name])));
  const gain = lead(nudged(1), nudged(-1));
  for (const name of NAMES) {
    weights[name] += RATE * gain * nudges[name];
    if (step >= STEPS / 2) mean[name] += weights[name] / (STEPS / 2);
  }
}
console.log(rounded(mean));
