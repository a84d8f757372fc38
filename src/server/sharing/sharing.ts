import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../engine/errors.ts';
import { type Reach, type SharingStatus, WAYS, type Way, type WayStatus } from '../../table/messages/sharing.ts';
import type { Refusal } from '../../table/model/refusal.ts';
import { type Addresses, hostnameIn, networkAddresses } from '../addresses.ts';
import { Door } from './door.ts';
import { Tunnel } from './tunnel.ts';

export type SharingListener = (way: Way, status: WayStatus) => void;

const OFF: WayStatus = { state: 'off' };

/** Opens a running server to friends and shuts it again, and knows who has come in as a friend. */
export class Sharing {
  readonly #http: HttpServer;
  readonly #addresses: Addresses;
  readonly #onChange: SharingListener | undefined;
  readonly #doors: Record<Way, Door>;
  readonly #status: SharingStatus = { house: OFF, anywhere: OFF };
  #tunnel: Tunnel | undefined;
  #lastOrder: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(http: HttpServer, addresses: Addresses, onChange?: SharingListener) {
    this.#http = http;
    this.#addresses = addresses;
    this.#onChange = onChange;
    this.#doors = { house: new Door(http), anywhere: new Door(http) };
  }

  status(): SharingStatus {
    return { house: this.#houseStatus(), anywhere: this.#status.anywhere };
  }

  reach(): Reach {
    const { house, anywhere } = this.status();
    const [near, far] = [openAt(house), openAt(anywhere)];
    return { addresses: [...far, ...this.#addresses.shared(this.#port), ...near], guestsOnly: [...far, ...near] };
  }

  /** A tunnel is only begun by the time that this resolves. Asking for a way that is under way changes nothing. */
  start(way: Way): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#closed || !['off', 'failed'].includes(this.status()[way].state)) return;
      try {
        await (way === 'house' ? this.#openHouse() : this.#openTunnel());
      } catch (error) {
        this.#set(way, { state: 'failed', problem: `Standfast could not open a port: ${messageOf(error)}` });
      }
    });
  }

  stop(way: Way): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#status[way].state !== 'off') this.#set(way, OFF);
      if (way === 'anywhere') await this.#tunnel?.stop();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(WAYS.map((way) => this.stop(way)));
  }

  /** Whether only someone with a link may be served. The tunnel's name opens no more on any other port than on its own. */
  isGuest({ socket, headers }: IncomingMessage): boolean {
    return WAYS.some((way) => this.#doors[way].admitted(socket)) || hostnameIn(headers) === this.#tunnel?.hostname;
  }

  /** The real address of a client who came by either way. Cloudflare sets its header whatever the client sent. */
  clientOf({ socket, headers }: IncomingMessage): string | undefined {
    if (this.#doors.anywhere.admitted(socket)) return headers['cf-connecting-ip']?.toString() ?? 'tunnel';
    return this.#doors.house.admitted(socket) ? socket.remoteAddress : undefined;
  }

  refusalFor({ headers }: IncomingMessage): Refusal | undefined {
    return this.#addresses.refusalFor(headers, this.#tunnel?.hostname);
  }

  get #port(): number {
    return (this.#http.address() as AddressInfo).port;
  }

  /** A laptop may have moved to another network since the house was opened. */
  #houseStatus(): WayStatus {
    const fixed = this.#addresses.onNetwork(this.#port);
    if (fixed.length > 0) return { state: 'fixed', addresses: fixed };
    const { house } = this.#status;
    if (house.state !== 'open') return house;
    const addresses = house.addresses.filter((address) => networkAddresses().includes(new URL(address).hostname));
    if (addresses.length > 0) return { state: 'open', addresses };
    return {
      state: 'stalled',
      problem: 'This computer has left the network that it was shared on. Stop, and share it again.',
    };
  }

  /** On the server's own port, so that the address, and what guests' browsers keep for it, is the same next week. */
  async #openHouse(): Promise<void> {
    const hosts = networkAddresses();
    for (const host of hosts) await this.#doors.house.open(host, this.#port);
    this.#set(
      'house',
      hosts.length > 0
        ? { state: 'open', addresses: hosts.map((host) => `http://${host}:${this.#port}`) }
        : { state: 'failed', problem: 'This computer is on no network. Join the Wi-Fi, and try again.' },
    );
  }

  async #openTunnel(): Promise<void> {
    const port = await this.#doors.anywhere.open('127.0.0.1', 0);
    this.#tunnel = new Tunnel(port, (status) => this.#set('anywhere', status));
    this.#set('anywhere', { state: 'connecting' });
  }

  #set(way: Way, status: WayStatus): void {
    if (status.state === 'off' || status.state === 'failed') this.#doors[way].shut();
    this.#status[way] = status;
    if (!this.#closed) this.#onChange?.(way, status);
  }

  #inTurn(order: () => Promise<void>): Promise<void> {
    const done = this.#lastOrder.then(order);
    this.#lastOrder = done;
    return done;
  }
}

function openAt(status: WayStatus): string[] {
  return status.state === 'open' ? status.addresses : [];
}
