import { InputError } from '../errors.ts';
import { isObject } from '../json.ts';
import { checkSize } from './decode.ts';
import { bare, noSuch, straighten } from './words.ts';
import { readYaml } from './yaml.ts';

export interface Field {
  value: unknown;
  line: number;
}

/** What was read, and what a person should know about the reading. */
export interface Reading<T> {
  value: T;
  warnings: string[];
}

/** Each key of a sheet, with the other names that people give it. */
export type SheetKeys<Key extends string> = Record<Key, readonly string[]>;

interface SheetFields<Key extends string> {
  kind: 'fields';
  fields: Partial<Record<Key, Field>>;
  title?: string;
  /** A warning for each line that was passed over. */
  skipped: string[];
}

export type SheetText<Key extends string> = { kind: 'line'; text: string } | SheetFields<Key>;

/** What people add to a sheet that no rule reads. */
const ASIDES = { notes: ['note', 'player', 'bio', 'background', 'backstory', 'history'] };

/**
 * Sorts a sheet into its fields, from YAML, JSON or `Key: value` lines as pasted from a forum.
 * A single line that is none of these comes back whole, for the game to read as words.
 */
export function readSheet<Key extends string>(text: string, keys: SheetKeys<Key>): SheetText<Key> {
  checkSize(text.length);
  const lines = straighten(text)
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: unmarked(line), line: index + 1 }))
    .filter((line) => line.text !== '');
  const [first] = lines;
  if (!first) throw new InputError('the sheet is empty');
  if (first.text.startsWith('{')) {
    const json = /^\s*\{\s*[“„]/.test(text) ? straighten(text) : text;
    return named(yamlEntries(json), keys);
  }
  if (lines.length === 1) return { kind: 'line', text: first.text };

  const entries = tidyYamlEntries(text, keys);
  if (entries) return named(entries, keys);
  return looseFields(lines, keys);
}

type Entry = [key: string, field: Field];

function yamlEntries(text: string): Entry[] {
  const { value, placeOf } = readYaml(text);
  if (!isObject(value) || Array.isArray(value)) throw new InputError('a sheet is made of "key: value" lines');
  const lines = text.split(/\r\n?|\n/);
  return Object.entries(value).map(([key, part]) => {
    const { line, column = 1 } = placeOf([key]);
    return [key, { value: asTyped(part, lines[line - 1]?.slice(column - 1) ?? ''), line }];
  });
}

/** YAML takes the end of "Thug #2" for a comment, and "007" for 7. Here a comment has a space after its `#`. */
function asTyped(value: unknown, written: string): unknown {
  const typed = written.replace(/\s#+(?:\s.*)?$/, '').trim();
  if (typeof value === 'number') return /^0\d+$/.test(typed) ? typed : value;
  const cutShort = typeof value === 'string' && typed.startsWith(value) && /^\s+#/.test(typed.slice(value.length));
  return cutShort ? typed : value;
}

/** The entries, if this is YAML whose every key is known. Anything looser is read line by line. */
function tidyYamlEntries(text: string, keys: SheetKeys<string>): Entry[] | undefined {
  try {
    const entries = yamlEntries(text);
    return entries.every(([key]) => isKnown(key, keys)) ? entries : undefined;
  } catch (error) {
    if (error instanceof InputError && !error.message.includes('the limit is')) return undefined;
    throw error;
  }
}

function looseFields<Key extends string>(
  lines: { text: string; line: number }[],
  keys: SheetKeys<Key>,
): SheetText<Key> {
  const entries: Entry[] = [];
  let title: string | undefined;
  let open: { items: string[]; field: Field } | undefined;
  for (const { text, line } of lines) {
    const dashed = /^([^:=\t]+?) - (.*)$/.exec(text);
    const [, key, value = ''] =
      (isKnown(dashed?.[1] ?? '', keys) ? dashed : /^([^:=\t]+)[:=\t]\s*(.*)$/.exec(text)) ?? [];
    if (key !== undefined && isKnown(key, keys)) {
      const field: Field = { value: value.replace(/^(["'])(.*)\1$/, '$2'), line };
      entries.push([key, field]);
      open = value === '' ? { items: [], field } : undefined;
    } else if (open) {
      open.items.push(text);
      open.field.value = open.items.join(', ');
    } else if (entries.length === 0 && key === undefined) title ??= text;
    else if (key !== undefined) entries.push([key, { value, line }]);
    else throw new InputError(`cannot read "${text}"; write it as "Key: value"`, { line });
  }
  if (entries.length === 0) return { kind: 'line', text: lines.map((line) => line.text).join(', ') };
  return { ...named(entries, keys), ...(title && { title }) };
}

function named<Key extends string>(entries: Entry[], keys: SheetKeys<Key>): SheetFields<Key> {
  const fields: Partial<Record<Key, Field>> = {};
  const skipped: string[] = [];
  for (const [typed, field] of entries) {
    if (keyFor(typed, ASIDES)) {
      skipped.push(`Line ${field.line}: a sheet has no place for "${typed.trim()}", so it is left out.`);
      continue;
    }
    const key = keyFor(typed, keys);
    if (!key) throw new InputError(noSuch('key', typed.trim(), Object.keys(keys)), field);
    if (fields[key]) throw new InputError(`"${key}" is already given on line ${fields[key].line}; keep one`, field);
    if (field.value !== null && field.value !== '') fields[key] = field;
  }
  return { kind: 'fields', fields, skipped };
}

function isKnown(typed: string, keys: SheetKeys<string>): boolean {
  return keyFor(typed, { ...keys, ...ASIDES }) !== undefined;
}

export function keyFor<Key extends string>(typed: string, keys: SheetKeys<Key>): Key | undefined {
  const word = bare(typed);
  return (Object.keys(keys) as Key[]).find((key) => [key, ...keys[key]].some((name) => bare(name) === word));
}

/** A line without its Markdown or BBCode, bullet or comment. */
function unmarked(line: string): string {
  return line
    .trim()
    .replace(/^(?:#|```|---$|\.\.\.$).*/, '')
    .replace(/\[\/?(?:b|i|u|\*|list|code|quote)\]|\*\*|__/gi, '')
    .replace(/^(?:[-*•>]\s+)+/, '')
    .trim();
}
