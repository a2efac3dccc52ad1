import type { Point } from '../map/geometry.ts';
import { ROUNDING, type CostField } from '../rules/cost-field.ts';
import { grown } from './arrays.ts';
import * as layout from './layout.ts';
import type { Outline } from './outline.ts';
import { PADDING, Sheets, type Sheet } from './sheets.ts';
import type { Watch } from './watch.ts';

const { EAST, NO_MOVE, SOUTH, WEST } = layout;
/** As `listMoves` numbers them. North-east is 5, and north-west 7. */
const SOUTH_WEST = 4;
const SOUTH_EAST = 6;
/** Even moves go down, and odd ones up. */
const DOWN = 0;
const UP = 1;
/** The ends of an empty range. */
const NO_FIRST = 2 ** 29;
const NO_LAST = -NO_FIRST;
const IMPROVEMENT = 1 + ROUNDING;
const STEEP = 1 + 1e-9;

/**
 * The cheapest ways from one cell to all of a patch of the map, found by passing costs down and up its rows until
 * nothing improves. Where every cell has to be visited anyway, this is several times as fast as keeping a queue.
 */
export class Sweep {
  readonly #field: CostField;
  /** A diagonal's cost as a share of the two upright moves beside it. Infinity unless it averages those four cells. */
  readonly #diagonalShare: number;
  /** `#pull` takes the moves before this one together. The others are tried one by one. */
  readonly #firstOtherMove: number;
  readonly #sheets: Sheets;
  #sheet: Sheet = { top: 0, firstRow: 0, endRow: 0 };
  /** By 2 * row + `DOWN` or `UP`: the cells that have improved since the row was last passed on that way. */
  #freshFirsts = new Int32Array(128);
  #freshLasts = new Int32Array(128);
  /** By cell: the cost from the start, and the move into it. */
  #costs = new Float64Array(2048);
  #arrivals = new Uint8Array(2048);

  constructor(field: CostField) {
    this.#field = field;
    this.#sheets = new Sheets(field);
    const averagesFour = field.moves.length > 4 && field.rules.corners === 'never';
    this.#diagonalShare = averagesFour ? Math.SQRT1_2 : Infinity;
    this.#firstOtherMove = averagesFour ? 8 : 4;
  }

  get cells(): number {
    return this.#sheets.cells;
  }

  /** Reads a patch, to be searched from any number of cells. */
  cover(outline: Outline): this {
    this.#sheets.clear();
    this.#sheet = this.#sheets.add(outline);
    return this;
  }

  from([x, y]: Point): this {
    this.#reset(0);
    const row = y - this.#sheet.top;
    this.#costs[this.#sheets.origins[row] + x] = 0;
    this.#admit(row, x, x);
    this.#spread();
    return this;
  }

