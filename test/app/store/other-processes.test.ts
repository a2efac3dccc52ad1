// What only a second process can show: real locks, real permissions and a real limit on the file's size.
import { chmodSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createMap } from '../../../core/map/grid-map.ts';
import { Grid } from '../../../core/map/grid.ts';
import { run } from '../../support/app-cli.ts';
import { cellsOf, contentOf, townMap, WALL } from '../../support/service-maps.ts';
import { contentAt, openFile, sql, storedMap } from '../../support/service.ts';

const moduleAt = (path: string) => JSON.stringify(new URL(`../../../${path}`, import.meta.url).href);
const script = (body: string) => `
  import { editFile } from ${moduleAt('app/operations/edits.ts')};
  import { MapFile } from ${moduleAt('app/store/map-file.ts')};
  import { paintRect } from ${moduleAt('test/support/service-maps.ts')};
  const path = process.argv[1];
  ${body}`;
const node = (body: string, path: string) => ['--input-type=module', '--eval', script(body), path];

test('processes that edit one chunk at the same time lose nothing', async () => {
  const path = storedMap(createMap(new Grid({ width: 80, height: 3 })));
  const paintRow = (y: number) => `
    const file = new MapFile(path, 'write');
    for (let x = 0; x < 80; x++) {
      editFile(file, 'Dot', [paintRect(x, ${y}, 1, 1)]);
      await new Promise((done) => setTimeout(done, 2));
    }
    file.close();`;
  const runs = await Promise.all([0, 1, 2].map((y) => run(process.execPath, node(paintRow(y), path))));
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  expect(cellsOf(openFile(path).map)).toEqual(Buffer.alloc(240, WALL));
  expect(sql(path, 'SELECT count(*) FROM history')).toBe(240);
});

test.skipIf(process.platform === 'win32')(
  'a map in a read-only folder opens, and says why it takes no edits',
  async () => {
    const path = storedMap();
    chmodSync(path, 0o666);
    chmodSync(dirname(path), 0o555);
    onTestFinished(() => chmodSync(dirname(path), 0o755));
    const body = `
    new MapFile(path, 'read').close();
    // No folder is read-only to root. By now all the code is loaded.
    if (process.getuid() === 0) process.setuid(65534);
    const file = new MapFile(path, 'write');
    console.log(file.map.grid.get(0, 0), file.unwritable);`;
    expect((await run(process.execPath, node(body, path))).stdout).toMatch(/^0 .*folder is read-only/);
  },
);

test.skipIf(process.platform === 'win32')('a write that the system cuts short leaves the old map', async () => {
  const path = storedMap();
  const body = `
    const file = new MapFile(path, 'write');
    try {
      editFile(file, 'Grow', [{ kind: 'resample', cellSize: 0.07 }]);
    } catch {
      console.log(file.unwritable, file.map.grid.width);
    }`;
  // 128 kB, in the shell's blocks of 512 bytes.
  const { stdout } = await run('sh', ['-c', 'ulimit -f 256 && exec "$@"', 'sh', process.execPath, ...node(body, path)]);
  expect(stdout).toMatch(/the disk is full.* 700\n/);
  expect(contentAt(path)).toEqual(contentOf(townMap()));
  expect(sql(path, 'PRAGMA integrity_check')).toBe('ok');
});
