import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { readFighter } from '../../src/games/final-stand/sheets/index.ts';
import { costOf } from '../../src/games/last-stand/advice/index.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { doJob } from '../../src/lab/job.ts';
import { Lab } from '../../src/lab/lab.ts';
import { recordRun, recordTrial } from '../../src/lab/record-trial.ts';
import { simulateStand } from '../../src/lab/simulate.ts';
import { emptyTally, meanLength, proportion } from '../../src/lab/statistics.ts';
import { studyHeroes } from '../../src/lab/studies/best-hero.ts';
import { studyFight, studySplits, studyWays } from '../../src/lab/studies/fights.ts';
import { studyRules } from '../../src/lab/studies/rule-worth.ts';
import { studyStand } from '../../src/lab/studies/stands.ts';
import { playTrial } from '../../src/lab/trial.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { verify } from '../../src/table/saves/verify.ts';

const content = finalStand.content();
const feng = readFighter('Hunting Tiger Smooth Operator', content).value;
const FIGHT = {
  type: 'fight',
  party: [feng],
  opponents: [readFighter('Iron Fist Towering Ox', content).value],
} as const;
const lab = (options = {}) => new Lab({ workers: [doJob], seed: 'lab', ...options });

/** A lab whose every campaign clears as many waves as `waves` says of its hero, to test a search on a known answer. */
function labWhere(waves) {
  const tallyOf = ({ trial, count }) => ({
    ...emptyTally(),
    runs: count,
    lengths: [...Array(waves(trial.players[0].heroes[0])).fill(0), count],
  });
  return lab({ workers: [(job) => ({ tallies: job.map(tallyOf) })] });
}

describe('statistics', () => {
  test("Wilson's interval for 81 of 263 is 25.5% to 36.6%", () => {
    const { low, high } = proportion(81, 263);
    expect([low, high]).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  });

  test('a mean comes with its standard error', () => {
    const { value, high } = meanLength({ ...emptyTally(), runs: 4, lengths: [0, 2, 0, 2] });
    expect([value, high]).toEqual([2, expect.closeTo(2 + 1.96 * Math.sqrt(1 / 3), 3)]);
  });
});

