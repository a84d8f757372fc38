import { stringify } from 'csv-stringify/browser/esm/sync';
import { attempt, InputError } from '../../../engine/errors.ts';
import { conform } from '../../../engine/json.ts';
import { pictureSchema } from '../../../engine/picture.ts';
import type { Row } from '../../../engine/text/grid.ts';
import { isComment } from '../../../engine/text/markup.ts';
import { fewOf, type Reading } from '../../../engine/text/sheet.ts';
import { bare, listed, quoted } from '../../../engine/text/words.ts';
import { PRICES } from '../content/special-rules.ts';
import { MAX_OWNED, MAX_TYPES, type Roster, type Troop } from '../model/army.ts';
import { type Prices, profileSchema, type Quality, RULE_NAMES } from '../model/unit.ts';
import { costOf } from '../rules/units.ts';
import { withCount } from './amounts.ts';
import {
  type Choices,
  type Column,
  isTotal,
  type Meaning,
  numberIn,
  type Part,
  ruleUnder,
  understand,
} from './columns.ts';
import { rosterGrid } from './roster-grid.ts';
import type { RosterGrid } from './roster-list.ts';
import { listsRules, manyRules, qualityOf, rulesOf } from './terms.ts';
import { costWarnings, nameOf } from './unit.ts';

