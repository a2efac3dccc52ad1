import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './layout.ts';
import { rendererFolder } from './renderer-folder.ts';
import { tsc, vite } from './tools.ts';

const ICON = 'app/electron/icon.png';

/** Fills `dist`: `app` and `core` as JavaScript, module for module, with the preload and the renderer bundled. */
export async function buildPackage(): Promise<void> {
  const dist = join(PACKAGE_ROOT, 'dist');
  rmSync(dist, { recursive: true, force: true });
  const [renderer] = await Promise.all([
    rendererFolder(),
    tsc('app/build/tsconfig.package.json', dist),
    vite('app/build/preload.config.ts', join(dist, 'app/electron')),
  ]);
  cpSync(renderer, join(dist, 'renderer'), { recursive: true });
  cpSync(join(PACKAGE_ROOT, ICON), join(dist, ICON));
}
