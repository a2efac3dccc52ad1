import { CHUNK_SIZE } from '../map/chunk.ts';
import { contains, type Rect } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import type { Grid } from '../map/grid.ts';
import type { Place, World } from '../map/schema.ts';
import type { Task } from '../task.ts';
import { buildGrid } from './build-grid.ts';
import { withPlaces } from './details.ts';

/** Places that the new map does not cover are dropped. */
export function resizeMap(map: GridMap, rect: Rect, task: Task): GridMap {
  const grid = cropGrid(map.grid, rect, map.terrains[0].id, task);
  const places = map.places
    .map((place): Place => ({ ...place, at: [place.at[0] - rect.x, place.at[1] - rect.y] }))
    .filter(({ at }) => contains(grid, at));
  const world = map.world && movedWorld(map.world, rect.x * map.cellSize, -rect.y * map.cellSize);
  return withPlaces({ ...map, grid, world }, places);
}

function cropGrid(grid: Grid, rect: Rect, ground: number, task: Task): Grid {
  return buildGrid(
    rect,
    ({ x: left, y: top, width, height }) => {
      const [x, y] = [left + rect.x, top + rect.y];
      if (x >= grid.width || y >= grid.height || x + width <= 0 || y + height <= 0) return ground;
      const sole = grid.soleTerrain({ x, y, width, height });
      const inside = contains(grid, [x, y]) && contains(grid, [x + width - 1, y + height - 1]);
      if (sole === ground || (sole !== undefined && inside)) return sole;
      return (cells) => grid.read({ x, y, width: CHUNK_SIZE, height }, cells.fill(ground));
    },
    task,
  );
}

function movedWorld(world: World, right: number, up: number): World {
  const [cos, sin] = [Math.cos(world.yaw), Math.sin(world.yaw)];
  return { ...world, origin: [world.origin[0] + right * cos - up * sin, world.origin[1] + right * sin + up * cos] };
}
