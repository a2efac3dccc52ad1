import { expect, test } from 'vitest';
import { applyEdit } from '../../../core/edit/apply.ts';
import { generateMap } from '../../../core/generate/generate.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { renderPicture } from '../../../core/view/picture.ts';
import { TilePyramid } from '../../../core/view/pyramid.ts';
import { openMap, painted, WALL } from '../../support/reference-maps.ts';
import { cellsOf } from '../../support/service-maps.ts';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const city = generateMap('city', { width: 1000, height: 800 }, 3);

test.each(['terrain', 'layer'] as const)('a line one cell wide is unbroken at every level of a %s', (mode) => {
  const pyramid = new TilePyramid(mode);
  for (const level of LEVELS) {
    const side = Math.min(3000, 256 << level);
    for (const [from, to] of [
      [37, 37],
      [255, 255],
      [256, 256],
      [3, 401],
    ]) {
      const shape = {
        kind: 'stroke' as const,
        points: [[0, from] as const, [side, to] as const],
        size: 1,
        tip: 'round' as const,
      };
      const { grid } = applyEdit(openMap(side, 500), { kind: 'paint', shape, terrain: WALL });
      const tile = pyramid.tile(grid, level, 0, 0) as Uint8Array;
      const columns = new Set([...tile.keys()].filter((at) => tile[at] === WALL).map((at) => at % 256));
      expect(columns.size, `level ${level}, from row ${from}`).toBe(Math.ceil(side / 2 ** level));
    }
  }
});

test('zoomed out, each terrain of a city keeps about its share', () => {
  const tile = new TilePyramid('terrain').tile(city.grid, 2, 0, 0) as Uint8Array;
  const shown = tile.filter((_, at) => at % 256 < 250 && at < 200 * 256);
  const counts = countTerrains(city.grid);
  for (const { id } of city.terrains) {
    expect(Math.abs(shown.filter((cell) => cell === id).length / shown.length - counts[id] / 800_000)).toBeLessThan(
      0.05,
    );
  }
});

test('a pyramid that has seen earlier revisions gives the tiles of a new one', () => {
  const pyramid = new TilePyramid('terrain');
  const before = pyramid.tile(city.grid, 2, 0, 0);
  const { grid } = painted(city, WALL, [200, 200, 300, 90]);
  expect(pyramid.tile(grid, 2, 0, 0)).toEqual(new TilePyramid('terrain').tile(grid, 2, 0, 0));
  expect(pyramid.tile(city.grid, 2, 0, 0)).toEqual(before);
});

test('a picture keeps the shape and colours of its map', () => {
  const { width, height, pixels } = renderPicture(painted(openMap(3000, 1000), WALL, [0, 0, 900, 400]), 300);
  expect([width, height]).toEqual([300, 100]);
  expect([...pixels.subarray(0, 4), ...pixels.subarray(-4)]).toEqual([0x4a, 0x52, 0x60, 255, 0xec, 0xe8, 0xdf, 255]);
});

test('the census equals a plain count', () => {
  const counts = Array<number>(256).fill(0);
  for (const cell of cellsOf(city)) counts[cell]++;
  expect(countTerrains(city.grid)).toEqual(counts);
});
