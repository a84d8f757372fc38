import { stringify } from 'yaml';
import { InputError, type Place } from '../../../engine/errors.ts';
import { conform } from '../../../engine/json.ts';
import { type Field, type Reading, readSheet, type SheetKeys } from '../../../engine/text/sheet.ts';
import { bare, nearest } from '../../../engine/text/words.ts';
import { PRICES } from '../content/prices.ts';
import { type Entrant, entrantSchema } from '../model/input.ts';
import { MAX_NAME, type Prices, type Profile, profileSchema, RULE_NAMES } from '../model/unit.ts';
import { costOf, MAX_RULES_AT_CREATION } from '../rules/profile.ts';
import { qualityOf, ruleAt, rulesOf, wordsOf } from './terms.ts';

export const UNIT_KEYS = {
  game: [],
  name: ['unit', 'hero', 'model', 'unit name'],
  quality: ['q', 'qual'],
  rules: ['rule', 'special', 'specials', 'special rule', 'special rules', 'abilities'],
  cost: ['points', 'pts', 'price', 'points cost'],
  icon: [],
  bought: [],
  saved: ['saved points'],
} satisfies SheetKeys<string>;

type Fields = Partial<Record<keyof typeof UNIT_KEYS, Field>>;

const DEFAULT_NAME = 'Nameless One';
const STATED_COST =
  /[[(]?\s?(?<![\d.])(\d{1,5})\s?(?:pts?|points?)\b\.?\s?[\])]?|[[(](\d{1,5})[\])](?=\s?(?:[-:,|]|q|\d\+))/i;
const QUALITY = /\b(?:quality|q)\s?[:=]?\s?(\d+)\s?\+?|(?<![\p{L}\d.])(\d+)\s?\+(?:\s?quality\b)?/iu;

/** A unit of any cost, from YAML, JSON, `Key: value` lines or a single line. */
export function readUnit(text: string, prices: Prices = PRICES): Reading<Profile> {
  return unitFrom(fieldsOf(text), prices);
}

/** The same as a player's entry. A sheet with `saved` points is a hero from another game, who keeps what it bought. */
export function readHero(text: string, prices: Prices = PRICES): Reading<Entrant> {
  const fields = fieldsOf(text);
  const { value, warnings } = unitFrom(fields, prices);
  const { saved, bought } = fields;
  if (!saved && !bought) return { value: { heroes: [value] }, warnings };
  const hero = {
    heroes: [{ ...value, ...(bought && { bought: bought.value }) }],
    points: saved ? wholeNumber(saved, 'saved points') : 0,
  };
  return {
    value: conform(entrantSchema, hero, 'hero'),
    warnings: warnings.filter((warning) => warning !== MANY_RULES),
  };
}

/** YAML that `readUnit` gives back as it was, and `readHero` with the purchases and points too. */
export function writeUnit(
  { name, quality, rules, icon, bought }: Entrant['heroes'][number],
  savedPoints?: number,
): string {
  return stringify(
    { game: 'last-stand', name, quality: `${quality}+`, rules, icon, bought, saved: savedPoints },
    { lineWidth: 0 },
  );
}

/** Whether a text is meant as a unit of this game, well written or not. */
export function looksLikeUnit(text: string): boolean {
  return /last[- ]?stand|\bquality\b|\bq\s?[:=]?\s?\d|(?<![\p{L}\d.])\d\s?\+/iu.test(text);
}

function fieldsOf(text: string): Fields {
  const sheet = readSheet(text, UNIT_KEYS);
  if (sheet.kind === 'line') return fieldsOfLine(sheet.text);
  const { fields, title } = sheet;
  if (title === undefined) return fields;
  const [stated, cost = '', bracketed = ''] = STATED_COST.exec(title) ?? [];
  return {
    name: { value: title.replace(stated ?? '', '').trim(), line: 1 },
    ...(stated && { cost: { value: cost || bracketed, line: 1 } }),
    ...fields,
  };
}

const MANY_RULES = `A new unit has at most ${MAX_RULES_AT_CREATION} special rules; more can only come from the shop.`;

