import { describe, expect, test } from 'vitest';
import { CancelledError } from '../../../core/errors.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { gridFromCells } from '../../../core/map/grid-draft.ts';
import { createMap } from '../../../core/map/grid-map.ts';
import type { Algorithm } from '../../../core/map/schema.ts';
import { Planner } from '../../../core/planner/planner.ts';
import {
  clutteredMap,
  dice,
  drawnMap,
  GROUND,
  judge,
  openMap,
  painted,
  PARK,
  ROAD,
  rulesWith,
  WALL,
} from '../../support/reference-maps.ts';
import { Reference } from '../../support/reference.ts';

const COSTED: Algorithm[] = ['auto', 'astar', 'dijkstra', 'jps', 'hpa'];
const ALL: Algorithm[] = [...COSTED, 'bfs', 'dfs'];
const between = (...numbers: number[]) =>
  Array.from({ length: numbers.length / 2 }, (_, i): Point => [numbers[2 * i], numbers[2 * i + 1]]);

describe('the shape of a route', () => {
  test.each(COSTED)('%s crosses open ground without a detour or a zigzag', (algorithm) => {
    expect(new Planner(openMap(9, 4)).route({ stops: between(0, 0, 7, 0), algorithm }).points).toEqual(
      between(0, 0, 7, 0),
    );
    for (const neighbours of [4, 8, 16, 32] as const) {
      const planner = new Planner(openMap(300, 90), rulesWith({ neighbours }));
      expect(planner.route({ stops: between(3, 80, 290, 11), algorithm }).turns).toBe(1);
    }
  });

  test.each(COSTED)('%s does not follow every step of a ragged wall', (algorithm) => {
    const stairs = Array.from({ length: 12 }, (_, i) => [0, 1 + i, 4 + 3 * i, 1]);
    const map = painted(openMap(50, 14), WALL, ...stairs);
    expect(new Planner(map).route({ stops: between(0, 0, 45, 13), algorithm }).turns).toBeLessThanOrEqual(2);
  });

  test.each(COSTED)('%s does not follow the steps of a ragged wall thousands of cells long', (algorithm) => {
    const stairs = Array.from({ length: 700 }, (_, i) => [0, 1 + i, 4 + 3 * i, 1]);
    const planner = new Planner(painted(openMap(2110, 702), WALL, ...stairs));
    for (const stops of [between(0, 0, 2109, 701), between(2109, 701, 0, 0)])
      expect(planner.route({ stops, algorithm }).turns).toBeLessThanOrEqual(2);
  });

  test('a seed picks among equally cheap routes, and picks the same again', () => {
    const planner = new Planner(painted(openMap(21, 11), WALL, [9, 3, 3, 5]));
    const stops = between(0, 5, 20, 5);
    const routes = Array.from({ length: 12 }, (_, seed) => planner.route({ stops, seed }));
    for (const route of routes) expect(route.cost).toBeCloseTo(planner.route({ stops }).cost!, 9);
    expect(new Set(routes.map(({ points }) => points.some(([, y]) => y < 3))).size).toBe(2);
    expect(planner.route({ stops, seed: 5 }).points).toEqual(routes[5].points);
  });

  test('an earlier route is kept while it is the cheapest, and no longer', () => {
    const map = openMap(30, 12);
    const [stops, keep] = [between(0, 0, 20, 6), between(0, 0, 7, 0, 13, 6, 20, 6)];
    expect(new Planner(map).route({ stops, keep }).points).toEqual(keep);
    expect(new Planner(painted(map, WALL, [10, 3, 1, 1])).route({ stops, keep }).points).not.toEqual(keep);
    expect(new Planner(painted(map, ROAD, [6, 6, 6, 1])).route({ stops, keep }).points).not.toEqual(keep);
  });

  test('smoothing gives one line over open ground', () => {
    const route = new Planner(openMap(40, 20)).route({ stops: between(1, 2, 38, 15), smooth: true });
    expect(route).toMatchObject({
      points: between(1, 2, 38, 15),
      optimal: false,
      cost: expect.closeTo(Math.hypot(37, 13), 9),
    });
  });

  test('BFS takes the fewest moves, whatever they cost', () => {
    const map = painted(openMap(12, 5), PARK, [0, 0, 12, 1]);
    expect(new Planner(map).route({ stops: between(0, 0, 11, 0), algorithm: 'bfs', cells: true }).points).toHaveLength(
      12,
    );
  });
});

