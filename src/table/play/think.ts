import type { BotName, Choice } from '../../engine/bot.ts';
import type { GameId } from '../../engine/box.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import { copyExcept } from '../../engine/json.ts';
import { Random } from '../../engine/random.ts';
import { contentOf } from '../model/content.ts';
import type { Box, Table } from '../model/table.ts';
import { botSeedOf } from './seeds.ts';

/** All that a bot is told, as plain JSON that can be sent to a worker. A secret seed is no part of it. */
export interface BotRequest {
  game: GameId;
  state: unknown;
  seat: Seat;
  bot: BotName;
  pack: string | null;
  stream: string;
}

/** `asker` says when nobody is waiting for a hint any more. */
export type Thinker = (question: BotRequest, box: Box, asker?: AbortSignal) => Choice<Tagged> | Promise<Choice<Tagged>>;

export function botRequestFor(table: Table, box: Box, seat: Seat, bot: BotName): BotRequest {
  const { game, pack, state } = table;
  return { game, state: box.rules.secrets?.conceal(state, seat) ?? state, seat, bot, pack, stream: botSeedOf(table) };
}

export function think({ state, seat, bot, pack, stream }: BotRequest, box: Box): Choice<Tagged> {
  return box.bots[bot](copyExcept(state, box.unchanging), seat, {
    content: contentOf(box, pack),
    random: new Random(stream),
  });
}
