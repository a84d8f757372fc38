import { useEffect, useState } from 'react';
import type { BotName } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import type { Hint } from '../../table/hall/hall.ts';
import { Refusal } from '../../table/refusal.ts';
import { connection } from '../connection/connect.ts';
import { storedCell } from '../kit/cell.ts';
import { PACES, pace } from '../kit/preferences.ts';
import { showProblem } from '../kit/toast.tsx';
import type { LiveGame } from './liveGame.ts';

/** A breath before each of Autoplay's moves, at normal pace. */
const PAUSE_MS = 400;

/** The bot behind Hint and Autoplay. */
export const adviser = storedCell<BotName>('adviser', 'standard');

export interface Advice {
  hint: Hint | null;
  /** Absent while there is nothing to decide. */
  ask: (() => void) | undefined;
  dismiss(): void;
  autoplay: boolean;
  setAutoplay(on: boolean): void;
}

/** Hint, and Autoplay, which is the page following hints at the player's pace. `seat` is the one free to decide. */
export function useAdvice(game: LiveGame, seq: number, seat: Seat | undefined): Advice {
  const [hint, setHint] = useState<Hint | null>(null);
  const [autoplay, setAutoplay] = useState(false);

  useEffect(() => {
    if (!autoplay || seat === undefined) return undefined;
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const { action, seq: advisedAt } = await connection.hint(game.ticket, adviser.get(), seat);
        if (wanted && advisedAt === seq && !(await game.act(seat, action))) setAutoplay(false);
      } catch (error) {
        if (error instanceof Refusal && error.code === 'stale') return;
        setAutoplay(false);
        showProblem(error);
      }
    }, PAUSE_MS * PACES[pace.get()]);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [autoplay, game, seat, seq]);

  return {
    hint: hint?.seq === seq && seat !== undefined ? hint : null,
    ask:
      seat === undefined
        ? undefined
        : () => connection.hint(game.ticket, adviser.get(), seat).then(setHint, showProblem),
    dismiss: () => setHint(null),
    autoplay,
    setAutoplay,
  };
}
