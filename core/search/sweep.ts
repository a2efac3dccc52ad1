import type { Point } from '../map/geometry.ts';
import { ROUNDING, type CostField } from '../rules/cost-field.ts';
import type { Move } from '../rules/moves.ts';
import { grown } from './arrays.ts';
import * as layout from './layout.ts';
import type { Outline } from './outline.ts';
import type { Watch } from './watch.ts';

const { EAST, NO_MOVE, SOUTH, WEST } = layout;
/** In `listMoves`. North-east is 5, and north-west 7. */
const SOUTH_WEST = 4;
const SOUTH_EAST = 6;
/** Added to a move that goes down, these give that move or its opposite. */
const [DOWN, UP] = [0, 1];
/** Walls before each row and after the last, so that the inner loops need not look out for a row's ends. */
const PADDING = 2;
const [NO_FIRST, NO_LAST] = [2 ** 29, -(2 ** 29)];
const IMPROVEMENT = 1 + ROUNDING;
const STEEP = 1 + 1e-9;

/** An outline as it lies in memory. */
interface Sheet {
  readonly top: number;
  readonly firstRow: number;
  readonly endRow: number;
}

/**
 * The cheapest ways from one cell to all of a patch of the map, found by passing costs down and up its rows until
 * nothing improves. Where every cell has to be visited anyway, this is several times as fast as keeping a queue.
 */
export class Sweep {
  readonly #field: CostField;
  /** A diagonal's cost as a share of the two upright moves beside it. Infinity where it does not average those four cells. */
  readonly #diagonalShare: number;
  /** The moves from this one on are tried one by one. */
  readonly #firstOtherMove: number;
  readonly #sheets: Sheet[] = [];
  #sheet: Sheet = { top: 0, firstRow: 0, endRow: 0 };
  /** By row: the cell at x is number `#origins[row] + x`, for x from `#lefts[row]` to `#rights[row]`. */
  #origins = new Int32Array(64);
  #lefts = new Int32Array(64);
  #rights = new Int32Array(64);
  /** By 2 * row + `DOWN` or `UP`: the cells that have improved since the row was last passed on that way. */
  #freshFirsts = new Int32Array(128);
  #freshLasts = new Int32Array(128);
  /** By cell: half of what the cell costs; the cost from the start; the move into it. */
  #halves = new Float64Array(2048);
  #costs = new Float64Array(2048);
  #arrivals = new Uint8Array(2048);
  #cells = 0;

  constructor(field: CostField) {
    this.#field = field;
    const averagesFour = field.moves.length > 4 && field.rules.corners === 'never';
    this.#diagonalShare = averagesFour ? Math.SQRT1_2 : Infinity;
    this.#firstOtherMove = averagesFour ? 8 : 4;
  }

  get cells(): number {
    return this.#cells;
  }

  /** Reads a patch, to be searched from any number of cells. */
  cover(outline: Outline): this {
    this.#sheets.length = this.#cells = 0;
    this.#lay(outline, 0);
    return this;
  }

  from([x, y]: Point): this {
    const row = y - this.#sheet.top;
    this.#costs.fill(Infinity, 0, this.#cells + PADDING);
    this.#costs[this.#origins[row] + x] = 0;
    this.#arrivals[this.#origins[row] + x] = NO_MOVE;
    this.#admit(row, x, x);
    this.#spread();
    return this;
  }

