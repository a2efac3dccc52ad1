import type { Point } from '../../map/geometry.ts';
import { ROUNDING, TOLERANCE, type CostField } from '../../rules/cost-field.ts';
import { extendLine } from '../../rules/line-cost.ts';
import { MAX_REACH } from '../../rules/moves.ts';
import * as layout from '../layout.ts';
import { Sheets, type Sheet } from './sheets.ts';
import type { Watch } from '../watch.ts';

const { EAST, NO_MOVE, WEST } = layout;
const IMPROVEMENT = 1 + ROUNDING;
/** Enough rows to look back over the longest move; a power of two. */
const KEPT_ROWS = MAX_REACH + 1;

/**
 * A sweep for rules with a turn cost. A route is then a chain of straight runs, each of which costs a turn. A cell
 * keeps only its least cost, and a pass over the rows carries the best run along every line that it crosses.
 */
export class TurningSweep {
  readonly sheets: Sheets;
  readonly #field: CostField;
  /** By move, row (of the last few) and place in the row: the cost of the best run that ends there. */
  #runs = new Float64Array(0);
  #width = 0;

  constructor(field: CostField) {
    this.#field = field;
    this.sheets = new Sheets(field);
  }

  /**
   * Searches the last sheet from `from` and what it shares with the one before, until `to` is reached for no more
   * than `allowance` beyond the cost of `from`. One pass that way is usually enough.
   */
  cross(from: Point, to: Point, allowance: number, watch: Watch): void {
    const { sheets } = this;
    const sheet = sheets.open(from);
    let widest = 0;
    for (let row = sheet.firstRow; row < sheet.endRow; row++)
      widest = Math.max(widest, sheets.rights[row] - sheets.lefts[row] + 1);
    this.#width = widest;
    const room = (this.#field.moves.length / 2) * KEPT_ROWS * widest;
    if (room > this.#runs.length) this.#runs = new Float64Array(room);

    const bound = (sheets.costTo(from) + this.#field.rules.turnCost + allowance) * (1 + TOLERANCE);
    for (let way = +(to[1] < from[1]), idle = 0; idle < 2; way ^= 1) {
      idle = this.#pass(sheet, way, watch) ? 0 : idle + 1;
      if (sheets.costTo(to) <= bound) return;
    }
  }

  /** The ends and turns of the way to a cell of the last sheet. */
  pathTo([x, y]: Point): Point[] {
    const { all, origins, arrivals } = this.sheets;
    const points: Point[] = [[x, y]];
    for (const sheet of all.toReversed()) {
      const shift = sheet.firstRow - sheet.top;
      for (let move; (move = arrivals[origins[y + shift] + x]) !== NO_MOVE;) {
        const steps = this.#runLength(sheet, x, y + shift, move);
        x -= steps * this.#field.moves[move].dx;
        y -= steps * this.#field.moves[move].dy;
        extendLine(points, [x, y]);
      }
    }
    return points.toReversed();
  }

  /** Even moves go down, and odd ones up. Says whether anything improved. */
  #pass(sheet: Sheet, way: number, watch: Watch): boolean {
    const { moves } = this.#field;
    const { firstRow, endRow } = sheet;
    this.#runs.fill(Infinity);
    let improved = 0;
    for (let n = 0; n < endRow - firstRow; n++) {
      const row = way === 0 ? firstRow + n : endRow - 1 - n;
      for (let move = 2 + way; move < moves.length; move += 2) improved |= this.#arrive(sheet, row, move);
      improved |= this.#level(row, EAST, 1) | this.#level(row, WEST, -1);
      if (n % 64 === 0) watch.task.checkpoint();
    }
    return improved !== 0;
  }

  /** Takes the runs of one move on into a row. */
  #arrive(sheet: Sheet, row: number, move: number): number {
    const { sheets } = this;
    const { costs, arrivals, origins, lefts, rights } = sheets;
    const { dx, dy } = this.#field.moves[move];
    const { turnCost } = this.#field.rules;
    const runs = this.#runs;
    const runsOf = (move >> 1) * KEPT_ROWS;
    const runsHere = (runsOf + (row % KEPT_ROWS)) * this.#width - lefts[row];
    // A move costs the same as its opposite, which starts in this row.
    sheets.choose(sheet, row, move ^ 1);
    const { first, last } = sheets;
    for (let x = lefts[row]; x <= rights[row] && x < first; x++) runs[runsHere + x] = Infinity;
    for (let x = rights[row]; x >= lefts[row] && x > last; x--) runs[runsHere + x] = Infinity;
    if (first > last) return 0;
    const runsBefore = (runsOf + ((row - dy) % KEPT_ROWS)) * this.#width - lefts[row - dy] - dx;
    const before = origins[row - dy] - dx;
    const here = origins[row];
    let improved = 0;
    for (let x = first; x <= last; x++) {
      const turning = costs[before + x] + turnCost;
      const straight = runs[runsBefore + x];
      const cost = (straight < turning ? straight : turning) + sheets.moveCost(x);
      runs[runsHere + x] = cost;
      if (cost * IMPROVEMENT >= costs[here + x]) continue;
      costs[here + x] = cost;
      arrivals[here + x] = move;
      improved = 1;
    }
    return improved;
  }

  #level(row: number, move: number, dx: number): number {
    const { costs, arrivals, halves, origins, lefts, rights } = this.sheets;
    const { turnCost } = this.#field.rules;
    const end = origins[row] + (dx > 0 ? rights[row] : lefts[row]);
    let run = Infinity;
    let improved = 0;
    for (let at = origins[row] + (dx > 0 ? lefts[row] : rights[row]); at !== end; at += dx) {
      const turning = costs[at] + turnCost;
      run = (run < turning ? run : turning) + halves[at] + halves[at + dx];
      if (run * IMPROVEMENT >= costs[at + dx]) continue;
      costs[at + dx] = run;
      arrivals[at + dx] = move;
      improved = 1;
    }
    return improved;
  }

  /** How many moves back the cheapest run into a cell starts. */
  #runLength(sheet: Sheet, x: number, row: number, move: number): number {
    const { sheets } = this;
    const { dx, dy } = this.#field.moves[move];
    const own = sheets.costs[sheets.origins[row] + x];
    let best = Infinity;
    let length = 0;
    for (let steps = 1, run = 0; (run += sheets.costOfMove(sheet, x, row, move ^ 1)) < Infinity; steps++) {
      x -= dx;
      row -= dy;
      const start = sheets.costs[sheets.origins[row] + x];
      // No run that came this far back so dearly was the cheapest.
      if (start + run > own * (1 + TOLERANCE)) break;
      if (start + run < best) [best, length] = [start + run, steps];
    }
    return length;
  }
}
