import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ImportOptions } from '../../../core/formats/schema.ts';
import { cellToWorld, loadGeography, worldToCell } from '../../../core/formats/world.ts';
import { OSM_XML, osmPbf } from './samples.ts';
import { cellsOf, connected, read, terrainAt } from './support.ts';

type At = [number, number];
const [WALKER, BICYCLE, CAR] = [0, 1, 2];
const feature = (type: string, coordinates: unknown, properties: object) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});
const line = (tags: object, ...points: At[]) => feature('LineString', points, tags);
const area = (tags: object, ...rings: At[][]) => feature('Polygon', rings, tags);
const box = (x0: number, y0: number, x1: number, y1: number): At[] => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
  [x0, y0],
];
const geoJson = (features: object[], members: object = {}) => ({
  'c.geojson': JSON.stringify({ type: 'FeatureCollection', features, ...members }),
});

/** A town of 60 by 40 m. */
async function town(features: object[], options?: ImportOptions) {
  const imported = await read(
    geoJson([area({ leisure: 'park' }, box(0, 0, 60, 40)), ...features], { units: 'metres', bbox: [0, 0, 60, 40] }),
    options,
  );
  const { map } = imported;
  return {
    ...imported,
    at: (x: number, y: number) => terrainAt(map, ...worldToCell(map, [x, y])).name,
    joins: (from: At, to: At, profile = WALKER) =>
      connected(map, worldToCell(map, from), worldToCell(map, to), profile),
  };
}
const ACROSS: [At, At] = [
  [1, 20.5],
  [59, 20.5],
];
const street = (tags: object = {}) => line({ highway: 'residential', ...tags }, [0, 20.5], [30.5, 20.5], [60, 20.5]);
const northSouth = (tags: object) => line(tags, [30.5, 0], [30.5, 40]);
const slab = area({ building: 'yes' }, box(25, -1, 35, 41));

