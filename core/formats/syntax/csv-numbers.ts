// `1.200` is 1.2 to half of the world's spreadsheets, and 1200 to the other half.
import { faultAt, quoted } from '../shared/faults.ts';
import { decimal } from './text.ts';

const MAYBE_THOUSANDS = /^[-+−]?[1-9]\d{0,2}([.,])\d{3}$/;

/** NaN if the field is no number. Where commas do not part the fields, one is a decimal comma. */
export function csvNumber(field: string, delimiter: string): number {
  return decimal((delimiter === ',' ? field : field.replace(',', '.')).replace('−', '-'));
}

/** As `csvNumber`, but a mark that may part thousands is read as the file's `otherFields` show, or refused. */
export function csvNumberReader(
  delimiter: string,
  otherFields: () => Iterable<string>,
): (field: string, line: number) => number {
  let decimalMarks: Set<string> | undefined;
  return (field, line) => {
    const value = csvNumber(field, delimiter);
    const mark = delimiter === ',' ? undefined : MAYBE_THOUSANDS.exec(field)?.[1];
    if (!mark) return value;
    decimalMarks ??= decimalMarksIn(otherFields(), delimiter);
    const thousands = Math.round(value * 1000);
    if (decimalMarks.size === 1) return decimalMarks.has(mark) ? value : thousands;
    // Semicolons are what a spreadsheet saves where the comma is the decimal mark.
    if (decimalMarks.size === 0 && delimiter === ';' && mark === ',') return value;
    throw faultAt(line, `${quoted(field)} could be ${value} or ${thousands}: write ${field}0 or ${thousands}`);
  };
}

function decimalMarksIn(fields: Iterable<string>, delimiter: string): Set<string> {
  const marks = new Set<string>();
  for (const field of fields) {
    const mark = /[.,]/.exec(field)?.[0];
    if (mark && !MAYBE_THOUSANDS.test(field) && !Number.isNaN(csvNumber(field, delimiter))) marks.add(mark);
  }
  return marks;
}
