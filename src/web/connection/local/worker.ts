import '../../zod-settings.ts';
import { expose, proxy } from 'comlink';
import { loadBox } from '../../../table/boxes.ts';
import type { Listener } from '../../../table/hall/audience.ts';
import { Hall } from '../../../table/hall/hall.ts';
import type { Ticket } from '../../../table/hall/keys.ts';
import { indexedStore } from './indexed.ts';
import { carryRefusals } from './refusals.ts';

const otherTabs = new BroadcastChannel('standfast');
const hall = new Hall({
  store: indexedStore('standfast'),
  loadBox,
  announce: (id) => otherTabs.postMessage(id),
  onFault: console.error,
});
otherTabs.onmessage = ({ data: id }) => hall.refresh(id);

const offered = {
  hall: proxy(hall),
  shelf: proxy(hall.shelf),
  watch: async (ticket: Ticket, listener: Listener) => proxy(await hall.watch(ticket, -1, listener)),
};
export type Offered = typeof offered;

carryRefusals();
expose(offered);
