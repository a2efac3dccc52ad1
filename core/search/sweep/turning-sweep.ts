import type { Point } from '../../map/geometry.ts';
import { TOLERANCE, type CostField } from '../../rules/cost-field.ts';
import { extendLine } from '../../rules/line-cost.ts';
import { MAX_REACH } from '../../rules/moves.ts';
import * as layout from '../layout.ts';
import * as ranges from './ranges.ts';
import { Sheets, type Sheet } from './sheets.ts';
import type { SearchWatch } from '../watch.ts';

const { EAST, IMPROVEMENT, NO_MOVE, WEST } = layout;
const { NO_FIRST, NO_LAST } = ranges;
/** Enough rows to look back over the longest move. */
const KEPT_ROWS = MAX_REACH + 1;

/** In rows. */
const SLIGHT_DETOUR = 16;
/** A search gives up on a maze after trying each move into each cell so many times. */
const MAX_VISITS_A_CELL = 2;

/**
 * A sweep for rules with a turn cost. A route is then a chain of straight runs, each of which costs a turn. A cell
 * keeps only its least cost, and a pass over the rows carries the best run along every line that it crosses.
 */
export class TurningSweep {
  readonly sheets: Sheets;
  readonly #field: CostField;
  /** By 2 * row + way (0 is down, 1 up): the cells that have improved since runs last left that row that way. */
  readonly #fresh = new ranges.Ranges();
  /**
   * A *slot* is one move and one of the last few rows. It has the cost of the best run into each cell of that row,
   * Infinity outside its range in `#live`. The slots of move 0 hold only a range: the cells where runs may start.
   */
  #runs = new Float64Array(0);
  readonly #live = new ranges.Ranges();
  #width = 0;
  /** Cells, once for each move into them. */
  #visits = 0;
  /** The cells that have improved in the present row. */
  #first = 0;
  #last = 0;

  constructor(field: CostField) {
    this.#field = field;
    this.sheets = new Sheets(field);
  }