describe('costs', () => {
  test.each(COSTED)('%s takes a road that costs less than 1', (algorithm) => {
    const map = drawnMap('................', '................', '================');
    expect(new Planner(map).route({ stops: between(0, 0, 15, 0), algorithm }).cost).toBeLessThan(11);
  });

  test.each([0, -1, NaN])('a cost of %d is refused', (cost) => {
    expect(() => new Planner(openMap(4, 3), rulesWith({ costs: [{ terrain: GROUND, cost }] }))).toThrow(
      /cost of ground/,
    );
  });

  test('JPS hands over where costs differ, and says so', () => {
    const stops = between(0, 0, 3, 0);
    expect(new Planner(drawnMap('.p..')).route({ stops, algorithm: 'jps' })).toMatchObject({
      algorithm: 'astar',
      cost: 3.5,
      note: expect.stringMatching(/JPS.*A\* ran/),
    });
    expect(new Planner(drawnMap('....')).route({ stops, algorithm: 'jps' })).toMatchObject({
      algorithm: 'jps',
      cost: 3,
    });
  });

  test('a heading carries through a waypoint, even where arriving that way costs more', () => {
    const [map, rules] = [drawnMap('.......', '.....##', '.......'), rulesWith({ neighbours: 4, turnCost: 5 })];
    const stops = between(0, 2, 3, 0, 6, 0);
    expect(new Planner(map, rules).route({ stops })).toMatchObject({
      cost: 13,
      points: between(0, 2, 0, 0, 3, 0, 6, 0),
    });
  });

  test('clearance is inclusive, and the edge of the map is no obstacle', () => {
    const planner = new Planner({ ...drawnMap('#......'), cellSize: 0.05 }, rulesWith({ clearance: 0.15 }));
    expect(planner.route({ stops: between(3, 0, 6, 0) })).toMatchObject({
      status: 'blocked-start',
      nearestFree: [4, 0],
    });
    expect(planner.route({ stops: between(4, 0, 6, 0) }).status).toBe('found');
  });

  test('JPS finds a side opening at every distance, past the reach of a table entry and across chunks', () => {
    for (const distance of [125, 126, 127, 128, 252, 253, 254, 255, 256, 379, 380, 381, 900]) {
      const map = painted(painted(openMap(1000, 6), WALL, [0, 3, 1000, 1]), GROUND, [distance + 2, 3, 1, 1]);
      const query = { stops: between(0, 0, 0, 4), algorithm: 'jps' } as const;
      const reference = new Reference(map, rulesWith({}));
      judge(reference, query, new Planner(map).route(query), reference.cheapest(query.stops));
    }
  });
});

describe('no route', () => {
  test.each(ALL)('%s does not leave one edge and come in at the other, and does not search', (algorithm) => {
    const route = new Planner(drawnMap('.#.', '.#.')).route({ stops: between(2, 0, 0, 1), algorithm });
    expect(route).toMatchObject({ status: 'unreachable', cost: null, optimal: true, stats: { expanded: 0 } });
  });

  test('a blocked stop is named, the start first, with the nearest free cell', () => {
    const planner = new Planner(drawnMap('.###..', '####..'));
    expect(planner.route({ stops: between(1, 0, 3, 1) })).toMatchObject({
      status: 'blocked-start',
      nearestFree: [0, 0],
    });
    expect(planner.route({ stops: between(5, 0, 3, 1) })).toMatchObject({
      status: 'blocked-goal',
      nearestFree: [4, 1],
    });
    expect(planner.route({ stops: between(5, 0, 4, 0, 3, 0, 5, 1) })).toMatchObject({
      status: 'blocked-via',
      index: 1,
    });
    expect(planner.route({ stops: between(5, 0, 6, 0) }).status).toBe('outside');
  });
});

describe('limits', () => {
  const map = painted(clutteredMap(7, { width: 700, height: 500 }, [PARK, ROAD]), WALL, [350, 0, 2, 480]);
  const stops = between(2, 2, 690, 9);

  test('past the memory budget, auto gives the route from HPA* and says why; A* stops', () => {
    const planner = new Planner(map, rulesWith({}), { memoryBudget: 2 ** 21 });
    const route = planner.route({ stops });
    expect(route).toMatchObject({ algorithm: 'hpa', optimal: false, note: expect.stringMatching(/over 2 MB/) });
    expect(route.cost).toBeLessThan(1.02 * new Planner(map).route({ stops }).cost!);
    expect(() => planner.route({ stops, algorithm: 'astar' })).toThrow(/astar search would need over 2 MB/);
  });

  test.each(ALL)('%s can be cancelled, and the planner is right afterwards', (algorithm) => {
    const planner = new Planner(map);
    let checkpoints = 0;
    const checkpoint = () => {
      if (++checkpoints === 12) throw new CancelledError();
    };
    expect(() => planner.route({ stops, algorithm }, { checkpoint, progress() {} })).toThrow(CancelledError);
    expect(planner.route({ stops, algorithm }).points).toEqual(new Planner(map).route({ stops, algorithm }).points);
  });

  test('a trace has every expansion in order, and changes nothing', () => {
    const planner = new Planner(map);
    const { trace, stats, points } = planner.route({ stops, algorithm: 'astar', trace: true });
    expect([trace!.expanded.length, ...trace!.expanded.subarray(0, 2)]).toEqual([2 * stats.expanded, 2, 2]);
    expect(points).toEqual(planner.route({ stops, algorithm: 'astar' }).points);
    const { clusters, entrances, abstractRoute } = planner.route({ stops, algorithm: 'hpa', trace: true }).trace!;
    expect(new Set(clusters.map(({ width }) => width))).toEqual(new Set([32, 256]));
    expect(entrances.length).toBeGreaterThan(0);
    expect([abstractRoute[0], abstractRoute.at(-1)]).toEqual(stops);
  });
});

