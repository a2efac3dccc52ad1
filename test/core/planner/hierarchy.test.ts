import { expect, test } from 'vitest';
import type { Point } from '../../../core/map/geometry.ts';
import { Planner } from '../../../core/planner/planner.ts';
import {
  clutteredMap,
  dice,
  GROUND,
  judge,
  memoryCache,
  openMap,
  painted,
  PARK,
  prepare,
  ROAD,
  rulesWith,
  WALL,
} from '../../support/reference-maps.ts';
import { Reference } from '../../support/reference.ts';

const hpa = (planner: Planner, ...stops: Point[]) => planner.route({ stops, algorithm: 'hpa' });
const city = () => clutteredMap(3, { width: 1100, height: 800 }, [WALL, WALL, PARK], 300);

test('a wall that splits a cluster parts its two sides', () => {
  const map = painted(openMap(96, 70), WALL, [40, 0, 1, 70]);
  expect(hpa(new Planner(map), [39, 40], [41, 40]).status).toBe('unreachable');
  const opened = new Planner(painted(map, GROUND, [40, 69, 1, 1]));
  expect(hpa(opened, [39, 40], [41, 40]).cost).toBeCloseTo(
    opened.route({
      stops: [
        [39, 40],
        [41, 40],
      ],
    }).cost!,
    9,
  );
});

test.each([32, 256, 1024])('the only way may be a diagonal at the corner of a cluster %d wide', (side) => {
  const map = painted(openMap(side + 40, side + 30), WALL, [side, 0, 40, side], [0, side, side, 30]);
  const ends: Point[] = [
    [3, 5],
    [side + 30, side + 20],
  ];
  expect(hpa(new Planner(map, rulesWith({ corners: 'always' })), ...ends).status).toBe('found');
  expect(hpa(new Planner(map, rulesWith({ corners: 'one' })), ...ends).status).toBe('unreachable');
});

test('a repaired hierarchy equals a rebuilt one, and only the touched clusters are built', () => {
  const [repaired, rebuilt] = [memoryCache(), memoryCache()];
  const planner = prepare(new Planner(city(), rulesWith({}), repaired), 'hpa');
  const before = planner.counts.built;
  const edited = painted(city(), WALL, [250, 250, 12, 12]);
  planner.update(edited);
  prepare(planner, 'hpa');
  expect(planner.counts.built - before).toBe(4);

  prepare(new Planner(edited, rulesWith({}), rebuilt), 'hpa');
  for (const [key, bytes] of rebuilt.entries) expect(Buffer.compare(repaired.entries.get(key)!, bytes), key).toBe(0);

  planner.update(city());
  prepare(planner, 'hpa');
  expect(planner.counts.built - before).toBe(4);
});

test('a reopened map builds nothing; one edited meanwhile builds what was touched', () => {
  const stored = memoryCache();
  const first = prepare(new Planner(city(), rulesWith({}), stored), 'hpa');
  const reopened = new Planner(city(), rulesWith({}), stored);
  expect(reopened.preparation('hpa')).toEqual([]);
  expect(hpa(reopened, [1, 1], [1090, 795]).points).toEqual(hpa(first, [1, 1], [1090, 795]).points);
  expect(reopened.counts.built).toBe(0);
  expect(reopened.counts.loaded).toBeGreaterThan(0);
  expect(prepare(new Planner(painted(city(), ROAD, [300, 300, 5, 5]), rulesWith({}), stored), 'hpa').counts.built).toBe(
    1,
  );
});

test.each(['hpa', 'auto'] as const)(
  '%s takes a shortcut that opens far from its route, and avoids a new wall',
  (algorithm) => {
    const map = painted(city(), WALL, [550, 0, 3, 790]);
    const planner = prepare(new Planner(map), algorithm);
    const query = {
      stops: [
        [1, 1],
        [1098, 1],
      ] as Point[],
      algorithm,
    };
    const before = planner.route(query).cost!;
    const opened = painted(map, GROUND, [540, 20, 20, 4]);
    for (const edited of [opened, painted(opened, WALL, [300, 0, 2, 120])]) {
      planner.update(edited);
      const route = planner.route(query);
      const { cost } = new Planner(edited).route({ ...query, algorithm: 'dijkstra' });
      judge(new Reference(edited, rulesWith({})), query, route, cost!);
      expect(route.cost).toBeLessThan(Math.min(1.02 * cost!, 0.8 * before));
      prepare(planner, algorithm);
    }
  },
);

