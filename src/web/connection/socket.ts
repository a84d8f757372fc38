import { io, type Socket } from 'socket.io-client';
import type { Answer, Handshake, ToClient, ToServer } from '../../table/messages/protocol.ts';
import type { Snapshot, Update } from '../../table/messages/snapshot.ts';
import { patched } from '../../table/model/delta.ts';
import { MAX_MESSAGE_BYTES } from '../../table/model/limits.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import type { Sitting, SittingListener } from './connection.ts';

/** Socket.IO's own part of a message is no more than this. */
const ENVELOPE_BYTES = 32;

/** `page` is the address that the page came from. */
export function sitBySocket(page: string, ticket: Ticket, listener: SittingListener): Sitting {
  const { origin, pathname } = new URL('socket.io', page);
  let latest: Snapshot | undefined;
  const socket: Socket<ToClient, ToServer> = io(origin, {
    path: pathname,
    transports: ['websocket'],
    forceNew: true,
    timeout: 5000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
    auth: (send) => send({ ...ticket, after: latest?.seq ?? -1, paged: true } satisfies Handshake),
  });
  const receive = (update: Update): void => {
    latest = update.snapshot;
    listener.connected(true);
    listener.update(update);
  };
  const pages: Omit<Update, 'snapshot'>[] = [];
  socket.on('earlier', (page) => pages.push(page)).on('disconnect', () => pages.splice(0));
  socket.on('update', (last) => {
    const all = [...pages.splice(0), last];
    receive({ ...all[0], ...last, entries: all.flatMap(({ entries }) => entries) });
  });
  socket.on('changed', (delta, entries) => receive({ snapshot: patched(latest, delta) as Snapshot, entries }));
  socket.on('ended', listener.ended).on('present', listener.present).on('pointed', listener.pointed);
  socket.on('disconnect', () => listener.connected(false)).on('connect_error', () => listener.connected(false));

  return {
    // An action whose answer was lost is sent again. Its `seq` makes that safe: a second copy is refused as stale.
    async act(request) {
      // The server would hang up on it, and so it would be sent for ever.
      if (new TextEncoder().encode(JSON.stringify(request)).length > MAX_MESSAGE_BYTES - ENVELOPE_BYTES)
        throw new Refusal('too-large', `This is too large to send: the limit is ${MAX_MESSAGE_BYTES / 1024} kB.`);
      for (;;) {
        const answer: Answer | undefined = await socket.emitWithAck('act', request).catch(() => undefined);
        if (answer && 'error' in answer) throw Refusal.fromJSON(answer.error);
        if (answer) return answer;
        if (!socket.active) throw new Refusal('unavailable', 'The game was closed before that was confirmed.');
      }
    },
    point: (spot) => socket.volatile.emit('point', spot),
    leave: () => socket.off().disconnect(),
  };
}
