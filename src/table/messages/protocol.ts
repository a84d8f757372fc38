import type { Delta } from '../model/delta.ts';
import type { Refused } from '../model/refusal.ts';
import type { MemberId } from '../model/table.ts';
import type { Update } from './snapshot.ts';

export type Answer = { seq: number } | { error: Refused };

/** A spot that someone points at, in the game's own coordinates. */
export interface Spot {
  x: number;
  y: number;
}

/** What a socket sends as its Socket.IO `auth`. It is then sent every entry after `after`. */
export interface Handshake {
  id: string;
  token: string;
  after: number;
  /** Asks for a long history in pages. */
  paged?: boolean | undefined;
}

export interface ToClient {
  /** A page of entries that belong before those of the coming `update`. */
  earlier(page: Omit<Update, 'snapshot'>): void;
  /** The first news on each connection. */
  update(update: Update): void;
  /** All later news, which says only how the snapshot has changed. */
  changed(delta: Delta, entries: Update['entries']): void;
  ended(why: Refused): void;
  present(members: MemberId[]): void;
  pointed(spot: Spot & { name: string }): void;
}

export interface ToServer {
  act(request: unknown, answer: (answer: Answer) => void): void;
  command(command: unknown, answer: (answer: Answer) => void): void;
  point(spot: Spot): void;
}

/** All that even the owner is told of a game's Discord webhook. */
export interface WebhookStatus {
  posting: boolean;
  /** Why the last post failed. */
  problem?: string | undefined;
}
