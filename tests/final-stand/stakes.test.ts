import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { PROMPTS } from '../../src/games/final-stand/content/story/oracle.ts';
import { chronicleMarkdown } from '../../src/games/final-stand/narration/index.ts';
import { hero, plan, playLevel, rules, scene, story } from './stage.ts';

/** In acrobatics the first is an Amateur and the second a Student. Neither has raw strength. */
const pair = () => story([hero(null, { chi: 2 }), hero('Smooth Operator')]);
const WAIT = { label: 'Wait', skills: ['perception'] };
const climb = (stakes, skills = ['acrobatics']) =>
  scene('A wall.', { approaches: [{ label: 'Climb', skills, stakes }, WAIT] });
const inLevel = (kinds, more = {}, stage = pair()) =>
  stage.do('gm', scene()).do('gm', { type: 'level', plan: plan(kinds, more) });
const tryIt = (stage, stakes, fighter = 'p1', skills = undefined) =>
  stage.do('gm', climb(stakes, skills)).do('p1', { type: 'attempt', fighter, approach: 0 });
const begin = (stage) => stage.do('gm', { type: 'fight' });
const win = (stage) => stage.do('gm', { type: 'end-fight', winner: 'party', how: 'flight' });
const foe = (stage) => stage.fighter(stage.state.fight.opponents[0]).sheet;
const hint = (stage) => finalStand.bots.greedy(stage.state, 'p1', { content, random: new Random('hint') }).action;

describe('an approach with stakes', () => {
  const STAKES = { needs: 'student', gain: { chi: 3 }, cost: { hurt: 4 }, passed: 'Over.', failed: 'Under.' };

  test('shows each character all that it would do, before the choice', () => {
    const { options } = inLevel(['normal']).do('gm', climb(STAKES)).decision;
    expect(options.slice(0, 2)).toEqual([
      { fighter: 'p1', approach: 0, grade: 'amateur', passes: false, effects: { hurt: 4 } },
      { fighter: 'p2', approach: 0, grade: 'student', passes: true, effects: { chi: 3, hurt: 4, edge: -1 } },
    ]);
  });

  test.each([
    ['p1', 'Under.', 2, 10],
    ['p2', 'Over.', 5, 9],
  ])('tried by %s, is told as “%s”, costs either way and gains only on a pass', (fighter, outcome, chi, action) => {
    const stage = begin(tryIt(inLevel(['normal']), STAKES, fighter));
    expect(stage.last('checked').outcome).toBe(outcome);
    expect(stage.p1).toMatchObject({ chi, energy: 18, full: 22 });
    expect(foe(stage)).toMatchObject({ action, energy: 2 * action });
  });

  test('takes in energy the Chi that a character does not have', () => {
    const stage = tryIt(inLevel(['normal']), { cost: { chi: -3 } });
    expect([stage.p1, stage.fighter('p2')]).toMatchObject([
      { chi: 0, energy: 21 },
      { chi: 0, energy: 19 },
    ]);
  });

  test('a failure strengthens the next fight’s opponents, and no later ones', () => {
    const stage = begin(tryIt(inLevel(['normal', 'normal']), {}, 'p1', ['raw strength']));
    expect(foe(stage).action).toBe(11);
    expect(foe(begin(win(stage))).action).toBe(10);
  });

  test('one without stakes changes no figure', () => {
    expect(foe(begin(tryIt(inLevel(['normal']), undefined, 'p2'))).action).toBe(10);
  });

  test('leaves 1 energy, and no debt of Chi', () => {
    const stage = inLevel(['normal']).do('gm', { type: 'overrule', fighter: 'p1', what: 'energy', value: 3 });
    expect(tryIt(stage, { cost: { hurt: 9, chi: -9 } }).p1).toMatchObject({ energy: 1, chi: 0 });
  });

  test('can avoid a fight, which counts as won, but never a level’s last', () => {
    const stage = tryIt(inLevel(['normal', 'major']), { gain: { fight: 'avoid' } });
    expect(tryIt(stage, { gain: { fight: 'avoid' } }).state.story.level.results).toEqual(['won']);
    expect(begin(stage).state.fight.kind).toBe('major');
    expect(win(stage).last('level-ended')).toMatchObject({ verdict: 'players', won: 2 });
  });

  test('can put another fight first, as long as the level has room', () => {
    const kinds = (level) =>
      tryIt(level, { cost: { fight: 'add' } }).state.story.level.plan.fights.map(({ kind }) => kind);
    expect(kinds(inLevel(['major']))).toEqual(['normal', 'major']);
    expect(kinds(inLevel(Array(8).fill('major')))).toHaveLength(8);
  });

  test('an added fight does not count toward the level', () => {
    const stage = tryIt(inLevel(['normal', 'major']), { cost: { fight: 'add' } });
    win(stage.do('gm', { type: 'fight', encounter: plan(['normal']).fights[0] }));
    win(begin(stage));
    begin(stage).do('gm', { type: 'end-fight', winner: 'opponents', how: 'flight' });
    expect(stage.last('level-ended')).toMatchObject({ verdict: 'even', won: 1, lost: 1 });
  });

  test('can leave whoever tried it to fight alone', () => {
    const stage = begin(tryIt(inLevel(['normal', 'normal']), { cost: { fight: 'alone' } }, 'p2'));
    expect(stage.state.fight).toMatchObject({ party: ['p2'], opponents: ['o1'] });
    expect(begin(win(stage)).state.fight.party).toEqual(['p1', 'p2']);
  });

  test('does nothing to a fight from inside fluff', () => {
    expect(tryIt(pair(), { cost: { fight: 'add' } }).last('checked').effects).toEqual({});
  });

  test('the hint takes a worse grade when the better one costs too much', () => {
    const approaches = [
      { label: 'Leap', skills: ['acrobatics'], stakes: { cost: { hurt: 8 } } },
      { label: 'Sneak', skills: ['intrusion'], stakes: { gain: { chi: 1 } } },
    ];
    const stage = inLevel(['major']).do('gm', scene('A wall.', { approaches }));
    expect(stage.decision.options.filter(({ grade }) => grade === 'student')).toMatchObject([{ approach: 0 }]);
    expect(hint(stage).approach).toBe(1);
  });
});

