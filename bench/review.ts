/**
 * The review against the first release's, on one thread, with the playouts that each one's page asks for. The games are
 * played under that release, so that both can read them, by someone who follows the hints but for one move in ten.
 */
import { FastDice } from '../src/engine/dice/fast.ts';
import { Random } from '../src/engine/random.ts';
import { examiner } from '../src/lab/review/examiner.ts';
import { review } from '../src/lab/review/review.ts';
import { subjectOf } from '../src/lab/review/subjects.ts';
import { atMost, type Figure, processorTime, round } from './figures.ts';
import { RELEASE, released } from './released.ts';

const SLIPS = 0.1;
const GAMES = [
  { name: 'a solo story', game: 'final-stand', preset: 'story', oldRuns: 400, checkRuns: 1500 },
  { name: 'a whole Last Stand', game: 'last-stand', preset: 'quick', oldRuns: 24, checkRuns: 200 },
] as const;

export async function playedGame(game: string, preset: string, seed: string, slips = SLIPS, idle = false) {
  const box = await (await released('src/table/boxes.ts')).loadBox(game);
  const { isOn } = (await released('src/lab/trial.ts')).contestAt(game);
  const [{ rules }, content, random] = [box, box.content(), new Random(seed)];
  const dice = new FastDice(random);
  const state = rules.setup(box.presets[preset](random, content), content, dice);
  const moments = [{ entry: { kind: 'setup' }, state: structuredClone(state) }];
  while (!rules.outcome(state)) {
    const [seat] = rules.toAct(state);
    const slipped = seat === 'p1' && isOn(state) && random.fraction() < slips;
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
export async function wholeGame(game: string, preset: string) {
  for (let seed = 0; ; seed++) {
    const moments = await playedGame(game, preset, `review/${seed}`);
    if (game === 'final-stand' || moments.at(-1).state.limits.wave === 10) return moments;
  }
}

export async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = processorTime();
  return [await work(), (processorTime() - start) / 1000];
}

/** With `seeds` above 1 the old review is run that many times, to show how well it agrees with itself. */
export async function reviews(seeds = 1): Promise<Figure[]> {
  const [old, { Lab }, { doJob }] = await Promise.all(
    ['studies/review', 'lab', 'job'].map((name) => released(`src/lab/${name}.ts`)),
  );
  const figures: Figure[] = [];
  for (const { name, game, preset, oldRuns, checkRuns } of GAMES) {
    const moments = await wholeGame(game, preset);
    const { schemas } = subjectOf(game).contest.box;
    const today = moments.map(({ entry, state }) => ({ entry, state: schemas.state.parse(state) }));
    const oldMistakes = async (seed: string): Promise<number[]> =>
      (await old.review(new Lab({ workers: [doJob], seed }), { game }, moments, oldRuns)).decisions
        .filter(({ seat, choice }) => seat === 'p1' && choice.value < 0)
        .map(({ moment }) => moment);

    const [{ mistakes, decisions }, seconds] = await timed(() =>
      review({ game }, today, { examiners: [examiner], seed: 'review' }),
    );
    const [before, oldSeconds] = await timed(() => oldMistakes('review'));
    const among = (named: number[]) =>
      `${before.filter((moment) => named.includes(moment)).length} of ${before.length}`;

    // The old playouts share no dice, shortcuts or bots with the new, so they are a second opinion on the worst four.
    const worst = mistakes.slice(0, 4);
    const trials = worst.flatMap(({ moment, seat, action, better }) =>
      [action, better.action].map((action) => ({
        type: 'position',
        game,
        state: moments[moment - 1].state,
        first: { seat, action },
      })),
    );
    const tallies = await new Lab({ workers: [doJob], seed: 'check' }).measure(
      trials,
      checkRuns,
      (index) => `#${index >> 1}`,
    );
    const checked = worst.map(({ loss, moment }, place) => {
      const again = (tallies[2 * place + 1].wins - tallies[2 * place].wins) / checkRuns;
      return `${Math.round(100 * loss)} → ${Math.round(100 * again)}${moments[moment].slipped ? '' : ' (a hint)'}`;
    });

    figures.push(
      {
        what: `Review of ${name}, ${decisions} decisions`,
        value: `${round(seconds)} s, against ${round(oldSeconds)} s`,
      },
      atMost(`Its time against ${RELEASE}'s`, seconds / oldSeconds, 0.2),
      {
        what: `The player's mistakes named by ${RELEASE} that are among its worst eight`,
        value: among(mistakes.slice(0, 8).map(({ moment }) => moment)),
      },
      {
        what: `Points lost by its worst, and by ${checkRuns} of ${RELEASE}'s playouts`,
        value: checked.join(', ') || 'none named',
      },
    );
    for (let seed = 1; seed < seeds; seed++)
      figures.push({
        what: `Those that ${RELEASE} names again with other dice`,
        value: among(await oldMistakes(`review/${seed}`)),
      });
  }
  return figures;
}
