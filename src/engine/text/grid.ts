/** Whatever is laid out in rows and columns, as one grid: CSV, cells pasted from a spreadsheet, a forum's table. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../errors.ts';
import { isFence, splitLines, unstyled, untabled } from './markup.ts';
import { bare, quoted } from './words.ts';

export interface Row {
  cells: string[];
  line: number;
  /** Why its cells cannot be trusted. */
  fault?: string;
  /** The columns in which it shares a merged cell with the row above. */
  merged?: number[];
  /** Where its writer would look for it, if not by its line. */
  place?: string;
  sheet?: string;
}

export interface Grid {
  /** One for each column, and empty where it has none. */
  headings: string[];
  rows: Row[];
  /** Its writer gave the headings, so a column that has none is an aside. */
  headed?: boolean;
}

/** In a workbook's text, this comes before a sheet's name, and that after a cell that is merged with the one above. */
export const SHEET = '# Sheet: ';
export const MERGED = ' 〃';

const MAX_ROWS = 5000;
const MAX_COLUMNS = 100;
const MAX_TITLE_LINES = 50;
/** The last is for columns that are lined up by hand. */
const DELIMITERS = [',', ';', '\t', '|', '  '];

type IsHeader = (cells: readonly string[]) => boolean;

/** The grid under the first header, which also tells the delimiter. Whatever is above it is a title. */
export function gridUnderHeader(text: string, isHeader: IsHeader): Grid | undefined {
  const lines = linesOf(text);
  const top = lines.flatMap((line, index) => (/\p{L}/u.test(line) ? [index] : [])).slice(0, MAX_TITLE_LINES);
  for (const index of top) {
    const splits = DELIMITERS.map((mark) => ({ mark, cells: (lines[index] ?? '').split(mark, MAX_COLUMNS) }));
    const found = splits.find(({ cells }) => isHeader(cells.map(unstyled)));
    if (found) return joined(rowsOf(lines.fill('', 0, index), found.mark), isHeader);
  }
  return undefined;
}

