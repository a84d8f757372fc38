import { stringify } from 'yaml';
import { attempt, InputError, type Place } from '../../../engine/errors.ts';
import { conform, isObject } from '../../../engine/json.ts';
import { pictureSchema, picturesIn } from '../../../engine/picture.ts';
import type { Line } from '../../../engine/text/markup.ts';
import {
  type Field,
  keyFor,
  leftOut,
  type Reading,
  readSheet,
  type SheetFields,
  type SheetKeys,
} from '../../../engine/text/sheet.ts';
import { bare } from '../../../engine/text/words.ts';
import { PRICES } from '../content/special-rules.ts';
import { type Entrant, entrantSchema, MAX_MODELS } from '../model/input.ts';
import { MAX_NAME, type Prices, type Profile, profileSchema } from '../model/unit.ts';
import { costOf, MAX_RULES_AT_CREATION } from '../rules/units.ts';
import { nameOrRule, partsOfLine } from './line.ts';
import { listsRules, qualityOf, rulesOf, unexplained } from './terms.ts';

export const UNIT_KEYS = {
  game: [],
  name: ['unit', 'hero', 'model', 'unit name'],
  quality: ['q', 'qual'],
  rules: ['rule', 'special', 'specials', 'special rule', 'special rules', 'abilities'],
  cost: ['points', 'pts', 'price', 'points cost', 'total', 'total cost', 'total points'],
  icon: [],
  token: [],
  bought: [],
  saved: ['saved points'],
  sidekicks: ['sidekick'],
} satisfies SheetKeys<string>;

type Key = keyof typeof UNIT_KEYS;

interface Fields extends Partial<Record<Key, Field>> {
  /** Figures that are given as points, of the whole or of a part. */
  costs?: number[];
  /** Figures that could be points or a number of models. */
  figures?: number[];
  doubts?: string[];
}

const DEFAULT_NAME = 'Nameless One';

/** A unit of any cost, from YAML, JSON, `Key: value` lines or a single line. */
export function readUnit(text: string, prices: Prices = PRICES): Reading<Profile> {
  const fields = fieldsOf(text);
  const { value, warnings } = unitFrom(fields, prices);
  return {
    value,
    warnings: fields.sidekicks ? [...warnings, `Only ${value.name} is read, without the sidekicks.`] : warnings,
  };
}

/** A player's entry, sidekicks and all. With `saved` points it is from another game, and keeps what it bought. */
export function readHero(text: string, prices: Prices = PRICES): Reading<Entrant> {
  const fields = fieldsOf(text);
  const sheets = [fields, ...sidekicksOf(fields)];
  const readings = sheets.map((sheet) => unitFrom(sheet, prices));
  const heroes = readings.map(({ value }, place) => {
    const bought = sheets[place]?.bought;
    return bought ? { ...value, bought: bought.value } : value;
  });
  const veteran = sheets.some(({ saved, bought }) => saved || bought);
  const points = sheets.reduce((sum, { saved }) => sum + (saved ? wholeNumber(saved, 'saved points') : 0), 0);
  return {
    value: conform(entrantSchema, veteran ? { heroes, points } : { heroes }, 'hero'),
    warnings: readings.flatMap(({ warnings }) => warnings).filter((warning) => !veteran || warning !== MANY_RULES),
  };
}

/** Each is one line, or has a unit's keys. */
function sidekicksOf({ sidekicks }: Fields): Fields[] {
  if (!sidekicks) return [];
  const { line } = sidekicks;
  const sheets = [sidekicks.value].flat();
  if (sheets.length >= MAX_MODELS) throw new InputError(`a player has at most ${MAX_MODELS} models`, sidekicks);
  return sheets.map((sheet) => {
    if (!isObject(sheet)) return fieldsOfLine(String(sheet));
    const fields: Fields = {};
    for (const [typed, value] of Object.entries(sheet)) {
      const key = keyFor(typed, UNIT_KEYS);
      if (!key || key === 'sidekicks')
        throw new InputError(`a sidekick has no "${typed.slice(0, 40)}"; give its name, quality and rules`, sidekicks);
      if (value !== null) fields[key] = { value, line };
    }
    return fields;
  });
}

/** YAML that `readUnit` gives back as it was. */
export function writeUnit(unit: Entrant['heroes'][number]): string {
  return writeHero({ heroes: [unit] });
}

