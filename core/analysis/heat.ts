import { buildGrid } from '../edit/build-grid.ts';
import { CHUNK_BITS, CHUNK_CELLS, CHUNK_MASK, CHUNK_SIZE } from '../map/chunk.ts';
import type { Point, Size } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import { touchedCells } from '../planner/steps.ts';
import { UNWATCHED, type Task } from '../task.ts';

const MOST_LEVELS = 255;

/**
 * A byte for every cell that rises with the number of routes through it, from 0 for none to `levels` for the busiest.
 * It is that number itself until a cell has more than 255; then all are scaled down to fit.
 */
export function heatGrid(
  size: Size,
  routes: Iterable<readonly Point[]>,
  task: Task = UNWATCHED,
): { grid: Grid; levels: number } {
  const columns = Math.ceil(size.width / CHUNK_SIZE);
  const chunkOf = (x: number, y: number): number => (y >> CHUNK_BITS) * columns + (x >> CHUNK_BITS);
  const tallies = new Map<number, Tally>();
  for (const route of routes) {
    task.checkpoint();
    for (const [x, y] of touchedCells(route)) {
      let tally = tallies.get(chunkOf(x, y));
      if (!tally) tallies.set(chunkOf(x, y), (tally = new Tally()));
      tally.add(((y & CHUNK_MASK) << CHUNK_BITS) | (x & CHUNK_MASK));
    }
  }
  let busiest = 1;
  for (const tally of tallies.values())
    busiest = tally.counts().reduce((most, count) => Math.max(most, count), busiest);
  const levels = Math.min(MOST_LEVELS, busiest);
  const grid = buildGrid(
    size,
    ({ x, y }) => {
      const counts = tallies.get(chunkOf(x, y))?.counts();
      if (!counts) return 0;
      return (cells) => {
        for (let at = 0; at < CHUNK_CELLS; at++)
          if (counts[at] > 0) cells[at] = Math.ceil((counts[at] * levels) / busiest);
      };
    },
    task,
  );
  return { grid, levels };
}

/** Visits to one chunk's cells. Most chunks see few, so they are listed until a count for each cell is smaller. */
class Tally {
  #visits: number[] = [];
  #counts: Uint32Array | undefined;

  add(cell: number): void {
    if (this.#counts) this.#counts[cell]++;
    else if (this.#visits.push(cell) > CHUNK_CELLS / 4) [this.#counts, this.#visits] = [this.counts(), []];
  }

  counts(): Uint32Array {
    if (this.#counts) return this.#counts;
    const counts = new Uint32Array(CHUNK_CELLS);
    for (const cell of this.#visits) counts[cell]++;
    return counts;
  }
}
