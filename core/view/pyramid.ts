import { CHUNK_BITS, CHUNK_CELLS, CHUNK_SIZE } from '../map/chunk.ts';
import type { Grid } from '../map/grid.ts';
import { BoundedCache } from './bounded-cache.ts';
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
      const [chunkColumn, chunkRow] = [index % grid.columns, Math.floor(index / grid.columns)];
      const x = ((chunkColumn << CHUNK_BITS) >> level) - column * CHUNK_SIZE;
      const y = ((chunkRow << CHUNK_BITS) >> level) - row * CHUNK_SIZE;
      if (level < TOP_LEVEL) place(this.#patch(grid, index, level), CHUNK_SIZE >> level, tile, y * CHUNK_SIZE + x);
      else if (chunkColumn % 2 === 0 && chunkRow % 2 === 0) tile[y * CHUNK_SIZE + x] = this.#topPixel(grid, index);
    }
    return tile;
  }

  #patch(grid: Grid, index: number, level: number): Uint8Array | number {
    const chunk = grid.chunks[index];
    if (typeof chunk === 'number') return chunk;
    const size = grid.chunkRect(index);
    const shrink = this.#mode === 'terrain' ? shrinkTerrain : shrinkLayer;
    const key = `${chunk.digest} ${level} ${size.width} ${size.height}`;
    return this.#patches.get(key, () => shrink(chunk.cells(), size, level));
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

function place(patch: Uint8Array | number, side: number, tile: Uint8Array, start: number): void {
  if (patch === 0) return;
  for (let y = 0; y < side; y++) {
    const row = start + y * CHUNK_SIZE;
    if (typeof patch === 'number') tile.fill(patch, row, row + side);
    else for (let x = 0; x < side; x++) tile[row + x] = patch[y * side + x];
  }
}
