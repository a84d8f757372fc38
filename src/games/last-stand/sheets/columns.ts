/** What each column of a roster means, by its heading and by what it holds. */

import { attempt, InputError } from '../../../engine/errors.ts';
import { picturesIn } from '../../../engine/picture.ts';
import type { Grid } from '../../../engine/text/grid.ts';
import { keyFor, type SheetKeys } from '../../../engine/text/sheet.ts';
import { bare, quoted, slipFor } from '../../../engine/text/words.ts';
import type { Prices, RuleName } from '../model/unit.ts';
import { costOf } from '../rules/units.ts';
import { amountIn } from './amounts.ts';
import { listsRules, qualityOf, ruleNamed, rulesOf, wordsOf } from './terms.ts';
import { UNIT_KEYS } from './unit.ts';

/** Of two columns with one meaning, that with the earlier name here has it. */
const HEADINGS = {
  name: ['unit name', 'unit', 'hero', 'model', 'miniature', 'mini', 'figure', 'monster', 'creature', 'item', 'type'],
  quality: [...UNIT_KEYS.quality, 'qua'],
  rules: UNIT_KEYS.rules,
  count: [
    'qty',
    'quantity',
    'owned',
    'amount',
    'how many',
    'models',
    'minis',
    'miniatures',
    'figures',
    'copies',
    'number',
    'num',
    'no',
  ],
  cost: ['points', 'pts', 'points cost', 'price'],
  icon: [],
  token: [],
} satisfies SheetKeys<string>;

export type Part = keyof typeof HEADINGS;

/** A column that is named for a rule is ticked for those that have it, and one for Shooter holds the range. */
export type Meaning = Part | RuleName | 'Shooter' | 'unused';

export interface Column {
  heading: string;
  meaning: Meaning;
  /** What a person should know about how it was understood. */
  note?: string | undefined;
}

