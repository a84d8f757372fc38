import { InputError } from '../errors.ts';
import { isObject } from '../json.ts';
import { checkSize } from './decode.ts';
import { checkRows, gridUnderHeader } from './grid.ts';
import { type Line, splitLines, unmarked, unposted, unstyled, untabled } from './markup.ts';
import { bare, noSuch, quoted, slipFor, straighten } from './words.ts';
import { readYaml } from './yaml.ts';

export interface Field {
  value: unknown;
  line: number;
  /** The lines that it is made of, if they stand under its key. */
  items?: string[];
}

/** What was read, and what a person should know about the reading. */
export interface Reading<T> {
  value: T;
  warnings: string[];
}

/** Each key of a sheet, with the other names that people give it. */
export type SheetKeys<Key extends string> = Record<Key, readonly string[]>;

export interface SheetFields<Key extends string> {
  kind: 'fields';
  fields: Partial<Record<Key, Field>>;
  /** The lines under no key, for the game to recognise or leave out. */
  rest: Line[];
  /** The one of those above the keys that could be a name. */
  title: Line | undefined;
  /** What no game reads. */
  asides: Line[];
}

export type SheetText<Key extends string> = { kind: 'line'; text: string } | SheetFields<Key>;

const ASIDES = { notes: ['note', 'player', 'bio', 'background', 'backstory', 'history'] };
const MAX_KEYS = 100;
const MAX_LINE = 1000;
const MOST_WARNINGS = 12;

/**
 * Sorts a sheet into its fields, from YAML, JSON, a table of one row, or a post with `Key: value` lines among others.
 * A single line that is none of these comes back whole, for the game to read as words. The `lists` may be given in parts.
 */
export function readSheet<Key extends string>(
  text: string,
  keys: SheetKeys<Key>,
  lists: readonly NoInfer<Key>[] = [],
): SheetText<Key> {
  checkSize(text.length);
  const lines = linesOf(text);
  const [first, second] = lines.filter(({ heading }) => !heading);
  if (!first) throw new InputError('the sheet is empty');
  const json = first.text.startsWith('{');
  if (lines.length === 1 && !json) return { kind: 'line', text: first.text };

  const entries = json ? yamlEntries(text) : second && (tidyYamlEntries(text, keys) ?? rowEntries(text, keys));
  const titled = lines[0]?.heading && lines[0].line === 1 ? 1 : 0;
  const body = entries ?? looseEntries(lines.slice(titled), keys);
  // Above keys in capitals, `# Feng` is Markdown's heading and not YAML's comment.
  const headed = !body.some(({ key = '' }) => /^\p{Ll}/u.test(key));
  return named([...looseEntries(lines.slice(0, headed ? titled : 0), keys), ...body], keys, lists);
}

/** A warning for each line that was passed over. */
export function leftOut(lines: readonly Line[]): string[] {
  const sorted = lines.toSorted((a, b) => a.line - b.line);
  return fewOf(
    sorted.map(
      ({ text, line }) =>
        `${line ? `Line ${line}: a` : 'A'} sheet has no place for ${quoted(text)}, so it is left out.`,
    ),
  );
}

export function fewOf(warnings: readonly string[]): string[] {
  if (warnings.length <= MOST_WARNINGS + 1) return [...warnings];
  return [...warnings.slice(0, MOST_WARNINGS), `There are ${warnings.length - MOST_WARNINGS} more like these.`];
}

export function checkLine(line: string): void {
  if (line.length > MAX_LINE)
    throw new InputError(`this is too long for one line: the limit is ${MAX_LINE} characters`);
}

const indexes = new WeakMap<object, Map<string, string>>();

export function keyFor<Key extends string>(typed: string, keys: SheetKeys<Key>): Key | undefined {
  const index =
    indexes.get(keys) ??
    new Map(
      Object.entries<readonly string[]>(keys).flatMap(([key, names]) =>
        [key, ...names].map((name) => [bare(name), key]),
      ),
    );
  indexes.set(keys, index);
  return index.get(bare(typed)) as Key | undefined;
}

function isKnown(typed: string, keys: SheetKeys<string>): boolean {
  return (keyFor(typed, keys) ?? keyFor(typed, ASIDES)) !== undefined;
}

interface PostLine extends Line {
  /** It began with `#` or `//`, so it may be only a comment. */
  heading: boolean;
  /** It is set off from the line before, and is no bullet. */
  apart: boolean;
}

