import { describe, expect, test } from 'vitest';
import { cellToWorld, loadGeography } from '../../../core/formats/world.ts';
import { cellsOf, read, wallsOf } from './support.ts';

describe('ESRI ASCII rasters', () => {
  const asc = (values: string, place = 'xllcorner 100\nyllcorner 200\ncellsize 30') =>
    `ncols 3\nnrows 2\n${place}\n${values}`;

  test('values are costs, however they are wrapped, and no data is blocked', async () => {
    const { map } = await read({ 'r.asc': asc('NODATA_value -3.4028235e38\n1 2,5\n-3.40282346639e+38 4 0\n1e1') });
    expect(cellsOf(map, 'cost')).toEqual([
      [1, 2.5, null],
      [4, null, 10],
    ]);
    expect([map.cellSize, cellToWorld(map, [0, 1])]).toEqual([30, [115, 215]]);
  });

  test('a header may give the centre of the corner cell', async () => {
    const { map } = await read({ 'r.asc': asc('1 1 1 1 1 1', 'XLLCENTER 100\nYLLCENTER 200\nCELLSIZE 30') });
    expect(cellToWorld(map, [0, 1])).toEqual([100, 200]);
  });

  test('a .prj file puts the map on Earth', async () => {
    const prj = `PROJCS["WGS_1984_UTM_Zone_33N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",15.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]`;
    const { map } = await read({
      'r.asc': asc('1 1 1 1 1 1', 'xllcenter 500000\nyllcenter 0\ncellsize 30'),
      'r.prj': prj,
    });
    expect((await loadGeography(map))!.toLonLat([0, 1])).toEqual([15, 0]);
  });

  test('cells in degrees become square metres, in the same place', async () => {
    const { map, notes } = await read({
      'r.asc': asc('1 2 3 4 5 6', 'xllcorner 24\nyllcorner 59.999\ncellsize 0.001'),
    });
    expect(cellsOf(map, 'cost').map(String)).toEqual(['1,2,3', '1,2,3', '4,5,6', '4,5,6']);
    expect(map.cellSize).toBeCloseTo(55.6, 1);
    expect((await loadGeography(map))!.toLonLat([2, 3])).toEqual([24.0025, 59.99925]);
    expect(notes.join()).toContain('taken for degrees');
  });

  test.each([
    [asc('1 1 1 1 1'), 'r.asc: the file ends after 5 of its 3x2 values'],
    [asc('1 1 1\n1 1 1 1'), "line 7: there are more values than the header's 3x2"],
    [asc('1 1 1\n1 x 1'), 'line 7: "x" is not a number'],
    [asc('1 1 1\n1 1e12 1'), 'cell 1,1 has the value 1000000000000'],
    [asc('1', 'cellsize 1'), 'the header gives no xllcorner'],
    [asc('1', 'dx 1\ndy 2'), 'the cells are not square'],
  ])('name the cause of a fault %#', (text, message) => expect(read({ 'r.asc': text })).rejects.toThrow(message));
});

describe('CSV grids', () => {
  test.each([
    '1,2.5,-1\n4,1,NaN\n',
    '1;2,5;−1\n4;1;inf\n',
    'sep=;\nCosts, 2024;;;\n;;;\n"1";"2,5";"-1";\n4;1;0;\n',
    '1\t2.5\t-1\n4\t1\t-1\n',
    'a,b,c\n1, 2.5, -1\n4, 1, -1\n',
    ',0,1,2\n0,1,2.5,-1\n1,4,1,-1\n',
    ',,,\n,1,2.5,-1\n,4,1,-1\n',
  ])('%j', async (text) =>
    expect(cellsOf((await read({ 'g.csv': text })).map, 'cost')).toEqual([
      [1, 2.5, null],
      [4, 1, null],
    ]),
  );

  test.each([
    ['1.200;3\n4;2.5\n', 1.2],
    ['1.200;3\n4;2,5\n', 1200],
    ['1,200;3\n4;2.5\n', 1200],
    ['1,200;3\n4;2\n', 1.2],
    ['1,200\t3\n4\t0,500\n', 1.2],
    ['1,200\t3\n4\t2.5\n', 1200],
    ['1.200,3\n4,2\n', 1.2],
    ['NaN;1,5\n−1;2\n', null],
    ['1e-3;2\n2e-3;2\n', 0.001],
    ['1.2000;3\n4;2\n', 1.2],
  ])('%j starts with %j', async (text, cost) => {
    expect(cellsOf((await read({ 'g.csv': text })).map, 'cost')[0][0]).toBe(cost);
  });

  test('only 0 and 1 is an occupancy grid, also under the numbers of its columns', async () => {
    expect(wallsOf((await read({ 'g.csv': '0,1,2,3\n0,1,0,0\n1,1,0,0' })).map)).toEqual(['.#..', '##..']);
  });

  test('values past the palette are grouped, and the stated error is the largest', async () => {
    const values = Array.from({ length: 900 }, (_, index) => 0.5 + index ** 1.5);
    const { map, notes } = await read({ 'g.csv': values.join() });
    const worst = Math.max(...cellsOf(map, 'cost')[0].map((cost, x) => Math.abs(cost! / values[x] - 1)));
    expect(Number(/largest error is ([\d.]+)%/.exec(notes.join())![1])).toBeCloseTo(100 * worst, 2);
    expect(worst).toBeLessThan(0.023);
  });

  test.each([
    ['1,2,3\n1,2\n', 'g.csv: line 2: the row has 2 values, but the first has 3'],
    ['1,2,3\n1,,3\n', 'line 2: column 2 is empty'],
    ['1,2,3\n1,"2,3\n', 'line 2: a quotation mark'],
    ['1;3\n1.200;2\n', 'g.csv: line 2: "1.200" could be 1.2 or 1200: write 1.2000 or 1200'],
    ['1\t3\n1,200\t2\n', 'line 2: "1,200" could be 1.2 or 1200: write 1,2000 or 1200'],
    ['1\t3\n1.200\t2\n', 'line 2: "1.200" could be'],
    ['1,5;2.5\n1,200;2\n', 'line 2: "1,200" could be'],
    ['name,place\n', 'there are no rows of numbers'],
  ])('refuse %j', (text, message) => expect(read({ 'g.csv': text })).rejects.toThrow(message));
});