/** A table on its side, with its headings down the first column. It is known by one of its lines. */
export function gridBesideHeader(text: string, isTelling: IsHeader): Grid | undefined {
  const lines = linesOf(text);
  const top = lines.filter(Boolean).slice(0, MAX_TITLE_LINES);
  const mark = DELIMITERS.find((mark) =>
    top.some((line) => isTelling(line.split(mark, MAX_COLUMNS).map(unstyled).filter(Boolean))),
  );
  if (!mark) return undefined;
  const across = rowsOf(lines, mark).filter(({ cells }) => cells.slice(1).some(Boolean));
  const width = Math.max(0, ...across.map(({ cells }) => cells.length));
  checkColumns(Math.max(across.length, width - 1));
  const rows = Array.from({ length: width }, (_, index) => ({
    cells: across.map(({ cells }) => cells[index] ?? ''),
    line: across[0]?.line ?? 1,
    place: `Column ${index + 1}`,
  }));
  return { headings: rows.shift()?.cells ?? [], rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}

/** Reads a workbook's sheets as one text, and then gives each row its sheet and its number there. */
export function acrossSheets<Read extends Grid>(text: string, read: (text: string) => Read): Read {
  if (!text.startsWith(SHEET)) return read(text);
  const lines = splitLines(text);
  let [sheet, row, inCell] = ['', 0, false];
  const places = lines.map((line) => {
    if (line.startsWith(SHEET)) [sheet, row] = [line.slice(SHEET.length), 0];
    else if (!inCell) row++;
    if (line.split('"').length % 2 === 0) inCell = !inCell;
    return { sheet, row };
  });
  const grid = read(lines.map((line) => (line.startsWith(SHEET) ? '' : line)).join('\n'));
  const rows = grid.rows.map((each) => {
    const { sheet = '', row } = places[each.line - 1] ?? {};
    return { ...each, sheet, place: `${each.place ?? `Row ${row}`} of ${quoted(sheet)}` };
  });
  return { ...grid, rows };
}

/** Each way to split the text into rows of one width. Rows of one cell may come between them. */
export function bareGrids(text: string): Grid[] {
  const lines = linesOf(text);
  return DELIMITERS.filter((mark) => lines.some((line) => line.includes(mark))).flatMap((mark) => {
    const rows = rowsOf(lines, mark);
    const [width = 0, ...others] = new Set(rows.map(({ cells }) => cells.length).filter((length) => length > 1));
    return width > 0 && width <= MAX_COLUMNS && others.length === 0 ? { headings: Array(width).fill(''), rows } : [];
  });
}

export function checkRows(count: number): void {
  if (count > MAX_ROWS) throw new InputError(`this is too long: the limit is ${MAX_ROWS} rows`);
}

export function checkColumns(count: number): void {
  if (count > MAX_COLUMNS) throw new InputError(`this is too wide: the limit is ${MAX_COLUMNS} columns`);
}

function linesOf(text: string): string[] {
  const lines = splitLines(untabled(text)).map((line) => (isFence(line) || /^[-=:|+,;\s]*$/.test(line) ? '' : line));
  checkRows(lines.filter(Boolean).length);
  return lines;
}

function rowsOf(lines: readonly string[], delimiter: string): Row[] {
  const each = (split: (line: string) => Omit<Row, 'line'>): Row[] =>
    lines.flatMap((text, index) => (text ? { ...split(text), line: index + 1 } : []));
  const framed = lines.every((line) => !line.includes('|') || line.trim().startsWith('|'));
  const markdown = (line: string): string[] =>
    (framed ? line.trim().replace(/^\||(?<!\\)\|$/g, '') : line)
      .split(/(?<!\\)\|/)
      .map((cell) => unstyled(cell.replaceAll('\\|', '|').replace(/<br\s?\/?>/gi, ', ')));
  const alone = (line: string): Omit<Row, 'line'> =>
    records(line, delimiter)?.[0] ?? { cells: line.split(delimiter), fault: 'a quotation mark is never closed' };

  let rows: Row[];
  if (delimiter === '  ') rows = each(aligned(lines.find(Boolean) ?? ''));
  else if (delimiter === '|' && !lines.some((line) => /(?:^|\|)"/.test(line)))
    rows = each((line) => ({ cells: markdown(line) }));
  else rows = records(lines.join('\n'), delimiter) ?? each(alone);
  return rows
    .map((row) => ({
      ...row,
      cells: row.cells.map((cell) => cell.replace(MERGED, '').trim()),
      merged: row.cells.flatMap((cell, index) => (cell.endsWith(MERGED) ? index : [])),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A row with an empty cell has fewer than the `top` one, so each goes under the nearest of those. */
function aligned(top: string): (line: string) => Pick<Row, 'cells'> {
  const runsOf = (line: string): RegExpExecArray[] => [...line.matchAll(/[^ ]+(?: [^ ]+){0,200}/g)];
  const starts = runsOf(top)
    .slice(0, MAX_COLUMNS)
    .map(({ index }) => index);
  return (line) => {
    const runs = runsOf(line);
    if (runs.length >= starts.length) return { cells: runs.map(([text]) => text) };
    const cells: string[] = [];
    for (const { 0: text, index } of runs) {
      while ((starts[cells.length + 1] ?? Number.POSITIVE_INFINITY) <= index + 1) cells.push('');
      cells.push(text);
    }
    return { cells };
  };
}

/** Nothing, if a quotation mark that is left open would swallow the rows after it. */
function records(text: string, delimiter: string): Row[] | undefined {
  // Curly quotes round a whole cell are a word processor's doing, unless the file has straight ones of its own.
  const source = /(?:^|[,;\t|])"/m.test(text) ? text : text.replace(/(^|[,;\t|] ?)“([^“”\n,]*,[^“”\n]*)”/gm, '$1"$2"');
  const padded = !source.includes('""');
  const rows: Row[] = [];
  try {
    parse(
      source.replace(/([,;|]) +"/g, (found, mark) => (padded && mark === delimiter ? `${mark}"` : found)),
      {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        skip_empty_lines: true,
        on_record: (cells: string[], { lines }) => {
          rows.push({ cells, line: lines });
          return null;
        },
      },
    );
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
  return rows.some(({ cells }) => cells.some((cell) => cell.startsWith('"') && cell.includes('\n'))) ? undefined : rows;
}

/** Each further header, as on a workbook's next sheet, has its columns put under those of the same heading. */
function joined(rows: readonly Row[], isHeader: IsHeader): Grid {
  const headings: string[] = [];
  const known = new Map<string, number>();
  const placesOf = (cells: readonly string[]): number[] => {
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1).map(unstyled);
    checkColumns(filled.length);
    const keys = filled.map((cell) => bare(cell) || cell);
    return keys.map((key, index) => {
      const nth = `${keys.slice(0, index).filter((other) => other === key).length} ${key}`;
      if (!known.has(nth)) known.set(nth, headings.push(filled[index] ?? '') - 1);
      checkColumns(headings.length);
      return known.get(nth) ?? 0;
    });
  };

  const placed: { row: Row; places: number[] }[] = [];
  let places: number[] = [];
  let header: string[] | undefined;
  for (const [index, row] of rows.entries()) {
    const heads = index === 0 || isHeader(row.cells.slice(0, MAX_COLUMNS));
    const both = header && subdivided(header, row.cells, heads);
    if (both || heads) header = both ?? row.cells;
    else {
      if (header) places = placesOf(header);
      header = undefined;
      placed.push({ row, places });
    }
  }
  if (header) placesOf(header);
  return {
    headings,
    headed: true,
    rows: placed.map(({ row, places }) => {
      const cells = headings.map(() => '');
      for (const [index, place] of places.entries()) cells[place] = row.cells[index] ?? '';
      cells.push(...row.cells.slice(places.length, row.cells.findLastIndex(Boolean) + 1).slice(0, MAX_COLUMNS));
      return { ...row, cells, merged: (row.merged ?? []).flatMap((index) => places[index] ?? []) };
    }),
  };
}

/** The headings of a header in two rows, where the lower parts a wide heading into several: "Models" over "Painted" and "Owned". */
function subdivided(upper: readonly string[], lower: readonly string[], isHeader: boolean): string[] | undefined {
  const first = upper.findIndex(Boolean);
  const parts = lower.some((cell, index) => cell && lower[index + 1] && upper[index] && !upper[index + 1]);
  const named = lower[first] && lower[first] !== upper[first];
  if (!parts || (named && !isHeader) || lower.some((cell) => /^\d|\d\+/.test(cell))) return undefined;
  const length = Math.max(upper.findLastIndex(Boolean), lower.findLastIndex(Boolean)) + 1;
  checkColumns(length);
  return Array.from({ length }, (_, index) => lower[index] || upper[index] || '');
}
