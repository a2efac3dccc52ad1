// What users install, made from a fresh clone and used away from the checkout.
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { launchChromium } from '../../support/app-browser.ts';
import { run } from '../../support/app-cli.ts';
import { ROOT, startServer } from '../../support/app-server.ts';

const SLOW = 600_000;
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

async function ok(cwd, program, ...args) {
  const { status, stdout, stderr } = await run(program, args, { cwd, env: { ...process.env, NODE_ENV: undefined } });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A route on a new map takes the service's thread, SQLite and a worker. */
async function planOn(service) {
  const { id: map } = await service.createMap({ name: 'Lot', width: 300, height: 20, cellSize: 1 });
  const stops = [
    [0, 0],
    [299, 0],
  ];
  return (await service.plan({ map, rules: DEFAULT_RULES, stops, search: { algorithm: 'hpa' } })).result.cost;
}

describe.runIf(process.env.GRIDWAY_SHIPPING)('shipping', { timeout: SLOW }, () => {
  let folder, clone, tarball;

  /** Installs `spec` into an empty project. */
  async function install(name, spec) {
    const project = join(folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await ok(project, 'npm', 'install', spec, ...QUIET);
    return project;
  }

  async function expectWorking(project) {
    const bin = join(project, 'node_modules/.bin/gridway');
    await ok(project, bin, 'new', 'lot.gridway', '--size', '30x20');
    expect(JSON.parse(await ok(project, bin, 'route', 'lot.gridway', '--from', '0,0', '--to', '7,0')).cost).toBe(7);
    const server = await startServer({ bin, library: join(project, 'library') });
    onTestFinished(() => server.stop());
    expect(await (await fetch(server.url)).text()).toContain('<script');
    expect(await planOn(server.service)).toBe(299);
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'gridway-shipping-'));
    clone = join(folder, 'clone');
    const files = (await ok(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z')).split('\0');
    for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
    await ok(clone, 'git', 'init');
    await ok(clone, 'git', 'add', '.');
    await ok(clone, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
    // The clone has nothing installed: the build sees to that itself.
    await ok(clone, 'npm', 'pack', '--pack-destination', folder);
    tarball = globSync(join(folder, '*.tgz'))[0];
  }, SLOW);

  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('from a tarball, gridway plans a route and serves the app', async () => {
    await expectWorking(await install('from-tarball', tarball));
  });

  test('from a git URL, it does too', async () => {
    await expectWorking(await install('from-git', `git+${pathToFileURL(clone).href}`));
  });

  test("the library's example is typed, and runs in Node and in a browser", async () => {
    const project = await install('library', tarball);
    const [, example, printed] = /```js\n([^]*?\/\/ (.*))\n```/.exec(
      readFileSync(join(ROOT, 'docs/library.md'), 'utf8'),
    );
    writeFileSync(join(project, 'example.js'), example);
    expect(await ok(project, process.execPath, 'example.js')).toBe(`${printed}\n`);

    writeFileSync(join(project, 'typed.ts'), `${example}\n// @ts-expect-error\nplanner.route({ stops: 'here' });`);
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    await ok(project, process.execPath, tsc, '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts');

    const lib = { entry: 'example.js', formats: ['iife'], name: 'example' };
    const [{ output }] = await build({ root: project, logLevel: 'error', build: { lib, write: false } });
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const [message] = await Promise.all([page.waitForEvent('console'), page.addScriptTag({ content: output[0].code })]);
    expect(message.text()).toBe(printed);
  });

  test.runIf(process.platform === 'linux')(
    'the desktop app packs, and its service runs from the packed files',
    async () => {
      // An empty file stands for Electron's binary, so there are no fuses to set.
      const standIn = join(folder, 'electron');
      mkdirSync(standIn);
      writeFileSync(join(standIn, 'electron'), '');
      const config = join(folder, 'offline.json');
      const settings = parse(readFileSync(join(clone, 'electron-builder.yml'), 'utf8'));
      expect(settings.electronFuses).toMatchObject({ runAsNode: false, onlyLoadAppFromAsar: true });
      // Away from the clone, whose own node_modules would hide a file that was left out.
      const directories = { output: join(folder, 'release') };
      writeFileSync(config, JSON.stringify({ ...settings, electronFuses: null, electronDist: standIn, directories }));
      await ok(clone, 'npx', 'electron-builder', '--linux', '--dir', '--config', config, '--publish', 'never');

      const [archive] = globSync(join(folder, 'release/*/resources/app.asar'));
      const listed = await ok(clone, 'npx', 'asar', 'list', archive);
      for (const file of [
        'app/electron/main.js',
        'app/electron/preload.cjs',
        'app/electron/icon.png',
        'renderer/index.html',
      ]) {
        expect(listed).toContain(`/dist/${file}\n`);
      }
      const script = `
      const { startGuardedService } = await import('./dist/app/window/guarded-service.js');
      const { call, close } = startGuardedService({ library: ${JSON.stringify(join(folder, 'packed-library'))} }, () => {});
      const { id: map, profiles } = await call('createMap', { name: 'Lot', width: 300, height: 20, cellSize: 1 });
      const { result } = await call('plan', { map, rules: profiles[0].rules, stops: [[0, 0], [299, 9]], search: {} });
      const { files } = await call('exportMap', { map, format: 'png' });
      console.log(result.status, files.length);
      await close();`;
      writeFileSync(join(`${archive}.unpacked`, 'check.js'), script);
      expect(await ok(`${archive}.unpacked`, process.execPath, 'check.js')).toBe('found 1\n');
    },
  );
});
