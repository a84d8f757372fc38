import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import { secret } from '../../engine/random.ts';

const CHANNEL = 'standfast';

const noticeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed'), id: z.string() }),
  z.object({ type: z.literal('present'), id: z.string(), members: z.array(z.string()) }),
  z.object({ type: z.literal('pointed'), id: z.string(), x: z.number(), y: z.number(), name: z.string() }),
]);
const envelopeSchema = z.object({ server: z.string(), notice: noticeSchema });

/** What servers tell each other. Any notice may be lost, so none is the only way to learn something that matters. */
export type Notice = z.infer<typeof noticeSchema>;

export interface Notices {
  send(notice: Notice): void;
  listen(listener: (notice: Notice, server: string) => void): void;
  close(): void;
}

/** For a server with no others. */
export const NO_NOTICES: Notices = { send() {}, listen() {}, close() {} };

/** Starts even while Redis is down, and finds it when it is back. */
export async function redisNotices(url: string, onFault: (error: unknown) => void): Promise<Notices> {
  if (!(/^rediss?:\/\//.test(url) && URL.canParse(url)))
    throw new InputError('--redis takes a URL such as redis://host:6379');
  const { Redis } = await import('ioredis');
  const server = secret(6);
  const options = { enableOfflineQueue: false, autoResubscribe: false, retryStrategy: (): number => 500 };
  const [speaker, ear] = [new Redis(url, options), new Redis(url, options)];

  let reported = false;
  const reportOnce = (error: unknown): void => {
    if (!reported) onFault(error);
    reported = true;
  };
  speaker.on('error', reportOnce);
  ear.on('error', reportOnce).on('ready', () => {
    reported = false;
    ear.subscribe(CHANNEL).catch(reportOnce);
  });

  return {
    send: (notice) => void speaker.publish(CHANNEL, JSON.stringify({ server, notice })).catch(reportOnce),
    listen: (listener) =>
      ear.on('message', (_channel, text) => {
        try {
          const envelope = envelopeSchema.parse(JSON.parse(text));
          if (envelope.server !== server) listener(envelope.notice, envelope.server);
        } catch (error) {
          onFault(error);
        }
      }),
    close() {
      speaker.disconnect();
      ear.disconnect();
    },
  };
}
