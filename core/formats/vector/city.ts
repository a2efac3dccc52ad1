// Features, from any vector format, as a map.
import { InputError } from '../../errors.ts';
import { CHUNK_CELLS } from '../../map/chunk.ts';
import type { Position } from '../../map/geometry.ts';
import { createMap } from '../../map/grid-map.ts';
import { MAX_PAINTED_CHUNKS, MAX_SIDE } from '../../map/limits.ts';
import type { Task } from '../../task.ts';
import type { Imported } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { settlePalette } from '../shared/palette.ts';
import { projector } from '../shared/projection.ts';
import type { Line } from '../shared/thin-lines.ts';
import { boxAround, cornersOf, type Box, type Feature } from './feature.ts';
import { isThroughRoad, isUnderground, paintCity } from './paint.ts';
import { CITY_TERRAINS, cityProfiles, cityTerrain } from './terrains.ts';

export const OSM_CREDIT = '© OpenStreetMap contributors, under the Open Database License: openstreetmap.org/copyright';

/** Unless told otherwise, cells are 1 m, or as much larger as keeps the map under this many. */
const USUAL_CELLS = 2 ** 26;
/** In degrees. Across more, one flat grid would stretch distances by over 0.4%. */
const WIDEST_SPAN = 10;
/** In metres, so that there is a way round the outermost buildings. */
const BUILDING_MARGIN = 5;

export interface Drawing {
  readonly format: string;
  readonly features: readonly Feature[];
  readonly units: 'degrees' | 'metres';
  /** The area that the file says it covers. Ways that leave it are there in full, but not their surroundings. */
  readonly bounds: Box | undefined;
  readonly credit: string | null;
  readonly notes: readonly string[];
}

export function drawCity(drawing: Drawing, options: ImportOptions, task: Task): Imported {
  const { bounds } = drawing;
  const { projection, project } = planeFor(drawing, framingOf(drawing.features, bounds));
  // Copies, in metres until the map's corner is known, and then in cells.
  const features = drawing.features.map(({ style, isArea, lines }) => {
    task.checkpoint();
    return { style, isArea, lines: lines.map((line) => line.map(project)) };
  });
  const box = clipped(extentOf(framingOf(features, bounds)), bounds && boxAround([cornersOf(bounds).map(project)]));
  const [across, down] = [box.east - box.west, box.north - box.south];
  const cellSize = options.cellSize ?? fittingCellSize(across, down, USUAL_CELLS);
  const [width, height] = [across, down].map((metres) => Math.max(1, Math.ceil(metres / cellSize - 1e-6)));
  const mostCells = MAX_PAINTED_CHUNKS * CHUNK_CELLS * 0.9;
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > mostCells) {
    const fitting = fittingCellSize(across, down, mostCells);
    throw new InputError(
      `at ${cellSize} m the map would be ${width}x${height} cells, too many: try cells of ${fitting} m`,
    );
  }

  for (const line of features.flatMap(({ lines }) => lines)) {
    for (const position of line) {
      position[0] = (position[0] - box.west) / cellSize;
      position[1] = (box.north - position[1]) / cellSize;
    }
  }
  const styles = [...new Map(features.map(({ style }) => [style.key, style.terrain]))].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const found = styles.map(([key, terrain]) => ({ key, label: key, terrain: cityTerrain(terrain) }));
  const { terrains, classes, ids } = settlePalette(found, options, CITY_TERRAINS);
  const byKey = new Map(found.map(({ key }, index) => [key, ids[index]]));
  const inks = {
    of: ({ style }: Feature) => byKey.get(style.key)!,
    named: (terrain: string) => terrains.findIndex(({ name }) => name === terrain),
  };
  const grid = paintCity(features, { width, height }, cellSize, inks, task);

  const priced = new Set(options.assign?.flatMap(({ terrain, cost }) => (cost === undefined ? [] : terrain)));
  const profiles = cityProfiles(terrains.filter(({ name }) => !priced.has(name)));
  const world = { origin: [box.west, box.north] as const, yaw: 0, projection };
  return {
    map: createMap(grid, { terrains, cellSize, profiles, world, credit: drawing.credit }),
    format: drawing.format,
    choices: ['cellSize', 'assign'],
    classes,
    notes: [...drawing.notes, ...notesOn(features, cellSize)],
  };
}

