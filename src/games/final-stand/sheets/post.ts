/** A sheet as it is posted: keys with remarks after their values, and other lines between them. */
import { attempt, InputError } from '../../../engine/errors.ts';
import { isObject } from '../../../engine/json.ts';
import { picturesIn } from '../../../engine/picture.ts';
import type { Line } from '../../../engine/text/markup.ts';
import type { SheetFields } from '../../../engine/text/sheet.ts';
import { bare, partsOf } from '../../../engine/text/words.ts';
import type { Content } from '../model/content.ts';
import { type Attack, KINDS, RANKS, type Sheet, SKILLS, SOURCES, TEMPERAMENTS } from '../model/sheet.ts';
import { namesIn, techniquesIn } from '../rules/characters/character.ts';
import { fieldsOfLine, nameAmong, takeFigures } from './line.ts';
import { type Fields, headOf, isWhole, type Key, plainName, splitOf, type Written } from './values.ts';
import { findWay, scanWay } from './way.ts';

/** A Way is looked for in so many of the lines that have no key. */
const MOST_SCANNED = 40;
const LONGEST_SCANNED = 200;

export function fieldsOfPost(post: SheetFields<Key>, content: Content): Written {
  const { title, rest, asides } = post;
  const fields = { ...post.fields };
  if (rest.some(({ text }) => /^q(?:uality)?\W{0,3}\d/i.test(text)))
    throw new InputError('this is a Last Stand unit, not a Final Stand fighter');
  // With no keys at all, it may be one line that was broken into several.
  if (Object.keys(fields).length === 0 && rest.length < 9 && rest.every(({ text }) => !text.includes(':'))) {
    const joined = attempt(() => fieldsOfLine(rest.map(({ text }) => text).join(', '), content));
    if (!(joined instanceof InputError) && joined.others.length === 0) return { ...joined, others: asides };
  }

  takeSplit(fields);
  // In everyday speech a style is the whole Way.
  if (fields.style && !fields.form && !fields.way && !isWhole(fields)) {
    const { value } = fields.style;
    const way = typeof value === 'string' && attempt(() => findWay([headOf(value)], content));
    if (way && !(way instanceof InputError)) [fields.way, fields.style] = [fields.style, undefined];
  }
  const others = [...asides, ...takeRemarks(fields, content), ...takeDescribed(fields, content), ...takeProse(fields)];
  const unread = rest.filter((line) => !takeStats(line, fields));
  for (const [index, line] of unread.entries()) {
    const named = index < MOST_SCANNED && takeWay(line, fields, line === title, content);
    if (line === title && !named) takeTitle(line, fields);
    // A Way that is not known is still meant as one, and is then refused by name.
    else if (!named && /^(?:the )?way of/i.test(line.text) && !(fields.way || fields.form || fields.energy))
      fields.way = { value: line.text, line: line.line };
    else if (!named) others.push(line);
  }
  return { fields, others };
}

/** An opponent's may end with its rank: "Black Belts (gang)". */
function takeTitle({ text, line }: Line, fields: Fields): void {
  const [, name = text, rank] = (!fields.rank && /^(.*\S) ?(?:[,(]|- ) ?(gang|boss)\)?$/i.exec(text)) || [];
  fields.name ??= { value: name, line };
  if (rank) fields.rank = { value: rank, line };
}

/** People write "Costume: a red robe", "Portrait: mei.jpg" and "Temperament: sunny" too, and mean no rule by it. */
function takeProse(fields: Fields): Line[] {
  return (['costume', 'portrait', 'temperament', 'reversal'] as const).flatMap((key) => {
    const { value, line = 0 } = fields[key] ?? {};
    const words = [value].flat();
    const known =
      key === 'portrait'
        ? picturesIn(value).length > 0
        : key === 'temperament' && TEMPERAMENTS.some((name) => bare(name) === bare(String(value)));
    if (value === undefined || known || words.some(isObject)) return [];
    delete fields[key];
    return [{ text: `${key}: ${words.join(', ')}`, line }];
  });
}

