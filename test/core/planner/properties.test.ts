import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '../../../core/map/geometry.ts';
import { Planner } from '../../../core/planner/planner.ts';
import type { RouteQuery } from '../../../core/planner/types.ts';
import {
  clutteredMap,
  dice,
  GROUND,
  judge,
  memoryCache,
  painted,
  PARK,
  prepare,
  ROAD,
  rulesWith,
  WALL,
} from '../../support/reference-maps.ts';
import { Reference } from '../../support/reference.ts';

const SCALE = Number(process.env.GRIDWAY_PROPERTY_SCALE ?? 1);
const forSeeds = (runs: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.integer(), check), { seed: SCALE, numRuns: runs * SCALE, endOnFailure: true });

function scene(seed: number, side: number) {
  const { below, pick, point } = dice(seed);
  const neighbours = pick([4, 8, 8, 8, 16, 32]);
  const turnCost = neighbours > 8 && side > 50 ? 0 : pick([0, 0, 0.3, 7]);
  const [width, height] = pick([
    [8 + below(side), 8 + below(side)],
    [260 + below(40), 1 + below(side / 5)],
    [1 + below(side / 5), 270],
  ]);
  const cellSize = pick([1, 1, 0.05, 2.5]);
  const map = { ...clutteredMap(seed, { width, height }, pick([[WALL], [WALL, WALL, ROAD, PARK]])), cellSize };
  const rules = rulesWith({
    neighbours,
    turnCost,
    corners: pick(['never', 'never', 'one', 'always']),
    clearance: pick([0, 0, 0, 1, 1.5]) * cellSize,
    costs: pick([[], [], [{ terrain: WALL, cost: 900 }], [{ terrain: GROUND, cost: 2.5 }]]),
  });
  const reference = new Reference(map, rules);
  const freePoint = () =>
    Array.from({ length: 4 }, () => point(map.grid)).find(([x, y]) => reference.costAt(x, y) < Infinity) ??
    point(map.grid);
  return { map, rules, reference, freePoint, below, pick };
}

const SEARCHES: Omit<RouteQuery, 'stops'>[] = [
  ...(['auto', 'astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs'] as const).map((algorithm) => ({ algorithm })),
  { algorithm: 'astar', weight: 1.4 },
];

test('every algorithm keeps its promise under mixed rules, with waypoints, seeds and smoothing', async () => {
  await forSeeds(70, (seed) => {
    const { map, rules, reference, freePoint, pick } = scene(seed, 40);
    const planner = prepare(new Planner(map, rules), pick(['auto', 'astar']));
    const earlier = Array.from({ length: pick([1, 1, 2, 3]) }, freePoint);
    const costTo = reference.spread(earlier);
    for (const goal of [freePoint(), freePoint(), pick(earlier)]) {
      for (const search of SEARCHES) {
        const query = {
          ...search,
          stops: [...earlier, goal],
          seed: pick([undefined, seed]),
          cells: pick([false, false, true]),
        };
        const plain = planner.route(query);
        judge(reference, query, plain, costTo(goal));
        if (plain.status !== 'found' || search.algorithm === 'dfs') continue;
        const smoothed = planner.route({ ...query, smooth: true });
        judge(reference, { ...query, smooth: true }, smoothed, costTo(goal));
        expect(smoothed.cost).toBeLessThanOrEqual(plain.cost * (1 + 1e-9));
        const { terrains, turnCost, running } = planner.account(smoothed.points);
        expect(terrains.reduce((sum, { cost }) => sum + cost, turnCost)).toBeCloseTo(smoothed.cost!, 5);
        expect(terrains.reduce((sum, { length }) => sum + length, 0)).toBeCloseTo(smoothed.length!, 5);
        expect(running.at(-1)!.cost).toBeCloseTo(smoothed.cost!, 5);
      }
    }
  });
});

test('JPS is exact across chunks, with and without landmarks', async () => {
  await forSeeds(12, (seed) => {
    const { below, pick, point } = dice(seed);
    const map = clutteredMap(seed, { width: 270 + below(300), height: 30 + below(260) }, [WALL], pick([60, 400, 9000]));
    const rules = rulesWith({ neighbours: pick([4, 8]) });
    const reference = new Reference(map, rules);
    const planner = prepare(new Planner(map, rules), 'auto');
    const start = point(map.grid);
    const costTo = reference.spread([start]);
    for (let n = 0; n < 60; n++) {
      const goal = point(map.grid);
      const query = {
        stops: pick([
          [start, goal],
          [goal, start],
        ]),
        algorithm: pick(['auto', 'jps']),
      };
      const result = planner.route(query);
      expect(result.algorithm).toBe('jps');
      judge(reference, query, result, costTo(goal));
    }
  });
});

test('a planner that is kept through edits answers as a new one does', async () => {
  await forSeeds(16, (seed) => {
    const { rules, freePoint, below, pick, map: first } = scene(seed, 70);
    let map = first;
    const planner = prepare(prepare(new Planner(map, rules, memoryCache()), 'auto'), 'hpa');
    const [start, ...goals] = Array.from({ length: 5 }, freePoint);
    for (let round = 0; round < 3; round++) {
      const rect = [
        below(map.grid.width),
        below(map.grid.height),
        ...pick([
          [1, 60],
          [60, 1],
          [9, 9],
        ]),
      ];
      map = painted(map, pick([WALL, WALL, GROUND, ROAD]), rect);
      planner.update(map);
      const reference = new Reference(map, rules);
      const costTo = reference.spread([start]);
      for (const goal of goals) {
        const stops = [start, goal];
        for (const algorithm of ['auto', 'jps', 'hpa'] as const)
          judge(reference, { stops, algorithm }, planner.route({ stops, algorithm }), costTo(goal));
        expect(planner.route({ stops, algorithm: 'hpa' }).points).toEqual(
          new Planner(map, rules).route({ stops, algorithm: 'hpa' }).points,
        );
      }
    }
  });
});

test('a matrix row, a reach and the regions agree with the reference', async () => {
  await forSeeds(25, (seed) => {
    const { map, rules, reference, freePoint } = scene(seed, 40);
    const planner = new Planner(map, rules);
    const [start, ...targets] = Array.from({ length: 7 }, freePoint);
    if (reference.costAt(...start) === Infinity) return;
    const costTo = reference.spread([start]);
    const { costs } = planner.costsFrom(start, [...targets, start]);
    expect(costs).toEqual(
      [...targets, start].map(costTo).map((cost) => (cost === Infinity ? null : expect.closeTo(cost, 6))),
    );

    const maxCost = 20.123 * map.cellSize;
    const [reach, region] = [planner.reach(start, maxCost, 4), planner.regions(start)];
    const { width, height } = map.grid;
    const cells = Array.from({ length: width * height }, (_, i): Point => [i % width, Math.floor(i / width)]);
    const bands = cells.map(costTo).map((cost) => (cost > maxCost ? 0 : Math.max(1, Math.ceil((4 * cost) / maxCost))));
    expect([...reach.grid.read({ x: 0, y: 0, width, height })]).toEqual(bands);
    expect(reach.cells).toBe(bands.filter(Boolean).length);
    expect([...region.grid.read({ x: 0, y: 0, width, height })]).toEqual(
      cells.map((cell) => Number(costTo(cell) < Infinity)),
    );
  });
});
