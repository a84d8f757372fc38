import { describe, expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { whyNotCue } from '../../src/games/final-stand/advice/index.ts';
import {
  actionFor,
  doomsFate,
  entranceOf,
  opponentsFor,
  partyChance,
  rested,
} from '../../src/games/final-stand/bots/index.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import { LINES } from '../../src/games/final-stand/content/story/parts.ts';
import {
  cuesOf,
  DEFAULT_SETTINGS,
  nextCue,
  STRENGTHS,
  writtenTwists,
} from '../../src/games/final-stand/model/index.ts';
import { readAdventure } from '../../src/games/final-stand/sheets/index.ts';
import { anyAdventure, anyAdventureGame, EXAMPLE } from './any-adventure.ts';
import { hero, playLevel, reward, rules, Stage, scene, story, thug } from './stage.ts';

const { value: SOUP } = readAdventure(
  `
adventure: Soup
doom: { happened: It is cold., villain: Madam Tiger, tie-ins: [I ordered it., I made it.] }
rewards: A ladle
cast:
  - { name: Madam Tiger, sheet: boss 30/14, costume: { coat: orange } }
handouts: { title: The bill, text: Four dollars. }
opening:
  - { scene: She waits., speaker: Madam Tiger }
levels:
  - title: The Kitchen
    steps:
      - check: A door.
        approaches:
          - { label: Slip by, gain: { fight: avoid }, outcome: You slip by. }
          - { label: Shout, cost: { fight: add }, later: { warning: She heard, text: She is ready., edge: 1 } }
          - { label: Lift it, skills: raw strength }
      - { handout: The bill, when: failed, alone: yes }
      - { fight: First., opponents: ["Cook, 20/10", "Waiter, 20/10"] }
      - { scene: Between. }
      - { fight: Second., opponents: "Potboy, 20/10" }
      - { fight: Third., kind: major, opponents: Madam Tiger }
      - { scene: Hot., when: won }
      - { scene: Cold., when: lost }
      - { scene: Quietly., when: Slip by }
    twists: { won: It boils., lost: It sets. }
`,
  builtIn,
);

const cue = (text: string) => cuesOf(SOUP).find((each) => [each.type, each.text, each.intro].includes(text));
const play = (stage, text: string) => stage.do('gm', actionFor(stage.state, cue(text)));
const next = ({ state }) => {
  const { type, text, intro } = nextCue(state);
  return text ?? intro ?? type;
};
const hint = ({ state }) =>
  finalStand.bots.standard(state, 'gm', { content: builtIn, random: new Random('hint') }).action;
const settle = (stage, winner = 'party') => stage.do('gm', { type: 'end-fight', winner, how: 'surrender' });
const attempt = (stage, approach: number, fighter = 'p1') => stage.do('p1', { type: 'attempt', fighter, approach });
const foes = ({ state }) => state.fight.opponents.map((id) => state.fighters.find((each) => each.id === id).sheet.name);

function opened(size = 1) {
  const party = Array.from({ length: size }, () => ({ sheet: hero(), computer: false }));
  const input = { mode: 'story', party, gm: 'person', seed: 's', length: 3, settings: DEFAULT_SETTINGS };
  return play(new Stage({ ...input, adventure: SOUP }), 'doom');
}

function inTheKitchen(size = 1) {
  const stage = opened(size);
  while (stage.state.story.phase === 'rewards') {
    const { type } = stage.decision;
    stage.answer(type === 'reward' ? { type, reward: reward('energy', 1) } : { type, text: 'Hunger.' });
  }
  return play(play(stage, 'She waits.'), 'level');
}

describe('a GM who steps through an adventure', () => {
  test('offers its tie-ins and its reward, and nothing that names the decks’ cast', () => {
    const { state } = opened(2);
    expect(['p1', 'p2'].map((seat) => rules.decision(state, seat).suggestions[0])).toEqual([
      'I ordered it.',
      'I made it.',
    ]);
    expect(rules.decision(state, 'p1').suggestions[1]).toContain('Madam Tiger');
    expect(rules.decision(state, 'gm').suggestions).toEqual([reward('other', 0, 'A ladle')]);
    for (const lines of Object.values(LINES))
      expect(lines.filter((line) => !/\{(?!villain|rival)/.test(line)).length).toBeGreaterThan(2);
  });

  test('is led from cue to cue, past those that play has ruled out', () => {
    const stage = inTheKitchen();
    expect(stage.last('scene').speaker).toEqual({ name: 'Madam Tiger', costume: { coat: 'orange' } });
    attempt(play(stage, next(stage)), 0);
    const met = [];
    while (stage.state.story.phase === 'level') {
      met.push(next(stage));
      if (play(stage, next(stage)).state.fight?.winner === null) settle(stage, 'opponents');
    }
    expect(met).toEqual(['Between.', 'Second.', 'Third.']);
    expect(writtenTwists(stage.state)).toEqual([{ text: 'It sets.' }]);
    stage.answer(hint(stage)).answer({ type: 'tell-twist' });
    expect([next(stage), next(play(stage, 'Cold.')), next(play(stage, 'Quietly.'))]).toEqual([
      'Cold.',
      'Quietly.',
      'draft',
    ]);
    expect(doomsFate(stage.state.story)).toBe('fulfilled');
  });

  test('shows what a check turned up to the one who tried it', () => {
    const stage = attempt(play(inTheKitchen(2), 'A door.'), 2, 'p2');
    play(stage, next(stage));
    expect(stage.last('shown')).toMatchObject({ handout: { title: 'The bill' }, to: 'p2', onlyFor: ['gm', 'p2'] });
  });

  test('may skip to the last fight, where whatever is owed comes due', () => {
    const stage = attempt(play(inTheKitchen(), 'A door.'), 1);
    expect(rules.view(stage.state, 'p1').story.reckonings).toMatchObject([{ warning: 'She heard', text: '' }]);
    play(stage, 'Third.');
    expect([stage.last('came-due').text, stage.o1.sheet.action]).toEqual(['She is ready.', 15]);
    expect(settle(stage).last('level-ended')).toMatchObject({ won: 1, lost: 0 });
  });

  test('may go back to a fight, or make one up, and neither counts', () => {
    const stage = settle(play(inTheKitchen(), 'First.'), 'opponents');
    settle(play(stage, 'First.'));
    settle(
      stage.do('gm', { type: 'fight', encounter: { kind: 'normal', intro: '', opponents: [thug()], added: true } }),
    );
    settle(play(settle(play(stage, 'Second.'), 'opponents'), 'Third.'));
    expect(stage.last('level-ended')).toMatchObject({ verdict: 'gm', won: 1, lost: 2 });
  });

  test('may put another fight in one’s place, turn to any cue, and change a step', () => {
    const stage = inTheKitchen().do('gm', { type: 'turn-to', cue: cue('First.').number });
    settle(stage.do('gm', { type: 'fight', encounter: { kind: 'normal', intro: '', opponents: [thug()] } }));
    expect(next(stage)).toBe('Between.');
    stage.do('gm', { ...scene('Otherwise.'), cue: cue('Between.').number }).do('gm', entranceOf(SOUP.cast[0]));
    expect([next(stage), stage.last('scene').text]).toEqual(['Second.', 'Enter Madam Tiger.']);
    expect(() => stage.do('gm', { type: 'turn-to', cue: 99 })).toThrow('no such cue');
    expect(() => stage.do('gm', { type: 'fight', skip: 2 })).toThrow('last fight cannot be skipped');
    expect([whyNotCue(stage.state, cue('level')), whyNotCue(stage.state, cue('Third.'))]).toEqual([
      'A level is already being played.',
      null,
    ]);
  });

  test('keeps the place in a new version of it, and may put it away', () => {
    const stage = inTheKitchen().do('gm', { type: 'adventure', adventure: { ...SOUP, notes: 'More salt.' } });
    expect(next(stage)).toBe('A door.');
    expect(nextCue(stage.do('gm', { type: 'adventure', adventure: null }).state)).toBeNull();
  });

  test('is hinted the fight that an approach brought on, and then the one that was written', () => {
    const stage = attempt(play(inTheKitchen(), 'A door.'), 1);
    expect(foes(stage.answer(hint(stage)))).toEqual(['Reinforcements']);
    expect(foes(settle(stage).answer(hint(stage)))).toEqual(['Cook']);
  });

  test('sends a larger party more of the last opponent', () => {
    expect(foes(play(inTheKitchen(4), 'First.'))).toEqual(['Cook', 'Waiter', 'Waiter 2', 'Waiter 3']);
  });
});

test.each(['gm', 'host'])(
  'an adventure that the %s brings between game sessions opens the next with its Doom',
  (seat) => {
    const stage = playLevel(story(), ['party']);
    expect(stage.extra('host', 'adventure')).toBeUndefined();
    stage.do('gm', scene()).do('gm', { type: 'draft' }).answer({ type: 'take-reward', reward: 0 });
    stage.do(seat, { type: 'adventure', adventure: SOUP }).do('p1', { type: 'next-session' });
    expect(stage.answer(hint(stage)).state.story).toMatchObject({ session: 2, doom: { title: 'Soup' }, tieIns: [] });
  },
);

test('a handout can be looked at again by those who were shown it', () => {
  const [note, map] = ['Note', 'Map'].map((title) => ({ title, text: `A ${title}.` }));
  const stage = story([hero(), hero()]).do('gm', { type: 'show', handout: note, to: 'p2' });
  const held = (seat, others?) => rules.view(stage.state, seat, others).story.shown.map(({ handout }) => handout.title);
  stage.do('gm', { type: 'show', handout: map });
  expect([held('p1'), held('p2'), held('spectator'), held('p1', ['p2'])]).toEqual([
    ['Map'],
    ['Note', 'Map'],
    ['Map'],
    ['Note', 'Map'],
  ]);
  stage.do('gm', { type: 'show', handout: note });
  expect([held('p1'), held('p2')]).toEqual([
    ['Map', 'Note'],
    ['Map', 'Note'],
  ]);
  expect(() => stage.do('gm', { type: 'show', handout: note, to: 'p3' })).toThrow('one of the party');
  expect(() => stage.do('gm', { type: 'show', handout: { title: 'Blank', text: ' ' } })).toThrow('words or a picture');
  expect(() => stage.do('p1', { type: 'show', handout: note })).toThrow('not possible');
});

test.each([
  [1, 'First.', 'desperate'],
  [2, 'Third.', 'hard'],
  [4, 'Third.', 'easy'],
])('for a party of %i, %s can be made %s', (size, intro, strength) => {
  const party = anyAdventureGame(new Random(`party ${size}`), 'person', size).party.map(({ sheet }) => sheet);
  const opponents = opponentsFor(SOUP, { ...cue(intro), strength }, party);
  const chance = partyChance({ kind: cue(intro).kind, party: rested(party), opponents }, 600, 'other dice');
  expect(Math.abs(chance - STRENGTHS[strength])).toBeLessThan(0.08);
});

function playedOut(input, seed: string, bot = 'standard') {
  const random = new Random(seed);
  const dice = new FastDice(random);
  const events = [];
  const log = (event) => events.push(event);
  const state = rules.setup(finalStand.schemas.input.parse(input), builtIn, dice, log);
  const until = () => void expect(finalStand.faults(state)).toEqual([]);
  playOut(rules, state, {
    botFor: () => finalStand.bots[bot],
    context: { content: builtIn, random },
    dice,
    log,
    until,
  });
  finalStand.schemas.state.parse(state);
  return { state, all: (type) => events.filter((event) => event.type === type) };
}

test.each(Array.from({ length: 36 }, (_, run) => run))(
  'the computer runs any adventure from its Doom to its draft (%i)',
  (run) => {
    const random = new Random(`run ${run}`);
    const adventure = anyAdventure(random);
    const input = anyAdventureGame(random, 'computer', 1 + (run % 6), adventure);
    const { state, all } = playedOut(input, `dice ${run}`, run % 5 === 0 ? 'random' : 'standard');
    expect(state.story.phase).toBe('ended');
    expect(all('level-began').map(({ title }) => title)).toEqual(adventure.levels.map(({ title }) => title));

    const steps = cuesOf(adventure);
    const scenes = steps.filter(({ type, when }) => type === 'scene' && !when).map(({ text }) => text);
    expect(
      all('scene')
        .map(({ text }) => text)
        .filter((text) => scenes.includes(text)),
    ).toEqual(scenes);
    const intros = steps.filter(({ type }) => type === 'fight').map(({ intro }) => intro);
    const fought = all('fight-introduced')
      .map(({ intro }) => intro)
      .filter((intro) => intros.includes(intro));
    expect(fought).toEqual(intros.filter((intro) => fought.includes(intro)));
    expect(fought.length + all('fight-avoided').length).toBeGreaterThanOrEqual(intros.length);
  },
);

test('the example leaves the computer no gap to fill', () => {
  const { value: adventure } = readAdventure(EXAMPLE, builtIn);
  const { all } = playedOut(anyAdventureGame(new Random('example'), 'computer', 1, adventure), 'example');
  for (const { text } of [...all('scene'), ...all('twist')]) expect(JSON.stringify(adventure)).toContain(text);
  expect(all('shown').length).toBeGreaterThanOrEqual(3);
});
