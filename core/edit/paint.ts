import { CHUNK_BITS, CHUNK_MASK, CHUNK_SIZE, offsetInChunk } from '../map/chunk.ts';
import { overlap, wholeOf, type Rect } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import type { Grid } from '../map/grid.ts';
import type { Task } from '../task.ts';
import type { Shape } from './schema.ts';
import { forEachSpan } from './shapes.ts';

export function paintShape(grid: Grid, shape: Shape, terrain: number, task: Task): Grid {
  const draft = new GridDraft(grid);
  if (shape.kind === 'rect') {
    draft.fillRect(shape.rect, terrain);
    return draft.finish();
  }
  let band: number[] = [];
  forEachSpan(shape, wholeOf(grid), (y, left, right) => {
    task.checkpoint();
    if (band.length > 0 && y >> CHUNK_BITS !== band[0] >> CHUNK_BITS) {
      paintBand(draft, band, terrain);
      task.progress(y / grid.height);
      band = [];
    }
    band.push(y, left, right);
  });
  if (band.length > 0) paintBand(draft, band, terrain);
  return draft.finish();
}

/** Paints the spans (y, left, right, ...) of one row of chunks. A chunk that they cover whole never gets cells. */
function paintBand(draft: GridDraft, spans: readonly number[], terrain: number): void {
  const { width, height, columns } = draft.base;
  const row = spans[0] >> CHUNK_BITS;
  /** How many more spans cross this column of chunks from side to side than cross the one before. */
  const change = new Int32Array(columns + 1);
  for (let at = 0; at < spans.length; at += 3) {
    const first = (spans[at + 1] + CHUNK_MASK) >> CHUNK_BITS;
    const end = spans[at + 2] === width ? columns : spans[at + 2] >> CHUNK_BITS;
    if (first >= end) continue;
    change[first]++;
    change[end]--;
  }
  const bandHeight = Math.min(CHUNK_SIZE, height - row * CHUNK_SIZE);
  for (let column = 0, crossing = 0; column < columns; column++) {
    crossing += change[column];
    if (crossing === bandHeight) draft.setChunk(row * columns + column, terrain);
  }
  for (let at = 0; at < spans.length; at += 3) draft.fillSpan(spans[at], spans[at + 1], spans[at + 2], terrain);
}

export function replaceTerrain(grid: Grid, from: number, to: number, task: Task, within: Rect = wholeOf(grid)): Grid {
  const draft = new GridDraft(grid);
  const indices = grid.chunksIn(within);
  for (const [done, index] of indices.entries()) {
    const chunk = grid.chunks[index];
    const area = overlap(within, grid.chunkRect(index));
    if (chunk === from) draft.fillRect(area, to);
    if (typeof chunk === 'number' || !chunk.cells().includes(from)) continue;
    task.checkpoint();
    task.progress(done / indices.length);
    const cells = draft.cellsOf(index);
    for (let y = area.y; y < area.y + area.height; y++) {
      const start = offsetInChunk(area.x, y);
      for (let at = start, end = start + area.width; at < end; at++) if (cells[at] === from) cells[at] = to;
    }
  }
  return draft.finish();
}
