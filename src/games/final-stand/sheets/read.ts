import { InputError } from '../../../engine/errors.ts';
import { conform, isObject } from '../../../engine/json.ts';
import { pictureSchema } from '../../../engine/picture.ts';
import { fewOf, leftOut, type Reading, readSheet, type SheetText } from '../../../engine/text/sheet.ts';
import { bare, capitalised, listed, quoted } from '../../../engine/text/words.ts';
import { writtenAttack } from '../content/techniques.ts';
import type { Content } from '../model/content.ts';
import { costumeSchema } from '../model/costume.ts';
import { total } from '../model/piles.ts';
import {
  ABILITIES,
  appearanceOf,
  KINDS,
  lookSchema,
  RANKS,
  reversalSchema,
  type Sheet,
  SOURCES,
  type Source,
  sheetSchema,
  TEMPERAMENTS,
} from '../model/sheet.ts';
import {
  makeCharacter,
  named,
  namesIn,
  sensibleSplit,
  specialsOf,
  techniquesIn,
} from '../rules/characters/character.ts';
import { makeOpponent } from '../rules/characters/opponents.ts';
import { fieldsOfLine } from './line.ts';
import { fieldsOfPost, withMentions } from './post.ts';
import {
  FIGHTER_KEYS,
  type Fields,
  isWhole,
  type Key,
  numberOf,
  oneOf,
  outOf,
  plainName,
  quirksOf,
  splitOf,
  techniquesOf,
  textOf,
} from './values.ts';
import { findWay } from './way.ts';

/** Reads a field if it is there. An error in it is given the field's line. */
type Read = <T>(key: Key, reader: (value: unknown) => T) => T | undefined;

export type Identity = Record<Source, string | null>;

/** Reads a character or an opponent from YAML, JSON, a post or one line of words. */
export function readFighter(text: string, content: Content): Reading<Sheet> {
  return fighterFrom(readSheet(text, FIGHTER_KEYS, ['specials', 'quirks', 'skills', 'look']), content);
}

export function fighterFrom(written: SheetText<Key>, content: Content): Reading<Sheet> {
  const { fields, others } =
    written.kind === 'line' ? fieldsOfLine(written.text, content) : fieldsOfPost(written, content);
  const read: Read = (key, reader) => {
    const field = fields[key];
    try {
      return field && reader(field.value);
    } catch (error) {
      throw error instanceof InputError && field?.line ? new InputError(error.message, field) : error;
    }
  };
  read('game', (game) => {
    if (bare(textOf(game)) !== 'finalstand')
      throw new InputError(`a fighter belongs to Final Stand, not ${quoted(textOf(game))}`);
  });

  const identity = identify(fields, read, content);
  const usual = usualSheet(identity, isWhole(fields), content);
  const { sheet, warnings, unread } = withMentions(amended(usual, fields, read, content), others, content);
  return {
    value: conform(sheetSchema, sheet, 'sheet'),
    warnings: [...leftOut(unread), ...fewOf(warnings), ...warningsFor(sheet, usual, fields)],
  };
}

function identify(fields: Fields, read: Read, content: Content): Identity {
  const way = read('way', (value) => findWay([textOf(value)], content));
  const [stereotype = null, style = null, form = null] = SOURCES.map((source) => {
    const entries = namesIn(content)[source].map((name) => ({ name }));
    const given = read(source, (value) => {
      // A whole sheet may come from a pack that is not here, so its names are taken on trust.
      if (isWhole(fields) || entries.some(({ name }) => name === value)) {
        return entries.find(({ name }) => bare(name) === bare(textOf(value)))?.name ?? textOf(value);
      }
      return named(source, plainName(value), entries).name;
    });
    if (given && way?.[source] && given !== way[source])
      throw new InputError(`the Way's ${source} is ${way[source]}, not ${quoted(given)}; keep one`, fields.way);
    return given ?? way?.[source];
  });
  if (!(style && form) && !(fields.energy && fields.action)) {
    const lacking = style ? 'a form' : form ? 'a style' : 'a style and a form, or else energy and action';
    throw new InputError(`a fighter needs ${lacking}`);
  }
  return { stereotype, style, form };
}

/**
 * What a sheet holds wherever it says nothing: its Way's figures, or a bare opponent's.
 * A whole sheet with no stereotype is an opponent's, whose style and form are only its looks.
 */
export function usualSheet(identity: Identity, whole: boolean, content: Content): Sheet {
  const names = namesIn(content);
  const known = (source: Source): string | null => names[source].find((name) => name === identity[source]) ?? null;
  const [stereotype, style, form] = [known('stereotype'), known('style'), known('form')];
  const sheet =
    style && form && (identity.stereotype || !whole)
      ? makeCharacter({ stereotype, style, form }, content)
      : makeOpponent({ name: 'Opponent', rank: 'fighter', energy: 20, action: 10 }, content);
  return { ...sheet, ...identity };
}

