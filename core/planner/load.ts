import { CHUNK_BITS } from '../map/chunk.ts';
import { CHUNK_LEVEL, PAGE_LEVEL } from '../hierarchy/levels.ts';
import type { Algorithm } from '../map/schema.ts';
import { obstacleToJumping } from '../search/jump/search.ts';
import { PAGE_BITS } from '../search/layout.ts';
import type { Task } from '../task.ts';
import type { Engine } from './engine.ts';

/** On a map of up to so many chunks, a batch will soon have been everywhere. A larger one loads as it is searched. */
const MAX_LOADED_CHUNKS = 256;

/** Readies the regions, tables and landmarks that an algorithm's queries share. */
export function loadShared(engine: Engine, algorithm: Algorithm, task: Task): void {
  const { field, aids, regions, hierarchy, tree } = engine;
  hierarchy.task = task;
  if (algorithm === 'auto') aids.cellLandmarks();
  if (algorithm === 'hpa') aids.entranceLandmarks();
  regions.summaryOf(tree.topLevel, 0, 0, task);
  const { grid } = field;
  if (grid.chunks.length > MAX_LOADED_CHUNKS) return;
  const jumps =
    (algorithm === 'auto' || algorithm === 'jps') && !obstacleToJumping(field) && engine.jumps.tables.holdsAll;
  for (const index of grid.chunks.keys()) {
    const { x, y } = grid.chunkRect(index);
    regions.nameOf([x, y], task);
    if (jumps) engine.jumps.tables.locate(x, y);
    if (algorithm !== 'hpa') continue;
    hierarchy.clusterAt(PAGE_LEVEL, x >> PAGE_BITS, y >> PAGE_BITS);
    hierarchy.clusterAt(CHUNK_LEVEL, x >> CHUNK_BITS, y >> CHUNK_BITS);
  }
}
