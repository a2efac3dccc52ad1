// Random edits, held to versions that decide one cell at a time.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit } from '../../../core/edit/apply.ts';
import { copyClip } from '../../../core/edit/clip.ts';
import type { Edit, Shape } from '../../../core/edit/schema.ts';
import { contains, type Point, type Rect } from '../../../core/map/geometry.ts';
import type { GridMap } from '../../../core/map/grid-map.ts';
import { clutteredMap, GROUND, openMap, painted, PARK, ROAD, WALL } from '../../support/reference-maps.ts';
import { cellsOf } from '../../support/service-maps.ts';

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const inside = (rect: Rect, x: number, y: number) => contains(rect, [x - rect.x, y - rect.y]);

/** Names the first cell that differs. */
function expectCells(map: GridMap, expected: (x: number, y: number) => number) {
  const { width } = map.grid;
  const wrong = cellsOf(map).findIndex((cell, at) => cell !== expected(at % width, Math.floor(at / width)));
  expect(wrong < 0 ? null : [wrong % width, Math.floor(wrong / width)]).toBeNull();
}

const paint = (shape: Shape) => applyEdit(openMap(50, 30), { kind: 'paint', shape, terrain: WALL });
const nearby = fc.tuple(between(-10, 60), between(-10, 40));

test('a square stroke is the cells that its tip passes over', async () => {
  /** The stretch of the way, from 0 to 1, in which the tip covers `at` on one axis. */
  const covering = (at: number, from: number, to: number, size: number) => {
    const offset = at - from - (size % 2 ? 0 : 0.5);
    if (from === to) return Math.abs(offset) <= size / 2 ? [0, 1] : [1, 0];
    return [-size / 2, size / 2].map((edge) => (offset + edge) / (to - from)).sort((a, b) => a - b);
  };
  const property = fc.property(nearby, nearby, between(1, 12), (a, b, size) => {
    expectCells(paint({ kind: 'stroke', points: [a, b], size, tip: 'square' }), (x, y) => {
      const [across, down] = [covering(x, a[0], b[0], size), covering(y, a[1], b[1], size)];
      return Math.max(0, across[0], down[0]) <= Math.min(1, across[1], down[1]) + 1e-9 ? WALL : GROUND;
    });
  });
  await fc.assert(property, { seed: 1 });
});

test('a polygon is its outline and the cells that it winds round an odd number of times', async () => {
  const property = fc.property(fc.array(nearby, { minLength: 1, maxLength: 7 }), (points) => {
    const outline = paint({ kind: 'stroke', points: [...points, points[0]], size: 1, tip: 'round' }).grid;
    expectCells(paint({ kind: 'polygon', points }), (x, y) => {
      const crossed = points.filter(([ax, ay], index) => {
        const [bx, by] = points.at(index - 1)!;
        return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
      });
      return crossed.length % 2 ? WALL : outline.get(x, y);
    });
  });
  await fc.assert(property, { seed: 2 });
});

test('an ellipse is the cells whose centres it holds, and its middle rows and columns', async () => {
  const property = fc.property(nearby, between(1, 45), between(1, 35), ([left, top], width, height) => {
    const rect = { x: left, y: top, width, height };
    expectCells(paint({ kind: 'ellipse', rect }), (x, y) => {
      const [u, v] = [Math.abs(2 * (x - left) + 1 - width), Math.abs(2 * (y - top) + 1 - height)];
      return inside(rect, x, y) && (u <= 1 || v <= 1 || Math.hypot(u / width, v / height) <= 1) ? WALL : GROUND;
    });
  });
  await fc.assert(property, { seed: 3 });
});

/** Six chunks: cluttered, whole and cut off by the map's edge. */
const maps = between(1, 1000).map((seed) =>
  painted(
    clutteredMap(seed, { width: 530, height: 290 }, [WALL, ROAD, PARK]),
    seed % 2 ? GROUND : PARK,
    [250, 0, 270, 260],
  ),
);
const onMap = fc.tuple(between(0, 529), between(0, 289));
const rects = fc.record({
  x: between(-300, 540),
  y: between(-100, 300),
  width: between(1, 700),
  height: between(1, 400),
});

test('replacing and resizing take any rectangle, and leave the earlier revision alone', async () => {
  const property = fc.property(maps, rects, (map, rect) => {
    const before = cellsOf(map);
    const old = (x: number, y: number) => (contains(map.grid, [x, y]) ? before[y * 530 + x] : GROUND);
    const replace: Edit = { kind: 'replace', from: PARK, to: WALL, within: rect };
    expectCells(applyEdit(map, replace), (x, y) => (inside(rect, x, y) && old(x, y) === PARK ? WALL : old(x, y)));
    const resized = applyEdit(map, { kind: 'resize', rect });
    expect([resized.grid.width, resized.grid.height]).toEqual([rect.width, rect.height]);
    expectCells(resized, (x, y) => old(x + rect.x, y + rect.y));
    expectCells(map, old);
  });
  await fc.assert(property, { seed: 4, numRuns: 15 });
});

test('a paste lays a copy down, and loses what falls off the map', async () => {
  const property = fc.property(maps, onMap, rects, (map, [fromX, fromY]: Point, to) => {
    const clip = copyClip(map, { ...to, x: fromX, y: fromY });
    const covered = { ...to, width: Math.min(to.width, 530 - fromX), height: Math.min(to.height, 290 - fromY) };
    expectCells(applyEdit(map, { kind: 'paste', at: [to.x, to.y], clip }), (x, y) =>
      inside(covered, x, y) ? map.grid.get(x - to.x + fromX, y - to.y + fromY) : map.grid.get(x, y),
    );
  });
  await fc.assert(property, { seed: 5, numRuns: 15 });
});

test('a finer cell takes the terrain under its centre', async () => {
  const property = fc.property(maps, between(50, 99), (map, percent) => {
    const cellSize = percent / 100;
    const under = (at: number, side: number) => Math.min(side - 1, Math.floor((at + 0.5) * cellSize));
    expectCells(applyEdit(map, { kind: 'resample', cellSize }), (x, y) => map.grid.get(under(x, 530), under(y, 290)));
  });
  await fc.assert(property, { seed: 6, numRuns: 5 });
});

test('a coarser cell is a wall if the centre of any wall lies in it', async () => {
  const walls = fc.array(onMap, { minLength: 1, maxLength: 30 });
  const property = fc.property(walls, fc.oneof(between(9, 40), between(9, 3000)), (points, eighths) => {
    const cellSize = eighths / 8;
    const map = points.reduce((last, [x, y]) => painted(last, WALL, [x, y, 1, 1]), openMap(530, 290));
    const coarse = applyEdit(map, { kind: 'resample', cellSize });
    const blocked = points.map((point) => point.map((at) => Math.floor((at + 0.5) / cellSize)));
    // A last cell too narrow to hold a centre is left out.
    const held = (at: number, side: number) => Math.min(at, Math.floor((side - 0.5) / cellSize));
    const isEdge = (x: number, y: number) => held(x, 530) < x || held(y, 290) < y;
    expectCells(coarse, (x, y) =>
      isEdge(x, y) ? coarse.grid.get(x, y) : blocked.some(([u, v]) => u === x && v === y) ? WALL : GROUND,
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 30 });
});
