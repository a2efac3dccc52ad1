import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, TOWN } from './folder.ts';

const STREET = 'type octile\nheight 2\nwidth 4\nmap\n.@T.\n..GS\n';

test('new, edit and info agree', async () => {
  const { ok, json } = folderWith();
  await ok('new town.gridway --size 300x40 --cell-size 2.5');
  await ok('edit town.gridway --rect 250,30,100,100 --terrain wall');
  await ok('edit town.gridway --rect -1,0,3,1 --terrain =');
  const info = await json('info town.gridway --format json');
  expect(info).toMatchObject({ name: 'town', width: 300, height: 40, cellSize: 2.5 });
  expect(info.terrains.slice(0, 3)).toMatchObject([
    { name: 'ground', cost: 1, cells: 12_000 - 502 },
    { name: 'wall', symbol: '@', cost: null, cells: 500 },
    { name: 'road', cells: 2 },
  ]);
  expect(await ok('info town.gridway')).toMatch(/^town: 300x40 cells of 2\.5 m\n[^]*wall +@ +blocked +500\n/);
});

test('a generator follows its seed', async () => {
  const { ok, read } = folderWith();
  for (const [name, seed] of Object.entries({ a: 1, b: 1, c: 2 })) {
    await ok(`new ${name}.gridway --size 61x31 --generate maze --seed ${seed}`);
    await ok(`export ${name}.gridway ${name}.txt`);
  }
  expect(read('a.txt')).toBe(read('b.txt'));
  expect(read('a.txt')).not.toBe(read('c.txt'));
});

test('a map comes back from import, copy and export as it went in', async () => {
  const { ok, read } = folderWith({ 'street.map': STREET });
  await ok('import street.map street.gridway');
  await ok('export street.gridway copy.gridway');
  await ok('export copy.gridway back.dat --format map');
  expect(read('back.dat')).toBe(STREET);
});

test('info lists the keys that --assign takes', async () => {
  const { json } = folderWith();
  const { keys } = await json('info yard.txt --format json');
  const { key } = keys.find(({ terrain }) => terrain === 'wall');
  const { terrains } = await json(`info yard.txt --assign ${key}=hedge:4 --format json`);
  expect(terrains).toContainEqual(expect.objectContaining({ name: 'hedge', cost: 4, cells: 7 }));
});

test('prepare stores its clusters, and reading changes no byte of the file', async () => {
  const { ok, run, path } = folderWith({ 'town.txt': TOWN, 'pairs.csv': 'from_x,from_y,to_x,to_y\n1,1,280,120\n' });
  await ok('import town.txt town.gridway');
  expect((await run('prepare town.gridway')).stderr).toMatch(/: [1-9]\d* clusters built/);
  expect((await run('prepare town.gridway')).stderr).toMatch(': 0 clusters built');
  const before = readFileSync(join(path, 'town.gridway'));
  await ok('batch town.gridway pairs.csv --algorithm hpa --turn-cost 2');
  await ok('route town.gridway --from 1,1 --to 280,120 --algorithm hpa --neighbours 4');
  expect(readFileSync(join(path, 'town.gridway')).equals(before)).toBe(true);
  expect(readdirSync(path).sort()).toEqual(['pairs.csv', 'town.gridway', 'town.txt', 'yard.txt']);
});

test.each([
  ['new taken.gridway --size 3x2', 'taken.gridway'],
  ['import yard.txt taken.gridway', 'taken.gridway'],
  ['export yard.txt taken.map', 'taken.map'],
  ['export yard.txt lab.yaml', 'lab.pgm'],
  ['route yard.txt --output taken.json', 'taken.json'],
])('%s replaces %s only with --force', async (command, taken) => {
  const { ok, run, read, path } = folderWith({ [taken]: 'precious' });
  expect(await run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(/already exists.*--force\n$/) });
  expect([read(taken), readdirSync(path).length]).toEqual(['precious', 2]);
  await ok(`${command} --force`);
  expect(read(taken)).not.toBe('precious');
});

test('no command writes over a file that it reads, even when forced', async () => {
  const { ok, run, read } = folderWith({ 'plan.pgm': 'P2 2 1 255 0 200', 'stops.csv': 'name,x,y\na,0,0\nb,1,1\n' });
  await ok('import yard.txt yard.gridway');
  for (const [command, file] of [
    ['route yard.gridway --format json --output ./yard.gridway', 'yard.gridway'],
    ['export yard.gridway yard.gridway', 'yard.gridway'],
    ['matrix yard.txt stops.csv -o stops.csv', 'stops.csv'],
    ['order yard.txt stops.csv -o stops.csv', 'stops.csv'],
    ['batch yard.txt stops.csv -o stops.csv', 'stops.csv'],
    ['export plan.pgm plan.yaml', 'plan.pgm'],
  ]) {
    const before = read(file);
    const { status, stderr } = await run(`${command} --force`);
    expect([status, read(file)], command).toEqual([2, before]);
    expect(stderr).toContain(`${file}: this file is being read`);
  }
});

test.each([
  ['rout yard.txt --from 0,0', 'rout: no such command'],
  ['yard.txt --from 0,0', "unknown option '--from' with no command before it"],
  ['batch yard.txt none.csv', 'gridway: none.csv: no such file or folder'],
  ['--bogus', "unknown option '--bogus'"],
  ['info yard.txt --bogus', "unknown option '--bogus'"],
])('%s names the slip', async (command, message) => {
  expect(await folderWith().run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('an output of - is stdout', async () => {
  expect(await folderWith().json('route yard.txt --output -')).toMatchObject({ status: 'found' });
});

test('prepare counts clusters only for the search that has them', async () => {
  const { ok, run } = folderWith();
  await ok('import yard.txt yard.gridway');
  expect((await run('prepare yard.gridway --algorithm auto --threads 1')).stderr).toMatch(/for auto in [\d.]+ s\n$/);
  expect(await run('prepare yard.gridway --algorithm jps')).toMatchObject({
    status: 0,
    stderr: 'jps needs nothing stored\n',
  });
});
