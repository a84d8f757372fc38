import { availableParallelism } from 'node:os';
import type { FastifyReply } from 'fastify';
import { Piscina } from 'piscina';
import type { Image } from '../engine/picture.ts';
import type { PackReader } from '../table/model/content.ts';
import { Refusal } from '../table/model/refusal.ts';
import type { RecordCopy } from '../table/model/requests.ts';
import { imageFrom } from '../table/pictures/image.ts';
import { type Thinker, think } from '../table/play/think.ts';
import type { HandOver } from '../table/service/game-service.ts';
import type { Ticket } from '../table/service/tokens.ts';
import { LIMITS } from './limits.ts';
import type { StoreOptions } from './stores/open.ts';
import type { Job, Result, Tasks } from './worker.ts';

/** A pack of this size is read in a hundredth of a second, which is less than a thread takes to start. */
const SHORT_PACK = 4096;

/** A picture of this size is hashed in a millisecond or so. */
const SMALL_PICTURE = 100_000;

const CALLED_OFF = new Refusal('unavailable', 'That was called off, or the server is stopping.');

/**
 * Takes whatever may be slow off the thread that serves everyone. Searches and files have a pool each, so that
 * neither waits behind the other.
 */
export class Workers {
  readonly #store: StoreOptions;
  readonly #searches = new Pool(Math.max(2, availableParallelism() - 1), { interrupts: true });
  /** A thread that was ended might leave the store locked. */
  readonly #files = new Pool(2, { interrupts: false });

  constructor({ data, database }: StoreOptions) {
    this.#store = { data, database };
  }

  readonly think: Thinker = (question, box, asker) =>
    question.bot === 'expert' || box.isSlowToAnswer?.(question.state, question.seat)
      ? this.#searches.run('search', [question], asker)
      : think(question, box);

  readonly readPack: PackReader = async (box, pack) =>
    pack.length <= SHORT_PACK ? box.content(pack) : this.#files.run('readPack', [box.id, pack]);

  /** Such a request waits in the same bounded queue, and is carried out whether or not its asker stays. */
  readonly handOver = ((name, ...args) =>
    this.#files.run('serve', [this.#store, name, args], new AbortController().signal)) as HandOver;

  async readImage(sent: Uint8Array, asker: AbortSignal): Promise<Image> {
    return sent.length <= SMALL_PICTURE ? imageFrom(sent) : this.#files.run('readImage', [sent], asker);
  }

  /** `body` is the text of a record. */
  import(body: Uint8Array, asker: AbortSignal): Promise<Ticket> {
    return this.#files.run('import', [this.#store, body], asker);
  }

  record(ticket: Ticket, copy: RecordCopy | undefined, asker: AbortSignal): Promise<Uint8Array> {
    return this.#files.run('record', [this.#store, ticket, copy], asker);
  }

  async close(): Promise<void> {
    await Promise.all([this.#searches.close(), this.#files.close()]);
  }
}

/** Aborted once nobody is waiting for the reply. */
export function askerOf({ raw }: FastifyReply): AbortSignal {
  const asker = new AbortController();
  raw.once('close', () => asker.abort());
  return asker.signal;
}

/** Work that has an asker is dropped when they go, and refused if too much is waiting. The table's own never is. */
class Pool {
  readonly #threads: Piscina<Job, Result>;
  readonly #interrupts: boolean;
  #closed = false;

  /** `interrupts` says whether a thread may be ended in the middle of its work. */
  constructor(maxThreads: number, { interrupts }: { interrupts: boolean }) {
    const filename = new URL('../../dist/server/worker.js', import.meta.url).href;
    this.#threads = new Piscina({ filename, minThreads: 0, maxThreads, idleTimeout: 60_000 });
    this.#interrupts = interrupts;
  }

  async run<Name extends keyof Tasks>(
    task: Name,
    args: Parameters<Tasks[Name]>,
    asker?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.#closed || asker?.aborted) throw CALLED_OFF;
    if (asker && this.#threads.queueSize >= LIMITS.waitingForWorker)
      throw new Refusal('too-fast', 'The server has too much to think about just now. Try again in a moment.');
    const unwanted = new Uint8Array(new SharedArrayBuffer(1));
    asker?.addEventListener('abort', () => Atomics.store(unwanted, 0, 1));
    const result = await this.#threads
      .run({ task, args, unwanted }, { signal: (this.#interrupts && asker) || null })
      .catch((error) => {
        throw this.#closed || asker?.aborted ? CALLED_OFF : error;
      });
    if (result === null) throw CALLED_OFF;
    if ('error' in result) throw new Refusal(result.error.code, result.error.message, { cause: result.cause });
    return result.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#threads.destroy();
  }
}
