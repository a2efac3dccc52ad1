// A CSV file with a number for each cell.
import { createMap, DEFAULT_RULES, terrainCosts, type GridMap } from '../../map/grid-map.ts';
import type { Task } from '../../task.ts';
import type { Exported, Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, faultAt, quoted } from '../shared/faults.ts';
import { lostDetails, lostTerrains, terrainsInUse } from '../shared/losses.ts';
import { rowsOf } from '../shared/rows.ts';
import { csvNumber, csvNumberReader } from '../syntax/csv-numbers.ts';
import { csvSplitter, type CsvRow } from '../syntax/csv.ts';
import { textLines, textParts } from '../syntax/text.ts';
import { costGrid, MOST_COSTS, remembering, surveyValues } from './cost-grid.ts';

/** Not 0: a grid of 0 and 1 is an occupancy grid, in which 0 is free. */
const BLOCKED = -1;
const NO_DATA = /^(nan|na|#?n\/a|null|\+?inf(inity)?|blocked)$/i;

export function readCsvGrid({ bytes }: Source, options: ImportOptions, task: Task): Imported {
  const delimiter = delimiterOf(bytes);
  const skipped = new Set<number>();
  const rows = (): Iterable<number[]> => valueRows(bytes, delimiter, skipped);
  const { grid, terrains, classes, notes } = costGrid(rows, surveyValues(rows, task), options, task);
  if (skipped.size > 0) notes.push(`Headings are left out, down to line ${[...skipped].at(-1)}.`);
  const map = createMap(grid, { terrains, cellSize: options.cellSize ?? 1 });
  return { map, format: 'CSV grid', choices: ['cellSize', 'assign'], classes, notes };
}

export function writeCsvGrid(map: GridMap, name: string, task: Task): Exported {
  checkCellCount(map.grid, 2 ** 28);
  const fields = Array.from(terrainCosts(map.terrains, DEFAULT_RULES), (cost) => `${cost < Infinity ? cost : BLOCKED}`);
  function* parts(): Generator<string> {
    const line = Array<string>(map.grid.width);
    for (const [row] of rowsOf(map.grid, task)) {
      for (let x = 0; x < row.length; x++) line[x] = fields[row[x]];
      yield `${line.join(',')}\n`;
    }
  }
  const used = terrainsInUse(map);
  const merged = used.filter((terrain) => used.find(({ cost }) => cost === terrain.cost) !== terrain);
  const notes = [
    `A CSV grid holds each cell's cost, or ${BLOCKED} for blocked, but not the terrains' names and colours.`,
    ...lostTerrains(merged, 'These cannot be told from another terrain of the same cost'),
    ...lostTerrains(used.slice(MOST_COSTS), `Past ${MOST_COSTS} costs, reading it back groups them, on account of`),
    ...lostDetails(map),
  ];
  return { files: [{ name, parts: parts() }], notes };
}

function isValue(field: string, delimiter: string): boolean {
  return NO_DATA.test(field) || !Number.isNaN(csvNumber(field, delimiter));
}

/** From the first line of numbers. A comma comes last, since beside another separator it is a decimal comma. */
function delimiterOf(bytes: Uint8Array): string {
  for (const [text] of textLines(bytes)) {
    const [first = ''] = /[^"\s,;|]+/.exec(text) ?? [];
    if (isValue(first, ',')) return [';', '\t', '|'].find((it) => text.includes(it)) ?? ',';
  }
  return ',';
}

function* csvRows(bytes: Uint8Array, delimiter: string): Generator<CsvRow> {
  const split = csvSplitter(delimiter);
  for (const part of textParts(bytes)) yield* split(part, false);
  yield* split('', true);
}

function* allFields(bytes: Uint8Array, delimiter: string): Generator<string> {
  for (const { fields } of csvRows(bytes, delimiter)) yield* fields;
}

function* valueRows(bytes: Uint8Array, delimiter: string, skipped: Set<number>): Generator<number[]> {
  let columns: { first: number; end: number } | undefined;
  let labels = 0;
  const parse = remembering(csvNumberReader(delimiter, () => allFields(bytes, delimiter)));
  for (const { fields, line } of csvRows(bytes, delimiter)) {
    const end = fields.findLastIndex(Boolean) + 1;
    if (!columns) {
      // A data frame is saved under its columns' numbers. If the corner is empty, its rows' numbers stand beside it.
      const corner = Number(fields[0] === '' && fields[1] !== '');
      const isNumbering = end > 3 - corner && fields.slice(corner, end).every((field, at) => field === String(at));
      if (isNumbering || !fields.some((field) => isValue(field, delimiter))) {
        labels = corner;
        skipped.add(line);
        continue;
      }
      columns = { first: Math.max(labels, fields.findIndex(Boolean)), end };
    }
    const { first } = columns;
    if (end !== columns.end || fields.slice(labels, first).some(Boolean)) {
      throw faultAt(line, `the row has ${end - first} values, but the first has ${columns.end - first}`);
    }
    yield fields.slice(first, end).map((field, x) => {
      const value = parse(field, line);
      if (!Number.isNaN(value) || NO_DATA.test(field)) return value;
      throw faultAt(line, `column ${first + x + 1} is ${field ? quoted(field) : 'empty'}, but a grid holds numbers`);
    });
  }
}
