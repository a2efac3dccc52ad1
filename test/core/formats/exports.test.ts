import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAP_EXTENSIONS } from '../../../core/formats/maps.ts';
import { gridFromCells } from '../../../core/map/grid-draft.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { cellsOf, read, wallsOf, write } from './support.ts';

const terrain = fc.record({
  id: fc.nat(255),
  name: fc.constantFrom('ground', 'wall', '公园', '<a & "b">', '=1+1', 'x: blocked', '🌲'),
  colour: fc.constantFrom('#000000', '#ffffff', '#8fc1e3'),
  symbol: fc.constantFrom(null, '.', '#', '@', 'S', 'e', '*', 'W', '水', '🌲'),
  cost: fc.constantFrom(null, 1, 0.25, 1e-6, 1234.5678),
});
const maps = fc
  .tuple(
    fc.uniqueArray(terrain, { selector: ({ id }) => id, minLength: 1, maxLength: 12 }),
    fc.nat(8),
    fc.nat(4),
    fc.array(fc.nat(), { minLength: 45, maxLength: 45 }),
  )
  .map(([terrains, right, bottom, picks]) => {
    const size = { width: right + 1, height: bottom + 1 };
    const cells = new Uint8Array(size.width * size.height).map((_, at) => terrains[picks[at] % terrains.length].id);
    return createMap(gridFromCells(size, cells), { terrains, cellSize: 0.25 });
  });

test.each([
  ['png', 'terrains', 0.25],
  ['tmx', 'terrains', 0.25],
  ['tmj', 'terrains', 0.25],
  ['text', 'terrains', 1],
  ['csv', 'costs', 1],
  ['ros', 'walls', 0.25],
  ['map', 'walls', 1],
] as const)('%s reads back with the same %s, and says what else it lost', (format, kept, cellSize) => {
  const property = fc.property(maps, async (map) => {
    const { files, notes } = await write(map, `out${MAP_EXTENSIONS[format]}`);
    const { map: again } = await read(files);
    expect([wallsOf(again), again.cellSize]).toEqual([wallsOf(map), cellSize]);
    expect(notes.join().includes('the cell size')).toBe(cellSize === 1);
    if (kept !== 'walls' || !notes.some((note) => / map has|\.map file has/.test(note))) {
      expect(cellsOf(again, 'cost')).toEqual(cellsOf(map, 'cost'));
    }
    // Terrains that share a name are numbered.
    const names = cellsOf(again, 'name').map((row) => row.map((name) => name.replace(/ \(\d+\)$/, '')));
    if (kept === 'terrains') expect(names).toEqual(cellsOf(map, 'name'));
  });
  return fc.assert(property, { seed: 2, numRuns: 60 });
});

test.each(['png', 'tmx', 'text'] as const)('%s holds a full palette', async (format) => {
  const terrains = Array.from({ length: 256 }, (_, id) => ({
    id,
    name: `t${id}`,
    colour: '#808080',
    symbol: null,
    cost: id + 1,
  }));
  const map = createMap(gridFromCells({ width: 32, height: 8 }, Uint8Array.from(terrains.keys())), { terrains });
  const { map: again } = await read((await write(map, `out${MAP_EXTENSIONS[format]}`)).files);
  expect(cellsOf(again, 'cost')).toEqual(cellsOf(map, 'cost'));
});

test.each(Object.values(MAP_EXTENSIONS))('the largest map is refused as %s', (extension) =>
  expect(write(createMap(new Grid({ width: 100_000, height: 100_000 })), `a${extension}`)).rejects.toThrow(
    'million cells',
  ),
);

test('an unknown extension lists the known ones', () =>
  expect(write(createMap(new Grid({ width: 1, height: 2 })), 'a.bmp')).rejects.toThrow(
    'a.bmp: a map is exported as one of .map',
  ));
