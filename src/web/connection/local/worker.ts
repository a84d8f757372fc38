import '../../zod-settings.ts';
import { expose, proxy } from 'comlink';
import { loadBox } from '../../../table/model/boxes.ts';
import { GameService } from '../../../table/service/game-service.ts';
import type { Ticket } from '../../../table/service/tokens.ts';
import type { Listener } from '../../../table/service/watchers.ts';
import { indexedStore } from './indexed.ts';
import { carryRefusals } from './refusals.ts';

const otherTabs = new BroadcastChannel('standfast');
const service = new GameService({
  store: indexedStore('standfast'),
  loadBox,
  announce: (id) => otherTabs.postMessage(id),
  onFault: console.error,
});
otherTabs.onmessage = ({ data: id }) => service.refresh(id);

const offered = {
  service: proxy(service),
  shelf: proxy(service.shelf),
  pictures: proxy(service.pictures),
  career: proxy(service.career),
  // A proxy seems to have every method, the optional ones too.
  watch: async (ticket: Ticket, { update, ended }: Listener) =>
    proxy(await service.watch(ticket, -1, { update, ended })),
};
export type Offered = typeof offered;

carryRefusals();
expose(offered);