/** YAML that `readHero` gives back as it was. */
export function writeHero({ heroes, points }: Entrant): string {
  const [first, ...sidekicks] = heroes.map(({ name, quality, rules, icon, token, bought }) => ({
    name,
    quality: `${quality}+`,
    rules,
    icon,
    token,
    bought,
  }));
  return stringify(
    { game: 'last-stand', ...first, saved: points, ...(sidekicks.length > 0 && { sidekicks }) },
    { lineWidth: 0, aliasDuplicateObjects: false },
  );
}

/** Whether a text is meant as a unit of this game, well written or not. */
export function looksLikeUnit(text: string): boolean {
  return !looksLikeFighter(text) && /last[- ]?stand|\bquality\b|\bq\s?[:=]?\s?\d|(?<![\p{L}\d.])\d\s?\+/iu.test(text);
}

/** A fighter's post may say "Dodge 5+" too. */
function looksLikeFighter(text: string): boolean {
  return (
    /\b(?:stereotype|energy)\W{0,5}[:=\t]|^\W{0,5}way of the\b.*\n/im.test(text) &&
    !/\bq(?:uality)?\W{0,9}\d/i.test(text)
  );
}

function fieldsOf(text: string): Fields {
  const sheet = readSheet(text, UNIT_KEYS, ['rules']);
  if (looksLikeFighter(text)) throw new InputError('this is a Final Stand fighter, not a Last Stand unit');
  return sheet.kind === 'line' ? fieldsOfLine(sheet.text) : fieldsOfPost(withoutProse(sheet));
}

/** People write "Token: a red bead" too, and mean no picture by it. */
function withoutProse(sheet: SheetFields<Key>): SheetFields<Key> {
  const { token, ...fields } = sheet.fields;
  if (!token || picturesIn(token.value).length > 0) return sheet;
  return { ...sheet, fields, asides: [...sheet.asides, { text: `token: ${token.value}`, line: token.line }] };
}

function fieldsOfLine(text: string, line = 0): Fields {
  const { name, quality, rules, count = 1, costs, figures, doubts } = partsOfLine(text);
  return {
    ...(name && { name: { value: name, line } }),
    ...(quality && { quality: { value: quality, line } }),
    rules: { value: rules, line },
    costs,
    figures,
    doubts: count > 1 ? [...doubts, oneOfMany(count)] : doubts,
  };
}

function oneOfMany(count: number): string {
  return `${count} is read as a number of models, and a sheet holds one.`;
}

/** Among the keys, a line may be the unit itself, some of its rules, its name or its cost. */
function fieldsOfPost({ fields: keyed, rest, title: top, asides }: SheetFields<Key>): Fields {
  // With no keys, a first line of rules is what it would be on one line.
  const unnamed =
    top &&
    Object.keys(keyed).length === 0 &&
    listsRules(top.text) &&
    !looksLikeUnit(top.text) &&
    !(attempt(() => rulesOf(top.text)) instanceof InputError);
  const title = unnamed ? undefined : top;
  let fields: Fields = keyed;
  const listed = keyed.rules && (keyed.rules.items ?? [keyed.rules.value].flat());
  const rules = new Set<string>();
  const costs: number[] = [];
  const unread: Line[] = [];
  const isUnit = (text: string): boolean => {
    const parts = attempt(() => partsOfLine(text));
    if (parts instanceof InputError || !parts.quality || unexplained(text) !== text) return false;
    return !(attempt(() => rulesOf(parts.rules)) instanceof InputError);
  };
  const [first, second] = rest.filter(({ text }) => isUnit(text));
  if (second && !keyed.quality) throw new InputError('this gives two Qualities; a sheet holds one unit', second);
  // A line that is nearly a unit is read as one, so that its fault is named.
  const unit = keyed.quality ? undefined : (first ?? rest.find(({ text }) => looksLikeUnit(text)));
  if (unit) fields = { ...fieldsOfLine(unit.text, unit.line), ...keyed };

  for (const line of rest) {
    const { text } = line;
    if (line === unit) continue;
    const parts = attempt(() => partsOfLine(text));
    if (parts instanceof InputError) unread.push(line);
    else if (line === title && !fields.name && line.line < (unit?.line ?? Number.POSITIVE_INFINITY)) {
      fields = { ...fields, name: { value: parts.quality ? text : parts.name, line: line.line } };
      costs.push(...parts.costs, ...parts.figures);
    } else if (line !== title && listsRules(unexplained(text))) for (const rule of rulesOf(text, line)) rules.add(rule);
    else if (!parts.name && parts.costs.length > 0) costs.push(...parts.costs);
    else if (line !== title || unit) unread.push(line);
  }

  const [, graded, remark] = /^(\d\+?) ?(\([^\d()]+\))$/.exec(String(keyed.quality?.value)) ?? [];
  if (keyed.quality && remark) {
    fields = { ...fields, quality: { ...keyed.quality, value: graded } };
    unread.push({ text: remark, line: keyed.quality.line });
  }

  const place = keyed.rules ?? unit ?? { line: 0 };
  const stated = rulesOf([...(listed ?? []), ...(unit ? partsOfLine(unit.text).rules : [])], placeOf(place));
  return {
    ...fields,
    rules: { value: [...new Set([...stated, ...rules])], line: place.line },
    costs: [...(fields.costs ?? []), ...costs],
    doubts: [...(unnamed ? nameOrRule(top.text) : []), ...(fields.doubts ?? []), ...leftOut([...asides, ...unread])],
  };
}

