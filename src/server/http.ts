import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import files from '@fastify/static';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal, type RefusalCode } from '../table/model/refusal.ts';
import { LIMITS } from './limits.ts';
import type { Sharing } from './sharing/sharing.ts';

const STATUS: Record<RefusalCode, number> = {
  malformed: 400,
  unauthorised: 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  'too-large': 413,
  illegal: 422,
  'too-fast': 429,
  internal: 500,
  unavailable: 503,
};

/** What every route shares: the guards, the shape of errors, and the page itself. */
export async function prepareHttp(app: FastifyInstance, sharing: Sharing, limitRate: boolean): Promise<void> {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalFor(error, request.routeOptions.bodyLimit);
    if (refusal.cause) request.log.error({ err: refusal.cause, url: request.url }, refusal.message);
    return reply.code(STATUS[refusal.code]).send({ error: refusal });
  });
  app.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'There is nothing at this address.');
  });

  // A home network has no TLS, so nothing here may insist on it.
  await app.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  app.addHook('onRequest', (request, _reply, done) => done(sharing.refusalFor(request.raw)));
  if (limitRate) {
    await app.register(rateLimit, {
      max: LIMITS.requestsPerMinute,
      keyGenerator: (request) => clientOf(request, sharing),
      errorResponseBuilder: (_request, { after }) =>
        new Refusal('too-fast', `Too many requests. Try again in ${after}.`),
    });
  }

  await app.register(files, {
    root: fileURLToPath(new URL('../../dist/page', import.meta.url)),
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const hashed = /assets[\\/][^\\/]+$/.test(path);
      response.setHeader('cache-control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
}

/** Whom a request counts against. One household's many IPv6 addresses count as one. */
export function clientOf(request: FastifyRequest, sharing: Sharing): string {
  return normalizeIP(sharing.clientOf(request.raw) ?? request.ip);
}

function refusalFor(error: FastifyError, bodyLimit: number): Refusal {
  if (error.statusCode === 413)
    return new Refusal('too-large', `This is too large: the limit is ${bodyLimit / 1024} kB.`);
  if (error.statusCode === 415) return new Refusal('malformed', 'Send JSON, with the content type application/json.');
  if (error.statusCode !== undefined && error.statusCode < 500) return new Refusal('malformed', error.message);
  return Refusal.from(error);
}
