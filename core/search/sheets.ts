import type { CostField } from '../rules/cost-field.ts';
import type { Move } from '../rules/moves.ts';
import { grown } from './arrays.ts';
import type { Outline } from './outline.ts';

/** Walls before each row and after the last, so that inner loops need not look out for a row's ends. */
export const PADDING = 2;

/** An outline as it lies in memory. */
export interface Sheet {
  readonly top: number;
  readonly firstRow: number;
  readonly endRow: number;
}

/** The cells of some patches of the map, row after row, and what moves between them cost. */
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
  /** After `choose`: the first and last x from which the move stays on the sheet. */
  first = 0;
  last = 0;
  readonly #field: CostField;
  /** By move: its touched cells and then its gates, as x, y, x, y. */
  readonly #footprints: Int32Array[];
  /** Of the chosen move: the numbers of those cells, less x. */
  readonly #offsets = new Int32Array(16);
  #move: Move;

  constructor(field: CostField) {
    this.#field = field;
    this.#footprints = field.moves.map(({ touched, gates }) => Int32Array.from([touched, gates].flat(3)));
    this.#move = field.moves[0];
  }

  clear(): void {
    this.all.length = this.cells = 0;
  }

  add({ top, lefts, rights }: Outline): Sheet {
    const firstRow = this.all.at(-1)?.endRow ?? 0;
    const sheet = { top, firstRow, endRow: firstRow + lefts.length };
    this.all.push(sheet);
    if (sheet.endRow > this.origins.length) this.#growRows(sheet.endRow);
    this.lefts.set(lefts, firstRow);
    this.rights.set(rights, firstRow);
    for (let i = 0; i < lefts.length; i++) {
      const start = this.cells + PADDING;
      const end = (this.cells = start + rights[i] - lefts[i] + 1);
      if (end + PADDING > this.halves.length) this.halves = grown(this.halves, end + PADDING);
      const { halves } = this;
      halves[start - 2] = halves[start - 1] = halves[end] = halves[end + 1] = Infinity;
      this.origins[firstRow + i] = start - lefts[i];
      this.#field.readHalfCosts(top + i, lefts[i], rights[i], halves, start - lefts[i]);
    }
    return sheet;
  }

  /** Readies `moveCost` for one move out of one row. */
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

  moveCost(x: number): number {
    const { halves } = this;
    const offsets = this.#offsets;
    const { length, touched, gates } = this.#move;
    let sum = 0;
    for (let i = 0; i < touched.length; i++) sum += halves[offsets[i] + x];
    for (let i = touched.length; i < touched.length + 2 * gates.length; i += 2)
      if (halves[offsets[i] + x] === Infinity && halves[offsets[i + 1] + x] === Infinity) return Infinity;
    return (2 * length * sum) / touched.length;
  }

  #growRows(rows: number): void {
    this.origins = grown(this.origins, rows);
    this.lefts = grown(this.lefts, rows);
    this.rights = grown(this.rights, rows);
  }
}
