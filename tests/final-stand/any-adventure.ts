/** Adventures made at random. Every text and picture in one is a token that occurs nowhere else. */
import { readFileSync } from 'node:fs';
import type { Random } from '../../src/engine/random.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import {
  BACKDROPS,
  DEFAULT_SETTINGS,
  DETOURS,
  OUTCOMES,
  SKILLS,
  VOLUMES,
} from '../../src/games/final-stand/model/index.ts';
import { randomCharacter, randomFighter, randomGang } from '../../src/games/final-stand/sheets/index.ts';

export const EXAMPLE = readFileSync('examples/short-measure.yaml', 'utf8');

export function tokensIn(value: unknown): string[] {
  return [...new Set(JSON.stringify(value).match(/zq\d+qz|picture:[0-9a-f]{64}/g))];
}

/** Its opponents are slight and seldom sized, so that a whole game is quick. `word` makes each text. */
export function anyAdventure(random: Random, word = (count: number) => `zq${count}qz`) {
  let count = random.between(0, 999) * 1000;
  const text = () => word(count++);
  const name = () => `zq${count++}qz`;
  const picture = () => `picture:${String(count++).padStart(64, '0')}`;
  const some = (least, most, make) => Array.from({ length: random.between(least, most) }, make);
  const perhaps = (key, make, chance = 0.5) => (random.fraction() < chance ? { [key]: make() } : {});
  const sheet = () =>
    random.pick([randomFighter, randomGang])(random, builtIn, { name: name(), action: random.between(3, 12) });

  const cast = some(0, 4, () => ({
    name: name(),
    notes: text(),
    entrance: text(),
    ...perhaps('portrait', picture),
    ...perhaps('costume', () => ({ cut: 'robe', face: ['scar'] })),
    ...perhaps('sheet', sheet),
  }));
  const handouts = some(1, 4, () => ({ title: name(), text: `${name()}${text()}`, ...perhaps('picture', picture) }));
  const conditions = [...OUTCOMES];
  const when = () => perhaps('when', () => random.pick(conditions), 0.3);
  const effects = () => ({
    ...perhaps('chi', () => random.between(-3, 3)),
    ...perhaps('edge', () => random.between(-2, 2)),
  });
  const stakes = () => ({
    ...perhaps('needs', () => 'student'),
    ...perhaps('gain', () => ({ ...effects(), ...perhaps('fight', () => random.pick(DETOURS)) })),
    ...perhaps('cost', () => ({ hurt: 2 })),
    ...perhaps('later', () => ({
      when: random.pick(['major', 'finale']),
      warning: name(),
      text: text(),
      effects: effects(),
    })),
    ...perhaps('passed', text),
    ...perhaps('failed', text),
    ...perhaps('remark', text),
  });
  const approach = () => {
    const skills = some(0, 2, () => random.pick(SKILLS));
    return { label: name(), skills, ...perhaps('stakes', stakes, skills.length > 0 ? 0.8 : 1) };
  };
  const scene = () => {
    const speaker = perhaps('speaker', () => random.pick(cast).name, cast.length > 0 ? 0.5 : 0);
    const made = {
      type: 'scene',
      text: `${name()}${text()}`,
      notes: text(),
      ...when(),
      ...speaker,
      approaches: some(0, 3, approach),
    };
    conditions.push(...made.approaches.map(({ label }) => label));
    return made;
  };
  const handout = () => ({
    type: 'handout',
    handout: random.pick(handouts).title,
    notes: text(),
    ...when(),
    ...perhaps('alone', () => true),
  });
  const talk = () => some(0, 2, () => random.pick([scene, scene, handout])());
  const fighters = cast.filter((member) => member.sheet).map((member) => () => member.name);
  const fight = () => {
    const kind = random.pick(['normal', 'major']);
    const opponents = some(1, kind === 'major' ? 1 : 4, () => random.pick([sheet, ...fighters])());
    const extras = { ...perhaps('strength', () => 'easy', 0.05), ...perhaps('alone', () => true, 0.2) };
    return { type: 'fight', kind, intro: text(), opponents, notes: text(), ...extras };
  };
  const twists = () => some(0, 2, () => `${name()}${text()}`);
  const level = () => ({
    title: name(),
    hook: text(),
    environment: text(),
    backdrop: random.pick(BACKDROPS),
    notes: text(),
    ...perhaps('picture', picture),
    ...perhaps('rest', () => 6),
    steps: [...some(1, 3, () => [...talk(), fight()]).flat(), ...talk()],
    twists: { players: twists(), gm: twists(), even: twists() },
  });
  return {
    doom: {
      title: name(),
      happened: text(),
      coming: text(),
      ...perhaps('villain', name),
      ...perhaps('tieIns', () => some(0, 3, () => ({ text: text() }))),
    },
    ...perhaps('volume', () => random.pick(VOLUMES)),
    notes: text(),
    rewards: some(0, 2, () => ({ kind: 'energy', amount: 2, text: name() })),
    cast,
    handouts,
    opening: talk(),
    levels: some(1, 3, level),
  };
}

export function anyAdventureGame(random: Random, gm: string, size = 2, adventure = anyAdventure(random)) {
  const sheets = [];
  while (sheets.length < size) sheets.push(randomCharacter(random, builtIn, sheets));
  const party = sheets.map((sheet, place) => ({ sheet, computer: place > 1 }));
  return { mode: 'story', party, gm, settings: DEFAULT_SETTINGS, seed: random.seed(), length: 2, adventure };
}
