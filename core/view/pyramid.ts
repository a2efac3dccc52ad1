import { CHUNK_BITS, CHUNK_CELLS, CHUNK_SIZE, chunkName, offsetInChunk } from '../map/chunk.ts';
import type { Grid } from '../map/grid.ts';
import { BoundedCache } from '../bounded-cache.ts';
import { shrinkLayer, shrinkTerrain } from './shrink.ts';

/** At this level one tile holds the largest map. */
export const TOP_LEVEL = 9;
const CACHE_BYTES = 48 * 2 ** 20;

/**
 * A grid at every zoom, as tiles of 256 by 256 bytes. Each chunk is shrunk on its own and remembered by its digest,
 * so one pyramid serves every revision, and after a stroke only the chunks that it touched are read again.
 */
export class TilePyramid {
  readonly #mode: 'terrain' | 'layer';
  readonly #patches = new BoundedCache<Uint8Array>(CACHE_BYTES);

  constructor(mode: 'terrain' | 'layer') {
    this.#mode = mode;
  }

  /** A byte for every 2^level cells a side, in a new array, or a number if its chunks are all of that one terrain. */
  tile(grid: Grid, level: number, column: number, row: number): Uint8Array | number {
    const span = CHUNK_SIZE << level;
    const area = { x: column * span, y: row * span, width: span, height: span };
    const indices = grid.chunksIn(area);
    const sole = indices.length === 0 ? 0 : grid.soleTerrain(area);
    if (sole !== undefined) return sole;
    const first = grid.chunks[indices[0]];
    if (level === 0 && typeof first !== 'number') return new Uint8Array(first.cells());

    const tile = new Uint8Array(CHUNK_CELLS);
    for (const index of indices) {
      const { x, y } = grid.chunkRect(index);
      const start = offsetInChunk(x >> level, y >> level);
      if (level < TOP_LEVEL) place(this.#patch(grid, index, level), CHUNK_SIZE >> level, tile, start);
      else if ((x | y) % (2 * CHUNK_SIZE) === 0) tile[start] = this.#topPixel(grid, index);
    }
    return tile;
  }

  /** Takes in a tile that was made earlier from the same cells, so that an edit to it reads only the chunks it touched. */
  recall(grid: Grid, level: number, column: number, row: number, tile: Uint8Array): void {
    if (level === TOP_LEVEL) return;
    const span = CHUNK_SIZE << level;
    for (const index of grid.chunksIn({ x: column * span, y: row * span, width: span, height: span })) {
      if (typeof grid.chunks[index] === 'number') continue;
      const { x, y } = grid.chunkRect(index);
      const start = offsetInChunk(x >> level, y >> level);
      this.#patches.get(patchKey(grid, index, level), () => cutOut(tile, start, CHUNK_SIZE >> level));
    }
  }

  #patch(grid: Grid, index: number, level: number): Uint8Array | number {
    const chunk = grid.chunks[index];
    if (typeof chunk === 'number') return chunk;
    const shrink = this.#mode === 'terrain' ? shrinkTerrain : shrinkLayer;
    return this.#patches.get(patchKey(grid, index, level), () => shrink(chunk.cells(), grid.chunkRect(index), level));
  }

  /** At the top level a pixel is four chunks. A painted one that stands out from the empty ones speaks for them. */
  #topPixel(grid: Grid, topLeft: number): number {
    const patches = grid
      .chunksIn({ ...grid.chunkRect(topLeft), width: 2 * CHUNK_SIZE, height: 2 * CHUNK_SIZE })
      .map((index) => this.#patch(grid, index, CHUNK_BITS));
    const values = patches.map((patch) => (typeof patch === 'number' ? patch : patch[0]));
    return this.#mode === 'layer'
      ? Math.max(...values)
      : (values.find((value) => !patches.includes(value)) ?? values[0]);
  }
}

function patchKey(grid: Grid, index: number, level: number): string {
  const { width, height } = grid.chunkRect(index);
  return `${chunkName(grid.chunks[index])} ${level} ${width} ${height}`;
}

function cutOut(tile: Uint8Array, start: number, side: number): Uint8Array {
  const patch = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) patch[y * side + x] = tile[start + y * CHUNK_SIZE + x];
  }
  return patch;
}

function place(patch: Uint8Array | number, side: number, tile: Uint8Array, start: number): void {
  if (patch === 0) return;
  for (let y = 0; y < side; y++) {
    const row = start + y * CHUNK_SIZE;
    if (typeof patch === 'number') tile.fill(patch, row, row + side);
    else for (let x = 0; x < side; x++) tile[row + x] = patch[y * side + x];
  }
}
