import type { Point, Position } from '../../map/geometry.ts';
import type { GridMap } from '../../map/grid-map.ts';
import { cellToWorld, type Geography } from '../world.ts';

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