const MANY_RULES = `A new unit has at most ${MAX_RULES_AT_CREATION} special rules; more can only come from the shop.`;

function unitFrom(fields: Fields, prices: Prices): Reading<Profile> {
  const {
    game,
    name,
    quality,
    rules,
    cost,
    icon,
    token,
    saved,
    bought,
    costs = [],
    figures = [],
    doubts = [],
  } = fields;
  if (game && !['laststand', 'warstuff', 'warstufflaststand'].includes(bare(textOf(game, 'game')))) {
    throw new InputError('this is not a sheet for Last Stand', placeOf(game));
  }
  if (!quality) throw new InputError('a unit needs a Quality from 2+ to 6+, as in "4+ Armored"');
  const profile: Profile = {
    name: name ? nameOf(textOf(name, 'name'), placeOf(name)) : DEFAULT_NAME,
    quality: qualityOf(quality.value, placeOf(quality)),
    rules: rulesOf(rules?.value, rules && placeOf(rules)),
    ...(icon && { icon: conform(profileSchema.shape.icon, icon.value, 'icon') }),
    ...(token && { token: conform(pictureSchema, token.value, 'token') }),
  };
  // With nothing to say which it is, a figure is a cost if it looks like one.
  const isCost = (figure: number): boolean =>
    [costOf(profile, prices), prices.quality[profile.quality]].includes(figure) ||
    (costs.length === 0 && figure % 5 === 0);
  const warnings = [
    ...costWarnings(profile, cost ? [wholeNumber(cost, 'cost')] : [...costs, ...figures.filter(isCost)], prices, !cost),
    ...figures.filter((figure) => figure > 1 && !isCost(figure)).map(oneOfMany),
    ...doubts,
  ];
  if (profile.rules.length > MAX_RULES_AT_CREATION && !saved && !bought) warnings.push(MANY_RULES);
  return { value: profile, warnings };
}

/** Of the `stated` figures, one should be the whole cost, unless each may be the price of a part. */
export function costWarnings(profile: Profile, stated: readonly number[], prices: Prices, itemised = false): string[] {
  const cost = costOf(profile, prices);
  const parts = [prices.quality[profile.quality], ...profile.rules.map((rule) => Math.abs(prices.rules[rule]))];
  const wholes = itemised && stated.length > 1 ? stated.filter((figure) => !parts.includes(figure)) : stated;
  if (wholes.length === 0 || stated.includes(cost)) return [];
  return [`${profile.name} is listed at ${Math.max(...wholes)} points but comes to ${cost}, which is what counts.`];
}

export function nameOf(text: string, place?: Place): string {
  const name = text.trim() || DEFAULT_NAME;
  if (name.length > MAX_NAME) throw new InputError(`a name has at most ${MAX_NAME} letters`, place);
  return name;
}

/** A sheet of one line has no use for a line number. */
function placeOf(field: Place): Place | undefined {
  return field.line > 0 ? field : undefined;
}

function textOf(field: Field, what: string): string {
  if (typeof field.value === 'object') throw new InputError(`the ${what} should be plain text`, placeOf(field));
  return String(field.value);
}

function wholeNumber(field: Field, what: string): number {
  const [, digits] =
    /^(?:[\d +-]+= ?)?(\d{1,6}) ?(?:pts?|points?)?\.?(?: ?(?:\(.*\)|(?:\/|of) ?\d+.*))?$/i.exec(
      textOf(field, what).trim(),
    ) ?? [];
  if (digits === undefined) throw new InputError(`the ${what} should be a whole number of points`, placeOf(field));
  return Number(digits);
}
