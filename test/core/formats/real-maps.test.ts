// Maps made by other people, from the folder that GRIDWAY_MAPS names.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { createOSMStream } from 'osm-pbf-parser-node';
import { beforeAll, describe, expect, test } from 'vitest';
import { readSource } from '../../../app/files/source.ts';
import { readMap } from '../../../core/formats/maps.ts';
import { writeRoutes } from '../../../core/formats/routes.ts';
import { loadGeography } from '../../../core/formats/world.ts';
import type { Point } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { mapDetailsSchema } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { cellsOf, wallsOf } from './support.ts';

const folder = process.env.GRIDWAY_MAPS;
const load = async (path: string) => (await readMap(readSource(join(folder!, path), folder))).map;

describe.skipIf(!folder)('real maps', () => {
  test('each imports, or is refused for its real cause', async () => {
    const patterns = ['geo/*', 'raster/*', 'movingai/*/*.map', 'ros/*/*.{yaml,pgm}', 'tiled/**/{*.tmx,map.json}'];
    const refusals: string[] = [];
    for (const path of globSync(patterns, { cwd: folder }).sort()) {
      const map = await load(path).catch((error: Error) => void refusals.push(error.message));
      if (!map) continue;
      mapDetailsSchema.parse(map);
      expect(countTerrains(map.grid).filter(Boolean).length, path).toBeGreaterThan(path.includes('flipped') ? 0 : 1);
    }
    expect(refusals).toEqual([
      expect.stringMatching(/^porto.yaml: its image "map.pgm"/),
      expect.stringContaining('"isometric"'),
    ]);
  });

  test('one Tiled map in five encodings is one map', async () => {
    const [first, ...others] = await Promise.all(
      ['csv', 'base64', 'base64_gzip', 'base64_zlib', 'base64_zstandard'].map((encoding) =>
        load(`tiled/rs-tiled/tiled_${encoding}.tmx`),
      ),
    );
    for (const other of others) expect(cellsOf(other, 'name')).toEqual(cellsOf(first, 'name'));
  });

  test("a game's walls are the tiles of its collision layer", async () => {
    expect(
      wallsOf(await load('tiled/manaworld/maps/001-1.tmx'))
        .join('')
        .replaceAll('.', ''),
    ).toHaveLength(14_864);
  });
});

describe.skipIf(!folder)('Helsinki, against a second parser', () => {
  type Metres = [number, number];
  type Segment = [Metres, Metres];
  interface Element {
    type: string;
    id: number;
    lon: number;
    lat: number;
    refs: number[];
    members: { type: string; ref: number }[];
    tags?: Record<string, string>;
  }
  const metres = ([lon, lat]: number[]): Metres => [(lon - 24.94) * 55_510, (lat - 60.17) * 111_415];
  const segmentsOf = (line: (Metres | undefined)[]) =>
    line.slice(1).flatMap((to, at): Segment[] => (to && line[at] ? [[line[at], to]] : []));
  const side = ([a, b]: Segment, p: Metres) => (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
  const along = ([a, b]: Segment, share: number): Metres => [
    a[0] + share * (b[0] - a[0]),
    a[1] + share * (b[1] - a[1]),
  ];
  function crossing(step: Segment, wall: Segment): Metres | undefined {
    const [before, after] = step.map((end) => side(wall, end));
    return before * after < 0 && side(step, wall[0]) * side(step, wall[1]) < 0
      ? along(step, before / (before - after))
      : undefined;
  }
  function distance(p: Metres, [a, b]: Segment): number {
    const share =
      ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / ((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2);
    const [x, y] = along([a, b], Math.max(0, Math.min(1, share)));
    return Math.hypot(x - p[0], y - p[1]);
  }

  let map: GridMap;
  let elements: Element[];
  let byId: Map<string, Element>;
  const lineOf = (way?: Element) =>
    (way?.refs ?? []).map((id) => byId.get(`node${id}`)).map((node) => node && metres([node.lon, node.lat]));
  /** The first node of every way of these classes that runs in the open. */
  async function stopsOn(classes: RegExp): Promise<Point[]> {
    const geography = (await loadGeography(map))!;
    const ways = elements.filter(
      ({ refs, tags = {} }) => refs && classes.test(tags.highway) && !tags.tunnel && !tags.area,
    );
    return ways
      .flatMap(({ refs }) => byId.get(`node${refs[0]}`) ?? [])
      .map(({ lon, lat }) => geography.toCell([lon, lat]));
  }

  beforeAll(async () => {
    map = await load('geo/Helsinki.osm.pbf');
    elements = (await Array.fromAsync(createOSMStream(join(folder!, 'geo/Helsinki.osm.pbf')))) as Element[];
    byId = new Map(elements.map((element) => [element.type + element.id, element]));
  });

  test('walks, exported as GeoJSON, cross no building outline except through a mapped passage', async () => {
    const outlines = elements
      .filter(
        ({ type, tags }) =>
          type !== 'node' && tags?.building && tags.building !== 'roof' && tags.location !== 'underground',
      )
      .flatMap((it) =>
        it.refs ? it : it.members.filter(({ type }) => type === 'way').map(({ ref }) => byId.get(`way${ref}`)),
      )
      .flatMap((way) => segmentsOf(lineOf(way)));
    const passages = elements
      .filter(({ refs, tags }) => refs && tags?.highway && (tags.tunnel || tags.covered || tags.bridge))
      .flatMap((way) => segmentsOf(lineOf(way)));
    const stops = await stopsOn(/^(footway|residential|service)$/);
    const planner = new Planner(map, map.profiles[0].rules);
    const results = Array.from({ length: 40 }, (_, walk) =>
      planner.route({ stops: [stops[(walk * 37) % stops.length], stops[(walk * 101 + 500) % stops.length]] }),
    ).filter((result) => result.status === 'found');
    const exported = await writeRoutes(
      map,
      results.map((result) => ({ name: 'walk', result, account: null })),
      'geojson',
    );
    const steps: Segment[] = JSON.parse(exported).features.flatMap((it: { geometry: { coordinates: number[][] } }) =>
      segmentsOf(it.geometry.coordinates.map(metres)),
    );
    const crossings = steps.flatMap((step) =>
      outlines.map((wall) => crossing(step, wall)).filter((at) => at !== undefined),
    );

    expect([map.cellSize, outlines.length > 5000, results.length > 30, crossings.length > 0]).toEqual([
      1,
      true,
      true,
      true,
    ]);
    expect(Math.max(...results.map(({ length }) => length))).toBeGreaterThan(1500);
    // Half the width of a street.
    expect(crossings.filter((at) => !passages.some((passage) => distance(at, passage) < 3))).toEqual([]);
  });

  test.each([
    ['walker', /^(footway|pedestrian|cycleway|residential)$/],
    ['car', /^(primary|secondary|tertiary|residential)$/],
  ])('a %s reaches nearly every way meant for it', async (name, classes) => {
    const planner = new Planner(map, map.profiles.find((profile) => profile.name === name)!.rules);
    const stops = await stopsOn(classes);
    const reached = Math.max(
      ...stops.slice(0, 3).map((from) => stops.filter((to) => planner.connected(from, to)).length),
    );
    // The rest are cut off by the extract's edge, or lie in closed yards.
    expect(reached / stops.length).toBeGreaterThan(0.95);
  });
});
