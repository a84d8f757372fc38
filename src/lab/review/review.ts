import type { GameId } from '../../engine/box.ts';
import { clamp } from '../../engine/clamp.ts';
import { FastDice } from '../../engine/dice/fast.ts';
import { IllegalAction, must } from '../../engine/errors.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { Random } from '../../engine/random.ts';
import type { Moment } from '../../table/saves/rerun.ts';
import { type Challenge, Decision } from './decision.ts';
import type { Examiner } from './examiner.ts';
import { type Review, reporter } from './report.ts';
import { STAGES, searchForBetter } from './search.ts';
import { endingsIn, reviewedAmong, subjectOf } from './subjects.ts';

export interface ReviewOptions {
  /** The same seed gives the same review, on any number of examiners. */
  examiners: readonly Examiner[];
  seed: string;
  /** How many times the usual number of playouts to make. More finds smaller mistakes. */
  depth?: number | undefined;
  /** Given the review as it sharpens: first at once, with only what needs no playout on its graph. */
  onDraft?: ((draft: Review) => void) | undefined;
}

/** The graph is drawn twice: with this share of the allowance, and no fewer runs for a point than these. */
const SKETCHES = [
  { share: 0.01, leastRuns: 6 },
  { share: 0.1, leastRuns: 24 },
];
/** The playouts that give a mistake's figures, and the most of the allowance that those may take. */
const SAMPLES = 360;
const SAMPLES_SHARE = 0.05;
/** A short game is looked at as closely as if it had this many decisions, and a long one less closely. */
const DECISIONS_ALLOWED = { least: 30, most: 150 };

/** Finds the players' chance through a game, and the decisions at which another answer would have raised it. */
export async function review(
  game: { game: GameId; pack?: string | undefined },
  moments: readonly Moment[],
  options: ReviewOptions,
): Promise<Review> {
  const subject = subjectOf(game.game);
  const decisions = decisionsIn(game, moments, options);
  const draw = reporter(subject, moments, decisions);
  let stages = 0;
  const publish = (proved: readonly Challenge[]): void =>
    options.onDraft?.(draw(proved, stages / (SKETCHES.length + STAGES + 1)));
  publish([]);

  const { least, most } = DECISIONS_ALLOWED;
  const { depth = 1 } = options;
  const terms = subject.judge.terms((decisions[0]?.case ?? must(moments[0])).state);
  const sought = terms.sought / Math.sqrt(Math.max(1, depth));
  const allowance = depth * terms.allowance * clamp(decisions.length, least, most);
  const glanced = new Set(decisions.flatMap(({ glance, contest }) => (glance === undefined ? [] : contest)));
  const unknown = decisions.filter(({ contest }) => !glanced.has(contest));
  for (const { share, leastRuns } of SKETCHES) {
    const each = (share * allowance) / decisions.length;
    await Promise.all(
      spacedOut(unknown, each / leastRuns).map(async (decision) => {
        await decision.run(inSixes(Math.max(leastRuns, each / decision.effort)));
        publish([]);
      }),
    );
    stages++;
  }

  const proved = await searchForBetter(decisions, { allowance, sought }, (soFar) => {
    stages++;
    publish(soFar);
  });
  const finished = draw(proved, 1);
  await Promise.all(
    finished.mistakes.map(async (mistake) => {
      const { examiner, effort, case: given } = must(decisions.find(({ moment }) => moment === mistake.moment));
      const runs = inSixes(Math.min(SAMPLES, (SAMPLES_SHARE * allowance) / effort));
      mistake.contrast = await examiner.explain(
        given,
        `${options.seed}/again`,
        mistake.action,
        mistake.better.action,
        runs,
      );
    }),
  );
  return finished;
}

/** Common dice even out over each six runs. */
function inSixes(runs: number): number {
  return 6 * Math.ceil(runs / 6);
}

/** Each contest's first and last decisions, and as many between as can be paid for when each earns so much effort. */
function spacedOut(decisions: readonly Decision[], earned: number): Decision[] {
  let saved = 0;
  return decisions.filter(({ contest, effort }, place) => {
    saved += earned;
    const isEdge = decisions[place - 1]?.contest !== contest || decisions[place + 1]?.contest !== contest;
    if (saved < effort && !isEdge) return false;
    saved = 0;
    return true;
  });
}

/** Those of the players' own characters. Neighbours go to the same examiner, which remembers what they have in common. */
function decisionsIn(
  { game, pack }: { game: GameId; pack?: string | undefined },
  moments: readonly Moment[],
  { examiners, seed }: ReviewOptions,
): Decision[] {
  const { contest, judge } = subjectOf(game);
  const { rules, schemas } = contest.box;
  const endings = endingsIn(contest, moments);
  const dice = new FastDice(new Random(seed));
  const isLegalToday = (state: unknown, seat: Seat, action: Tagged): boolean => {
    try {
      rules.apply(copy(state), seat, action, dice);
      return true;
    } catch (error) {
      if (error instanceof IllegalAction) return false;
      throw error;
    }
  };
  return moments
    .flatMap(({ entry }, moment) => {
      const state = moments[moment - 1]?.state;
      if (entry.kind !== 'action' || !contest.isOn(state)) return [];
      const { seat } = entry;
      if (!reviewedAmong(rules.seats(state)).some(({ id }) => id === seat)) return [];
      const action = schemas.action.parse(entry.action);
      const isCurrent = entry.rulesVersion === contest.box.rulesVersion;
      return judge.isAnswer(action) && (isCurrent || isLegalToday(state, seat, action))
        ? [
            {
              moment,
              action,
              case: { game, pack, state, seat },
              effort: judge.effort(state),
              swing: judge.swing?.(state) ?? 1,
              glance: judge.glance?.(state),
            },
          ]
        : [];
    })
    .map(({ action, ...given }, place, all) => {
      const examiner = must(examiners[Math.floor((place * examiners.length) / all.length)]);
      const earlier = endings.filter((ending) => ending < given.moment);
      return new Decision({ ...given, contest: earlier.length, examiner }, action, seed);
    });
}
