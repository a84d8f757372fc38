import { atom, onMount } from 'nanostores';
import { same } from '../../engine/json.ts';
import type { SharingStatus, Way } from '../../table/messages/sharing.ts';
import { connection } from '../connection/connect.ts';
import { ownerToken } from '../connection/tickets.ts';
import { showProblem } from '../kit/toast.tsx';
import { isOnlyHere } from '../routes.ts';

const { network } = connection;

const ASKED_EVERY_MS = 1500;

/** Whether this page came by an address at which no game can be started. Undefined until the server has said. */
export const guestsOnly = atom<boolean | undefined>(network && !isOnlyHere() ? undefined : false);

onMount(guestsOnly, () => {
  network?.guestsOnly().then(guestsOnly.set, () => guestsOnly.set(false));
});

/** How the server is shared. Only its owner is told: it is null for anyone else, and undefined until that is known. */
export const sharing = atom<SharingStatus | null | undefined>();

/** Counts the requests, so that a slow answer cannot replace a later one. */
let sent = 0;
let shown = 0;

async function show(request: Promise<SharingStatus | null | undefined>): Promise<void> {
  const turn = ++sent;
  const status = await request;
  if (turn < shown) return;
  shown = turn;
  if (!same(sharing.get(), status)) sharing.set(status);
}

onMount(sharing, () => {
  if (!network) return undefined;
  // Sharing ends with the server, so one that does not answer has none to show.
  const ask = (): Promise<void> =>
    show(
      network.sharing().then(
        (status) => status ?? null,
        () => undefined,
      ),
    );
  const timer = setInterval(() => document.hidden || ask(), ASKED_EVERY_MS);
  const stopListening = ownerToken.subscribe(ask);
  return () => {
    stopListening();
    clearInterval(timer);
  };
});

export async function share(way: Way, on: boolean): Promise<void> {
  if (network) await show(network.share(way, on)).catch(showProblem);
}
