import { atom, type WritableAtom } from 'nanostores';
import { must } from '../../engine/errors.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import { same } from '../../engine/json.ts';
import type { Spot } from '../../table/messages/protocol.ts';
import type { Snapshot, Turn, Update } from '../../table/messages/snapshot.ts';
import { contentOf } from '../../table/model/content.ts';
import type { Entry } from '../../table/model/entry.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { Command } from '../../table/model/requests.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import type { Sitting } from '../connection/connection.ts';
import { forgetTicket, heldTicket } from '../connection/tickets.ts';
import { loadScreens, type Screens } from '../games.ts';
import { press, spendPress } from '../kit/press.tsx';
import { showProblem, succeeds } from '../kit/toast.tsx';
import { redirect } from '../routes.ts';
import type { Ping } from '../screens.ts';
import { Playback, type Stage } from './playback.ts';

const PING_MS = 3000;

export interface Opened {
  fromPosition: boolean;
  screens: Screens;
  content: unknown;
  playback: Playback<Snapshot>;
}

export interface Status {
  opened?: Opened;
  /** Why the game can no longer be shown. */
  ended?: string;
  connected: boolean;
  present: readonly string[];
  pings: readonly Ping[];
  /** Actions on their way to the store. */
  sending: number;
  /** The first action of any person's that has not been undone. */
  firstMove?: { seq: number; action: Tagged } | undefined;
}

