import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { InputError } from '../engine/errors.ts';
import { Refusal } from '../table/model/refusal.ts';

export const USUAL_PORT = 4747;

/** This machine's addresses on its networks. A home router's likeliest range comes first, and Docker's and WSL's last. */
export function networkAddresses(): string[] {
  const rank = (address: string): number =>
    [/^192\.168\./, /^(?!172\.)/, /./].findIndex((range) => range.test(address));
  return Object.values(networkInterfaces())
    .flat()
    .flatMap((card) => (card?.family === 'IPv4' && !card.internal ? [card.address] : []))
    .sort((a, b) => rank(a) - rank(b));
}

export function hostnameIn({ host = '' }: IncomingHttpHeaders): string {
  return host
    .toLowerCase()
    .replace(/:\d+$/, '')
    .replace(/^\[|\]$/g, '');
}

/** The names by which a server may be reached, and the addresses to give people. */
export class Addresses {
  readonly #host: string;
  readonly #public: URL | undefined;
  readonly #names: string[];

  constructor(host: string, publicUrl: string | undefined) {
    if (publicUrl !== undefined && !(/^https?:\/\//.test(publicUrl) && URL.canParse(publicUrl))) {
      throw new InputError('--public-url takes a URL such as https://games.example.org');
    }
    this.#host = host;
    this.#public = publicUrl === undefined ? undefined : new URL(publicUrl);
    const machine = this.#loopback ? [] : [hostname(), `${hostname()}.local`];
    this.#names = ['localhost', host, ...machine, this.#public?.hostname ?? host].map((name) => name.toLowerCase());
  }

  get #loopback(): boolean {
    return /^(localhost|127\..*|::1)$/.test(this.#host);
  }

  get #everywhere(): boolean {
    return this.#host === '0.0.0.0' || this.#host === '::';
  }

  /** The address on this machine. */
  local(port: number): string {
    const host = this.#everywhere ? '127.0.0.1' : this.#host;
    return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  }

  /** The addresses that other devices can use. There are none while the server only listens to this machine. */
  shared(port: number): string[] {
    if (this.#public) return [`${this.#public.origin}${this.#public.pathname.replace(/\/$/, '')}`];
    return this.onNetwork(port);
  }

  /** Those that `--host` opens. */
  onNetwork(port: number): string[] {
    if (this.#everywhere) return networkAddresses().map((address) => `http://${address}:${port}`);
    return this.#loopback ? [] : [this.local(port)];
  }

  /** Behind a proxy every connection comes from the proxy, which names the real client last in a header. */
  clientOf({ headers, address }: { headers: IncomingHttpHeaders; address: string }): string {
    const forwarded = this.#public && headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
    return forwarded || address;
  }

  /**
   * Turns away other sites' pages. They give themselves away by their Origin or, if they have pointed their own name
   * at this server, by the Host. A bare IP address cannot be such a name.
   */
  refusalFor(headers: IncomingHttpHeaders, tunnelName?: string): Refusal | undefined {
    const { host, origin } = headers;
    const name = hostnameIn(headers);
    if (!isIP(name) && !this.#names.includes(name) && name !== tunnelName) {
      return new Refusal(
        'forbidden',
        'This server does not answer to that name. Start it with --public-url to allow one.',
      );
    }
    const own = [`http://${host}`, `https://${host}`, this.#public?.origin];
    if (origin !== undefined && !own.includes(origin))
      return new Refusal('forbidden', 'Requests from other sites are not allowed.');
    return undefined;
  }
}