function linesOf(text: string): PostLine[] {
  const written = splitLines(straighten(untabled(text)));
  checkRows(written.filter(Boolean).length);
  return written
    .map((line, index) => ({
      text: unmarked(line.replace(/^\s*#+/, ''))
        .replace(/^\|(.*)\|$/, '$1')
        .trim(),
      line: index + 1,
      heading: /^\s*(?:#|\/\/)/.test(line),
      apart: written[index - 1]?.trim() === '' && !/^\s*(?:[-*•]\s|\[\*\])/.test(line),
    }))
    .filter(({ text, heading, line }) => {
      if (!heading) return text !== '';
      return /^\p{Lu}[^:]*:?$/u.test(text) && (line === 1 || /^\s*##/.test(written[line - 1] ?? ''));
    });
}

/** With no key, it is a line of words. */
interface Entry extends Field {
  key?: string;
}

function yamlEntries(text: string): Entry[] {
  const yaml = unposted(text);
  const { value, placeOf } = readYaml(yaml);
  if (!isObject(value) || Array.isArray(value) || Object.keys(value).length > MAX_KEYS)
    throw new InputError('a sheet is made of a few "key: value" lines');
  const lines = splitLines(yaml);
  return Object.entries(value).map(([key, part]) => {
    const { line, column = 1 } = placeOf([key]);
    return { key, value: asTyped(part, lines[line - 1]?.slice(column - 1) ?? ''), line };
  });
}

/** YAML takes the end of "Thug #2" for a comment, and "007" for 7. Here a comment has a space after its `#`. */
export function asTyped(value: unknown, written: string): unknown {
  const typed = written.replace(/\s#+(?:\s.*)?$/, '').trim();
  if (typeof value === 'number') return /^0\d+$/.test(typed) ? typed : value;
  const cutShort = typeof value === 'string' && typed.startsWith(value) && /^\s+#/.test(typed.slice(value.length));
  return cutShort ? typed : value;
}

/** The entries, if this is YAML whose every key is known, or that nests. Anything looser is read line by line. */
function tidyYamlEntries(text: string, keys: SheetKeys<string>): Entry[] | undefined {
  try {
    const entries = yamlEntries(text);
    const known = entries.filter(({ key = '' }) => isKnown(key, keys));
    if (known.some(({ key = '', value }) => isObject(value) && /^\p{Ll}/u.test(key))) return entries;
    // A post may have more of the sheet outside its code block, and YAML would run its numbered lines together.
    return known.length === entries.length && !/^(?:```|\[code| +(?:\d+[.)]|•) )/im.test(text) ? entries : undefined;
  } catch (error) {
    // To YAML, a word in Markdown's italics is an alias that leads nowhere.
    if (error instanceof InputError && !/the limit is(?!.*unresolved)/i.test(error.message)) return undefined;
    throw error;
  }
}

/** A row of a spreadsheet, under its header. */
function rowEntries(text: string, keys: SheetKeys<string>): Entry[] | undefined {
  const isHeader = (cells: readonly string[]): boolean =>
    !cells.some((cell) => /[\d:]/.test(cell)) && new Set(cells.flatMap((cell) => keyFor(cell, keys) ?? [])).size > 1;
  const top = splitLines(untabled(text)).find((line) => unmarked(line) !== '') ?? '';
  const grid = gridUnderHeader(top, isHeader) && gridUnderHeader(text, isHeader);
  const [row, another] = grid?.rows ?? [];
  if (!grid || !row) return undefined;
  if (another) throw new InputError('this table has several rows, and a sheet holds one', another);
  if (row.fault || row.cells.length > grid.headings.length)
    throw new InputError(row.fault ?? 'this row has more cells than the header; put quotes round a list', row);
  return grid.headings.flatMap((key, index) =>
    row.cells[index] ? { key, value: row.cells[index], line: row.line } : [],
  );
}

function looseEntries(lines: readonly PostLine[], keys: SheetKeys<string>): Entry[] {
  const entries: Entry[] = [];
  let open: { items: string[]; spaced: boolean; prose: boolean } | undefined;
  for (const [index, { text, line, heading, apart }] of lines.entries()) {
    const pairs = pairsOf(text, keys);
    const alone = isKnown(text, keys) && pairs.length === 0;
    const last = entries.at(-1);
    if (pairs.length > 0 || (alone && keyFor(text, ASIDES))) {
      for (const [key, value] of alone ? [[text, '']] : pairs) entries.push({ key, value, line });
      const entry = entries.at(-1);
      open =
        entry?.value === ''
          ? { items: [], spaced: lines[index + 1]?.apart ?? false, prose: isProse(entry.key ?? '', keys) }
          : undefined;
      if (entry && open) entry.items = open.items;
    } else if (
      open &&
      !heading &&
      (!apart || open.spaced || (open.prose && isSentence(text))) &&
      !(alone && open.items.length > 0)
    )
      open.items.push(text);
    else {
      open = undefined;
      // A key by itself is a heading, or has its figure on the next line.
      if (last && /^\d/.test(text) && isKnown(String(last.value), keys) && !last.key && last.line > 1)
        Object.assign(last, { key: last.value, value: text });
      else entries.push({ value: text, line });
    }
  }
  return entries.map((entry) => (entry.items ? { ...entry, value: entry.items.join(', ') } : entry));
}

/** What may stand between a key and its value. The last could as well part the cells of a unit's line. */
const PAIRS = [
  /^([^:=\t]{1,40}?) - (.*)$/,
  /^([^:=\t]{1,40})[:=\t](.*)$/,
  /^([^:=\t]{1,40}?)(?:\. ?\.|…|--|->|(?<=^name) {2})[-.…> ]*(.*)$/i,
  /^([^|,;]{1,40})[|,;](.*)$/,
];

/** The legend in "Split (K/P/T): 2/5/3" is part of the value. */
const LEGEND = /^([^:=(]{1,30})(\([\p{L} ]{1,20}[/,][\p{L} /,]{1,40}\)) ?[:=\t]\s*(\d[\d /,-]*)/u;

/** "Style: Iron / Form: Fist" is two pairs. A line that does not begin with a known key has none. */
function pairsOf(text: string, keys: SheetKeys<string>): [key: string, value: string][] {
  const line = text.replace(LEGEND, '$1: $3 $2');
  const [, key, rest = ''] =
    PAIRS.map((shape) => shape.exec(line)).find(
      (found, shape) => found && isKnown(found[1] ?? '', keys) && (shape < 2 || !isStatLine(found)),
    ) ?? [];
  if (key === undefined) return [];
  const value = rest.replace(/^[\s|]*(?:[.…]{2,}\s+)?/, '');
  // A name may have a colon in it, and prose may have anything.
  const parts = isProse(key, keys) ? /[|\t]| {2}/ : keyFor(key, keys) === 'name' ? /..|\t/ : /^/;
  if (value.length <= MAX_LINE && !/^["'[{]/.test(value)) {
    for (const found of value.matchAll(/(^|[,;|/\t-] ?| {1,2})(?=(\p{L}+(?: \p{L}+)?) ?[:=])/gu)) {
      const [, gap = '', next = ''] = found;
      if (!keyFor(next, keys) || !parts.test(gap)) continue;
      return [[key, value.slice(0, found.index).trim()], ...pairsOf(value.slice(found.index + gap.length), keys)];
    }
  }
  return [[key, unstyled(value).replace(/^(["'])(.*)\1$/, '$2')]];
}

function isProse(key: string, keys: SheetKeys<string>): boolean {
  return (keyFor(key, keys) ?? 'look') === 'look';
}

function isSentence(text: string): boolean {
  return /[.!]$/.test(text) && text.split(' ').length > 3;
}

/** "Hero, 3+, Fast" begins with a name, not a key. */
function isStatLine([, key = '', rest = '']: RegExpExecArray): boolean {
  return !/^q/i.test(key.trim()) && /^[\sq]{0,3}\d\+/i.test(rest);
}

function named<Key extends string>(entries: Entry[], keys: SheetKeys<Key>, lists: readonly Key[]): SheetFields<Key> {
  const sheet: SheetFields<Key> = { kind: 'fields', fields: {}, rest: [], title: undefined, asides: [] };
  const { fields, rest, asides } = sheet;
  let keyed = false;
  for (const { key: typed, ...field } of entries) {
    const { value, line } = field;
    const key = keyFor(typed ?? '', keys);
    const given = key && fields[key];
    if (typed === undefined && isCaption(String(value))) asides.push({ text: String(value), line });
    else if (typed === undefined) {
      const words = { text: String(value), line };
      const heading = keyFor(words.text, keys);
      keyed ||= heading !== undefined && lists.includes(heading);
      if (heading && (heading !== 'name' || bare(words.text) === 'name')) continue;
      rest.push(words);
      if (!keyed && couldBeName(words.text)) sheet.title ??= words;
    } else if (keyFor(typed, ASIDES)) asides.push({ text: typed.trim(), line });
    else if (!key) rest.push({ text: isObject(value) ? `${typed}:` : `${typed}: ${value ?? ''}`.trim(), line });
    else if (value === null || value === '') continue;
    else if (!given) fields[key] = field;
    else if (lists.includes(key) && typeof given.value === 'string' && typeof value === 'string') {
      given.items ??= [given.value];
      given.items.push(...(field.items ?? [value]));
      given.value = `${given.value}, ${value}`;
    } else throw new InputError(`"${key}" is already given on line ${given.line}; keep one`, field);
    keyed ||= typed !== undefined;
  }

  const lacking = (Object.keys(keys) as Key[]).filter((key) => !fields[key]);
  for (const { text, line } of rest) {
    const [, typed] = /^([^:=]{1,20})[:=]/.exec(text) ?? [];
    const meant = typed && slipFor(typed, lacking);
    if (typed && meant) throw new InputError(noSuch('key', typed.trim(), [meant]), { line });
  }
  return sheet;
}

/** It says what the page is, not whose: "Final Stand character sheet". */
function isCaption(text: string): boolean {
  return /^(?:my)?(?=.*(?:stand|warstuff|sheet|card))(?:warstuff|(?:final|last)stand|rpg|character|fighter|hero|unit|stat|record|sheet|card)+$/.test(
    bare(text),
  );
}

/** It is not a greeting, a sentence or a key. */
function couldBeName(text: string): boolean {
  return (
    /\p{L}/u.test(text) && !/[:=]|[,?]$|^(?:hi|hello|hey)(?:!| all| every)|^here\b/i.test(text) && !isSentence(text)
  );
}
