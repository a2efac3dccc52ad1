import { widened, type Rect } from '../map/geometry.ts';
import { BLOCKED, MIXED, type CostField } from '../rules/cost-field.ts';
import { MAX_REACH } from '../rules/moves.ts';
import { grown } from './arrays.ts';
import * as layout from './layout.ts';
import { ABSENT, PairIndex } from './pair-index.ts';
import { NEIGHBOURS, worthwhileMoves } from './successors.ts';

const { NO_MOVE, OPEN, PAGE_BITS, PAGE_SIZE, PLAIN, ROUGH, STRIDE } = layout;

const WINDOW = STRIDE * STRIDE;
export const TERRAIN_PAGE_BYTES = 4 * WINDOW;

const KEPT_PAGES = 8192;
const NEIGHBOUR_OFFSETS = Int32Array.from(NEIGHBOURS, ([x, y]) => y * STRIDE + x);

/** The grades of the squares of map that searches have lately entered, laid out for their inner loops. */
export class TerrainPages {
  /** Both by *spot*: a page's origin plus y * STRIDE + x. */
  readonly grades: Uint16Array;
  readonly shapes: Uint16Array;
  readonly #field: CostField;
  readonly #costs: Float64Array;
  readonly #pages = new PairIndex();
  /** By page number; 0 where the page has to be read again. */
  #origins = new Int32Array(64);
  readonly #uniformOrigins = new Map<number, number>();
  #windows = 0;
  readonly #keptPages: number;
  /** By arrival * 256 + surroundings, filled as needed. */
  readonly #successors = new Int32Array((NO_MOVE + 1) * 256).fill(-1);
  /** Move m's touched cells, then its gates, lie in `#offsets` between `#bounds[2m]`, `[2m + 1]` and `[2m + 2]`. */
  readonly #offsets: Int32Array;
  readonly #bounds: Int32Array;
  readonly #lengths: Float64Array;
  readonly #lengthShares: Float64Array;

  constructor(field: CostField, pagesPerSearch: number) {
    this.#field = field;
    this.#costs = field.gradeCosts;
    this.#keptPages = Math.min(KEPT_PAGES, 2 * pagesPerSearch);
    // The system commits this memory only as it is touched.
    this.grades = new Uint16Array((this.#keptPages + pagesPerSearch) * WINDOW);
    this.shapes = new Uint16Array(this.grades.length);
    const offsets: number[] = [];
    const bounds = [0];
    for (const cells of field.moves.flatMap((move) => [move.touched, move.gates.flat()])) {
      bounds.push(offsets.push(...cells.map(([x, y]) => y * STRIDE + x)));
    }
    this.#offsets = Int32Array.from(offsets);
    this.#bounds = Int32Array.from(bounds);
    this.#lengths = Float64Array.from(field.moves, (move) => move.length);
    this.#lengthShares = Float64Array.from(field.moves, (move) => move.length / move.touched.length);
  }

  /** Call between searches: origins given out before it may no longer hold. */
  trim(): void {
    if (this.#windows <= this.#keptPages && this.#pages.size <= 16 * KEPT_PAGES) return;
    this.#pages.clear();
    this.#uniformOrigins.clear();
    this.#windows = 0;
  }

  forget(areas: readonly Rect[]): void {
    for (const { x, y, width, height } of areas.map((area) => widened(area, MAX_REACH))) {
      for (let row = y >> PAGE_BITS; row * PAGE_SIZE < y + height; row++) {
        for (let column = x >> PAGE_BITS; column * PAGE_SIZE < x + width; column++) {
          const page = this.#pages.find(column, row);
          if (page !== ABSENT) this.#origins[page] = 0;
        }
      }
    }
  }

  /** The spot of a page's top left cell. */
  originOf(column: number, row: number): number {
    const known = this.#pages.size;
    const page = this.#pages.add(column, row);
    if (page === this.#origins.length) this.#origins = grown(this.#origins, 0);
    if (page === known || this.#origins[page] === 0) this.#origins[page] = this.#read(column, row);
    return this.#origins[page];
  }

  /** Infinity where the move is not allowed. */
  moveCost(spot: number, move: number): number {
    const isOpen = move < 8 && (this.shapes[spot] || this.classify(spot)) === OPEN;
    return isOpen ? this.#lengths[move] * this.#costs[this.grades[spot]] : this.roughMoveCost(spot, move);
  }

  /** The same, with no shortcut for a cell amid its own terrain. */
  roughMoveCost(spot: number, move: number): number {
    const grades = this.grades;
    const offsets = this.#offsets;
    const gatesStart = this.#bounds[2 * move + 1];
    let sum = 0;
    for (let i = this.#bounds[2 * move]; i < gatesStart; i++) sum += this.#costs[grades[spot + offsets[i]]];
    for (let i = gatesStart; i < this.#bounds[2 * move + 2]; i += 2) {
      if (grades[spot + offsets[i]] === BLOCKED && grades[spot + offsets[i + 1]] === BLOCKED) return Infinity;
    }
    return sum * this.#lengthShares[move];
  }

  /** A cell is plain if its passable neighbours all have its grade. */
  classify(spot: number): number {
    const grades = this.grades;
    const own = grades[spot];
    const above = (grades[spot - STRIDE - 1] ^ own) | (grades[spot - STRIDE] ^ own) | (grades[spot - STRIDE + 1] ^ own);
    const below = (grades[spot + STRIDE - 1] ^ own) | (grades[spot + STRIDE] ^ own) | (grades[spot + STRIDE + 1] ^ own);
    if ((above | below | (grades[spot - 1] ^ own) | (grades[spot + 1] ^ own)) === 0) return (this.shapes[spot] = OPEN);
    let shape = PLAIN;
    for (let n = 0; n < 8 && shape !== ROUGH; n++) {
      const grade = grades[spot + NEIGHBOUR_OFFSETS[n]];
      if (grade === own) shape |= 1 << n;
      else if (grade !== BLOCKED) shape = ROUGH;
    }
    return (this.shapes[spot] = shape);
  }

  /** The moves worth trying from a plain cell, a bit for each. All of them are legal. */
  successors(arrival: number, shape: number): number {
    const at = arrival * 256 + shape - PLAIN;
    if (this.#successors[at] < 0) this.#successors[at] = worthwhileMoves(this.#field.moves, arrival, shape - PLAIN);
    return this.#successors[at];
  }

  #read(column: number, row: number): number {
    const grade = this.#field.soleGrade(column * PAGE_SIZE, row * PAGE_SIZE, PAGE_SIZE, MAX_REACH);
    const shared = this.#uniformOrigins.get(grade);
    if (shared !== undefined) return shared;
    const start = this.#windows++ * WINDOW;
    const frame = { x: column * PAGE_SIZE - MAX_REACH, y: row * PAGE_SIZE - MAX_REACH, width: STRIDE, height: STRIDE };
    this.#field.readGrades(frame, this.grades, start);
    this.shapes.fill(0, start, start + WINDOW);
    const origin = start + MAX_REACH * STRIDE + MAX_REACH;
    if (grade !== MIXED) this.#uniformOrigins.set(grade, origin);
    return origin;
  }
}
