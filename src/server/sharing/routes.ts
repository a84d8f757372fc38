import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { conform } from '../../engine/json.ts';
import { WAYS } from '../../table/messages/sharing.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { GameService } from '../../table/service/game-service.ts';
import { ticketOf } from '../tickets.ts';
import type { Sharing } from './sharing.ts';

const wayParams = z.object({ way: z.enum(WAYS) });

/** The page's own files, and what it asks before it has a token. */
const OPEN_TO_ALL = ['/*', '/healthz', '/api/door'];

/** All that an invitation may send. */
const FOR_THE_INVITED = /^\/api\/games\/:id\/(members|returns(\/\w+)?)$/;

const ONLY_BY_LINK = new Refusal(
  'forbidden',
  'This address only lets you into games that you have a link to. Ask the host for one.',
);

/** Holds whoever came by a shared way to the routes that a link needs. Any route that is added elsewhere is shut to them. */
export function guardGuests(app: FastifyInstance, sharing: Sharing, service: GameService): void {
  app.addHook('onRequest', async (request) => {
    const route = request.routeOptions.url;
    if (route === undefined || !sharing.isGuest(request.raw)) return;
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (reads && OPEN_TO_ALL.includes(route)) return;
    if (!route.startsWith('/api/games/:id')) throw ONLY_BY_LINK;
    const ticket = ticketOf(request);
    await (reads || FOR_THE_INVITED.test(route) ? service.checkTicket(ticket) : service.checkMember(ticket));
  });
  app.get('/api/door', async ({ raw }, reply) =>
    reply.header('cache-control', 'no-store').send({ guestsOnly: sharing.isGuest(raw) }),
  );
}

/** These go among the owner's routes. */
export function addSharingRoutes(owner: FastifyInstance, sharing: Sharing): void {
  owner.get('/sharing', async () => sharing.status());
  owner.route({
    method: ['PUT', 'DELETE'],
    url: '/sharing/:way',
    async handler({ method, params }) {
      const { way } = conform(wayParams, params, 'path');
      await (method === 'PUT' ? sharing.start(way) : sharing.stop(way));
      return sharing.status();
    },
  });
}
