import { CHUNK_BITS, CHUNK_CELLS, CHUNK_MASK, chunkContent, type Chunk } from '../map/chunk.ts';
import type { Rect } from '../map/geometry.ts';
import type { Grid } from '../map/grid.ts';
import type { CostField } from '../rules/cost-field.ts';

/** What an edit did to one chunk. */
export interface Change {
  /** Holds every cell that differs. */
  readonly area: Rect;
  /** False only if no cell there costs less than it did. */
  readonly mayBeCheaper: boolean;
}

/** Past this many chunks, it is quicker to assume the worst than to look. */
const MAX_COMPARED_CHUNKS = 256;

/** From an earlier grid of a field to its present one. */
export function listChanges(field: CostField, before: Grid): Change[] {
  const changed = field.grid.changedChunks(before);
  return changed.map((index) =>
    changed.length <= MAX_COMPARED_CHUNKS
      ? compare(field, before, index)
      : { area: before.chunkRect(index), mayBeCheaper: true },
  );
}

function compare({ grid, grades, gradeCosts }: CostField, before: Grid, index: number): Change {
  const old = cellsOf(before.chunks[index]);
  const now = cellsOf(grid.chunks[index]);
  const whole = grid.chunkRect(index);
  let [left, top, right, bottom] = [whole.width - 1, whole.height - 1, 0, 0];
  let mayBeCheaper = false;
  for (let at = 0; at < CHUNK_CELLS; at++) {
    if (old[at] === now[at]) continue;
    const x = at & CHUNK_MASK;
    const y = at >> CHUNK_BITS;
    if (x >= whole.width || y >= whole.height) continue;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
    mayBeCheaper ||= gradeCosts[grades[now[at]]] < gradeCosts[grades[old[at]]];
  }
  const area = { x: whole.x + left, y: whole.y + top, width: right - left + 1, height: bottom - top + 1 };
  return { area, mayBeCheaper };
}

function cellsOf(chunk: Chunk): Uint8Array {
  const content = chunkContent(chunk);
  return typeof content === 'number' ? new Uint8Array(CHUNK_CELLS).fill(content) : content;
}
