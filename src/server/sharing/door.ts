import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';

/**
 * A way into the server that can be opened and shut while it runs. It listens for itself, so which door a request
 * came by follows from its connection, and from nothing that the client says.
 */
export class Door {
  readonly #http: HttpServer;
  readonly #listeners = new Set<Server>();
  readonly #inside = new Set<Socket>();
  readonly #admitted = new WeakSet<Socket>();

  constructor(http: HttpServer) {
    this.#http = http;
  }

  /** Resolves to the port. It can be open on several addresses at once. */
  async open(host: string, port: number): Promise<number> {
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#admitted.add(socket);
      this.#inside.add(socket.once('close', () => this.#inside.delete(socket)));
      this.#http.emit('connection', socket);
    });
    await once(listener.listen({ host, port }), 'listening');
    this.#listeners.add(listener);
    return (listener.address() as AddressInfo).port;
  }

  admitted(socket: Socket): boolean {
    return this.#admitted.has(socket);
  }

  /** Hangs up on everyone who came this way. */
  shut(): void {
    for (const listener of this.#listeners) listener.close();
    this.#listeners.clear();
    for (const socket of this.#inside) socket.destroy();
  }
}
