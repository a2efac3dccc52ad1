import Papa from 'papaparse';
import { faultAt } from '../shared/faults.ts';
import { lineEndFixer } from './text.ts';

export type CsvForm = 'csv' | 'spreadsheet';
export type CsvValue = string | number | boolean | null;

export interface CsvRow {
  /** Trimmed. */
  readonly fields: string[];
  readonly line: number;
}

export const DELIMITERS = [',', ';', '\t', '|'];
/** Text that a spreadsheet would run: it starts like a formula, and is more than a negative number. */
const FORMULA = /^(?!-\d+(,\d+)?(e[-+]\d+)?$)\s*[=+\-@]/;
const LONGEST_ROW = 1 << 24;

/** Spreadsheets take a file for UTF-8 only if it starts with a byte-order mark. */
export function csvHeader(columns: readonly string[], form: CsvForm): string {
  return (form === 'spreadsheet' ? '\uFEFF' : '') + csvLines([columns], form);
}

/** The spreadsheet form has semicolons and decimal commas, which most of Europe's spreadsheets expect. */
export function csvLines(rows: readonly (readonly CsvValue[])[], form: CsvForm): string {
  if (rows.length === 0) return '';
  if (form === 'csv') return `${Papa.unparse([...rows], { newline: '\n', escapeFormulae: FORMULA })}\n`;
  const local = rows.map((row) => row.map((it) => (typeof it === 'number' ? String(it).replace('.', ',') : it)));
  return `${Papa.unparse(local, { delimiter: ';', newline: '\r\n', escapeFormulae: FORMULA })}\r\n`;
}

/** Takes a file's text in pieces, and gives the rows that each completes. Empty rows are left out. */
export function csvSplitter(delimiter: string): (text: string, isLast: boolean) => CsvRow[] {
  const fixLineEnds = lineEndFixer();
  let [rest, nextLine] = ['', 1];
  return (text, isLast) => {
    const input = rest + fixLineEnds(text);
    const parser = new Papa.Parser({ delimiter, newline: '\n' });
    const { data, meta, errors } = parser.parse(input, 0, !isLast) as Papa.ParseResult<string[]>;
    rest = input.slice(meta.cursor);
    const hasQuotes = input.includes('"');
    const rows: CsvRow[] = [];
    for (const [index, raw] of data.entries()) {
      const line = nextLine;
      if (errors[0]?.row === index) throw faultAt(line, 'a quotation mark is out of place or never closed');
      nextLine += hasQuotes ? raw.join('').split('\n').length : 1;
      const fields = raw.map((field) => field.trim());
      if (fields.some(Boolean)) rows.push({ fields, line });
    }
    if (rest.length > LONGEST_ROW) throw faultAt(nextLine, 'the row is longer than 16 MB');
    return rows;
  };
}
