import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Api, Download } from '../../../app/service/api.ts';
import type { Edit } from '../../../core/edit/schema.ts';
import { CancelledError } from '../../../core/errors.ts';
import type { Point } from '../../../core/map/geometry.ts';
import { createMap, DEFAULT_RULES as rules } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { Planner } from '../../../core/planner/planner.ts';
import { scratchFolder } from '../../support/app-cli.ts';
import { GROUND, paintRect, ROAD, townMap } from '../../support/service-maps.ts';
import { serve, sql, storedMap } from '../../support/service.ts';

const stops: Point[] = [
  [0, 0],
  [699, 299],
];
const cheapest = (from: Point, to: Point) =>
  new Planner(townMap(), rules).route({ stops: [from, to], algorithm: 'dijkstra' }).cost!;
const planHpa = async ({ api, map }: { api: Api; map: string }) =>
  (await api.plan({ map, rules, stops, search: { algorithm: 'hpa' } })).result;
const textOf = ({ files }: Download) => Buffer.from(files[0].bytes).toString();
const openGround = (width = 60, height = 30) => storedMap(createMap(new Grid({ width, height })));

test('a route follows edits and undo, under every kind of search', async () => {
  const { api, map } = await serve(openGround(600, 300));
  const costs = async () => {
    const asks = [{ search: {} }, { search: { algorithm: 'hpa' as const } }, { search: {}, quick: true }];
    const planned = await Promise.all(
      asks.map((ask) =>
        api.plan({
          map,
          rules,
          stops: [
            [3, 5],
            [590, 5],
          ],
          ...ask,
        }),
      ),
    );
    return planned.map(({ result }) => result.cost);
  };
  expect(await costs()).toEqual([587, 587, 587]);
  await api.edit({ map, label: 'Wall', edits: [paintRect(255, 0, 2, 300)] });
  expect(await costs()).toEqual([null, null, null]);
  await api.undo({ map });
  expect(await costs()).toEqual([587, 587, 587]);
});

test('a reopened map loads its clusters and builds none; an edit rebuilds only a few', async () => {
  const first = await serve();
  await first.api.prepare({ map: first.map, rules, algorithm: 'hpa' });
  const { cost } = await planHpa(first);
  const { built } = await first.api.clusterCounts({ map: first.map });
  expect(built).toBeGreaterThan(0);
  await first.close();

  const second = await serve(first.path);
  const { api, map } = second;
  expect((await planHpa(second)).cost).toBe(cost);
  const counts = await api.clusterCounts({ map });
  expect(counts.built).toBe(0);
  expect(counts.loaded).toBeGreaterThan(0);

  await api.edit({ map, label: 'Wall', edits: [paintRect(100, 100, 3, 3)] });
  const repaired = await api.prepare({ map, rules, algorithm: 'hpa' });
  expect(repaired.built).toBeLessThan(built / 2);
});

test("closing a map stores hpa's landmarks, in place of those from before an edit", async () => {
  const path = openGround(1100, 1000);
  const stored: unknown[] = [];
  for (const x of [300, 600]) {
    const { api, map, close } = await serve(path);
    await api.edit({ map, label: 'Wall', edits: [paintRect(x, 100, 3, 700)] });
    await api.prepare({ map, rules, algorithm: 'hpa' });
    await close();
    stored.push(sql(path, "SELECT group_concat(key) FROM cache WHERE key LIKE 'aid:%'"));
  }
  for (const keys of stored) expect(keys).toMatch(/^aid:hpa-landmarks:[^,]+$/);
  expect(stored[1]).not.toBe(stored[0]);
});

test('the service prepares by itself for the rules that it is asked about', async () => {
  const { api, events, map } = await serve();
  await api.plan({ map, rules, stops, search: { algorithm: 'bfs' } });
  // A breadth-first search builds no clusters of its own.
  await expect.poll(async () => (await api.clusterCounts({ map })).built).toBeGreaterThan(0);
  expect(events.filter(({ kind }) => kind === 'fault')).toEqual([]);
});

test('a damaged cache is rebuilt, not trusted', async () => {
  const first = await serve();
  await first.api.prepare({ map: first.map, rules, algorithm: 'hpa' });
  const { cost } = await planHpa(first);
  await first.close();
  sql(first.path, 'UPDATE cache SET bytes = randomblob(length(bytes))');
  expect((await planHpa(await serve(first.path))).cost).toBeCloseTo(cost!, 6);
});

test('a read-only map is prepared in memory, routes, and is left as it was', async () => {
  const path = storedMap();
  chmodSync(path, 0o444);
  const bytes = readFileSync(path);
  const service = await serve(path);
  const { api, map } = service;
  expect((await api.mapState({ map })).unwritable).toContain('read-only');
  await api.prepare({ map, rules, algorithm: 'hpa' });
  const { built } = await api.clusterCounts({ map });
  expect((await planHpa(service)).cost! / cheapest(stops[0], stops[1])).toBeLessThan(1.05);
  expect((await api.clusterCounts({ map })).built).toBe(built);
  await service.close();
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a deleted map still routes, and a damaged one says so', async () => {
  const deleted = await serve();
  rmSync(deleted.path);
  expect((await planHpa(deleted)).status).toBe('found');

  const path = storedMap();
  sql(path, "UPDATE chunks SET cells = x'00' WHERE rowid = 1");
  await expect(planHpa(await serve(path))).rejects.toThrow('the file is damaged');
});

