import Papa from 'papaparse';
import { parser } from 'sax';
import { describe, expect, test } from 'vitest';
import { writeReach } from '../../../core/formats/reach.ts';
import { writeRoutes, type NamedRoute } from '../../../core/formats/routes.ts';
import { gridFromCells } from '../../../core/map/grid-draft.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';

const grid = new Grid({ width: 5, height: 3 });
const plain = createMap(grid, { cellSize: 0.5 });
const world = { origin: [-1, 0.25], yaw: 0, projection: '+proj=tmerc +lon_0=15 +datum=WGS84' } as const;
const onEarth = createMap(grid, { cellSize: 0.5, world, credit: '© A & B' });
const answer = { optimal: true, algorithm: 'astar', stats: { expanded: 3, searchMs: 1 } } as const;
const route: NamedRoute = {
  name: '去车站',
  result: {
    ...answer,
    status: 'found',
    cost: 4.5,
    length: 1.5,
    turns: 0,
    points: [
      [0, 2],
      [3, 2],
    ],
  },
  account: {
    terrains: [],
    turnCost: 0,
    running: [
      { length: 0, cost: 0 },
      { length: 1.5, cost: 4.5 },
    ],
  },
};
const none: NamedRoute = {
  name: 'none',
  result: { ...answer, status: 'unreachable', cost: null, length: null, turns: null, points: [] },
  account: null,
};

describe('routes', () => {
  test('CSV is plain and locale-free, with a row for each point', async () => {
    expect((await writeRoutes(plain, [route, none], 'csv')).split('\n')).toEqual([
      'route,x,y,x_m,y_m,length,cost,optimal,status',
      '去车站,0,2,0.25,1.25,0,0,true,found',
      '去车站,3,2,1.75,1.25,1.5,4.5,true,found',
      'none,,,,,,,true,unreachable',
      '',
    ]);
  });

  test('the spreadsheet form has a BOM, semicolons and decimal commas', async () => {
    expect((await writeRoutes(onEarth, [route], 'spreadsheet')).split('\r\n').slice(0, 2)).toEqual([
      '\uFEFFroute;x;y;x_m;y_m;world_x;world_y;lon;lat;length;cost;optimal;status',
      '去车站;0;2;0,25;1,25;-0,75;-1;14,99999326;-0,00000904;0;0;true;found',
    ]);
  });

  test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '\t=1', '=a\n"b",c'])('the name %j stays text', async (name) => {
    for (const form of ['csv', 'spreadsheet'] as const) {
      const text = await writeRoutes(plain, [{ ...route, name }], form);
      expect(Papa.parse<string[]>(text, { delimiter: form === 'csv' ? ',' : ';' }).data[1][0]).toBe(`'${name}`);
    }
  });

  test('JSON is one object for one route, and an array for more', async () => {
    expect(JSON.parse(await writeRoutes(onEarth, [route], 'json'))).toMatchObject({
      ...route.result,
      world: [
        [-0.75, -1],
        [0.75, -1],
      ],
    });
    expect(JSON.parse(await writeRoutes(plain, [route, none], 'json'))).toMatchObject([route.result, none.result]);
  });

  test('GeoJSON is in degrees, or says that it is in metres', async () => {
    const { features, credit } = JSON.parse(await writeRoutes(onEarth, [route, none], 'geojson'));
    expect(features[0].geometry).toEqual({
      type: 'LineString',
      coordinates: [
        [14.99999326, -0.00000904],
        [15.00000674, -0.00000904],
      ],
    });
    expect([features[1].geometry, credit]).toEqual([null, '© A & B']);
    expect(JSON.parse(await writeRoutes(plain, [route], 'geojson'))).toMatchObject({
      units: 'metres',
      features: [
        {
          geometry: {
            coordinates: [
              [0.25, 0.25],
              [1.75, 0.25],
            ],
          },
        },
      ],
    });
  });

  test('GPX is well-formed whatever the name, and needs a place on Earth', async () => {
    const [points, texts]: unknown[][] = [[], []];
    const xml = parser(true);
    xml.onopentag = ({ name, attributes }) => name === 'trkpt' && points.push({ ...attributes });
    xml.ontext = (text) => texts.push(text);
    xml.write(await writeRoutes(onEarth, [{ ...route, name: '</name>&\0' }], 'gpx')).close();
    expect(points).toEqual([
      { lat: '-0.00000904', lon: '14.99999326' },
      { lat: '-0.00000904', lon: '15.00000674' },
    ]);
    expect(texts).toEqual(expect.arrayContaining(['</name>& ', '© A & B']));
    await expect(writeRoutes(plain, [route], 'gpx')).rejects.toThrow('no place on Earth');
  });
});

describe('reach', () => {
  const bands = gridFromCells(grid, Uint8Array.of(1, 1, 2, 0, 0, 1, 0, 2, 0, 0, 2, 2, 2, 0, 0));
  const text = (format: 'csv' | 'geojson') => [...writeReach(createMap(grid), bands, 9, 2, format)].join('');

  test('CSV lists each cell with its band', () => {
    const lines = text('csv').trim().split('\n');
    expect([lines.length, lines[0], lines[1], lines[8]]).toEqual([
      9,
      'x,y,x_m,y_m,band,max_cost',
      '0,0,0.5,0.5,1,4.5',
      '2,2,2.5,2.5,2,9',
    ]);
  });

  test('GeoJSON outlines each limit anticlockwise, and its holes clockwise', () => {
    const [outer, inner] = JSON.parse(text('geojson')).features;
    const areaOf = (ring: number[][]) =>
      ring.slice(1).reduce((sum, [x, y], at) => sum + (ring[at][0] * y - x * ring[at][1]) / 2, 0);
    // Each outer corner of a cell is cut by an eighth of it, and each inner one filled by as much.
    expect([outer.properties, outer.geometry.coordinates[0].map(areaOf)]).toEqual([
      { band: 2, maxCost: 9 },
      [8.5, -0.5],
    ]);
    expect(inner.geometry.coordinates[0].map(areaOf)).toEqual([2.5]);
    expect(inner.geometry.coordinates[0][0]).toContainEqual([0.5, 3]);
  });
});
