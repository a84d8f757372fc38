import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { conform } from '../../engine/json.ts';
import type { Answer, Handshake, ToClient, ToServer } from '../../table/messages/protocol.ts';
import type { Snapshot } from '../../table/messages/snapshot.ts';
import { deltaOf } from '../../table/model/delta.ts';
import { MAX_MESSAGE_BYTES } from '../../table/model/limits.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { GameService } from '../../table/service/game-service.ts';
import type { Addresses } from '../addresses.ts';
import { LIMITS } from '../limits.ts';
import type { Sharing } from '../sharing/sharing.ts';
import type { Notices } from './notices.ts';
import { Presence } from './presence.ts';

/** How often watched games are compared with the store, in case a notice was lost or a server died mid-move. */
const SWEEP_MS = 2500;

const handshakeSchema = z.object({
  id: z.string().min(1).max(64),
  token: z.string().max(200),
  after: z.int().min(-1),
  paged: z.boolean().optional(),
});
const spotSchema = z.object({ x: z.number(), y: z.number() });

export interface LiveOptions {
  service: GameService;
  addresses: Addresses;
  sharing: Sharing;
  notices: Notices;
  limitRate: boolean;
  onFault(error: unknown): void;
}

/** Live play: one socket for each open game page. */
export class Sockets {
  readonly #options: LiveOptions;
  readonly #io: Server<ToServer, ToClient>;
  readonly presence: Presence;
  readonly #perAddress = new Map<string, number>();
  readonly #sweeper: NodeJS.Timeout;

  constructor(http: HttpServer, options: LiveOptions) {
    const { service, sharing, notices, onFault } = options;
    this.#options = options;
    // With WebSockets alone, a client never needs to find the same server twice.
    this.#io = new Server(http, {
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      pingInterval: 10_000,
      pingTimeout: 10_000,
      allowRequest: (request, allow) => {
        const refusal = sharing.refusalFor(request);
        allow(refusal?.message, !refusal);
      },
    });
    this.#io.on('connection', (socket) => this.#seat(socket).catch((error) => this.#turnAway(socket, error)));

    this.presence = new Presence(notices, (id, members) => this.#io.to(id).emit('present', members));
    notices.listen((notice, server) => {
      if (notice.type === 'changed') service.refresh(notice.id);
      else if (notice.type === 'present') this.presence.hear(notice.id, server, notice.members);
      else this.#io.to(notice.id).emit('pointed', { x: notice.x, y: notice.y, name: notice.name });
    });
    this.#sweeper = setTimeout(async () => {
      this.presence.heartbeat();
      await service.refreshAll().catch(onFault);
      this.#sweeper.refresh();
    }, SWEEP_MS).unref();
  }

  /** Drops the connections without a goodbye, which is what makes clients try again. */
  close(): void {
    clearTimeout(this.#sweeper);
    this.#io.engine.close();
  }

  async #seat(socket: Socket<ToServer, ToClient>): Promise<void> {
    const { service, notices } = this.#options;
    this.#count(socket);
    const { after, paged, ...ticket }: Handshake = conform(handshakeSchema, socket.handshake.auth, 'auth');
    const { id } = ticket;
    const keepsPace = this.#pacer();
    let sent: Snapshot | undefined;

    const answering = (handle: (message: unknown) => Promise<Answer>) => async (message: unknown, answer: unknown) => {
      if (typeof answer !== 'function') return;
      try {
        if (!keepsPace()) throw new Refusal('too-fast', 'Too many messages. Slow down a little.');
        answer(await handle(message));
      } catch (error) {
        answer({ error: this.#refusal(error).toJSON() });
      }
    };
    const act = answering((request) => service.act(ticket, request));
    const command = answering((order) => service.command(ticket, order));
    socket.on('act', act).on('command', command);
    socket.on('point', (message) => {
      const spot = spotSchema.safeParse(message).data;
      const name = sent?.members.find((member) => member.id === sent?.you)?.name;
      if (!spot || name === undefined || !keepsPace()) return;
      this.#io.to(id).emit('pointed', { ...spot, name });
      notices.send({ type: 'pointed', id, ...spot, name });
    });

    const leave = await service.watch(ticket, after, {
      earlier: paged ? ({ snapshot: _snapshot, ...page }) => socket.emit('earlier', page) : undefined,
      update: (update) => {
        if (sent) socket.emit('changed', deltaOf(sent, update.snapshot) ?? {}, update.entries);
        else if (socket.connected) {
          socket.emit('update', update);
          socket.join(id);
          this.presence.arrive(id, socket.id, update.snapshot.you);
        }
        sent = update.snapshot;
      },
      ended: (why) => {
        socket.emit('ended', why);
        socket.disconnect();
      },
    });
    if (socket.disconnected) leave();
    socket.on('disconnect', () => {
      leave();
      this.presence.depart(id, socket.id);
    });
  }

  #turnAway(socket: Socket<ToServer, ToClient>, error: unknown): void {
    const refusal = this.#refusal(error);
    if (refusal.code === 'unavailable') socket.conn.close();
    else {
      socket.emit('ended', refusal.toJSON());
      socket.disconnect(true);
    }
  }

  #refusal(error: unknown): Refusal {
    const refusal = Refusal.from(error);
    if (refusal.cause) this.#options.onFault(refusal.cause);
    return refusal;
  }

  #count(socket: Socket): void {
    const { sharing, addresses } = this.#options;
    const address = sharing.clientOf(socket.request) ?? addresses.clientOf(socket.handshake);
    const add = (change: number): number => {
      const count = (this.#perAddress.get(address) ?? 0) + change;
      if (count > 0) this.#perAddress.set(address, count);
      else this.#perAddress.delete(address);
      return count;
    };
    socket.on('disconnect', () => add(-1));
    if (add(1) > LIMITS.socketsPerAddress && this.#options.limitRate) {
      throw new Refusal(
        'too-fast',
        `Too many games are open from one address: the limit is ${LIMITS.socketsPerAddress}.`,
      );
    }
  }

  /** Returns a check of whether one more message is within this second's allowance. */
  #pacer(): () => boolean {
    let second = 0;
    let sent = 0;
    return () => {
      const now = Math.floor(Date.now() / 1000);
      if (now !== second) [second, sent] = [now, 0];
      return ++sent <= LIMITS.socketMessagesPerSecond || !this.#options.limitRate;
    };
  }
}
