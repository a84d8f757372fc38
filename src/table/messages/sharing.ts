/** The two ways in which the owner can open a running server to friends. */
export const WAYS = ['house', 'anywhere'] as const;
export type Way = (typeof WAYS)[number];

/** How to get `cloudflared` on the server's system. */
export interface Installing {
  command?: string;
  page: string;
}

export type WayStatus =
  | { state: 'off' | 'connecting' }
  /** `fixed` is opened by a flag, for as long as the server runs. */
  | { state: 'open' | 'fixed'; addresses: string[] }
  /** Nobody can come this way just now, but it may mend by itself. */
  | { state: 'stalled'; problem: string }
  | { state: 'failed'; problem: string; installing?: Installing };

export type SharingStatus = Record<Way, WayStatus>;

/** Where other devices can open a link. */
export interface Reach {
  /** The one that reaches farthest comes first. */
  addresses: string[];
  /** Those of them at which no game can be started. */
  guestsOnly: string[];
}
