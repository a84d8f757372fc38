import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import { adventureFaults, adventureSchema, BLANK_ADVENTURE } from '../../src/games/final-stand/model/index.ts';
import { readAdventure, readDraft, writeAdventure } from '../../src/games/final-stand/sheets/index.ts';
import { anyAdventure, EXAMPLE } from './any-adventure.ts';

const read = (text: string) => readAdventure(text, builtIn).value;

const SMALL = `adventure: Soup
cast:
  - name: Madam Tiger
    sheet: boss 30/14
  - name: The Cook
handouts:
  - title: The bill
    text: Soup, 4 dollars.
levels:
  - title: The Kitchen
    steps:
      - check: A locked door.
        speaker: The Cook
        approaches:
          - label: Pick it
            skills: intrusion
            gain: { chi: 1 }
      - handout: The bill
        when: Pick it
      - fight: She is cross.
        kind: major
        opponents: [Madam Tiger]
`;

test('the example reads with no warning, and is the same once written', () => {
  const { value, warnings } = readAdventure(EXAMPLE, builtIn);
  expect(warnings).toEqual([]);
  expect(value.levels).toHaveLength(3);
  expect(read(writeAdventure(value, builtIn))).toEqual(value);
});

test('the manual’s adventure reads', () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/adventures.md', 'utf8'));
  expect(readAdventure(text, builtIn)).toMatchObject({ warnings: [], value: { levels: [{ backdrop: 'teahouse' }] } });
});

const AWKWARD = [
  '',
  ' ',
  'a: b',
  'Room #3',
  '# x',
  '007',
  '1.50',
  'null',
  'yes',
  '- a',
  '"quoted"',
  "'tis",
  '[a',
  '*b',
  'two\nlines',
  'end\n',
  '\n\n  deep\n',
  '```\ncode\n```',
  '> said',
  'a\tb',
  'a,\u00a0b',
  'a\r\nb',
  'a\u2028b',
  '龍 🥋',
  'pictures: data:',
  'so  long '.repeat(30),
  `${'long, #long: '.repeat(20)}.`,
];

test.each(Array.from({ length: 40 }, (_, run) => run))(
  'any adventure is the same once written and read (%i)',
  (run) => {
    const random = new Random(`file ${run}`);
    const adventure = adventureSchema.parse(anyAdventure(random, () => random.pick(AWKWARD)));
    expect(read(writeAdventure(adventure, builtIn))).toEqual(adventure);
  },
);

test('so is an unfinished one, which says what it lacks', () => {
  const steps = [
    { type: 'scene', text: '', speaker: 'Nobody', approaches: [{ label: '', skills: [] }], notes: '' },
    { type: 'handout', handout: '', notes: '' },
    { type: 'fight', kind: 'normal', intro: '', opponents: ['Thug 2'], notes: '' },
  ];
  const level = {
    title: '',
    hook: '',
    environment: '',
    backdrop: 'docks',
    notes: '',
    steps,
    twists: { players: [''], gm: [], even: [] },
  };
  const draft = {
    ...BLANK_ADVENTURE,
    cast: [{ name: '', notes: '', entrance: '' }],
    handouts: [{ title: '', text: '' }],
    levels: [level],
  };
  for (const each of [BLANK_ADVENTURE, draft])
    expect(readDraft(writeAdventure(each, builtIn), builtIn).value).toEqual(each);
  expect(adventureFaults(BLANK_ADVENTURE).map(({ message }) => message)).toEqual([
    'The adventure needs a title.',
    'The adventure needs a level.',
  ]);
});

test.each([
  ['Windows line ends and a byte order mark', `\ufeff${SMALL.replaceAll('\n', '\r\n')}`],
  ['capitals', SMALL.replace(/\b[a-z]+:/g, (key) => key.toUpperCase()).replace('major', 'Major')],
  ['tabs', SMALL.replace(/^(?: {2})+/gm, (gap) => '\t'.repeat(gap.length / 2))],
  ['a forum’s spaces', SMALL.replace(/^ +/gm, (gap) => '\u00a0'.repeat(gap.length))],
  ['those spaces after keys', SMALL.replaceAll(': ', ':\u00a0')],
  ['a code block in a post', `Try this one:\n\`\`\`yaml\n${SMALL}\`\`\`\nEnjoy!`],
  ['names in another case', SMALL.replace('[Madam Tiger]', 'madam tiger').replace('when: Pick', 'if: pick')],
  ['keys with nothing after them', `${SMALL}opening:\nnotes:\n`],
])('a file with %s reads the same', (_, text) => {
  expect(read(text)).toEqual(read(SMALL));
});

test('text that YAML would take for a comment or a number stays as it was typed', () => {
  const { doom, levels } = read(SMALL.replace('Soup\n', '007\n').replace('The Kitchen', 'Room #3 # a comment'));
  expect([doom.title, levels[0].title]).toEqual(['007', 'Room #3']);
});

