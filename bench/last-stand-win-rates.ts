import { BOT_NAMES } from '../src/engine/bot.ts';
import { LAST_WAVE } from '../src/games/last-stand/model/army.ts';
import { DIFFICULTY_NAMES } from '../src/games/last-stand/model/input.ts';
import { type Campaign, simulateCampaign } from '../src/games/last-stand/simulation.ts';

export interface WinFigures {
  runs: number;
  winRate: number;
  /** Half the width of its 95% confidence interval. */
  margin: number;
  stalled: number;
  /** For each wave, the share of those who reached it that fell there. */
  lossByWave: number[];
}

/** A lone hero of the bot's own choosing, on a new table each time. */
export function measureWinRate(runs: number, campaign: Omit<Campaign, 'seed'>): WinFigures {
  const results = Array.from({ length: runs }, (_, run) => simulateCampaign({ ...campaign, seed: `win rate ${run}` }));
  const reached = (wave: number): number => results.filter(({ wavesCleared }) => wavesCleared >= wave - 1).length;
  const winRate = results.filter(({ won }) => won).length / runs;
  return {
    runs,
    winRate,
    margin: 1.96 * Math.sqrt((winRate * (1 - winRate)) / runs),
    stalled: results.filter(({ stalled }) => stalled).length,
    lossByWave: Array.from({ length: LAST_WAVE }, (_, index) => 1 - reached(index + 2) / (reached(index + 1) || 1)),
  };
}

// Arguments: [runs] [bot] [difficulty] [steps]. With none it gives the rates in content/difficulties.ts.
if (process.argv[1] === import.meta.filename) {
  const [runs = '600', named, only, steps] = process.argv.slice(2);
  const bot = BOT_NAMES.find((name) => name === named) ?? 'standard';
  for (const difficulty of DIFFICULTY_NAMES.filter((name) => !only || name === only)) {
    const figures = measureWinRate(Number(runs), {
      bot,
      difficulty,
      steps: steps === undefined ? undefined : Number(steps),
    });
    console.log(
      bot,
      difficulty,
      JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)),
    );
  }
}
