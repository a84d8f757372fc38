import type { AddressInfo, Socket } from 'node:net';
import Fastify, { type FastifyInstance } from 'fastify';
import { InputError, messageOf } from '../engine/errors.ts';
import { isObject } from '../engine/json.ts';
import { loadBox } from '../table/model/boxes.ts';
import { MAX_MESSAGE_BYTES } from '../table/model/limits.ts';
import { GameService } from '../table/service/game-service.ts';
import { Addresses, USUAL_PORT } from './addresses.ts';
import { Discord } from './discord/channel.ts';
import { Crier } from './discord/crier.ts';
import { prepareHttp } from './http.ts';
import { NO_NOTICES, redisNotices } from './live/notices.ts';
import { Sockets } from './live/sockets.ts';
import { addRoutes } from './routes.ts';
import { guardGuests } from './sharing/routes.ts';
import { Sharing, type SharingListener } from './sharing/sharing.ts';
import { openStore, type StoreOptions } from './stores/open.ts';
import { Workers } from './workers.ts';

const PORTS_TRIED = 10;

/** For the requests under way to be answered, as the server stops. */
const GRACE_MS = 1000;

export interface ServerOptions extends StoreOptions {
  /** Without one, the usual port or the next that is free. */
  port?: number | undefined;
  host?: string | undefined;
  publicUrl?: string | undefined;
  redis?: string | undefined;
  /** Where Discord's API is, if not at Discord. */
  discordApi?: string | undefined;
  rateLimit?: boolean | undefined;
  logLevel?: string | undefined;
  onSharing?: SharingListener;
}

export interface RunningServer {
  address: string;
  /** The addresses for other devices. */
  shared: string[];
  /** Opens the list of all the games in the store. */
  ownerToken: string;
  /** Begins to open a tunnel. `onSharing` hears how that goes. */
  share(): Promise<void>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host = '127.0.0.1', rateLimit: limitRate = true, logLevel: level = 'warn' } = options;
  const addresses = new Addresses(host, options.publicUrl);
  const app = Fastify({
    logger: { level, stream: process.stderr },
    bodyLimit: MAX_MESSAGE_BYTES,
    trustProxy: options.publicUrl === undefined ? false : 'loopback, uniquelocal',
  });
  const onFault = (error: unknown): void => app.log.error({ err: error }, messageOf(error));
  const port = (): number => (app.server.address() as AddressInfo).port;
  const sharing = new Sharing(app.server, addresses, options.onSharing);
  app.addHook('preClose', () => sharing.close());

  try {
    const notices = options.redis === undefined ? NO_NOTICES : await redisNotices(options.redis, onFault);
    app.addHook('onClose', async () => notices.close());
    const workers = new Workers(options);
    const store = await openStore(options);
    const service = new GameService({
      store,
      loadBox,
      think: workers.think,
      handOver: workers.handOver,
      readPack: workers.readPack,
      announce(id) {
        notices.send({ type: 'changed', id });
        crier.hear(id);
      },
      isElsewhere: (id, member) => sockets.presence.isElsewhere(id, member),
      onFault,
    });
    app.addHook('onClose', () => Promise.all([service.close(), workers.close()]));
    const crier: Crier = new Crier({
      service,
      webhooks: store.webhooks,
      discord: new Discord(options.discordApi),
      onFault,
    });
    app.addHook('preClose', async () => crier.close());
    const sockets: Sockets = new Sockets(app.server, { service, addresses, sharing, notices, limitRate, onFault });
    app.addHook('preClose', async () => sockets.close());

    await prepareHttp(app, sharing, limitRate);
    guardGuests(app, sharing, service);
    addRoutes(app, { service, workers, crier, sharing });
    hangUpOnClose(app);
    const ownerToken = await service.ownerToken();
    await listen(app, host, options.port);
    return {
      address: addresses.local(port()),
      shared: addresses.shared(port()),
      ownerToken,
      share: () => sharing.start('anywhere'),
      close: () => app.close(),
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}

/** A silent client would otherwise keep the server open for as long as it liked. */
function hangUpOnClose(app: FastifyInstance): void {
  const open = new Set<Socket>();
  app.server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  app.addHook('preClose', async () => {
    setTimeout(() => {
      for (const socket of open) socket.destroy();
    }, GRACE_MS).unref();
  });
}

async function listen(app: FastifyInstance, host: string, wanted: number | undefined): Promise<void> {
  const ports =
    wanted === undefined ? [...Array.from({ length: PORTS_TRIED }, (_, next) => USUAL_PORT + next), 0] : [wanted];
  for (const port of ports) {
    try {
      await app.listen({ host, port });
      return;
    } catch (error) {
      // Windows reserves ranges of ports for itself, and refuses those with EACCES.
      const code = isObject(error) && error.code;
      if (code !== 'EADDRINUSE' && !(code === 'EACCES' && wanted === undefined && port !== 0))
        throw new InputError(`cannot listen on ${host}: ${messageOf(error)}`);
    }
  }
  throw new InputError(`port ${wanted} is in use; choose another with --port, or leave it out to take a free one`);
}