function amended(usual: Sheet, fields: Fields, read: Read, content: Content): Sheet {
  const { basic } = content;
  const known = techniquesIn(content);
  const specials = read('specials', (value) => specialsOf(techniquesOf(value, known)));
  const attacks =
    read('attacks', (value) => techniquesOf(value, known).attacks) ??
    (specials ? [...basic.attacks, ...specials.attacks] : usual.attacks);
  const defences =
    read('defences', (value) => techniquesOf(value, known).defences) ??
    (specials ? [...basic.defences, ...specials.defences] : usual.defences);

  const figure = (key: 'energy' | 'action' | 'chi'): number =>
    read(key, (value) => conform(sheetSchema.shape[key], outOf(key, value) ?? numberOf(value, key), key)) ?? usual[key];
  const action = figure('action');
  const rank = read('rank', (value) => oneOf('rank', value, RANKS)) ?? 'fighter';
  const hasWay = usual.style !== null && usual.form !== null;
  return {
    ...usual,
    name:
      read('name', (value) => conform(sheetSchema.shape.name, textOf(value), 'name')) ??
      (hasWay ? usual.name : capitalised(rank)),
    rank,
    energy: figure('energy'),
    action,
    split: statedSplit(fields, read, action, hasWay && !fields.action) ?? sensibleSplit(action, attacks),
    haze:
      read('haze', (value) => ['true', 'yes'].includes(oneOf('answer', value, ['yes', 'no', 'true', 'false']))) ??
      usual.haze,
    chi: figure('chi'),
    attacks,
    defences,
    ability: fields.ability ? (read('ability', abilityOf) ?? null) : usual.ability,
    quirks: read('quirks', (value) => quirksOf(value, usual.quirks)) ?? usual.quirks,
    skills:
      read('skills', (value) =>
        isBySource(value) ? conform(sheetSchema.shape.skills, { ...usual.skills, ...value }, 'skills') : undefined,
      ) ?? usual.skills,
    look:
      read('look', (value) =>
        conform(
          lookSchema.strict(),
          { ...usual.look, ...(isObject(value) ? value : { general: textOf(value) }) },
          'look',
        ),
      ) ?? usual.look,
    ...traits(read),
  };
}

const writtenReversal = reversalSchema
  .extend({ text: reversalSchema.shape.text.default(''), attack: writtenAttack.optional() })
  .strict();

/** Those of the optional fields that are given. */
function traits(read: Read): Pick<Sheet, 'costume' | 'portrait' | 'temperament' | 'reversal'> {
  const costume = read('costume', (value) => conform(costumeSchema.strict(), value, 'costume'));
  const portrait = read('portrait', (value) => conform(pictureSchema, value, 'portrait'));
  const temperament = read('temperament', (value) => oneOf('temperament', value, TEMPERAMENTS));
  const reversal = read('reversal', (value) => conform(writtenReversal, value, 'reversal'));
  return { ...appearanceOf({ costume, portrait }), ...(temperament && { temperament }), ...(reversal && { reversal }) };
}

function abilityOf(value: unknown): Sheet['ability'] {
  const ability = oneOf('ability', value, [...ABILITIES, 'none']);
  return ability === 'none' ? null : ability;
}

function isBySource(skills: unknown): skills is object {
  return isObject(skills) && SOURCES.some((source) => source in skills);
}

function statedSplit(fields: Fields, read: Read, action: number, fromWay: boolean): Sheet['split'] | undefined {
  const kinds = KINDS.filter((kind) => fields[kind]);
  const [first] = kinds;
  if (fields.split && first)
    throw new InputError('the split is given twice; keep one', fields.split.line ? fields.split : undefined);
  const byKind = Object.fromEntries(kinds.map((kind) => [kind, read(kind, (value) => numberOf(value, kind))]));
  return read(first ?? 'split', (value) => {
    const split = splitOf(first ? byKind : value);
    if (total(split) === action) return split;
    throw new InputError(
      `the split adds up to ${total(split)}, but this ${fromWay ? 'Way' : 'fighter'} has ${action} action`,
    );
  });
}

function warningsFor(sheet: Sheet, usual: Sheet, fields: Fields): string[] {
  const character = !fields.rank && usual.style !== null && usual.form !== null;
  const differs = (key: 'energy' | 'action'): string | false =>
    character &&
    sheet[key] !== usual[key] &&
    `The sheet's ${sheet[key]} ${key} counts, though this Way has ${usual[key]}.`;
  const names = ({ attacks, defences }: Sheet): string[] => [...attacks, ...defences].map(({ name }) => name);
  const lacking = names(usual).filter((name) => !names(sheet).includes(name));
  return [
    character &&
      lacking.length > 0 &&
      `The sheet's list of techniques counts, so it lacks this Way's ${listed(lacking)}.`,
    character && !sheet.stereotype && 'No stereotype is given, so this fighter has no ability or quirks.',
    ...(['energy', 'chi'] as const).map(
      (key) =>
        outOf(key, fields[key]?.value) !== undefined &&
        `${capitalised(key)} is given as ${fields[key]?.value}, and the fighter begins with ${sheet[key]}.`,
    ),
    differs('energy'),
    differs('action'),
    !!fields.skills &&
      !isBySource(fields.skills.value) &&
      'Skills follow from the stereotype, style and form, so the list is not read.',
    !!fields.standing && String(fields.standing.value) !== '0' && 'Standing starts at 0 in every game session.',
  ].filter((warning) => warning !== false);
}
