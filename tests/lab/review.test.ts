import { describe, expect, test } from 'vitest';
import { CommonDice } from '../../src/engine/dice/common.ts';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readFighter } from '../../src/games/final-stand/sheets/index.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { recordTrial } from '../../src/lab/record-trial.ts';
import { examiner } from '../../src/lab/review/examiner.ts';
import { review } from '../../src/lab/review/review.ts';
import { subjectOf } from '../../src/lab/review/subjects.ts';
import { timelineOf } from '../../src/table/saves/rerun.ts';

const fighter = (name) => readFighter(name, finalStand.content()).value;
const FIGHT = {
  type: 'fight',
  party: [fighter('Hunting Tiger Smooth Operator')],
  opponents: [fighter('Iron Fist Towering Ox')],
};
const HERE = { examiners: [examiner], seed: 'test', depth: 0.15 };
const BRIEF = { ...HERE, depth: 0.03 };

function fightBy(bot, seed, more = {}) {
  const record = recordTrial({ ...FIGHT, bots: [bot, 'standard'], chi: 4, ...more }, seed);
  return { record, moments: timelineOf(record, finalStand) };
}

/** Not every fight has a mistake in it. */
async function firstFaulted(bot) {
  for (const seed of 'abcdefgh') {
    const { record, moments } = fightBy(bot, seed);
    const found = await review(record, moments, { ...HERE, depth: 0.3 });
    if (found.mistakes.length > 0) return { record, moments, ...found };
  }
  throw new Error('Eight fights showed no mistake.');
}

/** A game from a preset, by the standard bot but for what `instead` gives, as far as `until`. */
function played(
  box,
  preset,
  seed,
  { until = () => false, instead = () => undefined, changed = (input) => input } = {},
) {
  const [random, content] = [new Random(seed), box.content()];
  const dice = new FastDice(random);
  const state = box.rules.setup(changed(box.presets[preset](random, content)), content, dice);
  const moments = [{ entry: { kind: 'setup' }, state: copy(state) }];
  while (!box.rules.outcome(state) && !until(state)) {
    const [seat] = box.rules.toAct(state);
    const action = instead(state, seat) ?? box.bots.standard(state, seat, { content, random }).action;
    box.rules.apply(state, seat, action, dice);
    moments.push({ entry: { kind: 'action', seat, action }, state: copy(state) });
  }
  return moments;
}

/** Plays the rest of a fight or wave with none of the review's shortcuts. */
function plainly(game, before, seat, action, dice) {
  const { box, isOn, result } = subjectOf(game).contest;
  const state = copy(before);
  box.rules.apply(state, seat, action, dice);
  const context = { content: box.content(), random: new Random('plain') };
  playOut(box.rules, state, { botFor: () => box.bots.standard, context, dice, until: (now) => !isOn(now) });
  return Number(result(state).won);
}

