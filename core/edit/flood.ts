import { CHUNK_BITS, CHUNK_MASK, CHUNK_SIZE } from '../map/chunk.ts';
import type { Point } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import type { Grid } from '../map/grid.ts';
import type { Task } from '../task.ts';

const SEEDS_PER_CHECKPOINT = 4096;

/**
 * Fills the cells of one terrain that are joined to `at` by their sides, so a diagonal line holds the fill.
 * A chunk of that terrain alone is filled in one step.
 */
export function floodFill(grid: Grid, at: Point, terrain: number, task: Task): Grid {
  const old = grid.get(...at);
  if (old === terrain) return grid;
  const draft = new GridDraft(grid);
  /** Rows or columns of cells that touch the filled area, each within one chunk: x, y, width, height, ... */
  const seeds = [at[0], at[1], 1, 1];

  const seed = (x: number, y: number, width: number, height: number): void => {
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) seeds.push(x, y, width, height);
  };

  const fillChunk = (index: number): void => {
    draft.setChunk(index, terrain);
    const { x, y, width, height } = grid.chunkRect(index);
    seed(x, y - 1, width, 1);
    seed(x, y + height, width, 1);
    seed(x - 1, y, 1, height);
    seed(x + width, y, 1, height);
  };

  /** Fills every run of the old terrain that meets the `width` cells from (x, y), as far as the chunk's sides. */
  const fillRuns = (index: number, x: number, y: number, width: number): void => {
    let cells = draft.peek(index) as Uint8Array;
    const chunkX = x & ~CHUNK_MASK;
    const row = (y & CHUNK_MASK) << CHUNK_BITS;
    const rowEnd = row + Math.min(CHUNK_SIZE, grid.width - chunkX);
    for (let right = row + x - chunkX, end = right + width; right < end; right++) {
      if (cells[right] !== old) continue;
      cells = draft.cellsOf(index);
      let left = right;
      while (left > row && cells[left - 1] === old) cells[--left] = terrain;
      while (right < rowEnd && cells[right] === old) cells[right++] = terrain;
      if (left === row) seed(chunkX - 1, y, 1, 1);
      if (right === rowEnd) seed(chunkX + CHUNK_SIZE, y, 1, 1);
      seed(chunkX + left - row, y - 1, right - left, 1);
      seed(chunkX + left - row, y + 1, right - left, 1);
    }
  };

  for (let count = 0; seeds.length > 0; count++) {
    if (count % SEEDS_PER_CHECKPOINT === 0) task.checkpoint();
    const height = seeds.pop()!;
    const width = seeds.pop()!;
    const y = seeds.pop()!;
    const x = seeds.pop()!;
    const index = grid.chunkAt(x, y);
    const content = draft.peek(index);
    if (content === old) fillChunk(index);
    else if (typeof content !== 'number') for (let row = y; row < y + height; row++) fillRuns(index, x, row, width);
  }
  return draft.finish();
}
