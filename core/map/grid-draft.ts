import {
  CHUNK_BITS,
  CHUNK_CELLS,
  CHUNK_MASK,
  CHUNK_SIZE,
  chunkContent,
  offsetInChunk,
  sealChunk,
  type Chunk,
} from './chunk.ts';
import { overlap, wholeOf, type Rect, type Size } from './geometry.ts';
import { Grid } from './grid.ts';
import { checkPaintedChunks } from './limits.ts';

/** A grid being changed. Chunks are copied on first write; writes outside the map are clipped. */
export class GridDraft {
  readonly base: Grid;
  readonly #chunks: Chunk[];
  /** By chunk index, the private copy of its cells. */
  readonly #open: (Uint8Array | undefined)[];
  /** Mixed chunks so far, counting every open one. */
  #painted: number;

  constructor(base: Grid) {
    this.base = base;
    this.#chunks = base.chunks.slice();
    this.#open = Array<undefined>(base.chunks.length).fill(undefined);
    this.#painted = base.chunks.reduce<number>((count, chunk) => count + Number(typeof chunk !== 'number'), 0);
  }

  /** The cells of one chunk, free to change until the next call on this draft. */
  cellsOf(index: number): Uint8Array {
    let cells = this.#open[index];
    if (cells) return cells;
    const chunk = this.#chunks[index];
    if (typeof chunk === 'number') this.#countPainted();
    cells = typeof chunk === 'number' ? new Uint8Array(CHUNK_CELLS).fill(chunk) : new Uint8Array(chunk.cells());
    this.#open[index] = cells;
    return cells;
  }

  /** What a chunk holds now, to be read only: its one terrain, or its cells. */
  peek(index: number): number | Uint8Array {
    return this.#open[index] ?? chunkContent(this.#chunks[index]);
  }

  get(x: number, y: number): number {
    const content = this.peek(this.base.chunkAt(x, y));
    return typeof content === 'number' ? content : content[offsetInChunk(x, y)];
  }

  setChunk(index: number, chunk: Chunk): void {
    if (this.#open[index] || typeof this.#chunks[index] !== 'number') this.#painted--;
    this.#open[index] = undefined;
    if (typeof chunk !== 'number') this.#countPainted();
    this.#chunks[index] = chunk;
  }

  /** Fills row `y` from `left` up to, but not including, `right`. */
  fillSpan(y: number, left: number, right: number, terrain: number): void {
    const { width, height } = this.base;
    if (y < 0 || y >= height) return;
    const end = Math.min(right, width);
    const row = (y & CHUNK_MASK) << CHUNK_BITS;
    for (let x = Math.max(0, left); x < end; x = (x | CHUNK_MASK) + 1) {
      const index = this.base.chunkAt(x, y);
      if (this.#isFilledWith(index, terrain)) continue;
      this.cellsOf(index).fill(terrain, row + (x & CHUNK_MASK), row + Math.min(CHUNK_SIZE, end - (x & ~CHUNK_MASK)));
    }
  }

  fillRect(rect: Rect, terrain: number): void {
    for (const index of this.base.chunksIn(rect)) {
      const area = this.base.chunkRect(index);
      const { x, y, width, height } = overlap(rect, area);
      if (width === area.width && height === area.height) this.setChunk(index, terrain);
      else for (let row = y; row < y + height; row++) this.fillSpan(row, x, x + width, terrain);
    }
  }

  /** Fills the cells within `thickness` of the map's edge. */
  fillBorder(thickness: number, terrain: number): void {
    const { width, height } = this.base;
    for (const y of [0, height - thickness]) this.fillRect({ x: 0, y, width, height: thickness }, terrain);
    for (const x of [0, width - thickness]) this.fillRect({ x, y: 0, width: thickness, height }, terrain);
  }

  /** Copies `cells`, row by row, into `rect`. */
  write(rect: Rect, cells: Uint8Array): void {
    for (const index of this.base.chunksIn(rect)) {
      const area = this.base.chunkRect(index);
      const { x, y, width, height } = overlap(rect, area);
      const target = this.cellsOf(index);
      for (let row = y; row < y + height; row++) {
        const from = (row - rect.y) * rect.width + x - rect.x;
        target.set(cells.subarray(from, from + width), offsetInChunk(x, row));
      }
      if (width === area.width && height === area.height) this.#seal(index, target);
    }
  }

  finish(): Grid {
    this.#open.forEach((cells, index) => cells && this.#seal(index, cells));
    return new Grid(this.base, this.#chunks.slice());
  }

  #isFilledWith(index: number, terrain: number): boolean {
    return this.#chunks[index] === terrain && !this.#open[index];
  }

  #countPainted(): void {
    checkPaintedChunks(++this.#painted);
  }

  #seal(index: number, cells: Uint8Array): void {
    const { width, height } = this.base.chunkRect(index);
    this.setChunk(index, sealChunk(cells, width, height));
  }
}

/** A grid from one flat array of terrain ids, row by row. */
export function gridFromCells(size: Size, cells: Uint8Array): Grid {
  const draft = new GridDraft(new Grid(size));
  draft.write(wholeOf(size), cells);
  return draft.finish();
}
