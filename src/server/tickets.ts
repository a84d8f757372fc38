import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { conform } from '../engine/json.ts';
import { Refusal } from '../table/model/refusal.ts';
import type { Ticket } from '../table/service/tokens.ts';

export const gameParams = z.object({ id: z.string().min(1).max(64) });

export function ticketOf(request: FastifyRequest): Ticket {
  return { token: tokenOf(request), ...conform(gameParams, request.params, 'path') };
}

export function tokenOf({ headers }: FastifyRequest): string {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (!token) throw new Refusal('unauthorised', 'Send a token in the header "Authorization: Bearer".');
  return token;
}
