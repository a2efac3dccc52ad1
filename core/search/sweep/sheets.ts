import type { Point } from '../../map/geometry.ts';
import type { CostField } from '../../rules/cost-field.ts';
import type { Move } from '../../rules/moves.ts';
import { grown } from '../arrays.ts';
import { NO_MOVE } from '../layout.ts';
import type { Outline } from './outline.ts';
import type { SearchWatch } from '../watch.ts';

/** Walls before each row and after the last, so that inner loops need not look out for a row's ends. */
const PADDING = 2;

/** An outline as it lies in memory. */
export interface Sheet {
  readonly top: number;
  readonly firstRow: number;
  readonly endRow: number;
}

/**
 * What a sweep works on: patches of the map, row after row, each overlapping the one before. A way may pass from one
 * sheet to the next, but not back.
 */
export class Sheets {
  readonly all: Sheet[] = [];
  /** With their padding. */
  cells = 0;
  /** By row: the cell at x is number `origins[row] + x`, for x from `lefts[row]` to `rights[row]`. */
  origins = new Int32Array(64);
  lefts = new Int32Array(64);
  rights = new Int32Array(64);
  /** By cell: half its cost, so that two add up to the move between them. */
  halves = new Float64Array(2048);
  /** By cell: the cost from the start, and the move into it; `NO_MOVE` where that came from an earlier sheet. */
  costs = new Float64Array(2048);
  arrivals = new Uint8Array(2048);
  /** After `choose`: the first and last x from which the move stays on the sheet. */
  first = 0;
  last = 0;
  readonly #field: CostField;
  /** By move: its touched cells and then its gates, as x, y, x, y. */
  readonly #footprints: Int32Array[];
  /** Of the chosen move: the numbers of those cells, less x. */
  readonly #offsets = new Int32Array(16);
  #move: Move;
  #steps = new Float64Array(1024);
  #isTransposed = false;

  constructor(field: CostField) {
    this.#field = field;
    this.#footprints = field.moves.map(({ touched, gates }) => Int32Array.from([touched, gates].flat(3)));
    this.#move = field.moves[0];
  }

  /** With `isTransposed`, x and y change places in all that follows, so that rows are the map's columns. */
  clear(isTransposed: boolean = false): void {
    this.#isTransposed = isTransposed;
    this.all.length = this.cells = 0;
  }

  add({ top, lefts, rights }: Outline): void {
    const firstRow = this.all.at(-1)?.endRow ?? 0;
    const sheet = { top, firstRow, endRow: firstRow + lefts.length };
    this.all.push(sheet);
    if (sheet.endRow > this.origins.length) this.#growRows(sheet.endRow);
    this.lefts.set(lefts, firstRow);
    this.rights.set(rights, firstRow);
    for (let i = 0; i < lefts.length; i++) {
      const start = this.cells + PADDING;
      const end = (this.cells = start + rights[i] - lefts[i] + 1);
      if (end + PADDING > this.halves.length) this.#growCells(end + PADDING);
      const { halves } = this;
      halves[start - 2] = halves[start - 1] = halves[end] = halves[end + 1] = Infinity;
      this.origins[firstRow + i] = start - lefts[i];
      this.#field.readHalfCosts(top + i, lefts[i], rights[i], halves, start - lefts[i], this.#isTransposed);
    }
  }

  /** Starts a search of the last sheet, with the costs of the one before where they overlap, or else from `start`. */
  open(start: Point): Sheet {
    const { all, origins, lefts, rights, costs } = this;
    const sheet = all[all.length - 1];
    const { top, firstRow, endRow } = sheet;
    const firstCell = origins[firstRow] + lefts[firstRow] - PADDING;
    costs.fill(Infinity, firstCell, this.cells + PADDING);
    this.arrivals.fill(NO_MOVE, firstCell, this.cells);
    if (all.length === 1) costs[origins[start[1] - top] + start[0]] = 0;
    else {
      const before = all[all.length - 2];
      const shift = before.firstRow - before.top + top - firstRow;
      for (
        let row = Math.max(firstRow, before.firstRow - shift);
        row < Math.min(endRow, before.endRow - shift);
        row++
      ) {
        const last = Math.min(rights[row], rights[row + shift]);
        for (let x = Math.max(lefts[row], lefts[row + shift]); x <= last; x++)
          costs[origins[row] + x] = costs[origins[row + shift] + x];
      }
    }
    return sheet;
  }

