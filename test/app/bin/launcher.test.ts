// The launcher on a Node that calls itself 20, with a stand-in for micromamba that "installs" the Node at hand.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFolder } from '../../support/app-cli.ts';
import { BIN } from '../../support/app-server.ts';

const AS_NODE_20 = ['--import', 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})'];

const MICROMAMBA = `#!${process.execPath}
const { mkdirSync, symlinkSync } = require('node:fs');
if (process.argv.includes('nodejs=24')) {
  const prefix = process.argv[process.argv.indexOf('--prefix') + 1];
  mkdirSync(prefix + '/bin', { recursive: true });
  symlinkSync(process.execPath, prefix + '/bin/node');
  console.log('installed');
}`;

function machine({ micromamba }) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'bin'));
  if (micromamba) writeFileSync(join(folder, 'bin/micromamba'), MICROMAMBA, { mode: 0o755 });
  return { cwd: folder, env: { PATH: join(folder, 'bin'), XDG_CACHE_HOME: join(folder, 'cache') } };
}

describe.skipIf(process.platform === 'win32')('on an old Node', () => {
  test('without micromamba it names the version needed', async () => {
    const { status, stderr } = await run(
      process.execPath,
      [...AS_NODE_20, BIN, '--help'],
      machine({ micromamba: false }),
    );
    expect(status).toBe(2);
    expect(stderr).toMatch(/^gridway: needs Node 24 or later, and this is Node 20\.1\.0.*\n$/);
  });

  test('it fetches Node once, keeps stdout for results, and passes the exit status on', async () => {
    const options = machine({ micromamba: true });
    const first = await run(process.execPath, [...AS_NODE_20, BIN, '--version'], options);
    expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/^[\d.]+\n$/) });
    expect(first.stderr).toMatch('taking it from conda-forge');
    const second = await run(process.execPath, [...AS_NODE_20, BIN, 'info', 'absent.map'], options);
    expect(second).toMatchObject({ status: 2, stderr: 'gridway: absent.map: no such file or folder\n' });
  });

  test('with no display it says so, serves the app, and passes a signal on', async () => {
    const args = [...AS_NODE_20, BIN, ...(process.platform === 'linux' ? [] : ['serve']), '--library', 'maps'];
    const child = spawn(process.execPath, args, machine({ micromamba: true }));
    const said = child.stderr.toArray();
    const [line] = await once(child.stdout, 'data');
    expect((await fetch(String(line).trim())).status).toBe(200);
    child.kill('SIGTERM');
    // The pipes close only when the server itself has gone.
    expect((await once(child, 'close'))[0]).toBe(0);
    if (process.platform === 'linux')
      expect((await said).join('')).toMatch('gridway: there is no display, so the app is served');
  });
});
