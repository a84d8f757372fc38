/** An adventure from its file. docs/adventures.md describes the keys. */
import { attempt, InputError } from '../../../engine/errors.ts';
import { conform, isObject } from '../../../engine/json.ts';
import { pictureSchema } from '../../../engine/picture.ts';
import { unposted } from '../../../engine/text/markup.ts';
import { Part } from '../../../engine/text/parts.ts';
import { fewOf, keyFor, type Reading } from '../../../engine/text/sheet.ts';
import { bare, counted, partsOf } from '../../../engine/text/words.ts';
import {
  type Adventure,
  type AdventureLevel,
  type AdventureStep,
  adventureFaults,
  type CastMember,
  draftSchema,
  MAX_CAST,
  MAX_HANDOUTS,
  MAX_OFFERED_REWARDS,
  MAX_STEPS,
  OUTCOMES,
  STRENGTH_NAMES,
} from '../model/adventure.ts';
import { MAX_APPROACHES, MAX_LEVELS, MAX_NAME, MAX_PARTY, MAX_REWARD, MAX_TWISTS, MAX_WORDS } from '../model/bounds.ts';
import type { Content } from '../model/content.ts';
import { costumeSchema } from '../model/costume.ts';
import { BACKDROPS } from '../model/fight.ts';
import { GRADES, type Sheet, SKILLS, type Skill } from '../model/sheet.ts';
import { DETOURS, DUE_DATES, type Effects, MAX_EFFECT, type Reckoning, type Stakes } from '../model/stakes.ts';
import {
  type Approach,
  type Handout,
  MAX_LABEL,
  MAX_NOTES,
  MAX_REWARD_TEXT,
  MAX_TIE_INS,
  REWARD_KINDS,
  type Reward,
  VOLUMES,
} from '../model/story.ts';
import { fighterFrom, readFighter } from './read.ts';
import { FIGHTER_KEYS, oneOf } from './values.ts';

const NOTES = { notes: ['note', 'gm notes'] };
const FIGURES = { chi: [], hurt: [], edge: [] };
const SCENE = { speaker: [], approaches: ['choices'], when: ['if'], ...NOTES };

/** The key that says what a step is, and those that go with it. */
const STEP_KEYS = {
  scene: { scene: ['check', 'dilemma'], ...SCENE },
  handout: { handout: [], alone: [], when: ['if'], ...NOTES },
  fight: { fight: [], kind: [], opponents: ['opponent', 'against'], strength: [], alone: [], decides: [], ...NOTES },
};

/** Throws `InputError`, with a line and a column, unless the adventure can be played. */
export function readAdventure(text: string, content: Content): Reading<Adventure> {
  const { reader, ...reading } = read(text, content);
  const [first, ...others] = adventureFaults(reading.value);
  if (!first) return reading;
  const more = others.length > 0 ? ` (${counted(others.length, 'more fault')} after this)` : '';
  throw new InputError(first.message + more, reader.partAt(reading.value, first.path).place);
}

/** The same for one that may be unfinished: `adventureFaults` says what it lacks. */
export function readDraft(text: string, content: Content): Reading<Adventure> {
  const { value, warnings } = read(text, content);
  return { value, warnings };
}

