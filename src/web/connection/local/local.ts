import { proxy, wrap } from 'comlink';
import { Refusal } from '../../../table/model/refusal.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import type { Connection } from '../connection.ts';
import { forgetTicket, heldTicket, rememberTicket } from '../tickets.ts';
import { carryRefusals } from './refusals.ts';
import { askToKeep } from './storage.ts';
import type { Offered } from './worker.ts';

/** The same tables that a server runs, in a worker of this page. Whoever has the browser is every game's host. */
export function localConnection(): Connection {
  carryRefusals();
  const { service, shelf, pictures, career, watch } = wrap<Offered>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  const kept = (ticket: Ticket): Ticket => {
    askToKeep();
    return rememberTicket(ticket);
  };

  return {
    games: () => service.list(),
    ticket: async (id) => heldTicket(id) ?? kept(await service.hostTicket(id)),
    create: (newGame) => service.create(newGame).then(kept),
    import: (record) => service.import(record).then(kept),
    rematch: (ticket, request) => service.rematch(ticket, request).then(kept),
    look: (ticket, after) => service.look(ticket, after).then(({ snapshot, entries }) => ({ ...snapshot, entries })),
    hint: (ticket, bot, seat) => service.hint(ticket, bot, seat),
    run: (ticket) => service.run(ticket),
    record: (ticket, copy) => service.record(ticket, copy),
    command: (ticket, command) => service.command(ticket, command),
    remove: (ticket) => service.remove(ticket).then(() => forgetTicket(ticket.id)),
    pictures: (ticket) => pictures.list(ticket),
    picture: (ticket, name) => pictures.get(ticket, name),
    addPicture: (ticket, image) => pictures.add(ticket, image),
    sit(ticket, { update, ended }) {
      const watching = watch(ticket, proxy({ update, ended })).catch((error) => ended(Refusal.from(error)));
      return {
        act: (request) => service.act(ticket, request),
        point() {},
        leave: () => watching.then((leave) => leave?.()),
      };
    },
    career: { items: () => career.items(), keep: (items) => career.keep(items) },
    shelfInBrowser: () => false,
    shelf: {
      items: () => shelf.items(),
      keep: (item) => shelf.keep(item),
      discard: (label) => shelf.discard(label),
      pictures: () => shelf.pictures(),
      picture: (name) => shelf.picture(name),
      addPicture: (label, image) => shelf.addPicture(label, image),
    },
  };
}
