import type { CostMatrix, RouteResult } from '../../planner/types.ts';
import type { TableFormat } from '../schema.ts';
import { csvHeader, csvLines } from '../syntax/csv.ts';
import type { Query } from './queries.ts';

/** A batch's output is `header`, each `row` in order, then `footer`. Each brings its own line ends. */
export interface BatchWriter {
  readonly header: string;
  readonly row: (query: Query, result: RouteResult, index: number) => string;
  readonly footer: string;
}

const BATCH_COLUMNS = [
  'from_x',
  'from_y',
  'to_x',
  'to_y',
  'status',
  'cost',
  'length',
  'turns',
  'optimal',
  'algorithm',
  'expanded',
  'search_ms',
];

export function batchWriter(format: TableFormat): BatchWriter {
  const json = ({ from, to }: Query, result: RouteResult): string =>
    JSON.stringify({ ...result, trace: undefined, from, to });
  if (format === 'jsonl') return { header: '', row: (query, result) => `${json(query, result)}\n`, footer: '' };
  if (format === 'json') {
    return {
      header: '[',
      row: (query, result, index) => `${index ? ',' : ''}\n${json(query, result)}`,
      footer: '\n]\n',
    };
  }
  return {
    header: csvHeader(BATCH_COLUMNS, format),
    row({ from, to }: Query, { status, cost, length, turns, optimal, algorithm, stats }: RouteResult): string {
      const searchMs = Number(stats.searchMs.toFixed(4));
      return csvLines(
        [[...from, ...to, status, cost, length, turns, optimal, algorithm, stats.expanded, searchMs]],
        format,
      );
    },
    footer: '',
  };
}

/** In CSV, a row for each start and a column for each goal; no route is an empty field. */
export function writeMatrix(names: readonly string[], { costs, optimal }: CostMatrix, format: TableFormat): string {
  if (format === 'json' || format === 'jsonl') return `${JSON.stringify({ names, costs, optimal })}\n`;
  const rows = costs.map((row, from) => [names[from], ...row, optimal]);
  return csvHeader(['name', ...names, 'optimal'], format) + csvLines(rows, format);
}
