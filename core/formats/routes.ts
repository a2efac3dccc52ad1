import { InputError } from '../errors.ts';
import type { GridMap } from '../map/grid-map.ts';
import type { RouteAccount, RouteResult } from '../planner/types.ts';
import type { RouteFormat } from './schema.ts';
import type { CsvForm, CsvValue } from './syntax/csv.ts';
import { XML_DECLARATION, xmlText } from './syntax/markup.ts';
import { tidy } from './syntax/text.ts';
import { cellToWorld, geoJsonSpace, loadGeography, pointColumns, type Geography } from './world.ts';

export interface NamedRoute {
  readonly name: string;
  readonly result: RouteResult;
  /** Of `result.points`. */
  readonly account: RouteAccount | null;
}

type RouteWriter = (
  map: GridMap,
  routes: readonly NamedRoute[],
  geography: Geography | null,
) => string | Promise<string>;

export const ROUTE_EXTENSIONS: Record<RouteFormat, string> = {
  csv: '.csv',
  spreadsheet: '.csv',
  json: '.json',
  geojson: '.geojson',
  gpx: '.gpx',
};

const WRITERS: Record<RouteFormat, RouteWriter> = {
  csv: csvWriter('csv'),
  spreadsheet: csvWriter('spreadsheet'),
  json: writeJson,
  geojson: writeGeoJson,
  gpx: writeGpx,
};

export async function writeRoutes(map: GridMap, routes: readonly NamedRoute[], format: RouteFormat): Promise<string> {
  return WRITERS[format](map, routes, await loadGeography(map));
}

/** A row for each point. A route that was not found has one row, with its status. */
function csvWriter(form: CsvForm): RouteWriter {
  return async (map, routes, geography) => {
    const { csvHeader, csvLines } = await import('./syntax/csv.ts');
    const place = pointColumns(map, geography);
    const columns = [...place.names, 'length', 'cost'];
    const rows = routes.flatMap(({ name, result, account }): CsvValue[][] => {
      const ending = [result.optimal, result.status];
      if (result.status !== 'found') return [[name, ...columns.map(() => null), ...ending]];
      return result.points.map((point, index) => [
        name,
        ...place.values(point),
        ...(account ? [tidy(account.running[index].length), tidy(account.running[index].cost)] : [null, null]),
        ...ending,
      ]);
    });
    return csvHeader(['route', ...columns, 'optimal', 'status'], form) + csvLines(rows, form);
  };
}

function writeJson(map: GridMap, routes: readonly NamedRoute[], geography: Geography | null): string {
  const objects = routes.map(({ name, result, account }) =>
    JSON.stringify({
      ...result,
      trace: undefined,
      name,
      breakdown: account ? { terrains: account.terrains, turnCost: account.turnCost } : undefined,
      world: map.world ? result.points.map((point) => cellToWorld(map, point)) : undefined,
      lonLat: geography ? result.points.map((point) => geography.toLonLat(point)) : undefined,
      credit: map.credit ?? undefined,
    }),
  );
  return objects.length === 1 ? `${objects[0]}\n` : `[\n${objects.join(',\n')}\n]\n`;
}

function writeGeoJson(map: GridMap, routes: readonly NamedRoute[], geography: Geography | null): string {
  const space = geoJsonSpace(map, geography);
  const features = routes.map(({ name, result: { status, cost, length, turns, optimal, algorithm, points } }) => {
    const coordinates = points.map((point) => space.position(point));
    // A LineString needs two positions.
    const geometry =
      points.length === 1 ? { type: 'Point', coordinates: coordinates[0] } : { type: 'LineString', coordinates };
    const properties = { name, status, cost, length, turns, optimal, algorithm };
    return { type: 'Feature', properties, geometry: points.length > 0 ? geometry : null };
  });
  return `${JSON.stringify({ ...space.members, features })}\n`;
}

/** Tracks, since a device follows a track as it is, but plans its own way between the points of a GPX route. */
function writeGpx(map: GridMap, routes: readonly NamedRoute[], geography: Geography | null): string {
  if (!geography) throw new InputError('GPX is in degrees, and this map has no place on Earth: use CSV or GeoJSON');
  const outcomeOf = (result: RouteResult): string =>
    result.status === 'found' ? `${result.length.toFixed(1)} m, cost ${tidy(result.cost)}` : result.status;
  const tracks = routes.flatMap(({ name, result }) => [
    '  <trk>',
    `    <name>${xmlText(name)}</name>`,
    `    <desc>${outcomeOf(result)}, optimal: ${result.optimal}</desc>`,
    '    <trkseg>',
    ...result.points.map((point) => {
      const [lon, lat] = geography.toLonLat(point);
      return `      <trkpt lat="${lat.toFixed(8)}" lon="${lon.toFixed(8)}"/>`;
    }),
    '    </trkseg>',
    '  </trk>',
  ]);
  const credit = map.credit ? `<desc>${xmlText(map.credit)}</desc>` : '';
  return [
    `${XML_DECLARATION}<gpx version="1.1" creator="Gridway" xmlns="http://www.topografix.com/GPX/1/1">`,
    `  <metadata><name>${xmlText(map.name)}</name>${credit}</metadata>`,
    ...tracks,
    '</gpx>\n',
  ].join('\n');
}
