import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { conform } from '../../engine/json.ts';
import { gameParams } from '../tickets.ts';
import type { Crier } from './crier.ts';

const body = z.object({ url: z.string().max(1000) });

/** Among the owner's routes. None of them gives the URL back. */
export function addWebhookRoutes(app: FastifyInstance, crier: Crier): void {
  const path = '/games/:id/webhook';
  app.get(path, (request) => crier.status(conform(gameParams, request.params, 'path').id));
  app.put(path, async (request) => {
    await crier.connect(conform(gameParams, request.params, 'path').id, conform(body, request.body, 'request').url);
    return { ok: true };
  });
  app.delete(path, async (request) => {
    await crier.disconnect(conform(gameParams, request.params, 'path').id);
    return { ok: true };
  });
}
