import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { cellToWorld, worldToCell } from '../../../core/formats/world.ts';
import { rosYaml } from './samples.ts';
import { cellsOf, png, read, wallsOf, write } from './support.ts';

const grey = (...rows: number[][]) =>
  png({ width: rows[0].length, height: rows.length, depth: 8, colourType: 0 }, rows);
const rgb = (row: number[]) => png({ width: row.length / 3, height: 1, depth: 8, colourType: 2 }, [row]);

describe('pictures', () => {
  const kind = (depth: number, colourType: number) => ({ width: 3, height: 2, depth, colourType });
  const [B, W] = [0, 255];
  test.each([
    ['1-bit grey', png(kind(1, 0), [[0b01100000], [0b10000000]])],
    [
      '4-bit grey',
      png(kind(4, 0), [
        [0x0f, 0xf0],
        [0xf0, 0x00],
      ]),
    ],
    [
      '16-bit grey',
      png(kind(16, 0), [
        [B, W, W, B, W, B],
        [W, B, B, W, B, W],
      ]),
    ],
    [
      'grey with a clear level',
      png(
        kind(8, 0),
        [
          [B, 9, 9],
          [9, B, B],
        ],
        { tRNS: [0, 9] },
      ),
    ],
    [
      'a palette with clear black',
      png(kind(2, 3), [[0b00010100], [0b01000000]], { PLTE: [0, 0, 0, 0, 0, 0], tRNS: [255, 0] }),
    ],
    [
      'grey and alpha',
      png(kind(8, 4), [
        [B, 255, B, 0, W, 255],
        [B, 20, B, 255, B, 255],
      ]),
    ],
    ['plain PGM with comments', 'P2 # by hand\r3 2\n# white is\n15\n0 15 15\n15 0 1\n'],
    [
      'binary PGM that starts with a line feed',
      Buffer.concat([Buffer.from('P5 3 2 255\n'), Buffer.of(10, W, W, W, 32, 35)]),
    ],
    ['16-bit PGM', Buffer.concat([Buffer.from('P5 3 2 1000\n'), Buffer.of(0, 200, 3, 0, 3, 0, 3, 0, 0, 9, 0, 9)])],
  ])('%s', async (_, file) => expect(wallsOf((await read({ 'p.png': file })).map)).toEqual(['#..', '.##']));

  test('JPEG', async () => {
    const data = new Uint8Array(24 * 16 * 4).map((_, at) => (at % 96 < 32 && at < 768 ? 0 : 255));
    const { map } = await read({ 'p.jpg': encodeJpeg({ width: 24, height: 16, data }, 80).data });
    expect(wallsOf(map)).toEqual([...Array(8).fill('#'.repeat(8).padEnd(24, '.')), ...Array(8).fill('.'.repeat(24))]);
  });

  // Each string is a row of blocks of 8 pixels. The stored picture is that of orientation 1.
  test.each([
    [1, ['##.', '...']],
    [2, ['.##', '...']],
    [3, ['...', '.##']],
    [4, ['...', '##.']],
    [5, ['#.', '#.', '..']],
    [6, ['.#', '.#', '..']],
    [7, ['..', '.#', '.#']],
    [8, ['..', '#.', '#.']],
  ])('JPEG with EXIF orientation %d', async (orientation, blocks) => {
    const data = new Uint8Array(24 * 16 * 4).map((_, at) => (at % 96 < 64 && at < 768 ? 0 : 255));
    const plain = encodeJpeg({ width: 24, height: 16, data }, 80).data;
    const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
    const file = Buffer.concat([plain.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), plain.subarray(2)]);
    const rows = blocks.flatMap((row) => Array(8).fill(row.replaceAll(/./g, (block) => block.repeat(8))));
    expect(wallsOf((await read({ 'p.jpg': file })).map)).toEqual(rows);
  });

  test('a faint drawing finds its own threshold, and a given one is kept', async () => {
    const faint = { 'p.png': grey([250, 170, 255, 180]) };
    expect(wallsOf((await read(faint)).map)).toEqual(['.#.#']);
    expect(wallsOf((await read(faint, { threshold: 180 })).map)).toEqual(['.#..']);
  });

  test('a drawing in colour gives a class for each, which can be assigned', async () => {
    const file = { 'p.png': rgb([255, 255, 255, 0, 0, 0, 0, 0, 255, 0, 200, 0]) };
    expect(cellsOf((await read(file)).map, 'name')).toEqual([['ground', 'wall', '#0000ff', '#00c800']]);
    const assign = [
      { key: '#0000ff', terrain: 'water' },
      { key: '#00c800', terrain: 'lawn', cost: 3 },
    ];
    const { map, classes } = await read(file, { assign });
    expect(cellsOf(map, 'cost')).toEqual([[1, null, null, 3]]);
    expect(classes.at(-1)).toEqual({ key: '#00c800', label: '#00c800', colour: '#00c800', terrain: 'lawn' });
  });

  test('too many colours are brought down to the main ones', async () => {
    const noisy = Array.from({ length: 600 }, (_, x) => (x < 300 ? [240, x % 17, x % 19] : [x % 17, x % 19, 240]));
    const { map, classes, notes } = await read({ 'p.png': rgb(noisy.flat()) }, { pixels: 'colour' });
    expect(cellsOf(map, 'name')[0]).toEqual(
      noisy.map(([red]) => classes.find(({ key }) => key.startsWith('#f0') === (red === 240))!.terrain),
    );
    expect(notes[0]).toContain('2 main ones');
  });
});