describe('a dilemma', () => {
  const owing = (when) => ({ when, warning: 'He will talk', text: 'He talked.', effects: { edge: 2, chi: -1 } });
  const horns = (when) => [
    {
      label: 'Let him go',
      skills: [],
      stakes: { gain: { chi: 1 }, later: owing(when), passed: 'He runs.', remark: 'Hm.' },
    },
    { label: 'Keep him', skills: [], stakes: {} },
  ];
  const choose = (stage, when) =>
    stage
      .do('gm', scene('A spy.', { approaches: horns(when) }))
      .do('p1', { type: 'attempt', fighter: 'p1', approach: 0 });

  test('is an attempt with one option for each horn, and needs stakes', () => {
    const { decision } = pair().do('gm', scene('A spy.', { approaches: horns('major') }));
    expect(decision).toMatchObject({
      type: 'attempt',
      options: [{ fighter: 'p1', effects: { chi: 1 } }, { approach: 1 }],
    });
    expect(() => pair().do('gm', scene('A spy.', { approaches: [{ label: 'Shrug', skills: [] }] }))).toThrow('stakes');
  });

  test('its price is on show until the next major fight, and then comes due once', () => {
    const stage = begin(inLevel(['normal', 'major', 'major'], {}, choose(pair(), 'major')));
    expect([foe(stage).action, stage.p1.chi]).toEqual([10, 3]);
    expect(rules.view(stage.state, 'p1').story.reckonings).toEqual([{ ...owing('major'), text: '' }]);
    begin(win(stage));
    expect([foe(stage).action, foe(stage).energy, stage.p1.chi]).toEqual([12, 24, 2]);
    expect(foe(begin(win(stage))).action).toBe(10);
    expect(chronicleMarkdown(stage.events)).toMatch(/He runs\..*He talked\./s);
  });

  test('a price for the finale waits for the last fight of the last level', () => {
    const stage = playLevel(playLevel(choose(pair(), 'finale'), ['party']), ['party']);
    expect(foe(begin(inLevel(['major', 'major'], {}, stage))).action).toBe(10);
    expect(foe(begin(win(stage))).action).toBe(12);
  });

  test('a companion says what they think of it', () => {
    const stage = pair();
    expect(choose(stage, 'major').last('part')).toBeUndefined();
    stage.fighter('p2').companion = true;
    expect(choose(stage, 'major').last('part')).toMatchObject({ fighter: 'p2', line: 'Hm.' });
  });
});

test.each([
  [3, null, 8],
  [3, 2, 7],
  [undefined, null, 22],
])('a level that allows %s rest, under edgy healing of %s, takes 5 energy to %i', (rest, edgy, energy) => {
  const stage = begin(inLevel(['normal', 'normal'], { rest }, story([hero()], { edgy })));
  stage.do('gm', { type: 'overrule', fighter: 'p1', what: 'energy', value: 5 });
  expect(win(stage).p1.energy).toBe(energy);
});

test('a level goes with the fight that decides it', () => {
  const fights = plan(['normal', 'normal', 'major']).fights.map((fight) => ({
    ...fight,
    decides: fight.kind === 'major',
  }));
  const stage = begin(win(begin(win(begin(inLevel([], { fights }))))));
  stage.do('gm', { type: 'end-fight', winner: 'opponents', how: 'flight' });
  expect(stage.last('level-ended')).toMatchObject({ verdict: 'gm', won: 2, lost: 1 });
});

describe('the oracle', () => {
  const ask = (action, faces, seat = 'p1') => pair().do(seat, { type: 'oracle', ...action }, faces);

  test.each([
    [undefined, [4, 3], 'Yes.'],
    [undefined, [3, 3], 'No.'],
    ['likely', [3, 1], 'Yes, but there is a catch.'],
    ['all but sure', [2, 6], 'Yes, and more so than anyone thought.'],
    ['unlikely', [4, 1], 'No, but very nearly.'],
    ['far-fetched', [5, 6], 'No, and quite the opposite.'],
  ])('at %s odds, %j is “%s”', (odds, faces, answer) => {
    expect(ask({ question: 'Is it locked?', odds }, faces).last('oracle').answer).toBe(answer);
  });

  test('gives the GM a prompt from its tables', () => {
    expect(ask({ topic: 'place' }, [1, 1], 'gm').last('oracle').answer).toBe(PROMPTS.place[0]);
    expect(ask({ topic: 'trouble' }, [6, 6], 'gm').last('oracle').answer).toBe(PROMPTS.trouble[35]);
  });

  test('needs something to answer', () => {
    expect(() => ask({ question: ' ' }, [])).toThrow('Ask the oracle a question');
  });

  test('goes in the chronicle', () => {
    expect(chronicleMarkdown(ask({ question: 'Is it locked?' }, [4, 1]).events)).toMatch(
      /Is it locked\?.*there is a catch/s,
    );
  });
});
