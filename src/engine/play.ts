import { actionOf, type Bot, type BotContext } from './bot.ts';
import type { Dice } from './dice/dice.ts';
import type { Game, GameTypes, Log, Seat } from './game.ts';
import { counted } from './text/words.ts';

export interface Playout<T extends GameTypes> {
  botFor(seat: Seat): Bot<T>;
  context: BotContext<T['content']>;
  dice: Dice;
  log?: Log<T['event']>;
  /** Stops play short of the game's end. */
  until?(state: T['state']): boolean;
}

/** Lets bots play on from a state, in place. Returns the number of decisions that they made. */
export function playOut<T extends GameTypes>(rules: Game<T>, state: T['state'], playout: Playout<T>): number {
  const { botFor, context, dice, log, until } = playout;
  for (let decisions = 0; ; decisions++) {
    const seat = rules.toAct(state)[0];
    if (seat === undefined || until?.(state)) return decisions;
    rules.apply(state, seat, actionOf(botFor(seat), state, seat, context), dice, log);
  }
}

export function randomBot<T extends GameTypes>(rules: Game<T>): Bot<T> {
  const bot: Bot<T> = (state, seat, { random, content }) => {
    const candidates = rules.candidates(state, seat, content);
    return {
      action: random.pick(candidates),
      reason: `Picked at random from ${counted(candidates.length, 'choice')}.`,
    };
  };
  bot.wordless = (state, seat, { random, content }) => random.pick(rules.candidates(state, seat, content));
  return bot;
}
