import type { LoadClock } from '../../load-clock.ts';
import * as chunks from '../../map/chunk.ts';
import { widened, type Rect } from '../../map/geometry.ts';
import { MIXED, type CostField } from '../../rules/cost-field.ts';
import { DIRECTIONS, diagonalOf, FURTHER, MAX_STEPS, sweepDiagonals, sweepStraights } from './fill-table.ts';
import * as layout from '../layout.ts';
import { BudgetError } from '../budget.ts';

const { EAST, NORTH, SOUTH, WEST } = layout;
const { CHUNK_BITS, CHUNK_CELLS, CHUNK_MASK, CHUNK_SIZE } = chunks;

const TABLE_BYTES = DIRECTIONS * CHUNK_CELLS;
const OPEN_GROUND = 0;
const UNBUILT = -1;
/** How many entries a long jump is followed through, when a table is finished, to learn if it ends at a wall. */
const LOOK_AHEAD = 6;

/**
 * How far a jump goes from each cell, for JPS with corners `never`. A chunk's table is built when a jump first needs
 * it. Its straight entries depend only on the chunks around it, so an edit costs a few of those; the diagonal ones
 * look further, and are quick to redo.
 */
export class JumpTables {
  readonly #field: CostField;
  readonly #clock: LoadClock;
  readonly #columns: number;
  /** By chunk: where its table starts in `#entries`, once it has straight entries; and once it is finished. */
  readonly #begun: Int32Array;
  readonly #finished: Int32Array;
  /** By table start + 8 * cell + direction. */
  readonly #entries: Uint8Array;
  readonly #spare: number[] = [];
  #used = TABLE_BYTES;

  constructor(field: CostField, budget: number, clock: LoadClock) {
    this.#clock = clock;
    const { columns, rows } = field.grid;
    this.#field = field;
    this.#columns = columns;
    this.#begun = new Int32Array(columns * rows).fill(UNBUILT);
    this.#finished = this.#begun.slice();
    this.#entries = new Uint8Array((1 + Math.min(columns * rows, Math.floor(budget / TABLE_BYTES))) * TABLE_BYTES);
    this.#entries.set([FURTHER, FURTHER, FURTHER, FURTHER, 3, 3, 3, 3]);
    for (let filled = DIRECTIONS; filled < TABLE_BYTES; filled *= 2) this.#entries.copyWithin(filled, 0, filled);
  }

  /** Whether the next search starts with no table built, so that running out of room is its own doing. */
  get isEmpty(): boolean {
    return this.#used === TABLE_BYTES;
  }

  get holdsAll(): boolean {
    return this.#entries.length > this.#begun.length * TABLE_BYTES;
  }

  clear(): void {
    this.#begun.fill(UNBUILT);
    this.#finished.fill(UNBUILT);
    this.#spare.length = 0;
    this.#used = TABLE_BYTES;
  }

  forget(areas: readonly Rect[]): void {
    const { grid } = this.#field;
    const inLine = (area: Rect, reach: number): number[] => [
      ...grid.chunksIn(widened(area, reach, 1)),
      ...grid.chunksIn(widened(area, 1, reach)),
    ];
    for (const area of areas) {
      for (const chunk of inLine(area, MAX_STEPS + 2)) {
        if (this.#begun[chunk] > OPEN_GROUND) this.#spare.push(this.#begun[chunk]);
        this.#begun[chunk] = UNBUILT;
      }
      for (const chunk of inLine(area, (LOOK_AHEAD + 2) * MAX_STEPS)) this.#finished[chunk] = UNBUILT;
    }
  }

  /** Where the entries of a cell start. */
  locate(x: number, y: number): number {
    const chunk = (y >> CHUNK_BITS) * this.#columns + (x >> CHUNK_BITS);
    const start = this.#finished[chunk];
    return (start === UNBUILT ? this.#finish(chunk) : start) + placeInTable(x, y);
  }

  /** Twice the steps to the next cell worth stopping at plus one, or twice the free steps before a wall. */
  entry(cell: number, direction: number): number {
    return this.#entries[cell + direction];
  }

  /** A straight entry of `FURTHER` or more, followed to its end. After `limit` entries, it stops as if at a jump point. */
  follow(x: number, y: number, direction: number, limit: number): number {
    const stride = direction & 1 ? -MAX_STEPS : MAX_STEPS;
    for (let n = 1; n <= limit; n++) {
      if (direction < SOUTH) x += stride;
      else y += stride;
      const chunk = (y >> CHUNK_BITS) * this.#columns + (x >> CHUNK_BITS);
      const start = this.#begun[chunk];
      const entry = this.#entries[(start === UNBUILT ? this.#begin(chunk) : start) + placeInTable(x, y) + direction];
      if (entry < FURTHER) return 2 * n * MAX_STEPS + entry;
    }
    return 2 * limit * MAX_STEPS + 1;
  }

  /** 0 for a straight or diagonal run that is allowed: on the maps that JPS serves, nothing else tells runs apart. */
  runCost(x: number, y: number, toX: number, toY: number): number {
    const across = toX - x;
    const down = toY - y;
    const dx = +(across > 0) - +(across < 0);
    const dy = +(down > 0) - +(down < 0);
    const horizontal = dx > 0 ? EAST : WEST;
    const vertical = dy > 0 ? SOUTH : NORTH;
    const direction = dy === 0 ? horizontal : dx === 0 ? vertical : diagonalOf(horizontal, vertical);
    for (let left = Math.max(Math.abs(across), Math.abs(down)); left > 0;) {
      const steps = this.#entries[this.locate(x, y) + direction] >> 1;
      if (steps === 0) return Infinity;
      x += steps * dx;
      y += steps * dy;
      left -= steps;
    }
    return 0;
  }

  #begin(chunk: number): number {
    const area = this.#field.grid.chunkRect(chunk);
    if (this.#field.soleGrade(area.x, area.y, CHUNK_SIZE, MAX_STEPS + 1) !== MIXED)
      return (this.#begun[chunk] = OPEN_GROUND);
    const start = this.#allocate();
    this.#clock.time(() => sweepStraights(this.#field, area, this.#entries.subarray(start, start + TABLE_BYTES)));
    return (this.#begun[chunk] = start);
  }

  #finish(chunk: number): number {
    const start = this.#begun[chunk] === UNBUILT ? this.#begin(chunk) : this.#begun[chunk];
    const area = this.#field.grid.chunkRect(chunk);
    const endsAtWall = (x: number, y: number, direction: number): boolean =>
      (this.follow(area.x + x, area.y + y, direction, LOOK_AHEAD) & 1) === 0;
    if (start !== OPEN_GROUND)
      this.#clock.time(() =>
        sweepDiagonals(this.#field, area, this.#entries.subarray(start, start + TABLE_BYTES), endsAtWall),
      );
    return (this.#finished[chunk] = start);
  }

  #allocate(): number {
    if (this.#spare.length > 0) return this.#spare.pop()!;
    if (this.#used === this.#entries.length) throw new BudgetError();
    this.#used += TABLE_BYTES;
    return this.#used - TABLE_BYTES;
  }
}

const placeInTable = (x: number, y: number): number => (((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK)) << 3;
