import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Action, Decision } from '../../../games/final-stand/types.ts';

export type DecisionOf<Type extends Decision['type']> = Extract<Decision, { type: Type }>;

/** The seat whose decision is on show, and the way to answer it. */
export interface Asking {
  seat: Seat;
  send(action: Action): void;
  /** The player's own telling of the next move, if they have written one. */
  words: string | undefined;
  setWords(words: string | undefined): void;
}

export const AskingContext = createContext<Asking | null>(null);

export function useAsking(): Asking {
  return must(use(AskingContext), 'a decision');
}
