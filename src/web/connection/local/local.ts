import { proxy, wrap } from 'comlink';
import type { Ticket } from '../../../table/hall/keys.ts';
import { Refusal } from '../../../table/messages/refusal.ts';
import type { Connection } from '../connection.ts';
import { forgetTicket, heldTicket, rememberTicket } from '../tickets.ts';
import { carryRefusals } from './refusals.ts';
import type { Offered } from './worker.ts';

/** The same tables that a server runs, in a worker of this page. Whoever has the browser is every game's host. */
export function localConnection(): Connection {
  carryRefusals();
  const { hall, shelf, watch } = wrap<Offered>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const kept = (ticket: Ticket): Ticket => {
    // Asks the browser not to clear the games away when it is short of room.
    navigator.storage?.persist?.();
    return rememberTicket(ticket);
  };

  return {
    games: () => hall.list(),
    ticket: async (id) => heldTicket(id) ?? kept(await hall.hostTicket(id)),
    create: (newGame) => hall.create(newGame).then(kept),
    import: (record) => hall.import(record).then(kept),
    rematch: (ticket, change) => hall.rematch(ticket, change).then(kept),
    look: (ticket, after) => hall.look(ticket, after).then(({ snapshot, entries }) => ({ ...snapshot, entries })),
    hint: (ticket, bot, seat) => hall.hint(ticket, bot, seat),
    record: (ticket) => hall.record(ticket),
    command: (ticket, command) => hall.command(ticket, command),
    remove: (ticket) => hall.remove(ticket).then(() => forgetTicket(ticket.id)),
    sit(ticket, { update, ended }) {
      const watching = watch(ticket, proxy({ update, ended })).catch((error) => ended(Refusal.from(error)));
      return {
        act: (request) => hall.act(ticket, request),
        point() {},
        leave: () => watching.then((leave) => leave?.()),
      };
    },
    shelf: { items: () => shelf.items(), keep: (item) => shelf.keep(item), discard: (label) => shelf.discard(label) },
  };
}
