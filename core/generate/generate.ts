import { buildGrid } from '../edit/build-grid.ts';
import { CHUNK_SIZE } from '../map/chunk.ts';
import type { Size } from '../map/geometry.ts';
import { createMap, type GridMap } from '../map/grid-map.ts';
import { checkPaintedChunks, checkSize } from '../map/limits.ts';
import { UNWATCHED, type Task } from '../task.ts';
import { city } from './city.ts';
import { GENERATED_TERRAINS } from './pattern.ts';
import { maze, noise, rooms } from './simple-patterns.ts';

const PATTERNS = { city, maze, rooms, noise };

export type GeneratorKind = keyof typeof PATTERNS;

/** The same kind, size and seed give the same map. */
export function generateMap(kind: GeneratorKind, size: Size, seed: number = 1, task: Task = UNWATCHED): GridMap {
  checkSize(size);
  checkPaintedChunks(Math.ceil(size.width / CHUNK_SIZE) * Math.ceil(size.height / CHUNK_SIZE));
  const grid = buildGrid(
    size,
    (area) => (cells) => {
      const terrainAt = PATTERNS[kind](size, seed | 0, area);
      for (let y = 0; y < area.height; y++) {
        for (let x = 0; x < area.width; x++) cells[y * CHUNK_SIZE + x] = terrainAt(area.x + x, area.y + y);
      }
    },
    task,
  );
  return createMap(grid, { terrains: GENERATED_TERRAINS });
}