describe('common dice', () => {
  const faces = (dice, run, purpose) => {
    dice.rewind(run);
    return [0, 1, 2].map(() => dice.face(purpose, 'p1'));
  };

  test('fall the same way whatever else is rolled, and show every face over six runs', () => {
    const [dice, other] = [new CommonDice('a'), new CommonDice('a')];
    other.rewind(7);
    other.successes(9, 4, 'kick', 'p1');
    expect([0, 1, 2].map(() => other.face('punch', 'p1'))).toEqual(faces(dice, 7, 'punch'));
    expect([6, 7, 8, 9, 10, 11].map((run) => faces(dice, run, 'punch')[2]).sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('are independent within a run', () => {
    const dice = new CommonDice('b');
    const counts = [0, 0, 0, 0, 0];
    for (let run = 0; run < 48_000; run++) {
      dice.rewind(run);
      counts[
        dice.successes(2, 4, 'kick', 'p1') + dice.successes(1, 4, 'kick', 'p1') + dice.successes(1, 4, 'kick', 'o1')
      ]++;
    }
    expect(counts.map((count) => count / 48_000)).toEqual(
      [1, 4, 6, 4, 1].map((ways) => expect.closeTo(ways / 16, 1.7)),
    );
  });
});

describe('a review of Final Stand', () => {
  test.each(['random', 'standard'])('names mistakes of a %s player that plain playouts bear out', async (bot) => {
    const { record, moments, chances, mistakes } = await firstFaulted(bot);
    expect(chances.at(-1)).toMatchObject({
      moment: moments.length - 1,
      chance: Number(record.state.fight.winner === 'party'),
    });
    const [{ moment, action, better, loss, margin, contrast }] = mistakes;
    expect(moments[moment].entry).toMatchObject({ seat: 'p1', action });
    expect(contrast.why).toMatch(/^It .*\d.* (rather than|to) .?\d/);

    const dice = new FastDice(new Random('plain'));
    const gains = Array.from({ length: 800 }, () =>
      [better.action, action].map((each) => plainly('final-stand', moments[moment - 1].state, 'p1', each, dice)),
    ).map(([after, before]) => after - before);
    const gain = gains.reduce((sum, each) => sum + each) / gains.length;
    expect(gain).toBeGreaterThan(0.02);
    expect(Math.abs(gain - loss)).toBeLessThan(margin + 0.06);
  });

  test('sharpens from a bare graph, and is the same on any number of examiners', async () => {
    const { record, moments } = fightBy('random', 'drafts');
    const drafts = [];
    const alone = await review(record, moments, { ...BRIEF, onDraft: (draft) => drafts.push(draft) });
    expect([drafts[0].chances.length, drafts[0].contests]).toEqual([1, alone.contests]);
    expect(drafts.map(({ progress }) => progress)).toEqual(
      drafts.map(({ progress }) => progress).sort((a, b) => a - b),
    );
    expect(await review(record, moments, { ...BRIEF, examiners: [examiner, examiner, examiner] })).toEqual(alone);
  });

  test('names nothing where every answer is a toss of a coin', async () => {
    const { record, moments } = fightBy('random', 'careless');
    const random = new Random('noise');
    const playHeats = (_case, _seed, heats) =>
      heats.map(({ from, to }) => Array.from({ length: to - from }, () => random.between(0, 1)));
    const named = [];
    for (let trial = 0; trial < 10; trial++)
      named.push(...(await review(record, moments, { ...HERE, examiners: [{ ...examiner, playHeats }] })).mistakes);
    expect(named).toEqual([]);
  });

  test('names a better move that stayed open only at its last chance', async () => {
    const { record, moments } = fightBy('standard', 'open');
    const open = { type: 'pass', open: true };
    const lenient = {
      rivalsOf: () => [{ action: open, promise: 0.5 }],
      playHeats: (_case, _seed, heats) =>
        heats.map(({ action, from, to }) => Array(to - from).fill(Number(action === open))),
      explain: () => ({ why: '', rows: [] }),
    };
    const { decisions, mistakes } = await review(record, moments, { ...HERE, depth: 1, examiners: [lenient] });
    expect(mistakes.length).toBeGreaterThan(0);
    expect(mistakes.length).toBeLessThan(decisions);
    const named = mistakes.map(({ moment }) => moment);
    expect(named.filter((moment) => named.includes(moment + 1))).toEqual([]);
  });

  test('takes the side of a player who is challenged to a duel', async () => {
    const { record, moments } = fightBy('random', 'duel', {
      kind: 'duel',
      party: [...FIGHT.party, ...FIGHT.opponents],
      opponents: [],
    });
    const challenged = moments.map((each) => (each.entry.seat === 'p1' ? { ...each, entry: { kind: 'setup' } } : each));
    const { chances } = await review(record, challenged, BRIEF);
    const won = Number(record.state.fight.winner === 'opponents');
    expect(chances.slice(-2).map(({ chance }) => Math.round(chance))).toEqual([won, won]);
  });
});

describe('a review of Last Stand', () => {
  const withFriend = (input) => ({
    ...input,
    players: [...input.players, { heroes: [lastStand.content().heroes[0]] }],
  });

  test.each([
    ['party', 'quick', withFriend],
    ['Siege', 'siege', undefined],
  ])('has the very playouts of the plain rules for a %s', (_name, preset, changed) => {
    const moments = played(lastStand, preset, 'futures', { changed, until: ({ wavesCleared }) => wavesCleared === 5 });
    const { contest, judge } = subjectOf('last-stand');
    const results = new Set();
    for (const [moment, { entry }] of moments.entries()) {
      const state = moments[moment - 1]?.state;
      if (entry.seat !== 'p1' || moment % 2 === 0 || !contest.isOn(state)) continue;
      const untouched = copy(state);
      const [wins] = examiner.playHeats({ game: 'last-stand', state, seat: 'p1' }, 'same', [
        { action: entry.action, from: 0, to: 6 },
      ]);
      const dice = new CommonDice('same', (roller) => judge.trackOf(state, roller));
      for (const [run, won] of wins.entries()) {
        dice.rewind(run);
        expect(won).toBe(plainly('last-stand', state, 'p1', entry.action, dice));
        results.add(won);
      }
      expect(state).toEqual(untouched);
    }
    expect(results.size).toBe(2);
  });

  const idle = (state, seat) =>
    seat === 'p1' && state.limits.wave > 1 && lastStand.rules.decision(state, seat).type === 'activate'
      ? { type: 'hold', unit: state.units.find(({ side }) => side === 'heroes').id }
      : undefined;

  /** What whole playouts through the plain rules make of the better action, beside the played one. */
  function plainGain(moments, { moment, action, better }, runs) {
    const { state } = moments[moment - 1];
    const dice = new CommonDice('plain', (roller) => lastStand.rules.seatOf(state, roller));
    let gain = 0;
    for (let run = 0; run < runs; run++) {
      const [after, before] = [better.action, action].map((each) => {
        dice.rewind(run);
        return plainly('last-stand', state, 'p1', each, dice);
      });
      gain += (after - before) / runs;
    }
    return gain;
  }

  test.each(['quick', 'siege'])('finds real fault with a hero who stands idle in a %s game', async (preset) => {
    const moments = played(lastStand, preset, 'idle', { instead: idle });
    const [worst] = (await review({ game: 'last-stand' }, moments, { ...HERE, depth: 1 })).mistakes;
    expect(worst.action).toEqual({ type: 'hold', unit: expect.any(String) });
    expect(worst.contrast.why).toMatch(/^It .*\d.* (rather than|to) .?\d/);
    expect(plainGain(moments, worst, 300)).toBeGreaterThan(worst.loss / 2);
  });

  test('finds real fault with the hints that a lone hero followed', async () => {
    for (const seed of 'abcdefgh') {
      const moments = played(lastStand, 'quick', seed);
      const [worst] = (await review({ game: 'last-stand' }, moments, { ...HERE, depth: 1 })).mistakes;
      if (worst) return expect(plainGain(moments, worst, 1200)).toBeGreaterThan(0.01);
    }
    throw new Error('Eight games showed no mistake.');
  });

  test("draws a lone hero's graph before any playout, under the waves' own numbers", async () => {
    const moments = played(lastStand, 'quick', 'graph', {
      changed: (input) => ({ ...input, startWave: 3 }),
      until: ({ limits }) => limits.wave === 5,
    });
    const drafts = [];
    await review({ game: 'last-stand' }, moments, { ...BRIEF, onDraft: (draft) => drafts.push(draft) });
    const [{ contests, chances }] = drafts;
    expect(contests[0]).toMatchObject({ contest: 0, number: 3 });
    expect(chances.filter(({ chance }) => chance > 0 && chance < 1).length).toBeGreaterThan(contests.length);
  });
});
