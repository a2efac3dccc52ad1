// A Tiled map with one layer, and a tileset with a plain square for each terrain.
import { zlibSync } from 'fflate';
import type { GridMap } from '../../map/grid-map.ts';
import type { Terrain } from '../../map/schema.ts';
import type { Task } from '../../task.ts';
import type { Exported } from '../format.ts';
import { encodePng } from '../pictures/png.ts';
import { checkCellCount } from '../shared/faults.ts';
import { stemOf } from '../shared/files.ts';
import { lostDetails } from '../shared/losses.ts';
import { distinctlyNamed } from '../shared/palette.ts';
import { paletteIndices } from '../shared/rows.ts';
import { XML_DECLARATION, xmlText } from '../syntax/markup.ts';
import { MAX_TILED_CELLS } from './schema.ts';

const TILE_SIZE = 16;

type Fields = Record<string, string | number | boolean>;

interface Document {
  readonly map: Fields;
  readonly properties: Fields[];
  readonly tileset: Fields;
  readonly image: { readonly source: string; readonly width: number; readonly height: number };
  readonly tiles: { id: number; properties: Fields[] }[];
  readonly layer: Fields;
  /** In base64. */
  readonly data: string;
}

const ENCODING = { encoding: 'base64', compression: 'zlib' };

export function writeTmx(map: GridMap, name: string, task: Task): Exported {
  return writeTiled(map, name, task, asXml);
}

export function writeTmj(map: GridMap, name: string, task: Task): Exported {
  return writeTiled(map, name, task, asJson);
}

function writeTiled(map: GridMap, name: string, task: Task, spell: (document: Document) => string): Exported {
  checkCellCount(map.grid, MAX_TILED_CELLS);
  const { width, height } = map.grid;
  const terrains = distinctlyNamed(map.terrains);
  const tileSize = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  const image = { source: `${stemOf(name)}-tiles.png`, width: TILE_SIZE * terrains.length, height: TILE_SIZE };
  const squares = new Uint8Array(image.width * image.height).map((_, at) => (at % image.width) / TILE_SIZE);
  const text = spell({
    map: {
      version: '1.10',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      width,
      height,
      ...tileSize,
      nextlayerid: 2,
      nextobjectid: 1,
    },
    properties: [{ name: 'cellSize', type: 'float', value: map.cellSize }],
    tileset: {
      firstgid: 1,
      name: 'terrains',
      ...tileSize,
      tilecount: terrains.length,
      columns: terrains.length,
      margin: 0,
      spacing: 0,
    },
    image,
    tiles: terrains.map((terrain, id) => ({ id, properties: propertiesOf(terrain) })),
    layer: { id: 1, name: 'Terrain', width, height },
    data: layerData(paletteIndices(map, task)),
  });
  const png = encodePng(
    image,
    squares,
    terrains.map(({ colour }) => colour),
  );
  return {
    files: [
      { name, parts: [text] },
      { name: image.source, parts: [png] },
    ],
    notes: lostDetails(map, ['the cell size']),
  };
}

function propertiesOf({ name, symbol, cost }: Terrain): Fields[] {
  return [
    { name: 'collides', type: 'bool', value: cost === null },
    ...(cost === null ? [] : [{ name: 'cost', type: 'float', value: cost }]),
    ...(symbol === null ? [] : [{ name: 'symbol', type: 'string', value: symbol }]),
    { name: 'terrain', type: 'string', value: name },
  ];
}

function layerData(indices: Uint8Array): string {
  const ids = new DataView(new ArrayBuffer(4 * indices.length));
  for (let at = 0; at < indices.length; at++) ids.setUint32(4 * at, indices[at] + 1, true);
  const packed = zlibSync(new Uint8Array(ids.buffer), { level: 3 });
  // `btoa` takes a string of one byte a character.
  return btoa(new TextDecoder('utf-16le').decode(new Uint16Array(packed)));
}

function asJson({ map, properties, tileset, image, tiles, layer, data }: Document): string {
  const tilesets = [{ ...tileset, image: image.source, imagewidth: image.width, imageheight: image.height, tiles }];
  const layers = [{ ...layer, type: 'tilelayer', x: 0, y: 0, opacity: 1, visible: true, ...ENCODING, data }];
  return `${JSON.stringify({ type: 'map', ...map, infinite: false, properties, tilesets, layers }, null, 1)}\n`;
}

function asXml({ map, properties, tileset, image, tiles, layer, data }: Document): string {
  const propertyList = (list: Fields[]): string[] =>
    element(
      'properties',
      {},
      list.flatMap((it) => element('property', it)),
    );
  const lines = element('map', { ...map, infinite: 0 }, [
    ...propertyList(properties),
    ...element('tileset', tileset, [
      ...element('image', image),
      ...tiles.flatMap((tile) => element('tile', { id: tile.id }, propertyList(tile.properties))),
    ]),
    ...element('layer', layer, element('data', ENCODING, [data])),
  ]);
  return `${XML_DECLARATION}${lines.join('\n')}\n`;
}

function element(name: string, fields: Fields, content: readonly string[] = []): string[] {
  const attributes = Object.entries(fields).map(([key, value]) => ` ${key}="${xmlText(String(value))}"`);
  const start = `<${name}${attributes.join('')}`;
  return content.length === 0 ? [`${start}/>`] : [`${start}>`, ...content.map((line) => ` ${line}`), `</${name}>`];
}