const TICKED = /^(?:[x×✓✔☑✅•*y1]\ufe0f?|yes|true)$/iu;
const UNTICKED = /^(?:[-–✗✘☐❌n0]?|no|none|false)$/iu;
const NUMBERING = /^(?:#|n[or]\.?|num\.?|number|id|)$/i;

export function isQuality(cell: string): boolean {
  return /^(?:q|quality)? ?(?:\d ?\+|(?<=\D)\d)$/i.test(cell);
}

export function numberIn(cell: string): number | undefined {
  const [, digits] =
    /^[x×]? ?(\d{1,4})(?:[.,](?!000\b)0+)? ?(?:[x×]|pts?|points?|models?|minis?|pcs|of them)?$/i.exec(
      cell.normalize('NFKC'),
    ) ?? [];
  return digits === undefined ? amountIn(cell) : Number(digits);
}

/** What a cell in a rule's own column adds to the row's rules, if that is clear. A tick may be the rule's price. */
export function ruleUnder(rule: RuleName | 'Shooter', cell: string, prices: Prices): string | undefined {
  if (UNTICKED.test(cell)) return '';
  if (rule === 'Shooter') return TICKED.test(cell) ? rule : (ruleNamed(`${rule} ${cell}`) ?? ruleNamed(cell));
  return TICKED.test(cell) || ruleNamed(cell) === rule || Number(cell) === prices.rules[rule] ? rule : undefined;
}

export function isHeader(cells: readonly string[]): boolean {
  const filled = cells.map((cell) => cell.trim()).filter(Boolean);
  if (filled.length < 2 || filled.some((cell) => /^\d+$|\d ?\+/.test(cell))) return false;
  return (
    new Set(filled.flatMap((cell) => partFor(cell) ?? [])).size > 1 ||
    /^(?:name|unit|miniature)$/.test(bare(filled[0] ?? ''))
  );
}

/** "Qty", but also "Cost (pts)", "Rule 2" and "Number of models". */
export function partFor(heading: string): Part | undefined {
  if (heading.length > 40) return undefined;
  const whole = heading === '#' ? 'count' : keyFor(heading.replace(/(?<=.)\(.*\)/, ''), HEADINGS);
  if (whole) return whole;
  const words = wordsOf(heading.replace(/(?<=\p{L})\d+$/u, '')).filter(
    (word) => !/^(?:\d+|of|per|each|value|total)$/i.test(word),
  );
  const parts = words.map((word) => keyFor(word, HEADINGS));
  if (parts.includes(undefined) || /(?:#|\bno\.?|\bnumber)$/i.test(heading)) return undefined;
  return (['cost', 'quality', 'rules', 'count', 'name'] as const).find((part) => parts.includes(part));
}

interface Studied extends Column {
  /** Its cells in the rows that hold a unit, and those of them that say something. */
  cells: string[];
  filled: string[];
}

/** What a person has said that columns mean, by their places. */
export interface Choices {
  meanings?: Record<number, Meaning>;
  /** The places in the order that they were chosen. Of two columns with one meaning, the later has it. */
  chosen?: number[];
}

const ONE_TO_A_ROW = ['name', 'quality', 'count', 'cost', 'icon', 'token'] as const;

export function understand({ headings, rows, headed = false }: Grid, choices: Choices, prices: Prices): Column[] {
  const units = rows.filter(
    ({ cells }) => cells.filter(Boolean).length > Math.min(1, headings.length - 1) && !isTotal(cells),
  );
  const columns = headings.map((heading, index): Studied => {
    const cells = units.map((row) => row.cells[index] ?? '');
    const column = { heading, cells, filled: cells.filter((cell) => cell !== '' && cell !== '-') };
    return { ...column, ...byHeading(column, index, prices) };
  });
  dropRivals(columns, ({ heading }, part) => {
    const names = [part, ...HEADINGS[part]].map(bare);
    return names.indexOf(bare(heading)) + 1 || (/name/i.test(heading) ? 1.5 : 99);
  });
  byContent(columns, headed, prices);

  const { meanings = {}, chosen = [] } = choices;
  for (const [place, column] of columns.entries())
    if (meanings[place]) Object.assign(column, { meaning: meanings[place], note: undefined });
  dropRivals(columns, (column) => {
    const place = columns.indexOf(column);
    return meanings[place] ? -chosen.lastIndexOf(place) : 99;
  });
  return columns.map(({ heading, meaning, note }) => ({ heading, meaning, note }));
}

/** Of the columns that give a row one thing, only the first in `rank` is used. */
function dropRivals(columns: readonly Studied[], rank: (column: Studied, part: Part) => number): void {
  for (const part of ONE_TO_A_ROW) {
    const kept: Studied[] = [];
    for (const column of columns
      .filter(({ meaning }) => meaning === part)
      .sort((a, b) => rank(a, part) - rank(b, part))) {
      // Two tables may call one thing by two names, and then no row has both.
      const rival = kept.find(({ cells }) => cells.some((cell, row) => cell && column.cells[row]));
      if (!rival) kept.push(column);
      else
        Object.assign(column, unused(column, `the ${part} is in ${rival.heading ? quoted(rival.heading) : 'another'}`));
    }
  }
}

export function isTotal(cells: readonly string[]): boolean {
  const label =
    /^(?:(?:(?:sub|grand)[ -]?)?totals?|sum)(?: (?:models|minis|miniatures|points|pts|cost))?(?:$|[ =:]+(?:$|\d))/i;
  return label.test(cells.find(Boolean) ?? '') && !cells.some(isQuality);
}

function most(cells: readonly string[], holds: (cell: string) => boolean): boolean {
  return cells.filter(holds).length * 2 > cells.length;
}

const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;

function unused({ heading }: Pick<Column, 'heading'>, why: string): Pick<Column, 'meaning' | 'note'> {
  return { meaning: 'unused', note: `${heading ? `The column ${quoted(heading)}` : 'A column'} is not used: ${why}.` };
}

function byHeading(column: Omit<Studied, 'meaning'>, index: number, prices: Prices): Pick<Column, 'meaning' | 'note'> {
  const { heading, filled } = column;
  if (NUMBERING.test(heading) && numbersRows(filled, index)) return unused(column, 'it numbers the rows');
  const rule = ruleNamed(heading) ?? ruleNamed(heading.replace(/[([][^([]*$/, ''));
  const meaning = rule ?? (bare(heading) === 'shooter' ? 'Shooter' : undefined);
  if (meaning) {
    const unclear = most(filled, (cell) => ruleUnder(meaning, cell, prices) === undefined);
    return unclear ? unused(column, 'it holds no ticks') : { meaning };
  }

  const part = partFor(heading);
  if (part === 'token' && picturesIn(filled).length === 0) return { meaning: 'unused' };
  if (part === 'cost' && (/[$£€¥]/.test(heading) || filled.some((cell) => /[$£€¥]|\d[.,](?:\d\d|[1-9])\b/.test(cell))))
    return unused(column, 'it holds money, not points');
  if (part === 'count' && filled.length > 0 && !filled.some((cell) => /\d/.test(cell) || amountIn(cell))) {
    if (/^(?:models|mini(?:ature)?s|figures)$/i.test(heading)) return { meaning: 'name' };
    if (!/^(?:count|qty|quantity)$/i.test(heading)) return unused(column, 'it holds no numbers');
  }
  if (part === 'count' && index === 0 && NUMBERING.test(heading) && filled.some((cell) => cell !== '1'))
    return { meaning: part, note: `The column ${quoted(heading)} is read as how many there are.` };
  return { meaning: part ?? 'unused' };
}

/** They count up, or did before the rows were sorted. In the first column they may skip, or begin again. */
function numbersRows(cells: readonly string[], index: number): boolean {
  const numbers = cells.map(Number);
  const { length } = numbers;
  const sorted = length > 2 ? numbers.toSorted((a, b) => a - b) : numbers;
  if (length > 1 && sorted.every((number, place) => number === place + 1)) return true;
  const steps = numbers.slice(1).map((number, place) => number - (numbers[place] ?? 0));
  if (index > 0 || length < 3 || !most(steps.map(String), (step) => step === '1')) return false;
  return steps.every((step, place) => step > 0 || numbers[place + 1] === 1);
}

/** What no heading gives is looked for in the columns that are left. Each such guess has its note. */
function byContent(columns: readonly Studied[], headed: boolean, prices: Prices): void {
  const having = (part: Part): Studied[] => columns.filter(({ meaning }) => meaning === part);
  const free = (): Studied[] =>
    columns.filter(({ meaning, note, filled }) => meaning === 'unused' && !note && filled.length > 0);
  const take = (column: Studied | undefined, part: Part): void => {
    if (!column) return;
    const { heading, filled } = column;
    column.meaning = part;
    if (heading) column.note = `The column ${quoted(heading)} is read as the ${part}.`;
    else if (headed || isNumber(filled[0] ?? ''))
      column.note = `The column with ${quoted(filled[0] ?? '')} in it is read as the ${part}.`;
  };
  const find = (part: Part, fits: (column: Studied) => unknown): void =>
    take(having(part)[0] ? undefined : free().find(fits), part);

  find('quality', ({ heading, filled }) => most(filled, isQuality) || slipFor(heading, ['quality']));
  find('name', ({ heading }) => slipFor(heading, ['name']));
  find('name', ({ filled }) => most(filled, (cell) => /\p{L}/u.test(cell) && !isNumber(cell)));
  find('count', ({ heading, filled }) => slipFor(heading, ['count', 'quantity']) && most(filled, isNumber));
  // "Undead" under "Faction" and "Large" under "Size" are no rules, so a strange heading needs a list under it.
  find(
    'rules',
    ({ heading, filled }) =>
      heading &&
      most(filled, listsRules) &&
      (slipFor(heading, ['rules', 'traits', 'keywords']) || filled.some((cell) => cell.includes(','))),
  );

  const blank = (): Studied[] => free().filter(({ heading }) => !heading);
  for (const column of blank()) {
    const follows = !headed || columns[columns.indexOf(column) - 1]?.meaning === 'rules';
    if (follows && (headed ? most(column.filled, listsRules) : column.filled.some(listsRules))) take(column, 'rules');
  }
  const costIn = (row: number): number => {
    const at = ({ cells }: Studied): string => cells[row] ?? '';
    const cost = attempt(() =>
      costOf({ quality: qualityOf(having('quality').map(at)[0]), rules: rulesOf(having('rules').map(at)) }, prices),
    );
    return cost instanceof InputError ? Number.NaN : cost;
  };
  const isCost = (cell: string, row: number): boolean => /p/i.test(cell) || costIn(row) === numberIn(cell);
  // A total is of models, unless it is always so many times the unit's cost.
  find(
    'count',
    ({ heading, cells, filled }) =>
      /^(?:in )?total$/i.test(heading) &&
      most(filled, (cell) => /^\d+$/.test(cell)) &&
      cells.some((cell, row) => Number(cell) % costIn(row) !== 0),
  );
  for (const column of blank().filter(({ filled }) => !headed && most(filled, isNumber))) {
    const counted = column.cells.some((cell, row) => cell && having('count').some(({ cells }) => cells[row]));
    const costs = column.cells.filter((cell, row) => cell && isCost(cell, row)).length * 2 > column.filled.length;
    // Ten of a unit that costs ten is chance, if another's figure is far too small for its cost.
    const small = column.cells.some((cell, row) => cell && Number(cell) * 2 < costIn(row));
    if ((small || !costs) && !counted) take(column, 'count');
    else find('cost', (other) => other === column);
  }
  for (const column of having('cost').filter(({ heading }) => /price/i.test(heading)))
    if (column.filled.length > 1 && !column.cells.some(isCost))
      Object.assign(column, unused(column, 'it holds money, not points'));
  for (const column of free()) {
    const which = column.heading ? quoted(column.heading) : `with ${quoted(column.filled[0] ?? '')} in it`;
    column.note = `The column ${which} is not used.`;
  }
}
