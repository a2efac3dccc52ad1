// GeoJSON (RFC 7946), and the `crs` member of its older form.
import { z } from 'zod';
import { InputError } from '../../errors.ts';
import type { Position } from '../../map/geometry.ts';
import type { Task } from '../../task.ts';
import type { Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { within } from '../shared/faults.ts';
import { projector } from '../shared/projection.ts';
import { parseJson, shaped } from '../syntax/shape.ts';
import { wholeText } from '../syntax/text.ts';
import { drawCity, OSM_CREDIT, type Drawing } from './city.ts';
import { boxAround } from './feature.ts';
import { featuresOf, tagsOf, type Part } from './properties.ts';

const coordinate = z.number().min(-1e9).max(1e9);
const position = z.tuple([coordinate, coordinate], z.unknown()).transform(([x, y]): Position => [x, y]);
const line = z.array(position);
const simple = <Type extends string, Shape extends z.ZodType>(
  type: Type,
  coordinates: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; coordinates: Shape }> => z.object({ type: z.literal(type), coordinates });
const geometrySchema = z.discriminatedUnion('type', [
  simple('Point', position),
  simple('MultiPoint', line),
  simple('LineString', line),
  simple('MultiLineString', z.array(line)),
  simple('Polygon', z.array(line)),
  simple('MultiPolygon', z.array(z.array(line))),
  z.object({
    type: z.literal('GeometryCollection'),
    get geometries() {
      return z.array(geometrySchema);
    },
  }),
]);
const featureSchema = z.object({
  id: z.unknown().optional(),
  geometry: geometrySchema.nullish(),
  // Some writers give an empty list for no properties.
  properties: z.union([z.record(z.string(), z.unknown()), z.tuple([]).transform(() => ({}))]).nullish(),
});
const topSchema = z.looseObject({
  type: z.string(),
  bbox: z.array(coordinate).nullish(),
  crs: z.object({ properties: z.object({ name: z.string().optional() }).optional() }).nullish(),
  units: z.unknown().optional(),
});

export function readGeoJson({ bytes }: Source, options: ImportOptions, task: Task): Imported {
  const top = shaped(topSchema, parseJson(wholeText(bytes)));
  const entries =
    top.type === 'FeatureCollection'
      ? shaped(z.object({ features: z.array(featureSchema) }), top).features
      : [shaped(featureSchema, top.type === 'Feature' ? top : { geometry: top })];
  const items = entries.map(({ id, geometry, properties }) => {
    task.checkpoint();
    const tags = tagsOf(properties ?? {});
    const isFromOsm =
      ['osm_id', 'osmid', '@id'].some((key) => tags.has(key)) ||
      (typeof id === 'string' && /^(way|relation)\//.test(id));
    return { tags, isFromOsm, parts: geometry ? partsOf(geometry) : [] };
  });
  const features = items.flatMap(({ tags, isFromOsm, parts }) =>
    parts.flatMap((part) => featuresOf(part, tags, isFromOsm)),
  );
  const guesses = features.filter(({ isGuess }) => isGuess);
  const notes = [
    guesses.some(({ isArea }) => isArea) && 'Polygons that do not say what they are become buildings.',
    guesses.some(({ isArea }) => !isArea) &&
      'Lines that do not say what they are become barriers; assign them to street if they are roads.',
  ].filter((note) => note !== false);
  const corners = top.bbox ? [top.bbox.slice(0, 2), top.bbox.slice(top.bbox.length / 2)] : [];
  const bounds = corners.length > 0 ? boxAround([corners.map(([x, y]) => [x, y])]) : undefined;
  const credit = items.some(({ isFromOsm }) => isFromOsm) ? OSM_CREDIT : null;
  const drawing: Drawing = { format: 'GeoJSON', features, units: 'degrees', bounds, credit, notes };
  const crs = top.crs?.properties?.name ?? (top.units === 'metres' ? 'metres' : undefined);
  return drawCity(
    within('crs', () => inKnownUnits(drawing, crs)),
    options,
    task,
  );
}

function inKnownUnits(drawing: Drawing, crs: string | undefined): Drawing {
  const code = /EPSG\D.*?(\d+)$/i.exec(crs ?? '')?.[1];
  // The projections that proj4 has built in: Web Mercator and the UTM zones.
  if (code && /^(3857|900913|32[67](0[1-9]|[1-5]\d|60))$/.test(code)) {
    const plane = projector(`EPSG:${code}`);
    const features = drawing.features.map((it) => ({
      ...it,
      lines: it.lines.map((part) => part.map((at) => plane.toLonLat(...at))),
    }));
    if (!features.every(({ lines }) => lines.flat(2).every(Number.isFinite))) {
      throw new InputError(`a position lies outside EPSG:${code}`);
    }
    return { ...drawing, features, bounds: undefined };
  }
  const { west, south, east, north } = boxAround(drawing.features.flatMap(({ lines }) => lines));
  if (crs !== 'metres' && west >= -180 && east <= 180 && south >= -90 && north <= 90) return drawing;
  const note = 'The coordinates are not degrees, so they are taken for metres, and the map has no place on Earth.';
  return { ...drawing, units: 'metres', notes: [...drawing.notes, note] };
}

function partsOf(geometry: z.infer<typeof geometrySchema>): Part[] {
  switch (geometry.type) {
    case 'Point':
      return [{ shape: 'point', lines: [[geometry.coordinates]] }];
    case 'MultiPoint':
      return geometry.coordinates.map((at) => ({ shape: 'point', lines: [[at]] }));
    case 'LineString':
      return [{ shape: 'line', lines: [geometry.coordinates] }];
    case 'MultiLineString':
      return [{ shape: 'line', lines: geometry.coordinates }];
    case 'Polygon':
      return [{ shape: 'area', lines: geometry.coordinates }];
    case 'MultiPolygon':
      return geometry.coordinates.map((lines) => ({ shape: 'area', lines }));
    case 'GeometryCollection':
      return geometry.geometries.flatMap(partsOf);
  }
}
