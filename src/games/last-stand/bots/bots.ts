import type { Bot, BotName } from '../../../engine/bot.ts';
import { randomBot } from '../../../engine/play.ts';
import { rules } from '../game.ts';
import type { LastStand } from '../types.ts';
import { expert } from './expert.ts';
import { greedy } from './greedy.ts';
import { standard } from './standard.ts';

export const bots: Record<BotName, Bot<LastStand>> = { random: randomBot(rules), greedy, standard, expert };
