import type { MemberId } from '../../table/model/table.ts';
import type { Channel } from '../discord/channel.ts';

/** A game's Discord webhook, and how far it has been told. It is kept apart from the table, so no view or record can hold it. */
export interface Webhook {
  channel: Channel;
  /** The last entry that has been looked at. */
  seq: number;
  /** Those who have been told that it is their turn, and have still to take it. */
  called: MemberId[];
  wasOver: boolean;
  /** The rematch that it has been handed on to. */
  rematchId: string | null;
  /** Why the last post failed. */
  problem?: string | undefined;
  /** Set once Discord has said that there is no such webhook, which must then not be tried again. */
  gone?: true | undefined;
}

export interface WebhookStore {
  get(game: string): Promise<Webhook | undefined>;
  /** A game that has just been deleted gets none. */
  keep(game: string, webhook: Webhook): Promise<unknown>;
  /** Resolves to false, having written nothing, if another server has changed it since `before` was read. */
  replace(game: string, before: Webhook, after: Webhook): Promise<boolean>;
  discard(game: string): Promise<unknown>;
}

interface Sql {
  json<T>(query: string, ...values: string[]): Promise<T[]>;
  /** Resolves to whether a row was changed. */
  change(statement: string, ...values: string[]): Promise<boolean>;
}

export function webhooksIn({ json, change }: Sql): WebhookStore {
  const keep = `insert into webhooks select id, $2 from games where id = $1
    on conflict (game) do update set body = excluded.body`;
  const replace = 'update webhooks set body = $3 where game = $1 and body = $2';
  return {
    get: async (game) => (await json<Webhook>('select body from webhooks where game = $1', game))[0],
    keep: (game, webhook) => change(keep, game, JSON.stringify(webhook)),
    replace: (game, before, after) => change(replace, game, JSON.stringify(before), JSON.stringify(after)),
    discard: (game) => change('delete from webhooks where game = $1', game),
  };
}
