import type { BotName, Choice } from '../../engine/bot.ts';
import type { GameId } from '../../engine/box.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { Random } from '../../engine/random.ts';
import { contentOf } from '../content.ts';
import type { Box, Table } from '../table.ts';

/** All that a bot is told, as plain JSON that can be sent to a worker. The dice seed is no part of it. */
export interface Question {
  game: GameId;
  state: unknown;
  seat: Seat;
  bot: BotName;
  pack: string | null;
  stream: string;
}

export type Thinker = (question: Question, box: Box) => Choice<Tagged> | Promise<Choice<Tagged>>;

export function questionFor(table: Table, box: Box, seat: Seat, bot: BotName): Question {
  const { game, pack, id, seq, state } = table;
  return { game, state: box.rules.secrets?.conceal(state, seat) ?? state, seat, bot, pack, stream: `${id}/${seq}` };
}

export function think({ state, seat, bot, pack, stream }: Question, box: Box): Choice<Tagged> {
  return box.bots[bot](copy(state), seat, { content: contentOf(box, pack), random: new Random(stream) });
}
