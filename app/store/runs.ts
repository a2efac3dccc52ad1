// Which chunk lies where, run-length coded. The file's index, its history and the messages to workers all use this.
import { chunkName, sameChunk, type Chunk } from '../../core/map/chunk.ts';
import { sameSize, type Size } from '../../core/map/geometry.ts';
import { Grid } from '../../core/map/grid.ts';

/** `count` chunks from index `start` are filled with this terrain, or have this digest. */
export type Run = [start: number, count: number, content: number | string];

/** The chunks of `grid` from `start` to before `end`, less those that a `base` of the same size has too. */
export function runsOf(grid: Grid, base?: Grid, start: number = 0, end: number = grid.chunks.length): Run[] {
  const runs: Run[] = [];
  if (grid === base) return runs;
  const known = base && sameSize(base, grid) ? base.chunks : undefined;
  let last: Run | undefined;
  for (let index = start; index < end; index++) {
    const chunk = grid.chunks[index];
    if (known && sameChunk(known[index], chunk)) continue;
    const content = chunkName(chunk);
    if (last && last[2] === content && last[0] + last[1] === index) last[1]++;
    else runs.push((last = [index, 1, content]));
  }
  return runs;
}

export function digestsIn(runs: readonly Run[]): Set<string> {
  return new Set(runs.flatMap(([, , content]) => (typeof content === 'string' ? [content] : [])));
}

/** The reverse of `runsOf`. `painted` holds a chunk for each digest. */
export function applyRuns(size: Size, runs: readonly Run[], painted: ReadonlyMap<string, Chunk>, base?: Grid): Grid {
  const start = base && sameSize(base, size) ? base : new Grid(size);
  if (runs.length === 0) return start;
  const chunks = start.chunks.slice();
  for (const [index, count, content] of runs) {
    chunks.fill(typeof content === 'number' ? content : painted.get(content)!, index, index + count);
  }
  return new Grid(size, chunks);
}