  /**
   * Searches the last sheet from the start of a line through it, and from what it shares with the one before. Says
   * whether it has reached the line's end for no more than `allowance` beyond the cost of its start.
   */
  cross(line: readonly Point[], allowance: number, watch: SearchWatch): boolean {
    const [from, to] = [line[0], line[line.length - 1]];
    const rowsPassed = line.reduce((sum, [, y], i) => sum + Math.abs(y - (line[i - 1] ?? from)[1]), 0);
    // Where the line turns back, a better route is likely to as well.
    const isThorough = rowsPassed > Math.abs(to[1] - from[1]) + SLIGHT_DETOUR;
    const { sheets } = this;
    const sheet = sheets.open(from);
    const { top, firstRow, endRow } = sheet;
    const cells = this.#begin(sheet);
    const bound = (sheets.costTo(from) + this.#field.rules.turnCost + allowance) * (1 + TOLERANCE);
    const goalRow = to[1] - top + firstRow;
    // It starts backwards, which is soon over, since a route may have to leave its start that way.
    for (let way = +(to[1] >= from[1]), idle = 0; idle < 2; way ^= 1) {
      // Likewise, the last pass comes back only as far as the goal.
      const isLast =
        (!isThorough && sheets.costTo(to) <= bound) ||
        this.#visits > MAX_VISITS_A_CELL * this.#field.moves.length * cells;
      const visits = this.#visits;
      this.#pass(sheet, way, isLast ? goalRow : way === 0 ? endRow - 1 : firstRow);
      watch.task.checkpoint();
      idle = isLast ? 2 : this.#visits === visits ? idle + 1 : 0;
    }
    return sheets.costTo(to) <= bound;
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

  /** Returns the number of the sheet's cells. */
  #begin({ firstRow, endRow }: Sheet): number {
    const { costs, origins, lefts, rights } = this.sheets;
    this.#fresh.reset(2 * firstRow, 2 * endRow);
    this.#width = this.#visits = 0;
    for (let row = firstRow; row < endRow; row++) {
      this.#width = Math.max(this.#width, rights[row] - lefts[row] + 1);
      let [first, last] = [lefts[row], rights[row]];
      while (first <= last && costs[origins[row] + first] === Infinity) first++;
      while (first <= last && costs[origins[row] + last] === Infinity) last--;
      if (first <= last) this.#admit(row, first, last);
    }
    const room = (this.#field.moves.length / 2) * KEPT_ROWS * this.#width;
    if (room > this.#runs.length) this.#runs = new Float64Array(room);
    return this.sheets.cells - origins[firstRow] - lefts[firstRow];
  }

  /** Even moves go down, and odd ones up. */
  #pass(sheet: Sheet, way: number, lastRow: number): void {
    const { moves } = this.#field;
    const fresh = this.#fresh;
    const live = this.#live;
    const slots = (moves.length / 2) * KEPT_ROWS;
    live.reset(0, slots);
    this.#runs.fill(Infinity, 0, slots * this.#width);
    const step = 1 - 2 * way;
    for (
      let row = way === 0 ? sheet.firstRow : sheet.endRow - 1, quiet = KEPT_ROWS;
      row !== lastRow + step;
      row += step
    ) {
      if (quiet >= KEPT_ROWS && fresh.lasts[2 * row + way] === NO_LAST) continue;
      const visits = this.#visits;
      this.#first = NO_FIRST;
      this.#last = NO_LAST;
      for (let move = 2 + way; move < moves.length; move += 2) this.#arrive(sheet, row, move);
      if (this.#last !== NO_LAST) this.#admit(row, this.#first, this.#last);
      live.firsts[row % KEPT_ROWS] = fresh.firsts[2 * row + way];
      live.lasts[row % KEPT_ROWS] = fresh.lasts[2 * row + way];
      quiet = this.#visits > visits || fresh.lasts[2 * row + way] !== NO_LAST ? 0 : quiet + 1;
      fresh.empty(2 * row + way);
    }
  }

  /** Takes the runs of one move on into a row. */
  #arrive(sheet: Sheet, row: number, move: number): void {
    const { sheets } = this;
    const { costs, arrivals, origins, lefts } = sheets;
    const { dx, dy } = this.#field.moves[move];
    const { turnCost } = this.#field.rules;
    const runs = this.#runs;
    const live = this.#live;
    const slot = (move >> 1) * KEPT_ROWS + (row % KEPT_ROWS);
    // The range of a slot counts from the start of its row.
    for (let at = live.firsts[slot]; at <= live.lasts[slot]; at++) runs[slot * this.#width + at] = Infinity;
    live.empty(slot);
    // A move costs the same as its opposite, which starts in this row.
    sheets.choose(sheet, row, move ^ 1);
    if (sheets.first > sheets.last) return;

    const slotBefore = (move >> 1) * KEPT_ROWS + ((row - dy) % KEPT_ROWS);
    const firstStart = live.firsts[(row - dy) % KEPT_ROWS] + dx;
    const lastStart = live.lasts[(row - dy) % KEPT_ROWS] + dx;
    const leftBefore = lefts[row - dy] + dx;
    const start = Math.max(sheets.first, Math.min(firstStart, live.firsts[slotBefore] + leftBefore));
    const end = Math.min(sheets.last, Math.max(lastStart, live.lasts[slotBefore] + leftBefore));
    if (start > end) return;
    const steps = sheets.moveCosts(start, end);
    const runsBefore = slotBefore * this.#width - leftBefore;
    const runsHere = slot * this.#width - lefts[row];
    const before = origins[row - dy] - dx;
    const here = origins[row];
    let firstLive = NO_FIRST;
    let lastLive = NO_LAST;
    let first = this.#first;
    let last = this.#last;
    for (let x = start; x <= end; x++) {
      let cost = runs[runsBefore + x];
      if (x >= firstStart && x <= lastStart && costs[before + x] + turnCost < cost) cost = costs[before + x] + turnCost;
      cost += steps[x - start];
      // A run that starts in this cell would do as well.
      if (cost >= costs[here + x] + turnCost) continue;
      runs[runsHere + x] = cost;
      if (lastLive === NO_LAST) firstLive = x;
      lastLive = x;
      if (cost * IMPROVEMENT >= costs[here + x]) continue;
      costs[here + x] = cost;
      arrivals[here + x] = move;
      if (x < first) first = x;
      if (x > last) last = x;
    }
    this.#first = first;
    this.#last = last;
    if (lastLive !== NO_LAST) live.add(slot, firstLive - lefts[row], lastLive - lefts[row]);
    this.#visits += end - start + 1;
  }

  /** Takes runs east and west from cells that have improved, and notes all as fresh. */
  #admit(row: number, first: number, last: number): void {
    const east = this.#level(row, EAST, first, last);
    const west = this.#level(row, WEST, last, first);
    this.#fresh.add(2 * row, west, east);
    this.#fresh.add(2 * row + 1, west, east);
  }

  /** Runs start from `from` to `to`. Returns the furthest cell that improved, or else `to`. */
  #level(row: number, move: number, from: number, to: number): number {
    const { costs, arrivals, halves, origins } = this.sheets;
    const { turnCost } = this.#field.rules;
    const dx = move === EAST ? 1 : -1;
    let furthest = origins[row] + to;
    let run = Infinity;
    for (
      let at = origins[row] + from, starts = (to - from) * dx;
      starts >= 0 || run < costs[at] + turnCost;
      at += dx, starts--
    ) {
      const turning = costs[at] + turnCost;
      run = (run < turning ? run : turning) + halves[at] + halves[at + dx];
      if (run * IMPROVEMENT >= costs[at + dx]) continue;
      costs[at + dx] = run;
      arrivals[at + dx] = move;
      if (starts <= 0) furthest = at + dx;
    }
    return furthest - origins[row];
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
      best = Math.min(best, start + run);
      // The longest of those as cheap, as long as rounding has not made its start dearer than its end.
      if (steps === 1 || (start < own && start + run <= best * (1 + TOLERANCE))) length = steps;
    }
    return length;
  }
}
