import { expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { doomsFate } from '../../src/games/final-stand/bots/computer-gm/dooms.ts';
import { levelScene } from '../../src/games/final-stand/bots/computer-gm/scenes.ts';
import { finalStand as box } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { MISSIONS, PLOTS, write } from '../../src/games/final-stand/content/story/decks.ts';
import { AFTERMATHS, INTRODUCTIONS } from '../../src/games/final-stand/content/story/sequels.ts';
import { VOLUMES } from '../../src/games/final-stand/model/story.ts';
import { chronicle } from '../../src/games/final-stand/narration/chronicle.ts';
import { rules } from './stage.ts';

function solo(seed, volume = 'cranked', until = undefined, length = 3) {
  const random = new Random(seed);
  const events = [];
  const playout = {
    botFor: () => box.bots.standard,
    context: { content, random },
    dice: new FastDice(random),
    log: (event) => events.push(event),
  };
  const input = box.presets.story(random, content);
  const state = rules.setup(
    { ...input, length, drawnVolume: undefined, settings: { ...input.settings, volume } },
    content,
    playout.dice,
    playout.log,
  );
  playOut(rules, state, { ...playout, until });
  return { state, events, playout, of: (wanted) => events.filter(({ type }) => type === wanted) };
}

test.each(Array.from({ length: 24 }, (_, seed) => [seed, VOLUMES[seed % 4]]))(
  'story %i (%s) is one story, and repeats nothing',
  (seed, volume) => {
    const { state, events, of } = solo(`story ${seed}`, volume);
    const plot = PLOTS.find(({ title }) => title === of('doom')[0].doom.title);
    const foes = of('fight-began').map(({ fighters }) => fighters.map(({ name }) => name));
    expect(plot.volume).toBe(volume);
    expect(foes.slice(0, -2).flat()).toContain(plot.lieutenant);
    expect(foes.at(-1).at(-1)).toBe(plot.villain);

    const mission = MISSIONS.find(({ title }) => title === of('level-began')[1].title);
    expect(of('twist')[0].text).toContain(write(mission.lead, plot));

    const ending = plot[doomsFate(state.story) === 'stopped' ? 'saved' : 'doomed'];
    expect(of('twist').at(-1).text).toContain(write(ending, plot));

    const passages = [...of('scene'), ...of('twist')].map(({ text }) => text);
    const sentences = [...passages, ...of('fight-introduced').map(({ intro }) => intro)].flatMap((text) =>
      text.split(/(?<=\.) /),
    );
    const lines = [
      ...sentences,
      ...of('part').flatMap(({ line, deed }) => [line, deed]),
      ...of('claimed').map(({ words }) => words),
    ].filter(Boolean);
    expect(lines.filter((line, index) => lines.indexOf(line) < index)).toEqual([]);
    for (const { text } of chronicle(events)) expect(text).not.toMatch(/[{}]|undefined|^[a-z]|\. [a-z]/);
  },
);

test('a lost fight changes the next scene', () => {
  const { state } = solo('turns', 'cranked', ({ story }) => story.phase === 'level');
  const { story } = state;
  const { title, midway, setback } = MISSIONS.find(({ shape }) => shape === 'raid');
  const plan = { ...story.level.plan, thread: title, shape: 'raid' };
  const after = (result) => levelScene(state, { ...story, level: { plan, results: [result] } }).text;
  expect([after('won'), after('lost')]).toEqual([midway.text, setback]);
});

test('the same heroes go on to new Dooms, and the state grows by little but what it remembers', () => {
  const { state, playout, of } = solo('sequel');
  const sizes = [];
  for (let session = 2; session <= 6; session++) {
    rules.apply(state, 'p1', { type: 'next-session' }, playout.dice, playout.log);
    playOut(rules, state, playout);
    sizes.push(JSON.stringify(box.schemas.state.parse(state)).length - state.story.remembered.length);
  }
  expect(
    new Set(
      of('doom')
        .slice(0, 5)
        .map(({ doom }) => doom.title),
    ).size,
  ).toBe(5);
  expect(sizes.at(-1)).toBeLessThan(1.2 * sizes[0]);
});

test('each later game session grows out of the last: its Doom, its first scene and its old enemy', () => {
  const fates = new Set();
  let reunions = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { state, events, playout, of } = solo(`saga ${seed}`);
    const last = PLOTS.find(({ title }) => title === state.story.doom.title);
    const fate = doomsFate(state.story);
    const lieutenant = () =>
      of('fight-began')
        .flatMap(({ fighters }) => fighters)
        .find(({ name }) => name === last.lieutenant);
    const { style, form } = lieutenant();
    fates.add(fate);
    events.length = 0;
    rules.apply(state, 'p1', { type: 'next-session' }, playout.dice, playout.log);
    expect(box.faults(state)).toEqual([]);
    playOut(rules, state, playout);

    const { doom } = of('doom')[0];
    const openings = fate === 'stopped' ? AFTERMATHS : [last.reign];
    expect(openings.filter((line) => doom.happened.startsWith(write(line, last)))).toHaveLength(1);
    expect(INTRODUCTIONS.filter((line) => of('scene')[0].text.startsWith(write(line, last)))).toHaveLength(1);
    if (of('fight-introduced').some(({ intro }) => intro.includes(last.lieutenant))) {
      expect(lieutenant()).toMatchObject({ style, form });
      reunions++;
    }
    for (const { text } of chronicle(events)) expect(text).not.toMatch(/[{}]|undefined/);
  }
  expect([...fates].sort()).toEqual(['fulfilled', 'stopped']);
  expect(reunions).toBeGreaterThan(6);
});

test('the log never says the same thing twice running', () => {
  const narrate = box.narrator();
  const lines = solo('log').events.flatMap((event) => narrate(event)?.text ?? []);
  expect(lines.length).toBeGreaterThan(300);
  expect(lines.filter((line, index) => line === lines[index - 1])).toEqual([]);
});
