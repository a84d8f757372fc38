import type { GameTypes, Seat } from './game.ts';
import type { Random } from './random.ts';

export const BOT_NAMES = ['random', 'greedy', 'standard', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export interface Choice<Action> {
  action: Action;
  /** One line for the log and for Hint. */
  reason: string;
}

export interface BotContext<Content> {
  content: Content;
  /** The bot's own stream, which has nothing to do with the game's dice. */
  random: Random;
  /** Playouts for one decision, for a bot that searches. */
  steps?: number | undefined;
}

/** Answers a seat's decision, or takes one of its extras first. It leaves the state alone and keeps no memory. */
export type Bot<T extends GameTypes> = (
  state: T['state'],
  seat: Seat,
  context: BotContext<T['content']>,
) => Choice<T['action']>;