/** Under "Actions" there may be the split, after the number of dice or in its place. */
function takeSplit(fields: Fields): void {
  const { action, split } = fields;
  if (!action || split) return;
  const isSplit = (value: unknown): boolean =>
    (isObject(value) || /\d\D+\d/.test(String(value))) && !(attempt(() => splitOf(value)) instanceof InputError);
  const [, dice, parts] =
    (typeof action.value === 'string' && /^(\d+) ?(?:dice )?[(:,-](.*)$/.exec(action.value)) || [];
  if (isSplit(action.value)) {
    fields.split = action;
    delete fields.action;
  } else if (isSplit(parts)) {
    fields.split = { value: parts, line: action.line };
    fields.action = { value: dice, line: action.line };
  }
}

/** Parts "Shadow (always veiled)" and "22 (6 + 16)" into the value and a remark. */
function takeRemarks(fields: Fields, content: Content): Line[] {
  const names: Partial<Record<Key, string[]>> = namesIn(content);
  const keys = [...(isWhole(fields) ? [] : SOURCES), 'way', 'ability', 'energy', 'action', 'chi', ...KINDS] as const;
  return keys.flatMap((key) => {
    const field = fields[key];
    if (typeof field?.value !== 'string') return [];
    const [first = field.value, ...more] = field.items ?? [];
    if (names[key]?.some((name) => bare(name) === bare(first))) {
      fields[key] = { value: first, line: field.line };
      return more.map((text) => ({ text, line: field.line }));
    }
    const text = first
      .replace(/^[\d +]+= ?(?=\d)/, '')
      .replace(/^(\d+) ?(?:\/|(?:out )?of) ?(?=\d)/, '$1/')
      .replace(/^(\d+) ?(?:\/\1\b|dice|points?|pts)/, '$1');
    const head = headOf(text);
    fields[key] = { value: head, line: field.line };
    const remark = text.slice(head.length).trim();
    return [...(/\p{L}/u.test(remark) ? [remark] : []), ...more].map((text) => ({ text, line: field.line }));
  });
}

/** A list of techniques' names says which a fighter has. One that describes them is read like any other lines. */
function takeDescribed(fields: Fields, content: Content): Line[] {
  const known = new Set(techniquesIn(content).map(({ name }) => bare(name)));
  const isNames = (text: string): boolean =>
    partsOf(text).every(
      (part) => known.has(bare(part)) || part.split(/ (?:and|&) /i).every((name) => known.has(bare(name))),
    );
  const textOf = (item: unknown): unknown => {
    const [only, ...more] = isObject(item) ? Object.entries(item) : [];
    return only && more.length === 0 && known.has(bare(only[0])) ? only.join(': ') : item;
  };
  return (['specials', 'attacks', 'defences'] as const).flatMap((key) => {
    const field = fields[key];
    const items = field?.items ?? [field?.value].flat().map(textOf);
    if (!field || !items.every((item) => typeof item === 'string') || items.every(isNames)) return [];
    if (!items.some((item) => /[\d:(]| - |way of/i.test(item))) return [];
    delete fields[key];
    return items.map((text) => ({ text, line: field.line }));
  });
}

/** Takes a line that is nothing but figures, such as "Energy 22, 6/2/2", or a rank. */
function takeStats({ text, line }: Line, fields: Fields): boolean {
  if (text.length > LONGEST_SCANNED) return false;
  const found: [Key, string][] =
    RANKS.some((rank) => rank === bare(text) && rank !== 'fighter') && line > 1 ? [['rank', text]] : [];
  const left = found[0] ? '' : takeFigures(text, (key, value) => found.push([key, value]));
  if (found.length === 0 || !/^(?:split|dice|actions?|moves|stats|total|and)*$/.test(bare(left))) return false;
  for (const [key, value] of found) {
    const given = fields[key];
    if (given && String(given.value) !== value.trim())
      throw new InputError(`"${key}" is already given on line ${given.line}; keep one`, { line });
    fields[key] = { value, line };
  }
  return true;
}

/** Takes a line that names a stereotype, a style or a form and agrees with the rest. A title may have the name in it too. */
function takeWay({ text, line }: Line, fields: Fields, isTitle: boolean, content: Content): boolean {
  if (text.length > LONGEST_SCANNED) return false;
  const found: [Key, string][] = [];
  const words = takeFigures(text, (key, value) => found.push([key, value]));
  const way = attempt(() => scanWay(words.split(/[,;:|()[\]\t]|\s-+\s/), content));
  if (way instanceof InputError) return false;
  const sources = SOURCES.filter((source) => way[source]);
  const plain = /\bway of\b/i.test(text) || way.stereotype;
  // "Iron Fist" above an opponent's figures is a name.
  if (isTitle && !plain && (fields.style || fields.form || fields.way || (fields.energy && fields.action)))
    return false;
  const certain = way.rest.length === 0 || (way.style && way.form && (plain || isTitle)) || (isTitle && way.stereotype);
  const given = (source: (typeof SOURCES)[number]): unknown =>
    (fields[source] ?? (source !== 'stereotype' ? fields.way : undefined))?.value;
  const agrees = sources.every(
    (source) => !given(source) || bare(String(given(source))).includes(bare(way[source] ?? '')),
  );
  const adds = sources.filter((source) => !given(source));
  if (sources.length === 0 || !certain || !agrees || (adds.length === 0 && way.rest.length > 0)) return false;

  const taken = sources.filter(
    (source) => adds.includes(source) && (source === 'stereotype' || way.rest.length === 0 || (way.style && way.form)),
  );
  for (const source of taken) fields[source] = { value: plainName(way[source]), line };
  for (const [key, value] of found) fields[key] ??= { value, line };
  const [name, others] = nameAmong(way.rest.map((run) => run.text));
  const names = name && !fields.name && (isTitle || way.stereotype);
  if (names) fields.name = { value: name, line };
  return others.length === 0 && (!name || Boolean(names) || bare(String(fields.name?.value)) === bare(name));
}

/**
 * Goes through the lines that gave no field. A technique that the fighter lacks is added, a line that only restates
 * the sheet is passed over, and the rest are `unread`.
 */
export function withMentions(
  sheet: Sheet,
  lines: readonly Line[],
  content: Content,
): { sheet: Sheet; warnings: string[]; unread: Line[] } {
  const techniques = new Map(
    [...techniquesIn(content), ...sheet.attacks, ...sheet.defences].map((each) => [bare(each.name), each]),
  );
  const restated = new Set([sheet.ability ?? 'ability', ...sheet.quirks.map(({ name }) => name), ...SKILLS].map(bare));
  const [attacks, defences] = [[...sheet.attacks], [...sheet.defences]];
  const warnings = new Set<string>();
  const unread = lines.filter(({ text }) => {
    const parts = partsOf(text).flatMap((part) =>
      techniques.has(bare(headOf(part))) ? part : part.split(/ (?:and|&) /i),
    );
    const isKnown = (part: string): boolean => techniques.has(bare(headOf(part))) || restated.has(bare(headOf(part)));
    if (!isKnown(parts[0] ?? '')) return true;
    const listed = parts.filter(isKnown);
    for (const part of listed) {
      const technique = techniques.get(bare(headOf(part)));
      if (!technique) continue;
      if ('cost' in technique && differs(technique, listed.length > 1 ? part : text))
        warnings.add(
          `${technique.name} costs ${technique.cost} and does ${technique.damage} damage, whatever the sheet says.`,
        );
      if ([...attacks, ...defences].includes(technique)) continue;
      if ('cost' in technique) attacks.push(technique);
      else defences.push(technique);
      if (sheet.stereotype) warnings.add(`${technique.name} is not of this Way, and is added to its specials.`);
    }
    // In a plain list of names, one that is unknown is no description.
    return listed.length < parts.length && !/[\d:]| - /.test(text);
  });
  return { sheet: { ...sheet, attacks, defences }, warnings: [...warnings], unread };
}

function differs({ cost, damage }: Attack, text: string): boolean {
  const stated = (shape: RegExp): number | undefined => shape.exec(text)?.slice(1).filter(Boolean).map(Number)[0];
  return (
    (stated(/\b(\d{1,3}) ?(?:damage|dmg)|(?:damage|dmg):? ?(\d+)/i) ?? damage) !== damage ||
    (stated(/\b(\d{1,3}) (?:punch|kick|throw)|\bcosts?:? ?(\d+)/i) ?? cost) !== cost
  );
}
