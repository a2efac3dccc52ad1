import type { Point } from '../map/geometry.ts';
import { ROUNDING, type CostField } from '../rules/cost-field.ts';
import * as layout from '../search/layout.ts';
import type { TerrainPages } from '../search/terrain-pages.ts';
import type { Square } from './levels.ts';

const { OPEN, PAGE_BITS, PAGE_CELLS, PAGE_MASK, PAGE_SIZE, STRIDE } = layout;
const PLANE = PAGE_CELLS + 4 * PAGE_SIZE + 16;
const IMPROVEMENT = 1 + ROUNDING;

/**
 * The cheapest ways from one cell to all of its page, by sweeping down and up the rows until nothing improves.
 * A page is searched from each of its entrances, and on so few cells this is twice as fast as keeping a queue.
 */
export class PageSweep {
  readonly #field: CostField;
  readonly #terrain: TerrainPages;
  /** By `#planes[move]` + cell: the cost of that move *into* the cell; Infinity if it starts outside the page. */
  readonly #steps: Float32Array;
  /** A move and its opposite share a plane, shifted. With 32 bits a cost, a page then fits the fastest cache. */
  readonly #planes: Int32Array;
  readonly #costs = new Float64Array(PAGE_CELLS);
  /** By move: from its start cell to its end cell; and in columns, rows and length. */
  readonly #offsets: Int32Array;
  readonly #runs: Int32Array;
  readonly #rises: Int32Array;
  readonly #lengths: Float64Array;
  #left = 0;
  #top = 0;

  constructor(field: CostField, terrain: TerrainPages) {
    this.#field = field;
    this.#terrain = terrain;
    this.#steps = new Float32Array((field.moves.length / 2) * PLANE).fill(Infinity);
    this.#planes = Int32Array.from(
      field.moves,
      ({ dx, dy }, move) => (move >> 1) * PLANE - (move & 1) * (dy * PAGE_SIZE + dx),
    );
    this.#offsets = Int32Array.from(field.moves, ({ dx, dy }) => dy * PAGE_SIZE + dx);
    this.#runs = Int32Array.from(field.moves, ({ dx }) => dx);
    this.#lengths = Float64Array.from(field.moves, ({ length }) => length);
    this.#rises = Int32Array.from(field.moves, ({ dy }) => dy);
  }

  load({ column, row }: Square): this {
    const terrain = this.#terrain;
    const steps = this.#steps;
    const offsets = this.#offsets;
    const { gradeCosts } = this.#field;
    terrain.trim();
    const origin = terrain.readOpenings(column, row);
    this.#left = column * PAGE_SIZE;
    this.#top = row * PAGE_SIZE;
    for (let cell = 0; cell < PAGE_CELLS; cell++) {
      const x = cell & PAGE_MASK;
      const y = cell >> PAGE_BITS;
      const spot = origin + y * STRIDE + x;
      const cost = gradeCosts[terrain.grades[spot]];
      const isLevel = cost === Infinity || (offsets.length <= 8 && terrain.classify(spot) === OPEN);
      // Even moves go down or east. Each costs the same as its opposite.
      for (let move = 0; move < offsets.length; move += 2) {
        if ((((x + this.#runs[move]) | (y + this.#rises[move])) & ~PAGE_MASK) !== 0) continue;
        const step = isLevel ? cost * this.#lengths[move] : terrain.roughMoveCost(spot, move);
        steps[(move >> 1) * PLANE + cell + offsets[move]] = step;
      }
    }
    return this;
  }

  from([x, y]: Point): this {
    const row = y & PAGE_MASK;
    this.#costs.fill(Infinity)[(row << PAGE_BITS) | (x & PAGE_MASK)] = 0;
    // A bit for each row that has improved since it was last passed on: downwards, and upwards.
    let toGoDown = 1 << row;
    let toGoUp = toGoDown;
    let toLevel = toGoDown;
    let goesDown = true;
    while ((toGoDown | toGoUp) !== 0) {
      goesDown = goesDown ? toGoDown !== 0 : toGoUp === 0;
      const source = goesDown ? 31 - Math.clz32(toGoDown & -toGoDown) : 31 - Math.clz32(toGoUp);
      const bit = 1 << source;
      if (toLevel & bit) this.#level(source);
      const improved = this.#passOn(source, goesDown ? 0 : 1);
      toLevel = (toLevel & ~bit) | improved;
      toGoDown = (goesDown ? toGoDown & ~bit : toGoDown) | improved;
      toGoUp = (goesDown ? toGoUp : toGoUp & ~bit) | improved;
    }
    return this;
  }

  /** Infinity for a cell that cannot be reached within the page, or is not in it. */
  costTo([x, y]: Point): number {
    const isInPage = (((x - this.#left) | (y - this.#top)) & ~PAGE_MASK) === 0;
    return isInPage ? this.#costs[((y & PAGE_MASK) << PAGE_BITS) | (x & PAGE_MASK)] : Infinity;
  }

  /** The ends and turns of the way to a cell. It keeps its heading for as long as that is as cheap. */
  pathTo(end: Point): Point[] {
    const costs = this.#costs;
    const points: Point[] = [];
    let cell = ((end[1] & PAGE_MASK) << PAGE_BITS) | (end[0] & PAGE_MASK);
    for (let heading = -1; ; cell -= this.#offsets[heading]) {
      const isStart = costs[cell] === 0;
      if (!isStart && heading >= 0 && this.#costBy(cell, heading) <= costs[cell] * IMPROVEMENT) continue;
      points.push([this.#left + (cell & PAGE_MASK), this.#top + (cell >> PAGE_BITS)]);
      if (isStart) return points.toReversed();
      heading = 0;
      for (let move = 1; move < this.#offsets.length; move++) {
        if (this.#costBy(cell, move) * IMPROVEMENT < this.#costBy(cell, heading)) heading = move;
      }
    }
  }

  #costBy(cell: number, move: number): number {
    const step = this.#steps[this.#planes[move] + cell];
    return step === Infinity ? step : step + this.#costs[cell - this.#offsets[move]];
  }

  /** Moves 0 and 1, east and west, along a row. */
  #level(row: number): void {
    const costs = this.#costs;
    const steps = this.#steps;
    const first = row << PAGE_BITS;
    for (let cell = first + 1; cell < first + PAGE_SIZE; cell++) {
      const cost = costs[cell - 1] + steps[cell];
      if (cost < costs[cell]) costs[cell] = cost;
    }
    for (let cell = first + PAGE_MASK; cell > first; cell--) {
      const cost = costs[cell] + steps[cell];
      if (cost < costs[cell - 1]) costs[cell - 1] = cost;
    }
  }

  /** Takes the even or the odd moves out of a row. Returns a bit for each row that they improved. */
  #passOn(row: number, parity: number): number {
    const costs = this.#costs;
    const steps = this.#steps;
    let improved = 0;
    for (let move = 2 + parity; move < this.#offsets.length; move += 2) {
      const target = row + this.#rises[move];
      if ((target & ~PAGE_MASK) !== 0) continue;
      const offset = this.#offsets[move];
      const base = this.#planes[move];
      const end = Math.min(target * PAGE_SIZE + PAGE_SIZE, PAGE_CELLS + offset);
      for (let cell = Math.max(target * PAGE_SIZE, offset); cell < end; cell++) {
        const cost = costs[cell - offset] + steps[base + cell];
        if (cost * IMPROVEMENT >= costs[cell]) continue;
        costs[cell] = cost;
        improved |= 1 << target;
      }
    }
    return improved;
  }
}
