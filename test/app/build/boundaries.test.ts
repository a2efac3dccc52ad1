import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../support/app-cli.ts';
import { ROOT } from '../../support/app-server.ts';

const REFUSED = {
  'core/a/node.ts': "import 'node:fs/promises';",
  'core/a/sqlite.ts': "import 'better-sqlite3';",
  'core/a/pixi.ts': "import 'pixi.js';",
  'core/a/app.ts': "export type { Api } from '../../app/service/api.ts';",
  'core/a/dom.ts': 'export const title = document.title;',
  'core/a/any.ts': 'export type Loose = any;',
  'renderer/a/value.ts': "export { CALLS } from '../../app/service/api.ts';",
  'renderer/a/store.ts': "export type { MapFile } from '../../app/store/map-file.ts';",
  'renderer/a/electron.ts': "import 'electron';",
  'app/cli/electron.ts': "import 'electron';",
  'app/cli/renderer.ts': "import '../../renderer/main.tsx';",
};
const ALLOWED = {
  'renderer/a/type.ts': "export type { Api } from '../../app/service/api.ts';",
  'renderer/a/core.ts': "import '../../core/errors.ts';",
  'app/electron/own.ts': "import 'electron';",
};

test('the linter holds the boundaries between core, app and renderer', async () => {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const [path, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const { stdout } = await run(process.execPath, [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '-f', 'json'], {
    cwd: folder,
  });
  const faulted = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));
  expect(faulted).toEqual(new Set(Object.keys(REFUSED)));
});
