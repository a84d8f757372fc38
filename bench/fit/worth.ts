/**
 * Fits `WORTH`, the standard bot's weights, and prints them: `npx tsx bench/fit/worth.ts`.
 *
 * Each step plays a nudged bot and its opposite against each other and against greedy.
 */
import { actionOf, type Bot } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { WORTH } from '../../src/games/final-stand/advice/worth.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import type { FinalStand } from '../../src/games/final-stand/model/game.ts';
import type { Input } from '../../src/games/final-stand/model/state.ts';
import { randomCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import { WAYS } from '../final-stand/ways.ts';
import { fit } from './spsa.ts';

type Weights = Partial<typeof WORTH>;

const STEPS = 1500;
const MATCHES_PER_STEP = 100;
const RATE = 0.004;
/** A point of win rate against greedy counts for this many against itself. Any less, and it overfits to its own play. */
const GREEDY_COUNTS = 2;

const SEARCH: Record<string, [start: number, nudge: number]> = {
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

const { rules, bots } = finalStand;
const content = finalStand.content();
const random = new Random('worth');
const dice = new FastDice(random);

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

console.log(
  fit({
    search: SEARCH,
    whole: ['throwsWanted'],
    steps: STEPS,
    rate: RATE,
    random,
    lead: (up, down) => lead(standardWith(up), standardWith(down)),
  }),
);
