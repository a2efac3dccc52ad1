import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../../core/edit/apply.ts';
import { copyClip, flipClip, rotateClip } from '../../../core/edit/clip.ts';
import { resampledSize } from '../../../core/edit/resample.ts';
import { forEachPolygonSpan } from '../../../core/edit/scanline.ts';
import type { Shape } from '../../../core/edit/schema.ts';
import { forEachSpan } from '../../../core/edit/shapes.ts';
import type { Point, Position } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { countTerrains } from '../../../core/view/census.ts';
import { clutteredMap, GROUND, openMap, painted, PARK, ROAD, WALL } from '../../support/reference-maps.ts';
import { cellsOf, seededIntegers } from '../../support/service-maps.ts';

const paint = (map: GridMap, shape: Shape) => applyEdit(map, { kind: 'paint', shape, terrain: WALL });
const clutter = (seed: number) => clutteredMap(seed, { width: 530, height: 290 }, [WALL, ROAD, PARK]);
const differences = (map: GridMap, expected: (x: number, y: number) => number) =>
  cellsOf(map).reduce(
    (sum, cell, at) => sum + Number(cell !== expected(at % map.grid.width, Math.floor(at / map.grid.width))),
    0,
  );

describe('shapes', () => {
  test('a round stroke is the cells within its radius of the line', () => {
    const below = seededIntegers(1);
    for (let run = 0; run < 100; run++) {
      const [[ax, ay], [bx, by]] = [0, 1].map(() => [below(70) - 10, below(50) - 10]);
      const size = 1 + below(12);
      const map = paint(openMap(50, 30), {
        kind: 'stroke',
        points: [
          [ax, ay],
          [bx, by],
        ],
        size,
        tip: 'round',
      });
      const [dx, dy, shift] = [bx - ax, by - ay, size % 2 ? 0 : 0.5];
      const expected = (x: number, y: number) => {
        const [u, v] = [x - shift - ax, y - shift - ay];
        const along = Math.min(1, Math.max(0, (u * dx + v * dy) / (dx * dx + dy * dy) || 0));
        return Math.hypot(u - along * dx, v - along * dy) <= size / 2 + 1e-9 ? WALL : GROUND;
      };
      expect(differences(map, expected)).toBe(0);
    }
  });

  test.each(['round', 'square'] as const)('a fast, thin %s stroke has no gap for a fill to pass', (tip) => {
    for (let y = 1; y < 40; y++) {
      const map = paint(openMap(61, 41), {
        kind: 'stroke',
        points: [
          [0, y],
          [30, 1 + ((7 * y) % 39)],
          [60, 20],
        ],
        size: 1,
        tip,
      });
      expect(applyEdit(map, { kind: 'flood', at: [0, 0], terrain: PARK }).grid.get(0, 40)).toBe(GROUND);
    }
  });

  test('inner rings are holes', () => {
    const square = (low: number, high: number): Position[] => [
      [low, low],
      [high, low],
      [high, high],
      [low, high],
    ];
    let cells = 0;
    forEachPolygonSpan(
      [square(0.4, 9.6), square(3, 6)],
      { x: 0, y: 0, width: 20, height: 20 },
      (_, left, right) => (cells += right - left),
    );
    expect(cells).toBe(100 - 9);
  });

  test.each<Shape>([
    { kind: 'ellipse', rect: { x: -90, y: -40, width: 1100, height: 800 } },
    {
      kind: 'polygon',
      points: [
        [-5, 3],
        [990, -50],
        [700, 650],
        [500, 530],
        [20, 900],
      ],
    },
  ])('painting a large $kind changes the cells that its preview shows', (shape) => {
    const preview = new Uint8Array(900 * 700);
    forEachSpan(shape, { x: 0, y: 0, width: 900, height: 700 }, (y, left, right) =>
      preview.fill(WALL, y * 900 + left, y * 900 + right),
    );
    expect(differences(paint(openMap(900, 700), shape), (x, y) => preview[y * 900 + x])).toBe(0);
  });
});