  /** Infinity for a cell that has not been reached in the last sheet, or is not in it. */
  costTo([x, y]: Point): number {
    const { top, firstRow, endRow } = this.all[this.all.length - 1];
    const row = y - top + firstRow;
    const isInside = row >= firstRow && row < endRow && x >= this.lefts[row] && x <= this.rights[row];
    return isInside ? this.costs[this.origins[row] + x] : Infinity;
  }

  /** Tells a watch of the cells that were reached in the last sheet. */
  report(watch: SearchWatch): void {
    const { origins, lefts, rights, costs } = this;
    const { top, firstRow, endRow } = this.all[this.all.length - 1];
    if (!watch.records) {
      let reached = 0;
      for (let at = origins[firstRow] + lefts[firstRow], end = this.cells; at < end; at++)
        reached += +(costs[at] < Infinity);
      return watch.count(reached);
    }
    for (let row = firstRow, y = top; row < endRow; row++, y++) {
      for (let x = lefts[row]; x <= rights[row]; x++) {
        if (costs[origins[row] + x] === Infinity) continue;
        if (this.#isTransposed) watch.expand(y, x);
        else watch.expand(x, y);
      }
    }
  }

  /** Infinity where the move is not allowed, or leaves the sheet. */
  costOfMove(sheet: Sheet, x: number, row: number, move: number): number {
    this.choose(sheet, row, move);
    return x >= this.first && x <= this.last ? this.moveCosts(x, x)[0] : Infinity;
  }

  /** Readies `moveCosts` for one move out of one row. */
  choose({ firstRow, endRow }: Sheet, row: number, move: number): void {
    const footprint = this.#footprints[move];
    this.#move = this.#field.moves[move];
    const target = row + this.#move.dy;
    this.first = this.lefts[row];
    this.last = target >= firstRow && target < endRow ? this.rights[row] : this.first - 1;
    for (let i = 0; i < footprint.length && this.first <= this.last; i += 2) {
      const dx = footprint[i];
      const other = row + footprint[i + 1];
      this.#offsets[i >> 1] = this.origins[other] + dx;
      this.first = Math.max(this.first, this.lefts[other] - dx);
      this.last = Math.min(this.last, this.rights[other] - dx);
    }
  }

  /** What the chosen move costs from each of some cells, by x less `start`. The array is used again. */
  moveCosts(start: number, end: number): Float64Array {
    const count = end - start + 1;
    if (count > this.#steps.length) this.#steps = new Float64Array(2 * count);
    const { halves } = this;
    const steps = this.#steps;
    const { length, touched, gates } = this.#move;
    const share = (2 * length) / touched.length;
    // A move looks the same from either end, so the cells that it touches come in pairs.
    for (let pair = 0; pair < touched.length + 2 * gates.length; pair += 2) {
      const a = this.#offsets[pair] + start;
      const b = this.#offsets[pair + 1] + start;
      if (pair === 0) for (let i = 0; i < count; i++) steps[i] = (halves[a + i] + halves[b + i]) * share;
      else if (pair < touched.length)
        for (let i = 0; i < count; i++) steps[i] += (halves[a + i] + halves[b + i]) * share;
      else
        for (let i = 0; i < count; i++)
          if (halves[a + i] === Infinity && halves[b + i] === Infinity) steps[i] = Infinity;
    }
    return steps;
  }

  #growCells(cells: number): void {
    this.halves = grown(this.halves, cells);
    this.costs = grown(this.costs, cells);
    this.arrivals = grown(this.arrivals, cells);
  }

  #growRows(rows: number): void {
    this.origins = grown(this.origins, rows);
    this.lefts = grown(this.lefts, rows);
    this.rights = grown(this.rights, rows);
  }
}
