import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../../core/edit/apply.ts';
import { CITY } from '../../../core/generate/city/palette.ts';
import { generateMap } from '../../../core/generate/generate.ts';
import { sampleMap } from '../../../core/generate/samples.ts';
import { gridFromCells } from '../../../core/map/grid-draft.ts';
import { createMap, type GridMap } from '../../../core/map/grid-map.ts';
import { mapDetailsSchema } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { cellsOf } from '../../support/service-maps.ts';

const KINDS = ['city', 'maze', 'rooms', 'noise'] as const;
const SIZES = [
  [1, 1],
  [2, 75],
  [33, 21],
  [200, 170],
  [517, 903],
  [2100, 260],
  [1300, 1100],
];

/** How many cells of these terrains are cut off from the first. */
function cutOff(map: GridMap, terrains: number[]) {
  const mask = cellsOf(map).map((cell) => Number(terrains.includes(cell)));
  const first = mask.indexOf(1);
  const at = [first % map.grid.width, Math.floor(first / map.grid.width)] as const;
  return countTerrains(applyEdit(createMap(gridFromCells(map.grid, mask)), { kind: 'flood', at, terrain: 2 }).grid)[1];
}

describe.each(KINDS)('%s', (kind) => {
  test('follows its seed', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => generateMap(kind, { width: 300, height: 200 }, seed).grid);
    expect(again.changedChunks(first)).toEqual([]);
    expect(other.changedChunks(first)).not.toEqual([]);
  });

  test('is refused past the limit on painted cells', () => {
    expect(() => generateMap(kind, { width: 100_000, height: 100_000 }, 1)).toThrow('painted cells');
  });

  test('has a sample whose places every profile can reach', () => {
    const map = sampleMap(kind);
    mapDetailsSchema.parse(map);
    for (const { name, rules } of map.profiles) {
      const planner = new Planner(map, rules);
      expect(
        map.places.filter(({ at }) => !planner.connected(map.places[0].at, at)),
        name,
      ).toEqual([]);
    }
  });
});

describe.each(SIZES)('at %dx%d', (width, height) => {
  test.each(['maze', 'rooms'] as const)('all the floor of %s is joined', (kind) => {
    const map = generateMap(kind, { width, height }, width);
    expect(
      cutOff(
        map,
        map.terrains.filter(({ cost }) => cost !== null).map(({ id }) => id),
      ),
    ).toBe(0);
  });

  test('all streets are joined', () => {
    for (const seed of [1, 2, 3]) {
      expect(cutOff(generateMap('city', { width, height }, seed), [CITY.street, CITY.mainRoad, CITY.bridge])).toBe(0);
    }
  });
});
