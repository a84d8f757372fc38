/** How often each bot beats another in mirror matches over all Ways, taking each side equally often. */
import type { BotName } from '../src/engine/bot.ts';
import { Random } from '../src/engine/random.ts';
import { playEncounter } from '../src/games/final-stand/simulation.ts';
import { printIfMain, WAYS } from './final-stand-ways.ts';

export interface WinRate {
  fights: number;
  wins: number;
  /** Half the width of the 95% confidence interval. */
  margin: number;
}

/** One lap is 288 fights. */
export function mirrorMatches(bot: BotName, rival: BotName, chi: number, laps: number, steps?: number): WinRate {
  const random = new Random(`${bot} ${rival}`);
  let won = 0;
  for (let lap = 0; lap < laps; lap++) {
    for (const way of WAYS) {
      const mirror = { party: [way], opponents: [way], chi, steps };
      if (playEncounter({ ...mirror, bots: [bot, rival] }, random).winner === 'party') won++;
      if (playEncounter({ ...mirror, bots: [rival, bot] }, random).winner === 'opponents') won++;
    }
  }
  const fights = 2 * laps * WAYS.length;
  const wins = won / fights;
  return { fights, wins, margin: 1.96 * Math.sqrt((wins * (1 - wins)) / fights) };
}

/** The expert plays on far fewer steps than it does at a table, or this would take hours. */
export function finalStandBots(laps = 3, steps = 400): Record<string, WinRate> {
  return {
    standardAgainstGreedy: mirrorMatches('standard', 'greedy', 0, 40 * laps),
    expertAgainstGreedy: mirrorMatches('expert', 'greedy', 0, laps, steps),
    expertAgainstStandardWithChi: mirrorMatches('expert', 'standard', 6, laps, steps),
  };
}

printIfMain(import.meta.url, finalStandBots);
