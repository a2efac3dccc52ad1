import { CHUNK_BITS } from '../map/chunk.ts';
import type { Size } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import { MAX_TERRAINS } from '../map/limits.ts';
import { BoundedCache } from '../bounded-cache.ts';

/** Counts by chunk, so that after an edit only the chunks that it changed are read. */
const chunkCounts = new BoundedCache<Int32Array>(8 * 2 ** 20);

/** How many cells hold each terrain id. */
export function countTerrains(grid: Grid): number[] {
  const totals = Array<number>(MAX_TERRAINS).fill(0);
  for (const [index, chunk] of grid.chunks.entries()) {
    const size = grid.chunkRect(index);
    if (typeof chunk === 'number') {
      totals[chunk] += size.width * size.height;
      continue;
    }
    const counts = chunkCounts.get(`${chunk.digest} ${size.width} ${size.height}`, () => count(chunk.cells(), size));
    for (let id = 0; id < counts.length; id++) totals[id] += counts[id];
  }
  return totals;
}

function count(cells: Uint8Array, { width, height }: Size): Int32Array {
  const counts = new Int32Array(MAX_TERRAINS);
  for (let y = 0; y < height; y++) {
    for (let run = y << CHUNK_BITS, end = run, rowEnd = run + width; run < rowEnd; run = end) {
      const terrain = cells[run];
      while (end < rowEnd && cells[end] === terrain) end++;
      counts[terrain] += end - run;
    }
  }
  return counts.slice(0, counts.findLastIndex(Boolean) + 1);
}
