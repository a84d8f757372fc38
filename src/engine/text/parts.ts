/** Reading a YAML file that a person wrote, part by part, so that whatever is wrong has a line and a column. */
import type { ZodType } from 'zod';
import { InputError, type Place } from '../errors.ts';
import { isObject, parseToFirstFault } from '../json.ts';
import { splitLines } from './markup.ts';
import { asTyped, keyFor, type SheetKeys } from './sheet.ts';
import { bare, noSuch, quoted } from './words.ts';
import { readYaml, type YamlFile } from './yaml.ts';

type Path = readonly (string | number)[];

interface Source extends YamlFile {
  lines: string[];
}

/** A value in the file. */
export class Part {
  readonly #source: Source;
  readonly #path: Path;
  readonly #value: unknown;

  private constructor(source: Source, path: Path, value: unknown) {
    this.#source = source;
    this.#path = path;
    this.#value = value;
  }

  static of(text: string): Part {
    const file = readYaml(text);
    return new Part({ ...file, lines: splitLines(text) }, [], file.value);
  }

  get place(): Place {
    return this.#source.placeOf(this.#path);
  }

  get value(): unknown {
    return isObject(this.#value) ? this.#value : asTyped(this.#value, this.#written);
  }

  /** The rest of its line, from where it begins. */
  get #written(): string {
    const { line, column = 1 } = this.place;
    return this.#source.lines[line - 1]?.slice(column - 1) ?? '';
  }

  #child(key: string | number): Part {
    const value = isObject(this.#value) ? this.#value[key] : undefined;
    return new Part(this.#source, [...this.#path, key], value);
  }

  fail(message: string): never {
    const key = this.#path.findLast((step) => typeof step === 'string');
    throw new InputError(key === undefined ? message : `${key}: ${message}`, this.place);
  }

  /** Its parts by their proper keys, however those were spelled. A key with nothing after it is left out. */
  fields<Key extends string>(keys: SheetKeys<Key>): Partial<Record<Key, Part>> {
    const names = Object.keys(keys);
    if (!isObject(this.#value) || Array.isArray(this.#value))
      this.fail(`this should be "key: value" lines, such as "${names[0]}: …"`);
    const fields: Partial<Record<Key, Part>> = {};
    for (const [typed, value] of Object.entries(this.#value)) {
      const key = keyFor(typed, keys);
      if (key === undefined || fields[key]) {
        const message = key ? `${quoted(key)} is given twice; keep one` : noSuch('key', typed, names);
        throw new InputError(message, this.#source.placeOf([...this.#path, typed], 'key'));
      }
      if (value !== null) fields[key] = this.#child(typed);
    }
    return fields;
  }

  /** One item may stand for a list of one. */
  items(most: number): Part[] {
    if (!Array.isArray(this.#value)) return [this];
    if (this.#value.length > most) this.#child(most).fail(`this is one too many: the limit is ${most}`);
    return this.#value.flatMap((item, index) => (item === null ? [] : this.#child(index)));
  }

  /** The same for a list of sentences. Between brackets, YAML would cut one in two at a comma. */
  sentences(most: number): Part[] {
    if (Array.isArray(this.#value) && this.#written.startsWith('[')) {
      const items = this.#value.map((_, index) => this.#child(index));
      const cut = items
        .slice(0, -1)
        .find((item) => !/^["'{]/.test(item.#written) && !/[.!?…]["”’]?$/.test(String(item.#value)));
      cut?.fail(
        'between brackets a comma ends this item; put it in quotes, or begin each item on its own line with a dash',
      );
    }
    return this.items(most);
  }

  /** Space at its ends is kept only between quotation marks. */
  text(longest: number): string {
    if (isObject(this.#value))
      this.fail('this should be text; if it has a colon or begins with a bracket, put it in quotes');
    const text = /^["']/.test(this.#written) ? String(this.value) : String(this.value).trim();
    if (text.length > longest) this.fail(`this has ${text.length} characters, and the limit is ${longest}`);
    return text;
  }

  oneOf<Name extends string>(what: string, names: readonly Name[]): Name {
    const typed = isObject(this.#value) ? this.fail(`give one ${what}`) : String(this.#value);
    return names.find((name) => bare(name) === bare(typed)) ?? this.fail(noSuch(what, typed, names));
  }

  flag(): boolean {
    return ['yes', 'true'].includes(this.oneOf('answer', ['yes', 'no', 'true', 'false']));
  }

  whole(least: number, most: number): number {
    const text = isObject(this.#value) ? '' : String(this.#value).replace('−', '-');
    const number = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    return number >= least && number <= most ? number : this.fail(`give a whole number from ${least} to ${most}`);
  }

  as<T>(schema: ZodType<T>): T {
    const parsed = parseToFirstFault(schema, this.#value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const part = (issue?.path ?? []).reduce<Part>(
      (at, key) => at.#child(typeof key === 'number' ? key : String(key)),
      this,
    );
    if (issue?.code === 'invalid_value') part.oneOf('such value as', issue.values.map(String));
    return part.fail(issue?.message ?? 'this cannot be read');
  }
}