describe('the lab', () => {
  test('a result depends on the seed, and not on the workers', async () => {
    const slow = (job) => setImmediate().then(() => doJob(job));
    const alone = await studyFight(lab(), FIGHT, 300);
    expect(await studyFight(lab({ workers: [slow, doJob, slow] }), FIGHT, 300)).toEqual(alone);
    expect(await studyFight(lab({ seed: 'other' }), FIGHT, 300)).not.toEqual(alone);
  });

  test('progress rises to the whole, and a study can be cancelled', async () => {
    const shares: number[] = [];
    await studySplits(lab({ onProgress: (share) => shares.push(share) }), feng, content, 20);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    const stop = new AbortController();
    await expect(studyFight(lab({ signal: stop.signal, onProgress: () => stop.abort() }), FIGHT, 1e9)).rejects.toThrow(
      'aborted',
    );
  });

  test('what the rules refuse comes back as bad input', async () => {
    const heroes = [{ name: 'Giant', quality: 2, rules: ['Tough', 'Armored'] }];
    await expect(studyStand(lab(), { players: [{ heroes }] }, 1)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining('50'),
    });
  });

  test('the table of Ways is ranked, and each pair adds up to one', async () => {
    const [style, ...others] = content.styles.slice(1, 4);
    const few = {
      ...content,
      styles: [...others, { ...style, name: 'Mighty', energy: 60 }],
      forms: content.forms.slice(0, 1),
    };
    const { ways, table } = await studyWays(lab(), few, 20);
    expect(ways[0]).toMatchObject({
      style: 'Mighty',
      winRate: { value: expect.closeTo((table[0][1] + table[0][2]) / 2, 9) },
    });
    for (const [a, row] of table.entries())
      for (const [b, share] of row.entries()) expect(share + table[b][a]).toBeCloseTo(1, 9);
  });

  test('every split is tried, and the best comes first', async () => {
    const tallyOf = ({ trial, count }) => {
      const { punch, kick } = trial.party[0].split;
      return { ...emptyTally(), runs: count, wins: Math.floor(count / (1 + Math.abs(punch - 3) + Math.abs(kick - 5))) };
    };
    const splits = await studySplits(lab({ workers: [(job) => ({ tallies: job.map(tallyOf) })] }), feng, content, 200);
    expect(splits).toHaveLength(66);
    expect(splits[0]).toMatchObject({ split: { punch: 3, kick: 5, throw: 2 }, winRate: { value: 1 } });
  });

  test('survival counts the campaigns that got through each wave', async () => {
    const { survival } = await studyStand(
      labWhere(() => 3),
      { players: [{ heroes: [{}] }] },
      10,
    );
    expect(survival.map(({ value }) => value)).toEqual([1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
  });

  test('a veteran is simulated as it was saved, sidekick and all', async () => {
    const veteran = [
      'name: Aldith',
      'quality: 2+',
      'rules: [Armored, Deadly, Fast, Fire]',
      'bought: [{upgrade: Fire, paid: 10}]',
      'sidekicks: ["Pip: 6+"]',
    ].join('\n');
    expect(await simulateStand({ heroes: [veteran], bot: 'greedy', runs: 1, seed: 'a' })).toMatchObject({ runs: 1 });
    await expect(simulateStand({ heroes: ['2+ Armored, Deadly, Fast, Fire'], runs: 1, seed: 'a' })).rejects.toThrow(
      'at most 3',
    );
  });

  test('the search for a hero improves on those that it starts from, within 50 points', async () => {
    const { prices, heroes } = lastStand.content();
    const merit = ({ rules }) =>
      rules.filter((rule) => ['Flying', 'Freeze', 'Healer', 'Poison', 'Strider', 'Undead'].includes(rule)).length;
    const [best] = await studyHeroes(labWhere(merit), {}, 4);
    expect(merit(best)).toBeGreaterThan(Math.max(...heroes.map(merit)));
    expect(costOf(best, prices)).toBeLessThanOrEqual(50);
  });

  test('rules that are worth just their price come out so', async () => {
    const { prices } = lastStand.content();
    const worths = await studyRules(
      labWhere(({ rules: [rule] }) => 2 + (prices.rules[rule] ?? 0) / 5),
      {},
      2,
    );
    for (const { price, worth } of worths) expect(worth.value).toBeCloseTo(price, 9);
  });

  test('a lucky plain hero leaves the rate of points to waves as it was, and no rate at all is refused', async () => {
    const { prices } = lastStand.content();
    const lucky = labWhere(({ rules: [rule] }) => (rule ? 2 + prices.rules[rule] / 5 : 6));
    for (const { price, worth } of await studyRules(lucky, {}, 2)) expect(worth.value).toBeCloseTo(price - 20, 9);
    await expect(
      studyRules(
        labWhere(() => 3),
        {},
        2,
      ),
    ).rejects.toThrow('try more campaigns');
  });
});

describe('replays', () => {
  test.each([FIGHT, { type: 'stand', difficulty: 'brutal', bot: 'greedy' }])(
    'a filmed $type is the game that was counted',
    async (trial) => {
      for (const seed of ['a', 'b', 'c']) {
        const record = recordTrial(trial, seed);
        const box = await loadBox(record.game);
        const { won, decisions } = playTrial(trial, seed);
        expect([box.rules.outcome(record.state).result === 'won', record.actions.length]).toEqual([won, decisions]);
        expect(verify(record, box)).toMatchObject({ fault: null, notRerun: null });
      }
    },
  );

  test('a link to a campaign keeps the heroes that played it', () => {
    const players = [{ heroes: [{ name: 'Pip', quality: 6, rules: ['Fast'] }] }];
    const trial = { type: 'stand', difficulty: 'brutal', bot: 'greedy', players };
    const record = recordRun({ trial, seed: 'a' });
    expect(record.setup.input.players).toEqual(players);
    expect(record).toEqual(recordTrial(trial, 'a'));
  });
});
