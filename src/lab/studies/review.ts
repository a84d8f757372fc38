import { must } from '../../engine/errors.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import type { GameRecord } from '../../table/record/record.ts';
import type { Moment } from '../../table/record/timeline.ts';
import type { Lab } from '../lab.ts';
import { difference, type Estimate, winRate } from '../statistics.ts';
import { contestAt, type PositionTrial } from '../trial.ts';

export interface TurningPoint {
  /** The moment at which it was played. */
  moment: number;
  seat: Seat;
  action: Tagged;
  /** What the choice did to the players' chance before any die fell, beside what the standard bot would have chosen. */
  choice: Estimate;
  /** What the dice and the opposition then did to it, until the players' next decision. */
  luck: number;
}

export interface Review {
  aim: string;
  /** The players' chance just before each moment that was looked at, and 0 or 1 where a fight or wave ended. */
  chances: { moment: number; chance: number; contest: number }[];
  /** The decisions that moved the chance most, the greatest first. */
  decisions: TurningPoint[];
  /** The greatest strokes of luck, good or bad. */
  strokes: TurningPoint[];
}

const MOST_DECISIONS = 100;
const SHORTLIST = 8;
const SHOWN = 4;
/** The shortlist is measured again this many times as closely, since the first look picks noise too. */
const SECOND_LOOK = 5;

/** Reviews a game by letting the standard bots play on, `runs` times, from before and after the players' decisions. */
export async function review(
  lab: Lab,
  { game, pack }: GameRecord,
  moments: readonly Moment[],
  runs: number,
): Promise<Review> {
  const contest = contestAt(game);
  const endings = moments.flatMap(({ state }, moment) =>
    moment > 0 && contest.isOn(moments[moment - 1]?.state) && !contest.isOn(state) ? [moment] : [],
  );
  const all = moments.flatMap(({ entry }, moment) => {
    const before = moments[moment - 1]?.state;
    if (entry.kind !== 'action' || !contest.isOn(before) || !contest.box.rules.toAct(before).includes(entry.seat))
      return [];
    const isPlayer = contest.box.rules.seats(before).some(({ id, role }) => id === entry.seat && role === 'player');
    const position: PositionTrial = { type: 'position', game, pack, state: before };
    return isPlayer
      ? [{ moment, position, seat: entry.seat, action: contest.box.schemas.action.parse(entry.action) }]
      : [];
  });
  const stride = Math.ceil(all.length / MOST_DECISIONS);
  const looked = all.filter((_, index) => index % stride === 0);
  lab.plan(2 * runs * (looked.length + SECOND_LOOK * Math.min(SHORTLIST, looked.length)));

  async function weigh(decisions: typeof all, times: number): Promise<{ before: Estimate; chosen: Estimate }[]> {
    const trials = decisions.flatMap(({ position, seat, action }) => [
      position,
      { ...position, first: { seat, action } },
    ]);
    const rates = (await lab.measure(trials, times, (index) => `#${times}.${index >> 1}`)).map(winRate);
    return decisions.map((_, index) => ({ before: must(rates[2 * index]), chosen: must(rates[2 * index + 1]) }));
  }

  const weighed = await weigh(looked, runs);
  const chances = [
    ...looked.map(({ moment }, index) => ({ moment: moment - 1, chance: must(weighed[index]).before.value })),
    ...endings.map((moment) => ({ moment, chance: contest.result(moments[moment]?.state).won ? 1 : 0 })),
  ]
    .sort((a, b) => a.moment - b.moment)
    .map((point) => ({ ...point, contest: endings.filter((ending) => ending < point.moment).length }));
  const points = looked.map((decision, index) => {
    const { before, chosen } = must(weighed[index]);
    const next = chances.find(({ moment }) => moment >= decision.moment)?.chance ?? chosen.value;
    return { ...decision, choice: difference(chosen, before), luck: next - chosen.value };
  });

  const shortlist = greatest(points, ({ choice }) => choice.value, SHORTLIST);
  const closely = (await weigh(shortlist, SECOND_LOOK * runs)).map(({ before, chosen }, index) => ({
    ...must(shortlist[index]),
    choice: difference(chosen, before),
  }));
  const clear = closely.filter(({ choice }) => choice.low > 0 || choice.high < 0);
  const plain = ({ position: _position, ...point }: (typeof points)[number]): TurningPoint => point;
  return {
    aim: contest.aim,
    chances,
    decisions: greatest(clear, ({ choice }) => choice.value, SHOWN).map(plain),
    strokes: greatest(points, ({ luck }) => luck, SHOWN).map(plain),
  };
}

function greatest<T>(items: readonly T[], size: (item: T) => number, count: number): T[] {
  return items.toSorted((a, b) => Math.abs(size(b)) - Math.abs(size(a))).slice(0, count);
}