/** A spreadsheet would run it as a formula, or it would be read as a comment. An apostrophe before it makes it text. */
function needsApostrophe(cell: string): boolean {
  const text = cell.replace(/^'+/, '');
  return /^[=+\-@\t\r＝＋－＠]/.test(text) || isComment(text);
}

type Cells = Record<Part, string>;

/** With `omitted` false, it is no heading or total either. */
export type RowCorrection = Partial<Cells> & { omitted?: boolean };

/** What a person has changed in the reading. Columns and rows go by their place in the grid. */
export interface Corrections extends Choices {
  omittedSheets?: string[];
  rows?: Record<number, RowCorrection>;
  /** For every row that has none. */
  quality?: Quality | undefined;
}

export type RowReading = {
  place: string;
  sheet: string | undefined;
  cells: Cells;
  quality: Quality | undefined;
  warnings: string[];
} & (
  | { kind: 'troop'; troop: Troop }
  | { kind: 'faulty'; problem: string; unrated: boolean }
  | { kind: 'heading' | 'total' | 'omitted' }
);

export interface RosterSurvey {
  columns: (Column & { example: string })[];
  /** Those of a workbook that has several. */
  sheets: string[];
  rows: RowReading[];
  /** The rows that can be used. Those of one type are added up. */
  roster: Roster;
  /** Why that is not yet a roster. */
  whyNot: string | null;
}

/** A collection of miniatures, from a table or a list. A row that cannot be read is left out, with a warning. */
export function readRoster(text: string, prices: Prices = PRICES): Reading<Roster> {
  const { columns, rows, roster, whyNot } = surveyRoster(rosterGrid(text), {}, prices);
  if (whyNot) throw new InputError(whyNot);
  const headings = rows.filter(({ kind }) => kind === 'heading').map(({ cells }) => quoted(cells.name));
  const more = headings.length > 9 ? [`${headings.length - 8} more`] : [];
  const uncounted = columns.every(({ meaning }) => meaning !== 'count') && roster.every(({ count }) => count === 1);
  const added = [...new Set(rows.flatMap(({ kind, sheet }) => (kind === 'troop' && sheet ? quoted(sheet) : [])))];
  return {
    value: roster,
    warnings: [
      ...(added.length > 1
        ? [`The sheets ${listed(added)} are added together. To use only one, save it as a file of its own.`]
        : []),
      ...fewOf(columns.flatMap(({ note }) => note ?? [])),
      ...(uncounted ? ['There is no "count" column, so each row is one miniature.'] : []),
      ...(headings.length > 0
        ? [`Left out as headings or remarks: ${listed([...headings.slice(0, 9 - more.length), ...more])}.`]
        : []),
      ...fewOf(
        rows.flatMap((row) =>
          row.kind === 'faulty'
            ? `${row.place}${row.cells.name && `, ${quoted(row.cells.name)},`} is left out: ${row.problem}`
            : [],
        ),
      ),
      ...fewOf(rows.flatMap(({ warnings }) => warnings)),
    ],
  };
}

/** How each column and row is understood, once a person's corrections are made. */
export function surveyRoster(grid: RosterGrid, corrections: Corrections, prices: Prices = PRICES): RosterSurvey {
  const full = grid.rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const columns = understand(grid, corrections, prices).map((column, index) => ({
    ...column,
    example: (full.length > 0 ? full : grid.rows).find(({ cells }) => cells[index])?.cells[index] ?? '',
  }));
  const meanings = columns.map(({ meaning }) => meaning);
  const rows = grid.rows.map((row, index) => {
    const omitted = corrections.omittedSheets?.includes(row.sheet ?? '');
    return readRow(
      row,
      meanings,
      omitted ? { omitted } : (corrections.rows?.[index] ?? {}),
      corrections.quality,
      prices,
    );
  });
  const sheets = [...new Set(rows.flatMap(({ sheet }) => sheet ?? []))];

  const types = new Map<string, Troop>();
  for (const row of rows) {
    if (row.kind !== 'troop' || row.troop.count === 0) continue;
    const { name, quality, rules, icon, token, count } = row.troop;
    const type = JSON.stringify([name, quality, rules.toSorted(), icon, token]);
    const known = types.get(type);
    types.set(type, known ? { ...known, count: Math.min(MAX_OWNED, known.count + count) } : row.troop);
  }
  const roster = [...types.values()];
  return { columns, sheets, rows, roster, whyNot: whyNotRoster(roster, rows, meanings) };
}

function whyNotRoster(roster: Roster, rows: readonly RowReading[], meanings: readonly Meaning[]): string | null {
  if (roster.length > MAX_TYPES)
    return `the roster is too long: it has ${roster.length} types, and the limit is ${MAX_TYPES}`;
  if (roster.length > 0) return null;
  const faulty = rows.find((row) => row.kind === 'faulty');
  if (!faulty) return 'the roster lists no miniatures';
  if (faulty.unrated && !meanings.includes('quality'))
    return 'no miniature has a Quality; add a column headed "quality", with 2+ to 6+ for each';
  if (!meanings.includes('name')) return 'no miniature has a name; add a column headed "name"';
  return `${faulty.place.replace(/^./, (letter) => letter.toLowerCase())}: ${faulty.problem.replace(/\.$/, '')}`;
}

function readRow(
  row: RosterGrid['rows'][number],
  meanings: readonly Meaning[],
  { omitted, ...typed }: RowCorrection,
  usualQuality: Quality | undefined,
  prices: Prices,
): RowReading {
  const { line, place = `Line ${line}`, sheet } = row;
  const { cells: written, fault, doubts } = cellsOf(row, meanings, prices);
  const cells = { ...written, ...typed };
  const corrected = Object.keys(typed).length > 0;
  const [only, ...others] = row.cells.filter(Boolean);
  const unrated = !/\d/.test(cells.quality);
  if (usualQuality && unrated) cells.quality = `${usualQuality}+`;
  const quality = attempt(() => qualityOf(cells.quality));
  const passed = { place, sheet, cells, quality: quality instanceof InputError ? undefined : quality, warnings: [] };
  const untouched = !corrected && omitted === undefined;
  if (omitted) return { ...passed, kind: 'omitted' };
  if (untouched && isTotal(row.cells)) return { ...passed, kind: 'total' };
  const alone = !fault && others.length === 0 && (meanings.includes('quality') || meanings.includes('count'));
  if (untouched && (alone || isComment(only ?? '')))
    return { ...passed, kind: 'heading', cells: { ...cells, name: only ?? '' } };

  const troop = fault && !corrected ? new InputError(fault) : attempt(() => troopOf(cells));
  if (troop instanceof InputError)
    return {
      ...passed,
      kind: 'faulty',
      problem: troop.message.replace(/[^?]$/, '$&.'),
      unrated: unrated && !row.fault,
    };
  const stated = numberIn(cells.cost);
  const agrees = stated === undefined || stated === troop.count * costOf(troop, prices);
  const warnings = [
    ...(corrected ? [] : [...(row.doubts ?? []), ...doubts]),
    ...(troop.count === 0 ? [`${troop.name} has a count of 0, so it is left out.`] : []),
    ...(meanings.includes('count') && cells.count === '' ? [`${troop.name} has no count, so there is one.`] : []),
    ...(agrees ? [] : costWarnings(troop, [stated], prices)),
    ...manyRules(troop),
  ];
  return { ...passed, warnings, kind: 'troop', troop };
}

/** A row's cells by what they mean. Its rules are gathered from every column that has some. */
function cellsOf(
  row: Row,
  meanings: readonly Meaning[],
  prices: Prices,
): { cells: Cells; fault: string | undefined; doubts: string[] } {
  const written = row.cells.map((cell) => (cell.startsWith("'") && needsApostrophe(cell) ? cell.slice(1) : cell));
  // A list of rules that has no quotes round it spills into the next cells.
  const list = meanings.lastIndexOf('rules');
  const spilt = written.length - meanings.length;
  if (list >= 0 && spilt > 0 && written.slice(list + 1, list + 1 + spilt).every(listsRules))
    written.splice(list, spilt + 1, written.slice(list, list + spilt + 1).join(', '));

  let { fault } = row;
  const under = (part: Part): string => written.find((cell, index) => cell && meanings[index] === part) ?? '';
  const rules = meanings.flatMap((meaning, index) => {
    const cell = written[index] ?? '';
    if (meaning === 'rules') return cell || [];
    const rule = meaning === 'Shooter' ? meaning : RULE_NAMES.find((name) => name === meaning);
    if (!rule) return [];
    const ticked = ruleUnder(rule, cell, prices);
    if (ticked === undefined) fault ??= `${quoted(cell)} under ${rule} is neither a tick nor empty`;
    return ticked || [];
  });
  const cells = {
    name: under('name'),
    quality: under('quality'),
    rules: rules.join(', '),
    count: under('count'),
    cost: under('cost'),
    icon: under('icon'),
    token: under('token'),
  };
  const doubts = row.merged?.some((index) => meanings[index] === 'count')
    ? [`${cells.name} shares a merged count with the row above, so each of them has ${cells.count}.`]
    : [];
  if (!meanings.includes('count')) {
    const counted = withCount(cells.name);
    doubts.push(...counted.doubts);
    const [, before, name = cells.name, after] =
      /^(?:(\d{1,4}) ?[x×] )?(.{1,99}?)(?: \(?[x×] ?(\d{1,4})\)?)?$/.exec(counted.text) ?? [];
    Object.assign(cells, { name, count: before ?? after ?? '' });
  }
  const surplus =
    written.length > meanings.length
      ? 'this row has more cells than the header; put quotes round a list of rules'
      : undefined;
  return { cells, fault: fault ?? surplus, doubts };
}

function troopOf({ name, quality, rules, count: owned, icon, token }: Cells): Troop {
  if (name.trim() === '') throw new InputError('it has no name');
  if (bare(quality) === '') throw new InputError('it has no Quality');
  const count = owned.trim() === '' ? 1 : numberIn(owned.trim());
  if (count === undefined)
    throw new InputError(`the count should be a whole number up to ${MAX_OWNED}, not ${quoted(owned)}`);
  return {
    name: nameOf(name),
    quality: qualityOf(quality),
    rules: rulesOf(rules),
    count,
    ...(icon && { icon: conform(profileSchema.shape.icon, icon, 'icon') }),
    ...(token && { token: conform(pictureSchema, token, 'token') }),
  };
}

export function writeRoster(roster: Roster): string {
  const looks = (['icon', 'token'] as const).filter((part) => roster.some((troop) => troop[part]));
  const asText = (cell: string): string => (needsApostrophe(cell) ? `'${cell}` : cell);
  const rows = roster.map((troop) => [
    asText(troop.name),
    `${troop.quality}+`,
    troop.rules.join(', '),
    troop.count,
    ...looks.map((part) => asText(troop[part] ?? '')),
  ]);
  // A name with another delimiter in it is quoted, in case a spreadsheet splits on that one.
  return stringify([['name', 'quality', 'rules', 'count', ...looks], ...rows], {
    quoted_match: /[;\t|]/,
  });
}
