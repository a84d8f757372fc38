import type { GameId } from '../../engine/box.ts';
import type { GameTypes, SeatInfo } from '../../engine/game.ts';
import type { Judge } from '../../engine/judge.ts';
import { judge as fightJudge } from '../../games/final-stand/bots/index.ts';
import { judge as waveJudge } from '../../games/last-stand/bots/index.ts';
import type { Moment } from '../../table/saves/rerun.ts';
import { CONTESTS, type Contest } from '../contests.ts';

/** What a review of a game is about. */
export interface Subject {
  contest: Contest;
  judge: Judge<GameTypes>;
}

const FIGHTS: Subject = { contest: CONTESTS.fight, judge: fightJudge };
const WAVES: Subject = { contest: CONTESTS.wave, judge: waveJudge };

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