/** A transverse Mercator centred on the features, so that its metres are true ones. */
function planeFor(
  { units, bounds }: Drawing,
  features: readonly Feature[],
): { projection: string | null; project: (position: Position) => [number, number] } {
  if (units === 'metres') return { projection: null, project: ([x, y]) => [x, y] };
  const { west, south, east, north } = clipped(boxAround(features.flatMap(({ lines }) => lines)), bounds);
  if (east - west > WIDEST_SPAN || north - south > WIDEST_SPAN) {
    throw new InputError(
      `the features span more than ${WIDEST_SPAN} degrees, too much for one flat grid: cut out a part`,
    );
  }
  const [lon, lat] = [(west + east) / 2, (south + north) / 2].map((degrees) => Number(degrees.toFixed(5)));
  const projection = `+proj=tmerc +lat_0=${lat} +lon_0=${lon} +k=1 +x_0=0 +y_0=0 +datum=WGS84 +units=m`;
  const plane = projector(projection);
  // The projection breaks down far from its centre, where a long way may lead.
  const near = (x: number): number => Math.min(lon + 4 * WIDEST_SPAN, Math.max(lon - 4 * WIDEST_SPAN, x));
  return { projection, project: ([x, y]) => plane.toWorld(near(x), y) };
}

/** The features that the map must hold. Rivers, coasts and railways run on far beyond a town, so they may not count. */
function framingOf(features: readonly Feature[], bounds: Box | undefined): Feature[] {
  const solid = features.filter(({ style }) => style.role !== 'gate' && style.role !== 'block');
  if (solid.length === 0) throw new InputError('there are no buildings, roads or other features to draw');
  const built = solid.filter(({ style }) => style.role === 'way' || style.role === 'building');
  return bounds || built.length < solid.length / 2 ? solid : built;
}

function extentOf(features: readonly Feature[]): Box {
  const linesOf = (ofBuildings: boolean): Line[] =>
    features.flatMap(({ style, lines }) => ((style.role === 'building') === ofBuildings ? lines : []));
  const buildings = linesOf(true);
  return boxAround([...linesOf(false), buildings.length > 0 ? cornersOf(boxAround(buildings), BUILDING_MARGIN) : []]);
}

/** Bounds that miss the features are wrong, and ignored. */
function clipped(box: Box, bounds: Box = box): Box {
  const [west, south] = [Math.max(box.west, bounds.west), Math.max(box.south, bounds.south)];
  const [east, north] = [Math.min(box.east, bounds.east), Math.min(box.north, bounds.north)];
  return west <= east && south <= north ? { west, south, east, north } : box;
}

/** 1, 2, 5, 10, 20 and so on. */
function fittingCellSize(across: number, down: number, mostCells: number): number {
  const least = Math.max(Math.sqrt((across * down) / mostCells), across / MAX_SIDE, down / MAX_SIDE, 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * [1, 2, 5, 10].find((step) => step * decade >= least)!;
}

function notesOn(features: readonly Feature[], cellSize: number): string[] {
  const ways = features.filter(({ style }) => style.role === 'way');
  const buried = ways.filter((way) => isUnderground(way, cellSize) && !isThroughRoad(way)).length;
  const isCoarse = ways.some(({ style }) => style.width < Math.SQRT2 * cellSize);
  return [
    ways.length > 0 &&
      'A flat grid has no one-way streets or turn restrictions, and a bridge joins whatever it crosses.',
    buried > 0 && `Underground footways and service roads are left out: ${buried} of them.`,
    isCoarse && 'Ways too narrow for these cells are kept open, at the expense of the buildings beside them.',
  ].filter((note) => note !== false);
}
