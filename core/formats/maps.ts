// Every map format, by extension. Each is loaded when it is first used, so a small command starts fast.
import { InputError } from '../errors.ts';
import type { GridMap } from '../map/grid-map.ts';
import { UNWATCHED, type Task } from '../task.ts';
import type { Exported, Imported, MapReader, MapWriter, Source } from './format.ts';
import type { ImportOptions, MapFormat } from './schema.ts';
import { located, within } from './shared/faults.ts';
import { extensionOf, stemOf } from './shared/files.ts';
import { opening } from './syntax/text.ts';

type ReaderLoader = (source: Source) => Promise<MapReader>;

const symbols: ReaderLoader = async ({ bytes }) =>
  /^(type|height|width)[ \t]+\w/i.test(opening(bytes, 256))
    ? (await import('./symbols/moving-ai.ts')).readMovingAi
    : (await import('./symbols/text-map.ts')).readTextMap;

const image: ReaderLoader = async () => (await import('./raster/image-map.ts')).readImageMap;
const ros: ReaderLoader = async () => (await import('./raster/ros.ts')).readRos;
const csv: ReaderLoader = async () => (await import('./raster/csv-grid.ts')).readCsvGrid;
const tiled: ReaderLoader = async () => (await import('./tiled/read.ts')).readTiled;
const geoJson: ReaderLoader = async () => (await import('./vector/geojson.ts')).readGeoJson;
const osmXml: ReaderLoader = async () => (await import('./osm/xml.ts')).readOsmXml;

const json: ReaderLoader = (source) => {
  const start = opening(source.bytes, 1 << 16);
  if (/"(FeatureCollection|features|geometry|coordinates)"/.test(start)) return geoJson(source);
  if (/"(layers|tilesets|orientation)"/.test(start)) return tiled(source);
  throw new InputError('this is neither GeoJSON nor a Tiled map');
};

const READERS = new Map<string, ReaderLoader>([
  ['.map', symbols],
  ['.txt', symbols],
  ['.osm', osmXml],
  ['.gz', osmXml],
  ['.pbf', async () => (await import('./osm/pbf.ts')).readOsmPbf],
  ['.geojson', geoJson],
  ['.json', json],
  ['.png', image],
  ['.jpg', image],
  ['.jpeg', image],
  ['.pgm', image],
  ['.yaml', ros],
  ['.yml', ros],
  ['.tmx', tiled],
  ['.tmj', tiled],
  ['.asc', async () => (await import('./raster/esri-ascii.ts')).readEsriAscii],
  ['.csv', csv],
  ['.tsv', csv],
]);

const WRITERS: Record<MapFormat, () => Promise<MapWriter>> = {
  map: async () => (await import('./symbols/moving-ai.ts')).writeMovingAi,
  text: async () => (await import('./symbols/text-map.ts')).writeTextMap,
  csv: async () => (await import('./raster/csv-grid.ts')).writeCsvGrid,
  png: async () => (await import('./raster/image-map.ts')).writeImageMap,
  ros: async () => (await import('./raster/ros.ts')).writeRos,
  tmx: async () => (await import('./tiled/write.ts')).writeTmx,
  tmj: async () => (await import('./tiled/write.ts')).writeTmj,
};

/** With their dots, like all extensions here. */
export const IMPORT_EXTENSIONS: string[] = [...READERS.keys()];

export const MAP_EXTENSIONS: Record<MapFormat, string> = {
  map: '.map',
  text: '.txt',
  csv: '.csv',
  png: '.png',
  ros: '.yaml',
  tmx: '.tmx',
  tmj: '.tmj',
};

export async function readMap(source: Source, options: ImportOptions = {}, task: Task = UNWATCHED): Promise<Imported> {
  try {
    const extension = extensionOf(source.name) || '.txt';
    const load = READERS.get(extension);
    if (!load) throw new InputError(`${extension} is no map format: Gridway reads ${IMPORT_EXTENSIONS.join(' ')}`);
    if (source.bytes.length === 0) throw new InputError('the file is empty');
    const imported = await (await load(source))(source, options, task);
    return { ...imported, map: { ...imported.map, name: stemOf(source.name).slice(0, 200) || imported.map.name } };
  } catch (error) {
    throw located(source.name, error);
  }
}

export async function writeMap(
  map: GridMap,
  fileName: string,
  format: MapFormat = formatOf(fileName),
  task: Task = UNWATCHED,
): Promise<Exported> {
  const write = await WRITERS[format]();
  return within(fileName, () => write(map, fileName, task));
}

function formatOf(fileName: string): MapFormat {
  const formats = Object.keys(MAP_EXTENSIONS) as MapFormat[];
  const format = formats.find((name) => MAP_EXTENSIONS[name] === extensionOf(fileName));
  if (format) return format;
  throw new InputError(`${fileName}: a map is exported as one of ${Object.values(MAP_EXTENSIONS).join(' ')}`);
}
