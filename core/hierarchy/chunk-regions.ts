import { CHUNK_CELLS, CHUNK_MASK, CHUNK_SIZE } from '../map/chunk.ts';
import type { Size } from '../map/geometry.ts';
import { BLOCKED } from '../rules/cost-field.ts';
import { BOTTOM, LEFT, NO_REGION, relabel, RIGHT, TOP, type RegionSummary } from './region-summary.ts';
import { UnionFind } from './union-find.ts';

const foundFirsts = new Uint8Array(CHUNK_CELLS / 2);
const foundLasts = new Uint8Array(CHUNK_CELLS / 2);

/** Leaves the runs of passable cells in the two arrays above, and returns their number. */
function findRuns(grades: Uint16Array, width: number, height: number, rows: Int32Array): number {
  let count = 0;
  for (let y = 0; y < CHUNK_SIZE; rows[++y] = count) {
    for (let x = 0, row = y * CHUNK_SIZE; x < width && y < height; x++) {
      if (grades[row + x] === BLOCKED) continue;
      foundFirsts[count] = x;
      while (x < width && grades[row + x] !== BLOCKED) x++;
      foundLasts[count++] = x - 1;
    }
  }
  return count;
}

/** The regions of one chunk, kept as labelled runs of passable cells. */
export class ChunkRegions {
  readonly summary: RegionSummary;
  readonly count: number;
  /** The runs of row y are those from `#rows[y]` up to `#rows[y + 1]`. Each has a first cell and a last. */
  readonly #rows = new Int32Array(CHUNK_SIZE + 1);
  readonly #firsts: Uint8Array;
  readonly #lasts: Uint8Array;
  readonly #labels: Int32Array;

  constructor(grades: Uint16Array, { width, height }: Size, joinsDiagonals: boolean) {
    const count = findRuns(grades, width, height, this.#rows);
    this.#firsts = foundFirsts.slice(0, count);
    this.#lasts = foundLasts.slice(0, count);
    const sets = new UnionFind(count);
    for (let y = 1; y < CHUNK_SIZE; y++) this.#joinToRowAbove(sets, y, Number(joinsDiagonals));
    const borderRuns = new Int32Array(4 * CHUNK_SIZE);
    for (let i = 0; i < CHUNK_SIZE; i++) {
      borderRuns[TOP * CHUNK_SIZE + i] = this.#runAt(i, 0);
      borderRuns[BOTTOM * CHUNK_SIZE + i] = this.#runAt(i, CHUNK_MASK);
      borderRuns[LEFT * CHUNK_SIZE + i] = this.#runAt(0, i);
      borderRuns[RIGHT * CHUNK_SIZE + i] = this.#runAt(CHUNK_MASK, i);
    }
    const { labels, firstCount, total } = sets.number(borderRuns);
    this.count = total;
    this.#labels = labels;
    this.summary = { open: firstCount, border: relabel(borderRuns, labels) };
  }

  get byteLength(): number {
    return this.summary.border.byteLength + this.#rows.byteLength + 2 * this.#firsts.length + this.#labels.byteLength;
  }

  labelAt(x: number, y: number): number {
    const run = this.#runAt(x, y);
    return run === NO_REGION ? NO_REGION : this.#labels[run];
  }

  /** The chunk's cells, each with the byte for its label; 0 where blocked. */
  paint(bytes: readonly number[]): Uint8Array {
    const cells = new Uint8Array(CHUNK_CELLS);
    for (let y = 0; y < CHUNK_SIZE; y++) {
      for (let run = this.#rows[y]; run < this.#rows[y + 1]; run++) {
        cells.fill(bytes[this.#labels[run]], y * CHUNK_SIZE + this.#firsts[run], y * CHUNK_SIZE + this.#lasts[run] + 1);
      }
    }
    return cells;
  }

  #joinToRowAbove(sets: UnionFind, y: number, slack: number): void {
    const rows = this.#rows;
    const firsts = this.#firsts;
    const lasts = this.#lasts;
    for (let run = rows[y], above = rows[y - 1]; run < rows[y + 1]; run++) {
      while (above < rows[y] && lasts[above] + slack < firsts[run]) above++;
      for (let other = above; other < rows[y] && firsts[other] <= lasts[run] + slack; other++) sets.join(run, other);
    }
  }

  #runAt(x: number, y: number): number {
    let run = this.#rows[y];
    const end = this.#rows[y + 1];
    while (run < end && this.#lasts[run] < x) run++;
    return run < end && this.#firsts[run] <= x ? run : NO_REGION;
  }
}