  /** Carries the search on into a patch that overlaps the last. Ways may pass from that one to this, but not back. */
  extend(outline: Outline): void {
    const before = this.#sheet;
    const start = this.#cells;
    this.#lay(outline, before.endRow);
    const costs = this.#costs.fill(Infinity, start, this.#cells + PADDING);
    const { top, firstRow, endRow } = this.#sheet;
    const shift = before.firstRow - before.top + top - firstRow;
    for (let row = Math.max(firstRow, before.firstRow - shift); row < Math.min(endRow, before.endRow - shift); row++) {
      const first = Math.max(this.#lefts[row], this.#lefts[row + shift]);
      const last = Math.min(this.#rights[row], this.#rights[row + shift]);
      for (let x = first; x <= last; x++) {
        costs[this.#origins[row] + x] = costs[this.#origins[row + shift] + x];
        this.#arrivals[this.#origins[row] + x] = NO_MOVE;
      }
      if (first <= last) this.#admit(row, first, last);
    }
    this.#spread();
  }

  /** Infinity for a cell that cannot be reached within the last patch, or is not in it. */
  costTo([x, y]: Point): number {
    return this.#costs[this.#cellAt(x, y - this.#sheet.top + this.#sheet.firstRow)];
  }

  /** The ends and turns of the way to a cell of the last patch. */
  pathTo([x, y]: Point): Point[] {
    const { moves } = this.#field;
    const points: Point[] = [];
    let heading = NO_MOVE;
    for (let index = this.#sheets.length - 1; index >= 0; index--) {
      const shift = this.#sheets[index].firstRow - this.#sheets[index].top;
      for (let arrival; (arrival = this.#arrivals[this.#origins[y + shift] + x]) !== NO_MOVE; heading = arrival) {
        if (arrival !== heading) points.push([x, y]);
        x -= moves[arrival].dx;
        y -= moves[arrival].dy;
      }
    }
    points.push([x, y]);
    return points.toReversed();
  }

  /** Tells a watch of every cell that was reached in the last patch. */
  report(watch: Watch): void {
    const costs = this.#costs;
    const { top, firstRow, endRow } = this.#sheet;
    for (let row = firstRow; row < endRow; row++) {
      const origin = this.#origins[row];
      for (let x = this.#lefts[row], right = this.#rights[row]; x <= right; x++)
        if (costs[origin + x] < Infinity) watch.expand(x, top + row - firstRow);
    }
  }

  /** Outside the sheet, this is cell 0: a wall. */
  #cellAt(x: number, row: number): number {
    const { firstRow, endRow } = this.#sheet;
    const isInside = row >= firstRow && row < endRow && x >= this.#lefts[row] && x <= this.#rights[row];
    return isInside ? this.#origins[row] + x : 0;
  }

  #lay({ top, lefts, rights }: Outline, firstRow: number): void {
    const endRow = firstRow + lefts.length;
    this.#sheets.push((this.#sheet = { top, firstRow, endRow }));
    if (endRow > this.#origins.length) this.#growRows(endRow);
    for (let i = 0, row = firstRow; row < endRow; i++, row++) {
      const left = (this.#lefts[row] = lefts[i]);
      const right = (this.#rights[row] = rights[i]);
      const start = this.#cells + PADDING;
      this.#cells = start + right - left + 1;
      if (this.#cells + PADDING > this.#costs.length) this.#growCells(this.#cells + PADDING);
      this.#origins[row] = start - left;
      const halves = this.#halves;
      halves[start - 2] = halves[start - 1] = halves[this.#cells] = halves[this.#cells + 1] = Infinity;
      this.#field.readHalfCosts(top + i, left, right, halves, start - left);
    }
    this.#freshFirsts.fill(NO_FIRST, 2 * firstRow, 2 * endRow);
    this.#freshLasts.fill(NO_LAST, 2 * firstRow, 2 * endRow);
  }

  #spread(): void {
    const { firstRow, endRow } = this.#sheet;
    const lasts = this.#freshLasts;
    for (let hasMore = true; hasMore;) {
      for (let row = firstRow; row < endRow - 1; row++) if (lasts[2 * row + DOWN] !== NO_LAST) this.#passOn(row, DOWN);
      hasMore = false;
      for (let row = endRow - 1; row > firstRow; row--) {
        if (lasts[2 * row + UP] === NO_LAST) continue;
        this.#passOn(row, UP);
        hasMore = true;
      }
    }
    lasts[2 * endRow - 2 + DOWN] = lasts[2 * firstRow + UP] = NO_LAST;
    this.#freshFirsts[2 * endRow - 2 + DOWN] = this.#freshFirsts[2 * firstRow + UP] = NO_FIRST;
  }

  #passOn(row: number, way: number): void {
    const first = this.#freshFirsts[2 * row + way];
    const last = this.#freshLasts[2 * row + way];
    this.#freshFirsts[2 * row + way] = NO_FIRST;
    this.#freshLasts[2 * row + way] = NO_LAST;
    const next = row + 1 - 2 * way;
    const start = Math.max(first - 1, this.#lefts[next]);
    const end = Math.min(last + 1, this.#rights[next]);
    if (start <= end) this.#pull(next, way, start, end);
    if (this.#firstOtherMove < this.#field.moves.length) this.#passOnOthers(row, way, first, last);
  }

  /**
   * Gives each cell of a row the best of its three ways from the row before, as a window slides along:
   *
   *      costBehind   costAbove   costAhead
   *          |     \      |      /     |
   *       behind       upright       ahead        what each upright move costs
   *          |        \   |   /        |
   *      lastCost        cost
   */
  #pull(row: number, way: number, start: number, end: number): void {
    const halves = this.#halves;
    const costs = this.#costs;
    const arrivals = this.#arrivals;
    const share = this.#diagonalShare;
    const origin = this.#origins[row];
    const above = this.#origins[row - 1 + 2 * way] - origin;
    let at = origin + start;
    let lastHalf = halves[at - 1];
    let half = halves[at];
    let behind = halves[at + above - 1] + lastHalf;
    let upright = halves[at + above] + half;
    let costBehind = costs[at + above - 1];
    let costAbove = costs[at + above];
    let lastCost = costs[at - 1];
    // The cells that improved, and those that could improve their neighbours in the row.
    let first = NO_FIRST;
    let last = NO_LAST;
    let firstSteep = NO_FIRST;
    let lastSteep = NO_LAST;
    // Going to a row and straight back pays only where it differs from the one before.
    let differs = this.#field.moves.length > this.#firstOtherMove;
    for (const stop = origin + end; at <= stop; at++) {
      const nextHalf = halves[at + 1];
      const ahead = halves[at + above + 1] + nextHalf;
      const costAhead = costs[at + above + 1];
      let cost = costs[at];
      if (upright < Infinity) {
        if (upright !== half + half) differs = true;
        let best = costAbove + upright;
        let arrival = SOUTH + way;
        const eastwards = costBehind + (behind + upright) * share;
        if (eastwards * IMPROVEMENT < best) {
          best = eastwards;
          arrival = SOUTH_EAST - way;
        }
        const westwards = costAhead + (upright + ahead) * share;
        if (westwards * IMPROVEMENT < best) {
          best = westwards;
          arrival = SOUTH_WEST + 3 * way;
        }
        if (best * IMPROVEMENT < cost) {
          costs[at] = cost = best;
          arrivals[at] = arrival;
          if (last === NO_LAST) first = at;
          last = at;
        }
      }
      if (Math.abs(cost - lastCost) > (half + lastHalf) * STEEP) {
        if (lastSteep === NO_LAST) firstSteep = at - 1;
        lastSteep = at;
      }
      lastCost = cost;
      lastHalf = half;
      half = nextHalf;
      behind = upright;
      upright = ahead;
      costBehind = costAbove;
      costAbove = costAhead;
    }
    if (last === NO_LAST) return;
    this.#noteFresh(2 * row + way, first - origin, last - origin);
    if (differs) this.#noteFresh(2 * row + 1 - way, first - origin, last - origin);
    if (lastSteep !== NO_LAST) this.#level(row, firstSteep - origin, lastSteep - origin);
    if (Math.abs(costs[at] - lastCost) > (half + lastHalf) * STEEP) this.#level(row, end, end);
  }

  /** Takes costs east and west along a row, from some of its cells and for as long as that improves others. */
  #level(row: number, first: number, last: number): void {
    const halves = this.#halves;
    const costs = this.#costs;
    const arrivals = this.#arrivals;
    const origin = this.#origins[row];
    let low = NO_FIRST;
    let high = NO_LAST;
    for (let at = origin + first, stop = origin + last; at <= stop || at === high; at++) {
      const cost = costs[at] + halves[at] + halves[at + 1];
      if (cost * IMPROVEMENT >= costs[at + 1]) continue;
      costs[at + 1] = cost;
      arrivals[at + 1] = EAST;
      if (high === NO_LAST) low = at + 1;
      high = at + 1;
    }
    for (let at = origin + last, stop = origin + first; at >= stop || at === low; at--) {
      const cost = costs[at] + halves[at] + halves[at - 1];
      if (cost * IMPROVEMENT >= costs[at - 1]) continue;
      costs[at - 1] = cost;
      arrivals[at - 1] = WEST;
      if (at - 1 < low) low = at - 1;
      if (at - 1 > high) high = at - 1;
    }
    if (high !== NO_LAST) this.#noteBothWays(row, low - origin, high - origin);
  }

  /** Some cells of a row have improved by other means than `#pull`. */
  #admit(row: number, first: number, last: number): void {
    this.#noteBothWays(row, first, last);
    this.#level(row, first, last);
  }

  #noteBothWays(row: number, first: number, last: number): void {
    this.#noteFresh(2 * row + DOWN, first, last);
    this.#noteFresh(2 * row + UP, first, last);
  }

  #noteFresh(at: number, first: number, last: number): void {
    if (first < this.#freshFirsts[at]) this.#freshFirsts[at] = first;
    if (last > this.#freshLasts[at]) this.#freshLasts[at] = last;
  }

  #passOnOthers(row: number, way: number, freshFirst: number, freshLast: number): void {
    const { moves, cheapest } = this.#field;
    const costs = this.#costs;
    for (let index = this.#firstOtherMove + way; index < moves.length; index += 2) {
      const move = moves[index];
      const next = row + move.dy;
      if (next < this.#sheet.firstRow || next >= this.#sheet.endRow) continue;
      const to = this.#origins[next] + move.dx;
      const end = Math.min(freshLast, this.#rights[next] - move.dx);
      let first = NO_FIRST;
      let last = NO_LAST;
      for (let x = Math.max(freshFirst, this.#lefts[next] - move.dx); x <= end; x++) {
        const before = costs[this.#origins[row] + x];
        if ((before + move.length * cheapest) * IMPROVEMENT >= costs[to + x]) continue;
        const cost = before + this.#moveCost(x, row, move);
        if (cost * IMPROVEMENT >= costs[to + x]) continue;
        costs[to + x] = cost;
        this.#arrivals[to + x] = index;
        last = x + move.dx;
        first = Math.min(first, last);
      }
      if (last !== NO_LAST) this.#admit(next, first, last);
    }
  }

  #moveCost(x: number, row: number, { length, touched, gates }: Move): number {
    const halves = this.#halves;
    let sum = 0;
    for (const cell of touched) sum += halves[this.#cellAt(x + cell[0], row + cell[1])];
    for (const gate of gates) {
      if (gate.every((cell) => halves[this.#cellAt(x + cell[0], row + cell[1])] === Infinity)) return Infinity;
    }
    return (2 * sum * length) / touched.length;
  }

  #growRows(rows: number): void {
    this.#origins = grown(this.#origins, rows);
    this.#lefts = grown(this.#lefts, rows);
    this.#rights = grown(this.#rights, rows);
    this.#freshFirsts = grown(this.#freshFirsts, 2 * rows);
    this.#freshLasts = grown(this.#freshLasts, 2 * rows);
  }

  #growCells(cells: number): void {
    this.#halves = grown(this.#halves, cells);
    this.#costs = grown(this.#costs, cells);
    this.#arrivals = grown(this.#arrivals, cells);
  }
}
