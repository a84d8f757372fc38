import type { Bot, BotName } from '../../../engine/bot.ts';
import { randomBot } from '../../../engine/play.ts';
import type { LastStand } from '../model/types.ts';
import { game } from './candidates.ts';
import { expert } from './expert.ts';
import { greedy } from './greedy.ts';
import { standard } from './standard.ts';

export const bots: Record<BotName, Bot<LastStand>> = { random: randomBot(game), greedy, standard, expert };

export { type Campaign, campaignInput, hasStalled, isAffordable } from './campaign.ts';
export { judge } from './judge.ts';
export { generateTerrain } from './terrain.ts';
export { drawWave, waveFor } from './waves.ts';
