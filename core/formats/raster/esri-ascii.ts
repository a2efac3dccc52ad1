// ESRI ASCII rasters: https://gdal.org/en/stable/drivers/raster/aaigrid.html
import { InputError } from '../../errors.ts';
import { createMap } from '../../map/grid-map.ts';
import { checkSize } from '../../map/limits.ts';
import { cellSizeSchema, type World } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Imported, Source } from '../format.ts';
import type { ImportOptions } from '../schema.ts';
import { faultAt, quoted, within } from '../shared/faults.ts';
import { stemOf } from '../shared/files.ts';
import { projector } from '../shared/projection.ts';
import { shaped } from '../syntax/shape.ts';
import { decimal, textLines, wholeText } from '../syntax/text.ts';
import { costGrid, remembering, surveyValues } from './cost-grid.ts';

const EARTH_RADIUS = 6_371_008.8;
const METRES_PER_DEGREE = (EARTH_RADIUS * Math.PI) / 180;
const HEADER_LINE = /^(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)$/i;

interface Header {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly bottom: number;
  readonly step: number;
  readonly noData: number;
  readonly lastLine: number;
}

interface Placement {
  readonly cellSize: number;
  readonly height: number;
  readonly world: World | null;
  readonly notes: string[];
}

export function readEsriAscii(source: Source, options: ImportOptions, task: Task): Imported {
  const header = readHeader(source.bytes);
  const rows = (): Iterable<number[]> => valueRows(source.bytes, header);
  let placement = place(header, source);
  if (options.cellSize !== undefined && options.cellSize !== placement.cellSize) {
    const notes = ["With another cell size than the file's, the map has no world position."];
    placement = { cellSize: options.cellSize, height: header.height, world: null, notes };
  }
  const { cellSize, world, height } = placement;
  within('cellsize', () => shaped(cellSizeSchema, cellSize));
  const { grid, terrains, classes, notes } = costGrid(rows, surveyValues(rows, task), options, task, height);
  return {
    map: createMap(grid, { terrains, cellSize, world }),
    format: 'ESRI ASCII raster',
    choices: ['cellSize', 'assign'],
    classes,
    notes: [...notes, ...placement.notes],
  };
}

/** ArcGIS writes decimal commas in locales that use them. */
function numberAt(text: string, line: number): number {
  const value = decimal(text.replace(',', '.'));
  if (Number.isFinite(value) || /^[-+]?(nan|inf|null)$/i.test(text)) return value;
  throw faultAt(line, `${quoted(text)} is not a number`);
}

function readHeader(bytes: Uint8Array): Header {
  const fields = new Map<string, number>();
  let lastLine = 0;
  for (const [text, line] of textLines(bytes)) {
    const match = HEADER_LINE.exec(text);
    if (!match) break;
    fields.set(match[1].toLowerCase(), numberAt(match[2], line));
    lastLine = line;
  }
  const field = (name: string, otherwise: number = NaN): number => {
    const value = fields.get(name) ?? otherwise;
    if (Number.isNaN(value)) throw new InputError(`the header gives no ${name}`);
    return value;
  };
  const [width, height, step] = [field('ncols'), field('nrows'), field('cellsize', fields.get('dx'))];
  checkSize({ width, height });
  if (Math.abs(field('dy', step) / step - 1) > 1e-6) throw new InputError('the cells are not square: dx and dy differ');
  const corner = (axis: string): number => field(`${axis}llcorner`, (fields.get(`${axis}llcenter`) ?? NaN) - step / 2);
  const noData = fields.get('nodata_value') ?? -9999;
  return { width, height, left: corner('x'), bottom: corner('y'), step, noData, lastLine };
}

/** Line ends mean nothing among the values: the header's width says where a row ends. */
function* valueRows(bytes: Uint8Array, { width, height, noData, lastLine }: Header): Generator<number[]> {
  let [row, rows]: [number[], number] = [[], 0];
  // Rasters of 32-bit floats write their marker with differing digits.
  const marker = Math.fround(noData);
  const parse = remembering(numberAt);
  for (const [text, line] of textLines(bytes)) {
    if (line <= lastLine) continue;
    for (const word of text.split(/\s+/)) {
      if (rows === height) throw faultAt(line, `there are more values than the header's ${width}x${height}`);
      const value = parse(word, line);
      if (row.push(Math.fround(value) === marker ? NaN : value) < width) continue;
      yield row;
      [row, rows] = [[], rows + 1];
    }
  }
  if (rows < height) {
    throw new InputError(`the file ends after ${rows * width + row.length} of its ${width}x${height} values`);
  }
}

function place(header: Header, source: Source): Placement {
  const { width, height, left, bottom, step } = header;
  const prj = source.sibling(`${stemOf(source.name)}.prj`);
  const wkt = prj && within(prj.name, () => wholeText(prj.bytes).trim());
  const fitsEarth = left >= -180 && left + width * step <= 360 && bottom >= -90 && bottom + height * step <= 90.001;
  const looksLikeDegrees = step < 0.01 && left !== 0 && bottom !== 0;
  if (fitsEarth && (wkt ? /^GEOG/i.test(wkt) : looksLikeDegrees)) return placeDegrees(header);
  const projection = wkt && isInMetres(wkt) ? wkt : null;
  return {
    cellSize: step,
    height,
    world: { origin: [left, bottom + height * step], yaw: 0, projection },
    notes:
      wkt && !projection ? ['The .prj file is not a known projection in metres; its units are taken for metres.'] : [],
  };
}

function isInMetres(wkt: string): boolean {
  try {
    return wkt.length <= 2000 && projector(wkt).metresPerUnit === 1;
  } catch {
    return false;
  }
}

/** A cell in degrees is taller than it is wide. Repeating rows makes cells square, and drops no value. */
function placeDegrees({ height, left, bottom, step }: Header): Placement {
  const latitude = bottom + (height * step) / 2;
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const cellSize = Number((step * METRES_PER_DEGREE * squeeze).toPrecision(8));
  const rows = Math.round(height / squeeze);
  const projection = `+proj=eqc +lat_ts=${latitude} +lon_0=${left} +R=${EARTH_RADIUS} +units=m`;
  return {
    cellSize,
    height: rows,
    world: { origin: [0, (bottom + height * step) * METRES_PER_DEGREE], yaw: 0, projection },
    notes: [
      `The cell size ${step} is taken for degrees. To make square cells of ${cellSize.toPrecision(3)} m, ` +
        `the ${height} rows are stretched to ${rows}; set a cell size to keep them as they are.`,
    ],
  };
}
