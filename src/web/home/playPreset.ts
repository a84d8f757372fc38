import type { GameId } from '../../engine/box.ts';
import { pageSeed } from '../kit/seed.ts';
import { showProblem } from '../kit/toast.tsx';
import { startGame } from '../record/career.ts';
import { go } from '../routes.ts';

/** Starts one of a game's ready-made games, and goes to it. */
export function playPreset(game: GameId, preset: string): Promise<void> {
  return startGame({ game, preset, seed: pageSeed }).then(({ id }) => go(`game/${id}`), showProblem);
}
