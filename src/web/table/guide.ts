import type { ReactNode } from 'react';
import type { Tagged } from '../../engine/game.ts';
import type { Hint } from '../../table/service/game-service.ts';

/** Takes the place of Hint, Autoplay, the host's powers and the rematch, at a table that was set for a lesson. */
export interface Guide {
  /** Stands above the game's screen. */
  banner(play: GuidedPlay): ReactNode;
  /** To be highlighted until the first move is made. */
  shown: Omit<Hint, 'seq'> | null;
}

export interface GuidedPlay {
  /** The player's first move, once it has been seen, and unless it has been taken back. */
  move: Tagged | undefined;
  describe(action: Tagged): string;
  /** Absent once the first move has been sent. */
  act: ((seat: string, action: Tagged) => Promise<boolean>) | undefined;
}
