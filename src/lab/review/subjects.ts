import type { GameId } from '../../engine/box.ts';
import type { GameTypes, SeatInfo } from '../../engine/game.ts';
import type { Judge } from '../../engine/judge.ts';
import { judge as fightJudge } from '../../games/final-stand/bots/index.ts';
import { judge as waveJudge } from '../../games/last-stand/bots/index.ts';
import type { Moment } from '../../table/saves/rerun.ts';
import { CONTESTS, type Contest } from '../contests.ts';

/** What a review of a game is about, and how many playouts it takes over it. */
export interface Subject {
  contest: Contest;
  judge: Judge<GameTypes>;
  /** What one contest is called. */
  noun: string;
  /** The playouts of the least effort that each decision earns. */
  allowance: number;
  /** The least gain that so many playouts can be expected to prove. None are spent on a rival with no hope of it. */
  sought: number;
}

const FIGHTS: Subject = { contest: CONTESTS.fight, judge: fightJudge, noun: 'fight', allowance: 2000, sought: 0.02 };
const WAVES: Subject = { contest: CONTESTS.wave, judge: waveJudge, noun: 'wave', allowance: 80, sought: 0.12 };

export function subjectOf(game: GameId): Subject {
  return game === 'final-stand' ? FIGHTS : WAVES;
}

/** The moments at which a fight or a wave ended. */
export function endingsIn({ isOn }: Contest, moments: readonly Moment[]): number[] {
  return moments.flatMap(({ state }, moment) =>
    moment > 0 && isOn(moments[moment - 1]?.state) && !isOn(state) ? [moment] : [],
  );
}

/** The players, less the computer's companions, unless those are all that there are. */
export function reviewedAmong(seats: readonly SeatInfo[]): SeatInfo[] {
  const players = seats.filter(({ role }) => role === 'player');
  return players.every(({ computer }) => computer) ? players : players.filter(({ computer }) => !computer);
}