  /** Carries the search on into a patch that overlaps the last. Ways may pass from that one to this, but not back. */
  extend(outline: Outline): void {
    const before = this.#sheet;
    const start = this.cells;
    const { top, firstRow, endRow } = (this.#sheet = this.#sheets.add(outline));
    this.#reset(start);
    const { origins, lefts, rights } = this.#sheets;
    const shift = before.firstRow - before.top + top - firstRow;
    for (let row = Math.max(firstRow, before.firstRow - shift); row < Math.min(endRow, before.endRow - shift); row++) {
      const first = Math.max(lefts[row], lefts[row + shift]);
      const last = Math.min(rights[row], rights[row + shift]);
      for (let x = first; x <= last; x++) this.#costs[origins[row] + x] = this.#costs[origins[row + shift] + x];
      if (first <= last) this.#admit(row, first, last);
    }
    this.#spread();
  }

  /** Infinity for a cell that cannot be reached within the last patch, or is not in it. */
  costTo([x, y]: Point): number {
    const { origins, lefts, rights } = this.#sheets;
    const { top, firstRow, endRow } = this.#sheet;
    const row = y - top + firstRow;
    const isInside = row >= firstRow && row < endRow && x >= lefts[row] && x <= rights[row];
    return isInside ? this.#costs[origins[row] + x] : Infinity;
  }

  /** The ends and turns of the way to a cell of the last patch. It keeps its heading for as long as that is as cheap. */
  pathTo([x, y]: Point): Point[] {
    const { moves } = this.#field;
    const { origins, all } = this.#sheets;
    const points: Point[] = [];
    let heading = NO_MOVE;
    for (let index = all.length - 1; index >= 0; index--) {
      const shift = all[index].firstRow - all[index].top;
      for (let arrival; (arrival = this.#arrivals[origins[y + shift] + x]) !== NO_MOVE;) {
        if (arrival !== heading && (heading === NO_MOVE || !this.#isAsCheap(all[index], x, y + shift, heading))) {
          points.push([x, y]);
          heading = arrival;
        }
        x -= moves[heading].dx;
        y -= moves[heading].dy;
      }
    }
    points.push([x, y]);
    return points.toReversed();
  }

  /** Tells a watch of the cells that were reached in the last patch. */
  report(watch: Watch): void {
    const costs = this.#costs;
    const { origins, lefts, rights } = this.#sheets;
    const { top, firstRow, endRow } = this.#sheet;
    if (!watch.records) {
      let reached = 0;
      for (let at = origins[firstRow] + lefts[firstRow], end = this.cells; at < end; at++)
        reached += +(costs[at] < Infinity);
      return watch.count(reached);
    }
    for (let row = firstRow; row < endRow; row++) {
      for (let x = lefts[row]; x <= rights[row]; x++)
        if (costs[origins[row] + x] < Infinity) watch.expand(x, top + row - firstRow);
    }
  }

  /** Whether a cell is reached as cheaply by `move` as by the move that reached it first. */
  #isAsCheap(sheet: Sheet, x: number, row: number, move: number): boolean {
    const sheets = this.#sheets;
    sheets.choose(sheet, row, move ^ 1);
    if (x < sheets.first || x > sheets.last) return false;
    const { dx, dy } = this.#field.moves[move];
    const cost = this.#costs[sheets.origins[row] + x];
    const before = this.#costs[sheets.origins[row - dy] + x - dx];
    // A cheap move may be lost in the rounding of a great cost, and the way back must not go round in circles.
    return before < cost && before + sheets.moveCost(x) <= cost * IMPROVEMENT;
  }

  #reset(firstCell: number): void {
    const { firstRow, endRow } = this.#sheet;
    const endCell = this.cells + PADDING;
    if (endCell > this.#costs.length) {
      this.#costs = grown(this.#costs, endCell);
      this.#arrivals = grown(this.#arrivals, endCell);
    }
    if (2 * endRow > this.#freshFirsts.length) {
      this.#freshFirsts = grown(this.#freshFirsts, 2 * endRow);
      this.#freshLasts = grown(this.#freshLasts, 2 * endRow);
    }
    this.#costs.fill(Infinity, firstCell, endCell);
    this.#arrivals.fill(NO_MOVE, firstCell, endCell);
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
  }

  #passOn(row: number, way: number): void {
    const first = this.#freshFirsts[2 * row + way];
    const last = this.#freshLasts[2 * row + way];
    this.#freshFirsts[2 * row + way] = NO_FIRST;
    this.#freshLasts[2 * row + way] = NO_LAST;
    const next = row + 1 - 2 * way;
    const start = Math.max(first - 1, this.#sheets.lefts[next]);
    const end = Math.min(last + 1, this.#sheets.rights[next]);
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
    const halves = this.#sheets.halves;
    const costs = this.#costs;
    const arrivals = this.#arrivals;
    const share = this.#diagonalShare;
    const origin = this.#sheets.origins[row];
    const above = this.#sheets.origins[row - 1 + 2 * way] - origin;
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
    let differs = this.#field.moves.length > this.#firstOtherMove || (behind < Infinity && behind !== 2 * lastHalf);
    for (const stop = origin + end; at <= stop; at++) {
      const nextHalf = halves[at + 1];
      const ahead = halves[at + above + 1] + nextHalf;
      const costAhead = costs[at + above + 1];
      let cost = costs[at];
      if (upright < Infinity) {
        if (upright !== 2 * half) differs = true;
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
    if (differs || (upright < Infinity && upright !== 2 * half))
      this.#noteFresh(2 * row + 1 - way, first - origin, last - origin);
    if (lastSteep !== NO_LAST) this.#level(row, firstSteep - origin, lastSteep - origin);
    if (Math.abs(costs[at] - lastCost) > (half + lastHalf) * STEEP) this.#level(row, end, end);
  }

  /** Takes costs east and west along a row, from some of its cells and for as long as that improves others. */
  #level(row: number, first: number, last: number): void {
    const halves = this.#sheets.halves;
    const costs = this.#costs;
    const arrivals = this.#arrivals;
    const origin = this.#sheets.origins[row];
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
    const { moves } = this.#field;
    const sheets = this.#sheets;
    const costs = this.#costs;
    for (let move = this.#firstOtherMove + way; move < moves.length; move += 2) {
      const { dx, dy } = moves[move];
      sheets.choose(this.#sheet, row, move);
      if (sheets.first > sheets.last) continue;
      const from = sheets.origins[row];
      const to = sheets.origins[row + dy] + dx;
      let first = NO_FIRST;
      let last = NO_LAST;
      for (let x = Math.max(freshFirst, sheets.first), end = Math.min(freshLast, sheets.last); x <= end; x++) {
        if (costs[from + x] >= costs[to + x]) continue;
        const cost = costs[from + x] + sheets.moveCost(x);
        if (cost * IMPROVEMENT >= costs[to + x]) continue;
        costs[to + x] = cost;
        this.#arrivals[to + x] = move;
        if (last === NO_LAST) first = x + dx;
        last = x + dx;
      }
      if (last !== NO_LAST) this.#admit(row + dy, first, last);
    }
  }
}
