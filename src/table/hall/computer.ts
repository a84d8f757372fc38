import type { BotName } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { conform } from '../../engine/json.ts';
import { awaited, seating } from '../company/seating.ts';
import { Refusal } from '../messages/refusal.ts';
import { play } from '../play/act.ts';
import { resolve, typesDice } from '../play/resolve.ts';
import { questionFor, type Thinker } from '../play/think.ts';
import type { Ledger, Seated } from './ledger.ts';

type Duty = { type: 'decide'; seat: Seat; bot: BotName } | { type: 'roll' };

/** Moves the computer's seats. Several servers may try at once; the store keeps only the first of each move. */
export class Computer {
  readonly #ledger: Ledger;
  readonly #think: Thinker;
  readonly #onFault: (error: unknown) => void;
  readonly #running = new Map<string, Promise<void>>();
  readonly #wokenAgain = new Set<string>();
  #stopped = false;

  constructor(ledger: Ledger, think: Thinker, onFault: (error: unknown) => void) {
    this.#ledger = ledger;
    this.#think = think;
    this.#onFault = onFault;
  }

  /** Plays for as long as the computer is awaited. Never rejects: after a failure, the next look at the game wakes it. */
  wake(seated: Seated): Promise<void> {
    const { id } = seated.table;
    if (this.#stopped || !dutyAt(seated)) return Promise.resolve();
    this.#wokenAgain.add(id);
    const running = this.#running.get(id) ?? this.#run(id).finally(() => this.#running.delete(id));
    this.#running.set(id, running);
    return running;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running.values());
  }

  async #run(id: string): Promise<void> {
    try {
      for (;;) {
        this.#wokenAgain.delete(id);
        const seated = await this.#ledger.latest(id);
        const duty = dutyAt(seated);
        if (this.#stopped || (!duty && !this.#wokenAgain.has(id))) return;
        if (duty) await this.#perform(seated, duty);
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'not-found')) this.#onFault(error);
    }
  }

  async #perform(seated: Seated, duty: Duty): Promise<void> {
    if (duty.type === 'roll') {
      await this.#ledger.change(seated.table.id, (table, box) =>
        table.waiting && table.seq === seated.table.seq ? resolve(table, box, table.waiting) : null,
      );
      return;
    }
    try {
      await this.#decide(seated, duty.seat, duty.bot);
    } catch (error) {
      if (error instanceof Refusal || duty.bot === 'random') throw error;
      // A bot's bug must not strand the players, and any candidate is legal.
      this.#onFault(error);
      await this.#decide(seated, duty.seat, 'random');
    }
  }

  async #decide({ table: seen, box }: Seated, seat: Seat, bot: BotName): Promise<void> {
    const choice = await this.#think(questionFor(seen, box, seat, bot), box);
    const attempt = {
      seat,
      member: null,
      action: conform(box.schemas.action, choice.action, 'action'),
      reason: choice.reason,
    };
    await this.#ledger.change(seen.id, (table) => {
      if (table.seq === seen.seq) return play(table, box, attempt);
      // Someone acted while the bot thought. Its choice stands if its decision is untouched and the rules still agree.
      const stillMine = seating(table, box).some(({ id, bot }) => id === seat && bot);
      if (!stillMine || (table.changedAt[seat] ?? 0) > seen.seq) return null;
      try {
        return play(table, box, attempt);
      } catch {
        return null;
      }
    });
  }
}

function dutyAt({ table, box }: Seated): Duty | undefined {
  if (table.waiting) return typesDice(table, box, table.waiting.asked.seat) ? undefined : { type: 'roll' };
  const seats = seating(table, box);
  if (seats.every(({ bot }) => bot)) return undefined;
  for (const seat of awaited(table, box)) {
    const bot = seats.find(({ id }) => id === seat)?.bot;
    if (bot) return { type: 'decide', seat, bot };
  }
  return undefined;
}
