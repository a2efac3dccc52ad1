// Cells, world metres and degrees. A cell stands at its centre.
import type { Point, Position, Size } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import type { MapDetails, World } from '../map/schema.ts';
import type { Projector } from './shared/projection.ts';
import { tidy } from './syntax/text.ts';

export type PlacedMap = Pick<MapDetails, 'world' | 'cellSize'> & { readonly grid: Size };

export interface Geography {
  toLonLat(point: Point): [lon: number, lat: number];
  toCell(lonLat: Position): Point;
}

/** A map with no world position has its bottom left corner at the origin. */
export function worldOf({ world, cellSize, grid }: PlacedMap): World {
  return world ?? { origin: [0, grid.height * cellSize], yaw: 0, projection: null };
}

/** `point` may be fractional: a cell's top left corner is half a cell before it. */
export function cellToWorld(map: PlacedMap, [x, y]: Point): [number, number] {
  const { origin, yaw } = worldOf(map);
  const [right, down] = [(x + 0.5) * map.cellSize, (y + 0.5) * map.cellSize];
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return [tidy(origin[0] + right * cos + down * sin), tidy(origin[1] + right * sin - down * cos)];
}

/** The cell that holds a position. It may lie outside the map. */
export function worldToCell(map: PlacedMap, position: Position): Point {
  const { origin, yaw } = worldOf(map);
  const [east, north] = [position[0] - origin[0], position[1] - origin[1]];
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return [Math.floor((east * cos + north * sin) / map.cellSize), Math.floor((east * sin - north * cos) / map.cellSize)];
}

/** Null if the map has no place on Earth. The projection library is loaded only if it has. */
export async function loadGeography(map: PlacedMap): Promise<Geography | null> {
  return map.world?.projection ? geographyOf(map, (await import('./shared/projection.ts')).projector) : null;
}

export function geographyOf(map: PlacedMap, projector: (definition: string) => Projector): Geography | null {
  if (!map.world?.projection) return null;
  const projection = projector(map.world.projection);
  return {
    toLonLat(point: Point): [number, number] {
      const [lon, lat] = projection.toLonLat(...cellToWorld(map, point));
      // About a millimetre.
      return [Number(lon.toFixed(8)), Number(lat.toFixed(8))];
    },
    toCell: (lonLat) => worldToCell(map, projection.toWorld(...lonLat)),
  };
}

/** The columns that give a cell in a table, in every kind of coordinate that the map has. */
export function pointColumns(
  map: PlacedMap,
  geography: Geography | null,
): { names: string[]; values(point: Point): number[] } {
  return {
    names: ['x', 'y', 'x_m', 'y_m', ...(map.world ? ['world_x', 'world_y'] : []), ...(geography ? ['lon', 'lat'] : [])],
    values: (point) => [
      ...point,
      ...point.map((cell) => tidy((cell + 0.5) * map.cellSize)),
      ...(map.world ? cellToWorld(map, point) : []),
      ...(geography?.toLonLat(point) ?? []),
    ],
  };
}

/** GeoJSON is in degrees. A map with no place on Earth gives its world metres instead, and says so. */
export function geoJsonSpace(
  map: GridMap,
  geography: Geography | null,
): { members: object; position(point: Point): Position } {
  return {
    members: { type: 'FeatureCollection', units: geography ? undefined : 'metres', credit: map.credit ?? undefined },
    position: (point) => geography?.toLonLat(point) ?? cellToWorld(map, point),
  };
}
