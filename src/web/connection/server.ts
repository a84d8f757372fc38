import type { Picture } from '../../engine/picture.ts';
import {
  type CareerItem,
  type CareerStore,
  careerItemSchema,
  mergeCareer,
  withItems,
} from '../../table/career/career.ts';
import type { Run } from '../../table/career/run.ts';
import { loadBox } from '../../table/model/boxes.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { Shelf, ShelfItem, ShelfLabel } from '../../table/model/shelf.ts';
import type { Summary } from '../../table/model/table.ts';
import type { HostsAnswer } from '../../table/service/returning-guests.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { outlastsVisit, stored } from '../kit/stored.ts';
import type { Connection } from './connection.ts';
import { sitBySocket } from './socket.ts';
import { forgetTicket, heldTicket, heldTickets, ownerToken, rememberTicket } from './tickets.ts';
import { fromTray, putInTray } from './tray.ts';

/** How many of a guest's games are looked up for their list. */
const GAMES_LISTED = 100;

/** So many of a career's items fit in one request, however long their words. */
const ITEMS_A_REQUEST = 100;

const PAUSE_MS = 3000;

interface Listed {
  pictures: Picture[];
}

const inBrowser = stored<ShelfItem[]>('shelf', []);
const visitorsCareer = stored<unknown>('career', []);

export function serverConnection(): Connection {
  const ofGame = <T>(method: string, { id, token }: Ticket, path: string, body?: unknown): Promise<T> =>
    request(method, `games/${encodeURIComponent(id)}${path}`, token, body);

  async function heldGames(): Promise<Summary[]> {
    const lookUp = (ticket: Ticket): Promise<Summary | undefined> =>
      ofGame<Summary>('GET', ticket, '/summary').catch(unlessLockedOut);
    const found = await Promise.all(heldTickets().slice(-GAMES_LISTED).map(lookUp));
    return found.filter((summary) => summary !== undefined).sort((a, b) => b.updatedAt - a.updatedAt);
  }

  return {
    games: async () => (await asOwner<Summary[]>('GET', 'games')) ?? heldGames(),
    async ticket(id) {
      const ticket = heldTicket(id) ?? (await asOwner<Ticket>('POST', `games/${encodeURIComponent(id)}/links`, {}));
      if (ticket) return rememberTicket(ticket);
      throw new Refusal(
        'unauthorised',
        'This browser has no key to this game. Open the link that the server printed, or ask the host for one.',
      );
    },
    create: (newGame) => request<Ticket>('POST', 'games', null, newGame).then(rememberTicket),
    import: (record) => patiently(() => request<Ticket>('POST', 'games/import', null, record)).then(rememberTicket),
    rematch: (ticket, rematch) =>
      ofGame<Ticket>('POST', ticket, '/rematch', rematch).then((next) =>
        heldTicket(next.id) ? next : rememberTicket(next),
      ),
    look: (ticket, after) => ofGame('GET', ticket, after === undefined ? '' : `?after=${after}`),
    hint: (ticket, bot, seat) => ofGame('GET', ticket, `/hint?${new URLSearchParams({ bot, ...(seat && { seat }) })}`),
    run: (ticket) => patiently(() => ofGame<{ run: Run | null }>('GET', ticket, '/run')).then(({ run }) => run),
    record: (ticket, copy = 'full') => patiently(() => ofGame('GET', ticket, `/record?copy=${copy}`)),
    command: (ticket, command) => ofGame('POST', ticket, '/commands', command),
    remove: (ticket) => ofGame('DELETE', ticket, '').then(() => forgetTicket(ticket.id)),
    pictures: (ticket) => ofGame<Listed>('GET', ticket, '/pictures').then(({ pictures }) => pictures),
    picture: (ticket, name) => ofGame<Uint8Array>('GET', ticket, `/pictures/${name}`).catch(unlessLockedOut),
    addPicture: (ticket, { bytes }) => patiently(() => ofGame('POST', ticket, '/pictures', bytes)),
    sit: (ticket, listener) => sitBySocket(location.href, ticket, listener),
    career: serverCareer(),
    shelf: serverShelf(),
    shelfInBrowser: () => inBrowser.get().length > 0 || !ownerToken.get(),
    network: {
      link: (ticket, linkFor) => ofGame('POST', ticket, '/links', linkFor),
      join: (invitation, name) => ofGame<Ticket>('POST', invitation, '/members', { name }).then(rememberTicket),
      returnByCode: (invitation, member, code) =>
        ofGame<Ticket>('POST', invitation, '/returns/code', { member, code }).then(rememberTicket),
      askToReturn: (invitation, member) => ofGame('POST', invitation, '/returns/ask', { member }),
      async hostsAnswer(invitation, claim) {
        const answer = await ofGame<HostsAnswer>('POST', invitation, '/returns/answer', { claim });
        if (answer.state === 'agreed') rememberTicket(answer);
        return answer;
      },
      withdrawClaim: (invitation, claim) => ofGame('POST', invitation, '/returns/withdraw', { claim }),
      guestsOnly: async () => (await request<{ guestsOnly: boolean }>('GET', 'door', null)).guestsOnly,
      sharing: () => asOwner('GET', 'sharing'),
      share: (way, on) => asOwner(on ? 'PUT' : 'DELETE', `sharing/${way}`),
      webhooks: {
        status: (id) => asOwner('GET', `games/${id}/webhook`),
        connect: (id, url) => request('PUT', `owner/games/${id}/webhook`, ownerToken.get(), { url }),
        disconnect: (id) => request('DELETE', `owner/games/${id}/webhook`, ownerToken.get()),
      },
    },
  };
}

