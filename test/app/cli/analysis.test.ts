import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { BIN } from '../../support/app-server.ts';
import { folderWith, TOWN } from './folder.ts';

const HEADER = 'from_x,from_y,to_x,to_y\n';
const POINTS = 'name,x,y\nhome,0,3\nfar,6,3\nnear,2,3\n';

test("batch reports each row's status in query order, and exits with 0", async () => {
  const { ok, json } = folderWith({
    'pairs.csv': `${HEADER}0,0,2,0\n0,0,8,0\n3,0,0,0\n0,0,99,0\n`,
    'none.csv': HEADER,
  });
  const statuses = ['found', 'unreachable', 'blocked-start', 'outside'];
  const lines = (await ok('batch yard.txt pairs.csv --format jsonl')).trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).status)).toEqual(statuses);
  expect((await json('batch yard.txt pairs.csv --format json')).map(({ status }) => status)).toEqual(statuses);
  expect(await ok('batch yard.txt pairs.csv')).toMatch(/^from_x,.*optimal.*\n(.*\n){4}$/);
});

test.each(['auto', 'hpa'])('batch gives the same %s routes on any number of threads', async (algorithm) => {
  const rows = Array.from({ length: 600 }, (_, i) => [(i * 37) % 300, (i * 11) % 130, (i * 53) % 300, (i * 29) % 130]);
  const { ok, json } = folderWith({ 'town.txt': TOWN, 'pairs.csv': HEADER + rows.join('\n') });
  await ok('import town.txt town.gridway');
  const routes = async (threads) =>
    (await json(`batch town.gridway pairs.csv --format json --algorithm ${algorithm} --threads ${threads}`)).map(
      ({ points }) => points,
    );
  const alone = await routes(1);
  expect(alone.filter((points) => points.length > 1).length).toBeGreaterThan(50);
  expect(await routes(3)).toEqual(alone);
});

test('a reader that stops early ends a batch quietly', async () => {
  const { path } = folderWith({ 'pairs.csv': HEADER + '0,0,6,1\n'.repeat(50_000) });
  const child = spawn(process.execPath, [BIN, 'batch', 'yard.txt', 'pairs.csv'], { cwd: path });
  const said = child.stderr.toArray();
  child.stdout.once('data', () => child.stdout.destroy());
  expect([(await once(child, 'exit'))[0], await said]).toEqual([0, []]);
});

test('matrix gives null where there is no route', async () => {
  const { json } = folderWith({ 'points.csv': 'name,x,y\na,0,3\nb,6,3\nsealed,8,0\n' });
  expect(await json('matrix yard.txt points.csv --format json')).toEqual({
    names: ['a', 'b', 'sealed'],
    costs: [
      [0, 6, null],
      [6, 0, null],
      [null, null, 0],
    ],
    optimal: true,
  });
});

test('order visits the points in the cheapest order, and names those that are cut off', async () => {
  const { json, run } = folderWith({ 'points.csv': POINTS, 'sealed.csv': `${POINTS}strip,8,0\n` });
  expect(await json('order yard.txt points.csv')).toMatchObject({
    order: ['home', 'near', 'far'],
    cost: 6,
    optimal: true,
  });
  const loop = await json('order yard.txt points.csv --round-trip');
  expect([loop.cost, loop.order.length, loop.order.at(-1)]).toEqual([12, 4, 'home']);
  expect(await run('order yard.txt sealed.csv')).toMatchObject({ status: 1, stderr: 'No route from home to strip\n' });
});

test('reach answers for a goal, a budget and a whole region', async () => {
  const { json, run, ok } = folderWith();
  expect((await json('reach yard.txt --from 0,0 --to 6,0')).reachable).toBe(true);
  expect((await json('reach yard.txt --from 0,0 --to 2,0 --max-cost 2')).reachable).toBe(true);
  for (const flags of ['--to 8,0', '--to 3,0', '--to 2,0 --max-cost 1.9']) {
    const { status, stdout } = await run(`reach yard.txt --from 0,0 ${flags}`);
    expect([status, JSON.parse(stdout).reachable]).toEqual([1, false]);
  }
  expect((await run('reach yard.txt --from 3,0')).stderr).toMatch('the start is blocked');
  expect(await json('reach yard.txt --from 8,1 --cell-size 3')).toMatchObject({ cells: 4, area: 36 });
  expect(await json('reach yard.txt --from 0,0 --max-cost 2.1 --bands 2')).toMatchObject({
    cells: 6,
    bands: [{ cells: 3 }, { cells: 3 }],
  });
  expect((await json('reach yard.txt --from 0,0 --max-cost 2 --format geojson')).type).toBe('FeatureCollection');
  expect((await ok('reach yard.txt --from 0,0 --max-cost 2 --format csv')).trim().split('\n')).toHaveLength(1 + 6);
});

test('compare runs every algorithm, and the exact ones agree', async () => {
  const { json, ok } = folderWith();
  const rows = await json('compare yard.txt --format json');
  const names = rows.map(({ search }) => search.algorithm);
  expect(names).toEqual(expect.arrayContaining(['astar', 'dijkstra', 'jps', 'hpa', 'bfs', 'dfs']));
  for (const { cost } of rows.filter(({ optimal }) => optimal)) expect(cost).toBeCloseTo(3 + 4 * Math.SQRT2, 9);
  expect((await ok('compare yard.txt')).trim().split('\n')).toHaveLength(rows.length + 1);
});
