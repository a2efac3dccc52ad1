import { isDeepStrictEqual } from 'node:util';
import type { GridMap } from '../../core/map/grid-map.ts';
import type { Rules } from '../../core/map/schema.ts';

export function rulesKey({ neighbours, corners, turnCost, clearance, costs }: Rules): string {
  return JSON.stringify([neighbours, corners, turnCost, clearance, costs.map(({ terrain, cost }) => [terrain, cost])]);
}

/** True if a search cannot tell the two apart, as after a pin was moved. */
export function sameGround(a: GridMap, b: GridMap): boolean {
  return a.grid === b.grid && a.cellSize === b.cellSize && isDeepStrictEqual(a.terrains, b.terrains);
}