test('routes are near the cheapest, even among thin walls', () => {
  const planner = prepare(new Planner(city()), 'hpa');
  const { point } = dice(1);
  const excess = Array.from({ length: 40 }, () => [point(city().grid), point(city().grid)])
    .map((stops) => hpa(planner, ...stops).cost! / planner.route({ stops }).cost! - 1)
    .filter(Number.isFinite);
  expect(excess.length).toBeGreaterThan(15);
  expect(excess.reduce((a, b) => a + b) / excess.length).toBeLessThan(0.005);
  expect(Math.max(...excess)).toBeLessThan(0.03);
});

test.each([0, 10])('the largest map is routed through every level, with a turn cost of %d', (turnCost) => {
  const map = painted(openMap(100_000, 99_000), WALL, [30_000, 10_000, 2, 50_000]);
  const planner = new Planner(map, rulesWith({ turnCost }), memoryCache());
  const octile = (across: number, down: number) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
  const cheapest = octile(29_899, 20_001) + 3 + octile(59_998, 10_001);
  const route = hpa(planner, [100, 30_000], [90_000, 20_000]);
  expect(route.cost! / cheapest).toBeGreaterThan(1 - 1e-9);
  expect(route.cost! / cheapest).toBeLessThan(turnCost > 0 ? 1.005 : 1.001);
  expect(route.turns).toBeLessThan(20);

  planner.update(painted(map, WALL, [30_000, 0, 2, 99_000]));
  expect(hpa(planner, [100, 30_000], [90_000, 20_000])).toMatchObject({
    status: 'unreachable',
    stats: { expanded: 0 },
  });
});

test.each([4, 8] as const)(
  'a seed changes the cost of no long route on open ground, with %d neighbours',
  (neighbours) => {
    const map = painted(openMap(300, 200), WALL, [140, 30, 3, 120]);
    const planner = new Planner(map, rulesWith({ neighbours }));
    const { point } = dice(4);
    for (let seed = 0; seed < 60; seed++) {
      const stops = [point(map.grid), point(map.grid)];
      const cheapest = planner.route({ stops }).cost;
      if (cheapest) expect(planner.route({ stops, algorithm: 'hpa', seed }).cost! / cheapest).toBeLessThan(1.02);
    }
  },
);

test('a lane between two dear strips has entrances of its own', () => {
  const strips = [48, 50, 52].map((y) => [0, y, y === 50 ? 190 : 200, 1]);
  const rules = rulesWith({ costs: [{ terrain: PARK, cost: 1000 }] });
  expect(hpa(new Planner(painted(openMap(200, 100), PARK, ...strips), rules), [1, 49], [1, 51]).cost).toBeCloseTo(
    380,
    6,
  );
});

test('with a turn cost, a route may leave its start backwards and pass its goal, to keep to a road', () => {
  const road = [
    [20, 60, 31, 1],
    [20, 20, 1, 41],
    [20, 20, 360, 1],
    [379, 20, 1, 41],
    [350, 60, 30, 1],
  ];
  const rules = rulesWith({
    turnCost: 10,
    costs: [
      { terrain: ROAD, cost: 0.9 },
      { terrain: GROUND, cost: 2 },
    ],
  });
  const planner = new Planner(painted(openMap(400, 90), ROAD, ...road), rules);
  expect(hpa(planner, [50, 60], [350, 60]).cost).toBeCloseTo(
    planner.route({
      stops: [
        [50, 60],
        [350, 60],
      ],
    }).cost!,
    6,
  );
});

test('with a turn cost, a maze is followed to its end', () => {
  const walls = Array.from({ length: 60 }, (_, i) => [1 + 2 * i, i % 2, 1, 39]);
  const map = painted(openMap(121, 40), WALL, ...walls);
  const planner = new Planner(map, rulesWith({ turnCost: 5 }));
  const route = hpa(planner, [0, 0], [120, 0]);
  expect(route.cost).toBeCloseTo(
    planner.route({
      stops: [
        [0, 0],
        [120, 0],
      ],
    }).cost!,
    6,
  );
});

test('stored landmarks that cannot be read are built again', () => {
  const { cache, entries } = memoryCache();
  const map = painted(openMap(90, 60), WALL, [40, 10, 2, 40]);
  prepare(new Planner(map, rulesWith({}), { cache }), 'auto');
  expect(new Planner(map, rulesWith({}), { cache }).preparation('auto')).toEqual([]);
  const damaged = { ...cache, get: (key: string) => (key.startsWith('aid:') ? undefined : entries.get(key)) };
  expect(new Planner(map, rulesWith({}), { cache: damaged }).preparation('auto')).toEqual([[{ kind: 'exact-aid' }]]);
});
