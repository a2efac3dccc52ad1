import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMapFile } from '../../../app/store/create.ts';
import { createMap, DEFAULT_PROFILE, DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { run } from '../../support/app-cli.ts';
import { BIN } from '../../support/app-server.ts';
import { folderWith } from './folder.ts';

const ROUND_THE_WALL = 3 + 4 * Math.SQRT2;

/** Open ground of 2 m cells, with its bottom left corner where UTM zone 35 is centred on the equator. */
function folderWithSite() {
  const folder = folderWith();
  const route = (name, profile, stops) => ({
    id: name,
    name,
    colour: '#000000',
    visible: true,
    profile,
    stops,
    search: {},
  });
  const site = createMap(new Grid({ width: 30, height: 10 }), {
    cellSize: 2,
    world: { origin: [500_000, 20], yaw: 0, projection: '+proj=utm +zone=35 +datum=WGS84' },
    profiles: [DEFAULT_PROFILE, { id: 'rook', name: 'Rook', rules: { ...DEFAULT_RULES, neighbours: 4 } }],
    places: [
      { id: 'a', name: 'Depot', at: [0, 0] },
      { id: 'b', name: '市场', at: [3, 3] },
    ],
    routes: [route('Walk', 'default', ['a', 'b']), route('Back', 'rook', ['b', 'a'])],
  });
  createMapFile(join(folder.path, 'site.gridway'), site);
  return folder;
}

test('S and E stand in for --from and --to, and the breakdown adds up', async () => {
  const { json } = folderWith();
  const route = await json('route yard.txt');
  expect(route).toMatchObject({ status: 'found', optimal: true, cost: expect.closeTo(ROUND_THE_WALL, 9) });
  expect([route.points[0], route.points.at(-1)]).toEqual([
    [0, 0],
    [6, 1],
  ]);
  expect(route.breakdown.terrains).toMatchObject([{ name: 'ground', cost: expect.closeTo(ROUND_THE_WALL, 9) }]);
  expect((await json('route yard.txt --to 2,0 --cells')).points).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  expect((await json('route yard.txt --from 6,3')).points).toEqual([
    [6, 3],
    [6, 1],
  ]);
});

test.each([
  ['--neighbours 4', 11],
  ['--neighbours 4 --turn-cost 5', 21],
  ['--corners always', 1 + 5 * Math.SQRT2],
  ['--cost #=1', 5 + Math.SQRT2],
  ['--cost GROUND=3 --cost .=2', 2 * ROUND_THE_WALL],
  ['--cell-size 0.5', ROUND_THE_WALL / 2],
  ['--via 0,3 --via 6,3', 11],
  ['--to 2,1 --smooth', Math.sqrt(5)],
])('route %s costs %d', async (flags, cost) => {
  expect((await folderWith().json(`route yard.txt ${flags}`)).cost).toBeCloseTo(cost, 9);
});

test('--weight means A*', async () => {
  expect(await folderWith().json('route yard.txt --weight 2')).toMatchObject({ algorithm: 'astar', optimal: false });
});

test.each([
  ['--to 8,0', 'unreachable'],
  ['--from 3,0 --to 3,1', 'blocked-start'],
  ['--to 3,1', 'blocked-goal'],
  ['--via 3,1', 'blocked-via'],
  ['--clearance 1 --to 5,1', 'unreachable'],
])('route %s exits with 1 and says %s', async (flags, cause) => {
  const { status, stdout, stderr } = await folderWith().run(`route yard.txt ${flags}`);
  expect([status, JSON.parse(stdout).status]).toEqual([1, cause]);
  expect(stderr).toMatch(cause);
});

test('text shows the route and, if asked, the search', async () => {
  const { ok } = folderWith();
  expect(await ok('route yard.txt --to 0,3 --format text')).toMatch(/^S\.\.#.*\n\*.*\n\*.*\nE.*\n\nLength 3 m/);
  expect(await ok('route yard.txt --algorithm dijkstra --show-searched')).toMatch(/^S\+\+#[^]*searched: \d+ cells/);
});

test('--output picks the format by its extension', async () => {
  const { ok, read } = folderWith();
  expect(await ok('route yard.txt -o route.CSV')).toBe('');
  expect(read('route.CSV')).toMatch(/^route,x,y,/);
  await ok('route yard.txt -o drawn.txt');
  expect(read('drawn.txt')).toMatch(/^S.*#/);
  await ok('route yard.txt -o csv');
  expect(JSON.parse(read('csv')).status).toBe('found');
  await ok('reach yard.txt -o reach.txt');
  expect(JSON.parse(read('reach.txt')).cells).toBe(25);
  await ok('route yard.txt -o sheet.csv --format spreadsheet');
  expect(read('sheet.csv')).toMatch(/^\uFEFFroute;x;y;/);
});

test('saved routes, profiles and points are picked by name', async () => {
  const { json } = folderWithSite();
  expect(await json('route site.gridway')).toMatchObject({ name: 'Walk', cost: expect.closeTo(6 * Math.SQRT2, 9) });
  expect(await json('route site.gridway --route back')).toMatchObject({ name: 'Back', cost: 12 });
  expect((await json('route site.gridway --route Back --neighbours 8')).turns).toBe(0);
  expect((await json('route site.gridway --from 市场 --to depot --profile rook')).cost).toBe(12);
  expect((await json('route site.gridway --all')).map(({ name }) => name)).toEqual(['Walk', 'Back']);
  expect((await json('matrix site.gridway --profile Rook --format json')).costs).toEqual([
    [0, 12],
    [12, 0],
  ]);
});

test('points can be given in world metres and in degrees', async () => {
  const { json } = folderWithSite();
  const route = await json('route site.gridway --coordinates world --from 500001,19 --to 500021,1');
  expect([route.points[0], route.points.at(-1)]).toEqual([
    [0, 0],
    [10, 9],
  ]);
  // Zone 35 is centred on 27° east, where a degree of latitude is 110.5 km at the equator.
  const north = await json('route site.gridway --coordinates lonlat --from 27.00001,0.00001 --to 27.00001,0.0001');
  expect(north.points).toEqual([
    [0, 9],
    [0, 4],
  ]);
});

test('a route on a text map loads no library but the one that reads its arguments', async () => {
  const spy = `import { registerHooks } from 'node:module';
    registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
  const args = ['--import', `data:text/javascript,${encodeURIComponent(spy)}`, BIN, 'route', 'yard.txt'];
  const { stderr } = await run(process.execPath, args, { cwd: folderWith().path });
  expect(new Set(stderr.match(/(?<=node_modules\/)[^/]+|worker_threads/g))).toEqual(new Set(['commander']));
});
