// Finds named columns in a CSV file as people save it: any separator, any letter case, a title above the header.
import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import { faultAt, quoted } from '../shared/faults.ts';
import { csvNumber, csvNumberReader } from '../syntax/csv-numbers.ts';
import { csvSplitter, DELIMITERS, type CsvRow } from '../syntax/csv.ts';

/** How many rows may stand above the header. */
const LONGEST_TITLE = 50;
const SYNONYMS: Record<string, string> = { longitude: 'lon', lng: 'lon', long: 'lon', latitude: 'lat' };

export class TableReader<Layout extends { readonly columns: readonly string[] }> {
  /** The first of the layouts offered whose columns the header has. */
  readonly layout: Layout;
  readonly #delimiter: string;
  readonly #header: string[];
  readonly #split: (text: string, isLast: boolean) => CsvRow[];
  #pastHeader = false;
  #latestRows: CsvRow[] = [];

  /** `start` is enough of the file to hold its header. */
  constructor(start: string, layouts: readonly Layout[]) {
    for (const delimiter of DELIMITERS) {
      for (const fields of Papa.parse<string[]>(start, { delimiter, preview: LONGEST_TITLE }).data) {
        const header = fields.map(columnKey);
        const layout = layouts.find(({ columns }) => columns.every((name) => header.includes(columnKey(name))));
        if (!layout) continue;
        const twice = layout.columns.find((name) => header.filter((key) => key === columnKey(name)).length > 1);
        if (twice) throw new InputError(`the header has two columns named ${twice}`);
        [this.layout, this.#delimiter, this.#header, this.#split] = [layout, delimiter, header, csvSplitter(delimiter)];
        return;
      }
    }
    throw new InputError(`there is no header with the columns ${layouts[0].columns.join(',')}`);
  }

  /** The rows under the header that this piece of text completes. */
  rows(text: string, isLast: boolean): CsvRow[] {
    this.#latestRows = this.#split(text, isLast).filter(({ fields, line }) => {
      // Files that were joined together repeat their header.
      if (
        columnKey(fields[0]) === this.#header[0] &&
        this.#header.every((key, i) => key === columnKey(fields[i] ?? ''))
      ) {
        this.#pastHeader = true;
        return false;
      }
      if (this.#pastHeader && fields.slice(this.#header.length).some(Boolean)) {
        throw faultAt(line, `the row has ${fields.length} fields, but the header has ${this.#header.length}`);
      }
      return this.#pastHeader;
    });
    return this.#latestRows;
  }

  /** Gives a column's text in any row; empty if there is none. */
  text(column: string): (row: CsvRow) => string {
    const index = this.#header.indexOf(columnKey(column));
    return ({ fields }) => fields[index] ?? '';
  }

  number(column: string, kind: 'whole' | 'degrees' | 'any'): (row: CsvRow) => number {
    const textOf = this.text(column);
    const inContext = csvNumberReader(this.#delimiter, () =>
      this.layout.columns.flatMap((name) => this.#latestRows.map(this.text(name))),
    );
    return (row) => {
      const text = textOf(row);
      const value = kind === 'any' ? inContext(text, row.line) : csvNumber(text, this.#delimiter);
      if (kind === 'whole' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
        throw faultAt(row.line, `${column} is ${quoted(text)}: write a cell's number with no point or comma in it`);
      }
      if (kind === 'whole' ? Number.isSafeInteger(value) : Number.isFinite(value)) return value;
      const wanted = kind === 'whole' ? 'a whole number' : 'a number';
      throw faultAt(row.line, text ? `${column} is ${quoted(text)}, not ${wanted}` : `${column} is missing`);
    };
  }
}

/** `From X`, `from-x` and `fromX` are all `from_x`. */
function columnKey(name: string): string {
  const letters = name.toLowerCase().replaceAll(/[\s_.\-"\uFEFF]/g, '');
  return letters.replace(/(longitude|lng|long|latitude)$/, (word) => SYNONYMS[word]);
}
