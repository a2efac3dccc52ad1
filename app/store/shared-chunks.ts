// Cells live once, in memory that all threads share. A chunk's slot is filled by whichever thread first needs it.
import { CHUNK_CELLS, type PaintedChunk } from '../../core/map/chunk.ts';
import { Grid } from '../../core/map/grid.ts';

/** A slab is its slots' cells, then a byte for each that turns 1 when it is filled. Untouched pages cost nothing. */
export interface Slot {
  readonly slab: SharedArrayBuffer;
  readonly index: number;
}

export type ChunkLoader = (digest: string) => Uint8Array;

const SLOTS_PER_SLAB = 64;

export class SharedChunk implements PaintedChunk {
  readonly digest: string;
  readonly slot: Slot;
  readonly #load: ChunkLoader;
  #cells: Uint8Array | undefined;

  constructor(digest: string, slot: Slot, load: ChunkLoader) {
    this.digest = digest;
    this.slot = slot;
    this.#load = load;
  }

  cells(): Uint8Array {
    return (this.#cells ??= this.#fill());
  }

  /** No lock is needed: two threads that race write the same bytes. */
  #fill(): Uint8Array {
    const { slab, index } = this.slot;
    const cells = new Uint8Array(slab, index * CHUNK_CELLS, CHUNK_CELLS);
    const filled = new Uint8Array(slab, (slab.byteLength / (CHUNK_CELLS + 1)) * CHUNK_CELLS);
    if (Atomics.load(filled, index) === 0) {
      cells.set(this.#load(this.digest));
      Atomics.store(filled, index, 1);
    }
    return cells;
  }
}

/** A chunk for each digest, none of them loaded yet. */
export function reserveChunks(digests: readonly string[], load: ChunkLoader): Map<string, SharedChunk> {
  const chunks = new Map<string, SharedChunk>();
  for (let first = 0; first < digests.length; first += SLOTS_PER_SLAB) {
    const group = digests.slice(first, first + SLOTS_PER_SLAB);
    const slab = new SharedArrayBuffer(group.length * (CHUNK_CELLS + 1));
    for (const [index, digest] of group.entries()) chunks.set(digest, new SharedChunk(digest, { slab, index }, load));
  }
  return chunks;
}

/** A grid's painted chunks by digest. */
export function paintedChunks(grid: Grid): Map<string, PaintedChunk> {
  const painted = new Map<string, PaintedChunk>();
  for (const chunk of grid.chunks) if (typeof chunk !== 'number') painted.set(chunk.digest, chunk);
  return painted;
}

/** The same grid with every chunk in shared memory. */
export function shareGrid(grid: Grid): Grid {
  const loose = new Map<string, PaintedChunk>();
  const places: number[] = [];
  for (let index = 0; index < grid.chunks.length; index++) {
    const chunk = grid.chunks[index];
    if (typeof chunk === 'number' || chunk instanceof SharedChunk) continue;
    loose.set(chunk.digest, chunk);
    places.push(index);
  }
  if (places.length === 0) return grid;
  const shared = reserveChunks([...loose.keys()], (digest) => loose.get(digest)!.cells());
  for (const chunk of shared.values()) chunk.cells();
  // The loader outlives this call, and must not keep the first copies alive.
  loose.clear();
  const chunks = grid.chunks.slice();
  for (const index of places) chunks[index] = shared.get((chunks[index] as PaintedChunk).digest)!;
  return new Grid(grid, chunks);
}
