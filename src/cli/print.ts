import { stringify } from 'csv-stringify/sync';
import type { Estimate } from '../lab/statistics.ts';

export type Row = readonly (string | number)[];

export interface Format {
  json?: boolean;
  csv?: boolean;
}

/** One result in each form that it can be asked for. */
export interface Printable {
  json: unknown;
  /** Paragraphs, and tables whose first row is the header. */
  text: (string | Row[])[];
  /** Rows, or a file that is already written. */
  csv?: Row[] | string;
}

export function print(format: Format, { json, text, csv = [] }: Printable): void {
  if (format.json) console.log(JSON.stringify(json, null, 2));
  else if (format.csv) process.stdout.write(typeof csv === 'string' ? csv : stringify(csv, { escape_formulas: true }));
  else console.log(text.map((part) => (typeof part === 'string' ? printable(part) : aligned(part))).join('\n\n'));
}

/** "56.2% (53.1 to 59.3)" */
export function shareOf({ value, low, high }: Estimate): string {
  return `${exactly(value)} (${(low * 100).toFixed(1)} to ${(high * 100).toFixed(1)})`;
}

export function exactly(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

/** Users' text must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

function aligned(rows: Row[]): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const numeric = (column: number): boolean => typeof rows[1]?.[column] === 'number';
  return cells
    .map((row) =>
      row
        .map((cell, column) =>
          numeric(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0),
        )
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
