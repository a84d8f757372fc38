import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { simulateFight } from '../../src/index.ts';
import { apiAt } from '../support/api.ts';
import { image } from '../support/pictures.ts';
import { BIN, scratchFolder, serve } from '../support/serve.ts';

const SAMPLES = fileURLToPath(new URL('../fixtures/samples', import.meta.url));
const scratch = scratchFolder();
afterAll(scratch.remove);

function standfast(...args: string[]) {
  return new Promise((resolve) =>
    execFile(process.execPath, [BIN, ...args], { cwd: SAMPLES }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

async function json(...args: string[]) {
  const { code, stdout, stderr } = await standfast(...args, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

function file(name: string, content: string | Buffer) {
  writeFileSync(join(scratch.path, name), content);
  return join(scratch.path, name);
}

test('table draws decks only when asked, and reads its own file back', async () => {
  const draw = ['table', '--seed', 'tower'];
  const [flat, drawn] = await Promise.all([json(...draw), standfast(...draw, '--decks')]);
  const raised = await json('table', file('decks.yaml', drawn.stdout));
  const decksOf = ({ pieces }) => pieces.filter(({ ways }) => ways?.length > 0);
  expect(raised).toEqual(parse(drawn.stdout));
  expect(decksOf(raised)).not.toEqual([]);
  expect(decksOf(flat)).toEqual([]);
});

test('adventure outlines a file with the strength of its fights, and says where a fault is', async () => {
  const { stdout: example } = await standfast('adventure', '--example');
  const { title, levels } = await json('adventure', file('mine.yaml', example), '--party', 'feng.yaml');
  const finale = levels[2].steps.findLast(({ type }) => type === 'fight');
  expect([title, finale.strength, finale.opponents[0].name]).toEqual(['Short Measure', 'hard', 'Factor Ample']);
  expect(Math.abs(finale.chance - 0.55)).toBeLessThan(0.08);
  const { code, stderr } = await standfast('adventure', file('slip.yaml', example.replace('volume:', 'volum:')));
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('line 5, column 1: no key "volum"; did you mean volume?'),
  ]);
});

describe('sheet', () => {
  test('a fighter reads the same from a file and from one line', async () => {
    const feng = await json('sheet', 'feng.yaml', '--check', 'Acrobatics, intrusion');
    expect(feng).toMatchObject({
      name: 'Lightning Feng',
      energy: 22,
      action: 10,
      skills: { persuasion: 2, intrusion: 1 },
      check: 'master',
    });
    expect(feng.specials).toContainEqual(
      expect.objectContaining({ name: 'Gouging Fingers', kind: 'punch', cost: 2, damage: 1 }),
    );
    const line = 'Lightning Feng, the Smooth Operator, Way of the Hunting Tiger, 6/2/2';
    expect(await json('sheet', line, '--check', 'acrobatics,intrusion')).toEqual(feng);
  });

  test('a unit survives --yaml and UTF-16, and a wrong stated cost is a warning', async () => {
    const { stdout, stderr } = await standfast(
      'sheet',
      'Marsh Warden [40pts]: Q3+, Armoured, Shooter (Medium)',
      '--yaml',
    );
    expect(stderr).toMatch(/warning: .*40.*45/);
    const warden = await json('sheet', file('warden.txt', Buffer.from(`\ufeff${stdout}`, 'utf16le')));
    expect(warden).toMatchObject({
      name: 'Marsh Warden',
      quality: 3,
      rules: ['Armored', 'Shooter (medium)'],
      cost: 45,
    });
    expect(await json('sheet', 'warden.yaml')).toEqual(warden);
  });

  test('--yaml keeps a hero, the sidekicks and their saved points as one sheet', async () => {
    const party = file('party.yaml', 'name: Warden\nquality: 3+\nsaved: 5\nsidekicks:\n  - "Hound: 5+"\n');
    const { stdout, stderr } = await standfast('sheet', party, '--yaml');
    expect(parse(stdout)).toMatchObject({ name: 'Warden', saved: 5, sidekicks: [{ name: 'Hound', quality: '5+' }] });
    expect(stderr).toBe('');
  });

  test('a pack changes the prices', async () => {
    const pack = file('pack.yaml', 'last-stand:\n  prices:\n    rules:\n      Armored: 20\n');
    expect((await json('sheet', 'warden.yaml', '--pack', pack)).cost).toBe(50);
  });
});

test('a wave spends its budget, and its seed repeats it', async () => {
  const args = ['wave', '--wave', '4', '--players', '2', '--seed', 'any text'];
  const wave = await json(...args);
  expect(wave).toMatchObject({ budget: 250, maxUnitCost: 40 });
  expect(wave.units.reduce((sum, { cost }) => sum + cost, 0)).toBe(250);
  expect(await json(...args)).toEqual(wave);
  const { units } = await json(...args, '--roster', 'roster.csv');
  for (const { name } of units) expect(name).toMatch(/^(Bog Rat|Reed Cutter|Slinger|Fen Hound|Drowned Knight)/);
});

test('a wave that is drawn from a roster carries its tokens', async () => {
  const { name, bytes } = image(1);
  const carried = `  ${name}: data:image/png;base64,${Buffer.from(bytes).toString('base64')}\n`;
  const roster = file('tokens.csv', `name,quality,count,token\nBog Rat,5+,20,${name}\npictures:\n${carried}`);
  const { stdout } = await standfast('wave', '--wave', '1', '--roster', roster, '--csv');
  expect(stdout).toContain(`,${name}\npictures:\n${carried}`);
});

test('odds are exact', async () => {
  expect(
    (await json('odds', 'defence', '--against', 'light punch', '--block', '2', '--modifier', '-1')).stopped,
  ).toBeCloseTo(5 / 9, 12);
  // A hit on 3+, no save on 1 to 4, a failed 4+, and then a kill on 4+ with two markers.
  const { target } = await json('odds', 'shoot', 'warden.yaml', '4+', '--cover', '--wounds', '1');
  expect(target).toMatchObject({ killed: expect.closeTo(1 / 9, 12), stunned: expect.closeTo(1 / 9, 12) });
  expect(await json('odds', 'charge', '6+', '2+', '--stunned')).toMatchObject({
    target: { killed: 1 },
    attacker: { killed: 0 },
  });
});

describe('simulate', () => {
  test('fights come out the same on one thread, on two, and from the library', async () => {
    const [first, second] = ['Hunting Tiger Smooth Operator', 'Iron Fist Towering Ox'];
    const run = (threads) =>
      json(
        'simulate',
        'fight',
        first,
        second,
        '--runs',
        '400',
        '--bots',
        'standard,random',
        '--chi',
        '2',
        '--seed',
        's',
        '--threads',
        threads,
      );
    const expected = await simulateFight({
      party: [first],
      opponents: [second],
      bots: ['standard', 'random'],
      chi: 2,
      runs: 400,
      seed: 's',
    });
    expect(expected.wins[0]).toBeGreaterThan(3 * expected.wins[1]);
    for (const threads of ['1', '2'])
      expect(await run(threads)).toEqual({ ...expected, seed: 's', seconds: expect.any(Number) });
  });

  test('campaigns come out the same on any number of threads', async () => {
    const run = (threads) =>
      json('simulate', 'stand', 'warden.yaml', '--runs', '6', '--seed', 's', '--threads', threads);
    const { seconds: _, ...alone } = await run('1');
    expect(alone).toMatchObject({ runs: 6, stalled: 0 });
    expect(await run('3')).toMatchObject(alone);
  });

  test('CSV cannot carry a formula', async () => {
    const sheet = 'name: "=1+1"\nstyle: iron\nform: fist';
    const { stdout } = await standfast(
      'simulate',
      'encounter',
      '--party',
      'feng.yaml',
      '--against',
      sheet,
      '--runs',
      '5',
      '--csv',
    );
    expect(stdout.split('\n')[2]).toMatch(/^'=1\+1,standard,/);
  });
});

test('a stored game is listed, exported, verified, imported, and caught when forged', async () => {
  const data = ['--data', join(scratch.path, 'store')];
  const server = await serve([...data, '--no-rate-limit']);
  onTestFinished(() => server.stop());
  const api = apiAt(server.address);
  await (await api.create({ game: 'final-stand', preset: 'quick' })).follow();

  const [listed] = await json('games', ...data, '--port', server.port);
  expect(listed.link).toBe(`${server.address}/#/game/${listed.id}/${listed.token}`);
  const record = JSON.parse((await standfast('export', listed.id, ...data)).stdout);
  const honest = file('game.json', JSON.stringify(record));
  expect(await json('replay', honest, '--verify')).toMatchObject({
    game: 'final-stand',
    actions: record.actions.length,
    over: true,
    unchecked: 0,
  });
  expect((await standfast('replay', honest)).stdout).toContain('Round 1');
  const [imported] = await json('import', honest, ...data);
  expect((await api.game(imported).get('/record')).body).toEqual(record);

  const { dice } = record.actions.find((action) => action.dice.length > 0);
  dice[0] = (dice[0] % 6) + 1;
  const forged = file('forged.json', JSON.stringify(record));
  expect(await standfast('replay', forged, '--verify')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('but the seed gives'),
  });
  expect((await standfast('import', forged, ...data)).code).toBe(2);
  expect(await json('games', ...data)).toHaveLength(2);
});

test('a backup carries the games and the shelf, and replaces nothing that is there', async () => {
  const data = ['--data', join(scratch.path, 'restored')];
  const exported = async () => JSON.parse((await standfast('export', ...data)).stdout);
  const saved = join(SAMPLES, '../format-1/backup.json');
  expect(await json('import', saved, ...data)).toHaveLength(3);
  const { games, shelf } = await exported();
  expect(games).toHaveLength(3);
  expect(shelf).toEqual(JSON.parse(readFileSync(saved, 'utf8')).shelf);

  const [first, second] = shelf;
  const changed = { ...second, text: `${second.text}\n# changed` };
  await json('import', file('shelf.json', JSON.stringify({ format: 1, games: [], shelf: [first, changed] })), ...data);
  expect(new Set((await exported()).shelf)).toEqual(new Set([...shelf, { ...changed, name: `${second.name} (2)` }]));
  const newer = await standfast('import', file('newer.json', '{"format": 99, "games": []}'), ...data);
  expect(newer).toMatchObject({ code: 2, stderr: expect.stringContaining('from a newer Standfast') });
});

test.each([
  [['sheet', 'Hunting Tigre Smooth Operator'], 'no form "Tigre"; did you mean Tiger?'],
  [['sheet', '4+ Fast, Slow'], 'Fast and Slow exclude each other'],
  [['sheet', 'fneg.yaml'], 'fneg.yaml: there is no such file'],
  [['sheet', 'feng.yaml', '--check', 'acrobatix'], 'did you mean acrobatics?'],
  [['wave', '--wave', '0'], 'whole number from 1'],
  [['odds', 'defence', '--against', 'heavy kick', '--block', '1'], 'Block'],
  [['odds', 'shoot', '3+', '4+'], 'cannot shoot'],
  [['simulate', 'fight', 'feng.yaml', 'feng.yaml', '--bots', 'gready'], 'did you mean greedy?'],
  [['simulate', 'stand', '2+ Tough, Armored', '--runs', '1'], '70'],
  [['replay', 'feng.yaml'], 'not a game record'],
  [['serve', '--database', 'mysql://db'], '--database takes a URL'],
  [['serve', '--prot', '1'], 'unknown option'],
  [['sheet', '../samples'], 'this is a folder'],
  [['sheet', './feng'], './feng: there is no such file'],
  [['sheet', 'my fighter.yaml'], 'my fighter.yaml: there is no such file'],
  [['sheet', 'feng.yaml', '--pack', 'lost.yaml'], 'error: lost.yaml: there is no such file'],
  [['simulate', 'fight', 'feng.yaml', 'warden.yaml'], 'warden.yaml: this is a Last Stand unit'],
  [['simulate', 'fight', 'feng.yaml', 'gang'], '"gang": which style?'],
  [['shet'], 'did you mean sheet?'],
])('%j exits 2 and names the cause', async (args, cause) => {
  const { code, stdout, stderr } = await standfast(...args);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('puzzle', { timeout: 60_000 }, () => {
  test('gives a position and its chances, and in words keeps the answer back until it is asked for', async () => {
    const command = ['puzzle', 'final-stand', '--seed', 'any text', '--kind', 'defence'];
    const { state, seat, options } = await json(...command);
    expect(state.fight.bouts[0].asked).toBe(seat);
    expect(options[0].chance - options[1].chance).toBeGreaterThanOrEqual(0.1);
    const [question, answer] = await Promise.all([standfast(...command), standfast(...command, '--answer')]);
    expect(question.stdout).toContain(`- ${options[0].label}`);
    expect(question.stdout).not.toContain('%');
    expect(answer.stdout).toContain(options[0].why[0]);
  });

  test.each([['last-stand'], ['final-stand', '--grade', '6']])('refuses %s %s', async (...args) => {
    expect(await standfast('puzzle', ...args)).toMatchObject({ code: 2, stdout: '' });
  });
});
