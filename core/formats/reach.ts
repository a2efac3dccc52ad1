import { contours } from 'd3-contour';
import { boundsOfRects, type Rect } from '../map/geometry.ts';
import type { GridMap } from '../map/grid-map.ts';
import type { Grid } from '../map/grid.ts';
import { checkCellCount } from './shared/faults.ts';
import { projector } from './shared/projection.ts';
import { csvHeader } from './syntax/csv.ts';
import { tidy } from './syntax/text.ts';
import { geographyOf, geoJsonSpace, pointColumns, type Geography } from './world.ts';

/** In `bands`, byte n marks the nth of `bandCount` equal bands of cost up to `maxCost`, and 0 is out of reach. */
export function writeReach(
  map: GridMap,
  bands: Grid,
  maxCost: number,
  bandCount: number,
  format: 'csv' | 'geojson',
): Iterable<string> {
  const area = reachedArea(bands);
  checkCellCount(area, 2 ** 28);
  const limits = Array.from({ length: bandCount }, (_, band) => tidy((maxCost * (band + 1)) / bandCount));
  const write = format === 'csv' ? cellRows : outlines;
  return write(map, geographyOf(map, projector), { area, cells: bands.read(area), limits });
}

interface Reach {
  readonly area: Rect;
  readonly cells: Uint8Array;
  /** The highest cost in each band. */
  readonly limits: readonly number[];
}

function* cellRows(map: GridMap, geography: Geography | null, { area, cells, limits }: Reach): Generator<string> {
  const columns = pointColumns(map, geography);
  yield csvHeader([...columns.names, 'band', 'max_cost'], 'csv');
  for (let y = 0; y < area.height; y++) {
    // Numbers need no quoting, so these rows, of which there may be millions, are joined directly.
    let lines = '';
    for (let x = 0; x < area.width; x++) {
      const band = cells[y * area.width + x];
      if (band > 0) lines += `${columns.values([area.x + x, area.y + y]).join()},${band},${limits[band - 1]}\n`;
    }
    if (lines) yield lines;
  }
}

/** A feature for each limit, of all that lies within it. The largest comes first, so that viewers draw it beneath. */
function* outlines(map: GridMap, geography: Geography | null, { area, cells, limits }: Reach): Generator<string> {
  const space = geoJsonSpace(map, geography);
  const tracer = contours().size([area.width, area.height]).smooth(false);
  yield `${JSON.stringify(space.members).slice(0, -1)},"features":[`;
  for (let band = limits.length; band > 0; band--) {
    const within = cells.map((cell) => Number(cell > 0 && cell <= band));
    // The tracer only indexes its values, whatever its types ask for.
    const coordinates = tracer
      .contour(within as unknown as number[], 0.5)
      .coordinates.map((rings) =>
        rings.map((ring) => corners(ring).map(([x, y]) => space.position([area.x + x - 0.5, area.y + y - 0.5]))),
      );
    const properties = { band, maxCost: limits[band - 1] };
    const feature = { type: 'Feature', properties, geometry: { type: 'MultiPolygon', coordinates } };
    yield `\n${JSON.stringify(feature)}${band > 1 ? ',' : ''}`;
  }
  yield '\n]}\n';
}

function corners(ring: number[][]): number[][] {
  return ring.filter(([x, y], at) => {
    const [before, after] = [ring[at - 1], ring[at + 1]];
    return !before || !after || (x - before[0]) * (after[1] - y) !== (y - before[1]) * (after[0] - x);
  });
}

/** The chunks that hold anything. */
function reachedArea(bands: Grid): Rect {
  const reached = bands.chunks.flatMap((chunk, index) => (chunk === 0 ? [] : bands.chunkRect(index)));
  return reached.length > 0 ? boundsOfRects(reached) : { x: 0, y: 0, width: 1, height: 1 };
}
