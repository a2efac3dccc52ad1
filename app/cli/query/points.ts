import { InputError } from '../../../core/errors.ts';
import { loadGeography, worldToCell } from '../../../core/formats/world.ts';
import { contains, type Point, type Position } from '../../../core/map/geometry.ts';
import { stopsOf } from '../../../core/map/grid-map.ts';
import type { SavedRoute } from '../../../core/map/schema.ts';
import type { NamedMap } from '../maps.ts';
import { decimal } from '../values.ts';
import { lookUp } from './lookup.ts';

export interface PointFlags {
  readonly from?: string;
  readonly to?: string;
  readonly via?: readonly string[];
  readonly route?: string;
  readonly coordinates?: 'cells' | 'world' | 'lonlat';
}

/** The saved route that is meant: the one named, or the first where no end is given. */
export function savedRouteOf(source: NamedMap, flags: PointFlags): SavedRoute | undefined {
  if (flags.route !== undefined) return lookUp(source, 'route', source.map.routes, flags.route);
  return flags.from === undefined && flags.to === undefined ? source.map.routes[0] : undefined;
}

/** The start, waypoints and goal. What the flags leave out comes from a saved route, such as a text map's S and E. */
export async function askedStops(source: NamedMap, flags: PointFlags, route?: SavedRoute): Promise<Point[]> {
  const saved = route ? savedStops(source, route) : [];
  const via = flags.via
    ? await Promise.all(flags.via.map((text) => pointOf(source, flags, '--via', text)))
    : saved.slice(1, -1);
  return [await startOf(source, flags, route), ...via, await goalOf(source, flags, route)];
}

export async function startOf(source: NamedMap, flags: PointFlags, route = source.map.routes.at(0)): Promise<Point> {
  if (flags.from !== undefined) return pointOf(source, flags, '--from', flags.from);
  return (route && savedStops(source, route).at(0)) ?? missing(source, '--from', 'start');
}

export async function goalOf(source: NamedMap, flags: PointFlags, route = source.map.routes.at(0)): Promise<Point> {
  if (flags.to !== undefined) return pointOf(source, flags, '--to', flags.to);
  // A text map with an E and no S has that point, but no route.
  const marked = source.map.places.find(({ id }) => id === 'goal')?.at;
  return (route ? savedStops(source, route).slice(1).at(-1) : marked) ?? missing(source, '--to', 'goal');
}

function missing({ path }: NamedMap, flag: string, end: string): never {
  throw new InputError(`${path}: give ${flag} X,Y, as the map marks no ${end}`);
}

function savedStops({ map }: NamedMap, route: SavedRoute): Point[] {
  return stopsOf(map, route).map(({ at }) => at);
}

async function pointOf(source: NamedMap, { coordinates }: PointFlags, flag: string, text: string): Promise<Point> {
  const { path, map } = source;
  const fault = (cause: string): InputError => new InputError(`${path}: ${flag} ${text} ${cause}`);
  const numbers = text.split(',').map(decimal);
  if (numbers.length !== 2 || !numbers.every(Number.isFinite)) {
    if (map.places.length === 0) throw fault('is not X,Y');
    return lookUp(source, 'point', map.places, text).at;
  }
  const position: Position = [numbers[0], numbers[1]];
  let cell: Point = position;
  if (coordinates === 'world') cell = worldToCell(map, position);
  else if (coordinates === 'lonlat') {
    const geography = await loadGeography(map);
    if (!geography) throw fault('is in degrees, but the map has no place on Earth');
    if (Math.abs(position[0]) > 180 || Math.abs(position[1]) > 90) throw fault('is no longitude and latitude');
    cell = geography.toCell(position);
  } else if (!position.every(Number.isInteger)) throw fault('is no cell: use whole numbers, or --coordinates');
  if (!contains(map.grid, cell)) throw fault(`is outside the map, which is ${map.grid.width}x${map.grid.height} cells`);
  return cell;
}