test('a long search blocks neither edits nor other routes, and can be cancelled', async () => {
  const { api, map } = await serve(storedMap(townMap(3000, 2000)));
  const slow = { ...rules, neighbours: 32 as const };
  const tour = Array.from({ length: 200 }, (_, index): Point => (index % 2 ? [2999, 1999] : [0, 0]));
  const long = api.plan({ map, rules: slow, stops: tour, search: { algorithm: 'dijkstra' }, job: 'long' });
  const outcome = long.catch((error: unknown) => error);
  await api.edit({ map, label: 'Road', edits: [paintRect(0, 0, 10, 1, ROAD)] });
  expect(
    (
      await api.plan({
        map,
        rules,
        stops: [
          [0, 0],
          [9, 0],
        ],
        search: { algorithm: 'astar' },
      })
    ).result.cost,
  ).toBe(4.5);
  await api.cancel({ job: 'long' });
  expect(await outcome).toBeInstanceOf(CancelledError);
});

test('a saved route keeps its shape across edits and restarts, and exports as it is shown', async () => {
  const first = await serve(openGround());
  const ends: Point[] = [
    [0, 0],
    [40, 20],
  ];
  const edits: Edit[] = [
    ...ends.map((at, index): Edit => ({ kind: 'put-place', place: { id: `p${index}`, name: `P${index}`, at } })),
    {
      kind: 'put-route',
      route: {
        id: 'r',
        name: 'Walk',
        colour: '#ff0000',
        visible: true,
        profile: 'default',
        stops: ['p0', 'p1'],
        search: {},
      },
    },
    // These leave one cheapest way, which is not the one taken on open ground.
    paintRect(5, 0, 20, 3),
    paintRect(0, 15, 15, 10),
    paintRect(37, 10, 9, 6),
    paintRect(17, 18, 5, 5),
  ];
  const ask = { rules, stops: ends, search: {} };
  await first.api.edit({ map: first.map, label: 'Lay out', edits });
  const { points } = (await first.api.plan({ map: first.map, ...ask, route: 'r' })).result;
  await first.api.edit({ map: first.map, label: 'Clear', edits: [paintRect(0, 0, 60, 30, GROUND)] });
  await first.close();

  const { api, map } = await serve(first.path);
  expect((await api.plan({ map, ...ask })).result.points).not.toEqual(points);
  expect((await api.plan({ map, ...ask, route: 'r' })).result.points).toEqual(points);
  const download = await api.exportRoutes({ map, routes: ['r'], format: 'json' });
  expect(download.files[0].name).toBe('Walk.json');
  expect(JSON.parse(textOf(download)).points).toEqual(points);
  expect(textOf(await api.exportMatrix({ map, rules, format: 'csv' }))).toContain('48.28');
});

test('the matrix, the order of stops and compare agree with single routes', async () => {
  const { api, map } = await serve();
  const points: Point[] = [
    [0, 0],
    [600, 1],
    [200, 0],
    [400, 1],
  ];
  const { costs, optimal } = await api.matrix({ map, rules, points });
  expect(optimal).toBe(true);
  expect(costs).toEqual(points.map((from) => points.map((to) => expect.closeTo(cheapest(from, to), 6))));
  const tour = { map, stops: points, roundTrip: false };
  expect(await api.orderStops({ ...tour, rules })).toMatchObject({ order: [0, 2, 3, 1], optimal: true });
  expect(await api.orderStops({ ...tour, rules: { ...rules, turnCost: 2 } })).toMatchObject({ optimal: false });
  for (const { result, excess } of (await api.compare({ map, rules, stops: [points[0], points[2]] })).rows) {
    expect(result.cost! / (1 + excess!)).toBeCloseTo(costs[0][2]!, 5);
  }
});

test('reach and regions are drawn through tiles until they are released', async () => {
  const { api, map } = await serve(openGround());
  await api.edit({ map, label: 'Wall', edits: [paintRect(10, 0, 1, 30)] });
  const topRow = async (layer: string) => {
    const { tiles } = await api.tiles({ map, layer, tiles: [{ level: 0, column: 0, row: 0 }] });
    return [...(tiles[0] as Uint8Array).subarray(0, 12)];
  };
  const reach = await api.reach({ map, rules, from: [0, 0], maxCost: 4.5, bands: 2 });
  expect(await topRow(reach.id)).toEqual([1, 1, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0]);
  expect(JSON.parse(textOf(await api.exportReach({ map, layer: reach.id, format: 'geojson' }))).type).toBe(
    'FeatureCollection',
  );
  const own = await api.regions({ map, rules, of: [20, 3] });
  expect(await topRow(own.id)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  await api.releaseLayer({ map, layer: own.id });
  await expect(topRow(own.id)).rejects.toThrow('no longer kept');
});

test('a batch gives its rows in order, a heat layer and an export', async () => {
  const { api, map } = await serve(openGround());
  const queries = join(scratchFolder(), 'pairs.csv');
  writeFileSync(queries, 'from_x,from_y,to_x,to_y\n0,0,9,0\n5,0,7,0\n0,0,99,0\n');
  const { id, rows, heat } = await api.batch({ map, rules, search: {}, queries });
  expect(rows.map(({ result }) => result.cost ?? result.status)).toEqual([9, 2, 'outside']);
  const [tile] = (await api.tiles({ map, layer: heat.id, tiles: [{ level: 0, column: 0, row: 0 }] }))
    .tiles as Uint8Array[];
  expect(tile[6]).toBeGreaterThan(tile[1]);
  expect(
    textOf(await api.exportBatch({ map, batch: id, format: 'jsonl' }))
      .trim()
      .split('\n'),
  ).toHaveLength(3);
  expect(textOf(await api.exportMap({ map, format: 'map' }))).toContain('height 30\nwidth 60');
});
