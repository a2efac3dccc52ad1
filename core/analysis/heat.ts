import { CHUNK_CELLS, offsetInChunk, sealChunk } from '../map/chunk.ts';
import type { Point, Size } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import { Grid } from '../map/grid.ts';
import { checkPaintedChunks } from '../map/limits.ts';
import { touchedCells } from '../planner/steps.ts';

const MAX_LEVELS = 16;
const MAX_COUNT = 0xffff;

/** How many routes pass each cell: the count itself while it is at most 16, else on a logarithmic scale up to 16. */
export function heatGrid(size: Size, routes: Iterable<readonly Point[]>): { grid: Grid; levels: number } {
  const draft = new GridDraft(new Grid(size));
  const counts = new Map<number, Uint16Array>();
  let most = 1;
  for (const route of routes) {
    for (const [x, y] of touchedCells(route)) {
      const index = draft.base.chunkAt(x, y);
      if (!counts.has(index)) checkPaintedChunks(counts.set(index, new Uint16Array(CHUNK_CELLS)).size);
      const chunk = counts.get(index)!;
      const cell = offsetInChunk(x, y);
      if (chunk[cell] < MAX_COUNT) most = Math.max(most, ++chunk[cell]);
    }
  }
  const levelOf = Uint8Array.from({ length: most + 1 }, (_, count) =>
    most <= MAX_LEVELS || count === 0 ? count : 1 + Math.round(((MAX_LEVELS - 1) * Math.log(count)) / Math.log(most)),
  );
  for (const [index, chunk] of counts) {
    const cells = new Uint8Array(CHUNK_CELLS);
    for (let cell = 0; cell < CHUNK_CELLS; cell++) cells[cell] = levelOf[chunk[cell]];
    const { width, height } = draft.base.chunkRect(index);
    draft.setChunk(index, sealChunk(cells, width, height));
  }
  return { grid: draft.finish(), levels: levelOf[most] };
}
