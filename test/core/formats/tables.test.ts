import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { batchWriter, readPoints, readQueries, writeMatrix } from '../../../core/formats/tables.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { asPeopleSaveIt } from './support.ts';

const grid = new Grid({ width: 30, height: 20 });
const plain = createMap(grid);
const onEarth = createMap(grid, {
  cellSize: 10,
  world: { origin: [-50, 100], yaw: 0, projection: '+proj=tmerc +lon_0=15 +datum=WGS84' },
});
const queries = async (name: string, parts: (string | Uint8Array)[], map = plain) =>
  (
    await Array.fromAsync(
      readQueries(
        name,
        parts.map((part) => Buffer.from(part)),
        map,
      ),
    )
  ).flat();

describe('queries', () => {
  const expected = [
    { from: [1, 2], to: [3, 4] },
    { from: [5, 6], to: [70, -8] },
  ];
  test.each([
    ['q.csv', 'from_x,from_y,to_x,to_y\n1,2,3,4\n5,6,70,-8\n'],
    ['q.csv', 'sep=;\nTrips, May;;\n;;;\nTo Y;Note;From X;from-y;toX\n4;a;1,0;2;3\n;;;;\n-8;b;5;6;70\n'],
    ['q.tsv', '\tfrom_x\tfrom_y\tto_x\tto_y\n0\t1\t2\t3\t4\n\tfrom_x\tfrom_y\tto_x\tto_y\n0\t5.0\t6\t70\t-8\n'],
    ['q.scen', 'version 1.0\n0 my maps/a.map 30 20 1 2 3 4 2.83\n1\ta.map\t30\t20\t5\t6\t70\t-8\t0\n'],
  ])('%s: %j', async (name, text) => {
    for (const [how, content] of asPeopleSaveIt(text)) expect(await queries(name, [content]), how).toEqual(expected);
  });

  test('a stream may be cut anywhere, and its lines are still counted', () => {
    const rows = Array.from({ length: 1500 }, (_, index) => `"城\r\n${index}",${index},2,3,4\r\n`);
    const bytes = Buffer.from(`name,from_x,from_y,to_x,to_y\r\n${rows.join('')}`);
    const property = fc.property(fc.integer({ min: 1, max: 999 }), async (step) => {
      const parts = Array.from({ length: bytes.length / step + 1 }, (_, part) =>
        bytes.subarray(part * step, (part + 1) * step),
      );
      expect((await queries('q.csv', parts)).map(({ from }) => from[0])).toEqual([...rows.keys()]);
      await expect(queries('q.csv', [...parts, 'a,1,x,3,4'])).rejects.toThrow('q.csv: line 3002: from_y is "x"');
    });
    return fc.assert(property, { seed: 4, numRuns: 10 });
  });

  test.each([
    ['q.csv', '1,2,3,4\n', 'q.csv: there is no header with the columns from_x,from_y,to_x,to_y'],
    ['q.csv', 'from_x,from_y,to_x,to_y\n1,2,3\n', 'line 2: to_y is missing'],
    ['q.csv', 'from_x,from_y,to_x,to_y\n1,5,2,3,4\n', 'line 2: the row has 5 fields'],
    ['q.csv', 'from_x;from_y;to_x;to_y\n1.000;2;3;4\n', 'with no point or comma'],
    ['q.csv', 'from_lon,from_lat,to_lon,to_lat\n1,2,3,4\n', 'the map has no place on Earth'],
    ['q.scen', 'version 1\n0 a.map 20 30 1 2 3 4 5\n', 'line 2: the query is for a 20x30 map, but this one is 30x20'],
    ['q.scen', 'version 2\nheight 209\n', 'only scenarios of version 1'],
    ['q.scen', '', 'the file is empty'],
  ])('refuses %s: %j', (name, text, message) => expect(queries(name, [text])).rejects.toThrow(message));
});

describe('points', () => {
  test.each([
    'name,x,y\n"北, 门",7,9\n',
    'Name;World X;World Y\n北, 门;25,5;0,5\n',
    'Latitude,Longitude,name\n0.00004,15.0002,"北, 门"\n',
  ])('%j', async (text) =>
    expect(await readPoints('p.csv', Buffer.from(text), onEarth)).toEqual([{ name: '北, 门', at: [7, 9] }]),
  );

  test.each([
    ['name,x,y\na,1,20\n', 'p.csv: line 2: the cell 1,20 is outside the 30x20 map'],
    ['name,x,y\na,1,2\nb,3,4\nTotal,4,6\n', 'line 4: a row of totals'],
    ['name,x,y,X\na,1,2,3\n', 'two columns named x'],
  ])('refuses %j', (text, message) => expect(readPoints('p.csv', Buffer.from(text), plain)).rejects.toThrow(message));
});

describe('results', () => {
  const query = { from: [0, 1], to: [2, 1] } as const;
  const result = {
    status: 'found',
    cost: 2.5,
    length: 2,
    turns: 0,
    optimal: true,
    algorithm: 'jps',
    points: [query.from, query.to],
    stats: { expanded: 2, searchMs: 0.01 },
  } as const;
  const batch = (format: Parameters<typeof batchWriter>[0], count: number) => {
    const { header, row, footer } = batchWriter(format);
    return header + Array.from({ length: count }, (_, index) => row(query, result, index)).join('') + footer;
  };

  test('a batch in every format', () => {
    const object = { ...result, ...query };
    expect([JSON.parse(batch('json', 0)), JSON.parse(batch('json', 2))]).toEqual([[], [object, object]]);
    expect(
      batch('jsonl', 2)
        .split('\n')
        .map((line) => line && JSON.parse(line)),
    ).toEqual([object, object, '']);
    expect(batch('csv', 1).split('\n')[1]).toBe('0,1,2,1,found,2.5,2,0,true,jps,2,0.01');
    expect(batch('spreadsheet', 1).split('\r\n')[1]).toBe('0;1;2;1;found;2,5;2;0;true;jps;2;0,01');
  });

  test('a matrix', () => {
    const matrix = {
      costs: [
        [0, 1.5],
        [null, 0],
      ],
      optimal: false,
    };
    expect(writeMatrix(['a', '@b'], matrix, 'csv')).toBe(`name,a,"'@b",optimal\na,0,1.5,false\n"'@b",,0,false\n`);
    expect(JSON.parse(writeMatrix(['a', '@b'], matrix, 'json'))).toEqual({ names: ['a', '@b'], ...matrix });
  });
});

test('world metres that may have a mark between thousands are settled by the others, or refused', async () => {
  const wide = createMap(grid, { cellSize: 100, world: { origin: [0, 2000], yaw: 0, projection: null } });
  const points = (rows: string) => readPoints('p.csv', Buffer.from(`name;world_x;world_y\n${rows}`), wide);
  expect((await points('A;1.250;50,5'))[0].at).toEqual([12, 19]);
  expect((await points('A;1.250;50.5'))[0].at).toEqual([0, 19]);
  await expect(points('2.5;1.250;50')).rejects.toThrow('p.csv: line 2: "1.250" could be 1.25 or 1250');
});
