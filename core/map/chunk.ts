import { digestOf } from './digest.ts';

export const CHUNK_BITS = 8;
export const CHUNK_SIZE = 1 << CHUNK_BITS;
export const CHUNK_MASK = CHUNK_SIZE - 1;
export const CHUNK_CELLS = CHUNK_SIZE * CHUNK_SIZE;

/** A square of cells that holds more than one terrain. It never changes, so threads and revisions share it. */
export interface PaintedChunk {
  /** `digestOf(cells())`, known without loading them. */
  readonly digest: string;
  /** Terrain ids, row by row. May load them first. Cells past the map's edge mean nothing. */
  cells(): Uint8Array;
}

/** A number is a chunk filled with that terrain, which takes no space. */
export type Chunk = number | PaintedChunk;

/** Where a cell of the map lies among the cells of its chunk. */
export function offsetInChunk(x: number, y: number): number {
  return ((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK);
}

/** The terrain that fills a chunk, or else its cells. */
export function chunkContent(chunk: Chunk): number | Uint8Array {
  return typeof chunk === 'number' ? chunk : chunk.cells();
}

/** The terrain that fills a chunk, or else its digest. Loads no cells. */
export function chunkName(chunk: Chunk): number | string {
  return typeof chunk === 'number' ? chunk : chunk.digest;
}

export function sameChunk(a: Chunk, b: Chunk): boolean {
  return a === b || (typeof a !== 'number' && typeof b !== 'number' && a.digest === b.digest);
}

/** Takes ownership of `cells`, of which the top left `width` by `height` lie on the map. */
export function sealChunk(cells: Uint8Array, width: number = CHUNK_SIZE, height: number = CHUNK_SIZE): Chunk {
  // The margin repeats the first cell, so that equal maps have equal digests.
  const first = cells[0];
  if (width < CHUNK_SIZE) {
    for (let y = 0; y < height; y++) cells.fill(first, y * CHUNK_SIZE + width, (y + 1) * CHUNK_SIZE);
  }
  cells.fill(first, height * CHUNK_SIZE);
  const words = new Int32Array(cells.buffer, cells.byteOffset, CHUNK_CELLS / 4);
  const filled = Math.imul(first, 0x01010101);
  let at = 0;
  while (at < words.length && words[at] === filled) at++;
  if (at === words.length) return first;
  let digest: string | undefined;
  return {
    get digest(): string {
      return (digest ??= digestOf(cells));
    },
    cells: () => cells,
  };
}