function unitFrom({ game, name, quality, rules, cost, icon }: Fields, prices: Prices): Reading<Profile> {
  if (game && !['laststand', 'warstuff', 'warstufflaststand'].includes(bare(textOf(game, 'game')))) {
    throw new InputError('this is not a sheet for Last Stand', placeOf(game));
  }
  if (!quality) throw new InputError('a unit needs a Quality from 2+ to 6+, as in "4+ Armored"');
  const profile: Profile = {
    name: name ? nameOf(textOf(name, 'name'), placeOf(name)) : DEFAULT_NAME,
    quality: qualityOf(quality.value, placeOf(quality)),
    rules: rulesOf(rules?.value, rules && placeOf(rules)),
    ...(icon && { icon: conform(profileSchema.shape.icon, icon.value, 'icon') }),
  };
  const warnings = cost ? costWarnings(profile, wholeNumber(cost, 'cost'), prices) : [];
  return {
    value: profile,
    warnings: profile.rules.length > MAX_RULES_AT_CREATION ? [...warnings, MANY_RULES] : warnings,
  };
}

export function costWarnings(profile: Profile, stated: number, prices: Prices): string[] {
  const cost = costOf(profile, prices);
  return stated === cost
    ? []
    : [`${profile.name} is listed at ${stated} points but comes to ${cost}, which is what counts.`];
}

export function nameOf(text: string, place?: Place): string {
  const name = text.trim() || DEFAULT_NAME;
  if (name.length > MAX_NAME) throw new InputError(`a name has at most ${MAX_NAME} letters`, place);
  return name;
}

/** A sheet of one line has no use for a line number. */
function placeOf(field: Field): Place | undefined {
  return field.line > 0 ? field : undefined;
}

function textOf(field: Field, what: string): string {
  if (typeof field.value === 'object') throw new InputError(`the ${what} should be plain text`, placeOf(field));
  return String(field.value);
}

function wholeNumber(field: Field, what: string): number {
  const [, digits] = /^\s*(\d{1,6})\s*(?:pts?|points?)?\.?\s*$/i.exec(textOf(field, what)) ?? [];
  if (digits === undefined) throw new InputError(`the ${what} should be a whole number of points`, placeOf(field));
  return Number(digits);
}

/** The name is whatever comes before the Quality or the cost, unless that is nothing but rules. */
function fieldsOfLine(line: string): Fields {
  const tidy = line
    .replace(/\s+/g, ' ')
    .replace(/\b(?:special rules?|rules?)\s?[:=]/i, ',')
    .replace(/^name\s?[:=]/i, '')
    .replace(/\b(?:cost|points)\s?[:=]\s?(\d+)(?:\s?(?:pts?|points?)\b)?/i, '$1 pts');
  const cost = STATED_COST.exec(tidy);
  const text = cost ? tidy.replace(cost[0], ':') : tidy;
  const quality = QUALITY.exec(text);
  if (!quality) return {};
  const after = text.slice(quality.index + quality[0].length);
  if (QUALITY.test(after)) throw new InputError('this gives two Qualities; a sheet holds one unit');
  const [name, rules] = splitName(text.slice(0, quality.index));
  const field = (value: unknown): Field => ({ value, line: 0 });
  return {
    ...(name && { name: field(name) }),
    quality: field(quality[1] ?? quality[2]),
    rules: field([rules, after]),
    ...(cost && { cost: field(cost[1] ?? cost[2]) }),
  };
}

/** Sorts what comes before the Quality into a name, and any rules that follow it after a colon, dash or comma. */
function splitName(head: string): [name: string, rules: string] {
  const trimmed = (text: string): string => text.replace(/^[\s:,;|([-]+|[\s:,;|([-]+$/g, '').replace(/^"(.*)"$/, '$1');
  const colon = head.indexOf(':');
  if (colon > 0) return [trimmed(head.slice(0, colon)), head.slice(colon + 1)];
  for (const index of [0, ...[...head.matchAll(/[,;|(]| - /g)].slice(0, 20).map((match) => match.index)]) {
    if (isRules(head.slice(index))) return [trimmed(head.slice(0, index)), head.slice(index)];
  }
  return [trimmed(head), ''];
}

/** A list with a slip in it still counts, so that the slip is pointed out rather than taken for a name. */
function isRules(text: string): boolean {
  const words = wordsOf(text);
  let found = 0;
  let slips = 0;
  for (let start = 0; start < words.length; start++) {
    const rule = ruleAt(words, start);
    const word = bare(words[start] ?? '');
    if (rule) start += rule.length - 1;
    if (rule || word === 'shooter') found++;
    else if (word.length > 4 && nearest(word, RULE_NAMES)) slips++;
    else if (word !== 'and') return false;
  }
  return found > 0 && (slips === 0 || text.includes(','));
}
