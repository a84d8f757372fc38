import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { conform } from '../engine/json.ts';
import { memberId } from '../table/model/requests.ts';
import type { ReturningGuests } from '../table/service/returning-guests.ts';
import { LIMITS } from './limits.ts';
import { ticketOf } from './tickets.ts';

const guestSchema = z.object({ member: memberId });
const codeSchema = guestSchema.extend({ code: z.string().max(40) });
const claimSchema = z.object({ claim: z.string().max(200) });
const sparingly = { config: { rateLimit: { max: LIMITS.returnsPerMinute } } };

/** These go among a game's routes. A code or a claim is sent in the body, which is never logged. */
export function addReturnRoutes(
  game: FastifyInstance,
  guests: ReturningGuests,
  clientOf: (request: FastifyRequest) => string,
): void {
  game.post('/returns/code', sparingly, async (request, reply) => {
    const { member, code } = conform(codeSchema, request.body, 'request');
    return reply.code(201).send(await guests.byCode(ticketOf(request), member, code));
  });
  game.post('/returns/ask', sparingly, async (request, reply) => {
    const { member } = conform(guestSchema, request.body, 'request');
    return reply.code(201).send(await guests.ask(ticketOf(request), member, clientOf(request)));
  });
  game.post('/returns/answer', async (request) =>
    guests.answer(ticketOf(request), conform(claimSchema, request.body, 'request').claim),
  );
  game.post('/returns/withdraw', async (request) => {
    await guests.withdraw(ticketOf(request), conform(claimSchema, request.body, 'request').claim);
    return { ok: true };
  });
}
