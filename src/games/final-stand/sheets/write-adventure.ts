import { Document, isScalar, Scalar, visit } from 'yaml';
import type { Adventure, AdventureLevel, AdventureStep, CastMember } from '../model/adventure.ts';
import type { Content } from '../model/content.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Approach } from '../model/story.ts';
import { fighterFields } from './write.ts';

/** What is short enough to read best on one line. */
const INLINE = ['split', 'skills', 'gain', 'cost', 'costume'];

/** Empty text and empty lists are left out. */
function some<T extends { length: number }>(value: T): T | undefined {
  return value.length > 0 ? value : undefined;
}

/** YAML that `readDraft` reads back as the same adventure. */
export function writeAdventure(adventure: Adventure, content: Content): string {
  const { doom, volume, notes, rewards, cast, handouts, opening, levels } = adventure;
  const { title, happened, coming, villain, tieIns } = doom;
  const file = new Document(
    {
      game: 'final-stand',
      adventure: title,
      volume,
      notes: some(notes),
      doom: { happened, coming, villain, 'tie-ins': tieIns },
      rewards: some(rewards),
      cast: some(cast.map((member) => memberFields(member, content))),
      handouts: some(handouts),
      opening: some(opening.map((step) => stepFields(step, content))),
      levels: some(levels.map((level) => levelFields(level, content))),
    },
    { aliasDuplicateObjects: false },
  );
  visit(file, {
    Scalar(_, node) {
      if (typeof node.value !== 'string') return;
      if (node.value !== node.value.trim() || /[^\S \n]|^ /m.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
      else if (node.value.includes('\n')) node.type = Scalar.BLOCK_LITERAL;
    },
    Collection(_, node, ancestors) {
      const pair = ancestors.at(-1);
      if (pair && 'key' in pair && isScalar(pair.key) && INLINE.includes(String(pair.key.value))) node.flow = true;
    },
  });
  return file.toString({ lineWidth: 120 });
}

function sheetFields(sheet: Sheet, content: Content): Record<string, unknown> {
  return { ...fighterFields(sheet, content), game: undefined };
}

function memberFields({ name, notes, entrance, costume, portrait, sheet }: CastMember, content: Content): object {
  const fields = sheet && { ...sheetFields(sheet, content), ...(sheet.name === name && { name: undefined }) };
  return { name, notes: some(notes), entrance: some(entrance), costume, portrait, sheet: fields };
}

function levelFields(level: AdventureLevel, content: Content): object {
  const { title, hook, environment, backdrop, picture, rest, notes, steps } = level;
  const { players, gm, even } = level.twists;
  return {
    title,
    hook: some(hook),
    environment: some(environment),
    backdrop,
    picture,
    rest,
    notes: some(notes),
    steps: some(steps.map((step) => stepFields(step, content))),
    twists: some([...players, ...gm, ...even]) && { won: some(players), lost: some(gm), even: some(even) },
  };
}

function stepFields(step: AdventureStep, content: Content): object {
  const notes = some(step.notes);
  switch (step.type) {
    case 'scene': {
      const { text, speaker, when, approaches } = step;
      const kind = approaches.some(({ skills }) => skills.length > 0) ? 'check' : 'scene';
      return { [kind]: text, speaker, when, notes, approaches: some(approaches.map(approachFields)) };
    }
    case 'handout':
      return { handout: step.handout, alone: step.alone, when: step.when, notes };
    case 'fight': {
      const { intro, kind, strength, alone, decides } = step;
      const opponents = step.opponents.map((each) => (typeof each === 'string' ? each : sheetFields(each, content)));
      return { fight: intro, kind, strength, alone, decides, notes, opponents: some(opponents) };
    }
  }
}

function approachFields({ label, skills, stakes }: Approach): object {
  const { needs, gain, cost, later, passed, failed, remark } = stakes ?? {};
  const owed = later && { when: later.when, warning: later.warning, text: later.text, ...later.effects };
  const fields = { needs, gain, cost, later: owed, passed, failed, remark };
  // With nothing else at stake, the grade alone changes the next fight.
  const gradeOnly = stakes && Object.values(fields).every((field) => field === undefined);
  return { label, skills: some(skills), ...fields, ...(gradeOnly && { stakes: true }) };
}