/** Notes may hold what looks like a forum's markup, so it is taken off only where the file does not read as it is. */
function read(text: string, content: Content): Reading<Adventure> & { reader: Reader } {
  const from = (yaml: string): Reading<Adventure> & { reader: Reader } => {
    if (!yaml.trim()) throw new InputError('the file is empty');
    const reader = new Reader(Part.of(yaml), content);
    return { value: reader.adventure(), warnings: fewOf(reader.warnings), reader };
  };
  const plain = attempt(() => from(text));
  if (!(plain instanceof InputError)) return plain;
  if (!/^(?:```|>|\[code| *[\t\u00a0])|[:-]\u00a0/m.test(text)) throw plain;
  return from(unposted(text));
}

const prose = (part: Part | undefined): string => part?.text(MAX_WORDS) ?? '';
const titleOf = (part: Part | undefined): string => part?.text(MAX_NAME).trim() ?? '';

/** The name as it is spelled among the `names`, if it is one of them. */
function spelled(typed: string, names: readonly string[]): string | undefined {
  return names.find((name) => name === typed) ?? names.find((name) => bare(typed) && bare(name) === bare(typed));
}

/** Without the keys that are undefined. */
function given<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, part]) => part !== undefined)) as T;
}

class Reader {
  readonly warnings: string[] = [];
  readonly #file: Part;
  readonly #content: Content;
  /** Where each thing that has been read was written, and each of its fields. */
  readonly #origins = new Map<unknown, { part: Part; fields: Record<string, Part | undefined> }>();
  #cast: string[] = [];
  #handouts: string[] = [];
  readonly #conditions: string[] = [...OUTCOMES];

  constructor(file: Part, content: Content) {
    this.#file = file;
    this.#content = content;
  }

  /** The part of the file that a path in the adventure leads to, or as near to it as there is. */
  partAt(adventure: Adventure, path: readonly (string | number)[]): Part {
    let [value, part]: [unknown, Part] = [adventure, this.#file];
    for (const key of path) {
      part = this.#origins.get(value)?.fields[key] ?? part;
      value = isObject(value) ? value[key] : undefined;
      part = this.#origins.get(value)?.part ?? part;
    }
    return part;
  }

  #from<T extends object>(part: Part, fields: object, value: T): T {
    const made = Array.isArray(value) ? value : given(value);
    this.#origins.set(made, { part, fields: { ...fields } });
    return made;
  }

  #list<T>(part: Part | undefined, most: number, readItem: (item: Part) => T): T[] {
    const items = part?.items(most) ?? [];
    return part ? this.#from(part, items, items.map(readItem)) : [];
  }

  adventure(): Adventure {
    const fields = this.#file.fields({
      adventure: ['title'],
      game: [],
      volume: [],
      ...NOTES,
      doom: ['the doom'],
      rewards: ['reward'],
      cast: [],
      handouts: [],
      opening: [],
      levels: [],
    });
    fields.game?.oneOf('game with adventures called', ['final-stand']);
    const cast = this.#list(fields.cast, MAX_CAST, (part) => this.#member(part));
    const handouts = this.#list(fields.handouts, MAX_HANDOUTS, (part) => this.#handout(part));
    this.#cast = cast.map(({ name }) => name);
    this.#handouts = handouts.map(({ title }) => title);
    const doom = fields.doom?.fields({ happened: [], coming: [], villain: [], 'tie-ins': [] }) ?? {};
    const adventure = this.#from(this.#file, fields, {
      doom: this.#from(
        fields.adventure ?? this.#file,
        {},
        {
          title: titleOf(fields.adventure),
          happened: prose(doom.happened),
          coming: prose(doom.coming),
          villain: titleOf(doom.villain) || undefined,
          tieIns: doom['tie-ins']?.sentences(MAX_TIE_INS).map(tieInOf),
        },
      ),
      volume: fields.volume?.oneOf('volume', VOLUMES),
      notes: fields.notes?.text(MAX_NOTES) ?? '',
      rewards: this.#list(fields.rewards, MAX_OFFERED_REWARDS, rewardOf),
      cast,
      handouts,
      opening: this.#steps(fields.opening),
      levels: this.#list(fields.levels, MAX_LEVELS, (part) => this.#level(part)),
    });
    conform(draftSchema, adventure, 'adventure');
    return adventure;
  }

  #member(part: Part): CastMember {
    const fields = part.fields({ name: [], ...NOTES, entrance: [], costume: ['look'], portrait: [], sheet: [] });
    const name = titleOf(fields.name);
    // Unlike `strict`, this suggests the key that was meant.
    fields.costume?.fields(Object.fromEntries(Object.keys(costumeSchema.shape).map((key) => [key, []])));
    return this.#from(part, fields, {
      name,
      notes: prose(fields.notes),
      entrance: prose(fields.entrance),
      costume: fields.costume?.as(costumeSchema.strict()),
      portrait: fields.portrait && pictureOf(fields.portrait),
      sheet: fields.sheet && this.#sheet(fields.sheet, name),
    });
  }

  #handout(part: Part): Handout {
    const fields = part.fields({ title: ['name'], text: [], picture: [] });
    const picture = fields.picture && pictureOf(fields.picture);
    return this.#from(part, fields, { title: titleOf(fields.title), text: prose(fields.text), picture });
  }

  /** A line of words, or the keys of a sheet. A member of the cast need not be named in it again. */
  #sheet(part: Part, name = ''): Sheet {
    const keyed = isObject(part.value) ? part.fields(FIGHTER_KEYS) : undefined;
    // Keys may share a line, so each is given a number of its own, by which a fault finds its way back.
    const parts = Object.entries(keyed ?? {});
    const fields = Object.fromEntries(parts.map(([key, { value }], index) => [key, { value, line: index + 1 }]));
    const line = keyed ? '' : prose(part);
    const reading = attempt(() =>
      keyed
        ? fighterFrom({ kind: 'fields', fields, rest: [], title: undefined, asides: [] }, this.#content)
        : readFighter(line, this.#content),
    );
    if (reading instanceof InputError) {
      const [, number, message = reading.message] = /^line (\d+)[^:]*: (.*)/s.exec(reading.message) ?? [];
      throw new InputError(message, (parts[Number(number) - 1]?.[1] ?? part).place);
    }
    const warnings = reading.warnings.map((warning) => warning.replace(/^Line \d+: a/, 'A'));
    this.warnings.push(...warnings.map((warning) => `The sheet at line ${part.place.line}: ${warning}`));
    return name && !keyed?.name ? { ...reading.value, name } : reading.value;
  }

  /** Words that are no sheet and have no figures in them were meant for one of the cast. */
  #opponent(part: Part): string | Sheet {
    if (isObject(part.value)) return this.#sheet(part);
    const text = prose(part).trim();
    const found = spelled(text, this.#cast) ?? attempt(() => this.#sheet(part));
    if (!(found instanceof InputError)) return found;
    if (text.length > MAX_NAME || /\d *\/ *\d|\d (?:energy|action)/i.test(text)) throw found;
    return text;
  }

  #level(part: Part): AdventureLevel {
    const fields = part.fields({
      title: ['level', 'name'],
      hook: [],
      environment: [],
      backdrop: [],
      picture: [],
      rest: [],
      ...NOTES,
      steps: [],
      twists: [],
    });
    const twists = fields.twists?.fields({ won: ['players'], lost: ['gm'], even: ['drawn'] }) ?? {};
    const texts = (list: Part | undefined): string[] => {
      const items = list?.sentences(MAX_TWISTS) ?? [];
      return list ? this.#from(list, items, items.map(prose)) : [];
    };
    return this.#from(part, fields, {
      title: titleOf(fields.title),
      hook: prose(fields.hook),
      environment: prose(fields.environment),
      backdrop: fields.backdrop?.oneOf('backdrop', BACKDROPS) ?? 'street',
      picture: fields.picture && pictureOf(fields.picture),
      rest: fields.rest?.whole(1, 99),
      notes: prose(fields.notes),
      steps: this.#steps(fields.steps),
      twists: { players: texts(twists.won), gm: texts(twists.lost), even: texts(twists.even) },
    });
  }

  #steps(list: Part | undefined): AdventureStep[] {
    return this.#list(list, MAX_STEPS, (part) => {
      const keys = isObject(part.value) ? Object.keys(part.value) : [];
      const [type, another] = (['scene', 'handout', 'fight'] as const).filter((kind) =>
        keys.some((key) => keyFor<string>(key, STEP_KEYS[kind]) === kind),
      );
      if (another) part.fail(`this step is both a ${type} and a ${another}; begin each step with a dash`);
      if (type === 'scene') return this.#scene(part);
      if (type === 'handout') return this.#showing(part);
      if (type === 'fight') return this.#fight(part);
      part.fields({ ...STEP_KEYS.scene, check: [], ...STEP_KEYS.handout, ...STEP_KEYS.fight });
      return part.fail('a step begins with "scene:", "check:", "handout:" or "fight:"');
    });
  }

  #when(part: Part | undefined): string | undefined {
    const typed = part?.text(MAX_LABEL).trim();
    return typed && (spelled(typed, this.#conditions) ?? typed);
  }

  #scene(part: Part): AdventureStep {
    const fields = part.fields(STEP_KEYS.scene);
    const speaker = fields.speaker && titleOf(fields.speaker);
    const when = this.#when(fields.when);
    const approaches = fields.approaches?.items(MAX_APPROACHES).map(approachOf) ?? [];
    this.#conditions.push(...approaches.map(({ label }) => label));
    return this.#from(part, fields, {
      type: 'scene',
      text: prose(fields.scene),
      speaker: speaker && (spelled(speaker, this.#cast) ?? speaker),
      approaches,
      when,
      notes: prose(fields.notes),
    });
  }

  #showing(part: Part): AdventureStep {
    const fields = part.fields(STEP_KEYS.handout);
    const title = titleOf(fields.handout);
    return this.#from(part, fields, {
      type: 'handout',
      handout: spelled(title, this.#handouts) ?? title,
      alone: fields.alone?.flag(),
      when: this.#when(fields.when),
      notes: prose(fields.notes),
    });
  }

  #fight(part: Part): AdventureStep {
    const fields = part.fields(STEP_KEYS.fight);
    return this.#from(part, fields, {
      type: 'fight',
      kind: fields.kind?.oneOf('kind of fight', ['normal', 'major'] as const) ?? 'normal',
      intro: prose(fields.fight),
      opponents: this.#list(fields.opponents, MAX_PARTY, (opponent) => this.#opponent(opponent)),
      strength: fields.strength?.oneOf('strength', STRENGTH_NAMES),
      alone: fields.alone?.flag(),
      decides: fields.decides?.flag(),
      notes: prose(fields.notes),
    });
  }
}

function pictureOf(part: Part): Handout['picture'] {
  return (
    pictureSchema.safeParse(part.value).data ??
    part.fail('a picture is added in the adventure editor, which names it "picture:…" and carries it in the file')
  );
}

function tieInOf(part: Part): { text: string; name?: string | undefined } {
  if (!isObject(part.value)) return { text: prose(part) };
  const fields = part.fields({ text: [], name: [] });
  return given({ text: prose(fields.text), name: titleOf(fields.name) || undefined });
}

/** Words alone are a reward that the GM applies. */
function rewardOf(part: Part): Reward {
  if (!isObject(part.value)) return { kind: 'other', amount: 0, text: part.text(MAX_REWARD_TEXT) };
  const { kind, amount, text } = part.fields({ kind: [], amount: [], text: ['name'] });
  return {
    kind: kind?.oneOf('kind of reward', REWARD_KINDS) ?? 'other',
    amount: amount?.whole(-MAX_REWARD, MAX_REWARD) ?? 0,
    text: text?.text(MAX_REWARD_TEXT) ?? '',
  };
}

function approachOf(part: Part): Approach {
  const {
    label,
    skills,
    stakes: bareStakes,
    ...fields
  } = part.fields({
    label: [],
    skills: ['skill'],
    needs: [],
    gain: [],
    cost: [],
    later: [],
    passed: ['outcome'],
    failed: [],
    remark: [],
    stakes: [],
  });
  const stakes: Stakes = given({
    needs: fields.needs?.oneOf(
      'grade',
      GRADES.filter((grade) => grade !== 'failure'),
    ),
    gain: fields.gain && effectsOf(fields.gain),
    cost: fields.cost && effectsOf(fields.cost),
    later: fields.later && reckoningOf(fields.later),
    passed: fields.passed && prose(fields.passed),
    failed: fields.failed && prose(fields.failed),
    remark: fields.remark && prose(fields.remark),
  });
  return {
    label: label?.text(MAX_LABEL).trim() ?? '',
    skills: skills ? skillsOf(skills) : [],
    ...((Object.keys(stakes).length > 0 || bareStakes?.flag()) && { stakes }),
  };
}

/** A list, or words between commas. */
function skillsOf(list: Part): Skill[] {
  const skills = list.items(SKILLS.length).flatMap((part) => {
    const names = partsOf(prose(part).replace(/\s(?:or|and)\s/gi, ','));
    const found = attempt(() => names.map((name) => oneOf('skill', name, SKILLS)));
    return found instanceof InputError ? part.fail(found.message) : found;
  });
  return skills.length > SKILLS.length ? list.fail(`there are only ${SKILLS.length} skills`) : skills;
}

function figuresOf({ chi, hurt, edge }: Partial<Record<keyof typeof FIGURES, Part>>): Reckoning['effects'] {
  return given({
    chi: chi?.whole(-MAX_EFFECT, MAX_EFFECT),
    hurt: hurt?.whole(1, MAX_EFFECT),
    edge: edge?.whole(-MAX_EFFECT, MAX_EFFECT),
  });
}

function effectsOf(part: Part): Effects {
  const fields = part.fields({ ...FIGURES, fight: [] });
  return given({ ...figuresOf(fields), fight: fields.fight?.oneOf('change to the next fight called', DETOURS) });
}

function reckoningOf(part: Part): Reckoning {
  const fields = part.fields({ when: [], warning: [], text: [], ...FIGURES });
  return {
    when: fields.when?.oneOf('time', DUE_DATES) ?? 'finale',
    warning: fields.warning?.text(MAX_LABEL) ?? '',
    text: prose(fields.text),
    effects: figuresOf(fields),
  };
}
