// The maps of ROS's map_server: a YAML file that names a picture. https://wiki.ros.org/map_server#Map_format
import { parse } from 'yaml';
import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { createMap, type GridMap } from '../../map/grid-map.ts';
import { cellSizeSchema, type Terrain } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Exported, Imported, Source } from '../format.ts';
import { decodePicture } from '../pictures/decode.ts';
import { MAX_PIXELS, rowReader } from '../pictures/picture.ts';
import type { ImportOptions } from '../schema.ts';
import { checkCellCount, parsing, quoted, within } from '../shared/faults.ts';
import { baseName, namedFile, stemOf } from '../shared/files.ts';
import { lostDetails, lostTerrains, terrainsInUse } from '../shared/losses.ts';
import { GROUND, rampColour, settlePalette, WALL, type Found, type TerrainStyle } from '../shared/palette.ts';
import { gridFromRows, rowsOf, translate } from '../shared/rows.ts';
import { shaped } from '../syntax/shape.ts';
import { decimal, lineEndFixer, tidy, wholeText } from '../syntax/text.ts';
import { cellToWorld, worldOf } from '../world.ts';

const FREE: TerrainStyle = { ...GROUND, name: 'free' };
const OCCUPIED: TerrainStyle = { ...WALL, name: 'occupied' };
const UNKNOWN: TerrainStyle = { name: 'unknown', colour: '#aab2bd', symbol: '?', cost: null };
/** What map_saver writes. */
const GREYS = { free: 254, occupied: 0, unknown: 205 };
/** Occupancy runs from 0 to 100. */
const [FULL, NOT_KNOWN] = [100, 101];
const LARGEST_YAML = 1 << 16;

// As in ROS, a scalar is text until its field asks for a number.
const number = z.string().transform(decimal).pipe(z.number('expected a number'));
const share = number.pipe(z.number().min(0).max(1));
const metadataSchema = z.object({
  image: z.string().min(1),
  resolution: number.pipe(cellSizeSchema),
  origin: z.tuple([number, number, number]),
  negate: z.stringbool().default(false),
  occupied_thresh: share,
  free_thresh: share,
  mode: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trinary', 'scale', 'raw']))
    .default('trinary'),
});
type Metadata = z.infer<typeof metadataSchema>;

export function readRos(source: Source, options: ImportOptions, task: Task): Imported {
  if (source.bytes.length > LARGEST_YAML) throw new InputError('this is too large to be the YAML file of a ROS map');
  const fields = parsing('YAML', (): unknown =>
    parse(lineEndFixer()(wholeText(source.bytes)), { schema: 'failsafe', logLevel: 'error' }),
  );
  const metadata = shaped(metadataSchema, fields);
  if (metadata.free_thresh > metadata.occupied_thresh) throw new InputError('free_thresh is above occupied_thresh');
  const image = findImage(source, metadata.image);
  const picture = within(baseName(image.name), () => decodePicture(image));

  // By the sum of a pixel's three channels.
  const occupancies = Uint8Array.from({ length: 766 }, (_, sum) => occupancyOf(sum / 3, metadata));
  const rescuesGrey = metadata.mode === 'trinary' && occupancies[3 * GREYS.unknown] === 0;
  if (rescuesGrey) occupancies[3 * GREYS.unknown] = NOT_KNOWN;
  const occupancyAt = (pixel: number): number =>
    pixel >>> 24 < 255 ? NOT_KNOWN : occupancies[((pixel >> 16) & 255) + ((pixel >> 8) & 255) + (pixel & 255)];
  const rowAt = rowReader(picture);
  const seen = new Uint8Array(NOT_KNOWN + 1);
  for (let y = 0; y < picture.height; y++) {
    task.checkpoint();
    for (const pixel of rowAt(y)) seen[occupancyAt(pixel)] = 1;
  }
  const levels = [...seen.keys()].filter((level) => seen[level]);
  const { terrains, classes, ids } = settlePalette(levels.map(describe), options, [FREE, OCCUPIED, UNKNOWN]);
  const terrainOf = seen.map((_, level) => ids[levels.indexOf(level)]);
  const grid = gridFromRows(picture, task, (cells, y) => {
    const row = rowAt(y);
    for (let x = 0; x < row.length; x++) cells[x] = terrainOf[occupancyAt(row[x])];
  });

  const cellSize = options.cellSize ?? metadata.resolution;
  const [left, bottom, yaw] = metadata.origin;
  const tall = grid.height * cellSize;
  const origin = [tidy(left - tall * Math.sin(yaw)), tidy(bottom + tall * Math.cos(yaw))] as const;
  const notes: string[] = [];
  if (seen[NOT_KNOWN]) {
    notes.push('Unknown cells are a terrain of their own, which is blocked until it is given a cost.');
  }
  if (seen[NOT_KNOWN] && rescuesGrey) {
    notes.push(`Grey 205 stays unknown, although ROS would load it as free under free_thresh ${metadata.free_thresh}.`);
  }
  if (levels.some((level) => level > 0 && level < FULL)) notes.push('A cell of occupancy N costs 1 + N / 10.');
  const map = createMap(grid, { terrains, cellSize, world: { origin, yaw, projection: null } });
  return { map, format: 'ROS map', choices: ['cellSize', 'assign'], classes, notes };
}