describe('ROS maps', () => {
  const ros = (fields: object, greys = '0 205 254 128') =>
    read({ 'm.yaml': rosYaml(fields), 'm.pgm': `P2 4 1 255 ${greys}` });

  test('grey 205 stays unknown and blocked under free_thresh 0.25, and the import says so', async () => {
    const { map, notes } = await ros({});
    expect(cellsOf(map, 'name')).toEqual([['occupied', 'unknown', 'free', 'unknown']]);
    expect(wallsOf(map)).toEqual(['##.#']);
    expect(notes.join()).toContain('Grey 205 stays unknown');
  });

  test.each([
    [{ negate: 1 }, undefined, ['free', 'occupied', 'occupied', 'unknown']],
    [{ negate: 'true' }, undefined, ['free', 'occupied', 'occupied', 'unknown']],
    [{ mode: 'scale' }, undefined, ['occupied', 'free', 'free', 'occupancy 62']],
    [{ mode: 'Raw' }, '0 100 255 30', ['free', 'occupied', 'unknown', 'occupancy 30']],
    [{ image: '/home/robot/maps/m.pgm' }, '0 0 254 254', ['occupied', 'occupied', 'free', 'free']],
  ])('%j', async (fields, greys, names) => expect(cellsOf((await ros(fields, greys)).map, 'name')).toEqual([names]));

  test('with origin (-1, -1) at 0.05 m, the bottom left cell is (-0.975, -0.975)', async () => {
    const { map } = await read({ 'm.yaml': rosYaml(), 'm.pgm': grey([0, 0], [0, 0], [0, 0]) });
    expect(cellToWorld(map, [0, 2])).toEqual([-0.975, -0.975]);
  });

  test('the yaw turns the map about its bottom left corner, and survives an export', async () => {
    const { map } = await ros({ resolution: 2, origin: `[10, 20, ${Math.PI / 2}]` });
    const { map: again } = await read((await write(map, 'out.yaml')).files);
    for (const placed of [map, again]) {
      expect(cellToWorld(placed, [3, 0])).toEqual([9, 27]);
      expect(worldToCell(placed, [8.1, 27.9])).toEqual([3, 0]);
    }
    expect(cellsOf(again, 'name')).toEqual(cellsOf(map, 'name'));
  });

  test.each([
    [{ image: 'map.pgm' }, 'm.yaml: its image "map.pgm" is not beside it; did you mean m.pgm?'],
    [{ resolution: '0,05' }, 'm.yaml: resolution: expected a number'],
    [{ origin: '[0, 0]' }, 'm.yaml: origin'],
    [{ free_thresh: 0.9 }, 'free_thresh is above occupied_thresh'],
  ])('refuses %j', (fields, message) => expect(ros(fields)).rejects.toThrow(message));
});
