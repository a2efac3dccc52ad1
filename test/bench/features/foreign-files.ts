// Files of the formats that Gridway reads but does not write.
import { deflateSync, gzipSync } from 'node:zlib';
import { encode as encodeJpeg } from 'jpeg-js';
import { PbfWriter } from 'pbf';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { seededRandom } from '../../../core/random.ts';
import { renderPicture } from '../../../core/view/picture.ts';

interface Way {
  readonly tag: readonly [key: string, value: string];
  /** A building's last corner repeats its first. */
  readonly corners: readonly { readonly id: number; readonly lon: number; readonly lat: number }[];
}

const LOT_METRES = 20;
const LOTS_PER_BLOCK = 4;

/** By extension. Each is about as many cells across as `city`, which is square. */
export function foreignFiles(city: GridMap): Record<string, string | Uint8Array> {
  const side = city.grid.width;
  const ways = drawTown(side);
  const osm = osmXml(ways);
  const { pixels } = renderPicture(city, side);
  return {
    geojson: geoJson(ways),
    osm,
    'osm.gz': gzipSync(osm),
    'osm.pbf': osmPbf(ways),
    jpg: encodeJpeg({ width: side, height: side, data: pixels }, 85).data,
    asc: esriAscii(side),
  };
}

/** Crooked houses in rows, between streets that wind a little. */
function drawTown(side: number): Way[] {
  const random = seededRandom(1);
  const degrees = (metres: number): number => Number((1 + (metres + 4 * random()) / 111_320).toFixed(7));
  let lastId = 0;
  const corner = (x: number, y: number) => ({ id: ++lastId, lon: degrees(x), lat: degrees(y) });
  const lots = Array.from({ length: Math.floor(side / LOT_METRES) }, (_, lot) => lot * LOT_METRES);
  const houses = lots.flatMap((y) =>
    lots.map((x): Way => {
      const ring = [corner(x, y), corner(x + 10, y), corner(x + 10, y + 10), corner(x, y + 10)];
      return { tag: ['building', 'yes'], corners: [...ring, ring[0]] };
    }),
  );
  const streets = lots
    .filter((_, lot) => lot % LOTS_PER_BLOCK === 0)
    .flatMap((at) => [lots.map((x) => corner(x, at + 15)), lots.map((y) => corner(at + 15, y))]);
  return [...houses, ...streets.map((corners): Way => ({ tag: ['highway', 'residential'], corners }))];
}

const nodesOf = (ways: readonly Way[]) => [...new Set(ways.flatMap(({ corners }) => corners))];

function geoJson(ways: readonly Way[]): string {
  const features = ways.map(({ tag, corners }) => {
    const line = corners.map(({ lon, lat }) => [lon, lat]);
    const geometry =
      tag[0] === 'building' ? { type: 'Polygon', coordinates: [line] } : { type: 'LineString', coordinates: line };
    return { type: 'Feature', properties: Object.fromEntries([tag]), geometry };
  });
  return JSON.stringify({ type: 'FeatureCollection', features });
}

function osmXml(ways: readonly Way[]): string {
  const nodeLines = nodesOf(ways).map(({ id, lon, lat }) => `<node id="${id}" lon="${lon}" lat="${lat}"/>`);
  const wayLines = ways.map(({ tag, corners }, index) => {
    const references = corners.map(({ id }) => `<nd ref="${id}"/>`).join('');
    return `<way id="${index + 1}">${references}<tag k="${tag[0]}" v="${tag[1]}"/></way>`;
  });
  return ['<osm version="0.6">', ...nodeLines, ...wayLines, '</osm>'].join('\n');
}

/** The numbers are those of the fields in OpenStreetMap's `fileformat.proto` and `osmformat.proto`. */
function osmPbf(ways: readonly Way[]): Uint8Array {
  const strings = ['', ...new Set(ways.flatMap(({ tag }) => tag))];
  const nodes = nodesOf(ways);
  const deltas = (values: number[]): number[] => values.map((value, index) => value - (values[index - 1] ?? 0));
  const stringTable = message((out) => strings.forEach((text) => out.writeStringField(1, text)));
  const denseNodes = message((out) => {
    out.writePackedSVarint(1, deltas(nodes.map(({ id }) => id)));
    out.writePackedSVarint(8, deltas(nodes.map(({ lat }) => Math.round(lat * 1e7))));
    out.writePackedSVarint(9, deltas(nodes.map(({ lon }) => Math.round(lon * 1e7))));
  });
  const wayMessages = ways.map(({ tag, corners }, index) =>
    message((out) => {
      out.writeVarintField(1, index + 1);
      out.writePackedVarint(2, [strings.indexOf(tag[0])]);
      out.writePackedVarint(3, [strings.indexOf(tag[1])]);
      out.writePackedSVarint(8, deltas(corners.map(({ id }) => id)));
    }),
  );
  const groups = [
    message((out) => out.writeBytesField(2, denseNodes)),
    message((out) => wayMessages.forEach((way) => out.writeBytesField(3, way))),
  ];
  const header = message((out) => out.writeStringField(4, 'DenseNodes'));
  const block = message((out) => {
    out.writeBytesField(1, stringTable);
    for (const group of groups) out.writeBytesField(2, group);
  });
  return Buffer.concat([blob('OSMHeader', header), blob('OSMData', block)]);
}

function blob(type: string, content: Uint8Array): Uint8Array {
  const body = message((out) => {
    out.writeVarintField(2, content.length);
    out.writeBytesField(3, deflateSync(content));
  });
  const header = message((out) => {
    out.writeStringField(1, type);
    out.writeVarintField(3, body.length);
  });
  return Buffer.concat([Buffer.of(0, 0, 0, header.length), header, body]);
}

function message(fill: (out: PbfWriter) => void): Uint8Array {
  const out = new PbfWriter();
  fill(out);
  return out.finish();
}

function esriAscii(side: number): string {
  const random = seededRandom(1);
  const row = (): string => Array.from({ length: side }, () => (1 + 9 * random()).toFixed(2)).join(' ');
  const header = `ncols ${side}\nnrows ${side}\nxllcorner 0\nyllcorner 0\ncellsize 1`;
  return [header, ...Array.from({ length: side }, row)].join('\n');
}
