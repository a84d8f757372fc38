// What the server's worker threads do. To the store a worker is one more server, which has no watchers.
import type { Choice } from '../engine/bot.ts';
import type { GameId } from '../engine/box.ts';
import { InputError, messageOf } from '../engine/errors.ts';
import type { Tagged } from '../engine/game.ts';
import { asciiJson } from '../engine/json.ts';
import type { Image } from '../engine/picture.ts';
import { loadBox } from '../table/model/boxes.ts';
import { MAX_RECORD_BYTES } from '../table/model/limits.ts';
import { Refusal, type Refused } from '../table/model/refusal.ts';
import type { RecordCopy } from '../table/model/requests.ts';
import { imageFrom } from '../table/pictures/image.ts';
import { type BotRequest, think } from '../table/play/think.ts';
import { GameService, type SlowRequest } from '../table/service/game-service.ts';
import { storeIsDown } from '../table/service/store.ts';
import type { Ticket } from '../table/service/tokens.ts';
import { LIMITS } from './limits.ts';
import { openStore, type StoreOptions } from './stores/open.ts';

const tasks = {
  search: async (question: BotRequest): Promise<Choice<Tagged>> => think(question, await loadBox(question.game)),

  readPack: async (game: GameId, pack: string): Promise<unknown> => (await loadBox(game)).content(pack),

  readImage: async (sent: Uint8Array): Promise<Image> => imageFrom(sent),

  serve: (store: StoreOptions, name: SlowRequest, args: unknown[]): Promise<unknown> =>
    withService(store, (service) => Reflect.apply(service[name], service, args)),

  async import(store: StoreOptions, body: Uint8Array): Promise<Ticket> {
    const record = parsed(body);
    return withService(store, (service) => service.import(record));
  },

  record: (store: StoreOptions, ticket: Ticket, copy: RecordCopy | undefined): Promise<Uint8Array> =>
    withService(store, async (service) => Buffer.from(asciiJson(await service.record(ticket, copy)))),
};
export type Tasks = typeof tasks;

export interface Job {
  task: keyof Tasks;
  args: unknown[];
  /** One byte of shared memory, which is set if the asker goes while the job waits. */
  unwanted: Uint8Array;
}

/** A refusal is returned, not thrown, because an error loses its kind on the way out of a thread. */
export type Result = { value: unknown } | { error: Refused; cause: unknown } | null;

export default async function work({ task, args, unwanted }: Job): Promise<Result> {
  if (Atomics.load(unwanted, 0)) return null;
  try {
    return { value: await Reflect.apply(tasks[task], undefined, args) };
  } catch (error) {
    const refusal = Refusal.from(error);
    return { error: refusal.toJSON(), cause: refusal.cause };
  }
}

/** A parse that runs out of memory takes every thread with it, and it is objects and lists that fill the memory. */
function parsed(body: Uint8Array): unknown {
  const text = new TextDecoder().decode(body);
  let bare = body.length;
  for (const [picture] of text.matchAll(/"data:image[^"]*/g)) bare -= picture.length;
  if (bare > MAX_RECORD_BYTES)
    throw new Refusal(
      'too-large',
      `This is too large: the limit is ${MAX_RECORD_BYTES / 1024} kB, not counting pictures.`,
    );
  let containers = 0;
  for (const _ of text.matchAll(/[[{]/g)) {
    if (++containers > LIMITS.containersInRecord)
      throw new Refusal('too-large', 'This holds more objects and lists than any record does.');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not JSON: ${messageOf(error)}`);
  }
}

async function withService<T>(options: StoreOptions, task: (service: GameService) => Promise<T>): Promise<T> {
  const store = await openStore(options).catch((cause) => {
    throw storeIsDown(cause);
  });
  const service = new GameService({ store, loadBox, onFault: console.error });
  return task(service).finally(() => service.close());
}
