import { clamp } from '../../engine/clamp.ts';
import { must } from '../../engine/errors.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import type { Moment } from '../../table/saves/rerun.ts';
import { difference, type Estimate, proportion } from '../statistics.ts';
import type { Contrast } from './contrast.ts';
import { type Challenge, type Decision, gainOf } from './decision.ts';
import { endingsIn, type Subject } from './subjects.ts';

/** An action, with any words for it that the game's own `describe` lacks. */
export interface Answer {
  action: Tagged;
  label?: string | undefined;
  detail?: string | undefined;
}

export interface Played extends Answer {
  /** The moment at which it was played. */
  moment: number;
  /** Which fight or wave it was in, from 0. */
  contest: number;
  seat: Seat;
}

export interface Mistake extends Played {
  better: Answer;
  /** The chance that the seat's side had after what was played, before any die fell. */
  chance: number;
  /** What the better action would have added to that, and how far that may be out at 95%. */
  loss: number;
  margin: number;
  /** Absent until the review is finished. */
  contrast?: Contrast | undefined;
}

/** What the dice and the opposition did to the chance after an action, until the players' next decision. */
export interface Stroke extends Played {
  luck: number;
}

export interface Review {
  aim: string;
  noun: string;
  /** How many of the players' decisions there were to weigh. */
  decisions: number;
  /** The fights or waves that the players decided anything in, with their first and last moments. */
  contests: { contest: number; number: number; from: number; to: number; won: boolean | null }[];
  /** The chance just before each decision that has been looked at, just after each mistake, and 0 or 1 where a fight or wave ended. */
  chances: { moment: number; chance: number; contest: number }[];
  /** The worst first. */
  mistakes: Mistake[];
  /** The greatest first, good or bad. */
  strokes: Stroke[];
  /** From 0 to 1. */
  progress: number;
}

const MOST_STROKES = 3;
const LEAST_STROKE = 0.1;

/** Gives a function that puts together all that is known so far. */
export function reporter(
  { contest, judge }: Subject,
  moments: readonly Moment[],
  decisions: readonly Decision[],
): (proved: readonly Challenge[], progress: number) => Review {
  const endings = endingsIn(contest, moments);
  const isOpposed = ({ case: { state, seat } }: Decision): boolean => judge.isOpposed(state, seat);
  // A contest is drawn from the side of the first person to decide anything in it.
  const viewpoints = new Map(decisions.toReversed().map((decision) => [decision.contest, isOpposed(decision)]));
  const playedAt = ({ moment, contest, case: { state, seat }, played: { action } }: Decision): Played => ({
    moment,
    contest,
    seat,
    action,
    detail: judge.detailOf?.(state, seat, action),
  });
  const results = endings.flatMap((moment, place) => {
    if (!viewpoints.has(place)) return [];
    const value = Number(contest.result(moments[moment]?.state).won !== viewpoints.get(place));
    return [{ moment, contest: place, chance: exactly(value), loss: 0, decision: undefined }];
  });

  const contests = [...viewpoints.keys()].reverse().map((place) => {
    const own = decisions.filter((decision) => decision.contest === place);
    const result = results.find((each) => each.contest === place);
    const to = result?.moment ?? must(own.at(-1)).moment;
    const first = must(own[0]);
    const { number = place + 1 } = judge.nameOf(first.case.state);
    return { contest: place, number, from: first.moment - 1, to, won: result ? result.chance.value === 1 : null };
  });

  return (proved, progress) => {
    const mistakes = proved.map((challenge): Mistake => {
      const { decision, action, label, wins } = challenge;
      const { gain, error } = gainOf(challenge);
      return {
        ...playedAt(decision),
        better: { action, label, detail: judge.detailOf?.(decision.case.state, decision.case.seat, action) },
        chance: shareOf(wins).value - gain,
        loss: gain,
        margin: 2 * error,
      };
    });
    const looked = decisions.flatMap((decision) => {
      const { moment, contest: place, played, glance } = decision;
      if (glance === undefined && played.wins.length === 0) return [];
      const flipped = isOpposed(decision) !== viewpoints.get(place);
      const retried = proved.find((challenge) => challenge.decision.moment === moment)?.decision.played.wins ?? [];
      const loss = mistakes.find((mistake) => mistake.moment === moment)?.loss ?? 0;
      const chance =
        glance === undefined || retried.length > 0
          ? shareOf([...played.wins, ...retried].map((won) => (flipped ? 1 - won : won)))
          : exactly(glance);
      return [{ moment: moment - 1, contest: place, chance, loss: flipped ? -loss : loss, decision }];
    });
    const points = [...looked, ...results].sort((a, b) => a.moment - b.moment);
    const strokes = points.flatMap(({ decision, chance, contest: place }, index): Stroke[] => {
      const next = points[index + 1];
      if (!decision || next?.contest !== place) return [];
      // With a decision between the two that was not looked at, the change need not be luck.
      if (decisions.some(({ moment }) => moment > decision.moment && moment <= next.moment)) return [];
      const { value, high } = difference(next.chance, chance);
      const luck = value + next.loss;
      return Math.abs(luck) >= Math.max(LEAST_STROKE, 1.5 * (high - value)) ? [{ ...playedAt(decision), luck }] : [];
    });
    return {
      aim: contest.aim,
      noun: judge.nameOf(must(moments.at(-1)).state).noun,
      decisions: decisions.length,
      contests,
      chances: points.flatMap(({ moment, contest, chance: { value }, loss }, index) => {
        const before = { moment, contest, chance: clamp(value + loss, 0, 1) };
        const showsFall = loss !== 0 && points[index + 1]?.moment !== moment + 1;
        return showsFall ? [before, { moment: moment + 1, contest, chance: value }] : before;
      }),
      mistakes,
      strokes: strokes.sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck)).slice(0, MOST_STROKES),
      progress,
    };
  };
}

function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

function shareOf(wins: readonly number[]): Estimate {
  return proportion(
    wins.reduce((sum, won) => sum + won, 0),
    wins.length,
  );
}
