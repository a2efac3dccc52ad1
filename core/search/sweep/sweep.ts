import type { Point } from '../../map/geometry.ts';
import type { CostField } from '../../rules/cost-field.ts';
import * as layout from '../layout.ts';
import * as ranges from './ranges.ts';
import { Sheets, type Sheet } from './sheets.ts';

const { EAST, IMPROVEMENT, NO_MOVE, SOUTH, WEST } = layout;
const { NO_FIRST, NO_LAST } = ranges;
/** As `listMoves` numbers them. North-east is 5, and north-west 7. */
const SOUTH_WEST = 4;
const SOUTH_EAST = 6;
/** Even moves go down, and odd ones up. */
const DOWN = 0;
const UP = 1;
const STEEP = 1 + 1e-9;

/**
 * The cheapest ways from one cell to all of a patch of the map, found by passing costs down and up its rows until
 * nothing improves. Where every cell has to be visited anyway, this is several times as fast as keeping a queue.
 */
export class Sweep {
  readonly sheets: Sheets;
  readonly #field: CostField;
  /** A diagonal's cost as a share of the two upright moves beside it. Infinity unless it averages those four cells. */
  readonly #diagonalShare: number;
  /** `#pull` takes the moves before this one together. The others are tried one by one. */
  readonly #firstOtherMove: number;
  /** By 2 * row + `DOWN` or `UP`: the cells that have improved since the row was last passed on that way. */
  readonly #fresh = new ranges.Ranges();

  constructor(field: CostField) {
    this.#field = field;
    this.sheets = new Sheets(field);
    const averagesFour = field.moves.length > 4 && field.rules.corners === 'never';
    this.#diagonalShare = averagesFour ? Math.SQRT1_2 : Infinity;
    this.#firstOtherMove = averagesFour ? 8 : 4;
  }

  /** Searches the last sheet: from `start` if it is the first, and else from what it shares with the one before. */
  from(start: Point): this {
    const { sheets } = this;
    const sheet = sheets.open(start);
    const { firstRow, endRow } = sheet;
    this.#fresh.reset(2 * firstRow, 2 * endRow);
    if (firstRow === 0) this.#admit(start[1] - sheet.top, start[0], start[0]);
    else {
      const before = sheets.all[sheets.all.length - 2];
      const first = firstRow + before.top - sheet.top;
      const end = Math.min(endRow, first + before.endRow - before.firstRow);
      for (let row = Math.max(firstRow, first); row < end; row++)
        this.#admit(row, sheets.lefts[row], sheets.rights[row]);
    }
    this.#spread(sheet);
    return this;
  }

  /** The ends and turns of the way to a cell of the last sheet. It keeps its heading for as long as that is as cheap. */
  pathTo([x, y]: Point): Point[] {
    const { moves } = this.#field;
    const { origins, arrivals, all } = this.sheets;
    const points: Point[] = [];
    let heading = NO_MOVE;
    for (let index = all.length - 1; index >= 0; index--) {
      const shift = all[index].firstRow - all[index].top;
      for (let arrival; (arrival = arrivals[origins[y + shift] + x]) !== NO_MOVE;) {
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

  /** Whether a cell is reached as cheaply by `move` as by the move that reached it first. */
  #isAsCheap(sheet: Sheet, x: number, row: number, move: number): boolean {
    const { costs, origins } = this.sheets;
    const step = this.sheets.costOfMove(sheet, x, row, move ^ 1);
    if (step === Infinity) return false;
    const { dx, dy } = this.#field.moves[move];
    const cost = costs[origins[row] + x];
    const before = costs[origins[row - dy] + x - dx];
    // A cheap move may be lost in the rounding of a great cost, and the way back must not go round in circles.
    return before < cost && before + step <= cost * IMPROVEMENT;
  }

  #spread(sheet: Sheet): void {
    const { firstRow, endRow } = sheet;
    const lasts = this.#fresh.lasts;
    for (let hasMore = true; hasMore;) {
      for (let row = firstRow; row < endRow - 1; row++)
        if (lasts[2 * row + DOWN] !== NO_LAST) this.#passOn(sheet, row, DOWN);
      hasMore = false;
      for (let row = endRow - 1; row > firstRow; row--) {
        if (lasts[2 * row + UP] === NO_LAST) continue;
        this.#passOn(sheet, row, UP);
        hasMore = true;
      }
    }
  }

  #passOn(sheet: Sheet, row: number, way: number): void {
    const first = this.#fresh.firsts[2 * row + way];
    const last = this.#fresh.lasts[2 * row + way];
    this.#fresh.empty(2 * row + way);
    const next = row + 1 - 2 * way;
    const start = Math.max(first - 1, this.sheets.lefts[next]);
    const end = Math.min(last + 1, this.sheets.rights[next]);
    if (start <= end) this.#pull(next, way, start, end);
    if (this.#firstOtherMove < this.#field.moves.length) this.#passOnOthers(sheet, row, way, first, last);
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
    const { halves, costs, arrivals, origins } = this.sheets;
    const share = this.#diagonalShare;
    const origin = origins[row];
    const above = origins[row - 1 + 2 * way] - origin;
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
    this.#fresh.add(2 * row + way, first - origin, last - origin);
    if (differs || (upright < Infinity && upright !== 2 * half))
      this.#fresh.add(2 * row + 1 - way, first - origin, last - origin);
    if (lastSteep !== NO_LAST) this.#level(row, firstSteep - origin, lastSteep - origin);
    if (Math.abs(costs[at] - lastCost) > (half + lastHalf) * STEEP) this.#level(row, end, end);
  }

  /** Takes costs east and west along a row, from some of its cells and for as long as that improves others. */
  #level(row: number, first: number, last: number): void {
    const { halves, costs, arrivals, origins } = this.sheets;
    const origin = origins[row];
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
    this.#fresh.add(2 * row + DOWN, first, last);
    this.#fresh.add(2 * row + UP, first, last);
  }

  #passOnOthers(sheet: Sheet, row: number, way: number, freshFirst: number, freshLast: number): void {
    const { moves } = this.#field;
    const { sheets } = this;
    const { costs, arrivals } = sheets;
    for (let move = this.#firstOtherMove + way; move < moves.length; move += 2) {
      const { dx, dy } = moves[move];
      sheets.choose(sheet, row, move);
      const start = Math.max(freshFirst, sheets.first);
      const end = Math.min(freshLast, sheets.last);
      if (start > end) continue;
      const steps = sheets.moveCosts(start, end);
      const from = sheets.origins[row];
      const to = sheets.origins[row + dy] + dx;
      let first = NO_FIRST;
      let last = NO_LAST;
      for (let x = start; x <= end; x++) {
        const cost = costs[from + x] + steps[x - start];
        if (cost * IMPROVEMENT >= costs[to + x]) continue;
        costs[to + x] = cost;
        arrivals[to + x] = move;
        if (last === NO_LAST) first = x + dx;
        last = x + dx;
      }
      if (last !== NO_LAST) this.#admit(row + dy, first, last);
    }
  }
}
