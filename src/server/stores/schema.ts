import type { Summary } from '../../table/model/table.ts';
import { SavedByNewer } from '../../table/saves/upgrade.ts';
import type { Listing } from '../../table/service/store.ts';

/**
 * The statements that make each version of the schema, for SQLite and PostgreSQL alike. A version that has been
 * released never changes. All that people typed is kept as JSON text, which holds any character.
 */
const SCHEMAS: string[][] = [
  [
    'create table games (id text primary key, seq integer not null, updated_at bigint not null, summary text not null)',
    'create table versions (game text, seq integer, body text not null, primary key (game, seq))',
    'create table entries (game text, seq integer, body text not null, primary key (game, seq))',
    'create table keys (hash text primary key, game text not null, member text not null)',
    'create index keys_by_game on keys (game)',
    'create table shelf (kind text, name text, body text not null, primary key (kind, name))',
  ],
  // The new name also stops an older server that is still running, which would take a delta for a table.
  [
    'alter table versions rename to revisions',
    'alter table revisions add column depth integer not null default 0',
    'create table hinted (game text primary key)',
    'create table webhooks (game text primary key, body text not null)',
    'create table career (key text primary key, body text not null)',
    'create table pictures (name text primary key, weight integer not null, bytes bytea not null)',
    'create table picture_uses (place text, picture text, used_by text, primary key (place, used_by, picture))',
    'create index picture_uses_by_picture on picture_uses (picture)',
  ],
];

/** Both stores read this in the transaction that migrates, under a lock that other servers wait for. */
export const SCHEMA_VERSION = {
  prepare: 'create table if not exists format (version integer primary key)',
  read: 'select coalesce(max(version), 0) from format',
};

/** What brings a store of this version up to date. Throws if it is from a newer Standfast. */
export function migrationFrom(version: number): string[] {
  if (version > SCHEMAS.length) throw new SavedByNewer('it', version, SCHEMAS.length);
  if (version === SCHEMAS.length) return [];
  return [...SCHEMAS.slice(version).flat(), 'delete from format', `insert into format values (${SCHEMAS.length})`];
}

/** Takes a game and a `seq`. See `Store.revisions`. */
export const REVISIONS = `
  with newest as (select seq, depth from revisions where game = $1 and seq <= cast($2 as bigint) order by seq desc limit 1)
  select body from revisions
  where game = $1 and seq between (select seq - depth from newest) and (select seq from newest) order by seq`;

/** Takes a game and two `seq`. See `Store.entries`: it stops once it has a megabyte. */
export const ENTRIES = `
  with wanted as (
    select seq, octet_length(body) as bytes from entries
    where game = $1 and seq > cast($2 as bigint) and seq <= $3 order by seq limit 1000
  ), placed as (select seq, sum(bytes) over (order by seq) - bytes as start from wanted)
  select body from entries
  where game = $1 and seq > cast($2 as bigint) and seq <= (select max(seq) from placed where start < 1000000) order by seq`;

/** Takes a game. One that has just been deleted is left unmarked. */
export const MARK_HINTED = 'insert into hinted select id from games where id = $1 on conflict do nothing';

/** Gives each game as one line of text, for `listingIn`. */
export const GAMES = `select id || ' ' || updated_at || ' ' || summary from games order by updated_at desc`;

export function listingIn(row: string): Listing {
  const [id = '', updatedAt = ''] = row.split(' ', 2);
  try {
    return JSON.parse(row.slice(`${id} ${updatedAt}`.length));
  } catch {
    return { id, updatedAt: Number(updatedAt) };
  }
}

/** A row of `games`. */
export function gameRow(summary: Summary, seq: number): (string | number)[] {
  return [summary.id, seq, summary.updatedAt, JSON.stringify(summary)];
}