test('JPS on the largest map works near the route, and is exact round a long wall', () => {
  const planner = new Planner(painted(openMap(100_000, 99_000), WALL, [30_000, 10_000, 2, 5000]));
  expect(planner.route({ stops: between(1, 1, 9, 9) })).toMatchObject({ algorithm: 'jps', optimal: true, turns: 0 });
  const cost = 2 * (4000 + 1001 * Math.SQRT2) + 1;
  expect(planner.route({ stops: between(24_999, 11_000, 35_002, 11_000) })).toMatchObject({
    optimal: true,
    cost: expect.closeTo(cost, 6),
  });
});

test.each(['auto', 'hpa'] as const)(
  '%s ends its route where turns are lost in the rounding of its cost',
  (algorithm) => {
    const { below } = dice(1);
    const posts = Array.from({ length: 300 }, () => [30_000 + below(295), below(12), 1, 1]);
    const map = painted(painted(openMap(30_300, 12), PARK, [0, 0, 30_000, 12]), WALL, ...posts);
    const costs = [
      { terrain: GROUND, cost: 0.1 },
      { terrain: PARK, cost: 1e9 },
    ];
    const route = new Planner(map, rulesWith({ costs, turnCost: 0.05 })).route({
      stops: between(0, 0, 30_299, 11),
      algorithm,
    });
    expect(route.cost! / 29_999.5e9).toBeCloseTo(1, 9);
  },
);

test('costs too far apart to add up are refused', () => {
  const costs = [
    { terrain: GROUND, cost: 1e-6 },
    { terrain: PARK, cost: 1e9 },
  ];
  expect(() => new Planner(openMap(4, 3), rulesWith({ costs }))).toThrow(/too far apart/);
});

test('costs that are nearly equal do not make A* go round in circles', () => {
  const { below } = dice(1);
  const map = createMap(
    gridFromCells(
      { width: 300, height: 200 },
      Uint8Array.from({ length: 60_000 }, () => below(2) * PARK),
    ),
  );
  const planner = new Planner(map, rulesWith({ costs: [{ terrain: PARK, cost: 1.001 }] }));
  const [astar, dijkstra] = (['astar', 'dijkstra'] as const).map((algorithm) =>
    planner.route({ stops: between(2, 3, 290, 110), algorithm }),
  );
  expect(astar.cost).toBeCloseTo(dijkstra.cost!, 9);
  expect(astar.stats.expanded).toBeLessThan(3 * dijkstra.stats.expanded);
});

test('JPS crosses the largest empty map in few steps', () => {
  const route = new Planner(openMap(100_000, 99_000)).route({ stops: between(5000, 7000, 95_000, 50_000) });
  expect(route).toMatchObject({ algorithm: 'jps', turns: 1 });
  expect(route.stats.expanded).toBeLessThan(1000);
});

test('with little room for jump tables, an answer does not depend on the queries before it', () => {
  const map = clutteredMap(5, { width: 1500, height: 700 }, [WALL], 150);
  const plan = (planner: Planner, stops: Point[]) => planner.route({ stops }).points;
  const newPlanner = () => new Planner(map, rulesWith({}), { memoryBudget: 2 ** 22 });
  const kept = newPlanner();
  kept.load('auto');
  const { point, below } = dice(2);
  for (let n = 0; n < 12; n++) {
    const [x, y] = point({ width: 1100, height: 500 });
    const stops = between(x, y, x + below(400), y + below(200));
    expect(plan(kept, stops)).toEqual(plan(newPlanner(), stops));
  }
});

test('an earlier route that is cheaper than the new answer is kept, at its own cost', () => {
  const planner = new Planner(painted(openMap(30, 12), PARK, [0, 0, 30, 1]));
  const stops = between(0, 0, 29, 0);
  const { points: keep, cost } = planner.route({ stops });
  expect(planner.route({ stops, algorithm: 'bfs', keep })).toMatchObject({
    points: keep,
    cost: expect.closeTo(cost!, 9),
  });
});
