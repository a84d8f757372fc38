// Fits the odds of bots/outlook.ts to the waves of the standard bot's campaigns, by logistic regression, and prints them
// with how well they foretell every fourth campaign, which is held out. Run it after `peril.ts`: `outlook.ts CAMPAIGNS`.
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { campaignInput } from '../../src/games/last-stand/bots/campaign.ts';
import { standsAlone } from '../../src/games/last-stand/bots/lone-hero.ts';
import { chanceFrom, outlookFigures, usualOutlook } from '../../src/games/last-stand/bots/outlook.ts';
import { standard } from '../../src/games/last-stand/bots/standard.ts';
import { CONTENT } from '../../src/games/last-stand/content/index.ts';
import { heroesOf, type State } from '../../src/games/last-stand/model/state.ts';
import { rules } from '../../src/games/last-stand/rules/game.ts';

const CAMPAIGNS = Number(process.argv[2] ?? 1200);
const PASSES = 60;
const BANDS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 1];

function play(run: number): { figures: number[]; held: number }[] {
  const random = new Random(`outlook/${run}`);
  const dice = new FastDice(random);
  const difficulty = random.pick(['normal', 'printed', 'printed', 'brutal'] as const);
  const state = rules.setup(campaignInput({ seed: `outlook/${run}`, difficulty }), CONTENT, dice);
  const seen: { figures: number[]; wave: number }[] = [];
  const until = (now: State): boolean => {
    const outlook = standsAlone(now) && usualOutlook(now);
    if (outlook) seen.push({ figures: outlookFigures(heroesOf(now)[0], outlook.wounds), wave: now.wavesCleared });
    return false;
  };
  playOut(rules, state, { botFor: () => standard, context: { content: CONTENT, random }, dice, until });
  return seen.map(({ figures, wave }) => ({ figures, held: +(state.wavesCleared > wave) }));
}

const campaigns = Array.from({ length: CAMPAIGNS }, (_, run) => play(run));
const samples = campaigns.filter((_, run) => run % 4 > 0).flat();
const odds = [...samples[0].figures, 1].map(() => 0);
const random = new Random('outlook');
for (let pass = 1; pass <= PASSES; pass++) {
  for (const { figures, held } of random.shuffled(samples)) {
    const step = (0.02 / pass) * (held - chanceFrom(figures, odds));
    for (const [place, figure] of [...figures, 1].entries()) odds[place] += step * figure;
  }
}
console.log(`const ODDS = [${odds.map((weight) => +weight.toFixed(3)).join(', ')}];`);

const foretold = campaigns
  .filter((_, run) => run % 4 === 0)
  .flat()
  .map(({ figures, held }) => ({ chance: chanceFrom(figures, odds), held }));
console.table(
  BANDS.slice(1).map((top, band) => {
    const own = foretold.filter(({ chance }) => chance > BANDS[band] && chance <= top);
    const mean = (key: 'chance' | 'held') => +(own.reduce((sum, each) => sum + each[key], 0) / own.length).toFixed(3);
    return { positions: own.length, foretold: mean('chance'), held: mean('held') };
  }),
);
