import type { GameId } from '../../engine/box.ts';
import { CommonDice } from '../../engine/dice/common.ts';
import type { GameTypes, Seat, Tagged } from '../../engine/game.ts';
import type { Judge, Position, Rival } from '../../engine/judge.ts';
import { contentOf } from '../../table/model/content.ts';
import { type Contrast, contrast } from './contrast.ts';
import { subjectOf } from './subjects.ts';

/** A decision of a real game, as plain JSON that can be sent to a worker. */
export interface Case {
  game: GameId;
  pack: string | undefined;
  state: unknown;
  seat: Seat;
  /** Whether its playouts are to confirm a gain, and not only to find one. */
  closely?: boolean;
}

/** The runs from `from` up to `to` of one action. */
export interface Heat {
  action: Tagged;
  from: number;
  to: number;
}

/** All the slow work of a review. An answer depends on nothing but what is asked. */
export const examiner = {
  rivalsOf(given: Case, played: Tagged): Rival<Tagged>[] {
    const { judge, position } = opened(given, '');
    return judge.rivals(position, played);
  },

  /** For each heat, how each run went for the deciding seat's side, from 0 to 1. Run n has the same dice in every heat. */
  playHeats(given: Case, seed: string, heats: readonly Heat[]): number[][] {
    const { judge, position, dice } = opened(given, seed);
    const opposed = judge.isOpposed(position.state, position.seat);
    return heats.map(({ action, from, to }) => {
      const playOut = judge.playouts(position, action, given.closely ?? false);
      return Array.from({ length: to - from }, (_, run) => {
        dice.rewind(from + run);
        const won = playOut(dice);
        return opposed ? 1 - won : won;
      });
    });
  },

  explain(given: Case, seed: string, played: Tagged, better: Tagged, runs: number): Contrast {
    const { judge, position, dice } = opened(given, seed);
    const samplesOf = (action: Tagged): Partial<Record<string, number>>[] => {
      const sample = judge.samples(position, action);
      const foreseen = judge.foresee(position, action);
      return Array.from({ length: runs }, (_, run) => {
        dice.rewind(run);
        return { ...foreseen, ...sample(dice) };
      });
    };
    return contrast(judge.measures, samplesOf(played), samplesOf(better));
  },
};

type Local = typeof examiner;

/** An examiner on this thread, or in a worker. */
export type Examiner = {
  [Task in keyof Local]: (
    ...given: Parameters<Local[Task]>
  ) => ReturnType<Local[Task]> | Promise<ReturnType<Local[Task]>>;
};

function opened(
  { game, pack, state, seat }: Case,
  seed: string,
): { judge: Judge<GameTypes>; position: Position<GameTypes>; dice: CommonDice } {
  const { judge, contest } = subjectOf(game);
  return {
    judge,
    position: { state, seat, content: contentOf(contest.box, pack) },
    dice: new CommonDice(seed, (roller) => judge.trackOf?.(state, roller) ?? roller),
  };
}
