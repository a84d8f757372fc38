/** How often each bot beats another in mirror matches over all Ways, taking each side equally often. */
import type { BotName } from '../../src/engine/bot.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { addTally, emptyTally, winRate } from '../../src/lab/statistics.ts';
import { type Figure, rate, thinkingTime } from '../figures.ts';
import { measure } from '../lab.ts';
import { WAYS } from './ways.ts';

/** Far fewer than the expert has at a table, or this would take hours. */
const STEPS = 1000;

/** One lap is every Way from either side: 288 fights. */
async function mirrorMatches(bot: BotName, rival: BotName, chi: number, laps: number) {
  const sum = emptyTally();
  for (const side of [0, 1]) {
    const bots = side === 0 ? [bot, rival] : [rival, bot];
    const trials = WAYS.map((way) => ({ type: 'fight', party: [way], opponents: [way], chi, bots, steps: STEPS }));
    for (const tally of await measure(`${bots}`, trials, laps)) {
      addTally(sum, side === 0 ? tally : { ...tally, wins: tally.runs - tally.wins });
    }
  }
  return winRate(sum);
}

function expertsPace(): Figure {
  const { rules, bots } = finalStand;
  const random = new Random('pace');
  const [content, dice] = [finalStand.content(), new FastDice(random)];
  return thinkingTime("The expert's time for a decision, at its default steps", bots.expert, (expert) => {
    const way = random.pick(WAYS);
    const state = rules.setup(matchupInput({ party: [way], opponents: [way], chi: 3 }), content, dice);
    playOut(rules, state, {
      botFor: (seat) => (seat === 'p1' ? expert : bots.standard),
      context: { content, random },
      dice,
    });
  });
}

export async function fighters(): Promise<Figure[]> {
  return [
    rate('Standard against greedy, 28,800 mirror matches', await mirrorMatches('standard', 'greedy', 0, 100), 0.82),
    rate(
      `Expert (${STEPS} steps) against standard with 6 Chi each, 576 mirror matches`,
      await mirrorMatches('expert', 'standard', 6, 2),
      0.7,
    ),
    expertsPace(),
  ];
}
