import { CHUNK_CELLS, sealChunk } from '../map/chunk.ts';
import type { Rect, Size } from '../map/geometry.ts';
import { GridDraft } from '../map/grid-draft.ts';
import { Grid } from '../map/grid.ts';
import type { Task } from '../task.ts';

/** What goes in the chunk that covers `area`: one terrain, or a function that writes its rows, `CHUNK_SIZE` apart. */
export type ChunkMaker = (area: Rect) => number | ((cells: Uint8Array) => void);

export function buildGrid(size: Size, make: ChunkMaker, task: Task): Grid {
  const draft = new GridDraft(new Grid(size));
  const count = draft.base.chunks.length;
  for (let index = 0; index < count; index++) {
    const area = draft.base.chunkRect(index);
    const content = make(area);
    if (typeof content === 'number') {
      draft.setChunk(index, content);
      continue;
    }
    task.checkpoint();
    task.progress(index / count);
    const cells = new Uint8Array(CHUNK_CELLS);
    content(cells);
    draft.setChunk(index, sealChunk(cells, area.width, area.height));
  }
  return draft.finish();
}
