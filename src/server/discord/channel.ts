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
  gone: boolean;
}

const ANSWER_MS = 10_000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Posts to channels. The library waits out Discord's rate limits, and tries again after a server's error or silence. */
export class Discord {
  readonly #api: string;
  #rest: Promise<REST> | undefined;

  constructor(api = 'https://discord.com/api') {
    this.#api = api;
  }

  /** Resolves to null once Discord has saved the message, or else to why not. */
  async post({ id, token, thread }: Channel, content: string, patienceMs: number): Promise<Failure | null> {
    const attempt = new AbortController();
    const { signal } = attempt;
    this.#rest ??= import('@discordjs/rest').then(({ REST }) => new REST({ api: this.#api, timeout: ANSWER_MS }));
    const posted = this.#rest.then((rest) =>
      rest.post(`/webhooks/${id}/${token}`, {
        auth: false,
        query: new URLSearchParams({ wait: 'true', ...(thread && { thread_id: thread }) }),
        body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS },
        signal,
      }),
    );
    // The library sleeps through a signal while it waits for a limit to pass.
    const givenUp = setTimeout(patienceMs, SILENCE, { signal, ref: false });
    return Promise.race([posted.then(() => null, failureOf), givenUp]).finally(() => attempt.abort());
  }
}

const SILENCE: Failure = { problem: 'Discord could not be reached.', gone: false };

function failureOf(error: unknown): Failure {
  const status = isObject(error) ? error.status : undefined;
  if (status === 401 || status === 404)
    return { problem: 'Discord does not know this webhook. It may have been deleted.', gone: true };
  if (status === 400)
    return {
      problem: 'Discord refused the message. For a forum, add ?thread_id= and a post’s id to the URL.',
      gone: false,
    };
  return typeof status === 'number' ? { problem: `Discord answered with error ${status}.`, gone: false } : SILENCE;
}
