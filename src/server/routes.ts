import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BOT_NAMES } from '../engine/bot.ts';
import { REMATCHES } from '../engine/box.ts';
import { conform } from '../engine/json.ts';
import type { Hall } from '../table/hall/hall.ts';
import type { Ticket } from '../table/hall/keys.ts';
import { MAX_RECORD_BYTES } from '../table/limits.ts';
import { linkForSchema, memberName, seatId } from '../table/messages/commands.ts';
import { Refusal } from '../table/messages/refusal.ts';
import { firstDecision } from '../table/messages/snapshot.ts';
import { shelfItemSchema } from '../table/shelf.ts';
import { LIMITS } from './limits.ts';

/** How long a reader waits for the computer to finish its moves, so that a script rarely needs to poll. */
const PATIENCE_MS = 3000;

const gameParams = z.object({ id: z.string().min(1).max(64) });
const lookQuery = z.object({ after: z.coerce.number().int().min(-1).optional() });
const hintQuery = z.object({ bot: z.enum(BOT_NAMES).optional(), seat: seatId.optional() });
const makesGame = { config: { rateLimit: { max: LIMITS.newGamesPerMinute } } };

export function addRoutes(app: FastifyInstance, hall: Hall, shared: () => string[]): void {
  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await hall.ping();
    return { ok: true };
  });
  app.post('/api/games', makesGame, async (request, reply) => reply.code(201).send(await hall.create(request.body)));
  app.post('/api/games/import', { ...makesGame, bodyLimit: MAX_RECORD_BYTES }, async (request, reply) =>
    reply.code(201).send(await hall.import(request.body)),
  );
  app.register(async (game) => addGameRoutes(game, hall, shared), { prefix: '/api/games/:id' });
  app.register(async (owner) => addOwnerRoutes(owner, hall), { prefix: '/api/owner' });
}

function addGameRoutes(app: FastifyInstance, hall: Hall, shared: () => string[]): void {
  // The token is checked before the body is so much as read.
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await hall.checkTicket(ticketOf(request));
  });

  const settled = async (request: FastifyRequest): Promise<Ticket> => {
    const ticket = ticketOf(request);
    await Promise.race([hall.settled(ticket), setTimeout(PATIENCE_MS, undefined, { ref: false })]);
    return ticket;
  };

  app.get('/', async (request) => {
    const { after } = conform(lookQuery, request.query, 'query');
    const { snapshot, entries } = await hall.look(await settled(request), after);
    return { ...snapshot, decision: firstDecision(snapshot), ...(after !== undefined && { entries }) };
  });
  app.get('/summary', async (request) => hall.summary(ticketOf(request)));
  app.get('/hint', async (request) => {
    const { bot, seat } = conform(hintQuery, request.query, 'query');
    return hall.hint(await settled(request), bot, seat);
  });
  app.get('/record', async (request) => hall.record(await settled(request)));
  app.post('/actions', async (request) => hall.act(ticketOf(request), request.body));
  app.post('/commands', async (request) => hall.command(ticketOf(request), request.body));
  app.post('/links', async (request, reply) => {
    const ticket = await hall.link(ticketOf(request), conform(linkForSchema, request.body, 'request'));
    return reply.code(201).send({ ...ticket, addresses: shared() });
  });
  app.post('/members', makesGame, async (request, reply) => {
    const { name } = conform(z.object({ name: memberName }), request.body, 'request');
    return reply.code(201).send(await hall.join(ticketOf(request), name));
  });
  app.post('/rematch', makesGame, async (request, reply) => {
    const { change } = conform(z.object({ change: z.enum(REMATCHES).default('same') }), request.body, 'request');
    return reply.code(201).send(await hall.rematch(ticketOf(request), change));
  });
  app.delete('/', async (request) => {
    await hall.remove(ticketOf(request));
    return { ok: true };
  });
}

function addOwnerRoutes(app: FastifyInstance, hall: Hall): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    await hall.checkOwner(tokenOf(request));
  });

  app.get('/games', () => hall.list());
  app.post('/games/:id/links', async (request, reply) =>
    reply.code(201).send(await hall.hostTicket(conform(gameParams, request.params, 'path').id)),
  );
  app.get('/shelf', () => hall.shelf.items());
  app.put('/shelf', async (request) => {
    await hall.shelf.keep(conform(shelfItemSchema, request.body, 'item'));
    return { ok: true };
  });
  app.delete('/shelf', async (request) => {
    await hall.shelf.discard(conform(shelfItemSchema.omit({ text: true }), request.body, 'item'));
    return { ok: true };
  });
}

function ticketOf(request: FastifyRequest): Ticket {
  return { token: tokenOf(request), ...conform(gameParams, request.params, 'path') };
}

function tokenOf({ headers }: FastifyRequest): string {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (!token) throw new Refusal('unauthorised', 'Send a token in the header "Authorization: Bearer".');
  return token;
}
