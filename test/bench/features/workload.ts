// One map's worth of inputs, as files, and the variations that both hosts are put through.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from '../../../core/map/geometry.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Measurement } from '../support/measure.ts';

export interface Workload {
  readonly folder: string;
  readonly side: number;
  readonly runs: number;
  /** A `.map` file. */
  readonly city: string;
  /** Only features whose names match this pattern are timed. */
  readonly only: string;
}

export type Timings = Record<string, Measurement>;

/** What the service's half hands on to the command line's. */
export interface Findings {
  readonly timings: Timings;
  /** Connected under every rule below. */
  readonly points: Point[];
  readonly queries: string;
  /** The city in every format that can be imported, by format. */
  readonly sources: Record<string, string>;
}

export const ALGORITHMS = ['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs'] as const;
export const GENERATORS = ['city', 'maze', 'rooms', 'noise'] as const;
export const MAP_FORMATS = ['map', 'text', 'csv', 'png', 'ros', 'tmx', 'tmj'] as const;

export const RULE_CHANGES = {
  'default rules': {},
  '4 neighbours': { neighbours: 4 },
  '16 neighbours': { neighbours: 16 },
  '32 neighbours': { neighbours: 32 },
  'cut corners': { corners: 'always' },
  'turn cost': { turnCost: 10 },
  clearance: { clearance: 2 },
} as const;

/** Files of the formats that Gridway reads but does not write, each about `side` cells across. */
export function writeForeignSources({ folder, side }: Workload): Record<string, string> {
  const random = seededRandom(1);
  const degrees = (metres: number): number => 1 + metres / 111_320;
  const across = Math.floor(side / 20);
  const buildings = Array.from({ length: across ** 2 }, (_, index) => {
    const [x, y] = [20 * (index % across), 20 * Math.floor(index / across)];
    const corner = (east: number, north: number) => [x + east, y + north].map((at) => degrees(at + 4 * random()));
    return [corner(0, 0), corner(12, 0), corner(12, 12), corner(0, 12)];
  });
  const features = buildings.map((ring) => ({
    type: 'Feature',
    properties: { building: 'yes' },
    geometry: { type: 'Polygon', coordinates: [[...ring, ring[0]]] },
  }));
  const nodes = buildings.flat().map(([lon, lat], index) => `<node id="${index + 1}" lon="${lon}" lat="${lat}"/>`);
  const ways = buildings.map((_, index) => {
    const references = [1, 2, 3, 4, 1].map((corner) => `<nd ref="${4 * index + corner}"/>`);
    return `<way id="${index + 1}">${references.join('')}<tag k="building" v="yes"/></way>`;
  });
  const row = (): string => Array.from({ length: side }, () => (1 + 9 * random()).toFixed(2)).join(' ');
  const header = `ncols ${side}\nnrows ${side}\nxllcorner 0\nyllcorner 0\ncellsize 1`;
  const contents = {
    geojson: JSON.stringify({ type: 'FeatureCollection', features }),
    osm: ['<osm version="0.6">', ...nodes, ...ways, '</osm>'].join('\n'),
    asc: [header, ...Array.from({ length: side }, row)].join('\n'),
  };
  return Object.fromEntries(
    Object.entries(contents).map(([format, text]) => {
      const path = join(folder, `source.${format}`);
      writeFileSync(path, text);
      return [format, path];
    }),
  );
}
