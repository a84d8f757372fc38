import { describe, expect, test } from 'vitest';
import { mergeCareer } from '../../src/table/career/career.ts';
import { bestOf, dailyStreak, memoryIn, runsIn, winningStreak } from '../../src/table/career/figures.ts';
import { loadBox } from '../../src/table/model/boxes.ts';
import { dayAt, dayBefore } from '../../src/table/model/days.ts';
import { restoreBackup, writeBackup } from '../../src/table/saves/backup.ts';
import { newService } from './service.ts';

const ended = (result: string) => ({ result, summary: result });

function run(place: number, changes = {}) {
  const figures = { level: 1, score: 3, spare: 0, seq: 10, began: place, played: place };
  const names = { id: `${place}`, deal: `${place}`, game: 'final-stand', mode: 'tournament', hero: 'Feng' };
  return { kind: 'run', ...names, ...figures, ending: ended('lost'), helps: [], ...changes };
}

describe('figures', () => {
  const daily = (day: string, changes = {}) => run(1, { challenge: { day }, ...changes });

  test('a day is UTC’s, across the ends of months and years', () => {
    expect(dayAt(Date.parse('2027-01-01T08:59+09:00'))).toBe('2026-12-31');
    expect(['2027-01-01', '2028-03-01'].map(dayBefore)).toEqual(['2026-12-31', '2028-02-29']);
  });

  test('a streak of days stands until a whole day is missed', () => {
    const runs = ['2026-12-31', '2026-12-20', '2026-12-30', '2027-01-01', '2027-01-01'].map((day) => daily(day));
    const currents = ['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => dailyStreak(runs, today).current);
    expect(currents).toEqual([3, 3, 0]);
    expect(dailyStreak(runs, '2027-06-01').longest).toBe(3);
  });

  test.each([
    [{ helps: ['hint'] }, 1],
    [{ ending: ended('resigned') }, 1],
    [{ ending: ended('resigned'), score: 0 }, 0],
    [{ ending: null }, 0],
    [{ challenge: { day: '2027-01-01', late: true } }, 0],
  ])('a challenge with %j makes a streak of %i', (changes, days) => {
    expect(dailyStreak([daily('2027-01-01', changes)], '2027-01-01').current).toBe(days);
  });

  test('a helped win neither lengthens nor breaks a winning streak', () => {
    const results = ['won', 'won', 'won', 'resigned', 'won', 'helped', 'won'];
    const runs = results.map((result, place) =>
      run(place, result === 'helped' ? { ending: ended('won'), helps: ['hint'] } : { ending: ended(result) }),
    );
    expect(winningStreak(runs.toReversed())).toEqual({ current: 2, longest: 3 });
  });

  test('the best has the highest score of those that ended, and then the most in hand', () => {
    const runs = [run(1, { spare: 50, score: 2 }), run(2), run(3, { spare: 1 }), run(4, { score: 7, ending: null })];
    expect(bestOf(runs).id).toBe('3');
    expect(bestOf([run(1, { ending: ended('resigned'), score: 0 })])).toBeUndefined();
  });

  test('of two first tries on two devices, the later is a second try', () => {
    const tries = [2, 1].map((place) => run(place, { deal: 'a', challenge: { day: '2027-01-01' } }));
    expect(runsIn(tries).map(({ id, helps }) => [id, helps])).toEqual([
      ['1', []],
      ['2', ['again']],
    ]);
  });
});

describe('two careers', () => {
  const memory = (id: string, memory: object) => ({ kind: 'memory', id, memory });
  const puzzles = (changes: object) => ({
    kind: 'puzzles',
    id: 'final-stand',
    streak: 0,
    solved: 5,
    tried: 9,
    ...changes,
  });
  const HERE = [
    run(1),
    run(2, { ending: null, helps: ['hint'], played: 9 }),
    memory('final-stand', { belt: 2, told: 'AAAABBBB', atLarge: ['Wu'] }),
    memory('last-stand', { tier: 1 }),
    puzzles({ rating: 900, bestStreak: 7, at: 1 }),
  ];
  const THERE = [
    run(2, { ending: ended('won') }),
    run(3),
    memory('final-stand', { belt: 1, told: 'BBBBCCCC', atLarge: ['Lo'] }),
    memory('last-stand', { tier: 3 }),
    puzzles({ rating: 800, bestStreak: 2, at: 2 }),
    { kind: 'lesson', id: 'final-stand/burn' },
  ];

  const backupOf = (career: unknown[]) => writeBackup({ games: [], shelf: [], career }).text;

  test.each([
    [HERE, THERE],
    [THERE, HERE],
  ])('are joined by a backup, either way round, and the same backup again changes nothing', async (own, other) => {
    const { service } = newService({ loadBox });
    await mergeCareer(service.career, own, loadBox);
    expect(await restoreBackup(backupOf(other), service)).toMatchObject({ careerGrew: true, failures: [] });

    const joined = await service.career.items();
    expect(runsIn(joined)).toEqual([run(1), run(2, { ending: ended('won'), helps: ['hint'] }), run(3)]);
    const { belt, told, atLarge } = memoryIn(joined, 'final-stand');
    expect([belt, told.match(/..../g).sort(), atLarge.sort()]).toEqual([2, ['AAAA', 'BBBB', 'CCCC'], ['Lo', 'Wu']]);
    expect(memoryIn(joined, 'last-stand')).toEqual({ tier: 3 });
    expect(joined).toContainEqual(puzzles({ rating: 800, bestStreak: 7, at: 2 }));
    expect(joined).toContainEqual(THERE.at(-1));

    const before = await service.career.items();
    for (const career of [other, own]) expect((await restoreBackup(backupOf(career), service)).careerGrew).toBe(false);
    expect(await service.career.items()).toEqual(before);
  });

  test('a damaged part costs only itself', async () => {
    const { service } = newService({ loadBox });
    const career = [run(1, { score: -1 }), null, memory('final-stand', { belt: 99 }), run(2)];
    const { failures } = await restoreBackup(backupOf(career), service);
    expect(failures).toEqual([
      { title: '3 parts of the player’s record', why: expect.stringContaining('career.0.score') },
    ]);
    expect(await service.career.items()).toEqual([run(2)]);
  });

  test('a long career is not too bulky for a backup', async () => {
    const { service } = newService({ loadBox });
    await restoreBackup(backupOf(Array.from({ length: 6000 }, (_, place) => run(place))), service);
    expect(await service.career.items()).toHaveLength(6000);
  });
});
