import { describe, expect, test } from 'vitest';
import { cellsOf, read, wallsOf, write } from './support.ts';

const movingAi = (rows: string, size = 'height 2\nwidth 4') => ({ 'a.map': `type octile\n${size}\nmap\n${rows}` });

describe('Moving AI maps', () => {
  test('always have the seven standard terrains, ground first', async () => {
    const { map } = await read(movingAi('....\n....\n'));
    expect(map.terrains.map(({ symbol, cost }) => `${symbol}${cost}`).join()).toBe('.1,@null,G1,S1,Tnull,Wnull,Onull');
    expect([map.name, map.terrains[1].name]).toEqual(['a', 'wall']);
  });

  test('are written back byte for byte, across chunk borders', async () => {
    const rows = Array.from({ length: 259 }, (_, y) =>
      Array.from({ length: 515 }, (_, x) => '.@GSTWO'[(x * x + 3 * y) % 7]),
    );
    const files = movingAi(rows.map((row) => `${row.join('')}\n`).join(''), 'height 259\nwidth 515');
    const { map } = await read(files);
    expect(cellsOf(map, 'symbol')).toEqual(rows);
    expect(await write(map, 'a.map')).toEqual({ files: { 'a.map': Buffer.from(files['a.map']) }, notes: [] });
  });

  test.each([
    [movingAi('....\n'), 'a.map: the file ends after 1 of its 2 rows'],
    [movingAi('....\n..'), "a.map: line 6: the row has 2 cells, but the header's width is 4"],
    [movingAi('...\r\n.....\r\n'), 'line 5: the row has 3 cells'],
    [movingAi('.....\n...\n'), 'line 5: the row has 5 cells'],
    [movingAi('.... ....\n'), 'line 5: " " in column 5 is none of the terrains'],
    [movingAi('....\n.é..\n'), 'line 6: "é" in column 2'],
    [movingAi('....\n....\n....\n'), "line 7: there are more rows than the header's 2"],
    [movingAi('', 'height 2'), 'the header gives no width'],
    [movingAi('', 'height two\nwidth 4'), 'line 2: the height "two" is not a whole number'],
  ])('name the place and cause of a fault %#', (files, message) => expect(read(files)).rejects.toThrow(message));
});

describe('text maps', () => {
  test('S and E become the stops of the first route', async () => {
    const { map } = await read({ 't.txt': '.#.E\nS#..\n' });
    expect(wallsOf(map)).toEqual(['.#..', '.#..']);
    expect(map.routes[0].stops.map((id) => map.places.find((place) => place.id === id)!.at)).toEqual([
      [0, 1],
      [3, 0],
    ]);
    const { files, notes } = await write(map, 't.txt');
    expect([String(files['t.txt']), notes]).toEqual(['.#.E\nS#..\n', []]);
  });

  test('a legend or an assignment gives other characters a meaning', async () => {
    const { map } = await read(
      { 't.txt': '~x水\n\n~ deep: mud: cost 2.5\n水 河: blocked' },
      { assign: [{ key: 'x', terrain: 'gravel', cost: 3 }] },
    );
    expect([cellsOf(map, 'name'), cellsOf(map, 'cost')]).toEqual([[['deep: mud', 'gravel', '河']], [[2.5, 3, null]]]);
  });

  test.each([
    ['..#\n\n.#\n', 't.txt: line 3: the row has 2 cells, but the first has 3'],
    ['..\n.x\n', 'line 2: "x" in column 2 is no terrain'],
    ['S..\n.S.\n', 'line 2: there is a second S, in column 2'],
    ['.~\n~ mud: cost 0', 'line 2: a cost is a number from'],
    [' \n', 'there are no rows'],
    [Buffer.of(0x2e, 0xe9, 0x2e), 'this is not UTF-8 text'],
  ])('refuse %j', (text, message) => expect(read({ 't.txt': text })).rejects.toThrow(message));

  test('an assignment of something that is not there lists what is', () =>
    expect(read({ 't.txt': '.#' }, { assign: [{ key: 'x', terrain: 'wall' }] })).rejects.toThrow(
      'no "x" to assign, only . and #',
    ));
});
