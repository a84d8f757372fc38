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

type Deciding<T extends GameTypes, Result> = (
  state: T['state'],
  seat: Seat,
  context: BotContext<T['content']>,
) => Result;

/** Answers a seat's decision, or takes one of its extras first. It leaves the state alone and keeps no memory. */
export type Bot<T extends GameTypes> = Deciding<T, Choice<T['action']>> & {
  /** The same action, without the cost of wording its reason. */
  wordless?: Deciding<T, T['action']>;
};

/** A choice whose reason has yet to be worded. `why` reads the state, so it is called before the action is taken or never. */
export interface Reasoned<Action> {
  action: Action;
  why(): string;
}

export function reasoning<T extends GameTypes>(decide: Deciding<T, Reasoned<T['action']>>): Bot<T> {
  const bot: Bot<T> = (state, seat, context) => {
    const { action, why } = decide(state, seat, context);
    return { action, reason: why() };
  };
  bot.wordless = (state, seat, context) => decide(state, seat, context).action;
  return bot;
}

/** For wherever nobody reads the reason. */
export function actionOf<T extends GameTypes>(
  bot: Bot<T>,
  state: T['state'],
  seat: Seat,
  context: BotContext<T['content']>,
): T['action'] {
  return bot.wordless ? bot.wordless(state, seat, context) : bot(state, seat, context).action;
}