/** The owner's career is in the store, and takes in whatever was played here before the owner's link was opened. */
function serverCareer(): CareerStore {
  const owners: CareerStore = {
    items: () => request('GET', 'owner/career', ownerToken.get()),
    async keep(items) {
      for (let sent = 0; sent < items.length; sent += ITEMS_A_REQUEST)
        await request('PUT', 'owner/career', ownerToken.get(), items.slice(sent, sent + ITEMS_A_REQUEST));
    },
  };
  const asOwnerOr = async <T>(owned: () => Promise<T>, otherwise: () => T): Promise<T> =>
    ownerToken.get() ? owned().catch((error) => unlessLockedOut(error) ?? otherwise()) : otherwise();
  const inThisBrowser = (): CareerItem[] =>
    [visitorsCareer.get()].flat().flatMap((item) => careerItemSchema.safeParse(item).data ?? []);
  return {
    items: () =>
      asOwnerOr(async () => {
        if (inThisBrowser().length > 0) {
          await mergeCareer(owners, inThisBrowser(), loadBox);
          visitorsCareer.set([]);
        }
        return owners.items();
      }, inThisBrowser),
    keep: (items) =>
      asOwnerOr(
        () => owners.keep(items),
        () => {
          visitorsCareer.set(withItems(inThisBrowser(), items));
          if (!outlastsVisit('career'))
            throw new Refusal(
              'unavailable',
              'This browser’s storage is full or barred, so your record lasts only this visit.',
            );
        },
      ),
  };
}

/** The owner's shelf is in the store. Anyone else's stays in their browser. */
function serverShelf(): Shelf {
  const without = (items: ShelfItem[], label: ShelfLabel): ShelfItem[] =>
    items.filter(({ kind, name }) => kind !== label.kind || name !== label.name);
  const pictures = async (): Promise<Picture[]> => (await asOwner<Listed>('GET', 'shelf/pictures'))?.pictures ?? [];
  return {
    async items() {
      const owned = (await asOwner<ShelfItem[]>('GET', 'shelf')) ?? [];
      return [...inBrowser.get().reduce(without, owned), ...inBrowser.get()];
    },
    async keep(item) {
      const owned = await asOwner('PUT', 'shelf', item);
      inBrowser.set([...without(inBrowser.get(), item), ...(owned ? [] : [item])]);
      if (!owned && !outlastsVisit('shelf'))
        throw new Refusal('unavailable', `This browser’s storage is full or barred. Export ${item.name} to keep it.`);
    },
    async discard(label) {
      await asOwner('DELETE', 'shelf', label);
      inBrowser.set(without(inBrowser.get(), label));
    },
    pictures,
    picture: async (name) => (await fromTray(name)) ?? asOwner<Uint8Array>('GET', `shelf/pictures/${name}`),
    async addPicture({ kind, name }, image) {
      const path = `shelf/pictures?${new URLSearchParams({ kind, name })}`;
      if ((await patiently(() => asOwner('POST', path, image.bytes))) || (await putInTray([image]))) return;
      throw new Refusal(
        'unavailable',
        `This browser’s storage is full or barred. Export ${name} to keep its pictures.`,
      );
    },
  };
}

/** Undefined if this browser is not the owner's. */
async function asOwner<T>(method: string, path: string, body?: unknown): Promise<T | undefined> {
  const token = ownerToken.get();
  return token ? request<T>(method, `owner/${path}`, token, body).catch(unlessLockedOut) : undefined;
}

/** A long backup outruns the server's limits, which start again each minute. */
async function patiently<T>(ask: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'too-fast')) throw error;
      await new Promise((waited) => setTimeout(waited, PAUSE_MS));
    }
  }
}

function unlessLockedOut(error: unknown): undefined {
  if (error instanceof Refusal && ['unauthorised', 'forbidden', 'not-found'].includes(error.code)) return undefined;
  throw error;
}

async function request<T>(method: string, path: string, token: string | null, body?: unknown): Promise<T> {
  const unreachable = (): never => {
    throw new Refusal('unavailable', 'The server cannot be reached. Is it still running?');
  };
  const isBytes = body instanceof Uint8Array;
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' }),
    },
    body: isBytes ? body.slice() : (JSON.stringify(body) ?? null),
  }).catch(unreachable);
  if (response.headers.get('content-type')?.startsWith('image/'))
    return new Uint8Array(await response.arrayBuffer().catch(unreachable)) as T;
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw Refusal.fromJSON(answer.error);
  return answer;
}
