import { CHUNK_BITS, CHUNK_CELLS, CHUNK_MASK, CHUNK_SIZE } from '../map/chunk.ts';
import { BLOCKED, MIXED, type CostField } from '../rules/cost-field.ts';
import { BudgetError } from './search-space.ts';

export const [EAST, WEST, SOUTH, NORTH] = [0, 1, 2, 3];

/** An entry is twice the number of free steps that way, plus one if the last is onto a jump point... */
const MAX_STEPS = 127;
/** ...or this: `MAX_STEPS` steps are free and dull, and the entry there tells more. */
const FURTHER = 2 * MAX_STEPS;

const TABLE_BYTES = 4 * CHUNK_CELLS;
const STRIDE = CHUNK_SIZE + 2 * (MAX_STEPS + 1);
const UNBUILT = -1;

/**
 * How far a straight jump goes from each cell, for JPS with corners `never`. A chunk's table is built when a jump
 * first needs it, and depends only on the chunks around it, so an edit costs a few tables.
 */
export class JumpTables {
  readonly #field: CostField;
  readonly #columns: number;
  /** By chunk: where its table starts in `#entries`. The table at 0 serves all of open ground. */
  readonly #starts: Int32Array;
  /** By table start + 4 * cell + direction. */
  readonly #entries: Uint8Array;
  readonly #spare: number[] = [];
  #used = TABLE_BYTES;

  constructor(field: CostField, budget: number) {
    const { columns, chunks } = field.grid;
    this.#field = field;
    this.#columns = columns;
    this.#starts = new Int32Array(chunks.length).fill(UNBUILT);
    this.#entries = new Uint8Array((1 + Math.min(chunks.length, Math.floor(budget / TABLE_BYTES))) * TABLE_BYTES);
    this.#entries.fill(FURTHER, 0, TABLE_BYTES);
  }

  forgetChunks(changed: readonly number[]): void {
    for (const index of changed.flatMap((chunk) => this.#field.grid.chunksAround(chunk))) {
      if (this.#starts[index] > 0) this.#spare.push(this.#starts[index]);
      this.#starts[index] = UNBUILT;
    }
  }

  /** Where the four entries of a cell start, for `isOpen` and `jump`. */
  locate(x: number, y: number): number {
    const chunk = (y >> CHUNK_BITS) * this.#columns + (x >> CHUNK_BITS);
    const start = this.#starts[chunk];
    return (
      (start === UNBUILT ? this.#build(chunk) : start) + ((((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK)) << 2)
    );
  }

  /** Whether the next cell that way is passable. */
  isOpen(cell: number, direction: number): boolean {
    return this.#entries[cell + direction] !== 0;
  }

  /** Twice the steps to the next jump point plus one, or twice the free steps before a wall. */
  jump(cell: number, x: number, y: number, direction: number): number {
    const entry = this.#entries[cell + direction];
    return entry === FURTHER ? this.#jumpFurther(x, y, direction) : entry;
  }

  #jumpFurther(x: number, y: number, direction: number): number {
    const sign = direction & 1 ? -1 : 1;
    for (let steps = MAX_STEPS; ; steps += MAX_STEPS) {
      const cell = direction < SOUTH ? this.locate(x + sign * steps, y) : this.locate(x, y + sign * steps);
      const entry = this.#entries[cell + direction];
      if (entry !== FURTHER) return 2 * steps + entry;
    }
  }

  #build(chunk: number): number {
    const { x, y } = this.#field.grid.chunkRect(chunk);
    const margin = MAX_STEPS + 1;
    if (this.#field.soleGrade(x, y, CHUNK_SIZE, margin) !== MIXED) return (this.#starts[chunk] = 0);
    const start = this.#allocate();
    this.#field.readGrades(
      { x: x - margin, y: y - margin, width: STRIDE, height: STRIDE },
      (window ??= new Uint16Array(STRIDE ** 2)),
    );
    const origin = margin * STRIDE + margin;
    for (let line = 0; line < CHUNK_SIZE; line++) {
      const [row, column] = [start + 4 * line * CHUNK_SIZE, start + 4 * line];
      this.#sweep(window, origin + line * STRIDE, 1, STRIDE, row + EAST, 4);
      this.#sweep(window, origin + line * STRIDE + CHUNK_MASK, -1, STRIDE, row + 4 * CHUNK_MASK + WEST, -4);
      this.#sweep(window, origin + line, STRIDE, 1, column + SOUTH, 4 * CHUNK_SIZE);
      this.#sweep(
        window,
        origin + line + CHUNK_MASK * STRIDE,
        -STRIDE,
        1,
        column + 4 * CHUNK_MASK * CHUNK_SIZE + NORTH,
        -4 * CHUNK_SIZE,
      );
    }
    return (this.#starts[chunk] = start);
  }

  /** Fills one line of a table for one direction, working back from beyond its far end. */
  #sweep(
    grades: Uint16Array,
    first: number,
    ahead: number,
    aside: number,
    firstEntry: number,
    entryStep: number,
  ): void {
    let entry = FURTHER;
    for (let i = CHUNK_MASK + MAX_STEPS; i >= 0; i--) {
      const at = first + i * ahead;
      const next = at + ahead;
      if (grades[next] === BLOCKED) entry = 0;
      else if (
        (grades[at + aside] === BLOCKED && grades[next + aside] !== BLOCKED) ||
        (grades[at - aside] === BLOCKED && grades[next - aside] !== BLOCKED)
      )
        entry = 3;
      else entry = entry >= FURTHER ? FURTHER : entry + 2;
      if (i < CHUNK_SIZE) this.#entries[firstEntry + i * entryStep] = entry;
    }
  }

  #allocate(): number {
    if (this.#spare.length > 0) return this.#spare.pop()!;
    if (this.#used === this.#entries.length) {
      this.#starts.fill(UNBUILT);
      this.#used = TABLE_BYTES;
      throw new BudgetError();
    }
    this.#used += TABLE_BYTES;
    return this.#used - TABLE_BYTES;
  }

  /** Whether the next search starts with no table built, so that running out of room is its own doing. */
  get isEmpty(): boolean {
    return this.#used === TABLE_BYTES;
  }
}

let window: Uint16Array | undefined;
