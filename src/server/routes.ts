import { Readable } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BOT_NAMES } from '../engine/bot.ts';
import { InputError } from '../engine/errors.ts';
import { conform, jsonInPieces } from '../engine/json.ts';
import { careerItemSchema } from '../table/career/career.ts';
import { firstDecision } from '../table/messages/snapshot.ts';
import { MAX_RECORD_BYTES } from '../table/model/limits.ts';
import { linkForSchema, memberName, RECORD_COPIES, rematchSchema, seatId } from '../table/model/requests.ts';
import { shelfItemSchema } from '../table/model/shelf.ts';
import { MAX_CARRIED_BYTES } from '../table/pictures/limits.ts';
import type { GameService } from '../table/service/game-service.ts';
import type { Ticket } from '../table/service/tokens.ts';
import type { Crier } from './discord/crier.ts';
import { addWebhookRoutes } from './discord/routes.ts';
import { clientOf } from './http.ts';
import { LIMITS } from './limits.ts';
import { addGamePictureRoutes, addShelfPictureRoutes } from './picture-routes.ts';
import { addReturnRoutes } from './returns.ts';
import { addSharingRoutes } from './sharing/routes.ts';
import type { Sharing } from './sharing/sharing.ts';
import { gameParams, ticketOf, tokenOf } from './tickets.ts';
import { askerOf, type Workers } from './workers.ts';

/** How long a reader waits for the computer to finish its moves, so that a script rarely needs to poll. */
const PATIENCE_MS = 3000;

const lookQuery = z.object({ after: z.coerce.number().int().min(-1).optional() });
const hintQuery = z.object({ bot: z.enum(BOT_NAMES).optional(), seat: seatId.optional() });
const recordQuery = z.object({ copy: z.enum(RECORD_COPIES).optional() });
const makesGame = { config: { rateLimit: { max: LIMITS.newGamesPerMinute } } };

const JSON_TYPE = 'application/json; charset=utf-8';

interface Backing {
  service: GameService;
  workers: Workers;
  crier: Crier;
  sharing: Sharing;
}

export function addRoutes(app: FastifyInstance, backing: Backing): void {
  const { service, workers } = backing;
  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await service.ping();
    return { ok: true };
  });
  app.post('/api/games', makesGame, async (request, reply) => reply.code(201).send(await service.create(request.body)));
  app.register(async (unread) => {
    unread.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    const bodyLimit = MAX_RECORD_BYTES + MAX_CARRIED_BYTES;
    unread.post('/api/games/import', { ...makesGame, bodyLimit }, async ({ body }, reply) => {
      if (!Buffer.isBuffer(body)) throw new InputError('this is not a Standfast game record');
      return reply.code(201).send(await workers.import(body, askerOf(reply)));
    });
  });
  app.register(async (game) => addGameRoutes(game, backing), { prefix: '/api/games/:id' });
  app.register(async (owner) => addOwnerRoutes(owner, backing), { prefix: '/api/owner' });
}

function addGameRoutes(app: FastifyInstance, { service, workers, sharing }: Backing): void {
  // The token is checked before the body is so much as read.
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await service.checkTicket(ticketOf(request));
  });

  const settled = async (request: FastifyRequest): Promise<Ticket> => {
    const ticket = ticketOf(request);
    await Promise.race([service.settled(ticket), setTimeout(PATIENCE_MS, undefined, { ref: false })]);
    return ticket;
  };

  app.get('/', async (request, reply) => {
    const { after } = conform(lookQuery, request.query, 'query');
    const { snapshot, entries } = await service.look(await settled(request), after);
    const now = { ...snapshot, decision: firstDecision(snapshot) };
    if (after === undefined) return now;
    return reply.type(JSON_TYPE).send(Readable.from(jsonInPieces(now, { entries: unhurried(entries) })));
  });
  app.get('/summary', async (request) => service.summary(ticketOf(request)));
  app.get('/run', async (request) => ({ run: await service.run(ticketOf(request)) }));
  app.get('/hint', async (request, reply) => {
    const { bot, seat } = conform(hintQuery, request.query, 'query');
    const asker = askerOf(reply);
    return service.hint(await settled(request), bot, seat, asker);
  });
  app.get('/record', async (request, reply) => {
    const { copy } = conform(recordQuery, request.query, 'query');
    const asker = askerOf(reply);
    return reply.type(JSON_TYPE).send(await workers.record(await settled(request), copy, asker));
  });
  app.register(async (pictures) => addGamePictureRoutes(pictures, service, workers));
  app.post('/actions', async (request) => service.act(ticketOf(request), request.body));
  app.post('/commands', async (request) => service.command(ticketOf(request), request.body));
  app.post('/links', async (request, reply) => {
    const ticket = await service.link(ticketOf(request), conform(linkForSchema, request.body, 'request'));
    return reply.code(201).send({ ...ticket, ...sharing.reach() });
  });
  app.post('/members', makesGame, async (request, reply) => {
    const { name } = conform(z.object({ name: memberName }), request.body, 'request');
    return reply.code(201).send(await service.join(ticketOf(request), name));
  });
  addReturnRoutes(app, service.returning, (request) => clientOf(request, sharing));
  app.post('/rematch', makesGame, async (request, reply) => {
    const rematch = conform(rematchSchema, request.body, 'request');
    return reply.code(201).send(await service.rematch(ticketOf(request), rematch));
  });
  app.delete('/', async (request) => {
    await service.remove(ticketOf(request));
    return { ok: true };
  });
}

function addOwnerRoutes(app: FastifyInstance, { service, crier, sharing, workers }: Backing): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await service.checkOwner(tokenOf(request));
  });

  addSharingRoutes(app, sharing);
  app.get('/games', () => service.list());
  app.post('/games/:id/links', async (request, reply) =>
    reply.code(201).send(await service.hostTicket(conform(gameParams, request.params, 'path').id)),
  );
  addWebhookRoutes(app, crier);
  app.get('/career', () => service.career.items());
  app.put('/career', async (request) => {
    await service.career.keep(conform(z.array(careerItemSchema).min(1), request.body, 'items'));
    return { ok: true };
  });
  app.register(async (pictures) => addShelfPictureRoutes(pictures, service, workers));
  app.get('/shelf', () => service.shelf.items());
  app.put('/shelf', async (request) => {
    await service.shelf.keep(conform(shelfItemSchema, request.body, 'item'));
    return { ok: true };
  });
  app.delete('/shelf', async (request) => {
    await service.shelf.discard(conform(shelfItemSchema.omit({ text: true }), request.body, 'item'));
    return { ok: true };
  });
}

/** Each as JSON, letting other requests in between them. */
async function* unhurried(values: readonly unknown[]): AsyncGenerator<string> {
  for (const value of values) yield setImmediate(JSON.stringify(value));
}
