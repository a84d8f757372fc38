import { setTimeout } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { InputError } from '../../engine/errors.ts';
import { isObject } from '../../engine/json.ts';

/** What a webhook's URL says. Its host is not kept, so nothing that is typed can aim the server anywhere but at Discord. */
export interface Channel {
  id: string;
  token: string;
  thread?: string | undefined;
}

const WEBHOOK_URL =
  /https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d{17,20})\/([\w-]{20,200})(?:\S*[?&]thread_id=(\d{17,20}))?/;

export function channelAt(url: string): Channel {
  const [, id, token, thread] = WEBHOOK_URL.exec(url) ?? [];
  if (id && token) return { id, token, thread };
  throw new InputError(
    'this is not the URL of a Discord webhook. In the channel’s settings, under Integrations and Webhooks, choose Copy Webhook URL',
  );
}

/** It says nothing of the request, whose URL is a secret. */
export interface Failure {
  problem: string;
  /** There is no such webhook. */
  gone?: true;
  /** Another try may get through. */
  passing?: boolean;
}

const ANSWER_MS = 10_000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Before each new try, after a server's error or silence. The library's own tries would follow with no pause. */
const PAUSES_MS = [1000, 10_000, 60_000];

/** Posts to channels. The library waits out Discord's rate limits. */
export class Discord {
  readonly #api: string;
  readonly #pauses: readonly number[];
  #rest: Promise<REST> | undefined;

  constructor(api = 'https://discord.com/api', pauses = PAUSES_MS) {
    this.#api = api;
    this.#pauses = pauses;
  }

  /** Resolves to null once Discord has saved the message, or else to why not. */
  post(channel: Channel, content: string, patienceMs: number): Promise<Failure | null> {
    const posting = new AbortController();
    const { signal } = posting;
    let failure: Failure | null = SILENCE;
    const persist = async (): Promise<Failure | null> => {
      for (const pause of [0, ...this.#pauses]) {
        await setTimeout(pause, undefined, { signal });
        failure = await this.#send(channel, content, signal).then(() => null, failureOf);
        if (!failure?.passing) break;
      }
      return failure;
    };
    // The library sleeps through a signal while it waits for a limit to pass.
    const givenUp = setTimeout(patienceMs, undefined, { signal, ref: false }).then(() => failure);
    return Promise.race([persist(), givenUp]).finally(() => posting.abort());
  }

  async #send({ id, token, thread }: Channel, content: string, signal: AbortSignal): Promise<void> {
    const options = { api: this.#api, timeout: ANSWER_MS, retries: 0 };
    this.#rest ??= import('@discordjs/rest').then(({ REST }) => new REST(options));
    await (await this.#rest).post(`/webhooks/${id}/${token}`, {
      auth: false,
      query: new URLSearchParams({ wait: 'true', ...(thread && { thread_id: thread }) }),
      body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS },
      signal,
    });
  }
}

const SILENCE: Failure = { problem: 'Discord could not be reached.', passing: true };

function failureOf(error: unknown): Failure {
  const status = isObject(error) ? error.status : undefined;
  if (typeof status !== 'number') return SILENCE;
  if (status === 401 || status === 404)
    return { problem: 'Discord does not know this webhook. It may have been deleted.', gone: true };
  if (status === 400)
    return { problem: 'Discord refused the message. For a forum, add ?thread_id= and a post’s id to the URL.' };
  return { problem: `Discord answered with error ${status}.`, passing: status >= 500 };
}
