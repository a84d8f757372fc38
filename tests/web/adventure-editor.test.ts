import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { builtIn } from '../../src/games/final-stand/content/index.ts';
import { adventureFaults, BLANK_ADVENTURE, dressed } from '../../src/games/final-stand/model/index.ts';
import { bookBoss, randomBoss, randomFighter, randomGang } from '../../src/games/final-stand/sheets/index.ts';
import { reviseItem } from '../../src/table/model/shelf.ts';
import { adventureIn, EXAMPLE, textOf } from '../../src/web/final-stand/adventure/file.ts';
import { withHandoutRenamed, withMemberRenamed } from '../../src/web/final-stand/adventure/renaming.ts';

const random = new Random('editor');
const sheets = [randomFighter, randomGang, bookBoss]
  .map((make) => make(random, builtIn))
  .concat(randomBoss(random, builtIn, 3));
const scene = { type: 'scene', text: '', approaches: [], notes: '' };
const fight = { type: 'fight', kind: 'normal', intro: '', opponents: [], notes: '' };
const twists = { players: [], gm: [], even: [] };
const level = { title: '', hook: '', environment: '', backdrop: 'docks', notes: '', steps: [], twists };
const withSteps = (...steps: object[]) => ({ levels: [{ ...level, steps }] });
const staked = (stakes: object) => ({ ...scene, approaches: [{ label: '', skills: [], stakes }] });

test.each(
  Object.entries({
    nothing: {},
    'a blank tie-in': { doom: { ...BLANK_ADVENTURE.doom, tieIns: [{ text: '' }] } },
    'rewards that say nothing': { rewards: ['other', 'energy'].map((kind) => ({ kind, amount: 0, text: '' })) },
    'a blank handout': { handouts: [{ title: 'A letter', text: '' }] },
    'a cast of every rank': {
      cast: sheets.map((sheet) => ({ name: sheet.name, notes: '', entrance: '', sheet: dressed(sheet, {}) })),
    },
    'blank levels and twists': { levels: [level, { ...level, twists: { ...twists, gm: [''] } }] },
    'blank steps': withSteps(scene, fight, { ...scene, approaches: [{ label: '', skills: [] }] }),
    'blank stakes': withSteps(
      staked({}),
      staked({ gain: {}, later: { when: 'major', warning: '', text: '', effects: {} } }),
    ),
    'names that have gone': withSteps(
      { ...scene, speaker: 'Ho', when: 'Climb' },
      { ...fight, opponents: ['Ho'] },
      { type: 'handout', handout: 'A map', notes: '' },
    ),
    'opponents of every rank': withSteps({ ...fight, opponents: sheets }),
    'words that YAML would take for more': {
      notes: '- no: #1\n\n  "yes"',
      ...withSteps({ ...scene, text: 'null' }, { ...scene, text: '12' }),
    },
  }),
)('an adventure with %s comes back from the shelf as it was left', (_, written) => {
  const adventure = { ...BLANK_ADVENTURE, ...written };
  expect(adventureIn(textOf(adventure))).toEqual(adventure);
});

test('steps follow the cast and the handouts to their new names', () => {
  let adventure = adventureIn(EXAMPLE);
  for (const place of adventure.cast.keys()) adventure = withMemberRenamed(adventure, place, `Member ${place}`);
  for (const place of adventure.handouts.keys()) adventure = withHandoutRenamed(adventure, place, `Handout ${place}`);
  expect(adventure.opening.slice(0, 2)).toMatchObject([{ speaker: 'Member 0' }, { handout: 'Handout 0' }]);
  expect(adventureFaults(adventure)).toEqual([]);
});

test.each([
  ['replaces the old', { A: 'old' }, 'A', { A: 'new' }],
  ['takes the old name away', { A: 'old' }, 'B', { B: 'new' }],
  ['leaves another of that name', { A: 'old', B: 'other' }, 'B', { B: 'other', 'B (2)': 'new' }],
  ['leaves what was written elsewhere meanwhile', { A: 'elsewhere' }, 'A', { A: 'elsewhere', 'A (2)': 'new' }],
])('a new version on the shelf %s', async (_, texts, name, after) => {
  const kind = 'adventure';
  const shelf = {
    items: async () => Object.entries(texts).map(([name, text]) => ({ kind, name, text })),
    keep: async ({ name, text }) => void Object.assign(texts, { [name]: text }),
    discard: async ({ name }) => void Reflect.deleteProperty(texts, name),
  };
  await reviseItem(shelf, { kind, name: 'A', text: 'old' }, { kind, name, text: 'new' });
  expect(texts).toEqual(after);
});
