import { expect, test } from 'vitest';
import { generateMap } from '../../../core/generate/generate.ts';
import { AVENUE, BUILDING, GROUND, PARK, ROAD, WATER } from '../../../core/generate/pattern.ts';
import { sampleMap } from '../../../core/generate/samples.ts';
import { mapDetailsSchema } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { countTerrains } from '../../../core/view/census.ts';

const KINDS = ['city', 'maze', 'rooms', 'noise'] as const;
const size = { width: 600, height: 290 };

test.each(KINDS)('a %s follows from its seed, at any size within the limits', (kind) => {
  const { grid } = generateMap(kind, size, 4);
  expect(grid.changedChunks(generateMap(kind, size, 4).grid)).toEqual([]);
  expect(grid.changedChunks(generateMap(kind, size, 5).grid)).not.toEqual([]);
  for (const [width, height] of [
    [1, 1],
    [2, 257],
    [258, 3],
  ])
    expect(generateMap(kind, { width, height }).grid).toMatchObject({ width, height });
  expect(() => generateMap(kind, { width: 100_000, height: 100_000 })).toThrow(/painted cells/);
});

test.each(['maze', 'rooms'] as const)('every cell of %s can be reached', (kind) => {
  for (const seed of [1, 2, 3]) {
    const map = generateMap(kind, size, seed);
    expect(countTerrains(new Planner(map).regions([1, 1]).grid)[1]).toBe(countTerrains(map.grid)[GROUND]);
  }
});

test('a city has avenues, streets, buildings, parks and a river', () => {
  const counts = countTerrains(generateMap('city', size, 2).grid);
  for (const terrain of [AVENUE, ROAD, BUILDING, PARK, WATER]) expect(counts[terrain]).toBeGreaterThan(2000);
});

test.each(KINDS)('every point of the %s sample is reached under every profile', (kind) => {
  const map = sampleMap(kind);
  expect(mapDetailsSchema.safeParse(map).error).toBeUndefined();
  for (const { rules } of map.profiles) {
    const planner = new Planner(map, rules);
    expect(map.places.filter(({ at }) => !planner.connected(map.places[0].at, at))).toEqual([]);
  }
});