describe('drawing a town', () => {
  test('inner rings are courtyards', async () => {
    const { at } = await town([area({ building: 'yes' }, box(10, 5, 50, 35), box(20, 10, 30, 20))]);
    expect([at(15, 15), at(25, 15), at(25, 25), at(5, 15)]).toEqual(['building', 'park', 'building', 'park']);
  });

  test.each([
    {
      river: [
        [0, 0],
        [40, 40],
      ],
      corners: [
        [0, 0],
        [3, 3],
      ],
    },
    {
      river: [
        [0, 40],
        [40, 0],
      ],
      corners: [
        [3, 0],
        [0, 3],
      ],
    },
  ])('a 1 m river from corner to corner of 4x4 cells of 10 m parts the other two', async ({ river, corners }) => {
    const { map } = await read(
      geoJson([line({ waterway: 'river', width: 1 }, ...(river as At[]))], { units: 'metres' }),
      { cellSize: 10 },
    );
    expect([map.grid.width, map.grid.height, ...corners.map(([x, y]) => terrainAt(map, x, y).name)]).toEqual([
      4,
      4,
      'ground',
      'ground',
    ]);
    expect(connected(map, corners[0] as At, corners[1] as At, WALKER, true)).toBe(false);
  });

  test('at any angle and cell size a fence has no leak, and an alley no gap', () => {
    const x = fc.double({ min: 22, max: 38, noNaN: true });
    const property = fc.property(x, x, fc.constantFrom(0.5, 1, 2, 5), async (south, north, cellSize) => {
      const fence = await town([line({ barrier: 'fence' }, [south, 0], [north, 40])], { cellSize });
      expect(connected(fence.map, [0, 0], [fence.map.grid.width - 1, 0], WALKER, true)).toBe(false);
      const side = (edge: number, gap: number) =>
        area({ building: 'yes' }, [
          [edge, 0],
          [south + gap, 0],
          [north + gap, 40],
          [edge, 40],
        ]);
      const alley = await town([side(-1, -0.9), side(61, 0.9), line({ highway: 'footway' }, [south, 0], [north, 40])], {
        cellSize,
      });
      expect(alley.joins([south, 0.01], [north, 39.99])).toBe(true);
    });
    return fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([
    [{}, 6],
    [{ width: '10 m' }, 10],
    [{ width: "26'" }, 8],
    [{ lanes: 5 }, 16],
    [{ highway: 'footway' }, 2],
  ])('a way tagged %j is %i m wide', async (tags, width) => {
    const { map } = await town([line({ highway: 'residential', ...tags }, [0, 20], [60, 20])]);
    expect(cellsOf(map, 'name').filter((row) => row[30] !== 'park')).toHaveLength(width);
  });

  test.each([
    ['a bridge over a river', [northSouth({ waterway: 'river' }), street({ bridge: 'yes' })], [true, true, true]],
    ['a level crossing', [northSouth({ railway: 'rail' }), street()], [true, true, true]],
    ['a railway', [northSouth({ railway: 'rail' })], [false, false, false]],
    [
      'a culvert and a tram',
      [northSouth({ waterway: 'stream', tunnel: 'culvert' }), northSouth({ railway: 'tram' })],
      [true, true, false],
    ],
    ['a street through a fence', [northSouth({ barrier: 'fence' }), street()], [true, true, true]],
    ['a building mapped over a street', [slab, street()], [false, false, true]],
    ['a building mapped over a driveway', [slab, street({ highway: 'service' })], [false, false, false]],
    ['a passage', [slab, street({ tunnel: 'building_passage' })], [true, true, true]],
    ['a roof', [area({ building: 'roof' }, box(25, -1, 35, 41)), street()], [true, true, true]],
    ['a deep road tunnel', [slab, street({ tunnel: 'yes', layer: -2 })], [false, false, true]],
    ['a deep footway', [slab, street({ highway: 'footway', tunnel: 'yes', layer: -2 })], [false, false, false]],
    ['a footway across a street', [street(), northSouth({ highway: 'footway' })], [true, true, true]],
    ['a motorway', [northSouth({ highway: 'motorway' })], [false, false, false]],
    [
      'a footbridge over it',
      [northSouth({ highway: 'motorway' }), street({ highway: 'footway', bridge: 'yes' })],
      [true, true, false],
    ],
    ['a bollard', [street(), feature('Point', [30.5, 20.5], { barrier: 'bollard' })], [true, true, false]],
    [
      'a gate',
      [northSouth({ barrier: 'wall' }), feature('Point', [30.5, 9], { barrier: 'gate' })],
      [true, true, false],
    ],
    [
      'a locked gate',
      [northSouth({ barrier: 'wall' }), street(), feature('Point', [30.5, 20.5], { barrier: 'gate', locked: 'yes' })],
      [false, false, false],
    ],
  ])('who gets past %s', async (_, features, expected) => {
    const { joins } = await town(features);
    expect([WALKER, BICYCLE, CAR].map((profile) => joins(...ACROSS, profile))).toEqual(expected);
  });

  test('the sea lies to the right of a coast in pieces, around its islands', async () => {
    const coast = (...points: At[]) => line({ natural: 'coastline' }, ...points);
    const files = geoJson(
      [
        coast([20, 20], [25, 40]),
        coast([15, 0], [20, 20]),
        coast(...box(40, 10, 50, 20)),
        line({ highway: 'path' }, [0, 0], [0, 40]),
        line({ barrier: 'wall' }, [60, 0], [60, 1]),
      ],
      { units: 'metres' },
    );
    const { map } = await read(files);
    expect([10, 30, 45, 55].map((x) => terrainAt(map, x, 25).name)).toEqual(['ground', 'water', 'ground', 'water']);
  });

  test('a tag can become another terrain, at one cost for every profile', async () => {
    const { at, joins } = await town([street(), northSouth({ waterway: 'stream' })], {
      assign: [{ key: 'highway=residential', terrain: 'path', cost: 7 }],
    });
    expect([at(10, 20), joins(...ACROSS, CAR)]).toEqual(['path', true]);
  });
});

describe('GeoJSON', () => {
  test('degrees become true metres, and cell to degrees to cell is the identity', async () => {
    const { map } = await read(geoJson([line({}, [24.9, 60], [24.91, 60.002])]));
    // On WGS 84 at 60° north, a degree is 55,800 m east and 111,412 m north.
    expect([map.grid.width, map.grid.height]).toEqual([558, 223]);
    const geography = (await loadGeography(map))!;
    for (const cell of [
      [0, 0],
      [557, 3],
      [17, 222],
    ] as const) {
      expect(geography.toCell(geography.toLonLat(cell))).toEqual(cell);
      expect(worldToCell(map, cellToWorld(map, cell))).toEqual(cell);
    }
  });

  test('an old crs member is honoured', async () => {
    const crs = { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::32633' } };
    const { map } = await read(geoJson([line({}, [500_000, 0], [500_100, 50])], { crs }));
    const [lon, lat] = (await loadGeography(map))!.toLonLat([0, map.grid.height - 1]);
    expect([lon, lat]).toEqual([expect.closeTo(15, 4), expect.closeTo(0, 4)]);
  });

  test('features without tags are classed by a property, or by their shape', async () => {
    const { classes } = await town([
      area({ class: 'Lake' }, box(1, 1, 5, 5)),
      area({}, box(9, 9, 12, 12)),
      line({}, [1, 30], [9, 30]),
    ]);
    expect(classes.map(({ key, terrain }) => `${key}: ${terrain}`)).toEqual([
      'class=Lake: water',
      'leisure=park: park',
      'line: barrier',
      'polygon: building',
    ]);
  });

  test.each([
    [[feature('LineString', [[1, 2], [3]], {})], 'c.geojson: features[0].geometry.coordinates[1]'],
    [[feature('Point', [1, 2], {})], 'no buildings, roads or other features'],
    [[line({}, [0, 0], [40, 40])], 'more than 10 degrees'],
  ])('names the cause of a fault %#', (features, message) => expect(read(geoJson(features))).rejects.toThrow(message));
});

describe('OpenStreetMap', () => {
  test('XML, gzip and PBF give one map, with profiles and credit', async () => {
    const { map } = await read({ 'm.osm': OSM_XML });
    // The street starts on the building's corner, so its first cell lies under the building.
    expect(new Set(cellsOf(map, 'name').flat())).toEqual(new Set(['ground', 'building', 'street', 'path', 'tunnel']));
    expect(map.profiles.map(({ name }) => name)).toEqual(['walker', 'bicycle', 'car']);
    expect(map.credit).toContain('OpenStreetMap contributors');
    for (const files of [
      { 'm.osm.gz': gzipSync(OSM_XML) },
      { 'm.osm.pbf': osmPbf() },
      { 'm.osm.pbf': osmPbf({ compressed: false }) },
    ]) {
      const { map: other } = await read(files);
      expect([other.name, other.world, cellsOf(other, 'name')]).toEqual(['m', map.world, cellsOf(map, 'name')]);
    }
  });

  test('a multipolygon in pieces, in any order and direction, keeps its courtyard', async () => {
    const corners = [...box(0, 0, 9, 6).slice(1), ...box(2, 2, 4, 4).slice(1)];
    const nodes = corners.map(([x, y], index) => `<node id="${-index}" lon="${x / 1e4}" lat="${y / 1e4}"/>`);
    const ways = [
      [0, 1],
      [3, 2, 1],
      [3, 0],
      [4, 5, 6, 7, 4],
    ].map((refs, id) => `<way id="${id}">${refs.map((ref) => `<nd ref="${-ref}"/>`).join('')}</way>`);
    const members = [3, 1, 0, 2].map((id) => `<member type="way" ref="${id}" role=""/>`).join('');
    const relation = `<relation id="1">${members}<tag k="type" v="multipolygon"/><tag k="building" v="yes"/></relation>`;
    const deleted = '<way id="9" action="delete"><nd ref="-4"/><nd ref="-6"/><tag k="barrier" v="wall"/></way>';
    const { map } = await read({ 'm.osm': `<osm>${relation}${ways.join('')}${deleted}${nodes.join('')}</osm>` });
    const geography = (await loadGeography(map))!;
    expect([1, 3, 6].map((x) => terrainAt(map, ...geography.toCell([x / 1e4, 3e-4])).name)).toEqual([
      'building',
      'ground',
      'building',
    ]);
  });

  test.each([
    [
      { 'm.osm': OSM_XML.replace('lat="50.0002"', 'lat="50,0002"') },
      'm.osm: line 3: the attribute lat is missing or not a number',
    ],
    [{ 'm.osm': OSM_XML.slice(0, -20) }, 'the XML is broken'],
    [{ 'm.osm': '<gpx/>' }, 'the top element is <gpx>, not <osm>'],
    [{ 'm.osm.pbf': osmPbf().subarray(0, -9) }, 'the file is cut short'],
    [{ 'm.osm.pbf': osmPbf({ feature: 'HistoricalInformation' }) }, '"HistoricalInformation"'],
  ])('names the cause of a fault %#', (files, message) => expect(read(files)).rejects.toThrow(message));
});