export function writeRos(map: GridMap, name: string, task: Task): Exported {
  const { width, height } = map.grid;
  checkCellCount(map.grid, MAX_PIXELS);
  const stateOf = ({ name: terrain, cost }: Terrain): keyof typeof GREYS =>
    terrain === UNKNOWN.name ? 'unknown' : cost === null ? 'occupied' : 'free';
  const greyOf = new Uint8Array(256);
  for (const terrain of map.terrains) greyOf[terrain.id] = GREYS[stateOf(terrain)];
  function* pgm(): Generator<string | Uint8Array> {
    yield `P5\n${width} ${height}\n255\n`;
    for (const [row] of rowsOf(map.grid, task)) yield translate(row, greyOf, new Uint8Array(width));
  }
  const image = `${stemOf(name)}.pgm`;
  const origin = [...cellToWorld(map, [-0.5, height - 0.5]), worldOf(map).yaw];
  const yaml = [
    `image: ${JSON.stringify(image)}`,
    'mode: trinary',
    `resolution: ${map.cellSize}`,
    `origin: [${origin.join(', ')}]`,
    'negate: 0',
    'occupied_thresh: 0.65',
    'free_thresh: 0.196\n',
  ];
  const used = terrainsInUse(map);
  const merged = used.filter(
    (terrain) =>
      terrain.cost !== (stateOf(terrain) === 'free' ? 1 : null) ||
      used.find((other) => stateOf(other) === stateOf(terrain)) !== terrain,
  );
  return {
    files: [
      { name, parts: [yaml.join('\n')] },
      { name: image, parts: pgm() },
    ],
    notes: [
      ...lostTerrains(merged, 'A ROS map has only free, occupied and unknown cells, which these become'),
      ...lostDetails(map, ['the cell size', 'the world position']),
    ],
  };
}

function findImage(source: Source, path: string): Source {
  const image = namedFile(source, path);
  if (image) return image;
  const likely = ['.pgm', '.png'].map((extension) => stemOf(source.name) + extension).find((it) => source.sibling(it));
  throw new InputError(`its image ${quoted(path)} is not beside it${likely ? `; did you mean ${likely}?` : ''}`);
}

function occupancyOf(grey: number, { mode, negate, free_thresh: free, occupied_thresh: occupied }: Metadata): number {
  if (mode === 'raw') return Math.min(NOT_KNOWN, Math.round(grey));
  const likelihood = (negate ? grey : 255 - grey) / 255;
  if (likelihood > occupied) return FULL;
  if (likelihood < free) return 0;
  return mode === 'scale' && occupied > free ? Math.round((FULL * (likelihood - free)) / (occupied - free)) : NOT_KNOWN;
}

function describe(level: number): Found {
  const partial = {
    name: `occupancy ${level}`,
    colour: rampColour(level / NOT_KNOWN),
    symbol: null,
    cost: tidy(1 + level / 10),
  };
  const terrain = level === 0 ? FREE : level === FULL ? OCCUPIED : level === NOT_KNOWN ? UNKNOWN : partial;
  return { key: terrain === partial ? String(level) : terrain.name, label: terrain.name, terrain };
}