/** One open game: what arrives from the table, and what this person sends to it. */
export class LiveGame {
  readonly ticket: Ticket;
  readonly status: WritableAtom<Status> = atom({ connected: true, present: [], pings: [], sending: 0 } as Status);
  readonly #sitting: Sitting;
  #opening: Promise<Opened> | undefined;
  #lastAction = '';
  #outbox: Promise<unknown> = Promise.resolve();
  #acknowledged = 0;
  #quitting = false;
  /** What was on screen as the press in hand began. */
  #seqAtPress: number | undefined;
  readonly #stopFollowingPresses = press.listen((inHand) => {
    this.#seqAtPress = inHand ? this.seq : undefined;
  });

  constructor(ticket: Ticket) {
    this.ticket = ticket;
    this.#sitting = connection.sit(ticket, {
      update: (update) => this.#receive(update).catch((error) => this.#set({ ended: String(error) })),
      ended: ({ message }) => this.#quitting || this.#set({ ended: message }),
      connected: (connected) => connected === this.status.get().connected || this.#set({ connected }),
      present: (present) => this.#set({ present }),
      pointed: (spot) => this.#showPing({ ...spot, key: String(performance.now()) }),
    });
  }

  /** The latest `seq` that this page knows of. */
  get seq(): number {
    const stage = this.status.get().opened?.playback.stage.get();
    return Math.max(stage ? latestOf(stage).seq : 0, this.#acknowledged);
  }

  /**
   * Resolves to whether the action was taken. A double click counts once, and a second answer to the same question
   * is refused as stale, because it carries the `seq` at which it was chosen.
   */
  readonly act = (seat: Seat, action: Tagged, seen = this.#seqAtPress ?? this.seq): Promise<boolean> => {
    spendPress();
    // Whatever follows from this action is no part of the press.
    this.#seqAtPress = undefined;
    const { sending } = this.status.get();
    const signature = JSON.stringify([seat, action]);
    if (sending > 0 && signature === this.#lastAction) return Promise.resolve(false);
    this.#lastAction = signature;
    this.#set({ sending: sending + 1 });
    const sent = this.#outbox
      .then(() => this.#sitting.act({ seq: seen, seat, action }))
      .then(({ seq }) => {
        this.#acknowledged = seq;
        return true;
      })
      .catch((error) => this.#turnedDown(error, seat, action, seen))
      .finally(() => this.#set({ sending: this.status.get().sending - 1 }));
    this.#outbox = sent;
    return sent;
  };

  /** Resolves to whether it was done. Like an action, it waits for a lost connection to come back. */
  readonly command = async (command: Command): Promise<boolean> => {
    spendPress();
    await this.#connection();
    return succeeds(connection.command(this.ticket, command));
  };

  /** Takes seats back from the computer. */
  takeOver(seats: readonly { id: Seat }[]): Promise<unknown> {
    return Promise.all(seats.map(({ id }) => this.command({ type: 'bot', seat: id, bot: null })));
  }

  /** Leaves the table for good, and goes home. */
  async quit(): Promise<void> {
    const { you } = latestOf(must(this.status.get().opened).playback.stage.get());
    this.#quitting = true;
    this.#quitting = await this.command({ type: 'remove', member: you });
    if (!this.#quitting) return;
    if (heldTicket(this.ticket.id)?.token === this.ticket.token) forgetTicket(this.ticket.id);
    redirect('');
  }

  readonly point = (spot: Spot): void => this.#sitting.point(spot);

  leave(): void {
    this.#stopFollowingPresses();
    this.#sitting.leave();
    this.status.get().opened?.playback.skip();
  }

  #connection(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.status.get().connected) return;
        stopWatching();
        resolve();
      };
      const stopWatching = this.status.listen(check);
      check();
    });
  }

  /** An action sent again after a break is refused as stale if its first copy got through, which is no failure. */
  async #turnedDown(error: unknown, seat: Seat, action: Tagged, after: number): Promise<boolean> {
    if (error instanceof Refusal && error.code === 'stale') {
      const { entries = [] } = await connection.look(this.ticket, after).catch(() => ({ entries: [] }));
      if (entries.some((entry) => entry.kind === 'action' && entry.seat === seat && same(entry.action, action)))
        return true;
    }
    showProblem(error);
    return false;
  }

  async #receive(update: Update): Promise<void> {
    for (const entry of update.entries) this.#noteFirstMove(entry);
    if (this.#opening) return (await this.#opening).playback.enqueue(update);
    this.#opening = loadScreens(update.snapshot.game).then((screens) => ({
      screens,
      content: contentOf(screens.box, update.pack),
      fromPosition: update.entries.some((entry) => entry.kind === 'setup' && entry.position !== undefined),
      playback: new Playback(screens, update),
    }));
    return this.#set({ opened: await this.#opening });
  }

  #noteFirstMove(entry: Entry): void {
    const { firstMove } = this.status.get();
    if (entry.kind === 'undo' && firstMove && entry.to <= firstMove.seq) this.#set({ firstMove: undefined });
    if (entry.kind === 'action' && entry.by !== null && entry.action && !firstMove)
      this.#set({ firstMove: { seq: entry.seq, action: entry.action as Tagged } });
  }

  #showPing(ping: Ping): void {
    this.#set({ pings: [...this.status.get().pings, ping] });
    setTimeout(() => this.#set({ pings: this.status.get().pings.filter((other) => other !== ping) }), PING_MS);
  }

  #set(changes: Partial<Status>): void {
    this.status.set({ ...this.status.get(), ...changes });
  }
}

export function latestOf({ shown, queue }: Stage<Snapshot>): Snapshot {
  return queue.at(-1)?.snapshot ?? shown;
}

/** A decision is offered during an animation only if nothing still to be shown touches it. */
export function turnsOn(stage: Stage<Snapshot>): Turn[] {
  const decisionIn = ({ turns }: Snapshot, seat: Seat): unknown => turns.find((turn) => turn.seat === seat)?.decision;
  return latestOf(stage).turns.map((turn) => {
    const untouched =
      same(decisionIn(stage.shown, turn.seat), turn.decision) &&
      stage.queue.every(
        ({ snapshot, entries }) =>
          same(decisionIn(snapshot, turn.seat), turn.decision) &&
          !entries.some((entry) => entry.kind === 'action' && entry.seat === turn.seat),
      );
    return untouched ? turn : { ...turn, decision: null };
  });
}