test('a flood fill equals a plain search over side neighbours', () => {
  for (let seed = 1; seed <= 4; seed++) {
    const map = painted(clutter(seed), GROUND, [250, 0, 280, 258]);
    const expected = cellsOf(map);
    const waiting: Point[] = [[300, 5]];
    for (const [x, y] of waiting) {
      if (x < 0 || y < 0 || x >= 530 || y >= 290 || expected[y * 530 + x] !== GROUND) continue;
      expected[y * 530 + x] = 4;
      waiting.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
    }
    expect(
      differences(applyEdit(map, { kind: 'flood', at: [300, 5], terrain: 4 }), (x, y) => expected[y * 530 + x]),
    ).toBe(0);
  }
});

test('the largest map takes a huge ellipse, a flood and a whole fill, and earlier revisions stay as they were', () => {
  const rect = { x: 0, y: 0, width: 100_000, height: 100_000 };
  const disc = paint(openMap(rect.width, rect.height), { kind: 'ellipse', rect });
  const flooded = applyEdit(disc, { kind: 'flood', at: [50_000, 50_000], terrain: PARK });
  expect(paint(flooded, { kind: 'rect', rect }).grid.chunks.every((chunk) => chunk === WALL)).toBe(true);
  expect(countTerrains(disc.grid)[WALL] / 1e10).toBeCloseTo(Math.PI / 4, 5);
  expect(countTerrains(flooded.grid)[PARK]).toBe(countTerrains(disc.grid)[WALL]);
});

test('replacing keeps to its rectangle', () => {
  const map = clutter(2);
  const next = applyEdit(map, {
    kind: 'replace',
    from: GROUND,
    to: PARK,
    within: { x: 200, y: -3, width: 100, height: 270 },
  });
  expect(
    differences(next, (x, y) =>
      x >= 200 && x < 300 && y < 267 && map.grid.get(x, y) === GROUND ? PARK : map.grid.get(x, y),
    ),
  ).toBe(0);
});

test('resizing moves the cells and fills new land with ground', () => {
  const map = clutter(3);
  const next = applyEdit(map, { kind: 'resize', rect: { x: -7, y: 20, width: 800, height: 200 } });
  expect(differences(next, (x, y) => (x >= 7 && x < 537 ? map.grid.get(x - 7, y + 20) : GROUND))).toBe(0);
});

describe('resampling', () => {
  test.each([1.5, 2, 7, 40])('a thin diagonal wall still parts the map in cells of %d m', (cellSize) => {
    const map = paint(openMap(700, 400), {
      kind: 'stroke',
      points: [
        [0, 0],
        [699, 399],
      ],
      size: 1,
      tip: 'round',
    });
    const coarse = applyEdit(map, { kind: 'resample', cellSize });
    expect(coarse.grid).toMatchObject(resampledSize(map.grid, 1, cellSize));
    const { grid } = applyEdit(coarse, { kind: 'flood', at: [coarse.grid.width - 1, 0], terrain: PARK });
    expect(grid.get(0, grid.height - 1)).toBe(GROUND);
  });

  test('finer and back is the same map', () => {
    const map = clutter(4);
    const fine = applyEdit(map, { kind: 'resample', cellSize: 1 / 3 });
    expect(applyEdit(fine, { kind: 'resample', cellSize: 1 }).grid.changedChunks(map.grid)).toEqual([]);
  });
});

describe('clips', () => {
  const clip = { width: 3, height: 2, cells: Uint8Array.of(1, 2, 3, 4, 5, 6), terrains: [] };

  test('flip and rotate', () => {
    expect([...flipClip(clip, 'horizontal').cells]).toEqual([3, 2, 1, 6, 5, 4]);
    expect([...flipClip(clip, 'vertical').cells]).toEqual([4, 5, 6, 1, 2, 3]);
    expect([...rotateClip(clip, 'clockwise').cells]).toEqual([4, 1, 5, 2, 6, 3]);
    expect(rotateClip(rotateClip(clip, 'clockwise'), 'anticlockwise')).toEqual(clip);
  });

  test('a paste brings the terrain that the map lacks, under a free id and without a taken symbol', () => {
    const source = painted(openMap(9, 5), WALL, [2, 1, 1, 1]);
    const hedged = applyEdit(source, { kind: 'put-terrain', terrain: { ...source.terrains[WALL], name: 'hedge' } });
    const next = applyEdit(source, {
      kind: 'paste',
      at: [5, 2],
      clip: copyClip(hedged, { x: 1, y: 1, width: 3, height: 2 }),
    });
    expect(next.terrains.at(-1)).toMatchObject({ id: next.grid.get(6, 2), name: 'hedge', symbol: null });
  });
});
