import { InputError } from '../../../engine/errors.ts';
import { conform, isObject } from '../../../engine/json.ts';
import type { Line } from '../../../engine/text/markup.ts';
import type { Field, SheetKeys } from '../../../engine/text/sheet.ts';
import { bare, noSuch, partsOf, quoted } from '../../../engine/text/words.ts';
import { writtenAttack, writtenDefence } from '../content/techniques.ts';
import { piles } from '../model/piles.ts';
import { type Attack, type Claimable, claimableSchema, type Defence, KINDS, type Piles } from '../model/sheet.ts';
import { named, ownQuirk, type Specials } from '../rules/characters/character.ts';

// Each of these reads one field's value, however it was written, or throws an `InputError`.

export function textOf(value: unknown): string {
  if (isObject(value)) throw new InputError('this should be a few words, not a list');
  return String(value).trim();
}

export function numberOf(value: unknown, what: string): number {
  const text = isObject(value) ? '' : String(value).trim();
  if (/^(?:none|nil|zero|-)$/i.test(text)) return 0;
  if (!/^\d{1,6}$/.test(text))
    throw new InputError(`${what} should be a whole number, 0 or more${text && `, not ${quoted(text)}`}`);
  return Number(text);
}

/** "12/18" is what is left, out of so much. A fighter begins with all their energy, but only the Chi in hand. */
export function outOf(key: Key, value: unknown): number | undefined {
  const figures = /^(\d{1,6})\/(\d{1,6})$/.exec(String(value))?.slice(1).map(Number);
  if (key === 'energy') return figures && Math.max(...figures);
  return key === 'chi' ? figures?.[0] : undefined;
}

export function oneOf<T extends string>(what: string, value: unknown, names: readonly T[]): T {
  const found = names.find((name) => bare(name) === bare(textOf(value)));
  if (found === undefined) throw new InputError(noSuch(what, textOf(value), names));
  return found;
}

/** "the Smooth Operator" and "Way of the Tiger" without their small words. */
export function plainName(value: unknown): string {
  return textOf(value).replace(/^(?:the\s+)?(?:way\s+of\s+)?(?:the\s+)?/i, '');
}

/** What comes before a description or a remark. */
export function headOf(text: string): string {
  return text
    .split(/[(:[\t|]| - | x?\d/, 1)
    .join()
    .trim();
}

const MOST_ITEMS = 100;

function itemsOf(value: unknown): unknown[] {
  const items = Array.isArray(value) ? value : isObject(value) ? [value] : partsOf(textOf(value));
  if (items.length > MOST_ITEMS) throw new InputError(`this list is too long: the limit is ${MOST_ITEMS}`);
  return items;
}

/** `6/2/2`, `[6, 2, 2]`, `{punch: 6, kick: 2, throw: 2}` or "6 punches, 2 kicks, 2 throws". A kind left out is 0. */
export function splitOf(value: unknown): Piles {
  const items = itemsOf(value);
  const entries = items.every(isObject) ? items.flatMap(Object.entries) : entriesOf(items.map(textOf).join(' '));
  const split = piles(0, 0, 0);
  const seen = new Set<string>();
  for (const [key, count] of entries) {
    const kind = oneOf('kind of dice', key.replace(/e?s$/i, ''), KINDS);
    if (seen.has(kind)) throw new InputError(`the split gives ${kind} twice`);
    seen.add(kind);
    split[kind] = numberOf(count, kind);
  }
  return split;
}

function entriesOf(text: string): [string, unknown][] {
  const tokens = text.match(/[a-z]+|(?:(?<!\d)-)?\d+(?:\.\d+)?/gi) ?? [];
  const counts = tokens.filter((token) => /\d/.test(token));
  const labels = tokens.filter((token) => !/\d|^(?:and|dice|actions?|x)$/i.test(token));
  const kinds =
    labels.length > 0 ? labels.map((label) => KINDS.find((kind) => kind[0] === label.toLowerCase()) ?? label) : KINDS;
  if (kinds.length !== counts.length) throw new InputError('write the split as punch/kick/throw, such as 6/2/2');
  return kinds.map((kind, index) => [kind, counts[index]]);
}

/** Each is a known technique's name, or else all its figures. */
export function techniquesOf(value: unknown, known: readonly (Attack | Defence)[]): Specials {
  const isName = (text: string): boolean => known.some(({ name }) => bare(name) === bare(text));
  const parted = (item: unknown): unknown[] =>
    typeof item === 'string' && !isName(item) ? item.split(/\s(?:and|&)\s/i).filter((part) => part.trim()) : [item];
  const techniques = itemsOf(value)
    .flatMap(parted)
    .map((item): Attack | Defence => {
      if (!isObject(item)) return named('technique', textOf(item), known);
      return 'need' in item ? conform(writtenDefence, item, 'defence') : conform(writtenAttack, item, 'attack');
    });
  return {
    attacks: techniques.filter((each) => 'cost' in each),
    defences: techniques.filter((each) => 'need' in each),
  };
}

/** A name that is not one of the stereotype's is the player's own quirk. */
export function quirksOf(value: unknown, usual: readonly Claimable[]): Claimable[] {
  return itemsOf(value).map((item) => {
    if (isObject(item)) return conform(claimableSchema, item, 'quirk');
    const names = [textOf(item), headOf(textOf(item))].map(bare);
    return usual.find(({ name }) => names.includes(bare(name))) ?? ownQuirk(textOf(item));
  });
}

/** The keys of a fighter's sheet, with the other names that people give them. */
export const FIGHTER_KEYS = {
  game: ['system'],
  name: ['character', 'character name'],
  rank: ['type', 'kind'],
  stereotype: ['archetype', 'role'],
  style: [],
  form: [],
  way: ['martial art', 'fighting style', 'style/form', 'style & form'],
  energy: ['total energy'],
  action: ['actions', 'total action'],
  split: ['dice', 'allocation', 'action split', 'action dice', 'p/k/t', 'punch/kick/throw'],
  punch: ['punches'],
  kick: ['kicks'],
  throw: ['throws'],
  chi: [],
  standing: [],
  specials: ['special', 'techniques', 'special techniques', 'special moves', 'special attacks'],
  attacks: [],
  defences: ['defenses'],
  ability: ['special ability'],
  quirks: ['quirk'],
  skills: ['skill'],
  haze: ['drunken haze'],
  look: ['looks', 'appearance', 'description'],
  costume: [],
  portrait: [],
  temperament: [],
  reversal: [],
} satisfies SheetKeys<string>;

export type Key = keyof typeof FIGHTER_KEYS;
/** A field from a one-line sheet has line 0. */
export type Fields = Partial<Record<Key, Field>>;

export interface Written {
  fields: Fields;
  /** What gave no field. */
  others: Line[];
}

/** It states all its figures, so it depends on no Way. */
export function isWhole({ rank, energy, action, attacks, specials }: Fields): boolean {
  return Boolean(rank && energy && action && (attacks || specials));
}
