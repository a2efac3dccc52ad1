// A grid on its way to another thread: what differs from a grid that both have, and where its cells lie.
import type { Size } from '../../core/map/geometry.ts';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Grid } from '../../core/map/grid.ts';
import type { MapDetails } from '../../core/map/schema.ts';
import { applyRuns, runsOf, type Run } from '../store/runs.ts';
import { SharedChunk, shareGrid, type ChunkLoader, type Slot } from '../store/shared-chunks.ts';

export interface GridMessage extends Size {
  readonly runs: readonly Run[];
  readonly slots: ReadonlyMap<string, Slot>;
}

export interface MapMessage {
  readonly grid: GridMessage;
  /** Only those that differ. */
  readonly details: Partial<MapDetails>;
}

/** For grids that come from no file, whose cells are all in memory. */
export const ALREADY_LOADED: ChunkLoader = (digest) => {
  throw new Error(`Chunk ${digest} was sent without its cells`);
};

export function packGrid(grid: Grid, base?: Grid): GridMessage {
  const runs = runsOf(grid, base);
  const painted = runs.filter(([, , content]) => typeof content === 'string');
  const { chunks } = painted.length > 0 ? shareGrid(grid) : grid;
  const slots = new Map(
    painted.map(([start]) => chunks[start] as SharedChunk).map(({ digest, slot }) => [digest, slot]),
  );
  return { width: grid.width, height: grid.height, runs, slots };
}

export function unpackGrid(message: GridMessage, load: ChunkLoader, base?: Grid): Grid {
  const chunks = new Map([...message.slots].map(([digest, slot]) => [digest, new SharedChunk(digest, slot, load)]));
  return applyRuns(message, message.runs, chunks, base);
}

export function packMap({ grid, ...details }: GridMap, base?: GridMap): MapMessage {
  const changed = Object.entries(details).filter(([key, value]) => value !== base?.[key as keyof MapDetails]);
  return { grid: packGrid(grid, base?.grid), details: Object.fromEntries(changed) };
}

export function unpackMap({ grid, details }: MapMessage, load: ChunkLoader, base?: GridMap): GridMap {
  return { ...base, ...details, grid: unpackGrid(grid, load, base?.grid) } as GridMap;
}
