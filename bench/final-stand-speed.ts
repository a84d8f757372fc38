/** Decisions a second on one thread, through the real rules, setting up each fight included. */
import type { BotName } from '../src/engine/bot.ts';
import { Random } from '../src/engine/random.ts';
import { playEncounter } from '../src/games/final-stand/simulation.ts';
import { printIfMain, WAYS } from './final-stand-ways.ts';

export function finalStandSpeed(seconds = 2): Record<'random' | 'standard', number> {
  decisionsPerSecond('random', seconds / 2);
  return { random: decisionsPerSecond('random', seconds), standard: decisionsPerSecond('standard', seconds) };
}

/** By processor time, so that other work on the machine does not count. */
function decisionsPerSecond(bot: BotName, seconds: number): number {
  const random = new Random('speed');
  const before = process.cpuUsage();
  const spent = (): number => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  };
  let decisions = 0;
  while (spent() < seconds) {
    for (const way of WAYS)
      decisions += playEncounter({ party: [way], opponents: [way], bots: [bot, bot] }, random).decisions;
  }
  return Math.round(decisions / spent());
}

printIfMain(import.meta.url, finalStandSpeed);