test('an opponent may be a line, the keys of a sheet, or one of the cast', () => {
  const list = '[Madam Tiger, "Waiters, gang 16/8", { name: Feng, way: Hunting Tiger, stereotype: Smooth Operator }]';
  const { opponents } = read(SMALL.replace('major', 'normal').replace('[Madam Tiger]', list)).levels[0].steps[2];
  expect(opponents).toMatchObject(['Madam Tiger', { name: 'Waiters', rank: 'gang' }, { name: 'Feng', energy: 22 }]);
});

test.each([
  [
    '    steps:',
    '    twists: { won: [He falls, and the salt spills.] }\n    steps:',
    'line 11, column 21: won: between brackets a comma ends this item',
  ],
  ['speaker: The Cook', 'notes: "Halt!" he cries.', 'if the text begins with a quotation mark'],
  ['    steps:', '    stpes:', 'line 11, column 5: no key "stpes"; did you mean steps?'],
  ['- handout:', '- handuot:', 'line 18, column 9: no key "handuot"; did you mean handout?'],
  ['chi: 1', 'chii: 1', 'line 17, column 21: no key "chii"; did you mean chi?'],
  ['chi: 1', 'chi: 10', 'line 17, column 26: chi: give a whole number from -9 to 9'],
  ['intrusion', 'intrusoin', 'line 16, column 21: skills: no skill "intrusoin"; did you mean intrusion?'],
  [
    'speaker: The Cook',
    'speaker: The Cock',
    'line 13, column 18: There is no member of the cast "The Cock"; did you mean The Cook?',
  ],
  [
    '[Madam Tiger]',
    '[Madam Tigre]',
    'line 22, column 21: There is no member of the cast "Madam Tigre"; did you mean Madam Tiger?',
  ],
  ['[Madam Tiger]', '[The Cook]', 'line 22, column 21: The Cook needs a sheet to fight with.'],
  ['[Madam Tiger]', '[Madam Tiger, Madam Tiger]', 'line 22, column 20: A major fight has one opponent.'],
  ['[Madam Tiger]', '[gang 15/8]', 'line 22, column 21: sheet.energy: a gang'],
  [
    'handout: The bill',
    'handout: The bell',
    'line 18, column 18: There is no handout "The bell"; did you mean The bill?',
  ],
  [
    'when: Pick it',
    'when: Pack it',
    'line 19, column 15: There is no outcome or earlier approach "Pack it"; did you mean Pick it?',
  ],
  [/ {6}- fight.*/s, '', 'line 10, column 5: The level "The Kitchen" needs a fight.'],
  [
    'name: The Cook',
    'name: Madam Tiger',
    'line 5, column 11: Two of the cast are called "Madam Tiger". (1 more fault after this)',
  ],
  ['boss 30/14', '{ rank: boss, energy: 30, action: many }', 'line 4, column 46: action should be a whole number'],
  ['boss 30/14', '{ rank: boss, enrgy: 30 }', 'line 4, column 26: no key "enrgy"; did you mean energy?'],
  ['name: The Cook', 'name: The Cook\n    costume: { coat: blu }', /line 6, column 22: .*did you mean blue\?/],
  [
    'name: The Cook',
    'name: The Cook\n    portrait: cook.jpg',
    'line 6, column 15: portrait: a picture is added in the adventure editor',
  ],
  ['She is cross.', 'She says: out!', /line 20, column \d+: .*put text that has a colon in quotes/],
  ['She is cross.', 'x'.repeat(2001), 'line 20, column 16: fight: this has 2001 characters, and the limit is 2000'],
  ['      - fight', '        fight', 'line 18, column 9: steps: this step is both a handout and a fight'],
  [/$/, '  - title: Another\n'.repeat(5), 'line 27, column 5: levels: this is one too many: the limit is 5'],
  [
    /$/,
    '      - { fight: More., opponents: Madam Tiger }\n'.repeat(8),
    'line 30, column 9: A level has at most 8 fights.',
  ],
  [/$/, 'opening:\n  - { fight: Early., opponents: Madam Tiger }', 'line 24, column 5: Fights come inside a level.'],
  [/.*/s, '\n', 'the file is empty'],
  [/.*/s, 'Hunting Tiger', 'line 1, column 1: this should be "key: value" lines'],
])('a fault is reported with its place (%#)', (old, typed, message) => {
  expect(() => read(SMALL.replace(old, typed))).toThrow(message);
});

test('an adventure too big for a request is refused', () => {
  const steps = `      - { scene: ${'x'.repeat(2000)}, notes: ${'龍'.repeat(2000)} }\n`.repeat(20);
  const level = (title) => `  - title: ${title}\n    steps:\n${steps}      - { fight: Go., opponents: Madam Tiger }\n`;
  expect(() => read(SMALL + level('A') + level('B'))).toThrow(
    /takes 32\d kB without its pictures, and the limit is 200/,
  );
});
