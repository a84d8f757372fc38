import { describe, expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { Random } from '../../src/engine/random.ts';
import { lastStand } from '../../src/games/last-stand/box.ts';
import { companion } from '../../src/games/last-stand/companion/box.ts';
import { CONTENT } from '../../src/games/last-stand/content/index.ts';
import {
  readHero,
  readRoster,
  readTerrain,
  readUnit,
  writeHero,
  writeRoster,
  writeTerrain,
} from '../../src/games/last-stand/sheets/index.ts';

const token = `picture:${'b2'.repeat(32)}`;
const mat = { picture: token, width: 3050, centre: { x: -125, y: 2400 } };
const ADA = { name: 'Ada', quality: 3, rules: [] };
const SQUIRE = { name: 'Squire', quality: 6, rules: [] };
const RAT = { name: 'Rat', quality: 6, rules: [], count: 12 };

describe('in a file', () => {
  test('heroes and sidekicks keep their tokens', () => {
    const entrant = { heroes: [{ ...ADA, token }, SQUIRE, { ...SQUIRE, token }] };
    expect(readHero(writeHero(entrant))).toEqual({ value: entrant, warnings: [] });
  });

  test('a roster keeps its tokens, and types that differ only in them', () => {
    const roster = [{ ...RAT, token }, RAT];
    expect(readRoster(writeRoster(roster))).toEqual({ value: roster, warnings: [] });
  });

  test('a token that is no picture is somebody’s own note', () => {
    expect(readUnit('Name: Ada\nQuality: 3+\nToken: a red bead')).toEqual({
      value: ADA,
      warnings: [expect.stringContaining('a red bead')],
    });
    expect(readRoster('name,quality,count,token\nRat,6+,12,blue').value).toEqual([RAT]);
  });

  test.each([mat, { ...mat, painted: true }])('a table keeps its mat: %#', (laid) => {
    const terrain = { name: 'Yard', theme: 'fen', mat: laid, pieces: [] };
    expect(readTerrain(writeTerrain(terrain)).value).toEqual(terrain);
  });

  test('a mat that has only its picture is as wide as the table, and in the middle', () => {
    expect(readTerrain(`mat:\n  picture: ${token}\npieces: []`).value.mat).toEqual({
      picture: token,
      width: 4800,
      centre: { x: 2400, y: 2400 },
    });
  });

  test.each([
    ['picture: yard.jpg', /line 2.*not the name of a picture/is],
    [`picture: ${token}\n  width: 2000`, /line 3.*240/is],
    [`picture: ${token}\n  centre: [24]`, /line 3/i],
  ])('a mat that will not do is refused by its line: %#', (written, message) => {
    expect(() => readTerrain(`mat:\n  ${written}\npieces: []`)).toThrow(message);
  });
});

const inputOf = (more = {}) => ({
  ...lastStand.presets.quick(new Random('tokens'), CONTENT),
  players: [{ heroes: [ADA, SQUIRE] }, { heroes: [{ ...ADA, name: 'Bram' }] }],
  ...more,
});

/** Takes each seat's first candidate, until `done` or the end. */
function played({ rules }, input, done, log?) {
  const dice = new FastDice(new Random('tokens'));
  const state = rules.setup(input, CONTENT, dice, log);
  while (!rules.outcome(state) && !done(state)) {
    const [seat] = rules.toAct(state);
    rules.apply(state, seat, rules.candidates(state, seat, CONTENT)[0], dice, log);
  }
  return state;
}

describe.each([lastStand, companion])('$id', (box) => {
  const inBattle = (more?) => played(box, inputOf(more), ({ phase }) => phase.type === 'battle');
  const SET = { type: 'set-token', seat: 'p1', hero: 1, token };
  const set = (state, seat, action) => box.rules.apply(state, seat, box.schemas.action.parse(action), null);

  test('a player gives one of their own heroes a token in mid-battle, and takes it off again', () => {
    const state = inBattle();
    const before = structuredClone(state);
    set(state, 'p1', SET);
    const wearers = (units) => units.filter((unit) => unit.token === token).map(({ name }) => name);
    expect([state.units, state.players[0].heroes].map(wearers)).toEqual([['Squire'], ['Squire']]);
    set(state, 'p1', { ...SET, token: undefined });
    expect(state).toStrictEqual(before);
  });

  test.each([
    ['p2', SET, 'its hero’s player'],
    ['horde', { ...SET, seat: 'horde' }, 'its hero’s player'],
    ['p1', { ...SET, hero: 2 }, 'no such hero'],
  ])('nobody sets another’s token: %#', (seat, action, message) => {
    expect(() => set(inBattle(), seat, action)).toThrow(message);
  });

  test('it is no help, and a rematch keeps it', () => {
    expect([box.scoring.helpIn(SET), box.isLook(SET)]).toEqual([null, true]);
    expect(box.withNewcomers(inputOf(), [SET]).players).toEqual([
      { heroes: [ADA, { ...SQUIRE, token }] },
      inputOf().players[1],
    ]);
  });

  test('every model of a roster’s type has its token', () => {
    const horde = inBattle({ roster: [{ ...RAT, token }] }).units.filter(({ side }) => side === 'horde');
    expect(new Set(horde.map((unit) => unit.token))).toEqual(new Set([token]));
  });
});

test('tokens and a mat change nothing that happens', () => {
  const plain = inputOf({ roster: [RAT] });
  const pictured = {
    ...plain,
    terrain: { ...plain.terrain, mat },
    roster: [{ ...RAT, token }],
    players: plain.players.map(({ heroes }) => ({ heroes: heroes.map((hero) => ({ ...hero, token })) })),
  };
  const story = (input) => {
    const events = [];
    played(lastStand, input, ({ limits }) => limits.wave > 1 || events.length > 300, events.push.bind(events));
    return JSON.parse(JSON.stringify(events, (key, value) => (key === 'token' ? undefined : value)));
  };
  expect(story(pictured)).toEqual(story(plain));
});
