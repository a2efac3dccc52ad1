import type { GridMap } from '../../core/map/grid-map.ts';
import type { MapFile } from '../store/map-file.ts';
import { shareGrid } from '../store/shared-chunks.ts';
import { SharedMap, type Crew } from './shared-map.ts';

export type { Crew };

/** Threads for one command; a single thread is the caller's own. A file that is open for writing stores all they prepare. */
export async function withCrew<Result>(
  source: { readonly map: GridMap; readonly file?: MapFile },
  threads: number,
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const { map, file } = source;
  const shared = new SharedMap(file ?? map.grid, true);
  const pool = threads > 1 ? new (await import('./pool.ts')).WorkerPool({ size: threads }) : undefined;
  try {
    pool?.warm(2);
    return await work(pool ? shared.crew({ ...map, grid: shareGrid(map.grid) }, pool) : shared.alone(map));
  } finally {
    await pool?.close();
    await shared.close();
  }
}
