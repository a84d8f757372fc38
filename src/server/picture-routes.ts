import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { conform } from '../engine/json.ts';
import { type Image, type Picture, pictureSchema } from '../engine/picture.ts';
import { Refusal } from '../table/model/refusal.ts';
import { shelfItemSchema } from '../table/model/shelf.ts';
import { mediaTypeOf, PICTURE_TOO_LARGE } from '../table/pictures/image.ts';
import { MAX_PICTURE_BYTES } from '../table/pictures/limits.ts';
import type { GameService } from '../table/service/game-service.ts';
import { ticketOf } from './tickets.ts';
import { askerOf, type Workers } from './workers.ts';

const pictureParams = z.object({ picture: pictureSchema });

/** Goes under a game's address, whose own hook checks the token. */
export function addGamePictureRoutes(app: FastifyInstance, service: GameService, workers: Workers): void {
  const { pictures } = service;
  const onRequest = (request: FastifyRequest): Promise<void> => service.checkMember(ticketOf(request));
  takeAnyBody(app);
  app.get('/pictures', async (request) => ({ pictures: await pictures.list(ticketOf(request)) }));
  app.get('/pictures/:picture', async (request, reply) =>
    sendPicture(reply, await pictures.get(ticketOf(request), nameIn(request))),
  );
  app.post('/pictures', { onRequest }, async (request, reply) => {
    const image = await imageIn(request, reply, workers);
    await pictures.add(ticketOf(request), image);
    return reply.code(201).send({ picture: image.name });
  });
}

/** Goes under the owner's address, likewise. */
export function addShelfPictureRoutes(app: FastifyInstance, { shelf }: GameService, workers: Workers): void {
  takeAnyBody(app);
  app.get('/shelf/pictures', async () => ({ pictures: await shelf.pictures() }));
  app.get('/shelf/pictures/:picture', async (request, reply) =>
    sendPicture(reply, await shelf.picture(nameIn(request))),
  );
  app.post('/shelf/pictures', async (request, reply) => {
    const label = conform(shelfItemSchema.omit({ text: true }), request.query, 'query');
    const image = await imageIn(request, reply, workers);
    await shelf.addPicture(label, image);
    return reply.code(201).send({ picture: image.name });
  });
}

/** The bytes say what a picture is, whatever its sender calls it. */
function takeAnyBody(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: MAX_PICTURE_BYTES }, (_request, body, done) =>
    done(null, body),
  );
  app.setErrorHandler((error: { statusCode?: number }) => {
    throw error.statusCode === 413 ? PICTURE_TOO_LARGE : error;
  });
}

function imageIn({ body }: FastifyRequest, reply: FastifyReply, workers: Workers): Promise<Image> {
  return workers.readImage(Buffer.isBuffer(body) ? body : new Uint8Array(), askerOf(reply));
}

function nameIn({ params }: FastifyRequest): Picture {
  return conform(pictureParams, params, 'path').picture;
}

function sendPicture(reply: FastifyReply, bytes: Uint8Array | undefined): FastifyReply {
  if (!bytes) throw new Refusal('not-found', 'There is no such picture for you here.');
  return reply
    .type(mediaTypeOf(bytes))
    .header('content-security-policy', "default-src 'none'; sandbox")
    .header('cache-control', 'private, max-age=31536000, immutable')
    .header('vary', 'authorization')
    .send(bytes);
}
