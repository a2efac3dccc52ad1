import type { Point } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import { touchedCells } from '../planner/steps.ts';
import type { RouteResult } from '../planner/types.ts';
import { checkCellCount } from './shared/faults.ts';
import { terrainsInUse } from './shared/losses.ts';
import { rowsOf, translate } from './shared/rows.ts';
import { drawLegend, GOAL, lineOfCodes, ROUTE, START } from './symbols/legend.ts';

const SEARCHED = '+';

/** The map as text, with the route as `*`, and the searched cells if the result has a trace. Lines bring their ends. */
export function* drawRouteText(map: GridMap, result: RouteResult, stops: readonly Point[]): Generator<string> {
  checkCellCount(map.grid, 2 ** 30);
  const { trace } = result;
  const { codes, lines } = drawLegend(terrainsInUse(map), trace ? [SEARCHED] : []);
  /** By row, then column. A later mark covers an earlier one. */
  const marks = new Map<number, Map<number, string>>();
  const mark = ([x, y]: Point, symbol: string): void => {
    marks.set(y, (marks.get(y) ?? new Map<number, string>()).set(x, symbol));
  };
  const expanded = trace?.expanded ?? [];
  for (let at = 0; at < expanded.length; at += 2) mark([expanded[at], expanded[at + 1]], SEARCHED);
  const searched = [...marks.values()].reduce((count, row) => count + row.size, 0);
  if (result.status === 'found') for (const cell of touchedCells(result.points)) mark(cell, ROUTE);
  mark(stops.at(-1)!, GOAL);
  mark(stops[0], START);

  const line = new Uint16Array(map.grid.width);
  for (const [row, y] of rowsOf(map.grid)) {
    translate(row, codes, line);
    for (const [x, symbol] of marks.get(y) ?? []) line[x] = symbol.charCodeAt(0);
    yield lineOfCodes(line);
  }
  yield `\n${summary(result)}\n`;
  if (trace) {
    yield `${SEARCHED} searched: ${counted(searched, 'cell')}${trace.truncated ? ', and more not shown' : ''}\n`;
  }
  yield* lines;
}

function summary(result: RouteResult): string {
  if (result.status !== 'found') return `No route: ${result.status}`;
  const [length, cost] = [result.length, result.cost].map((value) => Number(value.toPrecision(7)));
  const proof = result.optimal ? 'the cheapest' : 'not proven cheapest';
  return `Length ${length} m, cost ${cost}, ${counted(result.turns, 'turn')} (${result.algorithm}, ${proof})`;
}

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
