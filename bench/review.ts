/**
 * The review against the first release's, on one thread, with the playouts that each one's page asks for. The games are
 * played under that release, so that both can read them, by someone who follows the hints but for some slips.
 */

import { CommonDice } from '../src/engine/dice/common.ts';
import { FastDice } from '../src/engine/dice/fast.ts';
import type { Seat, Tagged } from '../src/engine/game.ts';
import { copy } from '../src/engine/json.ts';
import { playOut } from '../src/engine/play.ts';
import { Random } from '../src/engine/random.ts';
import { examiner } from '../src/lab/review/examiner.ts';
import type { Mistake } from '../src/lab/review/report.ts';
import { review } from '../src/lab/review/review.ts';
import { subjectOf } from '../src/lab/review/subjects.ts';
import { atMost, type Figure, processorTime, round } from './figures.ts';
import { RELEASE, released } from './released.ts';

/** The share of moves that are made at random, and that an idle player spends standing still. */
const SLIPS = 0.1;
const IDLING = 0.4;
const CHECK_RUNS = 1500;
const GAMES = {
  'final-stand': { preset: 'story', oldRuns: 400 },
  'last-stand': { preset: 'quick', oldRuns: 24 },
} as const;

type Reviewed = keyof typeof GAMES;

async function playedGame(game: Reviewed, seed: string, idle = false) {
  const box = await (await released('src/table/boxes.ts')).loadBox(game);
  const { isOn } = (await released('src/lab/trial.ts')).contestAt(game);
  const [{ rules }, content, random] = [box, box.content(), new Random(seed)];
  const dice = new FastDice(random);
  const state = rules.setup(box.presets[GAMES[game].preset](random, content), content, dice);
  const moments = [{ entry: { kind: 'setup' }, state: structuredClone(state) }];
  while (!rules.outcome(state)) {
    const [seat] = rules.toAct(state);
    const slipped = seat === 'p1' && isOn(state) && random.fraction() < (idle ? IDLING : SLIPS);
    let action = slipped
      ? random.pick(rules.candidates(state, seat, content))
      : box.bots.standard(state, seat, { content, random }).action;
    if (slipped && idle && rules.decision(state, seat).type === 'activate')
      action = { type: 'hold', unit: action.unit };
    rules.apply(state, seat, action, dice);
    moments.push({ entry: { kind: 'action', seat, action }, state: structuredClone(state), slipped });
  }
  return moments;
}

/** The first game, counting seeds, that is a story or reaches the tenth wave. */
async function wholeGame(game: Reviewed) {
  for (let seed = 0; ; seed++) {
    const moments = await playedGame(game, `review/${seed}`);
    if (game === 'final-stand' || moments.at(-1).state.limits.wave === 10) return moments;
  }
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = processorTime();
  return [await work(), (processorTime() - start) / 1000];
}

/** By whole fights or waves through the plain rules, with other dice than the review's and none of its shortcuts. */
function plainChance(game: Reviewed, before: object, seat: Seat, action: Tagged): number {
  const { contest, judge } = subjectOf(game);
  const { box, isOn, result } = contest;
  const dice = new CommonDice('check', (roller) => judge.trackOf?.(before, roller) ?? roller);
  const context = { content: box.content(), random: new Random('check') };
  let wins = 0;
  for (let run = 0; run < CHECK_RUNS; run++) {
    const state = copy(before);
    dice.rewind(run);
    box.rules.apply(state, seat, action, dice);
    playOut(box.rules, state, { botFor: () => box.bots.standard, context, dice, until: (now) => !isOn(now) });
    wins += Number(result(state).won);
  }
  return wins / CHECK_RUNS;
}

/** Both reviews of one game. */
async function compared(game: Reviewed, moments: Awaited<ReturnType<typeof playedGame>>) {
  const [old, oldLab, oldJob] = await Promise.all(
    ['studies/review', 'lab', 'job'].map((name) => released(`src/lab/${name}.ts`)),
  );
  const { schemas } = subjectOf(game).contest.box;
  const today = moments.map(({ entry, state }) => ({ entry, state: schemas.state.parse(state) }));
  const [{ mistakes, decisions }, seconds] = await timed(() =>
    review({ game }, today, { examiners: [examiner], seed: 'review' }),
  );
  const [before, oldSeconds] = await timed(() =>
    old.review(new oldLab.Lab({ workers: [oldJob.doJob], seed: 'review' }), { game }, moments, GAMES[game].oldRuns),
  );
  const named = before.decisions.filter(({ seat, choice }) => seat === 'p1' && choice.value < 0);
  const missed = named.filter(({ moment }) => !mistakes.slice(0, 8).some((mistake) => mistake.moment === moment));

  const checked = ({ moment, seat, action, better, loss }: Mistake): string => {
    const [played, other] = [action, better.action].map((each) =>
      plainChance(game, today[moment - 1].state, seat, each),
    );
    return `${Math.round(100 * loss)} → ${Math.round(100 * (other - played))}${moments[moment].slipped ? '' : ' (a hint)'}`;
  };
  return {
    decisions,
    seconds,
    oldSeconds,
    named: named.length,
    missed: missed.length,
    checkWorst: (count: number) => mistakes.slice(0, count).map(checked),
    checkMissed: () =>
      missed.map((each) => checked({ ...each, better: { action: each.rival }, loss: -each.choice.value })),
  };
}

function figuresOf(name: string, games: Awaited<ReturnType<typeof compared>>[], worst: number): Figure[] {
  const sum = (key: 'decisions' | 'seconds' | 'oldSeconds' | 'named' | 'missed'): number =>
    games.reduce((total, game) => total + game[key], 0);
  const own = games.flatMap((game) => game.checkWorst(worst));
  const missed = games.flatMap((game) => game.checkMissed());
  const figures = [
    {
      what: `Review of ${name}, ${sum('decisions')} decisions`,
      value: `${round(sum('seconds'))} s, against ${round(sum('oldSeconds'))} s`,
    },
    atMost(`Its time against ${RELEASE}'s`, sum('seconds') / sum('oldSeconds'), 0.2),
    sum('named') > 0 && {
      what: `The player's mistakes named by ${RELEASE} that are among its worst eight`,
      value: `${sum('named') - sum('missed')} of ${sum('named')}`,
    },
    missed.length > 0 && {
      what: `Points lost by the others, by ${RELEASE} and by ${CHECK_RUNS} plain playouts`,
      value: missed.join(', '),
    },
    { what: `Points lost by its worst, and by ${CHECK_RUNS} plain playouts`, value: own.join(', ') || 'none named' },
  ];
  return figures.filter((figure) => figure !== false);
}

export async function storyReview(): Promise<Figure[]> {
  return figuresOf('a solo story', [await compared('final-stand', await wholeGame('final-stand'))], 4);
}

/** The first release names little in Last Stand, so an idle player's games are added until it has named so many mistakes. */
export async function standReviews(wanted = 5): Promise<Figure[]> {
  const whole = await compared('last-stand', await wholeGame('last-stand'));
  const idle: (typeof whole)[] = [];
  while (idle.reduce((sum, { named }) => sum + named, 0) < wanted)
    idle.push(await compared('last-stand', await playedGame('last-stand', `careless/${idle.length}`, true)));
  return [
    ...figuresOf('a whole Last Stand', [whole], 4),
    ...figuresOf(`${idle.length} Last Stands by an idle player`, idle, 1),
  ];
}
